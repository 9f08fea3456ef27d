// SPDX-License-Identifier: GPL-3.0-or-later
#include "files.h"

#include "error.h"
#include "message.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QTextStream>

#include <cerrno>
#include <filesystem>

namespace portside {

QByteArray readBytes(const QString& path, qint64 limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        throw Error(Message::tr("Cannot read %1: it does not exist.").with(path));
    if (!info.isFile())
        throw Error(Message::tr("Cannot read %1: it is not a regular file.").with(path));
    if (info.size() > limit)
        throw Error(Message::tr("Cannot read %1: it is larger than %2 MiB.").with(path, limit >> 20));
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(Message::tr("Cannot read %1: %2.").with(path, file.errorString()));
    return bytes;
}

QByteArray bytesOrNothing(const QString& path)
{
    try {
        return readBytes(path);
    } catch (const Error&) {
        return {};
    }
}

QString readText(const QString& path, qint64 limit)
{
    return textOf(readBytes(path, limit));
}

QString textOf(const QByteArray& bytes)
{
    return QTextStream(bytes).readAll();
}

void writeAtomically(const QString& path, const QByteArray& bytes)
{
    // The new file replaces the old one, which would destroy a device or a pipe.
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw Error(Message::tr("Cannot write %1: it is not a regular file.").with(path));
    QDir().mkpath(QFileInfo(path).absolutePath());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw Error(Message::tr("Cannot write %1: %2.").with(path, file.errorString()));
    // Qt reports no cause for a short write.
    if (file.write(bytes) != bytes.size() || !file.commit())
        throw Error(Message::tr("Cannot write %1: %2.").with(path, qt_error_string(errno)));
}

void copyAtomically(const QString& source, const QString& path)
{
    // Mapped, so that a file of any size costs no memory.
    QFile file(source);
    const bool isOpen = QFileInfo(source).isFile() && file.open(QIODevice::ReadOnly);
    const uchar* bytes = isOpen ? file.map(0, file.size()) : nullptr;
    if (!isOpen || (!bytes && file.size() > 0))
        throw Error(Message::tr("Cannot read %1: %2.").with(source, file.errorString()));
    writeAtomically(path, QByteArray::fromRawData(reinterpret_cast<const char*>(bytes), file.size()));
}

QString linkTargetOf(const QString& link)
{
    std::error_code error;
    return QString::fromStdString(std::filesystem::read_symlink(link.toStdString(), error));
}

QString realPath(const QString& path)
{
    const QFileInfo info(path);
    if (QString real = info.canonicalFilePath(); !real.isEmpty())
        return real;
    const QString absolute = QDir::cleanPath(info.absoluteFilePath());
    const QString folder = folderOf(absolute);
    return folder.isEmpty() ? absolute : joinPath(realPath(folder), fileNameOf(absolute));
}

QString joinPath(const QString& folder, const QString& path)
{
    if (path.startsWith('/'))
        return path;
    const QString start = QDir(folder).path();
    return path.isEmpty() || start.endsWith('/') ? start + path : start + '/' + path;
}

std::optional<QString> pathInside(const QString& folder, const QString& path)
{
    if (path == folder)
        return QString();
    const QString prefix = folder.endsWith('/') ? folder : folder + '/';
    if (path.startsWith(prefix))
        return path.mid(prefix.size());
    return std::nullopt;
}

QString folderOf(const QString& path)
{
    return path.left(std::max<qsizetype>(path.lastIndexOf('/'), 0));
}

QString locationText(const QString& file, int line)
{
    return file.isEmpty() ? QString() : file + ':' + QString::number(line);
}

QString shortLocationText(const QString& file, int line)
{
    return locationText(fileNameOf(file), line);
}

QString pathOf(const QTemporaryDir& folder)
{
    if (!folder.isValid())
        throw Error(Message::tr("Cannot create a folder in %1: %2.").with(QDir::tempPath(), folder.errorString()));
    return realPath(folder.path());
}

QString fileNameOf(const QString& path)
{
    return path.mid(path.lastIndexOf('/') + 1);
}

} // namespace portside
