// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ast/facts.h"
#include "storedbody.h"

#include <QHash>
#include <QMap>
#include <QSet>

namespace portside {

/// The facts about one file, merged from all the units that include it.
struct JoinedFile {
    /// The best state among those units.
    UnitState state = UnitState::Failed;
    /// The sorted ranges that the preprocessor skipped in every unit with that state.
    QList<Range> skipped;
    /// These are keyed by offset. One `#include` may resolve to a different header in each unit.
    QMultiMap<int, IncludeFact> includes;
    QMultiMap<int, ToolkitUse> toolkitUses;
    QSet<QString> ownNames;
    QMap<Range, FunctionExtent> functions;
    /// For each `MissingReturn`, whether it can return a zero in all units.
    QMap<int, bool> missingReturns;
    QList<EnumerationUse> enumerationUses;
    QList<DialectUse> dialectUses;
};

/// The functions of one parse.
struct ParsedCode {
    QList<const StoredBody*> bodies;
    /// True for a forced-branch parse, which forces `#if` conditions. It is used only for code that the real parses
    /// skipped.
    bool isForcedBranchParse = false;
};

/// The facts of all units. The result does not depend on the order in which units are added.
class JoinedFacts {
public:
    void add(const QString& unitId, UnitState state, const UnitFacts& facts);

    /// Adds only the functions of a forced-branch parse. `number` tells a unit's parses apart, and starts at 1.
    void addForcedBranchParse(const QString& unitId, int number, const UnitFacts& facts);

    QList<ParsedCode> codeOfUnit(const QString& unitId) const { return m_codeOfUnit.value(unitId).values(); }
    /// Null for a file that Clang did not read.
    const JoinedFile* file(const QString& path) const;
    QStringList filesOfUnit(const QString& unitId) const { return m_filesOfUnit.value(unitId); }

private:
    void addCode(const QString& unitId, int number, const UnitFacts& facts);
    const StoredBody& store(const QByteArray& serialised);

    std::map<QString, JoinedFile> m_files;
    /// Keyed by the hash of the serialised body.
    std::map<QString, StoredBody> m_bodies;
    /// Interned strings, so that equal strings share their memory.
    QSet<QString> m_strings;
    qint64 m_bodyBytes = 0;
    QHash<QString, QMap<int, ParsedCode>> m_codeOfUnit;
    QHash<QString, QStringList> m_filesOfUnit;
};

} // namespace portside
