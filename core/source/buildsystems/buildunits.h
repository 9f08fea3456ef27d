// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "builddescription.h"
#include "core/source/compiledb/unitplanner.h"

namespace portside {

/// What the build files say about the sources that the compilation database, if there is one, does not list.
class BuildUnits {
public:
    /// Reads the build files, and adds the files that they would generate to the tree. `listed` holds the sources of
    /// the database.
    BuildUnits(SourceTree& tree, std::optional<QSet<QString>> listed);

    /// One for each source and each distinct set of options. Their closures are not known yet.
    const QList<PlannedUnit>& units() const { return m_units; }
    const QList<Message>& notes() const { return m_notes; }
    const QStringList& filesRead() const { return m_filesRead; }
    /// Whether the build may compile a file although no command names it.
    bool mayCompile(const QString& path) const;

private:
    void addUnits(const BuildDescription& build, QSet<QString>& taken);
    void addOptionalUnits(const BuildDescription& build, QSet<QString>& taken);
    bool isInDatabase(const BuildDescription& build) const;
    Message adviceWithoutDatabase() const;

    SourceTree& m_tree;
    std::optional<QSet<QString>> m_listed;
    QList<BuildDescription> m_builds;
    QList<PlannedUnit> m_units;
    QList<Message> m_notes;
    QStringList m_filesRead;
    /// The folder of each build that compiles something, and of each whose list of sources may be incomplete.
    QStringList m_knownFolders;
    QStringList m_doubtfulFolders;
};

/// The names of the `.cu` files that a script or a string in `sources` mentions. They may be compiled at run time.
/// So may the headers of the code that a script writes.
QSet<QString> cudaFilesNamedIn(SourceTree& tree, const QStringList& sources);

} // namespace portside
