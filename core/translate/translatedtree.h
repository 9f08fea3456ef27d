// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "translation.h"

namespace portside {

struct TranslatedFile {
    QString path;
    QByteArray original;
    QByteArray bytes;
    int edits = 0;
};

/// Every source file of a scan, translated.
struct TranslatedTree {
    QList<TranslatedFile> files;
    /// Source files that the scan could not read.
    QStringList leftOut;

    QByteArray patch() const;
};

/// Refuses when a source has changed since the scan.
TranslatedTree translateTree(const ScanResult& scan, const Translation& translation, const QString& repository);

/// Each file goes to its own relative path. Nothing is written if a source would be overwritten.
void writeTree(const TranslatedTree& tree, const QString& repository, const QString& folder);

} // namespace portside
