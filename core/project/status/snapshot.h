// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanoptions.h"
#include "core/review/query/query.h"
#include "trend.h"

namespace portside {

/// A project as the overview and the exports see it.
struct Snapshot {
    QString name;
    ScanResult scan;
    DecisionLog log;
    ScanOptions options;
    QList<ScanFindings> earlierScans;
    /// The filter applies only to the findings. An empty filter matches all of them.
    QString filter;

    /// Returns the findings that match both the filter and `also`, as pointers into the scan. Throws an `Error` for an
    /// invalid filter.
    QList<ListedFinding> findings(const QString& also = {}) const;
};

/// The entries of each cause, in the order of their first.
QList<QList<ListedFinding>> byCause(const QList<ListedFinding>& entries);
/// The cause's title, or else that of its first finding, and how many findings share it.
QString titleOfCause(const QList<ListedFinding>& cause);
QString titleOfCause(const Finding& first, qsizetype findings);

} // namespace portside
