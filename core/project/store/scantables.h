// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/review/matching/detection.h"
#include "core/review/matching/scanchanges.h"
#include "database.h"

namespace portside {

/// The tables that hold the last scan and what is kept of earlier ones. The caller provides the transaction.
class ScanTables {
public:
    explicit ScanTables(Database& database) : m_database(database) {}

    /// Returns the scan as stored, before `reviewedScan`.
    ScanResult read();
    /// Replaces `earlier`, the scan now in the tables, with a later scan or with the same one after a check.
    void write(const ScanResult& scan, const ScanResult& earlier);
    QHash<QString, Examination> unitStates(int scan);
    QList<FindingInScan> detections(int scan);
    /// The scan itself, or the earlier one whose rows it shares.
    int scanWithDetectionsOf(int scan);

private:
    void writeDetections(const ScanResult& scan);
    ScanResult readRows();
    void writeFindings(const ScanResult& scan, const ScanResult& earlier);
    void writeTexts(const ScanResult& scan, const ScanResult& earlier);

    Database& m_database;
};

} // namespace portside
