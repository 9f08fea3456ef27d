// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/translatedtree.h"

namespace portside {

/// A change that lets one repository build for both vendors. No CUDA source changes: each file that needs translating
/// gets a HIP copy beside it (its sibling), and a CMake project gets an option that builds the siblings instead.
TranslatedTree dualBuildOf(const TranslatedTree& translated, const ScanResult& scan, const QString& repository);

} // namespace portside
