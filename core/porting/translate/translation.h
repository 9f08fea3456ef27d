// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/reviewedfixes.h"

namespace portside {

/// The renames of a scan, merged with the chosen fixes. The diff, the tree and the patch all come from it.
class Translation {
public:
    /// `All` takes every fix that nobody rejected, but an optimisation only once it is accepted.
    Translation(const ScanResult& scan, const DecisionLog& log, FixChoice choice = FixChoice::Accepted);

    /// Applies one more fix, unless it conflicts with those that are applied.
    void add(const ReviewedFix& fix);

    /// The file's edits, in order and without overlaps.
    QList<Edit> editsOf(const FileRecord& file) const;
    /// Whether the default edits, or an applied fix of its finding, deal with an occurrence.
    bool handles(const QString& finding, const Occurrence& occurrence) const;
    const QList<ReviewedFix>& applied() const { return m_applied; }
    /// The fixes that were chosen but are stale or conflict with an applied fix.
    const QList<ReviewedFix>& leftOut() const { return m_leftOut; }

private:
    /// Returns whether they were applied.
    bool addTogether(const QList<ReviewedFix>& parts);

    QHash<QString, QList<Edit>> m_ownEdits;
    QHash<QString, QList<Edit>> m_ruleEdits;
    QList<ReviewedFix> m_applied;
    QList<ReviewedFix> m_leftOut;
};

} // namespace portside
