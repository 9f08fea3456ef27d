// SPDX-License-Identifier: GPL-3.0-or-later
#include "lanes.h"

#include "core/analysis/dataflow/arithmetic.h"

namespace portside {
namespace {

using Kind = CrossLaneOp::Kind;

// Whether a value changes with the wavefront size although the code does not expect that. Code that sets the size under
// its own platform check was written for both sizes.
bool changesWithWavefront(const Value& value)
{
    return value.has(Trait::DependsOnWaveSize) && !value.has(Trait::AmdSpecific);
}

bool countsThreads(const Value& value)
{
    return value.has(Trait::ThreadIndex | Trait::BlockSize | Trait::LaneIndex | Trait::WarpIndex);
}

} // namespace

LaneProfile::LaneProfile(const Trace& trace) : wavefrontSizeUses(trace.laneNumbers)
{
    for (const CrossLaneOp& crossLaneOp : trace.crossLaneOps) {
        const bool keepsToHalf = (crossLaneOp.kind == Kind::Shift || crossLaneOp.kind == Kind::Butterfly) &&
                                 crossLaneOp.lane.number.value_or(Number()).at64 < 32;
        const bool mixes = spansWavefront(crossLaneOp) && !keepsToHalf;
        if (spansWavefront(crossLaneOp) && (!wholeWaveOp || (mixes && !mixesHalves)))
            wholeWaveOp = &crossLaneOp;
        mixesHalves |= mixes;
        if (!width32Op && crossLaneOp.width && crossLaneOp.width->is(32))
            width32Op = &crossLaneOp;
    }
    for (const Operation& operation : trace.operations) {
        const auto isWidth = [](const Value& value) {
            return changesWithWavefront(value) && value.number && !value.has(Trait::Changing);
        };
        if ((isWidth(operation.right) && countsThreads(operation.left)) ||
            (isWidth(operation.left) && countsThreads(operation.right)))
            wavefrontSizeUses.append(operation.site);
    }
    for (const Stride& stride : trace.strides) {
        if (changesWithWavefront(stride.step) && stride.step.number)
            wavefrontSizeUses.append(stride.site);
    }
    wavefrontSizeUses.removeIf([](const Site& site) { return !site.runsOn(64); });
}

Step LaneProfile::evidence() const
{
    if (!wavefrontSizeUses.isEmpty())
        return stepAt(
            Message::tr("%1 depends on the wavefront size, which is 64.").with(wavefrontSizeUses.first().place.text()),
            wavefrontSizeUses.first().place);
    return stepAt(Message::tr("%1 spans the whole wavefront.").with(wholeWaveOp->name), wholeWaveOp->site.place);
}

bool splitsBy32(const Operation& operation)
{
    const bool divides = operation.op == "/" || operation.op == ">>";
    const bool cutsThreads =
        operation.left.has(Trait::ThreadIndex) || (divides && operation.left.has(Trait::BlockSize));
    return cutsThreads && operation.right.fixed() && !operation.right.has(Trait::AmdSpecific) &&
           operation.site.runsOn(64) && groupSizeOf(operation.op, operation.right) == Number{32, 32};
}

bool spansWavefront(const CrossLaneOp& crossLaneOp)
{
    return crossLaneOp.kind != Kind::Barrier && crossLaneOp.site.runsOn(64) &&
           (!crossLaneOp.width || changesWithWavefront(*crossLaneOp.width));
}

bool hasSplit(const Trace& trace)
{
    return std::ranges::any_of(trace.operations, splitsBy32);
}

bool hasOneWarpPerBlock(const Trace& trace)
{
    return !trace.launches.isEmpty() && std::ranges::all_of(trace.launches, [](const Launch& launch) {
        return launch.threads(64).value_or(64) <= 32;
    });
}

bool isWarpSizeName(const QString& name)
{
    static const QRegularExpression width("(warp|wave(front)?)_?(size|sz|width|threads|lanes|len|mask|shift|bits)|("
                                          "threads?|lanes?)_?(per|in)_?(warp|wave)"
                                          "|^k?_?(n(um)?_?)?(warp|wave|lanes)$",
                                          QRegularExpression::CaseInsensitiveOption);
    return width.match(name).hasMatch();
}

QStringList targetsWithLanes(const Program& program, int lanes)
{
    return program.targetsWhere([&](const Target& target) { return lanes == 0 || target.wavefront == lanes; });
}

Message keptWarpsAdvice()
{
    return Message::tr("The translation keeps CUDA's 32-lane warps on every target, so this code can stay as it is.");
}

Step stepOfNativeWidth(const NativeWidthCause& cause)
{
    const Place place{cause.file, cause.range};
    const Message why =
        cause.kind == NativeWidthCause::Kind::Ported
            ? Message::tr("The translation leaves warp-level code alone here, as this code is already written for AMD.")
        : cause.kind == NativeWidthCause::Kind::Emulated
            ? Message::tr("The translation leaves warp-level code alone here, as the project's own %1 keeps 32-lane "
                          "warps on AMD.")
                  .with(place.text())
        : cause.kind == NativeWidthCause::Kind::Library
            ? Message::tr("The translation leaves warp-level code alone here, as %1 has the wavefront's real size.")
                  .with(place.text())
            : Message::tr("The translation leaves warp-level code alone here, as it cannot replace %1.")
                  .with(place.text());
    return stepAt(why, place);
}

void reportWarpSizeHazard(const RuleInputs& inputs, Reporter& reporter, Claim claim, Location location)
{
    claim.isHandled = inputs.warps.keepsCudaWarps(location.place.file);
    if (claim.isHandled)
        claim.proposal = keptWarpsAdvice();
    if (const NativeWidthCause* cause = inputs.warps.nativeWidthCauseOf(location.place.file)) {
        location.steps << stepOfNativeWidth(*cause);
        // The analysis knows HIP's built-ins, and not what the project's do.
        if (cause->kind == NativeWidthCause::Kind::Emulated)
            claim.failsAs = Failure::NeedsConfirming;
    }
    reporter.report(claim, location);
}

void reportReplacedWarpName(const RuleInputs& inputs, const ApiUse& use, Reporter& reporter)
{
    reportWarpSizeHazard(inputs, reporter,
                         {.key = use.name,
                          .title = Message::tr("%1 has no HIP equivalent").with(use.name),
                          .failsAs = Failure::DoesNotBuild,
                          .outcome = HipifyOutcome::Unsupported,
                          .dependency = use.library},
                         {{use.file, use.range}, use.name});
}

QList<Step> launchSteps(const Trace& trace)
{
    if (trace.launches.isEmpty())
        return {};
    const Launch& launch = trace.launches.first();
    const std::optional<qint64> threads = launch.threads(64);
    return {stepAt(
        threads
            ? Message::tr("%1 is launched with %n thread(s) per block.", nullptr, *threads).with(trace.site.function)
            : Message::tr("%1 is launched here.").with(trace.site.function),
        launch.site.place)};
}

} // namespace portside
