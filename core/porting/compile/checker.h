// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compiler.h"
#include "core/base/model/scanoptions.h"
#include "core/review/decisions/checkresult.h"
#include "core/review/decisions/decisionlog.h"

#include "core/analysis/driver/shard.h"
#include <functional>

namespace portside {

struct CheckControl {
    FixChoice fixes = FixChoice::Accepted;
    /// Whether to compile the single-source patch. A repository that has merged one is always compiled so.
    bool isDualBuild = false;
    /// A compiler inside this folder or inside the repository is never run.
    QString projectFolder;
    /// The number of threads; 0 for one per core.
    int workers = 0;
    CompilerLimits limits;
    /// Empty to compile everything and keep nothing.
    QString cacheFolder;
    /// A shard only fills the cache, for a later check.
    std::optional<Shard> shard;
    std::stop_token stopToken;
    /// Called on the checking thread, after each unit, with its check for each target.
    std::function<void(int done, int total, const Unit& unit, const QList<UnitCheck>& checks)> onUnit;
};

/// Compiles every unit of a scan's translation for each target. Blocks until it is done, and returns nothing when
/// stopped.
std::optional<CheckResult> checkTranslation(const ScanResult& scan, const DecisionLog& log, const ScanOptions& options,
                                            const CheckControl& control);

} // namespace portside
