// SPDX-License-Identifier: GPL-3.0-or-later
#include "translatedtree.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/hash.h"
#include "edits.h"

#include <QDir>

namespace portside {
namespace {

QByteArray scannedBytes(const ScanResult& scan, const FileRecord& file, const QString& repository)
{
    const QString path = QDir(repository).filePath(file.path);
    if (!QFileInfo::exists(path) && scan.texts.contains(file.hash))
        return scan.texts[file.hash];
    QByteArray bytes = readBytes(path);
    if (hashOfBytes(bytes) != file.hash)
        throw Error(Message::tr("%1 has changed since the last scan. Scan again, then translate.").with(path).text());
    return bytes;
}

// A project file may come from someone else, so its paths are not trusted to stay in the folder.
QString outputPath(const ScanResult& scan, const FileRecord& file, const QString& repository, const QString& folder)
{
    QString path = realPath(QDir(folder).filePath(file.path));
    if (!pathInside(realPath(folder), path))
        throw Error(Message::tr("Cannot write %1: it leads out of %2.").with(file.path, folder).text());
    if (const auto source = pathInside(realPath(repository), path); source && scan.files.contains(*source))
        throw Error(Message::tr("Cannot write %1: it is a source file of the repository. Choose another folder.")
                        .with(path)
                        .text());
    return path;
}

} // namespace

TranslationSummary writeTranslatedTree(const ScanResult& scan, const QString& repository, const QString& folder)
{
    TranslationSummary summary;
    QMap<QString, QByteArray> outputs;
    for (const FileRecord& file : scan.files) {
        if (!file.reason.isEmpty()) {
            if (file.state != UnitState::Excluded)
                summary.leftOut.append(file.path);
            continue;
        }
        outputs.insert(outputPath(scan, file, repository, folder),
                       applyEdits(scannedBytes(scan, file, repository), file.edits).bytes);
        ++summary.files;
        summary.changedFiles += file.edits.isEmpty() ? 0 : 1;
        summary.edits += int(file.edits.size());
    }
    for (auto output = outputs.cbegin(); output != outputs.cend(); ++output)
        writeAtomically(output.key(), output.value());
    return summary;
}

} // namespace portside
