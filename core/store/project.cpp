// SPDX-License-Identifier: GPL-3.0-or-later
#include "project.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/lists.h"

#include "core/model/storedjson.h"
#include "core/review/reviewedscan.h"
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
QList<T> selectAll(Database& database, const QString& table, const QString& condition = "1", const Row& parameters = {})
{
    return mapped(
        database.run(QString("SELECT %1 FROM %2 WHERE %3 ORDER BY rowid").arg(columnsOf<T>(), table, condition),
                     parameters),
        [](const Row& row) {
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
    const QVariant json = setting("options");
    ScanOptions options;
    if (json.isNull())
        return options;
    stored::fromColumn(json, options);
    options.repository = locateRepository(options.repository, setting("last_checkout").toString());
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
    setSetting("options", stored::toColumn(options));
    setSetting("last_checkout", root);
    setSetting("revision", setting("revision").toInt() + 1);
}

QVariant Project::setting(const QString& name)
{
    return m_database.run("SELECT value FROM settings WHERE name = ?", {name}).value(0).value(0);
}

void Project::setSetting(const QString& name, const QVariant& value)
{
    m_database.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", {name, value});
}

ScanResult Project::lastScan()
{
    ScanResult scan;
    m_database.read([&] { scan = reviewedScan(readScan(), decisions()); });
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
    const QList<ScanInfo> all = scans();
    ScanResult scan{.info = all.value(all.size() - 1),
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
        DecisionLog log = decisions();
        const MatchedScan matched = matchToEarlier(fresh, readScan(), log, history);
        writeChanges(matched.aliases, log, {});
        writeChanges(tellNamesakesApart(matched.scan, log), log, {});
        writeChanges(movedSplits(matched.scan, log), log, {});
        writeScan(matched.scan);
        writeFindings(matched.scan);
        writeOptions(options);
        scan = reviewedScan(matched.scan, log);
    });
    return scan;
}

ScanResult Project::storeCheck(const CheckResult& result)
{
    ScanResult scan;
    m_database.write([&] {
        scan = readScan();
        if (scan.info.number != result.scan)
            throw Error(Message::tr("%1 was scanned again during the check. Run the check again.").with(path()).text());
        const DecisionLog log = decisions();
        scan = withCheck(scan, result);
        writeFindings(scan);
        scan = reviewedScan(scan, log);
    });
    return scan;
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
    m_database.runForEach("INSERT INTO unit_states VALUES (?, ?, ?, ?)", mapped(scan.units, [&](const Unit& unit) {
                              return Row{scan.info.number, unit.id, nameOf(unit.state), unit.errorCount};
                          }));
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
    m_database.run("DELETE FROM detections WHERE scan = ?", {number});
    insertAll(m_database, "detections",
              mapped(scan.findings, [&](const Finding& finding) { return Sighted::of(finding, number); }));
    setSetting("revision", setting("revision").toInt() + 1);
}

QHash<QString, Examination> Project::unitStates(int scan)
{
    QHash<QString, Examination> states;
    for (const Row& row : m_database.run("SELECT unit, state, error_count FROM unit_states WHERE scan = ?", {scan}))
        states.insert(row[0].toString(),
                      {parseName<UnitState>(row[1].toString()).value_or(UnitState::Parsed), row[2].toInt()});
    return states;
}

QList<ScanInfo> Project::scans()
{
    return selectAll<ScanInfo>(m_database, "scans");
}

QString Project::titleOf(const QString& path)
{
    return QFileInfo(path).completeBaseName();
}

QList<ScanFindings> Project::findingsOfScans()
{
    QList<ScanFindings> all;
    m_database.read([&] {
        for (const ScanInfo& info : scans()) {
            ScanFindings& scan = all.emplace_back(ScanFindings{info.number, info.time});
            for (const Row& row :
                 m_database.run("SELECT finding, code FROM detections WHERE scan = ? AND detection != ?",
                                {info.number, nameOf(Detection::Gone)}))
                scan.codeBySubject.insert(row[0].toString(), row[1].toString());
        }
    });
    return all;
}

QList<Sighted> Project::changesBetween(int earlier, int later)
{
    const auto sightedIn = [this](int scan) {
        if (!mapped(scans(), &ScanInfo::number).contains(scan))
            throw Error(Message::tr("%1 has no scan %2.").with(path(), scan).text());
        return selectAll<Sighted>(m_database, "detections", "scan = ?", {scan});
    };
    QList<Sighted> changes;
    m_database.read([&] { changes = portside::changesBetween(sightedIn(earlier), sightedIn(later), decisions()); });
    return changes;
}

DecisionLog Project::decisions()
{
    return DecisionLog(selectAll<Event>(m_database, "events"));
}

DecisionLog Project::record(const QList<Change>& changes, const QString& author)
{
    if (changes.isEmpty())
        return decisions();
    DecisionLog log;
    m_database.write([&] {
        log = decisions();
        writeChanges(changes, log, author);
    });
    return log;
}

DecisionLog Project::record(const Decider& decide, const QString& author)
{
    DecisionLog log;
    m_database.write([&] {
        log = decisions();
        writeChanges(decide(reviewedScan(readScan(), log), log), log, author);
    });
    return log;
}

void Project::append(const QList<Event>& events, const QList<Attachment>& attachments)
{
    m_database.write([&] { writeEvents(events, attachments); });
}

void Project::writeChanges(const QList<Change>& changes, DecisionLog& log, const QString& author)
{
    writeEvents(log.record(changes, author.isEmpty() ? defaultAuthor() : author), attachmentsOf(changes));
}

void Project::writeEvents(const QList<Event>& events, const QList<Attachment>& attachments)
{
    insertAll(m_database, "events", events);
    m_database.runForEach(
        "INSERT OR IGNORE INTO attachments VALUES (?, ?)",
        mapped(attachments, [](const Attachment& each) { return Row{each.sha256, qCompress(each.bytes, 1)}; }));
}

std::optional<QByteArray> Project::attachment(const QString& sha256)
{
    const QList<Row> rows = m_database.run("SELECT bytes FROM attachments WHERE sha256 = ?", {sha256});
    return rows.isEmpty() ? std::nullopt : std::optional(qUncompress(rows.first().first().toByteArray()));
}

SyncResult Project::sync(const QString& folder, const QString& author)
{
    SyncResult result;
    // The transaction also keeps two processes from writing the one file at once.
    m_database.write([&] {
        result = exchange(folder, author);
        DecisionLog log = decisions();
        if (const QList<Change> changes = tellNamesakesApart(readScan(), log); !changes.isEmpty()) {
            writeChanges(changes, log, author);
            result.sent += exchange(folder, author).sent;
        }
        setSetting("sync_folder", folderOfProject(path()).relativeFilePath(realPath(folder)));
    });
    return result;
}

SyncResult Project::exchange(const QString& folder, const QString& author)
{
    SyncResult result = exchangeEvents(folder, syncFileNameFor(author.isEmpty() ? defaultAuthor() : author, path()),
                                       selectAll<Event>(m_database, "events"),
                                       selectAll<Event>(m_database, "events", "id NOT IN received"));
    writeEvents(result.received, {});
    m_database.runForEach("INSERT INTO received VALUES (?)",
                          mapped(result.received, [](const Event& event) { return Row{event.id}; }));
    return result;
}

Project::News Project::news()
{
    News news;
    m_database.read([&] {
        news.events = selectAll<Event>(m_database, "events", "rowid > ?", {m_lastEventTold});
        const qint64 lastEvent = m_database.value("SELECT max(rowid) FROM events").toLongLong();
        const int revision = setting("revision").toInt();
        if (revision != m_revisionTold) {
            news.scan = std::make_shared<const ScanResult>(readScan());
            news.options = options();
        }
        if (const QVariant folder = setting("sync_folder"); !folder.isNull())
            news.syncFolder = QDir::cleanPath(folderOfProject(path()).filePath(folder.toString()));
        m_lastEventTold = lastEvent;
        m_revisionTold = revision;
    });
    return news;
}

} // namespace portside
