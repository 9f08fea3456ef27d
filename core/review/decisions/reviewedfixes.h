// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "decisionlog.h"

#include "core/base/model/scanresult.h"

namespace portside {

/// A rule's fix or a reviewer's manual edit, with what was decided about it.
struct ReviewedFix {
    QString finding;
    /// The field of the decision log that holds the decision.
    QString field;
    /// A stale fix has no edits.
    Fix fix;
    FixState state = FixState::Offered;
    /// Whether it is stale because it came by a sync that masked it.
    bool isMasked = false;

    bool isOwn() const;
};

/// Returns the rule's fixes, then the manual edits. An optimisation is left out until the simulator has agreed with it.
/// A fix that was accepted for code that has since changed is stale.
QList<ReviewedFix> fixesOf(const Finding& finding, const ScanResult& scan, const DecisionLog& log);
/// Returns the fixes of all findings, in review order.
QList<ReviewedFix> allFixes(const ScanResult& scan, const DecisionLog& log);

/// Like `allFixes`, but only for the findings where someone has decided on a fix or made an edit.
QList<ReviewedFix> decidedFixes(const ScanResult& scan, const DecisionLog& log);

/// Whether the default translation or an accepted fix of the rule deals with each occurrence. `heads` are the finding's
/// current events.
bool isHandledWithFixes(const Finding& finding, const QMap<QString, QList<Event>>& heads);

/// Whether it holds only one finding's edits of a fix that several findings share.
bool isShared(const ReviewedFix& fix, const ScanResult& scan);
/// Replaces the pieces of each shared fix with the whole fix, once.
QList<ReviewedFix> withAllParts(const QList<ReviewedFix>& fixes, const ScanResult& scan);

/// Accepts or rejects all fixes that the findings' rules offer. A shared fix is decided for all findings that have it.
QList<Change> decideFixes(const QList<const Finding*>& findings, FixState state, const ScanResult& scan);
QList<Change> decideFixes(const Finding& finding, FixState state, const ScanResult& scan);

} // namespace portside
