// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatedtree.h"
#include "tests/support/checked.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

const QByteArray warpSum = "__device__ int sum(int v) {\n"
                           "  for (int gap = 16; gap > 0; gap /= 2) v += __shfl_down_sync(0xffffffff, v, gap);\n"
                           "  return threadIdx.x % warpSize ? 0 : v;\n"
                           "}\n";
const QByteArray callsWarpSum = "#include \"sum.h\"\n__global__ void k(int* p) { *p = sum(*p); }\n";

ScanResult scanOfUnits(const TestRepository& repository, const Files& files)
{
    const QStringList units = files.keys().filter(QRegularExpression(R"(\.(cu|cpp|c)$)"));
    repository.writeDatabase(mapped(
        units, [](const QString& file) -> QString { return (file.endsWith(".cu") ? "nvcc -c " : "gcc -c ") + file; }));
    return repository.scan();
}

} // namespace

class WarpsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHeaderWithAWarpMacroStillCompilesForTheHost()
    {
        REQUIRE_ROCM();
        Checked project({{"a.h", "#define vote(x) __ballot_sync(0xffffffff, x)\n"},
                         {"a.cu", "#include \"a.h\"\n__global__ void k(unsigned* p) { *p = vote(*p); }\n"},
                         {"b.cpp", "#include \"a.h\"\n#include <cuda_runtime.h>\n"}});
        project.repository.writeDatabase({"nvcc -c a.cu", "c++ -c b.cpp"});
        project.rescan();
        project.check();
        QCOMPARE(project.of("a.cu").state, CheckState::Passed);
        QCOMPARE(project.of("b.cpp").state, CheckState::Passed);
    }

    void translatesEachSpelling_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& source, const QString& expected) {
            QTest::newRow(name) << source << expected;
        };
        row("macro that nobody uses", "#define VOTE(p) __ballot_sync(~0u, p)\n", "hip_compat::ballot_sync(~0u, p)");
        row("inactive branch", "#ifdef OLD\n__device__ int f(int v) { return __shfl_xor(v, warpSize / 2); }\n#endif\n",
            "#ifdef OLD\n#include \"hip_compat/warp.h\"\n#include \"hip_compat/warp_size.h\"\n__device__ int f(int v) "
            "{ return hip_compat::shfl_xor(v, hip_compat::warpSize / 2); }");
        row("own variable in an inactive branch",
            "#ifdef OLD\nint f(int n, int warpSize) { return n / warpSize; }\n#endif\n", "n / warpSize;");
        row("own member", "struct S { int warpSize; };\nint f(S props) { return props.warpSize; }\n",
            "return props.warpSize;");
        row("own macro", "#define __any(p) __any_sync(~0u, p)\n__device__ int f(int v) { return __any(v); }\n",
            "#define hip_compat_any(p) hip_compat::any_sync(~0u, p)\n__device__ int f(int v) { return "
            "hip_compat_any(v); }");
        row("barrier without a mask", "__device__ void f() { __syncwarp(); __syncwarp(3); }\n",
            "__syncwarp(); hip_compat::syncwarp(3);");
        row("property",
            "struct S { cudaDeviceProp all[2]; };\nint f(S* s, int n) { return n * s->all[n % 2].warpSize; }\n",
            "return n * hip_compat::warpSize;");
        row("attribute through a wrapper",
            "int get(cudaDeviceAttr a) { int v; cudaDeviceGetAttribute(&v, a, 0); return v; }\nint f() { return "
            "get(cudaDevAttrWarpSize); }\n",
            "hip_compat::deviceGetAttribute(&v, a, 0)");
        row("another attribute",
            "void f(int* v) { cudaDeviceGetAttribute(v, cudaDevAttrWarpSize, 0); cudaDeviceGetAttribute(v, "
            "cudaDevAttrClockRate, 0); }\n",
            "hipDeviceGetAttribute(v, hipDeviceAttributeClockRate, 0)");
        row("CUB inside a template", "using A = Holder<cub::WarpReduce<Pair<int, int>>>;\n",
            "Holder<hipcub::WarpReduce<Pair<int, int>, 32>>;");
        row("CUB with a width", "using A = cub::WarpScan<int, 8>;\n", "hipcub::WarpScan<int, 8>;");
        row("CUB with a default before the width", "using A = cub::WarpLoad<int, 4>;\n",
            "<int, 4, hipcub::WARP_LOAD_DIRECT, 32>");
        row("own class of CUB's name", "template <class T> struct WarpReduce {};\nWarpReduce<int> r;\n",
            "WarpReduce<int> r;");
    }

    void translatesEachSpelling()
    {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const Files files{{"a.cu", source.toUtf8()}};
        const TestRepository repository(files);
        VERIFY_CONTAINS(repository.translated(scanOfUnits(repository, files), "a.cu"), expected);
    }

    void handlesTheHazardsAndKeepsWhatPlainRenamingWouldDo()
    {
        const Files files{{"a.cu", callsWarpSum}, {"sum.h", warpSum}};
        const TestRepository repository(files);
        const ScanResult scan = scanOfUnits(repository, files);
        for (const char* rule : {"api.warp", "wave.shuffle-range", "wave.sync-mask"}) {
            QVERIFY(decisionOf(*findingOf(scan, rule), DecisionLog()).isHandled);
            QCOMPARE(findingOf(scan, rule)->suggestedClass, RemediationClass::Warnings);
        }
        QCOMPARE(findingOf(scan, "wave.shuffle-range")->failsAs, Failure::SilentlyWrong);
        QVERIFY(!decisionOf(*findingOf(scan, "api.mapped"), DecisionLog()).isHandled);
    }

    void leavesCodeOnTheRealWidthAlone_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::addColumn<bool>("isReported");
        QTest::newRow("ported") << "#ifdef __HIP_PLATFORM_AMD__\n#define LANES 64\n#else\n#define LANES 32\n#endif\n"
                                << false;
        QTest::newRow("AMD's built-in") << "#define ME __lane_id()\n" << false;
        QTest::newRow("AMD's library") << "#include <ck_tile/core.hpp>\n" << false;
        QTest::newRow("PyTorch's width") << "#define ROWS (256 / C10_WARP_SIZE)\n" << true;
        QTest::newRow("RAFT's width") << "#define ROWS (256 / raft::WarpSize)\n" << true;
        QTest::newRow("pasted name") << "#define MOVE(way, v) __shfl_##way##_sync(~0u, v, 1)\n" << true;
    }

    void leavesCodeOnTheRealWidthAlone()
    {
        QFETCH(QString, cause);
        QFETCH(bool, isReported);
        const QByteArray votes = "__global__ void v(int* p) { *p = __any_sync(~0u, *p); }\n";
        const Files files{{"tied.cu", cause.toUtf8() + callsWarpSum},
                          {"sum.h", warpSum},
                          {"shares.cu", callsWarpSum + votes},
                          {"apart.cu", votes},
                          {"host.cu", "int f(cudaDeviceProp p) { return p.warpSize; }\n"}};
        const TestRepository repository(files);
        const ScanResult scan = scanOfUnits(repository, files);
        for (const char* file : {"sum.h", "shares.cu", "host.cu"})
            QVERIFY2(!repository.translated(scan, file).contains("hip_compat"), file);
        VERIFY_CONTAINS(repository.translated(scan, "apart.cu"), "hip_compat::any_sync");
        QVERIFY(!findingOf(scan, "wave.shuffle-range")->isHandledByDefault());
        QCOMPARE(!linesOf(scan, "api.warp", "sum.h").isEmpty(), isReported);
    }

    void keepsWarpsBesideABranchForAmdAboutSomethingElse_data()
    {
        QTest::addColumn<QString>("forAmd");
        QTest::addColumn<QString>("forNvidia");
        QTest::addColumn<bool>("keepsWarps");
        QTest::newRow("a tile") << "#define TILE 64" << "#define TILE 128" << true;
        QTest::newRow("attention") << "void attend(float* mask);" << "void attend(float* mask, int fast);" << true;
        QTest::newRow("planes") << "int planes = 2;" << "int planes = 3;" << true;
        QTest::newRow("a width") << "#define WIDTH 64" << "#define WIDTH 32" << false;
        QTest::newRow("a width for AMD alone") << "#define WIDTH 64" << "" << false;
        QTest::newRow("a mask's type") << "typedef long long mask_t;" << "typedef unsigned mask_t;" << false;
    }

    void keepsWarpsBesideABranchForAmdAboutSomethingElse()
    {
        QFETCH(QString, forAmd);
        QFETCH(QString, forNvidia);
        const QString code = "#ifdef USE_ROCM\n%1\n#else\n%2\n#endif\n"
                             "__global__ void v(int* p) { *p = __any_sync(~0u, *p); }\n";
        const Files files{{"a.cu", code.arg(forAmd, forNvidia).toUtf8()}};
        const TestRepository repository(files);
        QTEST(repository.translated(scanOfUnits(repository, files), "a.cu").contains("hip_compat::any_sync"),
              "keepsWarps");
    }

    void sizesLaunchesForWarpsOf32()
    {
        const Files files{{"a.cu", "__global__ void k(int* p) { *p = warpSize; }\n"
                                   "void f(int* p, cudaDeviceProp d) { k<<<1, 32 * d.warpSize>>>(p); }\n"
                                   "__global__ void one(int* p) { *p = warpSize; }\n"
                                   "void g(int* p, cudaDeviceProp d) { one<<<1, d.warpSize>>>(p); }\n"}};
        const TestRepository repository(files);
        const ScanResult scan = scanOfUnits(repository, files);
        QCOMPARE(mapped(scan.kernels, [](const Kernel& kernel) { return *kernel.threads(); }), (QList{1024, 32}));
        QVERIFY(findingOf(scan, "launch.block-size", "a.cu:k")->isHandledByDefault());
        QCOMPARE(findingOf(scan, "launch.block-size", "a.cu:one")->failsAs, Failure::Slower);
    }

    void reportsLanesThatMeetFromTwoBranches()
    {
        const Files files{
            {"a.cu", "__device__ int swap(int v) { return __shfl_xor_sync(~0u, v, 1); }\n"
                     "__global__ void k(int* p) { const int lane = threadIdx.x % 32, t = threadIdx.x;\n"
                     "  if (t & 1) p[t] = __shfl_sync(~0u, t, 0); else p[t] = __shfl_sync(~0u, -t, 1);\n"
                     "  if (lane < 16) __syncwarp(); else __syncwarp();\n"
                     "  if (t < 64) p[t] = swap(1); else p[t] = swap(2);\n"
                     "  if (t / 32 == 0) p[t] = swap(1); else p[t] = swap(2);\n"
                     "  if (lane < 16) p[t] = __shfl_sync(0xffff, t, 0); else p[t] = __shfl_sync(0xffff0000, t, 16);\n"
                     "}\n"}};
        const TestRepository repository(files);
        QCOMPARE(linesOf(scanOfUnits(repository, files), "wave.implicit-sync"), (QList{3, 4}));
    }

    void followsALaunchInOlderStandards()
    {
        const TestRepository repository(Files{{"a.cu", "__global__ void k() {}\nvoid run() { k<<<2, 96>>>(); }\n"}});
        repository.writeDatabase({"nvcc -std=c++11 -c a.cu"});
        const ScanResult scan = repository.scan();
        QCOMPARE(scan.kernels[0].threads(), 96);
        QCOMPARE(mapped(scan.info.notes, &Message::english).filter("too deeply"), QStringList());
    }

    void reportsAWaitBetweenWarps()
    {
        const Files files{{"a.cu", "__global__ void k(int* p) {\n"
                                   "  __shared__ volatile int ready, data[64];\n"
                                   "  if (threadIdx.x == 32) ready = 1;\n"
                                   "  while (ready == 0) {}\n"
                                   "  while (data[threadIdx.x] > 0) data[threadIdx.x] -= *p;\n"
                                   "  __shared__ int count, last;\n"
                                   "  int seen;\n"
                                   "  do { seen = atomicAdd(&count, 0); } while (seen < 2);\n"
                                   "  while (true) { if (*(volatile int*)&last) break; }\n"
                                   "  while (ready < 9) __syncthreads();\n"
                                   "}\n"}};
        const TestRepository repository(files);
        const ScanResult scan = scanOfUnits(repository, files);
        QCOMPARE(linesOf(scan, "wave.implicit-sync"), (QList{4, 8, 9}));
        QVERIFY(!findingOf(scan, "wave.implicit-sync")->isHandledByDefault());
    }

    void includesHeadersWhereTheyCanStand()
    {
        const Files files{
            {"src/a.cu",
             "#include <stdio.h>\r\nnamespace n {\r\n#include \"sum.h\"\r\n}\r\n#include \"guarded.h\"\r\n"},
            {"src/sum.h", warpSum},
            {"src/guarded.h", "#ifndef G\n#define G\n__device__ int f() { return warpSize; }\n#endif\n"},
            {"plain.cu", usesCuda},
            {"c.c", "#include <cuda_runtime.h>\nint f(struct cudaDeviceProp* prop) { return prop->warpSize; }\n"}};
        const TestRepository repository(files);
        const ScanResult scan = scanOfUnits(repository, files);
        VERIFY_CONTAINS(repository.translated(scan, "src/a.cu"),
                        "#include <stdio.h>\r\n#include \"../hip_compat/warp.h\"\r\n");
        VERIFY_CONTAINS(repository.translated(scan, "src/guarded.h"),
                        "#define G\n#include \"../hip_compat/warp_size.h\"\n");
        VERIFY_CONTAINS(repository.translated(scan, "c.c"), "return 32;");
        for (const char* file : {"src/sum.h", "plain.cu", "c.c"})
            QVERIFY2(!repository.translated(scan, file).contains("hip_compat/"), file);
    }

    void writesOnlyTheHelpersThatAreCalled()
    {
        const Files files{{"a.cu", callsWarpSum}, {"sum.h", warpSum}};
        const TestRepository repository(files);
        const auto headers = [&] {
            const ScanResult scan = scanOfUnits(repository, files);
            Files written;
            for (const TranslatedFile& file :
                 translateTree(scan, Translation(scan, DecisionLog()), repository.root()).files) {
                if (file.isSupportHeader)
                    written.insert(file.path, file.bytes);
            }
            return written;
        };
        const Files written = headers();
        QCOMPARE(written.keys(), (QStringList{"hip_compat/warp.h", "hip_compat/warp_size.h"}));
        VERIFY_CONTAINS(written["hip_compat/warp.h"], "shfl_down_sync(");
        QVERIFY(!written.values().join().contains("ballot") && !written.values().join().contains("deviceGetAttribute"));

        repository.write("hip_compat/warp.h", "// Ours.\n");
        VERIFY_CONTAINS(errorOf(headers), "hip_compat/warp.h would replace a file of the repository");
    }
};

PORTSIDE_SUITE(WarpsTest)

} // namespace portside::testing

#include "warps.moc"
