// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/lanes.h"

namespace portside {

void checkWaveLaneCount(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        for (const LaneAssumption& assumption : indexAssumptions(trace)) {
            const Site& site = assumption.site;
            const Site subject = assumption.subject.value_or(site);
            reportWarpSizeHazard(
                inputs, reporter,
                {.key = functionKey(subject.place, subject.function),
                 .title = Message::tr("%1 assumes a warp size of 32").with(subject.function),
                 .failsAs = assumption.failsAs,
                 .dependency = "warp width",
                 .proposal = Message::tr(
                     "Use warpSize everywhere, and the device's warpSize property on the host. Alternatively, keep "
                     "groups of 32 and limit every cross-lane operation to a width of 32."),
                 .targets = targetsWithLanes(inputs.program, 64)},
                locationIn(trace, site.place, site.place.text(), assumption.steps));
        }
    }
}

} // namespace portside
