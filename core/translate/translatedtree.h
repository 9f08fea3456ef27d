// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/scanresult.h"

namespace portside {

struct TranslationSummary {
    int files = 0;
    int changedFiles = 0;
    int edits = 0;
    /// Source files that the scan could not read.
    QStringList leftOut;
};

/// Writes every source file of the scan under `folder`, translated, at its own relative path.
/// Writes nothing if a source has changed since the scan, or if a source would be overwritten.
TranslationSummary writeTranslatedTree(const ScanResult& scan, const QString& repository, const QString& folder);

} // namespace portside
