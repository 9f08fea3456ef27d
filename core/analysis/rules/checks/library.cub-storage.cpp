// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {
namespace {

// Calls in different branches of one `if` never both run.
bool mayBothRun(const OutsideCall& first, const OutsideCall& second)
{
    const auto [one, other] = std::ranges::mismatch(first.branches, second.branches);
    return one == first.branches.end() || other == second.branches.end();
}

void checkCollectives(const Trace& trace, Reporter& reporter)
{
    QHash<size_t, size_t> storageOf;
    QHash<size_t, const OutsideCall*> lastUse;
    for (const OutsideCall& call : trace.calls) {
        if (call.name.startsWith("__syncthreads") || call.name == "sync")
            lastUse.clear();
        // A constructor has no object.
        if (call.type.isEmpty() && call.arguments.size() == 1 && call.arguments[0].has(Trait::Shared))
            storageOf.insert(call.result, call.arguments[0].identity + size_t(call.arguments[0].addend.at32));
        if (!call.type.startsWith("cub::") || !storageOf.contains(call.object))
            continue;
        const OutsideCall* before = std::exchange(lastUse[storageOf[call.object]], &call);
        if (!before || !mayBothRun(*before, call))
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
