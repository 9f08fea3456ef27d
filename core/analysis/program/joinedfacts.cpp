// SPDX-License-Identifier: GPL-3.0-or-later
#include "joinedfacts.h"

#include "core/base/util/hash.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

QList<Range> intersection(const QList<Range>& left, const QList<Range>& right)
{
    QList<Range> common;
    for (const Range& a : left) {
        for (const Range& b : right) {
            if (a.overlaps(b))
                common.append({std::max(a.begin, b.begin), std::min(a.end, b.end)});
        }
    }
    return sortedUnique(common);
}

template <typename Fact>
Fact* addIfNew(QMultiMap<int, Fact>& known, const Fact& fact)
{
    return known.contains(fact.offset, fact) ? nullptr : &*known.insert(fact.offset, fact);
}

// Where two configurations need different edits, neither edit is certain.
void addDialectUse(JoinedFile& file, const DialectUse& use)
{
    // Of two that start together, the outer one inserts its text first.
    const auto keyOf = [](const DialectUse& of) { return std::tuple(of.kind, of.range.begin, -of.range.end); };
    const auto known = std::ranges::lower_bound(file.dialectUses, keyOf(use), {}, keyOf);
    if (known == file.dialectUses.end() || keyOf(*known) != keyOf(use))
        file.dialectUses.insert(known, use);
    else if (known->edits != use.edits)
        known->edits.clear();
}

void addFunctions(JoinedFile& file, const FileFacts& seen)
{
    for (const FunctionExtent& function : seen.functions) {
        // One use of a macro can define several functions. The alphabetically first name represents them all.
        FunctionExtent& known = file.functions[function.range];
        if (known.name.isEmpty() || function.name < known.name)
            known = function;
    }
}

} // namespace

void JoinedFacts::add(const QString& unitId, UnitState state, const UnitFacts& facts)
{
    m_filesOfUnit.insert(unitId, mapped(facts.files, &FileFacts::path));
    for (const FileFacts& seen : facts.files) {
        JoinedFile& file = m_files[seen.path];
        if (state < file.state)
            file.skipped = sortedUnique(seen.skipped);
        else if (state == file.state)
            file.skipped = intersection(file.skipped, seen.skipped);
        file.state = std::min(file.state, state);
        for (const IncludeFact& include : seen.includes)
            addIfNew(file.includes, include);
        for (const ToolkitUse& use : seen.toolkitUses) {
            if (ToolkitUse* added = addIfNew(file.toolkitUses, use)) {
                for (QString* text : {&added->name, &added->scope, &added->header})
                    *text = *m_strings.insert(*text);
            }
        }
        for (const QString& name : seen.ownNames)
            file.ownNames.insert(name);
        for (const auto& [offset, canReturnZero] : seen.missingReturns)
            file.missingReturns.insert(offset, canReturnZero && file.missingReturns.value(offset, true));
        for (const EnumerationUse& use : seen.enumerationUses) {
            if (!file.enumerationUses.contains(use))
                file.enumerationUses.append(use);
        }
        for (const DialectUse& use : seen.dialectUses)
            addDialectUse(file, use);
        addFunctions(file, seen);
    }
    addCode(unitId, 0, facts);
}

void JoinedFacts::addForcedBranchParse(const QString& unitId, int number, const UnitFacts& facts)
{
    for (const FileFacts& seen : facts.files) {
        if (const auto file = m_files.find(seen.path); file != m_files.end())
            addFunctions(file->second, seen);
    }
    addCode(unitId, number, facts);
}

void JoinedFacts::addCode(const QString& unitId, int number, const UnitFacts& facts)
{
    const auto stored = [this](const QByteArray& serialised) { return &store(serialised); };
    m_codeOfUnit[unitId].insert(number, {.bodies = mapped(facts.bodies, stored), .isForcedBranchParse = number > 0});
}

const StoredBody& JoinedFacts::store(const QByteArray& serialised)
{
    const auto [found, isNew] = m_bodies.try_emplace(hashOfBytes(serialised), serialised, m_strings);
    if (!isNew)
        return found->second;
    // Compression takes time, so it is worthwhile only for a large program.
    constexpr qint64 large = qint64{32} << 20;
    const bool wasLarge = m_bodyBytes > large;
    m_bodyBytes += serialised.size();
    if (wasLarge) {
        found->second.compress();
    } else if (m_bodyBytes > large) {
        for (auto& [hash, body] : m_bodies)
            body.compress();
    }
    return found->second;
}

const JoinedFile* JoinedFacts::file(const QString& path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? nullptr : &found->second;
}

} // namespace portside
