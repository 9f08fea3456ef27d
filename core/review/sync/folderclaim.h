// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "syncfolder.h"

namespace portside {

/// Records which repository a sync folder belongs to. Next to its events, each project writes its own file that
/// describes the scanned repository, so these files never conflict in git. Older releases ignore them.
class FolderClaim {
public:
    static constexpr QLatin1String suffix{".repository"};

    /// Reads the folder and changes nothing. `eventsFile` is the name of this project's sync file. `accepted` is what
    /// `hashes` returned at the project's last sync.
    FolderClaim(QString folder, const QString& eventsFile, RepositoryIdentity identity, const QStringList& accepted);

    /// Throws a `Refusal` if the folder belongs to another repository. A folder with no description must show by its
    /// events that it belongs to this one.
    void requireSameRepository(const ScanResult& scan, const DecisionLog& log) const;
    /// Call this after the exchange. It writes the description if one is needed, and adds any problems to the result.
    void settle(SyncResult& result);
    /// Returns the hashes of the descriptions in the folder.
    QStringList hashes() const { return m_descriptions.keys(); }

private:
    void judgeByEvents(const ScanResult& scan, const DecisionLog& log) const;

    QString m_folder;
    QString m_ownFile;
    RepositoryIdentity m_identity;
    /// The key is the description's hash.
    QMap<QString, RepositoryIdentity> m_descriptions;
    QStringList m_problems;
    /// Why no description matches this repository. It is empty if one matches, or if there are none.
    Message m_mismatch;
    bool m_wasAccepted = false;
};

} // namespace portside
