// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/project/session/session.h"
#include "tests/app/shell.h"
#include "tests/support/gated.h"

#include <QSignalSpy>

namespace portside::testing {

/// Code that a scan cannot see is not gone, and code that was deleted is.
class OutOfViewTest : public QObject {
    Q_OBJECT

    const Files m_files{{"kernels/tune.cu", resetsCache}, {"src/grid.cu", allocates}};

private Q_SLOTS:
    void aMissingSubmoduleIsNotExamined()
    {
        const TestRepository kernels({{"tune.cu", resetsCache}});
        Gated team({{"grid.cu", allocates}});
        QVERIFY(commitAll(kernels) && commitAll(team.repository));
        QVERIFY(
            team.repository.git({"-c", "protocol.file.allow=always", "submodule", "add", kernels.root(), "kernels"}));
        QVERIFY(commitAll(team.repository));
        QCOMPARE(team.scan(), "");
        QVERIFY(team.repository.git({"submodule", "deinit", "-f", "kernels"}));
        QCOMPARE(team.scan(), "");
        QCOMPARE(team.detection(), "not examined");
        VERIFY_CONTAINS(team.missingEvidence(), "git submodule update --init");

        // A CI job has a new project, and may have an archive with no .git.
        Gated job({{"grid.cu", allocates}, {".gitmodules", readBytes(team.repository.path(".gitmodules"))}});
        QCOMPARE(job.scan(), "");
        VERIFY_CONTAINS(job.missingEvidence(), "kernels/ was not examined");
        job.options.excludes = {"kernels/"};
        QCOMPARE(job.scan() + job.missingEvidence(), "");

        QVERIFY(team.repository.git({"rm", "-q", "kernels"}));
        QCOMPARE(team.scan(), "");
        QCOMPARE(team.detection(), "gone");
        QCOMPARE(team.missingEvidence(), "");
    }

    void aFindingThatIsOutOfViewIsMissingEvidenceAndNoFailure()
    {
        Gated team({{"kernels/tune.cu", resetsCache}, {"grid.cpp", "int grid;\n"}});
        const QString baseline = team.repository.beside("baseline.json");
        writeAtomically(baseline, R"({"format": 1, "findings": []})");
        const auto states = [&] {
            const QList<GateLine> lines =
                runGuards(team.snapshot(), {.failOn = {"new"}, .baseline = baseline, .leastCoverage = 0});
            return mapped(lines, [](const GateLine& line) { return line.result.state; });
        };
        QCOMPARE(team.scan(), "");
        QVERIFY(states().contains(CriterionState::NotMet));
        QVERIFY(QFile::remove(team.repository.path("kernels/tune.cu")));
        QCOMPARE(team.scan(), "");
        QCOMPARE(team.detection(), "not examined");
        QVERIFY(states().contains(CriterionState::NoEvidence) && !states().contains(CriterionState::NotMet));
    }

    void tellsHiddenFromDeleted_data()
    {
        QTest::addColumn<bool>("isInGit");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("detection");
        QTest::newRow("sparse checkout") << true << "git sparse-checkout set src" << "not examined";
        QTest::newRow("sparse index") << true << "git sparse-checkout set --sparse-index src" << "not examined";
        QTest::newRow("ignored") << true << "git rm -rq --cached kernels; echo kernels >.gitignore" << "not examined";
        QTest::newRow("mount point") << false << "rm kernels/*" << "not examined";
        QTest::newRow("dangling link") << false << "rm -r kernels; ln -s ../elsewhere kernels" << "not examined";
        QTest::newRow("deleted folder") << false << "rm -r kernels" << "gone";
        QTest::newRow("a tracked folder's last file") << true << "rm kernels/*" << "gone";
        QTest::newRow("another branch") << true << "git checkout -qb other; git rm -rq kernels" << "gone";
    }

    void tellsHiddenFromDeleted()
    {
        QFETCH(bool, isInGit);
        QFETCH(QString, command);
        QFETCH(QString, detection);
        Gated team(m_files);
        QVERIFY(!isInGit || commitAll(team.repository));
        QCOMPARE(team.scan(), "");
        QVERIFY(team.repository.run("sh", {"-ec", command}));
        QCOMPARE(team.scan(), "");
        QCOMPARE(team.detection(), detection);
        QCOMPARE(team.missingEvidence().isEmpty(), detection == "gone");
    }

    void whatAPersonExcludedDoesNotHoldUpTheGate()
    {
        Gated team(m_files);
        QCOMPARE(team.scan(), "");
        team.options.excludes = {"kernels/"};
        QCOMPARE(team.scan(), "");
        QCOMPARE(team.detection(), "not examined");
        QCOMPARE(team.missingEvidence(), "");
    }

    void anotherTreeIsRefused_data()
    {
        QTest::addColumn<bool>("isInGit");
        QTest::newRow("in git") << true;
        QTest::newRow("plain folders") << false;
    }

