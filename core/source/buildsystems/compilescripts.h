// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "builddescription.h"

namespace portside {

/// The shell scripts that call nvcc themselves, each read as if it were a makefile's recipe. They give options, but
/// are no build that could be configured.
QList<BuildDescription> readCompileScripts(const SourceTree& tree);

} // namespace portside
