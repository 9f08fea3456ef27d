// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ifchain.h"

namespace portside {

/// What happens if the `#if` chain that tests a macro takes another branch. Results can change, unless its branches
/// only print, or only give the compiler hints.
Failure failureOfBranches(const Place& macro);
/// The same for the `if` statement whose condition holds a test. Choosing the size of a block counts as a hint.
Failure failureOfIf(const Place& test);

/// Whether the branch that HIP takes with CUDA's macros undefined starts with an `#error` or a failing assertion.
bool stopsPlainRenaming(const IfChain& chain);

/// Whether its branches hold nothing but pragmas, and macros for pragmas and attributes.
bool holdsOnlyPragmas(const IfChain& chain);

} // namespace portside
