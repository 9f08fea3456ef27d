// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>

class QTemporaryDir;

namespace portside {

/// Reads a regular file of at most `limit` bytes. A pipe or device is refused, as reading one may never end.
QByteArray readBytes(const QString& path, qint64 limit = qint64{1} << 30);
/// Empty for a file that cannot be read.
QByteArray bytesOrNothing(const QString& path);
QString readText(const QString& path, qint64 limit = qint64{1} << 30);
QString textOf(const QByteArray& bytes);
/// Creates missing folders. On failure an earlier file at `path` is left intact.
void writeAtomically(const QString& path, const QByteArray& bytes);
void copyAtomically(const QString& source, const QString& path);
/// The target as stored in the link, which may be relative.
QString linkTargetOf(const QString& link);

/// The path with links resolved as far as it exists.
QString realPath(const QString& path);
/// An absolute `path` stays as it is. Use this for users' paths: `QDir` takes one that starts with a colon for a
/// resource.
QString joinPath(const QString& folder, const QString& path);

/// `path` relative to `folder`, or nothing when it lies outside. Both are clean absolute paths.
std::optional<QString> pathInside(const QString& folder, const QString& path);
/// The part before the last slash; empty for a bare name.
QString folderOf(const QString& path);
QString fileNameOf(const QString& path);

/// `file:line`, or nothing without a file.
QString locationText(const QString& file, int line);
/// The same without the file's folder.
QString shortLocationText(const QString& file, int line);

/// Throws an `Error` if the folder could not be created, because paths built on its empty name would point into the
/// root folder.
QString pathOf(const QTemporaryDir& folder);

} // namespace portside
