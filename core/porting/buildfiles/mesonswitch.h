// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildchanges.h"

namespace portside {

/// Gives a Meson project that uses CUDA a script that sets up its build for HIP. No `meson.build` changes.
BuildChanges mesonChangesFor(const ScanResult& scan, const QString& repository);

} // namespace portside
