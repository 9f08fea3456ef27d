// SPDX-License-Identifier: GPL-3.0-or-later
#include "splitwaits.h"

namespace portside {
namespace {

using BranchSide = DivergentBranch::Side;

bool isInBranch(const GroupWait& wait, const DivergentBranch& branch)
{
    return std::ranges::any_of(wait.branches, [&](const DivergentBranch& other) {
        return other.identity == branch.identity && other.side == branch.side;
    });
}

const DivergentBranch* branchOnlyOf(const GroupWait& wait, const GroupWait& other)
{
    const auto found =
        std::ranges::find_if(wait.branches, [&](const DivergentBranch& each) { return !isInBranch(other, each); });
    return found == wait.branches.end() ? nullptr : &*found;
}

// All threads of a group wait equally often. So a wait in one branch alone proves that the whole group takes the
// branch, and it needs a second wait, which the other threads could reach in its place.
const DivergentBranch* branchBetween(const GroupWait& first, const GroupWait& second)
{
    if (first.tileSize != second.tileSize)
        return nullptr;
    for (const DivergentBranch& branch : first.branches) {
        const bool isOnOtherSide = std::ranges::any_of(second.branches, [&](const DivergentBranch& other) {
            return other.identity == branch.identity &&
                   (other.side != branch.side || (branch.side == BranchSide::AnyCase && &first != &second));
        });
        // CUDA wants a whole block to take the same side around its barrier, so a condition that is not known does.
        if ((isOnOtherSide && (first.tileSize > 0 || branch.isKnownToVary)) ||
            (&first == &second && first.tileSize > 0 && branch.takesTurns))
            return &branch;
    }
    // Unrelated conditions around a block's barriers are common, and are bounds that whole blocks pass.
    return first.tileSize > 0 && branchOnlyOf(second, first) ? branchOnlyOf(first, second) : nullptr;
}

void reportSplitWait(const Trace& trace, const GroupWait& first, const GroupWait& second, const DivergentBranch& branch,
                     const Program& program, Reporter& reporter)
{
    const Site& site = second.site;
    const Message title = second.tileSize > 0
                              ? Message::tr("%1 lets the warps of a tile meet from different branches")
                              : Message::tr("%1 lets the warps of a block meet from different branches");
    reporter.report(
        {.key = functionKey(site.place, site.function + "::groups"),
         .title = title.with(site.function),
         .dependency = "warp synchronisation",
         .proposal = Message::tr("Move the call out of the branches, or make the condition the same for each run of 64 "
                                 "threads."),
         .targets =
             program.targetsWhere([&](const Target& target) { return target.wavefront > branch.sameForThreads; })},
        locationIn(
            trace, site.place, site.place.text(),
            {stepAt(Message::tr("The threads of one wavefront may take different branches here."), branch.condition),
             stepAt(
                 Message::tr("In CUDA, %1 waits here for the lanes in the other branch.").with(first.site.place.text()),
                 first.site.place),
             {Message::tr("A wavefront runs one branch to its end before the other, so the kernel hangs, or reads "
                          "values that are not yet written.")}}));
}

} // namespace

void checkSplitWaits(const Trace& trace, const Program& program, Reporter& reporter)
{
    const QList<GroupWait>& waits = trace.groupWaits;
    for (auto second = waits.begin(); second != waits.end(); ++second) {
        for (auto first = waits.begin(); first <= second; ++first) {
            if (const DivergentBranch* branch = branchBetween(*first, *second)) {
                reportSplitWait(trace, *first, *second, *branch, program, reporter);
                break;
            }
        }
    }
}

} // namespace portside
