// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/hash.h"
#include "core/project/import/importers.h"
#include "shell.h"
#include "tests/support/triaged.h"

#include <QDir>

namespace portside::testing {

class ReportCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGateDistinguishesFailedFromInconclusive()
    {
        const Shell shell;
        const auto gate = [&](const QStringList& options) { return shell.onProject("gate", options).status; };
        const auto leniently = [&](const QString& guards) {
            return gate({"--min-coverage", "0", "--fail-on", guards, "--baseline", "base.json"});
        };
        shell.onProject("export", {"--format", "json", "-o", "base.json"});
        shell.onProject("review", {shell.id, "--class", "currently blocked"});
        QCOMPARE(gate({}), 2);
        VERIFY_CONTAINS(shell.onProject("gate", {}).out, shell.id + "\tsrc/a.cu:2");
        shell.onProject("review", {shell.id, "--class", "redesign", "--criticality", "critical"});
        QCOMPARE(gate({}), 3);
        QCOMPARE(gate({"--min-coverage", "0"}), 0);
        for (const char* noRatio : {"nan", "inf", "80", "0,8"})
            QCOMPARE(gate({"--min-coverage", noRatio}), 1);
        QCOMPARE(gate({"--min-coverage", "0", "--fail-on", "new"}), 3);
        QCOMPARE(leniently("new,Reopened"), 0);
        QCOMPARE(leniently("criteria"), 3);
        QCOMPARE(leniently("check"), 3);
        QCOMPARE(leniently("criteria,unowned-critical"), 2);
        QCOMPARE(leniently("everything"), 1);

        shell.onProject("review", {shell.id, "--status", "closed", "--evidence", "a test"});
        shell.onProject("stack", {"--pin", "runtime", "7.0"});
        shell.onProject("stack", {"--pin", "runtime", "7.1"});
        QCOMPARE(leniently("reopened"), 2);
        shell.onProject("add", {"A codec"});
        QCOMPARE(leniently("new"), 2);
        shell.onProject("export", {"--format", "json", "-o", "base.json", "--filter", "codec"});
        QCOMPARE(leniently("new"), 1);
        shell.repository.write("src/a.cu", "int changed;\n");
        QCOMPARE(gate({"--min-coverage", "0"}), 3);
    }

