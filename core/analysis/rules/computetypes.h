// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// `cublasGemmEx` also takes a data type as its compute type, and fast and pedantic variants. HIP's takes only the
/// plain compute types. This reports the others and converts them.
void convertComputeTypes(const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
