// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/sheet/inventoryrow.h"

namespace portside {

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
