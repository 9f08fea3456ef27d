// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

namespace portside {

/// Whether a file that git does not track is the output of a build, rather than new work or a third party's file.
bool isBuildLeftover(const QString& root, const QString& path);

} // namespace portside
