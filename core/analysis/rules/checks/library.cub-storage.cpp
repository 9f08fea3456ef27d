// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"
#include "core/source/lexer/controlflow.h"

namespace portside {
namespace {

// Calls in different branches of one `if` never both run, nor do those with a `return` between them.
bool mayBothRun(const OutsideCall& first, const OutsideCall& second)
{
    const Place& earlier = first.site.place;
    const Place& later = second.site.place;
    if (earlier.file && earlier.file == later.file && first.site.function == second.site.function &&
        !mayRunAfter(earlier.file->text(), earlier.token(), later.token()))
        return false;
    const auto [one, other] = std::ranges::mismatch(first.branches, second.branches);
    return one == first.branches.end() || other == second.branches.end();
}

void checkCollectives(const Trace& trace, Reporter& reporter)
{
    QHash<size_t, size_t> storageOf;
    QHash<size_t, QList<const OutsideCall*>> usesSinceBarrier;
    for (const OutsideCall& call : trace.calls) {
        if (call.name.startsWith("__syncthreads") || call.name == "sync")
            usesSinceBarrier.clear();
        // A constructor has no object.
        if (call.type.isEmpty() && call.arguments.size() == 1 && call.arguments[0].has(Trait::Shared))
            storageOf.insert(call.result, call.arguments[0].identity + size_t(call.arguments[0].addend.at32));
        if (!call.type.startsWith("cub::") || !storageOf.contains(call.object))
            continue;
        QList<const OutsideCall*>& uses = usesSinceBarrier[storageOf[call.object]];
        const auto found = std::ranges::find_if(uses, [&](const OutsideCall* each) { return mayBothRun(*each, call); });
        const OutsideCall* before = found == uses.end() ? nullptr : *found;
        uses.prepend(&call);
        if (!before)
            continue;
        const Site& site = call.site;
        reporter.report({.key = functionKey(site.place, site.function),
                         .title = Message::tr("%1 reuses CUB's storage with no barrier").with(site.function),
                         .failsAs = Failure::SilentlyWrong,
                         .dependency = "CUB",
                         .proposal = Message::tr("Put __syncthreads() between the two calls.")},
                        locationIn(trace, site.place, call.name,
                                   {stepAt(Message::tr("%1 uses the same storage just before.").with(before->name),
                                           before->site.place),
                                    {Message::tr("CUB asks for a barrier too, but the race has shown only under "
                                                 "hipCUB.")}}));
    }
}

} // namespace

void checkLibraryCubStorage(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces)
        checkCollectives(trace, reporter);
}

} // namespace portside
