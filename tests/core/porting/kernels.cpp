// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/kernels.h"
#include "core/porting/compile/toolchain.h"
#include "core/porting/kernels/kernelfit.h"
#include "core/project/export/checkjson.h"
#include "core/review/decisions/decision.h"
#include "tests/support/checked.h"
#include "tests/support/results.h"

#include "tests/support/simulatedproject.h"
#include <QJsonArray>
#include <QProcess>

namespace portside::testing {
namespace {

const QByteArray source = R"(#include <cuda_fp16.h>
template <typename T, int Rows> __global__ void staged(T* p) {
  __shared__ T a[2][Rows][32];
  __shared__ T b[2][32][Rows];
  a[p == 0][threadIdx.y][threadIdx.x] = b[p == 0][threadIdx.y][threadIdx.x] = p[threadIdx.x];
  __syncthreads();
  p[0] = a[blockIdx.x][blockIdx.y][blockIdx.z];
  p[1] = b[blockIdx.x][blockIdx.y][blockIdx.z];
}
__global__ void ragged(float* p) { extern __shared__ float s[]; s[threadIdx.x] = 1; *p = s[0]; }
__global__ void unlaunched(float* p) { *p = 0; }
__device__ int first(int v) { return __shfl_sync(0xffffffff, v, 0, 32); }
__global__ void tied(int* p) { *p = first(*p); }
__global__ void spilling(float* p) {
  float v[200];
#pragma unroll
  for (int i = 0; i < 200; ++i) v[i] = ((volatile float*)p)[i + threadIdx.x];
#pragma unroll
  for (int i = 0; i < 200; ++i) ((volatile float*)p)[i + threadIdx.x] = v[199 - i];
}
void run(half* h, float4* v, float* p, int n) {
  staged<half, 128><<<n, dim3(32, 8)>>>(h);
  staged<float4, 4><<<n, 64>>>(v);
  ragged<<<n, 96, n>>>(p);
}
)";

KernelFit fitOf(Checked& checked, const QString& name, const QString& target = "gfx942")
{
    const DecisionLog log = checked.project.decisions();
    for (const KernelFit& fit : kernelFits(checked.scan, log, CurrentChecks(checked.scan, log))) {
        if (fit.kernel.fullName() == name && fit.kernel.target == target)
            return fit;
    }
    return {};
}

} // namespace

class KernelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesWhatLimitsOccupancy_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<Demand>("demand");
        QTest::addColumn<int>("workgroups");
        QTest::addColumn<Limiter>("limiter");
        QTest::newRow("32 KiB") << "gfx942" << Demand{256, 32768} << 2 << Limiter::Lds;
        QTest::newRow("30 KiB of 160") << "gfx950" << Demand{256, 30720} << 5 << Limiter::Lds;
        QTest::newRow("32 KiB, any block") << "gfx942" << Demand{{}, 32768} << 2 << Limiter::Lds;
        QTest::newRow("LDS in 512 bytes") << "gfx942" << Demand{256, 21845} << 2 << Limiter::Lds;
        QTest::newRow("LDS in 1,280 bytes") << "gfx950" << Demand{256, 32768} << 4 << Limiter::Lds;
        QTest::newRow("LDS in 1,024 bytes") << "gfx1100" << Demand{256, 43520} << 2 << Limiter::Lds;
        QTest::newRow("too much LDS") << "gfx942" << Demand{64, 65537} << 0 << Limiter::Lds;
        QTest::newRow("unknown block") << "gfx942" << Demand{{}, 16} << -1 << Limiter::Wavefronts;
        QTest::newRow("a partial wavefront") << "gfx942" << Demand{200} << 8 << Limiter::Wavefronts;
        QTest::newRow("32 lanes") << "gfx1100" << Demand{256} << 8 << Limiter::Wavefronts;
        QTest::newRow("over four SIMDs") << "gfx1030" << Demand{1024, 0, 100} << 1 << Limiter::Vgprs;
        QTest::newRow("40 KB of 128 KiB") << "gfx1200" << Demand{256, 40000} << 3 << Limiter::Lds;
        QTest::newRow("more than a workgroup addresses") << "gfx1151" << Demand{256, 65537} << 0 << Limiter::Lds;
        QTest::newRow("65 VGPRs") << "gfx942" << Demand{256, 0, 65} << 7 << Limiter::Vgprs;
        QTest::newRow("shared accumulators") << "gfx942" << Demand{256, 0, 128, 128} << 2 << Limiter::Vgprs;
        QTest::newRow("own accumulators") << "gfx908" << Demand{256, 0, 64, 64} << 4 << Limiter::Vgprs;
        QTest::newRow("SGPRs") << "gfx942" << Demand{256, 0, 8, 0, 106} << 7 << Limiter::Sgprs;
        QTest::newRow("barriers") << "gfx908" << Demand{128} << 16 << Limiter::Barriers;
        QTest::newRow("too many threads") << "gfx942" << Demand{2048} << 0 << Limiter::BlockSize;
    }

    void namesWhatLimitsOccupancy()
    {
        QFETCH(QString, target);
        QFETCH(Demand, demand);
        const Occupancy occupancy = occupancyOf(demand, Target::parse(target));
        QTEST(occupancy.workgroups.value_or(-1), "workgroups");
        QTEST(occupancy.limiter, "limiter");
    }

    void agreesWithLlvm_data()
    {
        QTest::addColumn<QString>("architecture");
        QTest::addColumn<QStringList>("options");
        for (const Target& target : Target::known())
            QTest::newRow(qPrintable(target.architecture)) << target.architecture << QStringList();
        QTest::newRow("CU mode") << "gfx1030" << QStringList{cuModeOption};
    }

    void agreesWithLlvm()
    {
        QFETCH(QString, architecture);
        QFETCH(QStringList, options);
        // LLVM counts the wavefronts of one SIMD. It does not round them to whole workgroups, or LDS to its allocation
        // granule.
        const QList<Demand> demands{{64, 0, 70},     {64, 0, 100},   {64, 0, 200}, {256, 30720, 8},
                                    {256, 40960, 8}, {64, 10240, 8}, {64, 0, 8},   {1024, 0, 8}};
        QString code;
        for (const Demand& demand : demands) {
            code += QString("__attribute__((global, amdgpu_flat_work_group_size(%1, %1))) void k%1_%2_%3(char* p) {\n"
                            "  asm volatile(\"\" ::: \"v%3\");\n"
                            "#if %2\n  __attribute__((shared)) volatile char s[%2];\n  s[*p] = 1;\n#endif\n}\n")
                        .arg(demand.threads.value_or(0))
                        .arg(demand.ldsBytes.value_or(0))
                        .arg(demand.vgprs.value_or(0) - 1);
        }
        const TestRepository folder(Files{{"a.hip", code.toUtf8()}});
        QProcess clang;
        clang.start(Toolchain::at({folder.root()}, {}).compiler,
                    QStringList{"--offload-arch=" + architecture, "--cuda-device-only", "-O1", "-S", "-o/dev/null",
                                "-nogpuinc", "-nogpulib", "-Rpass-analysis=kernel-resource-usage",
                                folder.path("a.hip")} +
                        options);
        QVERIFY(clang.waitForFinished());
        const QString remarks = clang.readAllStandardError();
        QList<int> expected;
        for (const QRegularExpressionMatch& match : QRegularExpression(R"(Occupancy.*: (\d+))").globalMatch(remarks))
            expected << match.captured(1).toInt();
        const Target target = Target::parse(architecture).under(options);
        const auto onFullestSimd = [&](const Demand& demand) {
            return wavefrontsOf(occupancyOf(demand, target).wavefronts.value_or(0),
                                target.sharingCus() * target.simdsPerCu);
        };
        QCOMPARE(mapped(demands, onFullestSimd), expected);
    }

    void followsTheBuildIntoCuMode()
    {
        const Files files{{"a.cu", "__global__ void k(char* p) { __shared__ char s[40000]; s[*p] = 1; *p = s[1]; }\n"
                                   "void run(char* p) { k<<<9, 256>>>(p); }\n"}};
        for (const bool cuMode : {false, true}) {
            Checked checked(files, cuMode ? "-mcumode" : "");
            checked.options.targets = QStringList{"gfx1101"};
            checked.rescan();
            QCOMPARE(fitOf(checked, "k", "gfx1101").occupancy.workgroups, cuMode ? 1 : 3);
            const ScanResult scan = scanRepository(checked.options).value_or(ScanResult());
            QCOMPARE(findingOf(scan, "perf.occupancy") != nullptr, cuMode);
            const QJsonObject exported =
                kernelsJson(checked.scan, checked.project.decisions(),
                            CurrentChecks(checked.scan, checked.project.decisions()), {checked.scan, DecisionLog()})[0]
                    .toObject();
            QCOMPARE(exported["workgroups_per_cu"], cuMode ? 1 : 1.5);
            QCOMPARE(exported["wavefronts_per_cu"], cuMode ? 8 : 12);
            QCOMPARE(exported["workgroups_per_wgp"], cuMode ? QJsonValue() : 3);
        }
    }

    void knowsWhichLibrariesEachTargetLacks()
    {
        Checked checked({{"a.cu", "#include <cublasLt.h>\n"}});
        for (const auto& [target, lacks] : {std::pair("gfx1102", true), {"gfx1151", false}}) {
            checked.options.targets = QStringList{target};
            checked.rescan();
            QCOMPARE(findingOf(checked.scan, "library.substitute")->failsAs == Failure::FailsAtRunTime, lacks);
        }
    }

    void theSourceAloneGivesBlockSizeAndLds()
    {
        Checked checked({{"a.cu", source}});
        checked.options.targets = QStringList{"gfx942", "gfx1100"};
        checked.rescan();
        const KernelFit staged = fitOf(checked, "staged<__half, 128>");
        QCOMPARE(staged.kernel.block, QList({32, 8, 1}));
        QCOMPARE(staged.ldsBytes(), 32768);
        QCOMPARE(staged.occupancy.workgroups, 2);
        QCOMPARE(staged.limiter(), Limiter::Lds);
        QVERIFY(staged.isUpperBound() && !staged.resources);
        const KernelFit ragged = fitOf(checked, "ragged");
        QCOMPARE(QList({ragged.warps(), ragged.wavefronts(), ragged.idleLanes(), ragged.ldsBytes()}),
                 QList<std::optional<int>>({3, 2, 32, {}}));
        QCOMPARE(fitOf(checked, "ragged", "gfx1100").idleLanes(), 0);
        QCOMPARE(fitOf(checked, "unlaunched").ldsBytes(), 0);
        QVERIFY(!fitOf(checked, "unlaunched").occupancy.workgroups);
        QCOMPARE(fitOf(checked, "tied").grade.level, Portability::Parameterised);
        QCOMPARE(staged.grade.level, Portability::Parameterised);
        QCOMPARE(checked.project.lastScan().kernels, checked.scan.kernels);

        checked.repository.write("a.cu", source + usesWavefront);
        checked.rescan();
        QCOMPARE(fitOf(checked, "tied").grade.level, Portability::HardCoded);
    }

    void launchBoundsStandInForAnUnknownBlock()
    {
        Checked checked({{"a.cu", "#define HALF 64\n__global__ void __launch_bounds__(2 * HALF, 1) k(int* p) {\n"
                                  "    __shared__ int s[8192];\n    *p = s[*p];\n}\n"}});
        QCOMPARE(fitOf(checked, "k").occupancy.wavefronts, 4);
        QVERIFY(fitOf(checked, "k").isUpperBound());
    }

    void anOccupancyFindingQuotesTheWorstInstantiation()
    {
        const Checked checked(
            {{"a.cu", "template <int N> __global__ void k(int* p) { __shared__ int s[N]; *p = s[*p]; }\n"
                      "void f(int* p) { k<8000><<<9, 64>>>(p); k<16000><<<9, 64>>>(p); }\n"}});
        VERIFY_CONTAINS(findingOf(checked.scan, "perf.occupancy")->occurrences.first().steps.first().text.english(),
                        "64000");
    }

    void theCheckAddsRegistersAndRaisesThePortabilityLevel()
    {
        REQUIRE_ROCM();
        SimulatedProject checked(source);

        checked.check();
        for (const char* name : {"staged<__half, 128>", "staged<float4, 4>", "tied"})
            QVERIFY2(fitOf(checked, name).resources.value_or(KernelResources()).vgprs > 0, name);
        QCOMPARE(fitOf(checked, "staged<__half, 128>").ldsBytes(), 32768);
        QVERIFY(!fitOf(checked, "staged<__half, 128>").isUpperBound());
        QVERIFY(fitOf(checked, "spilling").resources->vgprSpills > 0);
        QCOMPARE(linesOf(checked.scan, "perf.occupancy"), QList({3, 14}));
        // Without a toolkit, nothing shows that it builds for NVIDIA.
        QCOMPARE(fitOf(checked, "tied").grade.level, Portability::Parameterised);
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        checked.options.cudaPath.clear();
        checked.rescan();
        checked.check();
        QCOMPARE(fitOf(checked, "tied").grade.level, Portability::Parameterised);
        checked.simulation.kernels = QStringList{"tied"};
        checked.simulate();
        QCOMPARE(fitOf(checked, "tied").grade.level, Portability::BuildsForBoth);

        Lab lab;
        const auto levelWith = [&](const QString& gpu, const QString& tuning) {
            const QMap<RunField, QString> fields{{RunField::Gpu, gpu}, {RunField::Tuning, tuning}};
            checked.project.record(
                lab.import("benchmark", "name,time (us),scope\ntied,1,kernel\n", {.run = gpu, .fields = fields})
                    .changes,
                {});
            return fitOf(checked, "tied").grade.level;
        };
        QCOMPARE(levelWith("H100", {}), Portability::BuildsForBoth);
        QCOMPARE(levelWith("MI300X", {}), Portability::BuildsForBoth);
        QCOMPARE(levelWith("MI300X", "blocks of 256"), Portability::Measured);
    }
};

PORTSIDE_SUITE(KernelsTest)

} // namespace portside::testing

#include "kernels.moc"
