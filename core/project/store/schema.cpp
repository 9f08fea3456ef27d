// SPDX-License-Identifier: GPL-3.0-or-later
#include "schema.h"

#include "core/base/util/error.h"
#include "core/base/util/message.h"

#include <QFileInfo>
#include <QTemporaryFile>

namespace portside {
namespace {

// This is "PORT" in ASCII.
constexpr int applicationId = 0x504F5254;

int versionOf(Database& database, qsizetype newest)
{
    const int id = database.value("PRAGMA application_id").toInt();
    const int version = database.value("PRAGMA user_version").toInt();
    const bool empty = id == 0 && version == 0 && database.value("SELECT count(*) FROM sqlite_master").toInt() == 0;
    if (id != applicationId && !empty)
        throw Error(Message::tr("%1 is not a Portside project.").with(database.path()));
    if (version > newest) {
        throw Error(Message::tr("%1 is in project format %2, but this Portside reads only up to format %3. Open it "
                                "with a later release.")
                        .with(database.path(), version, newest));
    }
    return version;
}

// The backup has a temporary name until it is complete, so a backup that exists can be trusted.
void backUp(Database& database, const QString& path)
{
    if (QFile::exists(path))
        return;
    QTemporaryFile copy(path + ".XXXXXX");
    if (copy.open()) {
        database.run("VACUUM INTO ?", {copy.fileName()});
        copy.setAutoRemove(!copy.rename(path));
    }
    if (!QFile::exists(path))
        throw Error(Message::tr("Cannot back up %1 before its upgrade: %2.").with(database.path(), copy.errorString()));
}

} // namespace

const QList<Migration>& migrations()
{
    // Lists and nested values are JSON. Most tables describe only the last scan; `scans`, `unit_states`, `detections`,
    // `trees` and `events` keep history.
    static const Migration toFormat1{
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT)",
        R"(CREATE TABLE scans (number INTEGER PRIMARY KEY, time TEXT, "commit" TEXT, dirty INTEGER, targets TEXT,
            tools TEXT, notes TEXT, counts TEXT))",
        R"(CREATE TABLE units (id TEXT PRIMARY KEY, file TEXT, configuration TEXT, dialect TEXT, state TEXT, reasons TEXT,
            command TEXT, arguments TEXT, options TEXT, flags_hash TEXT, method TEXT, tool TEXT, diagnostics TEXT,
            is_required INTEGER, error_count INTEGER))",
        R"(CREATE TABLE files (path TEXT PRIMARY KEY, hash TEXT, state TEXT, reason TEXT, edits TEXT, skipped TEXT,
            nvidia_only TEXT, units TEXT, kind TEXT, inclusions TEXT))",
        R"(CREATE TABLE kernels (name TEXT, instantiation TEXT, file TEXT, line INTEGER, target TEXT, launch_file TEXT,
            launch_line INTEGER, launch_text TEXT, block TEXT, threads_on_nvidia INTEGER, static_lds_bytes INTEGER,
            dynamic_lds_bytes INTEGER, findings TEXT, unit TEXT))",
        R"(CREATE TABLE checks (unit TEXT, target TEXT, state TEXT, reason TEXT, fixes TEXT, time TEXT, compiler TEXT,
            rocm TEXT, commands TEXT, errors TEXT, kernels TEXT, sources_hash TEXT, fixes_hash TEXT,
            PRIMARY KEY (unit, target)))",
        "CREATE TABLE port (origin TEXT, files TEXT, verdicts TEXT, new_findings TEXT)",
        "CREATE TABLE materials (path TEXT, kind TEXT, reason TEXT, is_marked INTEGER)",
        R"(CREATE TABLE library_uses (library TEXT, candidate TEXT, name TEXT, is_call INTEGER, standing TEXT, hip TEXT,
                                      hip_added TEXT, roc TEXT, roc_added TEXT, note TEXT, sites TEXT))",
        "CREATE TABLE texts (hash TEXT PRIMARY KEY, bytes BLOB)",
        R"(CREATE TABLE findings (id TEXT PRIMARY KEY, rule TEXT, "key" TEXT, title TEXT, layer TEXT, suggested_class TEXT,
            fails_as TEXT, outcome TEXT, dependency TEXT, proposal TEXT, targets TEXT, configurations TEXT, basis TEXT,
            detection TEXT, last_seen INTEGER, occurrences TEXT, fixes TEXT, checked_units TEXT, home TEXT,
            resembles TEXT))",
        R"(CREATE TABLE unit_states (scan INTEGER, unit TEXT, state TEXT, error_count INTEGER, PRIMARY KEY (scan, unit))
            WITHOUT ROWID)",
        R"(CREATE TABLE detections (scan INTEGER, finding TEXT, detection TEXT, code TEXT, rule TEXT, title TEXT,
            file TEXT, line INTEGER, PRIMARY KEY (scan, finding)))",
        R"(CREATE TABLE events (id TEXT PRIMARY KEY, author TEXT, time TEXT, finding TEXT, field TEXT, value TEXT,
            supersedes TEXT, basis TEXT))",
        "CREATE TABLE received (event TEXT PRIMARY KEY) WITHOUT ROWID",
        "CREATE TABLE attachments (sha256 TEXT PRIMARY KEY, bytes BLOB)",
        "CREATE TABLE packed_copies (name TEXT PRIMARY KEY, layout TEXT, revision INTEGER, checksum TEXT, bytes BLOB)",
    };
    static const Migration toFormat2{
        R"(CREATE TABLE inputs (settings TEXT, "database" TEXT, database_hash TEXT, databases TEXT, hashes TEXT,
            missing_headers TEXT, out_of_view TEXT))",
        "CREATE TABLE trees (path TEXT, relative_path TEXT, identity TEXT, scans TEXT, sync_descriptions TEXT)",
        "ALTER TABLE scans ADD COLUMN has_dual_build INTEGER DEFAULT 0",
        "ALTER TABLE kernels ADD COLUMN launch_sites TEXT DEFAULT '[]'",
        "ALTER TABLE kernels ADD COLUMN max_threads INTEGER",
        R"(CREATE TABLE simulations (kernel TEXT, definition TEXT, unit TEXT, target TEXT, verdict TEXT, reference TEXT,
            notes TEXT, is_of_port INTEGER, fixes TEXT, finding TEXT, time TEXT, sources_hash TEXT, fixes_hash TEXT,
            launches_hash TEXT, agreeing_fixes TEXT, is_dual_build INTEGER))",
        "ALTER TABLE checks ADD COLUMN is_dual_build INTEGER DEFAULT 0",
        "ALTER TABLE units ADD COLUMN options_from TEXT DEFAULT 'guessed'",
        "ALTER TABLE units ADD COLUMN built TEXT DEFAULT 'unknown'",
        "ALTER TABLE units ADD COLUMN torch TEXT DEFAULT 'none'",
        "UPDATE units SET options_from = 'database', built = 'built' WHERE command != '[]'",
        "ALTER TABLE findings ADD COLUMN built TEXT DEFAULT 'unknown'",
        "ALTER TABLE findings ADD COLUMN cause TEXT DEFAULT ''",
        "ALTER TABLE findings ADD COLUMN cause_title TEXT DEFAULT '{}'",
        "ALTER TABLE files ADD COLUMN dialect_edits TEXT DEFAULT '[]'",
        "ALTER TABLE checks ADD COLUMN notes TEXT DEFAULT '[]'",
        "ALTER TABLE port ADD COLUMN sources_hash TEXT DEFAULT ''",
        "ALTER TABLE detections ADD COLUMN conditions TEXT DEFAULT '{}'",
        "CREATE TABLE shared_fixes (id TEXT, title TEXT, file TEXT, edits TEXT, kernels TEXT)",
        "CREATE TABLE repeated_scans (scan INTEGER PRIMARY KEY, same_as INTEGER)",
        // Remember where the last scan ran, as the options may name another repository before the next scan.
        "INSERT INTO settings SELECT 'format1_checkout', value FROM settings WHERE name = 'last_checkout'",
        "INSERT INTO settings SELECT 'format1_options', value FROM settings WHERE name = 'options'",
    };
    static const QList<Migration> steps{toFormat1, toFormat2};
    return steps;
}

void migrate(Database& database, const QList<Migration>& steps)
{
    int found = 0;
    database.read([&] { found = versionOf(database, steps.size()); });
    if (found == steps.size())
        return;
    const QFileInfo file(database.path());
    const bool isReadOnly = found > 0 && (!file.isWritable() || !QFileInfo(file.canonicalPath()).isWritable());
    if (isReadOnly)
        database.continueOnCopy();
    else if (found > 0)
        backUp(database, QString("%1.format%2.bak").arg(database.path(), QString::number(found)));
    database.write([&] {
        // Read again, as another process may have migrated it meanwhile.
        for (const Migration& step : steps.mid(versionOf(database, steps.size()))) {
            for (const QString& statement : step)
                database.run(statement);
        }
        database.run(QString("PRAGMA application_id = %1").arg(applicationId));
        database.run(QString("PRAGMA user_version = %1").arg(steps.size()));
    });
    // Forbid writes, since changes to the temporary copy would be lost.
    if (isReadOnly)
        database.run("PRAGMA query_only = ON");
}

} // namespace portside
