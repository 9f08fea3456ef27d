// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "debuginfo.h"

/// A kernel that takes `void*` casts it to what the buffer holds. Floats must be filled in and compared as floats, also
/// where the kernel moves them as integers.

namespace portside::sim {

/// Drops a function's records of variables, but for those that `typeVoidPointers` reads.
void keepPointerVariables(llvm::Function& function);
/// Gives each `void*` in the parameters the first type with floats that the inlined kernel uses it as.
void typeVoidPointers(llvm::Function& function, TypeReader& reader, LoadedKernel& kernel);

} // namespace portside::sim
