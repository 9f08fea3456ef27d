// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/builddescription.h"

namespace portside {

/// One description for each Meson project that is no subproject of another.
QList<BuildDescription> readMesonBuilds(const SourceTree& tree);

} // namespace portside
