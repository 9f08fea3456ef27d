// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/builddescription.h"

namespace portside {

/// Every CMake project of the repository, as it would be configured on Linux with its default options, CUDA switched
/// on and all packages found.
QList<BuildDescription> readCMakeBuilds(SourceTree& tree);

} // namespace portside
