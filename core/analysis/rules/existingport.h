// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"

#include <QSet>

namespace portside {

bool isBuildScript(const FileRecord& file);

/// Whether the project's own build has a side for AMD.
bool buildsForAmd(const ScanResult& scan);

/// The sources that the build lists only on its side for NVIDIA, and the headers that only those include. If there
/// are any, also the code that neither side builds. And the files that a back end for AMD has its own version of.
QSet<QString> filesBuiltOnlyForNvidia(const ScanResult& scan);

} // namespace portside
