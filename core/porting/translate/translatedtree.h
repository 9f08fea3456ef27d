// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "translation.h"

namespace portside {

struct TranslatedFile {
    QString path;
    QByteArray original;
    QByteArray bytes;
    QList<Edit> edits;
    bool isNew = false;
    bool isSupportHeader = false;
};

/// Every source file of a scan, translated, and the support headers that they need.
struct TranslatedTree {
    QList<TranslatedFile> files;
    /// The files that the build generates and the checkout lacks. The check needs them, but no patch or copy has them.
    QList<TranslatedFile> generatedFiles;
    /// The files and fixes that are left out, and why.
    QList<Message> notes;
    qsizetype appliedFixes = 0;

    QByteArray patch() const;
};

struct PatchSize {
    struct File {
        QString path;
        int added = 0;
        int removed = 0;
        bool isNew = false;
        /// Whether it is one of the project's existing sources.
        bool isSource = false;
    };
    /// The files that the patch changes or adds.
    QList<File> files;
    /// The lines of existing sources that it replaces, adds or removes, and all their lines.
    int changedSourceLines = 0;
    int sourceLines = 0;
};

PatchSize sizeOf(const TranslatedTree& tree);
Message summaryOf(const TranslatedTree& tree, const PatchSize& size);
/// Says that a file which the build generates needs edits.
Message noteOnGenerated(const QString& path);

/// Both throw an `Error` when a file has changed since the scan.
QByteArray scannedBytes(const ScanResult& scan, const FileRecord& file, const QString& repository);
TranslatedTree translateTree(const ScanResult& scan, const Translation& translation, const QString& repository);

} // namespace portside
