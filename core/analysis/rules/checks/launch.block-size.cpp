// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/lanes.h"
#include "core/analysis/rules/scriptclaims.h"

namespace portside {
namespace {

Message overTheLimit(qint64 threads, const Target& target)
{
    return Message::tr("With %2 lanes per wavefront the block has %1 threads, but the limit is %3.")
        .with(threads, target.wavefront, target.maxThreadsPerWorkgroup);
}

// So few blocks leave most of any GPU idle.
bool hasFewBlocks(const Launch& launch)
{
    constexpr qint64 few = 16;
    const auto blocksAlong = [&](const QString& axis) { return launch.grid.member(axis).fixed().value_or(few + 1); };
    return std::ranges::max({blocksAlong("x"), blocksAlong("y"), blocksAlong("z")}) <= few;
}

// Only a loss against 32-lane warps comes with the port, and one of less than a sixth is not worth a new block size.
bool wastesMoreLanes(const Launch& launch, qint64 threads, int wavefront)
{
    const auto lanesWith = [&](int width) { return (threads + width - 1) / width * width; };
    // A block of one thread is serial on purpose, and so is a launch of a few threads.
    return threads > 1 && !(threads < 32 && hasFewBlocks(launch)) && 5 * lanesWith(wavefront) >= 6 * lanesWith(32);
}

void checkTritonWarps(const ScriptUse& use, const Target& target, Reporter& reporter)
{
    // CUTLASS's Python kernels count warps by the same name, but never run on AMD's GPUs.
    static const QRegularExpression importsCutlass(R"((?m)^\s*(import|from) +cutlass\b)");
    if (const QString& code = use.place.file->surveyed->script->code();
        code.contains(importsCutlass) && !code.contains("triton"))
        return;
    static const QRegularExpression number(R"(\b\d{1,4}\b)");
    int warps = 0;
    for (const QRegularExpressionMatch& match : number.globalMatch(use.text))
        // The last argument of min() is the cap.
        warps = std::max(use.text.contains("min(") ? 0 : warps, match.captured().toInt());
    if (warps * target.wavefront <= target.maxThreadsPerWorkgroup)
        return;
    Location location = locationOf(use);
    location.steps << Step{overTheLimit(qint64{warps} * target.wavefront, target)};
    reporter.report({.key = functionKey(use.place, use.function),
                     .title = Message::tr("%1 exceeds the maximum block size").with(use.function),
                     .suggestedClass = RemediationClass::Warnings,
                     .failsAs = Failure::FailsAtRunTime,
                     .dependency = "Triton",
                     .proposal = Message::tr("Set num_warps to at most %1, and tune it again.")
                                     .with(target.maxThreadsPerWorkgroup / target.wavefront),
                     .targets = QStringList{target.name()}},
                    location);
}

} // namespace

void checkLaunchBlockSize(const RuleInputs& inputs, Reporter& reporter)
{
    for (const ScriptUse& use : inputs.scriptUses.of("launch.block-size")) {
        for (const Target& target : inputs.program.targets())
            checkTritonWarps(use, target, reporter);
    }
    for (const Trace& trace : inputs.flow.traces) {
        for (const Launch& launch : trace.launches) {
            for (const Target& target : inputs.program.targets()) {
                const qint64 untranslated = launch.threads(target.wavefront).value_or(1);
                const bool tooLarge =
                    untranslated > target.maxThreadsPerWorkgroup && launch.threads(32) <= target.maxThreadsPerWorkgroup;
                const int warpSize = inputs.warps.warpSizeOn(target, launch.site.place.file);
                const qint64 threads = tooLarge ? untranslated : launch.threads(warpSize).value_or(1);
                const bool isHandled = tooLarge && warpSize == 32;
                if (!launch.site.runsOn(tooLarge ? target.wavefront : warpSize) ||
                    !(tooLarge || wastesMoreLanes(launch, threads, target.wavefront)))
                    continue;
                const QString& kernel = trace.site.function;
                const Message why =
                    tooLarge ? overTheLimit(threads, target)
                             : Message::tr("A block size of %1 leaves %n lane(s) of a %2-lane wavefront idle.", nullptr,
                                           target.wavefront - threads % target.wavefront)
                                   .with(threads, target.wavefront);
                reporter.report(
                    {.key = functionKey(trace.site.place, kernel),
                     .title = (tooLarge ? Message::tr("%1 exceeds the maximum block size")
                                        : Message::tr("%1 has a block size that leaves lanes idle"))
                                  .with(kernel),
                     .suggestedClass = RemediationClass::Warnings,
                     .failsAs = tooLarge ? Failure::FailsAtRunTime : Failure::Slower,
                     .dependency = "kernel launch",
                     .proposal = isHandled ? keptWarpsAdvice()
                                           : Message::tr("Choose a block size that is a multiple of the wavefront size "
                                                         "and at most 1024, and check that the kernel supports it."),
                     .targets = QStringList{target.name()},
                     .isHandled = isHandled},
                    locationIn(trace, launch.site.place, kernel,
                               launch.block.member("x").steps() + launch.block.member("y").steps() +
                                   QList{stepAt(why, launch.site.place)}));
            }
        }
    }
}

} // namespace portside
