// SPDX-License-Identifier: GPL-3.0-or-later
#include "outputfiles.h"

#include "files.h"
#include "hash.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QScopeGuard>

namespace portside {

namespace {

QString checksumOfLink(const QString& target)
{
    return "link " + sha256Of(target.toUtf8());
}

/// Empty for anything but a link or a file that can be read.
QString checksumAt(const QString& path)
{
    if (QFileInfo(path).isSymLink())
        return checksumOfLink(linkTargetOf(path));
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? QString(hash.result().toHex())
               : QString();
}

QString checksumOf(const OutputFile& file)
{
    if (!file.linkTarget.isEmpty())
        return checksumOfLink(file.linkTarget);
    return file.copyOf.isEmpty() ? sha256Of(file.bytes) : checksumAt(file.copyOf);
}

// An empty file, such as one from mktemp, holds nobody's work.
bool holdsAnything(const QFileInfo& entry)
{
    return entry.isSymLink() || (entry.isFile() && entry.size() > 0);
}

void replace(const QString& path, const OutputFile& file)
{
    const QFileInfo earlier(path);
    if (earlier.isSymLink() || (earlier.isFile() && !file.linkTarget.isEmpty()))
        QFile::remove(path);
    if (!file.linkTarget.isEmpty()) {
        QDir().mkpath(folderOf(path));
        if (QFile target(file.linkTarget); !target.link(path))
            throw Error(Message::tr("Cannot write %1: %2.").with(path, target.errorString()));
        return;
    }
    // The earlier copy of a read-only source is read-only too.
    if (file.permissions && QFileInfo(path).isFile())
        QFile::setPermissions(path, QFile::permissions(path) | QFile::WriteOwner | QFile::WriteUser);
    if (file.copyOf.isEmpty())
        writeAtomically(path, file.bytes);
    else
        copyAtomically(file.copyOf, path);
}

} // namespace

OutputRecord::OutputRecord(const QString& folder) : m_folder(realPath(folder))
{
    const QJsonObject checksums = QJsonDocument::fromJson(bytesOrNothing(joinPath(m_folder, fileName))).object();
    for (auto entry = checksums.begin(); entry != checksums.end(); ++entry)
        m_checksums.insert(entry.key(), entry.value().toString());
}

bool OutputRecord::isUnchanged(const QString& path) const
{
    const QString recorded = m_checksums.value(path);
    return !recorded.isEmpty() && recorded == checksumAt(joinPath(m_folder, path));
}

void OutputRecord::write(const QList<OutputFile>& files, Force force)
{
    QStringList othersFiles;
    QMap<QString, QString> checksums;
    QSet<QString> upToDate;
    for (const OutputFile& file : files) {
        const QString path = joinPath(m_folder, file.path);
        // The paths may come from someone else's project file, and the folder may hold links.
        const QString parent = QFileInfo(path).absolutePath();
        if (!pathInside(m_folder, realPath(parent)))
            throw Error(Message::tr("Cannot write %1: the path leads outside %2.").with(file.path, m_folder));
        if (const QFileInfo entry(path); entry.exists() && !entry.isFile() && !entry.isSymLink())
            throw Error(Message::tr("Cannot write %1: it is not a regular file.").with(path));
        const QString& checksum = checksums[file.path] = checksumOf(file);
        if (!checksum.isEmpty() && checksum == checksumAt(path))
            upToDate << file.path;
        else if (holdsAnything(QFileInfo(path)) && !isUnchanged(file.path))
            othersFiles << file.path;
    }
    if (force == Force::No)
        refuseOthersFiles(othersFiles);

    QMap<QString, QString> written;
    const auto saveWritten = qScopeGuard([&] { save(written); });
    for (const OutputFile& file : files) {
        const QString path = joinPath(m_folder, file.path);
        // A user's file stays theirs, even if it happens to equal the output.
        const bool isKept = upToDate.contains(file.path);
        if (isKept && force == Force::No && !m_checksums.contains(file.path))
            continue;
        // A file that is up to date keeps its timestamp, so that a build does not compile it again.
        if (!isKept)
            replace(path, file);
        if (file.permissions)
            QFile::setPermissions(path, *file.permissions);
        written[file.path] = m_checksums[file.path] = checksums[file.path];
    }
}

void OutputRecord::refuseOthersFiles(const QStringList& paths) const
{
    if (paths.isEmpty())
        return;
    constexpr int mostNamed = 10;
    QList<Message> reasons;
    for (const QString& path : paths.mid(0, mostNamed))
        reasons << (m_checksums.contains(path) ? Message::tr("%1 was changed after Portside wrote it.")
                                               : Message::tr("%1 exists, and Portside has no record of writing it."))
                       .with(joinPath(m_folder, path));
    if (paths.size() > mostNamed)
        reasons << Message::tr("%n more file(s) would be replaced.", nullptr, paths.size() - mostNamed);
    throw Refusal(Message::tr("%1 Nothing was written.").with(reasons));
}

// A file without a checksum is merely protected like a user's file, so failing to save the record is not an error.
void OutputRecord::save(const QMap<QString, QString>& written) const
{
    if (written.isEmpty())
        return;
    const QString path = joinPath(m_folder, fileName);
    // Other processes may be exporting to the same folder.
    QLockFile lock(path + ".lock");
    lock.lock();
    QMap<QString, QString> all = OutputRecord(m_folder).m_checksums;
    all.insert(written);
    QJsonObject checksums;
    for (auto entry = all.cbegin(); entry != all.cend(); ++entry) {
        if (const QFileInfo file(joinPath(m_folder, entry.key())); file.exists() || file.isSymLink())
            checksums.insert(entry.key(), entry.value());
    }
    try {
        replace(path, {.bytes = QJsonDocument(checksums).toJson()});
    } catch (const Error& error) {
        qWarning().noquote() << error.message();
    }
}

void writeOutput(const QString& path, const QByteArray& bytes, Force force)
{
    const QFileInfo file(realPath(path));
    OutputRecord(file.absolutePath()).write({{file.fileName(), bytes}}, force);
}

} // namespace portside
