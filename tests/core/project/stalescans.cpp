// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/app/shell.h"
#include "tests/support/gated.h"

#include <QDir>

namespace portside::testing {

/// The gate and the translation notice a change to any input of the scan, and ignore other changes.
class StaleScansTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noticesWhatAScanReads()
    {
        Gated team({{"src/a.cu", "#include \"vendor/v.h\"\n#include \"made.h\"\n#include \"outer.h\"\n"
                                 "#define TABLE \"rows.tbl\"\n#include TABLE\n" +
                                     allocates},
                    {"src/rows.tbl", "\n"},
                    {"vendor/v.h", "\n"},
                    {"vendor/unused.h", "\n"},
                    {"build/made.h", "\n"},
                    {"../outside/outer.h", "\n"},
                    {".gitignore", "build/\n"},
                    {"flags.rsp", "-DA\n"},
                    {"k.py", "import os\n"},
                    {"CMakeLists.txt", "project(a)\n"},
                    {"README.md", "Text\n"}});
        const TestRepository& repository = team.repository;
        repository.writeDatabase({"nvcc -I. -Ibuild -I../outside --options-file flags.rsp -c src/a.cu"});
        QVERIFY(commitAll(repository));
        team.options.excludes = {"vendor/"};
        QCOMPARE(team.scan() + team.missingEvidence(), "");

        const auto afterWriting = [&](const QString& path) {
            const QByteArray before = bytesOrNothing(repository.path(path));
            repository.write(path, before + "\n\n");
            const QString missing = team.missingEvidence();
            if (before.isEmpty())
                QFile::remove(repository.path(path));
            else
                repository.write(path, before);
            return missing;
        };
        for (const QString path : {"src/a.cu", "src/rows.tbl", "vendor/v.h", "build/made.h", "../outside/outer.h",
                                   "flags.rsp", "k.py", "CMakeLists.txt", "compile_commands.json"})
            VERIFY_CONTAINS(afterWriting(path), fileNameOf(path) + " has changed");
        for (const QString path : {"new.cu", "src/made.h", "run.sh", "Dockerfile", "requirements.txt"})
            VERIFY_CONTAINS(afterWriting(path), path + " was added");
        for (const QString path : {"README.md", "notes.txt", "vendor/unused.h", "vendor/new.cu", "build/new.cu"})
            QCOMPARE(afterWriting(path), "");

        QVERIFY(repository.git({"mv", "k.py", "j.py"}));
        VERIFY_CONTAINS(team.missingEvidence(), "k.py was deleted or moved");
        VERIFY_CONTAINS(errorOf([&] { translateProject(team.snapshot(), FixChoice::None, false); }), "Scan again");
    }

    void noticesADatabaseAndOptions()
    {
        Gated team({{"a.cu", allocates}});
        QCOMPARE(team.scan(), "");
        team.repository.writeDatabase({"nvcc -c a.cu"});
        VERIFY_CONTAINS(team.missingEvidence(), "would now use the database compile_commands.json");
        QCOMPARE(team.scan() + team.missingEvidence(), "");
        team.options.extraArguments = {{"*", {"-DA"}}};
        team.project.setOptions(team.options);
        VERIFY_CONTAINS(team.missingEvidence(), "options");
    }

    void noticesAnotherToolkit()
    {
        Gated team({{"a.cu", "int a;\n"},
                    {"b.hip", "int b;\n"},
                    {"../cuda/include/cuda_runtime.h", "\n"},
                    {"../rocm/include/hip/hip_runtime.h", "\n"}});
        team.options.cudaPath = team.repository.beside("cuda");
        team.options.rocmPath = team.repository.beside("rocm");
        QCOMPARE(team.scan() + team.missingEvidence(), "");
        Snapshot withoutRocm = team.snapshot();
        withoutRocm.options.rocmPath = ScanOptions::noToolkit;
        QVERIFY(!checkProject(accessTo(team.project), withoutRocm, {}).notice.isEmpty());
        team.repository.write("../cuda/include/cuda_runtime_api.h", "#define CUDART_VERSION 12040\n");
        team.repository.write("../rocm/include/hip/hip_runtime.h", "#define NEWER\n");
        VERIFY_CONTAINS(team.missingEvidence(), "The CUDA toolkit has changed");
        VERIFY_CONTAINS(team.missingEvidence(), "ROCm's headers have changed");
        QVERIFY(team.repository.run("rm", {"-r", "../cuda", "../rocm"}));
        QCOMPARE(team.missingEvidence(), "");
    }

