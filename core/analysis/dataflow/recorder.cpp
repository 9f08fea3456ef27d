// SPDX-License-Identifier: GPL-3.0-or-later
#include "recorder.h"

#include "amdcrosslane.h"

namespace portside {
namespace {

bool concernsRules(const Value& value)
{
    if (value.has(Trait::Approximate))
        return true;
    if (value.number)
        return !value.sources.isEmpty() || value.is(32) || value.is(64) || value.has(Trait::DependsOnWaveSize);
    return value.has(Trait::LaneMask | Trait::ShiftedByLane | Trait::LaneCount | Trait::Capability) ||
           value.traits.testFlags(Trait::DependsOnWaveSize | Trait::LaneIndex);
}

// A call may be spelled at its object, or at the qualifier of its name.
Place placeOfName(const Place& call, const QString& name)
{
    constexpr int longestObject = 32;
    const int first = call.file ? call.token() : 0;
    for (int index = first; call.file && index < first + longestObject; ++index) {
        if (call.file->text().text(index) == name)
            return {call.file, call.file->text().token(index).range};
    }
    return call;
}

} // namespace

bool Recorder::isFirstRecord(const Node& node, size_t details)
{
    const qsizetype before = m_recorded.size();
    if (m_at.isRecording(node))
        m_recorded.insert(qHashMulti(details, &node, m_at.lanes, m_at.callers.value(0)));
    return m_recorded.size() > before;
}

void Recorder::rewind(const Mark& mark)
{
    m_exchanges = mark.exchanges;
    m_lockAttempts = mark.lockAttempts;
    m_lockTests = mark.lockTests;
    m_trace.accesses.resize(std::min(mark.accesses, m_trace.accesses.size()));
}

void Recorder::enterFunction(const Body& body)
{
    if (m_at.onDevice && m_at.muted == 0)
        m_trace.functions.insert(m_at.code.placeOf(body.place));
}

void Recorder::leaveFunction(const Body& body, const Mark& start)
{
    // A function that returns nothing cannot tell its caller's loop that it has the lock.
    if (body.result.kind == CodeType::Kind::Void)
        m_lockTests = start.lockTests;
}

void Recorder::outsideCall(const Node& call, OutsideCall seen)
{
    seen.site = m_at.siteOf(call);
    seen.branches = m_at.path;
    if (m_at.isRecording(call))
        m_trace.calls.append(seen);
}

void Recorder::operation(const Node& node, const QString& op, const Value& left, const Value& right,
                         const Value& result)
{
    if (op == "*")
        product(node, left, right);
    m_shiftCounts.follow(op, left, right, result);
    if (op == "<<" || op == ">>")
        shift(node, left, right);
    const Value& warp = left.perBlock > 0 ? right : left;
    if (const qint32 count = std::max(left.perBlock, right.perBlock);
        op == "+" && count > 1 && warp.traits.testFlags(Trait::WarpIndex | Trait::DependsOnWaveSize) &&
        m_at.isRecording(node))
        m_trace.warpCounts.append({m_at.siteOf(node), count});
    if ((concernsRules(left) || concernsRules(right) || result.has(Trait::ShiftedByLane)) &&
        isFirstRecord(node, qHashMulti(left.signature(), right.signature())))
        m_trace.operations.append({m_at.siteOf(node), op, left, right, m_at.isChoice});
}

void Recorder::shift(const Node& node, const Value& value, const Value& count)
{
    if (node.type.kind != CodeType::Kind::Integer || node.type.bits != 32 || !m_at.onDevice ||
        !m_at.isRecording(node) || (m_at.isRuledOut && count.number))
        return;
    const Site site = m_at.siteOf(node);
    if (m_shiftCounts.mayBe32(count))
        m_trace.fullShifts.append({site, count.has(Trait::LaneIndex) && !m_at.guard.testFlag(Trait::Varying)});
    else if ((value.is(1) || value.is(-1) || value.is(0xffffffff)) && !m_shiftCounts.isBounded(count))
        m_masksOfAnyLength.insert(site.place, site);
}

void Recorder::product(const Node& node, const Value& left, const Value& right)
{
    // No BLAS multiplies integers of more than 32 bits.
    const bool isWideInteger = node.type.kind != CodeType::Kind::Float &&
                               (node.type.bits > 32 || node.type.bytes > 8) && node.type.name.isEmpty();
    const bool scalesInPlace = node.symbol == "*=";
    if (m_at.loopDepth > 0 && m_at.onDevice && !isWideInteger && !scalesInPlace && left.has(Trait::Element) &&
        right.has(Trait::Element) && isFirstRecord(node, qHashMulti(left.coordinates, right.coordinates)))
        m_trace.products.append({m_at.siteOf(node), left.coordinates, right.coordinates, m_at.loopDepth});
}

void Recorder::conversion(const Node& node, const Value& value, const QString& name, int bits)
{
    if (value.has(Trait::LaneMask | Trait::ShiftedByLane) && m_at.isRecording(node))
        m_trace.stores.append({m_at.siteOf(node), value, name, bits});
}

void Recorder::storeInMemory(const Node& assignment, const Value& value, const CodeType& type)
{
    if (!value.has(Trait::LaneMask | Trait::Capability) || !m_at.isRecording(assignment))
        return;
    const Place alias = m_at.code.placeOf(type.alias);
    m_trace.stores.append({.site = m_at.siteOf(assignment),
                           .value = value,
                           .bits = alias.file && !alias.isCompiledForAmd() ? 0 : type.bits,
                           .inMemory = true});
}

void Recorder::constantUse(const Node& node, const Value& value)
{
    if (value.has(Trait::BuiltinWarpSize) && m_at.isRecording(node))
        m_trace.constantUses.append({m_at.siteOf(node), value});
}

void Recorder::sharedVariable(const Node& node)
{
    const bool isGlobal = node.op == Op::Global;
    if (node.sharedBytes >= 0 && (isGlobal ? m_at.muted == 0 : m_at.isRecording(node)))
        m_trace.sharedVariables.append(
            {m_at.code.placeOf(isGlobal ? node.spelled : node.place), node.symbol, node.sharedBytes});
}

void Recorder::access(const Node& node, const Value& array, const Value& index, Access::Kind kind,
                      std::optional<qint64> step)
{
    if (array.has(Trait::Shared))
        warpSlot(node, array, index, kind);
    const bool isRow = array.extents.size() > 1;
    const bool mayCrossLanes =
        array.has(Trait::Shared | Trait::Volatile) && (array.has(Trait::Varying) || index.has(Trait::Varying));
    if ((mayCrossLanes || (!array.extents.isEmpty() && index.has(Trait::DependsOnWaveSize))) &&
        m_at.isRecording(node)) {
        Access seen{kind, m_at.siteOf(node), array, index, m_at.guard, m_at.activeLanes, node.type.bytes};
        // Picking a row touches no memory, though its index can still be out of range.
        if (isRow)
            seen.array.traits = {};
        m_trace.accesses.append(seen);
    }
    if (step && !isRow)
        stridedAccess(node, array, index, *step);
}

void Recorder::stridedAccess(const Node& node, const Value& array, const Value& index, qint64 elements)
{
    constexpr qint64 longest = qint64{1} << 32;
    if ((elements > -2 && elements < 2) || elements > longest || elements < -longest || node.type.bytes == 0 ||
        !array.has(Trait::Shared | Trait::DevicePointer) || m_at.guard.testFlag(Trait::SelectsOneLane) ||
        !isFirstRecord(node, qHashMulti(0, elements, array.addend.at32 == 0)))
        return;
    m_trace.stridedAccesses.append({m_at.siteOf(node), array.has(Trait::Shared), std::abs(elements), node.type.bytes,
                                    array.identity + index.identity, array.addend.at32 + index.addend.at32,
                                    index.has(Trait::Changing) && index.coordinates >= coordinate::loop,
                                    m_at.activeLanes});
}

void Recorder::warpSlot(const Node& node, const Value& array, const Value& index, Access::Kind kind)
{
    const bool isByWarp = index.traits.testFlags(Trait::WarpIndex | Trait::DependsOnWaveSize);
    if (kind == Access::Kind::Write) {
        m_hasWarpSlots[array.identity] = m_hasWarpSlots.value(array.identity, true) && isByWarp;
        return;
    }
    if (isByWarp || !m_hasWarpSlots.value(array.identity) || index.has(Trait::AmdSpecific))
        return;
    const bool sweeps = index.has(Trait::Changing) && index.fixed();
    const qint64 count = sweeps ? *index.fixed() + 1 : (index.has(Trait::Varying) ? m_at.threadBound : 0);
    if (count > 1 && isFirstRecord(node, qHashMulti(0, count, 'w')))
        m_trace.warpCounts.append({m_at.siteOf(node), count});
}

void Recorder::order(Access::Kind kind)
{
    QList<Access>& accesses = m_trace.accesses;
    const std::optional<Access::Kind> last = accesses.isEmpty() ? std::nullopt : std::optional(accesses.last().kind);
    if (!m_at.onDevice || (kind == Access::Kind::Barrier && last == kind))
        return;
    if (kind == Access::Kind::LoopEnd && last == Access::Kind::LoopStart)
        accesses.removeLast();
    else
        accesses.append({kind});
}

void Recorder::laneNumber(const Node& node)
{
    if (m_at.isRecording(node))
        m_trace.laneNumbers.append(m_at.siteOf(node));
}

void Recorder::crossLaneOp(const Node& node, CrossLaneOp operation)
{
    operation.site = m_at.siteOf(node);
    operation.spelled = m_at.code.placeOf(node.spelled);
    const std::optional<qint64> mask = operation.mask ? operation.mask->fixed() : std::nullopt;
    if (mask ? qint32(*mask) == -1 : (!operation.mask && operation.name == "__syncwarp"))
        m_wholeWarpOp = operation;
    if (operation.mask && m_masksOfAnyLength.contains(operation.mask->origin))
        m_trace.fullShifts.append({m_masksOfAnyLength.take(operation.mask->origin)});
    if (isFirstRecord(node, qHashMulti(operation.lane.signature(), operation.mask.value_or(Value()).signature(),
                                       operation.width.value_or(Value()).signature())))
        m_trace.crossLaneOps.append(asInAmdBuild(operation));
}

void Recorder::groupCall(const Node& call, const CodeType& group)
{
    const bool isDivergent = m_at.guard.testFlag(Trait::Varying) || !m_at.branches.isEmpty();
    if (isFirstRecord(call, qHashMulti(isDivergent, call.symbol, group.name, call.type.name)))
        m_trace.groupCalls.append({m_at.siteOf(call),
                                   placeOfName(m_at.code.placeOf(call.spelled), call.symbol.section("::", -1)),
                                   call.symbol, group.name, call.type, isDivergent});
}

void Recorder::groupWait(const Node& call, int tileSize)
{
    size_t details = qHashMulti(0, 'g', tileSize);
    for (const DivergentBranch& branch : m_at.branches)
        details = qHashMulti(details, branch.condition, int(branch.side));
    if (!m_at.branches.isEmpty() && isFirstRecord(call, details))
        m_trace.groupWaits.append({m_at.siteOf(call), tileSize, m_at.branches});
}

void Recorder::joinSides(const Node& test, const std::optional<CrossLaneOp>& before,
                         const std::optional<CrossLaneOp>& inFirst, const std::function<bool()>& splitsWarp)
{
    if (const std::optional<CrossLaneOp> inSecond = m_wholeWarpOp;
        inFirst && inSecond && m_at.isRecording(test) && splitsWarp())
        m_trace.splitWarps.append({m_at.siteOf(test), *inFirst, *inSecond});
    if (!m_wholeWarpOp)
        m_wholeWarpOp = inFirst ? inFirst : before;
}

void Recorder::exchange(const Value& result)
{
    ++m_exchanges;
    m_lockAttempts += int(result.has(Trait::LockAttempt));
}

void Recorder::stride(const Node& update, const Value& step)
{
    m_trace.strides.append({m_at.siteOf(update), step});
}

Recorder::Mark Recorder::enterLoop()
{
    order(Access::Kind::LoopStart);
    return mark();
}

void Recorder::repeatLoop(const Node& loop, const Node& test, const Value& condition, bool retries, const Mark& start)
{
    const bool isEndless = test.op == Op::Nothing || condition.number;
    const bool waits = retries || condition.has(Trait::LockAttempt) || (isEndless && m_lockTests > start.lockTests);
    const bool isByOneLane = m_at.guard.testFlag(Trait::SelectsOneLane);
    // A loop that also releases the lock lets every lane through in turn.
    if (waits && m_lockAttempts > start.lockAttempts && m_exchanges == start.exchanges + 1 &&
        (!isByOneLane || m_at.guard.testFlag(Trait::OncePerWarp)) && m_at.isRecording(loop))
        (isByOneLane ? m_trace.spinsOfWarps : m_trace.spins).append(m_at.siteOf(test.op == Op::Nothing ? loop : test));
}

void Recorder::leaveLoop(const Mark& start)
{
    order(Access::Kind::LoopEnd);
    // An outer loop does not spin on what this one tries.
    m_lockAttempts = start.lockAttempts;
}

} // namespace portside
