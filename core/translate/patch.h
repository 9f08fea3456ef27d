// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace portside {

/// One file's part of a unified diff that `git apply` and `patch -p1` take. Empty when the texts are equal.
QByteArray unifiedDiff(const QString& path, const QByteArray& before, const QByteArray& after);

} // namespace portside
