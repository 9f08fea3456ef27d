// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMap>
#include <QStringList>

namespace portside {

/// Writes `files` into `scratch`, and returns the arguments that make Clang see each at its own absolute path. The
/// arguments change with the files' content. There are none without files.
QStringList writeFileOverlay(const QMap<QString, QByteArray>& files, const QString& root, const QString& scratch);

} // namespace portside
