// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "checklist.h"

namespace portside {

struct GateRequest {
    /// Each name is one of `gateGuards`.
    QStringList failOn{"blockers", "silently-wrong"};
    /// The path of an earlier JSON export.
    QString baseline;
    double leastCoverage = 1;
};

struct GateLine {
    QString guard;
    CriterionResult result;
    /// The findings that fail this guard.
    QList<const Finding*> findings;
};

QStringList gateGuards();
/// Returns a line for each guard, and lines for coverage, for a merged single-source patch, for code that the scan
/// could not see and for a stale scan. Throws an `Error` for an unknown guard, or for a baseline that is not a complete
/// JSON export.
QList<GateLine> runGuards(const Snapshot& project, const GateRequest& request);

} // namespace portside
