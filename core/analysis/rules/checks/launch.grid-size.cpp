// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

void checkLaunchGridSize(const RuleInputs& inputs, Reporter& reporter)
{
    constexpr double limit = 4294967296.0;
    for (const Trace& trace : inputs.flow.traces) {
        for (const Launch& launch : trace.launches) {
            // CUDA allows more than 65,535 blocks only along x.
            const Value blocks = launch.grid.member("x");
            const qint64 count = blocks.numberOrLargest(32).value_or(0);
            const qint64 width = launch.block.member("x").numberOrLargest(32).value_or(1);
            if (count > INT_MAX || width > 1024 || double(count) * double(width) < limit)
                continue;
            const QString& kernel = trace.site.function;
            const Message size = blocks.number ? Message::tr("The grid has %1 blocks of %2 threads.")
                                               : Message::tr("The grid may have up to %1 blocks of %2 threads.");
            reporter.report(
                {.key = functionKey(trace.site.place, kernel),
                 .title = Message::tr("%1 can be launched with 2³² threads or more").with(kernel),
                 .failsAs = blocks.number ? Failure::FailsAtRunTime : Failure::NeedsConfirming,
                 .dependency = "kernel launch",
                 .proposal = Message::tr("Launch at most %1 blocks, and let each thread loop over the rest.")
                                 .with(qint64{UINT_MAX} / width)},
                locationIn(trace, launch.site.place, kernel,
                           blocks.steps() + QList{stepAt(size.with(count, width), launch.site.place),
                                                  Step{Message::tr("HIP counts a dimension's threads in 32 bits.")}}));
        }
    }
}

} // namespace portside
