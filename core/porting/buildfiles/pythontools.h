// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildchanges.h"

namespace portside {

/// Those of these files of `resources/hip_build` that the repository's `hip_compat/` lacks.
QList<TranslatedFile> pythonToolFiles(const ScanResult& scan, const QString& repository, const QStringList& names);

/// The Markdown table of the variables that the stand-in for nvcc reads.
QString standInVariablesTable(const ScanResult& scan);
/// The scan's architectures, separated by commas.
QString architectureListOf(const ScanResult& scan);

} // namespace portside
