// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/decisionlog.h"

namespace portside {

/// What one scan said of one finding. The project keeps these for every scan.
struct FindingInScan {
    int scan = 0;
    /// The finding's subject in the decision log.
    QString finding;
    Detection detection = Detection::New;
    QString code;
    QString rule;
    Message title;
    QString file;
    int line = 1;
    /// The rest of its fingerprint, without the code. Empty for a scan of format 1.
    Fingerprint conditions;
    PORTSIDE_FIELDS(scan, finding, detection, code, rule, title, file, line, conditions)

    static FindingInScan of(const Finding& finding, int scan);
};

/// The findings of one scan that were not gone, by their subjects.
struct ScanFindings {
    int number = 0;
    QDateTime time;
    QHash<QString, Fingerprint> fingerprints;
};

/// Lists the findings that are new, changed, gone or not examined in the later scan compared with the earlier one, in
/// that order. Each entry comes from the later scan, and its detection says which of the four it is.
QList<FindingInScan> changesBetween(const QList<FindingInScan>& earlier, const QList<FindingInScan>& later,
                                    const DecisionLog& log);

} // namespace portside
