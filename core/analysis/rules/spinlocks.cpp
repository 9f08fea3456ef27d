// SPDX-License-Identifier: GPL-3.0-or-later
#include "spinlocks.h"

#include "lanes.h"

namespace portside {

void checkSpinLocks(const Trace& trace, const RuleInputs& inputs, Reporter& reporter)
{
    const Message proposal = Message::tr("Do the work and release the lock inside the loop that takes it.");
    const Step deadlock{Message::tr("AMD GPUs have no independent thread scheduling, so the lane that holds the "
                                    "lock waits for ever for the lanes that are still spinning.")};
    for (const Site& site : trace.spins) {
        reporter.report(
            {.key = functionKey(site.place, site.function),
             .title = Message::tr("%1 has a spin lock that deadlocks a wavefront").with(site.function),
             .failsAs = Failure::FailsAtRunTime,
             .dependency = "warp synchronisation",
             .proposal = proposal},
            locationIn(trace, site.place, site.place.text(),
                       {stepAt(Message::tr("Each lane spins here until it has the lock."), site.place), deadlock}));
    }

    const auto hasOneWarp = [](const Launch& launch) { return launch.threads(32).value_or(64) <= 32; };
    if (!trace.launches.isEmpty() && std::ranges::all_of(trace.launches, hasOneWarp))
        return;
    for (const Site& site : trace.spinsOfWarps) {
        if (!inputs.warps.keepsCudaWarps(site.place.file))
            continue;
        reporter.report(
            {.key = functionKey(site.place, site.function),
             .title = Message::tr("%1 deadlocks if two warps of a wavefront want one lock").with(site.function),
             .dependency = "warp synchronisation",
             .proposal = proposal,
             .targets = targetsWithLanes(inputs.program, 64)},
            locationIn(trace, site.place, site.place.text(),
                       {stepAt(Message::tr("One lane of each warp spins here until it has the lock, and a 64-lane "
                                           "wavefront holds two warps."),
                               site.place),
                        deadlock}));
    }
}

} // namespace portside
