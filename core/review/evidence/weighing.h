// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/proof.h"

namespace portside {

/// The revision that a run must come from to close a finding now. A closed finding stays closed until its code changes.
struct Revision {
    QString commit;
    /// The architectures that the project targets. Among several, evidence must say which it is for.
    QStringList architectures;
    /// When someone last reviewed an earlier version of the finding's code. A run from before then tested the old code.
    QDateTime oldCodeSeen;
    /// The hashes of the test reports that were given as evidence for the old code.
    QStringList oldReports;
};

/// Says why the evidence, given oldest first, cannot close the finding: it shows a failure or no pass, or it comes from
/// another GPU, software stack or revision. The result is empty if the evidence can close the finding, and also if none
/// of it is of a suitable kind.
Message objectionToEvidence(const QList<Proof>& proofs, const Finding& finding, const DecisionLog& log,
                            const Revision& revision = {});

} // namespace portside
