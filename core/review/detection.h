// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/scanresult.h"

#include <functional>

namespace portside {

/// What matching needs to know beyond the two scans.
struct ScanHistory {
    /// The state of each unit, by id, in the scan of that number.
    std::function<QHash<QString, UnitState>(int scan)> unitStates;
    /// Whether the repository has no file at a path.
    std::function<bool(const QString& path)> isDeleted;
};

/// Of a finding that was just reported. `before` is null when the project has none of its id.
Detection detectionOf(const Finding& now, const Finding* before);

/// Numbers a fresh scan, gives each of its findings a detection, and adds the earlier findings that it no longer
/// reports.
ScanResult matchToEarlier(ScanResult fresh, const ScanResult& earlier, const ScanHistory& history);

} // namespace portside
