// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/translatedtree.h"

namespace portside {

/// The single-source patch: the sources keep CUDA's spelling, `hip_compat/` leads it to HIP, and the build gets a
/// switch. For a repository that has merged such a patch, it holds only what has become necessary since.
TranslatedTree dualBuildOf(const TranslatedTree& translated, const ScanResult& scan, const QString& repository);

/// The sources of that patch as its HIP build compiles them.
TranslatedTree dualBuildSourcesOf(const TranslatedTree& translated, const ScanResult& scan, const QString& repository);

/// The names, headers and sources that a merged patch does not cover yet.
QStringList missingFromDualBuild(const TranslatedTree& translated, const ScanResult& scan, const QString& repository);

} // namespace portside
