// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/dataflow/arithmetic.h"
#include "core/analysis/rules/lanes.h"

namespace portside {
namespace {

Claim claimFor(const RuleInputs& inputs, const Place& place, const QString& function)
{
    return {.key = functionKey(place, function),
            .title = Message::tr("%1 truncates a lane mask to 32 bits").with(function),
            .failsAs = Failure::SilentlyWrong,
            .dependency = "warp masks",
            .proposal =
                Message::tr("Store masks in unsigned long long, build them from 1ull, and use __popcll and __ffsll."),
            .targets = targetsWithLanes(inputs.program, 64)};
}

class MaskChecker {
public:
    MaskChecker(const RuleInputs& inputs, Reporter& reporter, const Trace& trace)
        : m_inputs(inputs), m_reporter(reporter), m_trace(trace)
    {
    }

    void run()
    {
        for (const Store& store : m_trace.stores)
            examine(store);
        for (const OutsideCall& call : m_trace.calls)
            examine(call);
        for (const Operation& operation : m_trace.operations) {
            examine(operation);
            examineBitPositions(operation);
        }
    }

private:
    void examine(const Store& store)
    {
        if (store.bits == 0 || store.bits > 32 || store.value.has(Trait::AmdSpecific))
            return;
        // Only the first truncation loses lanes.
        if (store.value.has(Trait::LaneMask) && (store.value.bits > 32 || store.inMemory))
            report(store.site, store.value,
                   Message::tr("The mask is truncated to %1 bits here, which drops lanes 32 to 63.").with(store.bits));
    }

    void examine(const OutsideCall& call)
    {
        static const QStringList narrow{"__popc", "__ffs", "__clz", "__brev", "__fns"};
        const Value mask = call.arguments.value(0);
        if (narrow.contains(call.name) && mask.has(Trait::LaneMask) && !mask.has(Trait::AmdSpecific))
            report(call.site, mask, Message::tr("%1 reads only the low 32 bits of the mask.").with(call.name));
    }

    void examine(const Operation& operation)
    {
        const Value& left = operation.left;
        const Value& right = operation.right;
        const bool shiftsByLane = (operation.op == "<<" || operation.op == ">>") && left.number && left.bits == 32 &&
                                  right.has(Trait::Varying) && !left.has(Trait::AmdSpecific);
        const bool reachesLane63 = right.has(Trait::LaneIndex) && right.has(Trait::DependsOnWaveSize);
        if (shiftsByLane && (reachesLane63 || m_builtMasks.contains(operation.site.place))) {
            report(operation.site, right,
                   (reachesLane63 ? Message::tr("%1 is a 32-bit shift, but the lane index goes up to 63.")
                                  : Message::tr("%1 builds a mask of 32 bits, which is combined with one of 64 lanes."))
                       .with(operation.site.place.text()));
        }
        const Value& mask = left.has(Trait::LaneMask) ? left : right;
        const Value& other = left.has(Trait::LaneMask) ? right : left;
        const bool isFull =
            (other.is(0xffffffff) || other.is(-1)) && other.bits == 32 && !other.has(Trait::AmdSpecific);
        if (mask.has(Trait::LaneMask) && !mask.has(Trait::AmdSpecific) && isFull &&
            (operation.op == "==" || operation.op == "!=")) {
            report(
                operation.site, mask,
                Message::tr(
                    "The mask is compared with 0xffffffff, which never equals the mask of a full 64-lane wavefront."));
        }
    }

    // Code that assumes a 32-bit mask is either wrong already, or becomes wrong when the mask is widened.
    void examineBitPositions(const Operation& operation)
    {
        const QString& op = operation.op;
        const bool isOnLeft = operation.left.has(Trait::LaneMask | Trait::LaneCount);
        const Value& subject = isOnLeft ? operation.left : operation.right;
        const Value& other = isOnLeft ? operation.right : operation.left;
        if (subject.has(Trait::AmdSpecific) || other.has(Trait::AmdSpecific))
            return;
        const bool isMask = subject.has(Trait::LaneMask);
        const auto countsFromTop = [](const Source& source) {
            return source.role == Source::Role::Term && source.value >= 31;
        };
        Message fault;
        if (subject.has(Trait::LaneCount) && other.is(32) && (op == "-" || isComparison(op)))
            fault = Message::tr("This comparison or subtraction assumes a total of 32 lanes, but a wavefront has 64.");
        else if (isMask && isOnLeft && op == "<<" && std::ranges::any_of(other.sources, countsFromTop))
            fault =
                Message::tr("The shift is meant to discard the bits that move past bit 31, but the mask has 64 bits.");
        if (!fault.isEmpty())
            report(operation.site, subject, fault);
    }

    // A shift by a thread index counts as a lane mask if it is combined with one.
    static QSet<Place> builtMasksOf(const Trace& trace)
    {
        QSet<Place> shifts;
        for (const Operation& operation : trace.operations) {
            for (const auto& [built, mask] :
                 {std::pair(&operation.left, &operation.right), {&operation.right, &operation.left}}) {
                if (built->has(Trait::ShiftedByLane) && mask->has(Trait::LaneMask) && !mask->has(Trait::AmdSpecific))
                    shifts.insert(built->origin);
            }
        }
        return shifts;
    }

    void report(const Site& site, const Value& mask, const Message& what)
    {
        if (site.runsOn(64))
            reportWarpSizeHazard(m_inputs, m_reporter, claimFor(m_inputs, site.place, site.function),
                                 locationIn(m_trace, site.place, site.place.text(),
                                            mask.steps() + QList{stepAt(what, site.place)} + launchSteps(m_trace)));
    }

    const RuleInputs& m_inputs;
    Reporter& m_reporter;
    const Trace& m_trace;
    QSet<Place> m_builtMasks = builtMasksOf(m_trace);
};

// Finds `unsigned name = __ballot…(` from tokens, in statements that data-flow analysis did not reach.
void checkMaskWidthTokens(const RuleInputs& inputs, Reporter& reporter, const ProgramFile& file)
{
    static const QRegularExpression declaration(
        R"(^(unsigned|int|u?int32_t|uint) \w+ = __(ballot(_sync)?|match_a(ny|ll)_sync) \($)");
    const SourceText& text = file.text();
    for (int index = 3; index < text.tokenCount(); ++index) {
        const int offset = text.token(index).range.begin;
        if (!text.spelling(index).starts_with("__") || text.spelling(index - 1) != "=" ||
            inputs.flow.hasTraced(file, offset))
            continue;
        const QStringList words{text.text(index - 3), text.text(index - 2), "=", text.text(index),
                                text.text(index + 1)};
        if (!declaration.match(words.join(' ')).hasMatch() || text.spelling(index - 4) == "long")
            continue;
        const Place place{&file, text.rangeOf(index - 3, index)};
        reportWarpSizeHazard(
            inputs, reporter, claimFor(inputs, place, functionAround(place)),
            {place,
             place.text(),
             {{Message::tr("%1 has a bit for each lane, which takes 64 bits under HIP.").with(words[3])},
              {Message::tr("The mask is truncated to %1 bits here, which drops lanes 32 to 63.").with(32)}}});
    }
}

} // namespace

void checkWaveMaskWidth(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces)
        MaskChecker(inputs, reporter, trace).run();
    for (const auto& [path, file] : inputs.program.files())
        checkMaskWidthTokens(inputs, reporter, file);
}

} // namespace portside
