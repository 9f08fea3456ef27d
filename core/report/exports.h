// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/overview/snapshot.h"

namespace portside {

QByteArray csvExport(const Snapshot& project);
QByteArray jsonExport(const Snapshot& project);
QByteArray sarifExport(const Snapshot& project);

struct ExportFormat {
    /// As `--format` takes it, and the usual suffix of its files.
    QString name;
    Message description;
    QByteArray (*render)(const Snapshot&);
};

/// Those that need no fonts. The PDFs come from core/documents.
const QList<ExportFormat>& exportFormats();

/// Atomic. Refuses to write over a project, or over a file of a kind that a scan reads.
void writeExport(const QString& path, const QByteArray& bytes);

} // namespace portside
