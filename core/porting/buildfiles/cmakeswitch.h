// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildchanges.h"

namespace portside {

/// Gives each CMake project that uses CUDA the option `BUILD_WITH_HIP`.
BuildChanges cmakeChangesFor(const ScanResult& scan, const QString& repository);

} // namespace portside
