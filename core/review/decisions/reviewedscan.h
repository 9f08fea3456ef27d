// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "decisionlog.h"

namespace portside {

/// Applies the decision log to a stored scan: renamed findings appear once, split and manual findings are added, and
/// path rules set owners.
ScanResult reviewedScan(ScanResult stored, const DecisionLog& log);

/// Whether an event can change the result of `reviewedScan`.
bool reshapesScan(const Event& event);

/// Returns the changes to record after a scan, so that split-off occurrences are still found after their next edit.
QList<Change> movedSplits(ScanResult stored, const DecisionLog& log);

/// Returns the earlier findings with decisions that may be this finding, until someone confirms or rejects the match.
QList<Finding> doubtfulMatchesOf(const Finding& finding, const ScanResult& reviewed, const DecisionLog& log);

/// Confirms or rejects such a match.
Change identify(const Finding& finding, const Finding& earlier, bool isSame, const DecisionLog& log);

/// Undoes the matches between a finding and earlier findings. If `formerId` is given, it undoes only that match.
QList<Change> denyMatch(const Finding& finding, const QString& formerId, const DecisionLog& log);

/// Counts the findings that have decisions but are not in the scan, such as those of a colleague on another commit.
int countDecidedButNotScanned(const ScanResult& reviewed, const DecisionLog& log);

/// Looks a finding up by its current id or an earlier one. Returns null if there is none.
const Finding* findingKnownAs(const QString& id, const ScanResult& reviewed, const DecisionLog& log);
/// Also takes the start of an id. Throws an `Error` that names the project unless exactly one finding matches.
const Finding& requireFinding(const QString& typed, const QString& project, const ScanResult& reviewed,
                              const DecisionLog& log);

} // namespace portside
