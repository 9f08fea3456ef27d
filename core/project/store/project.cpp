// SPDX-License-Identifier: GPL-3.0-or-later
#include "project.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/project/status/simulationstatus.h"
#include "core/review/masking/masker.h"
#include "core/source/buildsystems/recordedbuild.h"

#include "core/review/decisions/reviewedscan.h"
#include "core/review/sync/folderclaim.h"
#include "packedcopy.h"
#include "recordtables.h"
#include "scannedtrees.h"
#include "schema.h"

#include <QDir>

namespace portside {
namespace {

using Row = Database::Row;

const QString eventsCopy = "events";

QDir folderOfProject(const QString& path)
{
    return {QFileInfo(realPath(path)).absolutePath()};
}

} // namespace

Project::Project(const QString& path, IfMissing ifMissing) : m_database(path)
{
    const QFileInfo file(path);
    if (!file.exists() && ifMissing == IfMissing::Fail)
        throw Error(Message::tr("Cannot open the project %1: it does not exist.").with(path));
    // SQLite treats a file shorter than its header as an empty database, and would overwrite it.
    constexpr int headerSize = 100;
    const bool blank = file.size() == 0 && ifMissing == IfMissing::Create;
    if (file.exists() && (!file.isFile() || (file.size() < headerSize && !blank)))
        throw Error(Message::tr("%1 is not a Portside project.").with(path));
    if (!QDir().mkpath(file.absolutePath()))
        throw Error(Message::tr("Cannot create the project %1: its folder cannot be created.").with(path));
    // The journal stays SQLite's default, a rollback journal: a write-ahead log does not work on network drives.
    migrate(m_database);
}

void Project::requireWritable()
{
    m_database.write([&] { m_database.run("DELETE FROM settings WHERE false"); });
}

ScanOptions Project::options()
{
    const QVariant json = setting(m_database, "options");
    ScanOptions options;
    if (json.isNull())
        return options;
    stored::fromColumn(json, options);
    options.repository = locateRepository(options.repository, setting(m_database, "last_checkout").toString());
    if (!options.database.isEmpty())
        options.database = QDir::cleanPath(QDir(options.repository).filePath(options.database));
    // A recorded database moves with the project file. Where that came alone, the build files are read instead.
    if (isRecordedDatabase(options.database) && !QFileInfo::exists(options.database))
        options.database = QFileInfo::exists(recordedDatabaseOf(path())) ? recordedDatabaseOf(path()) : QString();
    return options;
}

// The project may have moved with its checkout or without it. The relative path wins if it holds a scanned file.
QString Project::locateRepository(const QString& relative, const QString& absolute)
{
    QString beside = QDir::cleanPath(folderOfProject(path()).filePath(relative));
    for (const Row& row : m_database.run("SELECT path FROM files")) {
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
    setSetting(m_database, "options", stored::toColumn(options));
    setSetting(m_database, "last_checkout", root);
    advanceRevision(m_database);
}

ScanResult Project::lastScan()
{
    ScanResult scan;
    m_database.read([&] { scan = reviewedScan(m_tables.read(), decisions()); });
    return scan;
}

ScanResult Project::finishedScan()
{
    ScanResult scan = lastScan();
    if (scan.info.number == 0)
        throw Error(Message::tr("%1 has no finished scan. Run portside scan first.").with(path()));
    return scan;
}

void Project::requireSameRepository(const ScanOptions& options)
{
    std::optional<ScannedTrees> trees;
    m_database.read([&] { trees.emplace(m_database); });
    trees->requireKnown(options.repository);
}

ScanResult Project::storeScan(const ScanOptions& options, const ScanResult& fresh)
{
    ScanResult scan;
    m_database.write([&] {
        DecisionLog log = decisions();
        const ScanResult earlier = m_tables.read();
        ScannedTrees trees(m_database);
        const Message difference = trees.add(earlier.info.number + 1, options.repository, fresh.identity);
        Checkout checkout(options.repository, fresh.inputs.outOfView, earlier.info.commit);
        const ScanHistory history{.unitStates = [&](int number) { return m_tables.unitStates(number); },
                                  .presenceOf = [&](const QString& file) { return checkout.presenceOf(file); },
                                  .scansOfTree = trees.last().scans};
        MatchedScan matched = matchToEarlier(fresh, earlier, log, history);
        if (!difference.isEmpty()) {
            matched.scan.info.notes.append(
                Message::tr("This is not the repository that was scanned last time. %1 Earlier findings that are "
                            "missing from it are marked as not examined, and stay open until they are resolved.")
                    .with(difference));
        }
        matched.scan.info.notes += checkout.notesOn(matched.scan.findings);
        writeChanges(matched.aliases, log, {});
        writeChanges(separateReusedNames(matched.scan, log), log, {});
        writeChanges(movedSplits(matched.scan, log), log, {});
        m_tables.write(matched.scan, earlier);
        writeOptions(options);
        scan = reviewedScan(matched.scan, log);
    });
    return scan;
}

ScanResult Project::storeCheck(const CheckResult& result)
{
    return amendScan(result.scan,
                     Message::tr("%1 was scanned again during the check. Run the check again.").with(path()),
                     [&](const ScanResult& earlier) { return withCheck(earlier, result); });
}

ScanResult Project::storeSimulation(const SimulationResult& result)
{
    const auto amended = [&](const ScanResult& earlier) {
        ScanResult scan = withSimulation(earlier, result);
        DecisionLog log = decisions();
        // Only this run can reopen a finding. An older counterexample may predate the simulation that closed it.
        ScanResult ofThisRun = reviewedScan(scan, log);
        ofThisRun.simulations = result.simulations;
        writeChanges(simulationEvidenceOf(ofThisRun, log).retractions(ofThisRun, log), log, {});
        return scan;
    };
    return amendScan(result.scan,
                     Message::tr("%1 was scanned again during the simulation. Simulate again.").with(path()), amended);
}

ScanResult Project::amendScan(int number, const Message& ifRescanned,
                              const std::function<ScanResult(const ScanResult&)>& amended)
{
    ScanResult scan;
    m_database.write([&] {
        const ScanResult earlier = m_tables.read();
        if (earlier.info.number != number)
            throw Error(ifRescanned);
        scan = amended(earlier);
        m_tables.write(scan, earlier);
        scan = reviewedScan(scan, decisions());
    });
    return scan;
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
    // Most findings have the same conditions.
    QHash<QString, Fingerprint> parsed;
    m_database.read([&] {
        for (const ScanInfo& info : scans()) {
            if (!all.isEmpty() && m_tables.scanWithDetectionsOf(info.number) != info.number) {
                all.append({info.number, info.time, all.last().fingerprints});
                continue;
            }
            ScanFindings& scan = all.emplace_back(ScanFindings{info.number, info.time});
            for (const Row& row :
                 m_database.run("SELECT finding, code, conditions FROM detections WHERE scan = ? AND detection != ?",
                                {info.number, nameOf(Detection::Gone)})) {
                const QString conditions = row[2].toString();
                if (!parsed.contains(conditions))
                    parsed.insert(conditions, stored::fromText<Fingerprint>(conditions));
                Fingerprint& fingerprint = scan.fingerprints[row[0].toString()] = parsed[conditions];
                fingerprint.code = row[1].toString();
            }
        }
    });
    return all;
}

QList<FindingInScan> Project::changesBetween(int earlier, int later)
{
    const auto findingsIn = [this](int scan) {
        if (!mapped(scans(), &ScanInfo::number).contains(scan))
            throw Error(Message::tr("%1 has no scan %2.").with(path(), scan));
        return m_tables.detections(scan);
    };
    QList<FindingInScan> changes;
    m_database.read([&] { changes = portside::changesBetween(findingsIn(earlier), findingsIn(later), decisions()); });
    return changes;
}

DecisionLog Project::decisions()
{
    return DecisionLog(eventsAfter(0));
}

QList<Event> Project::eventsAfter(qint64 rowid)
{
    PackedCopy<QList<Event>> copy{.revision = rowid};
    if (rowid == 0)
        copy = readCopy<QList<Event>>(m_database, eventsCopy).value_or(copy);
    return copy.value + selectAll<Event>(m_database, "events", "rowid > ?", {copy.revision});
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
        writeChanges(decide(reviewedScan(m_tables.read(), log), log), log, author);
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
    // Events are append-only, so a packed copy stays valid. It is rewritten only after many new events.
    constexpr int longestTail = 2000;
    const qint64 last = m_database.value("SELECT max(rowid) FROM events").toLongLong();
    if (last > revisionOfCopy<QList<Event>>(m_database, eventsCopy) + longestTail)
        writeCopy(m_database, eventsCopy, last, eventsAfter(0));
    m_database.runForEach(
        "INSERT OR IGNORE INTO attachments VALUES (?, ?)",
        mapped(attachments, [](const Attachment& each) { return Row{each.sha256, qCompress(each.bytes, 1)}; }));
}

QByteArray Project::attachment(const QString& sha256)
{
    const QList<Row> rows = m_database.run("SELECT bytes FROM attachments WHERE sha256 = ?", {sha256});
    if (rows.isEmpty())
        throw Error(
            Message::tr("This file is stored only in the project of the person who attached it. Its SHA-256 is %1.")
                .with(sha256));
    return qUncompress(rows.first().first().toByteArray());
}

SyncResult Project::sync(const QString& folder, const QString& author, Force force)
{
    const QString fileName = syncFileNameFor(author.isEmpty() ? defaultAuthor() : author, path());
    SyncResult result;
    // The transaction also keeps two processes from writing the same sync file at once.
    m_database.write([&] {
        const ScanResult scan = m_tables.read();
        ScannedTrees trees(m_database);
        FolderClaim claim(folder, fileName, trees.last().identity, trees.last().syncDescriptions);
        if (force == Force::No)
            claim.requireSameRepository(scan, decisions());
        Masker masker(scan, decisions());
        result = exchange(folder, fileName, masker);
        DecisionLog log = decisions();
        if (const QList<Change> changes = separateReusedNames(scan, log); !changes.isEmpty()) {
            writeChanges(changes, log, author);
            result.sent += exchange(folder, fileName, masker).sent;
        }
        claim.settle(result);
        trees.setSyncDescriptions(claim.hashes());
        setSetting(m_database, "sync_folder", folderOfProject(path()).relativeFilePath(realPath(folder)));
    });
    return result;
}

SyncResult Project::exchange(const QString& folder, const QString& fileName, Masker& masker)
{
    SyncResult result = exchangeEvents(folder, fileName, eventsAfter(0),
                                       selectAll<Event>(m_database, "events", "id NOT IN received"), masker);
    writeEvents(result.received, {});
    m_database.runForEach("INSERT INTO received VALUES (?)",
                          mapped(result.received, [](const Event& event) { return Row{event.id}; }));
    return result;
}

Project::Updates Project::updates()
{
    Updates updates;
    m_database.read([&] {
        updates.events = eventsAfter(m_lastEventReported);
        const qint64 lastEvent = m_database.value("SELECT max(rowid) FROM events").toLongLong();
        const int revision = setting(m_database, "revision").toInt();
        if (revision != m_revisionReported) {
            updates.scan = std::make_shared<const ScanResult>(m_tables.read());
            updates.options = options();
        }
        if (const QVariant folder = setting(m_database, "sync_folder"); !folder.isNull())
            updates.syncFolder = QDir::cleanPath(folderOfProject(path()).filePath(folder.toString()));
        m_lastEventReported = lastEvent;
        m_revisionReported = revision;
    });
    return updates;
}

} // namespace portside
