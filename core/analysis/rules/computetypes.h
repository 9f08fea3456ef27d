// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// `cublasGemmEx` also takes a data type as its compute type, and HIP's does not. This reports and converts those.
void convertComputeTypes(const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
