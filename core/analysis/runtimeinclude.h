// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "apiuses.h"

namespace portside {

/// nvcc includes cuda_runtime.h before every CUDA file, and Clang includes nothing for HIP.
/// Gives the insertion that makes up for it, unless the file includes the runtime itself before it can need it.
std::optional<ApiUse> missingRuntimeInclude(const Program& program, const ProgramFile& file);
/// CUDA's headers include what they need, and some of their twins do not. Gives the insertion before such an include.
QList<Edit> runtimeBefore(const IncludeLine& include, const Catalog& catalog, const SourceText& text);

} // namespace portside
