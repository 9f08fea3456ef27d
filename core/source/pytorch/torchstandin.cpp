// SPDX-License-Identifier: GPL-3.0-or-later
#include "torchstandin.h"

#include "core/base/util/csv.h"
#include "core/base/util/files.h"
#include "core/base/util/programs.h"

#include <QFile>
#include <QRegularExpression>

#include <mutex>

namespace portside {
namespace {

QByteArray includesStandingFor(const QString& header)
{
    static const QList<CsvRecord> rows = readCsvTable(resourcePath("pytorch/headers.csv"));
    const auto row = std::ranges::find_if(rows, [&](const CsvRecord& each) {
        return header.contains(QRegularExpression(QRegularExpression::anchoredPattern(each["header"])));
    });
    QByteArray text;
    for (const QString& file : (*row)["files"].split(' '))
        text += "#include <torch/standin/" + file.toUtf8() + ">\n";
    return text;
}

// Files are made from these names, so no part of one may start with a dot.
bool isHeaderUnder(const QString& header, const QRegularExpression& folders)
{
    static const QRegularExpression plain(R"(^(\w[\w+-]*/)+\w[\w+-]*\.[\w.]+\z)");
    return header.contains(folders) && header.contains(plain);
}

} // namespace

bool isTorchHeader(const QString& header)
{
    static const QRegularExpression folders("^(torch|ATen|c10|THC|THH)/");
    return isHeaderUnder(header, folders);
}

bool isTorchGpuHeader(const QString& header)
{
    static const QRegularExpression folders("^TH[CH]/|/(cuda|cudnn|hip|miopen)/");
    return isTorchHeader(header) && header.contains(folders);
}

bool isPythonHeader(const QString& header)
{
    static const QRegularExpression folders("^(pybind11|numpy)/");
    return header == "Python.h" || isHeaderUnder(header, folders) || isTorchHeader(header);
}

QString writeTorchStandIn(const QString& scratch, const QStringList& headers)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    QString folder = scratch + "/pytorch-stand-in";
    extractResources("pytorch/torch", folder + "/torch");
    for (const QString& header : headers) {
        if (const QString path = folder + '/' + header; isPythonHeader(header) && !QFile::exists(path))
            writeAtomically(path, includesStandingFor(header));
    }
    return folder;
}

QString writeGeneratedTorchHeaders(const QString& scratch)
{
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    QString folder = scratch + "/pytorch-generated";
    extractResources("pytorch/generated", folder);
    return folder;
}

} // namespace portside
