// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/lanes.h"

namespace portside {
namespace {

constexpr qint64 lowLanes = 0xffffffff;

struct Fault {
    Failure failsAs;
    Message reason;
    int lanes = 0;
};

std::optional<Fault> faultOf(const Value& mask, const Site& site)
{
    if (mask.bits > 0 && mask.bits <= 32)
        return Fault{Failure::DoesNotBuild,
                     Message::tr("HIP requires a 64-bit mask on every target, but this mask has 32 bits."), site.lanes};
    if (!mask.number || mask.has(Trait::AmdSpecific))
        return std::nullopt;
    if (mask.number->at64 == lowLanes && site.runsOn(64))
        return Fault{Failure::SilentlyWrong,
                     Message::tr("The mask covers only lanes 0 to 31 of 64, so HIP traps. With NDEBUG, a vote ignores "
                                 "the other lanes instead."),
                     64};
    if (quint64(mask.number->at32) > lowLanes && site.runsOn(32))
        return Fault{
            Failure::FailsAtRunTime,
            Message::tr("The mask includes lanes that a 32-lane wavefront does not have, which makes __syncwarp trap."),
            32};
    return std::nullopt;
}

void reportMask(const RuleInputs& inputs, Reporter& reporter, const QString& function, const Fault& fault,
                Location location)
{
    location.steps << Step{fault.reason};
    reportWarpSizeHazard(inputs, reporter,
                         {.key = functionKey(location.place, function),
                          .title = Message::tr("%1 passes a member mask of the wrong width").with(function),
                          .failsAs = fault.failsAs,
                          .dependency = "warp masks",
                          .proposal = Message::tr("Pass a 64-bit mask of exactly the lanes that take part, and check "
                                                  "that the code around the call does not assume 32 lanes."),
                          .targets = targetsWithLanes(inputs.program, fault.lanes)},
                         location);
}

// A partial mask cannot be fixed at the call, so the place where it is computed is reported too.
void reportComputation(const RuleInputs& inputs, Reporter& reporter, const Trace& trace, const CrossLaneOp& crossLaneOp,
                       const Fault& fault)
{
    const Place& origin = crossLaneOp.mask->origin;
    if (crossLaneOp.mask->has(Trait::ShiftedConstant | Trait::ShiftedByLane) && origin.file &&
        !origin.range.overlaps(crossLaneOp.site.place.range)) {
        reportMask(inputs, reporter, functionAround(origin), fault,
                   locationIn(trace, origin, origin.text(),
                              {stepAt(Message::tr("%1 computes a 32-bit mask.").with(origin.text()), origin),
                               stepAt(Message::tr("%1 uses it as its member mask.").with(crossLaneOp.name),
                                      crossLaneOp.site.place)}));
    }
}

// Matches `0xffffffff`, `~0u`, `-1`, or a macro in the same file that is defined as one of them.
bool isFull32BitMask(const SourceText& text, int first, int last)
{
    static const QRegularExpression full(R"(^\(?(0[xX][fF]{8}[uU]?|~0[uU]?|-1)\)?$)");
    if (full.match(text.text(text.rangeOf(first, last))).hasMatch())
        return true;
    return first == last && std::ranges::any_of(text.directives(), [&](const Directive& define) {
               return define.kind == DirectiveKind::Define && text.spelling(define.operand()) == text.spelling(first) &&
                      !text.isConditional(text.token(define.first).range.begin) &&
                      full.match(text.text(text.rangeOf(define.operand() + 1, define.end - 1))).hasMatch();
           });
}

// Finds calls from tokens, because data-flow analysis misses those in a failed unit, in a statement that Clang dropped
// or in an unused macro.
void checkSyncMaskTokens(const RuleInputs& inputs, Reporter& reporter, const ProgramFile& file)
{
    static const QRegularExpression builtin(
        R"(^__((shfl(_up|_down|_xor)?|ballot|any|all|match_a\w+|reduce_[a-z]+)_sync|syncwarp)$)");
    const SourceText& text = file.text();
    for (int index = 0; index < text.tokenCount(); ++index) {
        if (!text.spelling(index).starts_with("__") || text.spelling(index + 1) != "(" ||
            !builtin.match(text.text(index)).hasMatch())
            continue;
        const Place name{&file, text.token(index).range};
        if (inputs.flow.hasTraced(file, name.range.begin) ||
            !isFull32BitMask(text, index + 2, text.argumentEnd(index + 2)) ||
            inputs.ownNames.isShimmed(text.text(index), file))
            continue;
        const Place call{&file, text.rangeOf(index, std::max(index, text.closerOf(index + 1)))};
        reportMask(inputs, reporter, functionAround(call), *faultOf({.bits = 32}, {}), {call, text.text(index)});
    }
}

} // namespace

void checkWaveSyncMask(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        for (const CrossLaneOp& crossLaneOp : trace.crossLaneOps) {
            const Site& site = crossLaneOp.site;
            const std::optional<Fault> fault = crossLaneOp.mask ? faultOf(*crossLaneOp.mask, site) : std::nullopt;
            if (!fault || inputs.ownNames.isShimmed(crossLaneOp.name, *site.place.file))
                continue;
            const QList<Step> steps =
                crossLaneOp.mask->steps() +
                QList{stepAt(Message::tr("%1 uses it as its member mask.").with(crossLaneOp.name), site.place)};
            reportComputation(inputs, reporter, trace, crossLaneOp, *fault);
            reportMask(inputs, reporter, site.function, *fault, locationIn(trace, site.place, crossLaneOp.name, steps));
        }
    }
    for (const auto& [path, file] : inputs.program.files())
        checkSyncMaskTokens(inputs, reporter, file);
}

} // namespace portside
