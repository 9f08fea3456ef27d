// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/scanoptions.h"
#include "core/model/scanresult.h"
#include "core/review/checkresult.h"
#include "core/review/decisionlog.h"
#include "database.h"

namespace portside {

/// A project file. It belongs to the thread that opened it, and each call is one short transaction.
class Project {
public:
    static constexpr QLatin1String suffix{".portside"};

    enum class IfMissing { Fail, Create };

    /// A file that is no project is refused and left as it is.
    explicit Project(const QString& path, IfMissing ifMissing = IfMissing::Fail);

    const QString& path() const { return m_database.path(); }

    /// With the repository where it is on this machine, if the project has moved along with it.
    ScanOptions options();
    void setOptions(const ScanOptions& options);

    /// With the manual findings. Its number is 0 before the first scan.
    ScanResult lastScan();
    /// As `lastScan`, and an error before the first.
    ScanResult finishedScan();
    /// Matches the findings to earlier ones, stores them with the options that gave them, and returns what is stored.
    ScanResult storeScan(const ScanOptions& options, const ScanResult& fresh);
    /// Adds a check to the last scan, and returns that. It is an error if the project was scanned again meanwhile.
    ScanResult storeCheck(const CheckResult& result);
    /// What each scan said of a finding, by scan number.
    QMap<int, Detection> detectionsOf(const QString& finding);

    DecisionLog decisions();
    /// Appends the events that the changes give, and returns the log with them. An empty author is the default one.
    DecisionLog record(const QList<Change>& changes, const QString& author);
    /// An event that is already stored is ignored.
    void append(const QList<Event>& events);

private:
    void writeOptions(ScanOptions options);
    QString locateRepository(const QString& relative, const QString& absolute);
    ScanResult readScan();
    void writeScan(const ScanResult& scan);
    void writeFindings(const ScanResult& scan);
    QHash<QString, UnitState> unitStates(int scan);

    Database m_database;
};

} // namespace portside
