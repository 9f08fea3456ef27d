// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/translatedtree.h"

namespace portside {

/// The CMake files of `hip_compat/` that the repository lacks, with the scan's targets and the catalog's tables in
/// them.
QList<TranslatedFile> missingCMakeModules(const ScanResult& scan, const QString& repository, bool usesFindCuda);

} // namespace portside
