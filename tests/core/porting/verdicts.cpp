// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/app/shell.h"
#include "tests/support/simulatedproject.h"

#include <QtEndian>

namespace portside::testing {
namespace {

/// The folders of tests/kernels as one unit, since compiling takes most of the time.
struct KernelCases {
    KernelCases()
    {
        static const QRegularExpression ownName(R"(\b(k|run|warpSum|kWarp|kAll)\b)");
        const QDir folders(sourcePath("tests/kernels"));
        for (const QString& folder : folders.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString suffix = '_' + QString(folder).replace('-', '_');
            const auto renamed = [&](const QString& file) {
                return QString(bytesOrNothing(folders.filePath(folder + file)))
                    .replace(ownName, "\\1" + suffix)
                    .toUtf8();
            };
            cuda += renamed("/a.cu");
            plainPort += renamed("/plain/a.hip");
            expectations['k' + suffix] =
                QJsonDocument::fromJson(readBytes(folders.filePath(folder + "/case.json"))).object();
        }
    }

    QByteArray cuda;
    QByteArray plainPort;
    /// By the kernel's name.
    QMap<QString, QJsonValue> expectations;
};

QByteArray bytesOfIntegers(const QList<qint32>& values)
{
    QByteArray bytes(4 * values.size(), 0);
    qToLittleEndian<qint32>(values.data(), values.size(), bytes.data());
    return bytes;
}

void simulateWithToolkit(SimulatedProject& project)
{
    project.options.cudaPath.clear();
    project.simulation.fixes = FixChoice::All;
    project.rescan();
    project.simulate();
}

} // namespace

class VerdictsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
    }

    void computesWhatAGpuDoesAndJudgesPlainPorts()
    {
        const KernelCases cases;
        const Shell shell;
        const TestRepository& repository = shell.repository;
        repository.write("src/a.cu", cases.cuda);
        repository.writeDatabase({"nvcc -std=c++17 -arch=sm_80 -c src/a.cu"});
        writeAtomically(repository.beside("plain/src/a.hip"), cases.plainPort);
        QCOMPARE(
            shell
                .onProject("scan", {"repo", "--port", "plain", "--cuda-path", "", "--rocm-path", rocmPath(), "--force"})
                .status,
            0);
        QCOMPARE(shell.onProject("simulate", {"--port"}).status, 0);

        QMap<QString, Verdict> verdicts;
        for (const Simulation& simulation : Project(shell.project).lastScan().simulations)
            verdicts[simulation.kernel] = simulation.verdict;
        const Counterexample broadcast = verdicts["k_broadcast"].counterexample;
        QCOMPARE(broadcast.divergence.operation, "__shfl_sync");
        QCOMPARE(mapped(broadcast.divergence.lanes, &LaneValues::differs),
                 QList<bool>(32, false) + QList<bool>(32, true));
        QCOMPARE(broadcast.element, QString("out[%1]").arg(broadcast.threadIndex[0]));
        QCOMPARE(verdicts["k_row_per_warp"].counterexample.divergence.operation, "warpSize");

        QList<qint32> input;
        for (quint32 index = 0; index < 4096; ++index)
            input << qint32((index * 2654435761U >> 13) % 97);
        writeAtomically(repository.beside("in.bin"), bytesOfIntegers(input));
        for (const auto& [kernel, wanted] : cases.expectations.asKeyValueRange()) {
            const Verdict& verdict = verdicts[kernel];
            const QString found = verdict.hasCounterexample() ? "wrong" : nameOf(verdict.state);
            QCOMPARE(kernel + ' ' + found, kernel + ' ' + wanted["plain_port"].toString("not run"));

            const QJsonArray arguments{QJsonObject{{"file", "in.bin"}}, QJsonObject{{"zeros", 4096}}};
            writeAtomically(repository.beside("launch.json"),
                            QJsonDocument(QJsonObject{{"kernel", kernel},
                                                      {"grid", QJsonArray{2}},
                                                      {"block", QJsonArray{wanted["block"]}},
                                                      {"arguments", arguments}})
                                .toJson());
            QCOMPARE(shell.onProject("simulate", {"--port", "--launch", "launch.json", "--save", kernel}).status, 0);
            QList<qint32> expected =
                mapped(wanted["expected"].toArray(), [](const QJsonValue& each) { return each.toInt(); });
            expected.resize(1024);
            QVERIFY2(readBytes(repository.beside(kernel + "/cuda/1.bin")) == bytesOfIntegers(expected),
                     qPrintable(kernel));
        }
    }

    void theTranslationComputesWhatAGpuDoes()
    {
        SimulatedProject project(KernelCases().cuda, "-arch=sm_80");
        project.options.cudaPath.clear();
        project.rescan();
        project.simulate();
        for (const QString& kernel : KernelCases().expectations.keys())
            QCOMPARE(kernel + ' ' + project.stateOf(kernel), kernel + " same");
    }

    void agreesOnEveryFeature()
    {
        SimulatedProject project(readBytes(sourcePath("tests/kernels/features.cu")));
        simulateWithToolkit(project);
        QCOMPARE(project.scan.simulations.size(), 14);
        for (const Simulation& simulation : std::as_const(project.scan.simulations)) {
            QVERIFY2(simulation.verdict.state == SimulationState::Same,
                     qPrintable(simulation.kernel + ": " + simulation.verdict.reason.text()));
            QCOMPARE(simulation.verdict.linesMissed, {});
        }
    }

    void aVoidPointerHoldsWhatItIsCastTo()
    {
        SimulatedProject project(
            "#include <cuda_fp16.h>\nstruct Params { int n; void* in; void* out; };\n"
            "__global__ void named(Params p) {\n    __half* in = (__half*)p.in + 8 * threadIdx.x;\n"
            "    __half* out = (__half*)p.out + 8 * threadIdx.x;\n    uint4 bits = *(uint4*)in;\n"
            "    __half& first = *(__half*)&bits;\n    first = __float2half(sqrtf(__half2float(first)));\n"
            "    *(uint4*)out = bits;\n}\n"
            "__global__ void indexed(void* out) {\n"
            "    ((__half*)out)[threadIdx.x] = __float2half(sqrtf(threadIdx.x - 3.0f));\n}\n");
        simulateWithToolkit(project);
        QCOMPARE(project.stateOf("named") + project.reasonOf("named"), "same");
        QCOMPARE(project.stateOf("indexed") + project.reasonOf("indexed"), "same");
    }

    void hipCubsStorageHasItsOwnSize()
    {
        SimulatedProject project(
            "#include <cub/block/block_load.cuh>\n"
            "using Load = cub::BlockLoad<float, 128, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;\n"
            "__global__ void __launch_bounds__(128) k(float* p) {\n    extern __shared__ char shared[];\n"
            "    float items[4];\n    Load(*(Load::TempStorage*)shared).Load(p, items);\n"
            "    float* last = (float*)(shared + sizeof(Load::TempStorage));\n"
            "    last[threadIdx.x] = items[3];\n    __syncthreads();\n    p[threadIdx.x] = last[127 - "
            "threadIdx.x];\n}\n"
            "void run(float* p) { k<<<1, 128, sizeof(Load::TempStorage) + 512>>>(p); }\n");
        simulateWithToolkit(project);
        QCOMPARE(project.stateOf("k") + project.reasonOf("k"), "same");
    }

    void claimsNoMoreThanItSaw()
    {
        SimulatedProject project(readBytes(sourcePath("tests/kernels/hazards.cu")));
        simulateWithToolkit(project);
        const QList<QStringList> expectations{
            {"spinLockHangs", "hangs", "limit of steps"},
            {"overrunTraps", "traps", "writes outside perLane"},
            {"shiftDiffers", "differs", "out[0] is 0 in CUDA and 4294967295 in HIP"},
            {"voteDiffers", "differs", "is 0 in CUDA and 1 in HIP"},
            {"shiftByData", "same", ""},
            {"tailMaskDiffers", "differs", "is 4294967295 in CUDA and 0 in HIP"},
            {"negativeByteDiffers", "differs", "out[0] is 0 in CUDA and 156 in HIP"},
            {"negativeLongDiffers", "differs", "out[0] is 0 in CUDA and 4294967196 in HIP"},
            {"byteFromData", "same", ""},
            {"races", "not run", "out depends on the order of threads"},
            {"losesUpdates", "not run", "out depends on the order of threads"},
            {"readsUninitialised", "not run", "uninitialised"},
            {"writesNothing", "not run", "writes nothing"},
            {"needsTooMuchLds", "not run", "needs 80000 bytes"},
            {"givesNaN", "not run", "NaN"},
            {"wildPointer", "not run", "invalid pointer"},
            {"shuffleNeverRuns", "not run", "cross-lane operation at a.cu:38"},
            {"unsupportedNeverRuns", "not run", "malloc is not supported by the simulator, at a.cu:43"}};
        for (const QStringList& expected : expectations) {
            QCOMPARE(expected[0] + ' ' + project.stateOf(expected[0]), expected[0] + ' ' + expected[1]);
            VERIFY_CONTAINS(project.reasonOf(expected[0]), expected[2]);
        }
    }
};

PORTSIDE_SUITE(VerdictsTest)

} // namespace portside::testing

#include "verdicts.moc"
