// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/gated.h"

#include <QDir>

namespace portside::testing {

/// A sync folder belongs to one repository.
class SyncClaimsTest : public QObject {
    Q_OBJECT

    static void decideAll(Gated& person, const QString& owner)
    {
        const auto assign = [&](const Finding& finding) { return changeOf(finding, field::owner, owner); };
        person.project.record(mapped(person.project.lastScan().findings, assign), owner);
    }

private Q_SLOTS:
    void anotherRepositorysFolderIsRefused_data()
    {
        QTest::addColumn<bool>("isInGit");
        QTest::newRow("in git") << true;
        QTest::newRow("plain folders") << false;
    }

    void anotherRepositorysFolderIsRefused()
    {
        QFETCH(bool, isInGit);
        Gated solver({{"main.cu", allocates}});
        Gated viewer({{"main.cu", "void release(void* image) { cudaFree(image); }\n"}});
        QVERIFY(!isInGit || (commitAll(solver.repository) && commitAll(viewer.repository)));
        QCOMPARE(solver.scan() + viewer.scan(), "");
        decideAll(solver, "ann");
        decideAll(viewer, "bob");
        const QString folder = solver.repository.beside("review");
        solver.project.sync(folder, "ann");

        const Files before = filesIn(folder);
        const qsizetype events = viewer.project.decisions().size();
        VERIFY_CONTAINS(errorOf([&] { viewer.project.sync(folder, "bob"); }), "belongs to another repository");
        QCOMPARE(filesIn(folder), before);
        QCOMPARE(viewer.project.decisions().size(), events);

        QVERIFY(!viewer.project.sync(folder, "bob", Force::Yes).received.isEmpty());
        QCOMPARE(errorOf([&] { viewer.project.sync(folder, "bob"); }), "");
    }

    void aColleagueJoinsFromAnyCommit()
    {
        Gated lead({{"grid.cu", allocates}, {"tune.cu", resetsCache}});
        QVERIFY(commitAll(lead.repository));
        QCOMPARE(lead.scan(), "");
        decideAll(lead, "ann");
        const QString folder = lead.repository.beside("review");
        const int sent = lead.project.sync(folder, "ann").sent;
        QVERIFY(sent > 0 && lead.repository.git({"mv", "grid.cu", "mesh.cu"}) && commitAll(lead.repository));
        for (const char* depth : {"--depth=1", "--depth=9"}) {
            Gated colleague({});
            QVERIFY(colleague.repository.git({"clone", "-q", depth, "file://" + lead.repository.root(), "."}));
            QCOMPARE(colleague.scan(), "");
            const SyncResult result = colleague.project.sync(folder, "bob");
            QCOMPARE(result.summary(), QString("Sent 0 edits and received %1.").arg(sent));
        }
    }

    void aNewFolderIsReported()
    {
        Gated lead({{"grid.cu", allocates}});
        QCOMPARE(lead.scan(), "");
        decideAll(lead, "ann");
        const auto sync = [&](const QString& name) {
            return lead.project.sync(lead.repository.beside(name), "ann").summary();
        };
        VERIFY_CONTAINS(sync("review"), "did not exist, so a new sync folder was created");
        QCOMPARE(sync("review"), "Sent 0 edits and received 0.");
        QVERIFY(QDir().mkpath(lead.repository.beside("unmounted")));
        VERIFY_CONTAINS(sync("unmounted"), "new sync folder");
    }

    void aFolderOfFormat1IsJudgedByItsDecisions()
    {
        const Files files{{"a.cu", "void release(void* image) { cudaFree(image); }\n"}};
        Gated lead(files);
        Gated colleague(files);
        Gated stranger({{"grid.cu", allocates}});
        QCOMPARE(lead.scan() + colleague.scan() + stranger.scan(), "");
        decideAll(lead, "ann");
        QDir folder(lead.repository.beside("review"));
        const int sent = lead.project.sync(folder.path(), "ann").sent;
        QVERIFY(folder.remove(folder.entryList({"*.repository"}).value(0)));

        VERIFY_CONTAINS(errorOf([&] { stranger.project.sync(folder.path(), "eve"); }), "another repository");
        QCOMPARE(colleague.project.sync(folder.path(), "bob").received.size(), sent);
        QCOMPARE(filesIn(folder.path()).keys().filter(".repository").size(), 1);
    }
};

PORTSIDE_SUITE(SyncClaimsTest)

} // namespace portside::testing

#include "syncclaims.moc"
