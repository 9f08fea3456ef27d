// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "parsepool.h"

namespace portside {

/// Where the window and the command line keep facts unless told otherwise.
QString defaultCacheFolder();

/// The facts of earlier parses, one file each. An entry is used only while the request, the worker and the content of
/// every file that Clang read or missed are the same. Processes and machines may share the folder. A damaged entry is a
/// miss, and so is everything when the folder cannot be written.
class FactCache {
public:
    static constexpr qint64 defaultLimit = qint64{2} << 30;

    /// With an empty `folder`, nothing is kept. `scratch` holds the built-in headers.
    FactCache(QString folder, const QString& worker, const QString& repository, const QString& scratch);

    std::optional<UnitFacts> find(const ParseJob& job);
    void store(const ParseJob& job, const UnitFacts& facts);
    /// Removes the entries that were used longest ago. It does nothing unless something was stored.
    void shrinkTo(qint64 bytes) const;

private:
    QString entryPath(const ParseJob& job) const;
    /// With the folders that differ from one machine or scan to the next replaced by names, and back.
    QString portable(QString text) const;
    QString local(QString text) const;
    /// Empty for a file that is not there.
    QString hashOfFile(const QString& portablePath);

    QString m_folder;
    QString m_tool;
    QList<std::pair<QString, QString>> m_namedFolders;
    QHash<QString, QString> m_hashes;
    bool m_hasGrown = false;
};

} // namespace portside
