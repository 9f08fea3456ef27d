// SPDX-License-Identifier: GPL-3.0-or-later
#include "scantables.h"

#include "packedcopy.h"
#include "recordtables.h"

namespace portside {

namespace {

using Row = Database::Row;

const QString scanCopy = "scan";

template <typename T>
void replaceAll(Database& database, const QString& table, const QList<T>& values, const QList<T>& earlier)
{
    if (values == earlier)
        return;
    database.run("DELETE FROM " + table);
    insertAll(database, table, values);
}

} // namespace

ScanResult ScanTables::read()
{
    std::optional copy = readCopy<ScanResult>(m_database, scanCopy);
    const bool isCurrent = copy && copy->revision == setting(m_database, "scan_revision").toLongLong();
    ScanResult scan = isCurrent ? std::move(copy->value) : readRows();
    for (const Row& row : m_database.run("SELECT hash, bytes FROM texts"))
        scan.texts.insert(row[0].toString(), row[1].toByteArray());
    return scan;
}

ScanResult ScanTables::readRows()
{
    ScanResult scan{.info =
                        selectAll<ScanInfo>(m_database, "scans", "number = (SELECT max(number) FROM scans)").value(0),
                    .units = selectAll<Unit>(m_database, "units"),
                    .findings = selectAll<Finding>(m_database, "findings"),
                    .specialPaths = selectAll<SpecialPath>(m_database, "materials"),
                    .libraryUses = selectAll<LibraryUse>(m_database, "library_uses"),
                    .kernels = selectAll<Kernel>(m_database, "kernels"),
                    .checks = selectAll<UnitCheck>(m_database, "checks"),
                    .port = selectAll<Port>(m_database, "port").value(0),
                    .inputs = selectAll<ScanInputs>(m_database, "inputs").value(0),
                    .simulations = selectAll<Simulation>(m_database, "simulations"),
                    .sharedFixes = selectAll<Fix>(m_database, "shared_fixes")};
    for (const FileRecord& file : selectAll<FileRecord>(m_database, "files"))
        scan.files.insert(file.path, file);
    std::ranges::stable_sort(scan.findings, reviewedBefore);
    return scan;
}

void ScanTables::write(const ScanResult& scan, const ScanResult& earlier)
{
    replaceAll(m_database, "units", scan.units, earlier.units);
    replaceAll(m_database, "files", scan.files.values(), earlier.files.values());
    replaceAll(m_database, "materials", scan.specialPaths, earlier.specialPaths);
    replaceAll(m_database, "library_uses", scan.libraryUses, earlier.libraryUses);
    replaceAll(m_database, "kernels", scan.kernels, earlier.kernels);
    replaceAll(m_database, "checks", scan.checks, earlier.checks);
    replaceAll(m_database, "simulations", scan.simulations, earlier.simulations);
    replaceAll(m_database, "shared_fixes", scan.sharedFixes, earlier.sharedFixes);
    replaceAll<Port>(m_database, "port", {scan.port}, {earlier.port});
    replaceAll<ScanInputs>(m_database, "inputs", {scan.inputs}, {earlier.inputs});
    writeFindings(scan, earlier);
    writeTexts(scan, earlier);
    if (scan.info.number != earlier.info.number) {
        insertAll<ScanInfo>(m_database, "scans", {scan.info});
        m_database.runForEach("INSERT INTO unit_states VALUES (?, ?, ?, ?)", mapped(scan.units, [&](const Unit& unit) {
                                  return Row{scan.info.number, unit.id, nameOf(unit.state), unit.errorCount};
                              }));
    }

    const qint64 revision = setting(m_database, "scan_revision").toLongLong() + 1;
    setSetting(m_database, "scan_revision", revision);
    writeCopy(m_database, scanCopy, revision, scan);
    advanceRevision(m_database);
}

void ScanTables::writeFindings(const ScanResult& scan, const ScanResult& earlier)
{
    // Most findings change only in `detection` and `lastSeen`, so their long rows are updated and not rewritten.
    QHash<QString, Finding> dropped;
    for (const Finding& finding : earlier.findings)
        dropped.insert(finding.id, finding);
    QList<Row> seenAgain;
    QList<Finding> rewritten;
    for (const Finding& finding : scan.findings) {
        Finding before = dropped.value(finding.id);
        before.detection = finding.detection;
        before.lastSeen = finding.lastSeen;
        if (before == finding) {
            seenAgain.append({nameOf(finding.detection), finding.lastSeen, finding.id});
            dropped.remove(finding.id);
        } else {
            rewritten.append(finding);
        }
    }
    m_database.runForEach("UPDATE findings SET detection = ?, last_seen = ? WHERE id = ?", seenAgain);
    m_database.runForEach("DELETE FROM findings WHERE id = ?",
                          mapped(dropped.keys(), [](const QString& id) { return Row{id}; }));
    insertAll(m_database, "findings", rewritten);
    writeDetections(scan);
}

// A scan that says the same as the one before it only points to that one's rows.
void ScanTables::writeDetections(const ScanResult& scan)
{
    const int number = scan.info.number;
    m_database.run("DELETE FROM detections WHERE scan = ?", {number});
    m_database.run("DELETE FROM repeated_scans WHERE scan = ?", {number});
    QList<FindingInScan> before = detections(number - 1);
    for (FindingInScan& each : before)
        each.scan = number;
    const QList<FindingInScan> now =
        mapped(scan.findings, [&](const Finding& finding) { return FindingInScan::of(finding, number); });
    if (now == before)
        m_database.run("INSERT INTO repeated_scans VALUES (?, ?)", {number, scanWithDetectionsOf(number - 1)});
    else
        insertAll(m_database, "detections", now);
}

int ScanTables::scanWithDetectionsOf(int scan)
{
    return m_database.run("SELECT same_as FROM repeated_scans WHERE scan = ?", {scan}).value(0).value(0, scan).toInt();
}

QList<FindingInScan> ScanTables::detections(int scan)
{
    return selectAll<FindingInScan>(m_database, "detections", "scan = ?", {scanWithDetectionsOf(scan)});
}

void ScanTables::writeTexts(const ScanResult& scan, const ScanResult& earlier)
{
    QList<Row> dropped;
    for (const QString& hash : earlier.texts.keys()) {
        if (!scan.texts.contains(hash))
            dropped.append({hash});
    }
    QList<Row> added;
    for (const QString& hash : scan.texts.keys()) {
        if (!earlier.texts.contains(hash))
            added.append({hash, scan.texts[hash]});
    }
    m_database.runForEach("DELETE FROM texts WHERE hash = ?", dropped);
    m_database.runForEach("INSERT INTO texts VALUES (?, ?)", added);
}

QHash<QString, Examination> ScanTables::unitStates(int scan)
{
    QHash<QString, Examination> states;
    for (const Row& row : m_database.run("SELECT unit, state, error_count FROM unit_states WHERE scan = ?", {scan}))
        states.insert(row[0].toString(),
                      {parseName<UnitState>(row[1].toString()).value_or(UnitState::Parsed), row[2].toInt()});
    return states;
}

} // namespace portside
