// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

// Which allocation a kernel's pointer comes from is rarely known, so it counts if the unit allocates managed memory.
void checkMemoryManagedAtomic(const RuleInputs& inputs, Reporter& reporter)
{
    QHash<const PlannedUnit*, Place> allocations;
    for (const Mention& mention : inputs.mentions.of("memory.managed")) {
        for (const PlannedUnit* unit : mention.place.file->units)
            allocations.insert(unit, mention.place);
    }
    const Claim claim{.key = "project",
                      .title = Message::tr("atomicMin and atomicMax may have no effect on managed memory"),
                      .dependency = "managed memory",
                      .proposal =
                          Message::tr("Keep these values in memory from cudaMalloc, or use a loop of atomicCAS."),
                      .targets = inputs.program.targetsWhere([](const Target& target) { return target.hasXnack; })};
    for (const Trace& trace : inputs.flow.traces) {
        for (const OutsideCall& call : allocations.contains(trace.unit) ? trace.calls : QList<OutsideCall>()) {
            if (!call.name.startsWith("atomicM") || call.firstLeadsToFloat ||
                call.arguments.value(0).has(Trait::Shared))
                continue;
            const QList<Step> steps{
                stepAt(Message::tr("The same unit allocates managed memory."), allocations[trace.unit]),
                {Message::tr("On gfx90a, %1 of integers has left managed memory unchanged.").with(call.name)}};
            reporter.report(claim, locationIn(trace, call.site.place, call.name, steps));
        }
    }
}

} // namespace portside
