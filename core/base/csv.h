// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QHash>
#include <QStringList>

namespace portside {

using CsvRow = QStringList;
/// A row whose cells are named by the first row of its file.
using CsvRecord = QHash<QString, QString>;

/// Empty lines give no row. Spaces around an unquoted cell are dropped.
QList<CsvRow> parseCsv(const QString& text, char delimiter = ',');
/// As `parseCsv`, with an empty row for each empty line, so that rows count as they do in a spreadsheet.
QList<CsvRow> parseCsvLines(QString text, char delimiter);

/// A table that a person or a spreadsheet wrote, with commas, semicolons or tabs. Cells are trimmed.
QList<CsvRow> parseUsersTable(const QString& text);

/// One of Portside's own tables: a header row, then records.
QList<CsvRecord> readCsvTable(const QString& path);
/// RFC 4180 in UTF-8. Only cells that need quotes get them.
QByteArray formatCsv(const QList<CsvRow>& rows);

} // namespace portside
