// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/decisionlog.h"

namespace portside {

/// What one cell of an imported inventory would change.
struct SheetEdit {
    int row = 0;
    /// The title of the finding.
    QString finding;
    /// This is empty for a row that adds a finding.
    QString column;
    QString before;
    QString after;
    QList<Change> changes;
    /// Set when the edit would replace a decision that its author may not have seen.
    Message clash;
};

/// A cell that holds the exported value as a spreadsheet reformats it, such as 12.1 for 12.10. A person could have
/// typed the same, so it is an edit only if they say so.
struct ReformattedCell {
    SheetEdit edit;
    /// Whether another row still has the value as it was exported. A spreadsheet reformats all or none, so someone has
    /// typed one of the two.
    bool isDisputed = false;
};

} // namespace portside
