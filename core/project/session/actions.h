// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/driver/scanner.h"
#include "core/base/util/refusal.h"
#include "core/porting/compile/checker.h"
#include "core/porting/simulate/kernelsimulation.h"
#include "core/porting/translate/translatedtree.h"
#include "core/project/configure/configureplan.h"
#include "core/project/status/snapshot.h"
#include "core/project/store/project.h"

namespace portside {

// These are the actions that the window and the command line share. Each function blocks until it is done.

/// Runs a function on the thread that owns the project, and passes on its exceptions. Long work happens between such
/// calls, so that the window can save decisions meanwhile.
using ProjectAccess = std::function<void(const std::function<void(Project&)>&)>;

/// Gives direct access to a project that belongs to the calling thread.
ProjectAccess accessTo(Project& project);

/// Scans the repository and stores the result with its options. Returns nothing if the scan was cancelled. With a plan,
/// the project's own build files are run first, and the database that they give becomes the project's.
std::optional<ScanResult> scanProject(const ProjectAccess& access, ScanOptions options, ScanControl control,
                                      Force force, const std::optional<ConfigurePlan>& configure = {});
/// Whether some process is making the first scan of a project.
bool isFirstScanRunning(const QString& project);

/// Changing the options starts a rescan, because findings from other options would mislead. This says why a rescan is
/// not possible, and is empty if it is.
Message whyNoRescan(const ScanOptions& options);

struct CheckOutcome {
    /// The scan with the check's results. Unset if the check was cancelled or not run, which changes nothing.
    std::optional<ScanResult> scan;
    /// Why the check was not run. This is not an error, as Portside works without ROCm.
    Message notice;
};

CheckOutcome checkProject(const ProjectAccess& access, const Snapshot& project, CheckControl control);

struct SimulationOutcome {
    /// The scan with the results. Unset if the simulation was cancelled, not run or a shard, which changes nothing.
    std::optional<ScanResult> scan;
    /// Empty if it was cancelled.
    SimulationResult result;
};

/// Stores the results, and with them a new launch. A shard only fills the cache.
SimulationOutcome simulateProject(const ProjectAccess& access, const Snapshot& project, SimulationControl control);

/// Throws an `Error` if the repository has changed since the scan.
TranslatedTree translateProject(const Snapshot& project, FixChoice fixes, bool isDualBuild);

} // namespace portside
