// SPDX-License-Identifier: GPL-3.0-or-later
#include "flow.h"

#include "core/base/util/lists.h"
#include "interpreter.h"

namespace portside {
namespace {

// Callers are traced before their callees, and instantiations before their templates, as they supply the arguments.
int traceOrderOf(const StoredBody& body, const CodeIndex& index)
{
    const int context = body.isKernel ? 2 : (body.isDeviceFunction ? 4 : 0);
    const int rank = context + (index.isReferredTo(body) ? 1 : 0);
    return body.kind == Body::Kind::Template ? rank + 6 : rank;
}

// One function may store the device's properties, or fill constant memory, and any other may read them.
QHash<QString, Value> findStoredValues(const CodeIndex& index)
{
    static const QRegularExpression source(
        R"(DeviceGetAttribute$|MemcpyToSymbol|^\.(warpSize|major|minor|ptxVersion|binaryVersion)$)");
    Exploration exploration{.index = index};
    for (const Code& code : index.all()) {
        if (!code.parse->isForcedBranchParse && !code.body->mentions.filter(source).isEmpty()) {
            Trace unused;
            Interpreter(exploration, unused, 0).runForStores(code);
            exploration.limitMemory();
        }
    }
    return exploration.storedValues;
}

} // namespace

std::optional<qint64> Launch::threads(int lanes) const
{
    constexpr qint64 largest = 1 << 20;
    qint64 count = 1;
    for (const char* axis : {"x", "y", "z"}) {
        const Value extent = block.member(axis);
        if (!extent.number || extent.has(Trait::Changing) || extent.number->at(lanes) <= 0 ||
            extent.number->at(lanes) > largest)
            return std::nullopt;
        count *= extent.number->at(lanes);
    }
    return count;
}

const Body& Exploration::bodyOf(const StoredBody& stored)
{
    const auto [found, isNew] = unpacked.try_emplace(&stored);
    if (isNew) {
        found->second = stored.whole();
        unpackedNodes += stored.nodeCount;
    }
    return found->second;
}

void Exploration::limitMemory()
{
    constexpr qsizetype maxNodes = 100'000;
    if (unpackedNodes > maxNodes) {
        unpacked.clear();
        unpackedNodes = 0;
    }
}

Flow traceValues(const Program& program, const QRegularExpression& recordedCalls)
{
    const CodeIndex index(program, recordedCalls);
    QList<Code> roots = index.all();
    std::ranges::stable_sort(roots, {}, [&](const Code& code) {
        return std::pair(code.parse->isForcedBranchParse, traceOrderOf(*code.body, index));
    });

    Exploration exploration{.index = index, .recordedCalls = recordedCalls, .storedValues = findStoredValues(index)};
    for (const Code& code : std::as_const(roots)) {
        if (code.body->lacksSiblings && index.usesDevice(code))
            exploration.flow.sampled.append(code.body->name);
        if (code.body->hasUnknownJumps && (code.body->isKernel || code.body->isDeviceFunction || code.body->launches))
            exploration.flow.jumping.append(code.body->name);
        // Skip a template or a device function's instantiation if some instantiation was already traced from its
        // caller.
        const bool needsContext = code.body->kind == Body::Kind::Template ||
                                  (code.body->kind == Body::Kind::Instantiation && code.body->isDeviceFunction);
        // If some instantiations were skipped, trace the template itself, as they may take branches that the others do
        // not.
        const bool coversSkippedInstantiations =
            code.body->kind == Body::Kind::Template && exploration.flow.sampled.contains(code.body->name);
        const bool isInstantiated = needsContext && !code.parse->isForcedBranchParse &&
                                    exploration.instantiated.contains(code.placeOf(code.body->place));
        if (coversSkippedInstantiations ||
            (!exploration.visited.contains(code.body) && !isInstantiated && index.usesDevice(code)))
            traceFrom(exploration, code, {}, {});
        if (code.body->isCutShort)
            exploration.flow.tooDeep.append(code.body->name);
        exploration.limitMemory();
    }
    exploration.flow.truncated = sortedUnique(exploration.flow.truncated);
    exploration.flow.sampled = sortedUnique(exploration.flow.sampled);
    exploration.flow.jumping = sortedUnique(exploration.flow.jumping);
    exploration.flow.tooDeep = sortedUnique(exploration.flow.tooDeep);
    return std::move(exploration.flow);
}

} // namespace portside
