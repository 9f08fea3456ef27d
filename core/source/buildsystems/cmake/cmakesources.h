// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cmakesyntax.h"
#include "core/source/compiledb/sourcetree.h"

#include <QDeadlineTimer>

#include <exception>

namespace portside {

/// Thrown when reading has used up its share of time or memory.
struct CMakeLimitReached : std::exception {};

/// The repository as CMake code may see it, shared by all projects and attempts. Paths are absolute and clean.
/// Whatever lies outside the repository, or in git's own data, does not exist.
class CMakeSources {
public:
    explicit CMakeSources(SourceTree& tree);

    const SourceTree& tree() const { return m_tree; }
    std::optional<QString> relativePath(const QString& path) const;
    bool isFile(const QString& path) const;
    bool isFolder(const QString& path) const;
    std::optional<QString> read(const QString& path) const;
    /// Nothing if the file is missing or is no valid CMake.
    std::optional<CMakeCode> codeOf(const QString& path);
    /// The files and folders that git does not ignore whose path starts with `prefix`. A folder ends in a slash.
    QStringList entriesStartingWith(const QString& prefix) const;

    /// Counts work against the limit that all projects share.
    void charge(qsizetype cost);

private:
    SourceTree& m_tree;
    QStringList m_entries;
    QHash<QString, std::optional<CMakeCode>> m_code;
    qsizetype m_budget = 600'000'000;
    /// The budget gives the same result on every machine. This only catches work that it does not count.
    QDeadlineTimer m_deadline{std::chrono::seconds(60)};
};

} // namespace portside
