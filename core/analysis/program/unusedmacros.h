// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"
#include "program.h"

namespace portside {

/// Whether the place is in the definition of a macro that the repository names nowhere else.
bool isInUnusedMacro(const Place& place, const Program& program);

} // namespace portside
