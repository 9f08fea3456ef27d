// SPDX-License-Identifier: GPL-3.0-or-later
#include "csv.h"

#include "files.h"

#include <csv.h> // NOLINT(readability-duplicate-include): libcsv, which shares the name of our own header.

namespace portside {
namespace {

struct ParsedRows {
    QList<CsvRow> rows;
    CsvRow current;
};

QByteArray formatCell(const QString& cell)
{
    QByteArray bytes = cell.toUtf8();
    const bool special = std::ranges::any_of(bytes, [](char c) { return QByteArrayView(",\"\r\n").contains(c); });
    if (!special && cell.trimmed() == cell)
        return bytes;
    QByteArray quoted(qsizetype(csv_write(nullptr, 0, bytes.constData(), bytes.size())), Qt::Uninitialized);
    csv_write(quoted.data(), quoted.size(), bytes.constData(), bytes.size());
    return quoted;
}

QList<CsvRow> parseWith(unsigned char options, const QString& text, char delimiter)
{
    const auto onCell = [](void* cell, size_t size, void* data) {
        static_cast<ParsedRows*>(data)->current.append(QString::fromUtf8(static_cast<char*>(cell), qsizetype(size)));
    };
    const auto onRow = [](int, void* data) {
        auto* parsed = static_cast<ParsedRows*>(data);
        parsed->rows.append(std::exchange(parsed->current, {}));
    };
    const QByteArray bytes = text.toUtf8();
    ParsedRows parsed;
    csv_parser parser{};
    csv_init(&parser, options);
    csv_set_delim(&parser, delimiter);
    csv_parse(&parser, bytes.constData(), bytes.size(), onCell, onRow, &parsed);
    csv_fini(&parser, onCell, onRow, &parsed);
    csv_free(&parser);
    return parsed.rows;
}

} // namespace

QList<CsvRow> parseCsv(const QString& text, char delimiter)
{
    return parseWith(0, text, delimiter);
}

QList<CsvRow> parseCsvLines(QString text, char delimiter)
{
    return parseWith(CSV_REPALL_NL, text.replace("\r\n", "\n"), delimiter);
}

// The separator is the one that splits the most rows. A title or a list in a cell may hold the others.
QList<CsvRow> parseUsersTable(const QString& text)
{
    const auto splitRows = [](const QList<CsvRow>& rows) {
        qsizetype cells = 0;
        for (const CsvRow& row : rows)
            cells += row.size() - 1;
        return std::pair(std::ranges::count_if(rows, [](const CsvRow& row) { return row.size() > 1; }), cells);
    };
    QList<CsvRow> rows =
        std::ranges::max({parseCsv(text, ','), parseCsv(text, ';'), parseCsv(text, '\t')}, {}, splitRows);
    for (CsvRow& row : rows) {
        for (QString& cell : row)
            cell = cell.trimmed();
    }
    return rows;
}

QList<CsvRecord> readCsvTable(const QString& path)
{
    const QList<CsvRow> rows = parseCsv(readText(path));
    QList<CsvRecord> records;
    for (qsizetype row = 1; row < rows.size(); ++row) {
        CsvRecord& record = records.emplace_back();
        for (qsizetype column = 0; column < rows.first().size(); ++column)
            record.insert(rows.first()[column], rows[row].value(column));
    }
    return records;
}

QByteArray formatCsv(const QList<CsvRow>& rows)
{
    QByteArray text;
    for (const CsvRow& row : rows) {
        QByteArrayList cells;
        for (const QString& cell : row)
            cells.append(formatCell(cell));
        text += cells.join(',') + "\r\n";
    }
    return text;
}

} // namespace portside
