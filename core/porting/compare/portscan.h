// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/driver/scanner.h"

namespace portside {

/// Like `scanRepository`, but if the options name a port, also scans that and compares the two.
std::optional<ScanResult> scanWithPort(const ScanOptions& options, const ScanControl& control = {});

/// Like `requireCurrentScan`, but also throws an `Error` if the port is not the one that was compared.
void requireCurrentScanWithPort(const ScanResult& scan, const ScanOptions& options);

} // namespace portside
