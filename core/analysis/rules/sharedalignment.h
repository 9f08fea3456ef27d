// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"
#include "rules.h"

namespace portside {

/// nvcc aligns dynamic shared memory to 16 bytes, and Clang only as its declared type needs. This reports and aligns
/// the arrays that are cast to another type in a kernel that has static shared memory before them.
void alignDynamicSharedMemory(const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
