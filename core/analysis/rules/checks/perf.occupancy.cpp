// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/reporter.h"
#include "core/base/model/occupancy.h"

namespace portside {
namespace {

void checkRun(const KernelRun& run, const Target& target, Reporter& reporter)
{
    const qint64 dynamic = run.dynamicLdsBytes(run.warpSizeOn(target)).value_or(0);
    const qint64 bytes = run.staticLdsBytes.value_or(0) + dynamic;
    const std::optional<int> threads = run.threads(run.warpSizeOn(target));
    if (bytes > target.ldsBytesPerWorkgroup || !threads || !run.launch->site.runsOn(run.warpSizeOn(target)))
        return;
    const Occupancy occupancy = occupancyOf({threads, int(bytes)}, target);
    // A grid of one block has the compute unit to itself.
    const Value& grid = run.launch->grid;
    const bool isAlone = grid.member("x").is(1) && grid.member("y").is(1) && grid.member("z").is(1);
    if (!occupancy.isLowOn(target) || occupancy.limiter != Limiter::Lds || isAlone)
        return;
    const Trace& trace = *run.trace;
    const QList<SharedVariable> variables = staticVariablesOf(trace);
    const Message filling = target.isInWgpMode()
                                ? Message::tr("A workgroup processor of %1 has shared memory (LDS) for %n such "
                                              "block(s), filling %2 of its %3 wavefront slots.",
                                              nullptr, *occupancy.workgroups)
                                : Message::tr("A compute unit of %1 has shared memory (LDS) for %n such block(s), "
                                              "filling %2 of its %3 wavefront slots.",
                                              nullptr, *occupancy.workgroups);
    QList<Step> steps;
    for (const SharedVariable& variable : variables)
        steps << stepAt(
            Message::tr("%1 uses %n byte(s) of shared memory.", nullptr, variable.bytes).with(variable.name),
            variable.place);
    steps << stepAt(Message::tr("The launch has a block size of %1 and adds %n byte(s) of dynamic shared memory.",
                                nullptr, dynamic)
                        .with(*threads),
                    run.launch->site.place)
          << Step{filling.with(target.architecture, *occupancy.wavefronts, target.wavefrontSlots())};
    const Place place =
        dynamic * 2 > bytes ? run.launch->site.place : std::ranges::max(variables, {}, &SharedVariable::bytes).place;
    reporter.report(
        {.key = functionKey(trace.site.place, trace.site.function),
         .title = Message::tr("%1 has low occupancy because of its shared memory").with(trace.site.function),
         .suggestedClass = RemediationClass::Warnings,
         .failsAs = Failure::Slower,
         .dependency = "shared memory",
         .proposal = Message::tr("Try smaller tiles, fewer pipeline stages or larger blocks, and measure the effect."),
         .targets = QStringList{target.name()}},
        locationIn(trace, place, trace.site.function, steps));
}

} // namespace

// Only the compiler knows the register use, so the target check reports occupancy that registers limit.
void checkPerfOccupancy(const RuleInputs& inputs, Reporter& reporter)
{
    // The first report of a place stands, so the launch with the most shared memory for each thread comes first.
    QList<KernelRun> runs = inputs.kernelRuns;
    std::ranges::stable_sort(runs, std::greater(), [](const KernelRun& run) {
        return (double(run.staticLdsBytes.value_or(0)) + run.dynamicLdsBytes(32).value_or(0)) /
               run.threads(32).value_or(1);
    });
    for (const KernelRun& run : std::as_const(runs)) {
        for (const Target& target : inputs.program.targets())
            checkRun(run, target.under(run.trace->unit->unit.options), reporter);
    }
}

} // namespace portside
