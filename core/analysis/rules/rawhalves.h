// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Braces set the bits of CUDA's `__half_raw`, but the value of HIP's. This reports them and names the member.
void keepBitsOfRawHalves(const ProgramFile& file, Reporter& reporter);

} // namespace portside
