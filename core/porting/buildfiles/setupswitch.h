// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildchanges.h"

namespace portside {

/// Gives each PyTorch extension a branch for `torch.version.hip`, and each other `setup.py` that uses CUDA the switch
/// `BUILD_WITH_HIP=1`.
BuildChanges setupChangesFor(const ScanResult& scan, const QString& repository);

} // namespace portside
