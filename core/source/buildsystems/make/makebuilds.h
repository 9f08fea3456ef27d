// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/buildsystems/builddescription.h"

namespace portside {

/// One description for each makefile that compiles something or mentions CUDA, and that no other makefile includes or
/// starts.
QList<BuildDescription> readMakeBuilds(const SourceTree& tree);

} // namespace portside
