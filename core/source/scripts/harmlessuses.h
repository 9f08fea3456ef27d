// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "script.h"

namespace portside {

/// Whether the code around a marker's match shows that the script works on ROCm as it is.
bool isHarmlessUse(const Script& script, Range range);

} // namespace portside