    void anotherTreeIsRefused()
    {
        QFETCH(bool, isInGit);
        Gated team(m_files);
        const TestRepository other({{"src/grid.cu", usesCuda}});
        QVERIFY(!isInGit || (commitAll(team.repository) && commitAll(other)));
        QCOMPARE(team.scan(), "");
        VERIFY_CONTAINS(team.scan(other.root()), "in common");
        VERIFY_CONTAINS(team.scan(team.repository.path("src")), "subfolder");
        VERIFY_CONTAINS(team.scan(team.repository.beside("")), "parent folder");
        VERIFY_CONTAINS(team.scan(TestRepository().root()), "empty");
        QCOMPARE(team.project.scans().size(), 1);
        QCOMPARE(team.project.options().repository, team.repository.root());

        QCOMPARE(team.scan(other.root(), Force::Yes), "");
        QCOMPARE(team.scan(other.root()), "");
        QCOMPARE(team.detection(), "not examined");
        VERIFY_CONTAINS(team.missingEvidence(), "could not see");
        QCOMPARE(team.scan(), "");
        QCOMPARE(team.detection(), "present");
    }

    void aFolderOfOneFileCanHoldAnotherTree()
    {
        Gated team({{"tune.cu", resetsCache}});
        QCOMPARE(team.scan(), "");
        QVERIFY(team.repository.run("mv", {"tune.cu", "cache.cu"}));
        QCOMPARE(team.scan(), "");
        QVERIFY(QFile::remove(team.repository.path("cache.cu")));
        team.repository.write("grid.cu", allocates);
        VERIFY_CONTAINS(team.scan(), "no longer holds the repository");
    }

    void aFileInCommonDoesNotMakeTheSameTree()
    {
        Files files = m_files;
        for (const char* name : {"a.h", "b.h", "c.h"})
            files.insert(name, "");
        Gated team(files);
        const TestRepository part({{"src/grid.cu", allocates}});
        QVERIFY(commitAll(team.repository));
        QCOMPARE(team.scan(), "");
        VERIFY_CONTAINS(team.scan(part.root()), "small part");
        QVERIFY(commitAll(part));
        VERIFY_CONTAINS(team.scan(part.root()), "no commit in common");
    }

    void theSameRepositoryIsAcceptedAnywhere_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("moved") << "mv ../repo ../new";
        QTest::newRow("cloned") << "git clone -q . ../new";
        QTest::newRow("shallow") << "git commit -q --allow-empty -m b; git clone -q --depth 1 file://$PWD ../new";
        QTest::newRow("worktree") << "git worktree add -q ../new";
        QTest::newRow("archive") << "mkdir ../new; git archive HEAD | tar -xC ../new";
        QTest::newRow("new history")
            << "cp -r . ../new; cd ../new; rm -rf .git; git init -q; git add .; git commit -qm b";
        QTest::newRow("refactored") << "git mv kernels gpu; git rm -rq src; git commit -qm b; git clone -q . ../new";
        QTest::newRow("refactored archive") << "mkdir ../new; cp kernels/* ../new/x.cu; cp src/* ../new/y.cu";
    }

    void theSameRepositoryIsAcceptedAnywhere()
    {
        QFETCH(QString, command);
        Gated team(m_files);
        QVERIFY(commitAll(team.repository));
        QCOMPARE(team.scan(), "");
        QVERIFY(team.repository.git({"-c", "alias.change=!set -e; " + command, "change"}));
        QCOMPARE(team.scan(team.repository.beside("new")), "");
        QCOMPARE(team.missingEvidence(), "");
    }

    void theSessionOffersToScanAnyway()
    {
        Gated team(m_files);
        const TestRepository other({{"viewer.cu", usesCuda}});
        QCOMPARE(team.scan(), "");
        Session session(team.project.path());
        QVERIFY(QSignalSpy(&session, &Session::opened).wait(60000));
        std::function<void()> scanAnyway;
        connect(&session, &Session::refused, &session,
                [&](const QString&, const QString&, const std::function<void()>& force) { scanAnyway = force; });
        session.changeOptions(other.options());
        QTRY_VERIFY_WITH_TIMEOUT(scanAnyway != nullptr, 60000);
        QCOMPARE(session.options().repository, team.repository.root());
        scanAnyway();
        QVERIFY(QSignalSpy(&session, &Session::scanEnded).wait(60000));
        QCOMPARE(team.project.options().repository, other.root());
    }

    void theCommandLineOffersForce()
    {
        const Shell shell;
        const TestRepository other({{"viewer.cu", allocates}});
        const Outcome refused = shell.onProject("scan", {other.root()});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, "--force");
        QCOMPARE(shell.onProject("scan", {other.root(), "--force"}).status, 0);
        QCOMPARE(shell.onProject("gate", {"--fail-on", "reopened", "--min-coverage", "0"}).status, 3);
    }
};

PORTSIDE_SUITE(OutOfViewTest)

} // namespace portside::testing

#include "outofview.moc"
