// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>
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

/// The headers that code with these names needs, by file name. Each keeps only the paragraphs that the names reach.
QMap<QString, QByteArray> supportHeadersFor(const QStringList& names);

/// Whether a file's text starts as a support header does.
bool isSupportHeader(const QByteArray& bytes);

} // namespace portside
