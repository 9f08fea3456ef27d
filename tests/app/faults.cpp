// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/csv.h"
#include "core/base/util/hash.h"
#include "shell.h"

#include <QRandomGenerator>

#include "core/base/util/scratchfolder.h"
#include <QDir>
#include <csignal>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <thread>

namespace portside::testing {

namespace {

using namespace std::chrono_literals;

QByteArray votes(int count)
{
    QString text;
    for (int index = 0; index < count; ++index)
        text += QString("__global__ void k%1(unsigned* p) { unsigned m = __ballot_sync(~0u, *p > %1); *p = m; }\n")
                    .arg(index);
    return text.toUtf8();
}

/// Edits all findings of a project at once, in one of several ways, and knows what the project must contain afterwards.
class BulkEditor {
public:
    enum Kind { Scan, Bulk, Import, Sync, KindCount };

    BulkEditor()
    {
        shell.repository.write("src/votes.cu", votes(20));
        shell.onProject("scan", {"repo"});
        m_colleague = shell.repository.beside("colleague.portside");
        QFile::copy(shell.project, m_colleague);
    }

    QStringList prepare(Kind kind, const QString& value)
    {
        const QList<Finding> findings = Project(shell.project).lastScan().findings;
        if (kind == Scan) {
            shell.repository.write("src/b.cu", "// " + value.toUtf8());
            return {"scan", "--project", shell.project, "repo"};
        }
        if (kind == Bulk)
            return QStringList{"review", "--project", shell.project, "--owner", value} + mapped(findings, &Finding::id);
        if (kind == Import) {
            QList<CsvRow> rows = parseCsv(shell.onProject("export", {"--format", "csv"}).out);
            for (qsizetype row = 1; row < rows.size(); ++row)
                rows[row][ownerColumn] = value;
            writeAtomically(shell.repository.beside("edited.csv"), formatCsv(rows));
            return {"import", "--project", shell.project, "inventory", "edited.csv"};
        }
        Project colleague(m_colleague);
        colleague.record(mapped(findings, [&](const Finding& each) { return changeOf(each, field::reason, value); }),
                         "colleague");
        colleague.sync(shell.repository.beside("shared"), "colleague");
        return {"sync", "--project", shell.project, "shared"};
    }

    /// The distinct values that the project stores for that kind of edit.
    QStringList stored(Kind kind) const
    {
        Project project(shell.project);
        const ScanResult scan = project.lastScan();
        if (kind == Scan)
            return {scan.files.value("src/b.cu").hash};
        const DecisionLog log = project.decisions();
        return sortedUnique(mapped(scan.findings, [&](const Finding& finding) {
            return log.valueOf(finding.subject(), kind == Sync ? field::reason : field::owner);
        }));
    }

    static QStringList expected(Kind kind, const QString& value)
    {
        return {kind == Scan ? hashOfBytes("// " + value.toUtf8()) : value};
    }

    QList<QStringList> storedByOtherKinds(Kind kind) const
    {
        QList<QStringList> all{stored(Scan), stored(Bulk), stored(Sync)};
        all.removeAt(kind == Scan ? 0 : kind == Sync ? 2 : 1);
        return all;
    }

