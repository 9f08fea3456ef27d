// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/lanes.h"

namespace portside {
void checkWaveShuffleRange(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        for (const LaneAssumption& assumption : shuffleAssumptions(trace)) {
            const Site& site = assumption.site;
            const QString key = functionKey(site.place, site.function);
            reportWarpSizeHazard(
                inputs, reporter,
                {.key = key,
                 .title = Message::tr("%1 shuffles across only 32 of 64 lanes").with(site.function),
                 .failsAs = assumption.failsAs,
                 .dependency = "warp shuffles",
                 .proposal = Message::tr("Derive the shuffle's range from warpSize. Alternatively, keep groups of 32 "
                                         "and use 32 both as the shuffle's width and to compute the lane index."),
                 .targets = targetsWithLanes(inputs.program, 64)},
                locationIn(trace, site.place, site.place.text(), assumption.steps));
        }
    }
}

} // namespace portside
