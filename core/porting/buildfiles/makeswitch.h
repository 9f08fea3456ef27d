// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildchanges.h"

namespace portside {

/// Gives each makefile that uses CUDA the switch `BUILD_WITH_HIP=1`.
BuildChanges makeChangesFor(const ScanResult& scan, const QString& repository);

} // namespace portside
