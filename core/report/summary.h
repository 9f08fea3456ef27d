// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/scanresult.h"

namespace portside {

/// E / T, with the same ratio for CUDA units beside it.
QString coverageText(const ScanResult& scan);

/// How many units are in each state.
QString unitsText(const ScanResult& scan);

/// The six separate counts.
QString countsText(const Counts& counts);

/// How much of each kind is listed apart.
QString materialsText(const ScanResult& scan);

/// A few lines of plain text: coverage, counts by rule, and what the user should know.
QString scanSummary(const ScanResult& scan);

} // namespace portside
