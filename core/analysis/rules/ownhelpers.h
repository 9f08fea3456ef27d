// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Renames the project's functions that have the name of one that only HIP declares, such as `__lane_id` or `powi`.
void renameOwnHelpers(const Program& program, Reporter& reporter);

} // namespace portside