    Shell shell;

private:
    static constexpr int ownerColumn = 7;
    QString m_colleague;
};

QList<qint64> childrenOf(qint64 process)
{
    QList<qint64> children;
    for (const QFileInfo& thread :
         QDir(QString("/proc/%1/task").arg(process)).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        children += mapped(bytesOrNothing(thread.filePath() + "/children").simplified().split(' '),
                           [](const QByteArray& id) { return id.toLongLong(); });
    children.removeAll(0);
    return children;
}

// An orphan that has exited stays listed until it is reaped, but without a command line.
QByteArray commandLineOf(qint64 process)
{
    return bytesOrNothing(QString("/proc/%1/cmdline").arg(process));
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKillLosesNoAcknowledgedEdit()
    {
        BulkEditor editor;
        const QString journal = editor.shell.project + "-journal";
        QRandomGenerator random(quint32(1 + qEnvironmentVariableIntValue("PORTSIDE_SEED")));
        std::array<qint64, BulkEditor::KindCount> microseconds{};
        int interruptedWrites = 0;
        for (int round = 0, kills = 0; kills < 200; ++round) {
            const auto kind = BulkEditor::Kind(kills % BulkEditor::KindCount);
            const QString value = QString("round %1").arg(round);
            const QStringList arguments = editor.prepare(kind, value);
            const QStringList before = editor.stored(kind);
            const QList<QStringList> others = editor.storedByOtherKinds(kind);
            QFile::remove(journal);

            QProcess process;
            QElapsedTimer timer;
            timer.start();
            editor.shell.start(process, arguments);
            // Half of the kills are aimed at the write, which is a small part of a run. The first run of each kind is
            // only timed.
            if (microseconds[kind] > 0) {
                const bool isInWrite = random.bounded(2) == 0;
                while (isInWrite && !QFile::exists(journal) && process.state() == QProcess::Running &&
                       !process.waitForFinished(0))
                    std::this_thread::sleep_for(20us);
                std::this_thread::sleep_for(1us * random.bounded(isInWrite ? 2000 : microseconds[kind]));
                process.kill();
            }
            process.waitForFinished(-1);
            const bool wasKilled = process.exitStatus() == QProcess::CrashExit;
            // The duration is measured again, as the machine's load changes and a kill after the run's end would test
            // nothing.
            microseconds[kind] = wasKilled ? microseconds[kind] : timer.nsecsElapsed() / 1000;
            kills += wasKilled ? 1 : 0;
            interruptedWrites += QFile::exists(journal) ? 1 : 0;

            QVERIFY2(wasKilled || process.exitCode() == 0, process.readAllStandardError());
            QCOMPARE(Database(editor.shell.project).value("PRAGMA integrity_check"), "ok");
            if (!wasKilled || editor.stored(kind) != before)
                QCOMPARE(editor.stored(kind), BulkEditor::expected(kind, value));
            QCOMPARE(editor.storedByOtherKinds(kind), others);
        }
        QVERIFY(interruptedWrites > 0);
        qInfo("Kills that left a write half done: %d", interruptedWrites);

        QCOMPARE(editor.shell.onProject("sync", {"shared"}).status, 0);
        Project newcomer(editor.shell.repository.beside("new.portside"), Project::IfMissing::Create);
        newcomer.sync(editor.shell.repository.beside("shared"), "newcomer");
        QCOMPARE(newcomer.decisions().size(), Project(editor.shell.project).decisions().size());
    }

    void aFullDiskChangesNothing()
    {
        BulkEditor editor;
        for (const BulkEditor::Kind kind : {BulkEditor::Scan, BulkEditor::Bulk, BulkEditor::Import, BulkEditor::Sync}) {
            const QString value = QString::number(kind).repeated(200);
            const QStringList arguments = editor.prepare(kind, value);
            const QStringList before = editor.stored(kind);
            Outcome outcome;
            // As the limit grows, the journal runs out of space first, then the project file, and finally the write
            // succeeds.
            for (rlim_t room = 4096; outcome.status != 0; room += room / 2) {
                QCOMPARE(editor.stored(kind), before);
                editor.shell.prepareProcess = [limit = rlimit{room, room}] { setrlimit(RLIMIT_FSIZE, &limit); };
                outcome = editor.shell.run(arguments);
                QVERIFY2(outcome.status == 0 ? room > 4096 : outcome.err.contains("portside: Cannot"),
                         qPrintable(outcome.err));
                QCOMPARE(Database(editor.shell.project).value("PRAGMA integrity_check"), "ok");
            }
            editor.shell.prepareProcess = {};
            QCOMPARE(editor.stored(kind), BulkEditor::expected(kind, value));
        }
    }

    void aReadOnlyProjectIsReadAndNotWritten()
    {
        Shell shell;
        QFile::setPermissions(shell.project, QFile::ReadOwner);
        // Without this, root could still write to the file.
        shell.prepareProcess = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
        const QByteArray before = readBytes(shell.project);
        QCOMPARE(shell.json()["findings"][0]["id"], shell.id);
        VERIFY_CONTAINS(shell.onProject("review", {shell.id, "--owner", "a"}).err, "readonly");
        const Outcome scan = shell.onProject("scan", {"repo"});
        VERIFY_CONTAINS(scan.err, "readonly");
        QVERIFY2(!scan.err.contains("a.cu"), "It is refused before the scan, not after it.");
        QCOMPARE(readBytes(shell.project), before);
    }

    void aKilledWindowLeavesNoWorker()
    {
        const TestRepository repository(Files{{"a.cu", templateBomb}});
        const QString project = repository.beside("p.portside");
        Project(project, Project::IfMissing::Create).setOptions(repository.options());
        QProcess window;
        window.start("env", {"QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME=" + repository.beside("settings"),
                             "TMPDIR=" + repository.beside(""), helperProgram("portside"), project});
        qint64 worker = 0;
        const auto findWorker = [&] {
            for (const qint64 child : childrenOf(window.processId()))
                worker = commandLineOf(child).contains("4096") ? child : worker;
            return worker > 0 && bytesOrNothing(QString("/proc/%1/stat").arg(worker)).split(' ').value(13).toInt() > 30;
        };
        // Wait until the worker has spent CPU time on the unit. An idle worker would exit anyway when its input closes.
        QTRY_VERIFY_WITH_TIMEOUT(findWorker(), 120'000);
        window.kill();
        window.waitForFinished();
        QTRY_VERIFY(commandLineOf(worker).isEmpty());
    }

    void onlyAnAbandonedScratchFolderIsRemoved()
    {
        const ScratchFolder inUse;
        const QTemporaryDir abandoned(QDir::temp().filePath("portside-scratch-XXXXXX"));
        writeAtomically(abandoned.filePath(".in-use"), {});
        const ScratchFolder next;
        QVERIFY(QFileInfo::exists(inUse.path()));
        QVERIFY(!QFileInfo::exists(abandoned.path()));
    }

    void shardsAddUpToOneScan_data()
    {
        QTest::addColumn<int>("first");
        QTest::newRow("from 1") << 1;
        QTest::newRow("from 0") << 0;
    }

    void shardsAddUpToOneScan()
    {
        QFETCH(int, first);
        Shell shell;
        for (int index = 0; index < 6; ++index)
            shell.repository.write(QString("part%1.cu").arg(index), votes(index + 1));
        const auto scan = [&](const QString& name, const QStringList& more) {
            return shell.run(QStringList{"scan", "repo", "--cuda-path", "none", "--rocm-path", "none", "--project",
                                         name + ".portside", "--cache", name} +
                             more);
        };
        std::array<Outcome, 3> shards;
        {
            std::array<std::jthread, 3> jobs;
            for (int index = 0; index < 3; ++index)
                jobs[index] = std::jthread(
                    [&, index] { shards[index] = scan("shared", {"--shard", QString("%1/3").arg(first + index)}); });
        }
        QCOMPARE(sortedUnique(mapped(shards, &Outcome::status)), QList{0});
        QCOMPARE(mapped(shards, &Outcome::err).join("").count(".cu"), 7);
        QVERIFY(!QFile::exists(shell.repository.beside("shared.portside")));
        const QStringList filled = filesIn(shell.repository.beside("shared")).keys();

        scan("shared", {});
        scan("single", {});
        QCOMPARE(filesIn(shell.repository.beside("single")).keys().filter(".facts"), filled);
        const ScanResult joined = Project(shell.repository.beside("shared.portside")).finishedScan();
        const ScanResult single = Project(shell.repository.beside("single.portside")).finishedScan();
        QCOMPARE(joined.findings, single.findings);
        QCOMPARE(joined.units, single.units);
    }

    void refusesAnInvalidShardOrUnwritableCache()
    {
        const Shell shell;
        for (const char* shard : {"3/2", "1/0", "1", "a/b", "-1/2", ""})
            VERIFY_CONTAINS(shell.onProject("scan", {"repo", "--shard", shard}).err, "is not a valid shard");
        for (const char* cache : {"", "repo/src/a.cu"})
            VERIFY_CONTAINS(shell.onProject("scan", {"repo", "--shard", "1/2", "--cache", cache}).err,
                            "needs a writable cache");
    }
};

PORTSIDE_SUITE(FaultsTest)

} // namespace portside::testing

#include "faults.moc"
