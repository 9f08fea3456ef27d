// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cmakestate.h"

namespace portside {

/// Adds the compile commands of all targets to the state's description, and the files of file(GENERATE). Throws
/// `CMakeLimitReached`.
void generateCMakeCommands(CMakeState& state);

} // namespace portside
