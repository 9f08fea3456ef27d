// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Reports barriers of a block or of a tile of several warps that the threads of one wavefront may reach from different
/// branches. CUDA lets them meet there, but a wavefront runs one branch after the other.
void checkSplitWaits(const Trace& trace, const Program& program, Reporter& reporter);

} // namespace portside