    void sarifHasStepsFixesAndWhatWasNotExamined()
    {
        Triaged team;
        team.widenBallot();
        Shell shell;
        shell.project = team.project.path();
        const auto runOf = [&](const QStringList& options) {
            return QJsonValue(QJsonDocument::fromJson(
                shell.onProject("export", QStringList{"--format", "sarif"} + options).out)["runs"][0]);
        };
        const QJsonValue run = runOf({"--owner", Triaged::owner});
        const QJsonValue result = run["results"][0];
        QCOMPARE(run["results"].toArray().size(), 1);
        QCOMPARE(result["partialFingerprints"]["portside/v1"], team.wrong.id);
        QCOMPARE(result["level"], "error");
        QCOMPARE(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], "src/a%20b.cu");
        QCOMPARE(result["locations"][0]["physicalLocation"]["region"]["startLine"], 2);
        QVERIFY(result["codeFlows"][0]["threadFlows"][0]["locations"].toArray().size() > 1);
        VERIFY_CONTAINS(
            result["fixes"][0]["artifactChanges"][0]["replacements"][0]["insertedContent"]["text"].toString(),
            "long long");
        VERIFY_CONTAINS(run["tool"]["driver"]["rules"][0]["help"]["markdown"].toString(), "**Fix.**");
        QCOMPARE(run["invocations"][0]["toolExecutionNotifications"].toArray().size(), 3);
        QCOMPARE(runOf({"--filter", "is:resolved"})["results"][0]["suppressions"][0]["justification"],
                 "accepted risk: Unused");
        QVERIFY(runOf({"--filter", "detection:gone"})["results"].toArray().isEmpty());
    }

    void aFilteredCsvNamesItsFilterAndImportsAgain()
    {
        const Shell shell;
        shell.onProject("export", {"--format", "csv", "--filter", "rule:api.unsupported", "-o", "some.csv"});
        const QStringList lines = readText(shell.repository.beside("some.csv")).trimmed().split('\n');
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines[0].trimmed().endsWith(",filter") && lines[1].endsWith(",rule:api.unsupported"));
        QCOMPARE(shell.onProject("import", {"inventory", "some.csv"}).status, 0);
        QCOMPARE(Project(shell.project).decisions().size(), 0);
    }

    void aHugeFileOfTheWrongKindIsNotRead()
    {
        const Shell shell;
        // The file is sparse, so it takes no disk space. A reader that tried to read all of it would say that it is too
        // large.
        for (const QByteArray& start :
             {QByteArray("id,status,city\n") + QByteArray("7,shipped,Oslo\n").repeated(200'000),
              QByteArray("{\"rows\": [1, 2"),
              QByteArray("\x7f"
                         "ELF")}) {
            const QString path = shell.repository.beside("huge");
            writeAtomically(path, start);
            QVERIFY(QFile::resize(path, qint64{3} << 30));
            QList<Outcome> outcomes{shell.onProject("gate", {"--baseline", path}),
                                    shell.onProject("scan", {"repo", "-p", path})};
            for (const Importer& importer : importers())
                outcomes << shell.onProject("import", {importer.kind, path});
            for (const Outcome& outcome : std::as_const(outcomes))
                QVERIFY2(outcome.status == 1 && outcome.err.contains(path) && !outcome.err.contains("Cannot read"),
                         qPrintable(outcome.err));
        }
    }

    void anExportDoesNotReplaceAPipe()
    {
        const Shell shell;
        QVERIFY(shell.repository.run("mkfifo", {"pipe"}));
        VERIFY_CONTAINS(shell.onProject("export", {"--format", "json", "-o", "repo/pipe"}).err, "not a regular file");
        QVERIFY(!QFileInfo(shell.repository.path("pipe")).isFile());
    }

    void thePacketIsWrittenCompletelyOrNotAtAll()
    {
        const Shell shell;
        shell.repository.writeDatabase({"nvcc -c src/a.cu"});
        QCOMPARE(shell.onProject("scan", {"repo"}).status, 0);
        writeAtomically(shell.repository.beside("t.csv"), "name,time (ms)\nk,1\n");
        shell.onProject("import", {"benchmark", "t.csv"});
        const auto write = [&](const QString& folder) {
            return shell.onProject("export", {"--format", "packet", "-o", folder});
        };
        QCOMPARE(write("out").status, 0);
        QCOMPARE(write("out/").status, 0);
        const QString folder = shell.repository.beside("out/");
        QStringList names;
        for (const QString& line : readText(folder + "SHA256SUMS").trimmed().split('\n')) {
            names << line.mid(66);
            QCOMPARE(sha256Of(readBytes(folder + names.last())), line.left(64));
        }
        const QString original = "originals/" + sha256Of("name,time (ms)\nk,1\n").left(12) + "-t.csv";
        QCOMPARE(names, (QStringList{"packet.pdf", "inventory.csv", "export.json", "diagnostics.txt", "hip.patch",
                                     "compile_commands.json", original, "README.txt"}));
        QVERIFY(readBytes(folder + "packet.pdf").startsWith("%PDF"));
        QVERIFY(shell.repository.git({"apply", "--check", folder + "hip.patch"}));

        shell.repository.write("src/a.cu", "int changed;\n");
        VERIFY_CONTAINS(write("later").err, "hip.patch is left out");
        writeAtomically(shell.repository.beside("later/inventory.csv"), "edited");
        writeAtomically(folder + "mine.txt", "notes");
        for (const char* other : {"out", "later", "repo", "t.csv", "t.csv/below"})
            QCOMPARE(write(other).status, 1);
        QVERIFY(QFileInfo::exists(folder + "hip.patch") && QFileInfo::exists(folder + "mine.txt"));
        QVERIFY(QDir(shell.repository.beside("")).entryList({"out.*"}).isEmpty());
        VERIFY_CONTAINS(shell.onProject("export", {"--format", "pdf"}).err, "needs -o");
    }

    void theGateNoticesASourceThatWasAdded()
    {
        const Shell shell;
        const auto gate = [&] { return shell.onProject("gate", {"--fail-on", "reopened", "--min-coverage", "0"}); };
        shell.repository.write("notes.txt", "");
        shell.repository.write("out/CMakeCache.txt", "");
        shell.repository.write("out/generated.cu", "");
        QCOMPARE(gate().status, 0);
        shell.repository.write("src/b.cu", "int added;\n");
        QCOMPARE(gate().status, 3);
        VERIFY_CONTAINS(gate().out, "src/b.cu was added");
    }

    void theListSaysWhatIsGone()
    {
        const Shell shell;
        QVERIFY(!shell.onProject("list", {}).out.contains("Gone"));
        shell.repository.write("src/a.cu", "cudaStream_t s;\n");
        shell.onProject("scan", {"repo"});
        VERIFY_CONTAINS(shell.onProject("list", {"rule:api.unsupported"}).out, "\tGone: ");
    }
};

PORTSIDE_SUITE(ReportCommandsTest)

} // namespace portside::testing

#include "reportcommands.moc"
