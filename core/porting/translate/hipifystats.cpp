// SPDX-License-Identifier: GPL-3.0-or-later
#include "hipifystats.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"

#include <QRegularExpression>

namespace portside {
namespace {

// The patterns allow for a timestamp before each line, as in a CI log, and for quotes around cells, as in a
// spreadsheet.
QList<FileStatistics> readStatistics(const QString& path)
{
    static const QRegularExpression heading(R"(\bfile '(.+)' statis\w*:|\bTOTAL statistics:)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression count(
        R"re(\b(CONVERTED refs count|UNCONVERTED refs count|WARNINGS)"?[:;,\t]\s*"?([^"\s;]*))re",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lineEnd("\r\n|[\r\n]");
    static const QRegularExpression number(R"(^(\d+),*$)");

    QList<FileStatistics> files;
    int lineNumber = 0;
    for (const QString& line : readText(path).split(lineEnd)) {
        ++lineNumber;
        if (const auto match = heading.match(line); match.hasMatch()) {
            files.append({match.captured(1)});
        } else if (!files.isEmpty() && line.contains("Statistics is invalid", Qt::CaseInsensitive)) {
            files.last().isValid = false;
        } else if (const auto counted = count.match(line); counted.hasMatch() && !files.isEmpty()) {
            const auto digits = number.match(counted.captured(2));
            if (!digits.hasMatch())
                throw Error(Message::tr("%1, line %2: \"%3\" is not a whole number.")
                                .with(path, lineNumber, counted.captured(2)));
            FileStatistics& file = files.last();
            const QChar label = counted.captured(1).at(0).toUpper();
            (label == 'C' ? file.converted : (label == 'U' ? file.unconverted : file.warnings)) =
                digits.captured(1).toInt();
        }
    }
    files.removeIf([](const FileStatistics& file) { return file.file.isEmpty(); });
    if (files.isEmpty()) {
        throw Error(Message::tr("%1 holds no HIPIFY statistics: no line says \"file '…' statistics:\". Run HIPIFY with "
                                "--print-stats, and save its standard error.")
                        .with(path));
    }
    return files;
}

} // namespace

TranslatorRun readHipifyStatistics(const QStringList& paths)
{
    TranslatorRun run{.name = fileNameOf(paths.value(0))};
    for (const QString& path : paths)
        run.files += readStatistics(path);
    const auto byClang = [](const FileStatistics& file) { return file.unconverted || !file.isValid; };
    const auto byPerl = [](const FileStatistics& file) { return file.warnings.has_value(); };
    run.parses = std::ranges::any_of(run.files, byClang);
    if (run.parses && std::ranges::any_of(run.files, byPerl))
        throw Error(
            Message::tr("%1 mixes the statistics of hipify-clang and hipify-perl. Import each as a run of its own.")
                .with(paths.join(", ")));
    // These totals are all that hipify-perl prints if it changes no file.
    run.files.removeIf([](const FileStatistics& file) { return file.file == "GLOBAL"; });
    run.tool = run.parses ? "hipify-clang" : "hipify-perl";
    return run;
}

} // namespace portside
