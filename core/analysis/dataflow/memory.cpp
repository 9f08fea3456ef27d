// SPDX-License-Identifier: GPL-3.0-or-later
#include "interpreter.h"

namespace portside {
namespace {

// The step of the result is measured in the array's innermost elements.
Value addressOf(const Value& array, const Value& index)
{
    // A row is never marked as varying, so only its coordinates show whether it differs between threads.
    const bool isRowOfThread = !array.extents.isEmpty() && (array.coordinates & coordinate::thread) != 0;
    const std::optional<qint64> base = isRowOfThread ? array.step : array.stepAlongX();
    // The index of a pipeline stage does not affect the position within the tile.
    const bool picksStage = array.extents.size() == 3 && !index.has(Trait::Varying);
    Value address{.coordinates = array.coordinates | (picksStage ? 0 : index.coordinates)};
    if (!base || !index.stepAlongX())
        return address;
    auto scaled = quint64(*index.stepAlongX());
    for (const qint64 extent : array.extents.mid(1))
        scaled *= quint64(extent);
    address.step = qint64(quint64(*base) + scaled);
    return address;
}

} // namespace

void Interpreter::noteProduct(const Node& node, const Value& left, const Value& right)
{
    if (m_loopDepth > 0 && m_frame->onDevice && left.has(Trait::Element) && right.has(Trait::Element) &&
        isFirstRecord(node, qHashMulti(left.coordinates, right.coordinates)))
        m_trace.products.append({siteOf(node), left.coordinates, right.coordinates, m_loopDepth});
}

void Interpreter::noteStridedAccess(const Node& node, const Value& array, const Value& index, qint64 elements)
{
    constexpr qint64 longest = qint64{1} << 32;
    if ((elements > -2 && elements < 2) || elements > longest || elements < -longest || node.type.bytes == 0 ||
        !array.has(Trait::Shared | Trait::DevicePointer) || m_guard.testFlag(Trait::SelectsOneLane) ||
        !isFirstRecord(node, qHash(elements)))
        return;
    m_trace.stridedAccesses.append({siteOf(node), array.has(Trait::Shared), std::abs(elements), node.type.bytes,
                                    array.identity + index.identity, array.addend.at32 + index.addend.at32,
                                    index.has(Trait::Changing) && index.coordinates >= coordinate::loop});
}

void Interpreter::noteWarpSlot(const Node& node, const Value& array, const Value& index, Access::Kind kind)
{
    const bool isByWarp = index.traits.testFlags(Trait::WarpIndex | Trait::DependsOnWaveSize);
    if (kind == Access::Kind::Write) {
        m_hasWarpSlots[array.identity] = m_hasWarpSlots.value(array.identity, true) && isByWarp;
        return;
    }
    if (isByWarp || !m_hasWarpSlots.value(array.identity) || index.has(Trait::AmdSpecific))
        return;
    const bool sweeps = index.has(Trait::Changing) && index.fixed();
    const qint64 count = sweeps ? *index.fixed() + 1 : (index.has(Trait::Varying) ? m_threadBound : 0);
    if (count > 1 && isFirstRecord(node, qHashMulti(0, count, 'w')))
        m_trace.warpCounts.append({siteOf(node), count});
}

Value Interpreter::access(const Node& node, const Value& array, const Value& index, Access::Kind kind)
{
    if (array.has(Trait::Shared))
        noteWarpSlot(node, array, index, kind);
    const bool isRow = array.extents.size() > 1;
    const bool mayCrossLanes =
        array.has(Trait::Shared | Trait::Volatile) && (array.has(Trait::Varying) || index.has(Trait::Varying));
    if ((mayCrossLanes || (!array.extents.isEmpty() && index.has(Trait::DependsOnWaveSize))) && isRecording(node)) {
        Access seen{kind, siteOf(node), array, index, m_guard};
        // Picking a row touches no memory, though its index can still be out of range.
        if (isRow)
            seen.array.traits = {};
        m_trace.accesses.append(seen);
    }
    const Value address = addressOf(array, index);
    if (isRow) {
        return {.traits = array.traits & (Trait::Shared | Trait::Volatile),
                .identity = qHashMulti(array.identity, index.identity, index.addend.at32),
                .extents = array.extents.mid(1),
                .step = address.step,
                .coordinates = address.coordinates,
                .uniformity = {qint8(std::min(array.sameForThreads(), index.sameForThreads()))}};
    }
    if (address.step)
        noteStridedAccess(node, array, index, *address.step);
    Value element = unknown(Trait::Loaded | Trait::Element | ((array.traits | index.traits) & Trait::Varying));
    element.coordinates = address.coordinates;
    element.uniformity = {qint8(std::min(array.sameForThreads(), index.sameForThreads()))};
    element.traits.setFlag(Trait::DevicePointer,
                           array.has(Trait::DevicePointer) && node.type.kind == CodeType::Kind::Pointer);
    if (!array.members || !array.members->contains("[]"))
        return element;
    // In shared memory, a lane's index may be another lane's.
    const Value known = array.member("[]");
    return array.has(Trait::Shared) && !known.has(Trait::LaneMask) ? element : known;
}

} // namespace portside
