// SPDX-License-Identifier: GPL-3.0-or-later
#include "hipifytables.h"

#include "core/base/util/csv.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/message.h"

#include <QDir>
#include <QMap>
#include <QRegularExpression>

namespace portside {
namespace {

QString libraryOfTitle(const QString& title)
{
    static const QMap<QString, QString> libraries{{"CUDA RUNTIME", "CUDA runtime"},
                                                  {"CUDA DRIVER", "CUDA driver"},
                                                  {"CUDA DEVICE", "CUDA device"},
                                                  {"CUDA RTC", "NVRTC"},
                                                  {"CUBLAS", "cuBLAS"},
                                                  {"CUFFT", "cuFFT"},
                                                  {"CURAND", "cuRAND"},
                                                  {"CUSPARSE", "cuSPARSE"},
                                                  {"CUSOLVER", "cuSOLVER"},
                                                  {"CUTENSOR", "cuTENSOR"},
                                                  {"CUDNN", "cuDNN"},
                                                  {"CUCOMPLEX", "cuComplex"},
                                                  {"CUFILE", "cuFile"}};
    return libraries.value(title.toUpper(), title);
}

// The cuBLAS table also holds cuBLASLt and the data types that all libraries share.
QString libraryOfRow(const QString& tableLibrary, const QString& section)
{
    if (tableLibrary == "cuBLAS" && section.contains("BLASLt"))
        return "cuBLASLt";
    return section.startsWith("CUDA Library") ? "CUDA runtime" : tableLibrary;
}

// A spreadsheet may have saved the table again, so the header row says what separates the cells.
QList<CsvRow> rowsOf(const QString& text)
{
    static const QRegularExpression header(R"((*ANYCRLF)^[|*" ]*CUDA[*" ]*([,;\t|]))",
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression markup(R"(^[#\s]+|[*`]{2}|`|\s+$)");
    const QString delimiter = header.match(text).captured(1);
    QList<CsvRow> rows = delimiter.isEmpty() ? QList<CsvRow>() : parseCsv(text, delimiter[0].toLatin1());
    for (CsvRow& row : rows) {
        if (delimiter == "|" && row.size() > 1)
            row.removeFirst();
        row.replaceInStrings(markup, "");
    }
    return rows;
}

// The columns A, D, C, R and E give the version in which the name to their left was added, deprecated, changed, removed
// or experimental.
NamePair pairOf(const CsvRow& header, const CsvRow& row)
{
    HipEquivalent cuda;
    NamePair pair;
    HipEquivalent* side = &cuda;
    for (qsizetype column = 0; column < header.size(); ++column) {
        static const QMap<QString, QString HipEquivalent::*> versions{{"A", &HipEquivalent::added},
                                                                      {"D", &HipEquivalent::deprecated},
                                                                      {"C", &HipEquivalent::changed},
                                                                      {"R", &HipEquivalent::removed},
                                                                      {"E", &HipEquivalent::experimental}};
        const QString title = header[column].toUpper();
        if (versions.contains(title)) {
            side->*versions[title] = row.value(column);
        } else if (title == "CUDA" || title == "HIP" || title == "ROC" || title == "MIOPEN") {
            side = title == "CUDA" ? &cuda : (title == "HIP" ? &pair.hip : &pair.roc);
            side->name = row.value(column);
        }
    }
    pair.cuda = cuda.name;
    pair.cudaAdded = cuda.added;
    pair.cudaDeprecated = cuda.deprecated;
    pair.cudaRemoved = cuda.removed;
    return pair;
}

QList<NamePair> readTable(const QString& path)
{
    static const QRegularExpression title("^(.+) API supported by", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression heading(R"(^\d+\. (.+?)( \[\w+\])?$)");
    static const QRegularExpression identifier(R"(^[A-Za-z_]\w*\z)");
    static const QRegularExpression letter(R"(\p{L})");
    QList<NamePair> pairs;
    QString library;
    QString section;
    CsvRow header;
    for (const CsvRow& row : rowsOf(readText(path))) {
        const QString first = row.value(0);
        if (const auto match = title.match(first); match.hasMatch()) {
            library = libraryOfTitle(match.captured(1));
        } else if (const auto chapter = heading.match(first); chapter.hasMatch()) {
            section = chapter.captured(1);
        } else if (first.compare("CUDA", Qt::CaseInsensitive) == 0) {
            header = row;
        } else if (!header.isEmpty() && row.size() > 1 && identifier.match(first).hasMatch()) {
            pairs.append(pairOf(header, row));
            pairs.last().library = libraryOfRow(library, section);
            pairs.last().section = section;
        } else if (!header.isEmpty() && first.contains(letter) &&
                   identifier.match(pairOf(header, row).hip.name).hasMatch()) {
            throw Error(
                Message::tr("%1 has a row for \"%2\", which is not a valid CUDA name. Correct or remove the row.")
                    .with(path, first));
        }
    }
    if (pairs.isEmpty() || library.isEmpty()) {
        throw Error(Message::tr("%1 is not a HIPIFY table: it needs a title such as \"CUFFT API supported by HIP\" and "
                                "rows under a header that starts with CUDA. hipify-clang --csv writes such tables.")
                        .with(path));
    }
    return pairs;
}

QStringList tablesAt(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList tables;
    for (const QFileInfo& file : QDir(path).entryInfoList({"*supported_by*"}, QDir::Files, QDir::Name))
        tables.append(file.filePath());
    if (tables.isEmpty())
        throw Error(
            Message::tr("%1 holds no HIPIFY tables. Their file names must contain \"supported_by\".").with(path));
    return tables;
}

} // namespace

QList<NamePair> importHipifyTables(const QStringList& paths)
{
    // HIPIFY can write the HIP and the roc* names of one library as separate tables.
    QMap<QString, NamePair> byName;
    for (const QString& path : paths) {
        for (const QString& table : tablesAt(path)) {
            for (const NamePair& pair : readTable(table)) {
                NamePair& known =
                    *(byName.contains(pair.cuda) ? byName.find(pair.cuda) : byName.insert(pair.cuda, pair));
                known.hip = known.hip.name.isEmpty() ? pair.hip : known.hip;
                known.roc = known.roc.name.isEmpty() ? pair.roc : known.roc;
            }
        }
    }
    QList<NamePair> pairs = byName.values();
    std::ranges::stable_sort(pairs, {}, &NamePair::library);
    return pairs;
}

} // namespace portside
