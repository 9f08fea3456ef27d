// SPDX-License-Identifier: GPL-3.0-or-later
#include "replacedincludes.h"

#include "core/analysis/program/supportincludes.h"
#include "core/base/util/lists.h"
#include "core/source/catalog/catalog.h"
#include "core/source/catalog/supportheaders.h"

#include <QRegularExpression>

namespace portside {

namespace {

QString standInFor(const QString& header)
{
    static const QList<std::pair<QRegularExpression, QString>> rows =
        mapped(readCatalogTable("replacedheaders.csv"), [](const CsvRecord& row) {
            return std::pair(QRegularExpression(QRegularExpression::anchoredPattern(row["cuda"])), row["support"]);
        });
    const auto row = std::ranges::find_if(rows, [&](const auto& each) { return each.first.match(header).hasMatch(); });
    return row == rows.end() ? QString() : row->second;
}

/// Whether every `#if` branch that holds the first offset holds the second too.
bool isCompiledWith(const SourceText& text, int first, int second)
{
    return std::ranges::all_of(text.branches(), [&](const Branch& branch) {
        return !branch.body.contains(first) || branch.body.contains(second);
    });
}

} // namespace

// One support header may stand in for several of CUDA's, and is included once.
bool replaceInclude(const Place& header, Reporter& reporter)
{
    const ProgramFile* file = header.file;
    const SourceText& text = file->text();
    const QString standIn = standInFor(text.text(header.range));
    if (standIn.isEmpty() || !canUseSupportHeaders(*file))
        return false;

    const Range name{header.range.begin - 1, header.range.end + 1};
    const auto includesItEarlier = [&](const IncludeLine& other) {
        return other.range.begin < name.begin && standInFor(other.header) == standIn &&
               isCompiledWith(text, other.start, name.begin);
    };
    if (std::ranges::none_of(text.includes(), includesItEarlier))
        return reporter.translate({file, name}, '"' + supportHeaderPath(file->path(), standIn) + '"');

    const QByteArray lineEnd = text.lines().lineEnd();
    const int end = name.end + int(text.bytes().mid(name.end, lineEnd.size()) == lineEnd ? lineEnd.size() : 0);
    return reporter.translate({file, {std::ranges::find(text.includes(), name, &IncludeLine::range)->start, end}}, {});
}

} // namespace portside
