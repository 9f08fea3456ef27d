// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "gitrepository.h"

namespace portside {

/// The web page of a git remote, without credentials. Empty for a remote that is a folder.
QString webAddressOf(const QString& remote);

/// Links to the scanned lines on the site that hosts the repository. It only reads the checkout.
class Permalinks {
public:
    /// The scan must outlive it.
    Permalinks(const ScanResult& scan, const QString& repository);

    /// Empty without a remote, or if the scanned commit does not have the file as it was scanned.
    QString to(const Occurrence& occurrence);
    /// The path from the top of the git work tree, of which the scanned folder may be a part.
    QString pathOf(const QString& file) const;

private:
    bool isInCommit(const QString& file, const QString& hash) const;

    const ScanResult& m_scan;
    QString m_repository;
    GitRepository m_git;
    QString m_address;
    QHash<std::pair<QString, QString>, bool> m_committed;
};

} // namespace portside
