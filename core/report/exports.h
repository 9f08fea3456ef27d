// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/scanresult.h"
#include "core/review/decisionlog.h"

namespace portside {

/// One row a finding, as docs/formats.md describes.
QByteArray inventoryCsv(const ScanResult& scan, const DecisionLog& log);
QByteArray jsonExport(const ScanResult& scan, const DecisionLog& log);

struct ExportFormat {
    /// As `--format` takes it, and the usual suffix of its files.
    QString name;
    Message description;
    QByteArray (*render)(const ScanResult&, const DecisionLog&);
};

const QList<ExportFormat>& exportFormats();

/// Atomic. Refuses to write over a project.
void writeExport(const QString& path, const QByteArray& bytes);

} // namespace portside
