// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compilerflags.h"
#include "sourcetree.h"

namespace portside {

/// Finds the headers of the libraries in installs.csv where distributions and conda put them. It runs nothing.
class InstalledHeaders {
public:
    /// Each prefix is a folder such as `/usr/local`. The first that has a header is used.
    explicit InstalledHeaders(QStringList prefixes = usualPrefixes()) : m_prefixes(std::move(prefixes)) {}

    /// The active environments, `CMAKE_PREFIX_PATH`, the MPI whose `mpicc` is in the `PATH`, and the system.
    static QStringList usualPrefixes();

    /// The folders that these headers need besides the system's. They are searched last, so they hide nothing.
    QList<IncludeFolder> foldersFor(const QStringList& headers);

private:
    QStringList foldersOf(const QString& header);

    QStringList m_prefixes;
    QHash<QString, QStringList> m_folders;
};

/// What provides each header that Clang did not find, and how to get it: the submodule to check out, or the package to
/// install. `folders` are the unit's include folders. There is one message for each submodule or package.
QList<Message> adviceForMissingHeaders(const QStringList& headers, const SourceTree& tree,
                                       const QList<IncludeFolder>& folders = {});

} // namespace portside