    void noticesAChangedPort()
    {
        Gated team({{"a.cu", allocates}, {"../port/a.hip", "int a;\n"}});
        team.options.portFolder = team.repository.beside("port");
        for (const QString path : {"../port/a.hip", "../port/CMakeLists.txt"}) {
            QCOMPARE(team.scan() + team.missingEvidence(), "");
            team.repository.write(path, "\n");
            VERIFY_CONTAINS(team.missingEvidence(), "The port that the project compares with has changed");
        }
    }

    void aStaleScanDoesNotFailTheGateEither()
    {
        const Shell shell;
        QCOMPARE(shell.onProject("review", {shell.id, "--class", "currently blocked"}).status, 0);
        QCOMPARE(shell.onProject("gate", {}).status, 2);
        shell.repository.write("src/a.cu", "int mended;\n");
        QCOMPARE(shell.onProject("gate", {}).status, 3);
        QVERIFY(QDir().rename(shell.repository.root(), shell.repository.beside("moved")));
        QCOMPARE(shell.onProject("gate", {}).status, 3);
    }

    void itsOwnOutputInTheRepositoryIsNoChange()
    {
        const Shell shell;
        QCOMPARE(shell.onProject("translate", {"--out", "repo/hip"}).status, 0);
        QCOMPARE(shell.onProject("export", {"--format", "json", "-o", "repo/e.json"}).status, 0);
        QCOMPARE(shell.onProject("export", {"--format", "packet", "-o", "repo/out"}).status, 0);
        QCOMPARE(shell.onProject("sync", {"repo/review"}).status, 0);
        QVERIFY(QFile::copy(shell.project, shell.repository.path("copy.portside")));
        QCOMPARE(shell.onProject("gate", {"--fail-on", "reopened", "--min-coverage", "0"}).status, 0);
        QCOMPARE(shell.onProject("scan", {"repo"}).status, 0);
        const ScanResult scan = Project(shell.project).lastScan();
        QCOMPARE(scan.files.keys(), QStringList{"src/a.cu"});
        QCOMPARE(scan.inputs.database, "");
    }

    void theGateNeedsTheSources()
    {
        const Shell shell;
        QVERIFY(QDir().rename(shell.repository.root(), shell.repository.beside("moved")));
        const Outcome gate = shell.onProject("gate", {"--fail-on", "reopened", "--min-coverage", "0"});
        QCOMPARE(gate.status, 3);
        VERIFY_CONTAINS(gate.out, "Cannot read the sources");
    }

    void aProjectOfFormat1IsJudgedToo()
    {
        const TestRepository folder(filesIn(sourcePath("tests/formats/1")));
        Project project(folder.path("project.portside"));
        const ScanResult scan = project.lastScan();
        folder.write("repo/a.cu", scan.texts[scan.files["a.cu"].hash]);
        const Snapshot snapshot{.scan = scan, .log = project.decisions(), .options = project.options()};
        const auto translate = [&] { translateProject(snapshot, FixChoice::None, false); };
        QCOMPARE(errorOf(translate), "");
        folder.write("repo/k.py", "import cupy\n");
        VERIFY_CONTAINS(errorOf(translate), "k.py was added");

        const TestRepository other({{"viewer.cu", allocates}});
        VERIFY_CONTAINS(errorOf([&] { project.requireSameRepository(other.options()); }), "not the repository");
        QCOMPARE(errorOf([&] { scanProject(accessTo(project), snapshot.options, {}, Force::No); }), "");
    }
};

PORTSIDE_SUITE(StaleScansTest)

} // namespace portside::testing

#include "stalescans.moc"
