// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanoptions.h"
#include "core/base/model/scanresult.h"

#include <QTemporaryDir>

namespace portside {

/// The files of a team's own port: its folder, or a temporary checkout of its revision.
class PortTree {
public:
    /// Throws an `Error` if the options name a folder or a revision that does not exist.
    explicit PortTree(const ScanOptions& options);

    const QString& root() const { return m_root; }
    /// The folder's name, or the revision with its commit.
    const QString& origin() const { return m_origin; }
    /// A hash of all its sources, headers, scripts and binaries.
    QString sourcesHash() const;
    /// A port seldom has a compilation database, so each of its units starts from the options of its counterpart.
    /// `pairs` maps the repository's paths to the port's.
    ScanOptions optionsFor(const ScanResult& original, const QMap<QString, QString>& pairs) const;

private:
    ScanOptions m_options;
    QTemporaryDir m_checkout;
    QString m_root;
    QString m_origin;
};

} // namespace portside
