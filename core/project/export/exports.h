// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/status/snapshot.h"

namespace portside {

class Masker;

/// Secrets and home folders are masked in each export, as docs/formats.md describes.
QByteArray csvExport(const Snapshot& project);
QByteArray jsonExport(const Snapshot& project);
QByteArray sarifExport(const Snapshot& project);

/// These variants let the caller ask the masker afterwards what it masked.
QByteArray csvMaskedBy(Masker& masker, const Snapshot& project);
QByteArray jsonMaskedBy(Masker& masker, const Snapshot& project);

struct ExportFormat {
    /// The value for `--format`.
    QString name;
    QString suffix;
    Message description;
    QByteArray (*render)(const Snapshot&);
};

/// Lists the formats that need no fonts. The PDFs come from core/project/pdf.
const QList<ExportFormat>& exportFormats();

} // namespace portside
