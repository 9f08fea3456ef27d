// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/compile/currentchecks.h"
#include "core/results/validation/validation.h"
#include "tally.h"

namespace portside {

struct ChecklistItem {
    Message title;
    /// The results that keep it from being met, worst first. If it is met, the results that show so.
    QList<CriterionResult> results;
    /// The page of the window that shows its evidence.
    QString page;
    /// What is lacking while it is not met, in a sentence for someone who is no engineer.
    Message lack;
    bool needsGpu = false;

    CriterionState state() const { return stateOf(results); }
};

/// The checklist always covers the whole project, and ignores the filter.
QList<ChecklistItem> checklistOf(const Snapshot& project, const CurrentChecks& checks);
/// Returns a text such as "Not ready: 1 of 5 conditions met, 2 not met, 2 without evidence".
QString verdictOf(const QList<ChecklistItem>& checklist);

CriterionResult judgeCoverage(const ScanResult& scan, double leastRatio = 1);
/// Returns one result for each target.
QList<CriterionResult> judgeChecks(const ScanResult& scan, const CurrentChecks& checks);
/// Returns one result for each acceptance criterion, and one for each target that no criterion covers. If there are no
/// criteria, the only result says so.
QList<CriterionResult> judgeCriteria(const ScanResult& scan, const DecisionLog& log);

} // namespace portside
