// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/project/store/project.h"
#include "core/project/store/schema.h"
#include "core/review/decisions/decision.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace portside::testing {
namespace {

const QByteArray unsupported = "void f() { cudaCtxResetPersistingL2Cache(); }\n";

/// A project whose one interesting finding is followed from scan to scan.
struct Tracked {
    TestRepository repository{Files{{"a.cu", unsupported}}};
    Project project{repository.beside("p.portside"), Project::IfMissing::Create};
    ScanOptions options = repository.options();
    QString id = findingId("api.unsupported", "cudaCtxResetPersistingL2Cache");

    QString rescan() { return nameOf(project.storeScan(options, *scanRepository(options)).finding(id)->detection); }
    QString rescan(const QByteArray& source)
    {
        repository.write("a.cu", source);
        return rescan();
    }
};

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsBackWhatWasStored()
    {
        const TestRepository repository(filesIn(sourcePath("resources/sample")));
        repository.write("odd '; DROP TABLE files; --.cu", "// caf\xE9\ncudaStream_t s;");
        ScanOptions options = repository.options();
        options.database = repository.path("compile_commands.json");
        options.extraArguments = {{"src/*", {"-DA=1 2"}}};
        const QString path = repository.beside("p.portside");
        const ScanResult stored =
            Project(path, Project::IfMissing::Create).storeScan(options, *scanRepository(options));

        Project project(path);
        const ScanResult read = project.lastScan();
        QCOMPARE(read.info, stored.info);
        QCOMPARE(read.units, stored.units);
        QCOMPARE(read.files, stored.files);
        QCOMPARE(read.findings, stored.findings);
        QCOMPARE(read.texts, stored.texts);
        QCOMPARE(read.inputs, stored.inputs);
        QCOMPARE(project.options(), options);
        Database database(path);
        QCOMPARE(database.value("PRAGMA journal_mode"), "delete");
        QCOMPARE(database.value("PRAGMA user_version"), 2);
    }

    void followsAFindingAndKeepsItsDecision()
    {
        Tracked tracked;
        QCOMPARE(tracked.rescan(), "new");
        tracked.project.append(DecisionLog().record({{tracked.id, field::owner, "kernels"}}, "lead"));
        QCOMPARE(tracked.rescan("\n// moved\nvoid f()\n{\n  cudaCtxResetPersistingL2Cache( );\n}\n"), "present");
        QCOMPARE(tracked.rescan("int f() { return cudaCtxResetPersistingL2Cache(); }"), "changed");
        QCOMPARE(tracked.rescan("#pragma clang __debug crash\n"), "not examined");
        QCOMPARE(tracked.rescan("void f() {}"), "gone");
        const ScanResult scan = tracked.project.lastScan();
        VERIFY_CONTAINS(scan.texts[scan.finding(tracked.id)->occurrences[0].fileHash], "return cudaCtx");
        QCOMPARE(tracked.rescan(unsupported), "new");

        QCOMPARE(decisionOf({.id = tracked.id}, tracked.project.decisions()).owner, "kernels");

        const auto change = [&](int from, int to) {
            return mapped(tracked.project.changesBetween(from, to),
                          [](const FindingInScan& each) { return nameOf(each.detection); })
                .join(", ");
        };
        QCOMPARE((QStringList{change(1, 2), change(1, 3), change(2, 4), change(1, 5), change(5, 6), change(1, 6)}),
                 (QStringList{"", "changed", "not examined", "gone", "new", ""}));
        VERIFY_CONTAINS(errorOf([&] { change(1, 7); }), "no scan 7");
    }

    void anUnchangedRescanSharesItsRowsAndKeepsItsHistory()
    {
        Reviewer lead(Files{{"a.cu", unsupported}});
        for (int count = 0; count < 3; ++count)
            lead.checkOut({{"a.cu", unsupported}});
        lead.checkOut({{"a.cu", "void f() {}"}});
        QCOMPARE(Database(lead.project.path()).value("SELECT group_concat(DISTINCT scan) FROM detections").toString(),
                 "1,2,5");
        const QList<ScanFindings> scans = lead.project.findingsOfScans();
        QVERIFY(!scans[0].fingerprints.isEmpty());
        QCOMPARE(scans[3].fingerprints, scans[0].fingerprints);
        QVERIFY(lead.project.changesBetween(2, 4).isEmpty());
        QCOMPARE(mapped(lead.project.changesBetween(4, 5), &FindingInScan::detection).count(Detection::Gone), 1);
    }

    void unexaminedFindingsAreNotGone()
    {
        Tracked tracked;
        tracked.options.targets = {"gfx942", "gfx1100"};
        tracked.rescan();
        tracked.options.excludes = {"a.cu"};
        QCOMPARE(tracked.rescan(), "not examined");
        tracked.options.excludes.clear();
        tracked.options.targets = {"gfx942"};
        QCOMPARE(tracked.rescan("void f() {}"), "not examined");
        tracked.repository.write("README", "");
        QFile::remove(tracked.repository.path("a.cu"));
        QCOMPARE(tracked.rescan(), "gone");
    }

    void findsACheckoutThatMovedWithIt()
    {
        Tracked tracked;
        tracked.rescan();
        const TestRepository colleague(filesIn(tracked.repository.root()));
        QFile::copy(tracked.project.path(), colleague.beside("p.portside"));
        QCOMPARE(Project(colleague.beside("p.portside")).options().repository, colleague.root());
        QFile::copy(tracked.project.path(), colleague.path("alone.portside"));
        QCOMPARE(Project(colleague.path("alone.portside")).options().repository, tracked.repository.root());
    }

    void leavesOtherFilesAlone()
    {
        const TestRepository folder({{"short", "x"}, {"text", QByteArray(5000, 'x')}});
        Database(folder.path("other")).run("CREATE TABLE recipes (name)");
        const Files before = filesIn(folder.root());
        for (const QString& name : before.keys())
            VERIFY_CONTAINS(errorOf([&] { Project(folder.path(name), Project::IfMissing::Create); }),
                            name + " is not a Portside project");
        QCOMPARE(filesIn(folder.root()), before);
    }

    void migratesWholeOrNotAtAll()
    {
        Tracked tracked;
        tracked.rescan();
        Database database(tracked.project.path());
        const Migration addTable{"CREATE TABLE later (name)"};
        VERIFY_CONTAINS(errorOf([&] { migrate(database, migrations() + QList<Migration>{addTable + addTable}); }),
                        "already exists");
        QCOMPARE(database.value("SELECT count(*) FROM sqlite_master WHERE name = 'later'"), 0);

        migrate(database, migrations() + QList<Migration>{addTable});
        QVERIFY(Project(database.path() + ".format2.bak").lastScan().finding(tracked.id));
        const QByteArray migrated = readBytes(database.path());
        VERIFY_CONTAINS(errorOf([&] { Project{database.path()}; }), "later release");
        QCOMPARE(readBytes(database.path()), migrated);
    }
};

PORTSIDE_SUITE(StoreTest)

} // namespace portside::testing

#include "store.moc"
