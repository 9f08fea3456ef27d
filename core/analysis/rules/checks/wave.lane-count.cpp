// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/lanes.h"

namespace portside {

void checkWaveLaneCount(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        const bool usesMatrices =
            std::ranges::count(trace.crossLaneOps, CrossLaneOp::Kind::Matrix, &CrossLaneOp::kind) > 0;
        for (const LaneAssumption& assumption : indexAssumptions(trace)) {
            const Site& site = assumption.site;
            const Site subject = assumption.subject.value_or(site);
            Claim claim{
                .key = functionKey(subject.place, subject.function),
                .title = Message::tr("%1 assumes a warp size of 32").with(subject.function),
                .failsAs = assumption.failsAs,
                .dependency = "warp width",
                .proposal = Message::tr(
                    "Use warpSize everywhere, and the device's warpSize property on the host. Alternatively, keep "
                    "groups of 32 and limit every cross-lane operation to a width of 32."),
                .targets = targetsWithLanes(inputs.program, 64)};
            const Location location = locationIn(trace, site.place, site.place.text(), assumption.steps);
            if (!usesMatrices || subject.function != trace.site.function) {
                reportWarpSizeHazard(inputs, reporter, claim, location);
                continue;
            }
            // AMD's matrix instructions need the whole wavefront, so 32-lane warps do not help a kernel that is
            // rewritten for them. Until then it does not build.
            claim.failsAs = Failure::NeedsConfirming;
            reporter.report(claim, location);
        }
    }
}

} // namespace portside
