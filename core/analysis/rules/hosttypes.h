// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Gives the files that a host compiler builds what only CUDA's headers give them: `__align__`, and in C the vector
/// types with their alignment.
void checkHostTypes(const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
