// SPDX-License-Identifier: GPL-3.0-or-later
#include "shell.h"

#include <QDir>

namespace portside::testing {

class SimulateCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsALaunchOnTheTranslationAndOnAPort()
    {
        REQUIRE_ROCM();
        const Shell shell;
        const TestRepository& repository = shell.repository;
        const QByteArray kernel =
            "__global__ void k(const char* in, char* out, int n) {\n  out[threadIdx.x] = in[threadIdx.x] + STEP;\n}\n";
        repository.write("k.cu", QByteArray(kernel).replace("STEP", "n"));
        writeAtomically(repository.beside("port/k.hip"),
                        "#include <hip/hip_runtime.h>\n#include \"step.h\"\n" + kernel);
        writeAtomically(repository.beside("port/step.h"), "#define STEP (n + 1)\n");
        writeAtomically(repository.beside("in.bin"), "abcd");
        const QByteArray start =
            R"({"kernel": "k", "grid": [1], "block": [4], "arguments": [{"file": "in.bin"}, {"zeros": 4})";
        writeAtomically(repository.beside("good.json"), start + ", 1]}");
        writeAtomically(repository.beside("short.json"), start + "]}");
        const auto simulate = [&](const QStringList& arguments) {
            return shell.onProject("simulate", QStringList{"--rocm-path", rocmPath(), "--cache", "cache"} + arguments);
        };
        const auto saved = [&](const QString& side) {
            return bytesOrNothing(repository.beside("out/" + side + "/1.bin"));
        };
        VERIFY_CONTAINS(simulate({}).err, "Scan again first");
        shell.onProject("scan", {"repo"});
        VERIFY_CONTAINS(simulate({"--port"}).err, "no port");
        VERIFY_CONTAINS(simulate({"absent"}).err, "no kernel \"absent\"");
        shell.onProject("scan", {"repo", "--port", "port"});

        VERIFY_CONTAINS(simulate({"--shard", "2/2"}).out, "0 results");
        VERIFY_CONTAINS(simulate({"--shard", "1/2"}).out, "1 result ");
        QVERIFY(Project(shell.project).lastScan().simulations.isEmpty());

        VERIFY_CONTAINS(simulate({"--launch", "good.json", "--save", "out"}).out,
                        "1 of 1 kernel got a simulated verdict: 1 same.");
        QCOMPARE(saved("cuda") + saved("gfx942"), "bcdebcde");
        const Outcome misfit = simulate({"--launch", "short.json"});
        QCOMPARE(misfit.status, 1);
        VERIFY_CONTAINS(misfit.err, "takes 3 arguments");

        // The good launch is still kept, with its data.
        QFile::remove(repository.beside("in.bin"));
        const Outcome ofPort = simulate({"--port"});
        QCOMPARE(ofPort.status, 0);
        VERIFY_CONTAINS(ofPort.out, "out[0] is 98 in CUDA and 99 in HIP.");
        VERIFY_CONTAINS(ofPort.out, "writes it at k.hip:4.");

        writeAtomically(repository.beside("port/step.h"), "#define STEP n\n");
        VERIFY_CONTAINS(simulate({"--port"}).err, "has changed since the scan");
        shell.onProject("scan", {"repo"});
        QCOMPARE(Project(shell.project).lastScan().simulations.value(0).verdict.state, SimulationState::NotRun);

        QCOMPARE(simulate({"--drop-launch", "k"}).status, 0);
        VERIFY_CONTAINS(simulate({"--drop-launch", "k"}).err, "no launch");
    }

    void theShardsOfACheckOnlyFillTheCache()
    {
        REQUIRE_ROCM();
        const Shell shell;
        for (const char* name : {"a.cu", "b.cu", "c.cu"})
            shell.repository.write(name, "__global__ void k() {}\n");
        shell.onProject("scan", {"repo"});
        const auto check = [&](const QStringList& arguments) {
            return shell.onProject("check", QStringList{"--rocm-path", rocmPath(), "--cache", "cache"} + arguments);
        };
        const qsizetype compiled = QString(check({"--shard", "1/2"}).err + check({"--shard", "2/2"}).err).count(".cu");
        QVERIFY(Project(shell.project).lastScan().checks.isEmpty());
        const QStringList cached = filesIn(shell.repository.beside("cache")).keys();
        QCOMPARE(check({}).err.count(".cu"), compiled);
        QCOMPARE(filesIn(shell.repository.beside("cache")).keys(), cached);
        QVERIFY(!cached.isEmpty() && !Project(shell.project).lastScan().checks.isEmpty());
    }
};

PORTSIDE_SUITE(SimulateCommandsTest)

} // namespace portside::testing

#include "simulatecommands.moc"
