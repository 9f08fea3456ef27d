// SPDX-License-Identifier: GPL-3.0-or-later
#include "project.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/lists.h"
#include "core/model/storedjson.h"
#include "core/review/detection.h"
#include "core/review/manualfinding.h"
#include "schema.h"

#include <QDir>

namespace portside {
namespace {

using Row = Database::Row;

template <typename T>
QString columnsOf()
{
    return '"' + stored::namesOfFields<T>().join("\", \"") + '"';
}

template <typename T>
void insertAll(Database& database, const QString& table, const QList<T>& values)
{
    const QString slots = QStringList(stored::namesOfFields<T>().size(), "?").join(", ");
    const auto rowOf = [](const T& value) {
        Row row;
        stored::forEachField(value, [&](int, const auto& member) { row.append(stored::toColumn(member)); });
        return row;
    };
    database.runForEach(QString("INSERT OR IGNORE INTO %1 (%2) VALUES (%3)").arg(table, columnsOf<T>(), slots),
                        mapped(values, rowOf));
}

template <typename T>
QList<T> selectAll(Database& database, const QString& table)
{
    return mapped(
        database.run(QString("SELECT %1 FROM %2 ORDER BY rowid").arg(columnsOf<T>(), table)), [](const Row& row) {
            T value;
            stored::forEachField(value, [&](int index, auto& member) { stored::fromColumn(row[index], member); });
            return value;
        });
}

QDir folderOfProject(const QString& path)
{
    return {QFileInfo(realPath(path)).absolutePath()};
}

} // namespace

Project::Project(const QString& path, IfMissing ifMissing) : m_database(path)
{
    const QFileInfo file(path);
    if (!file.exists() && ifMissing == IfMissing::Fail)
        throw Error(Message::tr("Cannot open the project %1: it does not exist.").with(path).text());
    // SQLite takes a file shorter than its header for an empty database, and would write over it.
    constexpr int headerSize = 100;
    const bool blank = file.size() == 0 && ifMissing == IfMissing::Create;
    if (file.exists() && (!file.isFile() || (file.size() < headerSize && !blank)))
        throw Error(Message::tr("%1 is not a Portside project.").with(path).text());
    if (!QDir().mkpath(file.absolutePath()))
        throw Error(Message::tr("Cannot create the project %1: its folder cannot be made.").with(path).text());
    // The journal stays SQLite's default, a rollback journal: a write-ahead log does not work on network drives.
    migrate(m_database);
}

ScanOptions Project::options()
{
    QHash<QString, QVariant> settings;
    for (const Row& row : m_database.run("SELECT name, value FROM settings"))
        settings.insert(row[0].toString(), row[1]);
    ScanOptions options;
    if (!settings.contains("options"))
        return options;
    stored::fromColumn(settings["options"], options);
    options.repository = locateRepository(options.repository, settings["last_checkout"].toString());
    if (!options.database.isEmpty())
        options.database = QDir::cleanPath(QDir(options.repository).filePath(options.database));
    return options;
}

// The project may have moved with its checkout or away from it. The checkout is where the scanned files are.
QString Project::locateRepository(const QString& relative, const QString& absolute)
{
    QString beside = QDir::cleanPath(folderOfProject(path()).filePath(relative));
    for (const Row& row : m_database.run("SELECT path FROM files LIMIT 20")) {
        if (QDir(beside).exists(row[0].toString()))
            return beside;
    }
    return absolute;
}

void Project::setOptions(const ScanOptions& options)
{
    m_database.write([&] { writeOptions(options); });
}

void Project::writeOptions(ScanOptions options)
{
    const QString root = realPath(options.repository);
    options.repository = folderOfProject(path()).relativeFilePath(root);
    if (const auto inside = options.database.isEmpty() ? std::nullopt : pathInside(root, realPath(options.database)))
        options.database = inside->isEmpty() ? "." : *inside;
    m_database.runForEach("INSERT OR REPLACE INTO settings VALUES (?, ?)",
                          {{"options", stored::toColumn(options)}, {"last_checkout", root}});
}

ScanResult Project::lastScan()
{
    ScanResult scan;
    m_database.read([&] { scan = withManualFindings(readScan(), decisions()); });
    return scan;
}

ScanResult Project::finishedScan()
{
    ScanResult scan = lastScan();
    if (scan.info.number == 0)
        throw Error(Message::tr("%1 holds no finished scan. Run portside scan first.").with(path()).text());
    return scan;
}

ScanResult Project::readScan()
{
    const QList<ScanInfo> scans = selectAll<ScanInfo>(m_database, "scans");
    ScanResult scan{.info = scans.value(scans.size() - 1),
                    .units = selectAll<Unit>(m_database, "units"),
                    .findings = selectAll<Finding>(m_database, "findings"),
                    .materials = selectAll<Material>(m_database, "materials"),
                    .libraryUses = selectAll<LibraryUse>(m_database, "library_uses"),
                    .kernels = selectAll<Kernel>(m_database, "kernels"),
                    .checks = selectAll<UnitCheck>(m_database, "checks"),
                    .port = selectAll<Port>(m_database, "port").value(0)};
    for (const FileRecord& file : selectAll<FileRecord>(m_database, "files"))
        scan.files.insert(file.path, file);
    for (const Row& row : m_database.run("SELECT hash, bytes FROM texts"))
        scan.texts.insert(row[0].toString(), row[1].toByteArray());
    return scan;
}

ScanResult Project::storeScan(const ScanOptions& options, const ScanResult& fresh)
{
    const QDir root(options.repository);
    const ScanHistory history{.unitStates = [&](int scan) { return unitStates(scan); },
                              .isDeleted = [&](const QString& file) { return !root.exists(file); }};
    ScanResult scan;
    m_database.write([&] {
        scan = matchToEarlier(fresh, readScan(), history);
        writeScan(scan);
        writeOptions(options);
    });
    return withManualFindings(scan, decisions());
}

ScanResult Project::storeCheck(const CheckResult& result)
{
    ScanResult scan;
    m_database.write([&] {
        scan = readScan();
        if (scan.info.number != result.scan)
            throw Error(Message::tr("%1 was scanned again during the check. Run the check again.").with(path()).text());
        scan = withCheck(scan, result);
        writeFindings(scan);
    });
    return withManualFindings(scan, decisions());
}

void Project::writeScan(const ScanResult& scan)
{
    for (const char* table : {"units", "files", "materials", "library_uses", "kernels", "port"})
        m_database.run(QString("DELETE FROM ") + table);
    insertAll<ScanInfo>(m_database, "scans", {scan.info});
    insertAll(m_database, "units", scan.units);
    insertAll(m_database, "files", scan.files.values());
    insertAll(m_database, "materials", scan.materials);
    insertAll(m_database, "library_uses", scan.libraryUses);
    insertAll(m_database, "kernels", scan.kernels);
    insertAll<Port>(m_database, "port", {scan.port});
    m_database.runForEach("INSERT INTO unit_states VALUES (?, ?, ?)", mapped(scan.units, [&](const Unit& unit) {
                              return Row{scan.info.number, unit.id, nameOf(unit.state)};
                          }));
    writeFindings(scan);
}

// With all else that a check changes.
void Project::writeFindings(const ScanResult& scan)
{
    for (const char* table : {"findings", "checks", "texts"})
        m_database.run(QString("DELETE FROM ") + table);
    insertAll(m_database, "findings", scan.findings);
    insertAll(m_database, "checks", scan.checks);

    const int number = scan.info.number;
    m_database.runForEach("INSERT INTO texts VALUES (?, ?)",
                          mapped(scan.texts.keys(), [&](const QString& hash) { return Row{hash, scan.texts[hash]}; }));
    m_database.runForEach("INSERT OR REPLACE INTO detections VALUES (?, ?, ?)",
                          mapped(scan.findings, [&](const Finding& finding) {
                              return Row{number, finding.id, nameOf(finding.detection)};
                          }));
}

QHash<QString, UnitState> Project::unitStates(int scan)
{
    QHash<QString, UnitState> states;
    for (const Row& row : m_database.run("SELECT unit, state FROM unit_states WHERE scan = ?", {scan}))
        stored::fromColumn(row[1], states[row[0].toString()]);
    return states;
}

QMap<int, Detection> Project::detectionsOf(const QString& finding)
{
    QMap<int, Detection> detections;
    for (const Row& row : m_database.run("SELECT scan, detection FROM detections WHERE finding = ?", {finding}))
        stored::fromColumn(row[1], detections[row[0].toInt()]);
    return detections;
}

DecisionLog Project::decisions()
{
    return DecisionLog(selectAll<Event>(m_database, "events"));
}

DecisionLog Project::record(const QList<Change>& changes, const QString& author)
{
    DecisionLog log = decisions();
    if (const QList<Event> events = log.record(changes, author.isEmpty() ? defaultAuthor() : author); !events.isEmpty())
        append(events);
    return log;
}

void Project::append(const QList<Event>& events)
{
    m_database.write([&] { insertAll(m_database, "events", events); });
}

} // namespace portside
