// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QStringList>

namespace portside {

/// The folder, in the root of a translated tree, that holds the support headers of resources/hip_compat.
inline const QString supportFolder = "hip_compat";

/// The support names in a piece of code: those that `hip_compat::` qualifies, and those that start with `hip_compat_`
/// or `HIP_COMPAT_`.
QStringList supportNamesIn(const QByteArray& code);

/// The sorted file names of the headers that declare the given support names.
QStringList supportHeadersDeclaring(const QStringList& names);

/// The headers that the files of a tree need, by file name. Each keeps only the paragraphs that the code reaches.
QMap<QString, QByteArray> supportHeadersFor(const QByteArrayList& files);

/// Whether a header compiles only as HIP, and not with a host compiler.
bool needsHipCompiler(const QString& header);

/// How a file of the repository names a support header in an `#include`.
QString supportHeaderPath(const QString& includer, const QString& header);

/// Whether a file's text starts as a support header does.
bool isSupportHeader(const QByteArray& bytes);

} // namespace portside
