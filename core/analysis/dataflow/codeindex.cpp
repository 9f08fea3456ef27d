// SPDX-License-Identifier: GPL-3.0-or-later
#include "codeindex.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

bool touchesDevice(const QString& mention)
{
    static const QRegularExpression deviceRelated(
        R"(^(__|(cuda|hip)(Malloc|Launch|DeviceGetAttr|MemcpyToSymbol)|cu(Device|MemAlloc)|atomic|\.(major|minor|warpSize|ptxVersion|binaryVersion)$))");
    return deviceRelated.match(mention).hasMatch();
}

qsizetype commonPrefixLength(const QString& left, const QString& right)
{
    return std::ranges::mismatch(left, right).in1 - left.begin();
}

} // namespace

CodeIndex::CodeIndex(const Program& program, const QRegularExpression& recordedCalls) : m_program(program)
{
    QSet<const StoredBody*> seen;
    for (const bool forced : {false, true}) {
        for (const PlannedUnit* unit : program.units()) {
            for (const ParsedCode& code : program.codeOf(*unit)) {
                if (code.isForcedBranchParse != forced)
                    continue;
                Parse& parse = m_parses.emplace_back(Parse{unit, code.isForcedBranchParse});
                for (const StoredBody* body : code.bodies) {
                    parse.bodies.insert(body->key, body);
                    if (seen.contains(body))
                        continue;
                    seen.insert(body);
                    m_byKey.insert(body->key, m_all.size());
                    m_all.append(codeOf(body, parse));
                }
            }
        }
    }
    findDeviceUsers(recordedCalls);
}

Code CodeIndex::codeOf(const StoredBody* body, const Parse& parse) const
{
    return {body, &parse, mapped(body->files, [&](const QString& path) { return m_program.file(path); })};
}

Code CodeIndex::find(const QString& key, const Parse& from) const
{
    if (const StoredBody* body = from.bodies.value(key))
        return codeOf(body, from);
    // A repository with many programs may define one name many times. Assume that the nearest definition is the one
    // that gets linked.
    const QList<qsizetype> candidates = sortedUnique(m_byKey.values(key));
    const auto nearest = std::ranges::max_element(candidates, {}, [&](qsizetype index) {
        return std::pair(!m_all[index].parse->isForcedBranchParse,
                         commonPrefixLength(m_all[index].parse->unit->unit.file, from.unit->unit.file));
    });
    return nearest == candidates.end() ? Code() : m_all[*nearest];
}

void CodeIndex::findDeviceUsers(const QRegularExpression& recordedCalls)
{
    QMultiHash<QString, QString> callers;
    QStringList pending;
    for (const Code& code : std::as_const(m_all)) {
        const StoredBody& body = *code.body;
        for (const QString& callee : body.callees)
            callers.insert(callee, body.key);
        if (body.isKernel || body.isDeviceFunction || body.launches ||
            std::ranges::any_of(body.mentions, touchesDevice) || !body.mentions.filter(recordedCalls).isEmpty())
            pending.append(body.key);
    }
    m_referred = QSet(callers.keyBegin(), callers.keyEnd());
    while (!pending.isEmpty()) {
        if (const QString key = pending.takeLast(); !m_deviceUsers.contains(key)) {
            m_deviceUsers.insert(key);
            pending += callers.values(key);
        }
    }
}

} // namespace portside
