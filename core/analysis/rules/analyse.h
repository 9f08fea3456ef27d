// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/program.h"
#include "core/base/model/scanresult.h"

namespace portside {

/// Runs the rules and the translator, and returns the findings and the file records.
ScanResult analyse(const Program& program, const TorchInstallation& torch, int threads);

} // namespace portside
