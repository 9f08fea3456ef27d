// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/rules/reporter.h"

namespace portside {

void checkLaunchBlockSize(const Evidence& evidence, Reporter& reporter)
{
    for (const Trace& trace : evidence.flow.traces) {
        for (const Launch& launch : trace.launches) {
            for (const Target& target : evidence.program.targets()) {
                // A block of one thread is serial on purpose, on any GPU.
                const qint64 threads = launch.threads(target.wavefront).value_or(1);
                const bool tooLarge =
                    threads > target.maxThreadsPerWorkgroup && launch.threads(32) <= target.maxThreadsPerWorkgroup;
                if (threads == 1 || !launch.site.runsOn(target.wavefront) ||
                    (threads % target.wavefront == 0 && !tooLarge))
                    continue;
                const QString& kernel = trace.site.function;
                const Message why =
                    tooLarge ? Message::tr("With %2 lanes the block has %1 threads, and the limit is %3.")
                                   .with(threads, target.wavefront, target.maxThreadsPerWorkgroup)
                             : Message::tr("A block of %1 threads leaves %2 of a wavefront's %3 lanes idle.")
                                   .with(threads, target.wavefront - threads % target.wavefront, target.wavefront);
                reporter.report({.key = functionKey(trace.site.place, kernel),
                                 .title = (tooLarge ? Message::tr("The block of %1 grows too large")
                                                    : Message::tr("The block of %1 does not fill its wavefronts"))
                                              .with(kernel),
                                 .suggestedClass = RemediationClass::Warnings,
                                 .failsAs = tooLarge ? Failure::FailsAtRunTime : Failure::Slower,
                                 .dependency = "kernel launch",
                                 .proposal = Message::tr("Choose a multiple of the wavefront, of at most 1024 threads, "
                                                         "and check that the kernel allows it."),
                                 .targets = QStringList{target.name()}},
                                sightingIn(trace, launch.site.place, kernel,
                                           launch.block.member("x").steps() + launch.block.member("y").steps() +
                                               QList{stepAt(why, launch.site.place)}));
            }
        }
    }
}

} // namespace portside
