// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/facts/facts.h"

#include <QHash>
#include <QMap>
#include <QSet>

namespace portside {

/// One file, as all the units that include it saw it.
struct JoinedFile {
    /// The best state among those units.
    UnitState state = UnitState::Failed;
    /// What all the units of that state skipped, sorted.
    QList<Range> skipped;
    /// By offset. One `#include` may find another header in each unit.
    QMultiMap<int, IncludeFact> includes;
    QMultiMap<int, ToolkitUse> toolkitUses;
    QSet<QString> ownNames;
    QMap<Range, FunctionExtent> functions;
};

/// The facts of all units. The result does not depend on the order in which units are added.
class JoinedFacts {
public:
    void add(const QString& unitId, UnitState state, const UnitFacts& facts);

    /// Null for a file that Clang did not read.
    const JoinedFile* file(const QString& path) const;
    QStringList filesOfUnit(const QString& unitId) const { return m_filesOfUnit.value(unitId); }

private:
    std::map<QString, JoinedFile> m_files;
    QHash<QString, QStringList> m_filesOfUnit;
};

} // namespace portside
