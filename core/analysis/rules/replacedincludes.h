// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Makes an `#include` of one of CUDA's headers name the support header that stands in for it. `header` is the name
/// without its brackets. Returns false if there is none, or if the file cannot include it.
bool replaceInclude(const Place& header, Reporter& reporter);

} // namespace portside
