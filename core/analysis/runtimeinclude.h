// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "apiuses.h"

namespace portside {

/// nvcc includes cuda_runtime.h before every CUDA file, and Clang includes nothing for HIP.
/// Gives the insertion that makes up for it, unless the file includes the runtime itself before it can need it.
std::optional<ApiUse> missingRuntimeInclude(const Program& program, const ProgramFile& file);

} // namespace portside
