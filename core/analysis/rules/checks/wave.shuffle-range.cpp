// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/lanes.h"

namespace portside {
namespace {

/// The third of the four arguments, if the token names one of CUB's shuffles; else empty.
QString boundOfCubShuffleAt(const SourceText& text, int name)
{
    if ((text.spelling(name) != "ShuffleUp" && text.spelling(name) != "ShuffleDown") ||
        text.spelling(name - 2) != "cub")
        return {};
    int open = name + 1;
    while (open < text.tokenCount() && text.spelling(open) != "(" && text.spelling(open) != ";")
        ++open;
    const QList<int> arguments = text.argumentsAt(open);
    return arguments.size() == 4 ? text.text(text.rangeOf(arguments[2], text.argumentEnd(arguments[2]))) : QString();
}

// It is read from the tokens, as many scans lack CUB's headers. A bound at either end of the warp changes nothing.
void checkCubShuffles(const ProgramFile& file, Reporter& reporter)
{
    static const QRegularExpression lastLane(R"(^(1|3|7|15|31)u?$|^[\w:]*([A-Z]{3}|(?i)warp)\w* ?- ?1$)");
    const SourceText& text = file.text();
    for (int index = text.bytes().contains("Shuffle") ? 0 : text.tokenCount(); index < text.tokenCount(); ++index) {
        const QString bound = boundOfCubShuffleAt(text, index);
        const Place place{&file, text.token(index).range};
        if (bound.isEmpty() || !place.isCompiledForAmd() ||
            (text.spelling(index) == "ShuffleUp" ? bound == "0" : bound.contains(lastLane)))
            continue;
        const QString function = functionAround(place);
        reporter.report(
            {.key = functionKey(place, function) + "::bound",
             .title = Message::tr("%1 gives a shuffle a bound that hipCUB ignores").with(function),
             .failsAs = bound.front().isDigit() ? Failure::SilentlyWrong : Failure::NeedsConfirming,
             .dependency = "CUB",
             .proposal = Message::tr("Keep the lane's own value where the source lane is beyond the bound.")},
            {place,
             place.text(),
             {{Message::tr("CUB's lanes never read beyond the first or last thread that the call "
                           "names. hipCUB's do.")}}});
    }
}

} // namespace

void checkWaveShuffleRange(const RuleInputs& inputs, Reporter& reporter)
{
    for (const auto& [path, file] : inputs.program.files())
        checkCubShuffles(file, reporter);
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
