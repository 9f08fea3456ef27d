// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/rules/reporter.h"
#include "cudacondition.h"

// nvcc lets a function be `__device__` in the device pass alone, as when `#ifdef __CUDA_ARCH__` guards a macro for the
// specifiers. Clang's host pass checks the calls in kernels too, and so needs them as well.
namespace portside {

/// Whether a chain does nothing but define such macros.
bool definesOnlySpecifiers(const IfChain& chain);

/// For a chain that does more, gives HIP's host pass the device pass's definitions of those macros.
void shareSpecifierMacros(const IfChain& chain, Reporter& reporter);

} // namespace portside
