// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "torchbuild.h"

namespace portside {

/// Takes out the errors that may come from what stands for PyTorch's ROCm headers, and not from the project, and
/// returns them. `isExplained` tells whether a finding of the scan accounts for an error.
QList<ReportedError> takeTorchGaps(QList<ReportedError>& errors, const TorchCompilation& torch,
                                   const std::function<bool(const ReportedError&)>& isExplained);

/// Says that `gaps` were set aside, and what to do about it.
Message describeTorchGaps(const QList<ReportedError>& gaps, const TorchCompilation& torch);

} // namespace portside
