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

Value Interpreter::access(const Node& node, const Value& array, const Value& index, Access::Kind kind)
{
    const Value address = addressOf(array, index);
    m_recorder.access(node, array, index, kind, address.step);
    if (array.extents.size() > 1) {
        return {.traits = array.traits & (Trait::Shared | Trait::Volatile),
                .identity = qHashMulti(array.identity, index.identity, index.addend.at32),
                .extents = array.extents.mid(1),
                .step = address.step,
                .coordinates = address.coordinates,
                .uniformity = {qint8(std::min(array.sameForThreads(), index.sameForThreads()))}};
    }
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
