// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/project/handoff/handoff.h"
#include "core/base/util/csv.h"
#include "core/project/export/exports.h"
#include "core/project/import/importers.h"
#include "core/source/compiledb/gitrepository.h"
#include "core/source/compiledb/permalinks.h"
#include "tests/support/triaged.h"
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside::testing {
namespace {

struct Published : Triaged {
    Published()
    {
        isCommitted = repository.git({"init"}) && repository.git({"add", "."}) &&
                      repository.git({"commit", "-m", "First"}) &&
                      repository.git({"remote", "add", "origin", "https://ann:tulip@git.example.org/team/app.git"});
        project.storeScan(repository.options(), repository.scan());
    }

    QString linkTo(const QString& place) const
    {
        return "https://git.example.org/team/app/blob/" + GitRepository(repository.root()).headCommit() + '/' + place;
    }

    bool isCommitted = false;
};

QList<CsvRecord> recordsIn(const QByteArray& csv, const TestRepository& repository)
{
    writeAtomically(repository.beside("table.csv"), csv);
    return readCsvTable(repository.beside("table.csv"));
}

CsvRecord recordWith(const QList<CsvRecord>& records, const QString& column, const QString& value)
{
    return records.value(mapped(records, [&](const CsvRecord& each) { return each[column]; }).indexOf(value));
}

} // namespace

class HandOffTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRemoteLosesItsCredentials_data()
    {
        QTest::addColumn<QString>("remote");
        QTest::addColumn<QString>("address");
        const QString address = "https://example.org/team/app";
        QTest::newRow("plain") << "https://example.org/team/app.git" << address;
        QTest::newRow("token") << "https://x:tulip@example.org/team/app/" << address;
        QTest::newRow("odd password") << "https://ann:tu/l@ip@example.org/team/app" << address;
        QTest::newRow("token in the query") << "https://example.org/team/app.git?token=tulip" << address;
        QTest::newRow("scp") << "git@example.org:team/app.git" << address;
        QTest::newRow("ssh with a port") << "ssh://git@example.org:2222/team/app.git" << address;
        QTest::newRow("web port") << "http://example.org:8080/a/b/c" << "http://example.org:8080/a/b/c";
        QTest::newRow("folder") << "/srv/git/app.git" << "";
        QTest::newRow("file") << "file:///srv/git/app.git" << "";
        QTest::newRow("unreadable") << "https://ann:12/tu#lip@example.org/team/app" << "";
    }

    void aRemoteLosesItsCredentials()
    {
        QFETCH(const QString, remote);
        QTEST(webAddressOf(remote), "address");
    }

    void anItemHasThePlaceTheCodeAndWhatClosesIt()
    {
        Published team;
        QVERIFY(team.isCommitted);
        team.widenBallot();
        const QString text = QString::fromUtf8(
            markdownExport(team.snapshot("cause:" + team.project.lastScan().finding(team.wrong.id)->causeId())));
        QCOMPARE(text.count("\n## "), 0);
        for (const QString& part :
             {"[`src/a b.cu:2`](" + team.linkTo("src/a%20b.cu#L2") + ')', QString("    2 > "), QString("### Why"),
              QString("```diff\n"), QString("+unsigned long long m = __ballot(*out < 3);"),
              QString("A test that passes on MI300X (gfx942)")})
            VERIFY_CONTAINS(text, part);
        QVERIFY(!text.contains("tulip"));
    }

    void aFileThatDiffersFromItsCommitGetsNoLink()
    {
        Published team;
        team.repository.write("src/c.cu", "\n" + Triaged::flush);
        team.project.storeScan(team.repository.options(), team.repository.scan());
        const QList<CsvRecord> rows = recordsIn(csvExport(team.snapshot()), team.repository);
        QCOMPARE(recordWith(rows, "id", team.blocker.id)["first_line"], "2");
        QCOMPARE(recordWith(rows, "id", team.blocker.id)["permalink"], "");
        QCOMPARE(recordWith(rows, "id", team.wrong.id)["permalink"], team.linkTo("src/a%20b.cu#L2"));
    }

    void aMacrosBodyComesFirst()
    {
        Reviewer lead(Files{{"a.cu", "#define SUM(x) \\\n    x += __shfl_down(x, 16); \\\n    x += 1 // "
                                     "```\n\n\n\n\n__global__ void k(int* p) {\nSUM(*p);\n}\n"}});
        const QString text = QString::fromUtf8(markdownExport(
            {"p", lead.project.lastScan(), lead.project.decisions(), lead.project.options(), {}, "rule:wave"}));
        VERIFY_CONTAINS(
            text,
            "````cpp\n    1 > #define SUM(x) \\\n    2 >     x += __shfl_down(x, 16); \\\n    3 >     x += 1 // ```\n");
        VERIFY_CONTAINS(text, "    9 > SUM(*p);");
    }

    void whatTheTranslationHandlesSharesOneItem()
    {
        Reviewer lead(Files{{"a.cu", voting("f") + summing("g") + usesCuda}});
        const QString text =
            QString::fromUtf8(markdownExport({"p", lead.project.lastScan(), lead.project.decisions()}));
        QVERIFY2(text.startsWith("## Confirm the "), qPrintable(text));
        QCOMPARE(text.count("\n## "), 0);
    }

    void peoplesTextStaysText()
    {
        Triaged team;
        team.set(team.blocker, field::owner, "=ann");
        team.set(team.blocker, field::newItemOf(field::comment),
                 "@all see #1\n/close {code} [a|b] *x* \\\\ API_KEY=a81fa81f");
        const QString markdown = QString::fromUtf8(markdownExport(team.snapshot("is:blocker")));
        VERIFY_CONTAINS(markdown, "`@all` see `#1` /close");
        const QList<CsvRecord> rows = recordsIn(jiraExport(team.snapshot("is:blocker")), team.repository);
        QCOMPARE(rows.size(), 1);
        QCOMPARE(rows[0]["Summary"], "ROCm: " + team.blocker.title.english());
        QCOMPARE(rows[0]["Priority"], "Highest");
        QCOMPARE(rows[0]["Assignee"], "ann");
        VERIFY_CONTAINS(rows[0]["Description"], R"(\{code\} \[a\|b\] \*x\* &#92;&#92;)");
        QVERIFY(!QString(markdown + rows[0]["Description"]).contains("a81fa81f"));
    }

    void gitLabsFingerprintsAreUniqueAndIgnoreLines()
    {
        const QByteArray twice = "void f() {\ncudaCtxResetPersistingL2Cache();\ncudaCtxResetPersistingL2Cache();\n}\n";
        Reviewer lead(Files{{"src/a.cu", twice}});
        const auto report = [&] {
            return QJsonDocument::fromJson(
                       codeQualityExport(
                           {"p", lead.project.lastScan(), lead.project.decisions(), {}, {}, "rule:api.unsupported"}))
                .array();
        };
        const auto fingerprints = [&] {
            return sortedUnique(
                mapped(report(), [](const QJsonValue& each) { return each["fingerprint"].toString(); }));
        };
        const QStringList before = fingerprints();
        QCOMPARE(before.size(), 2);
        lead.checkOut({{"src/a.cu", "\n\n" + twice}});
        QCOMPARE(fingerprints(), before);
        const QJsonValue first = report().first();
        QCOMPARE(first["check_name"], "api.unsupported");
        QCOMPARE(first["location"]["path"], "src/a.cu");
        QCOMPARE(first["location"]["lines"]["begin"], 4);
        QVERIFY(QStringList({"major", "blocker"}).contains(first["severity"].toString()));
    }

    void aTicketIsALink()
    {
        QCOMPARE(ticketLink(" https://ann:tulip@example.org/issues/12 "), "https://example.org/issues/12");
        QCOMPARE(ticketLink({}), "");
        for (const char* typed : {"APP-12", "javascript:alert(1)", "file:///etc/passwd"})
            VERIFY_CONTAINS(errorOf([&] { ticketLink(typed); }), "is not a link");
    }

    void aTicketIsSyncedFilteredAndEditedInTheCsv()
    {
        Triaged team;
        team.set(team.blocker, field::ticket, "https://example.org/issues/112");
        for (const auto& [filter, count] :
             {std::pair("ticket:any", 1), {"ticket:112", 1}, {"ticket:12", 0}, {"is:blocker ticket:none", 0}})
            QCOMPARE(team.snapshot(filter).findings().size(), count);

        const QString sheet = team.repository.beside("sheet.csv");
        writeAtomically(sheet, csvExport(team.snapshot()).replace("issues/112", "issues/113"));
        const Snapshot project = team.snapshot();
        team.project.record(
            importerOf("inventory").read({{sheet}}, {project.options, project.scan, project.log}).allChanges(false),
            team.name);

        Reviewer colleague(filesIn(team.repository.root()), "colleague");
        team.project.sync(team.repository.beside("review"), team.name);
        colleague.project.sync(team.repository.beside("review"), colleague.name);
        QCOMPARE(colleague.decision(team.blocker).ticket, "https://example.org/issues/113");
    }
};

PORTSIDE_SUITE(HandOffTest)

} // namespace portside::testing

#include "handoff.moc"
