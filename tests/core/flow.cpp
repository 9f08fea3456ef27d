// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/lists.h"
#include "tests/support/fixtures.h"

#include <QRegularExpression>

namespace portside::testing {
namespace {

ScanResult scanFor(const Files& files, const QStringList& targets)
{
    const TestRepository repository(files);
    ScanOptions options = repository.options();
    options.targets = targets;
    return *scanRepository(options);
}

QString stepsOf(const Occurrence& occurrence)
{
    const auto describe = [](const Step& step) {
        return QString("%1 [%2:%3]").arg(step.text.english(), step.file).arg(step.line);
    };
    return mapped(occurrence.steps, describe).join('\n');
}

const Files reduction{{"common.h", "#pragma once\n#define WARP 32\n"}, {"a.cu", R"(#include "common.h"
__global__ void total(float* v) {
  float sum = v[threadIdx.x];
  for (int gap = WARP / 2; gap > 0; gap /= 2)
    sum += __shfl_down_sync(0xffffffff, sum, gap);
  if (threadIdx.x % warpSize == 0) v[threadIdx.x / warpSize] = sum;
}
void run(float* v) { total<<<1, 256>>>(v); }
)"}};

} // namespace

class FlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void examinesEveryBranchOfATemplateThatItSamples()
    {
        QByteArray source =
            "template <int N> __global__ void k(int* p) {\n"
            "  if (N == 119) { int group = 15 << (threadIdx.x & 28); *p = __shfl_sync(group, *p, 0); }\n" +
            QByteArray("  p[1] = p[2] * p[3] + p[4];\n").repeated(400) + "}\nvoid run(int* p) {\n";
        for (int index = 0; index < 120; ++index)
            source += "  k<" + QByteArray::number(index) + "><<<1, 64>>>(p);\n";
        const ScanResult scan = TestRepository(Files{{"a.cu", source + '}'}}).scan();
        VERIFY_CONTAINS(scan.info.notes.last().english(), "too many ways");
        QCOMPARE(linesOf(scan, "wave.sync-mask"), QList{2});
    }
    // The rule must report exactly the lines that end in `//!`.
    void tellsHazardsFromLookAlikes_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("source");
        const auto row = [](const char* name, const QString& rule, const QString& source) {
            QTest::newRow(name) << rule << source;
        };

        row("mask through a wrapper", "wave.mask-width", R"(
__device__ auto vote(bool b) { return __ballot_sync(__activemask(), b); }
__global__ void k(int* p) {
  auto all = vote(p[threadIdx.x]);
  p[0] = __popc(all); //!
  p[1] = __popcll(all);
  p[2] = __popc(p[3]);
})");
        row("mask through a typedef", "wave.mask-width", R"(
typedef unsigned Bits;
__global__ void k(int* p) {
  Bits live = __activemask(); //!
  Bits flags = p[0];
  p[1] = live != 0 && flags != 0;
})");
        row("bit by lane", "wave.mask-width", R"(
__global__ void k(unsigned long long* p) {
  int lane = threadIdx.x % warpSize;
  p[0] = 1u << lane; //!
  p[1] = 1ull << lane;
  p[2] = 1u << (p[3] % 32);
})");
        row("assigning a struct reads nothing", "wave.implicit-sync", R"(
struct Pair { float low, high; };
__global__ void k(Pair* p) {
  __shared__ Pair s[64];
  if (threadIdx.x < 32) {
    s[threadIdx.x] = p[0];
    s[threadIdx.x + 8] = p[1];
    p[2] = s[threadIdx.x + 16]; //!
  }
})");
        row("mask as a default argument", "wave.sync-mask", R"(
__device__ int first(int v, unsigned mask = ~0u) {
  return __shfl_sync(mask, v, 0); //!
}
__global__ void k(int* p) { p[0] = first(p[1]) + __shfl_sync(__activemask(), p[2], 0); })");
        row("width as a template argument", "wave.lane-count", R"(
template <int W> __device__ int laneOf() {
  return threadIdx.x % W; //!
}
__global__ void k(int* p) { if (laneOf<32>() == 0) p[0] = __shfl_sync(__activemask(), p[1], 0); })");
        row("width as a shift", "wave.lane-count", R"(
constexpr int logWidth = 5;
__global__ void k(int* p) {
  int group = threadIdx.x >> logWidth; //!
  p[group] = __any_sync(__activemask(), p[threadIdx.x]);
})");
        row("tiles and hashes", "wave.lane-count", R"(
__global__ void k(unsigned* p) {
  __shared__ unsigned tile[32][33];
  tile[threadIdx.x / 32][threadIdx.x % 32] = p[threadIdx.x] * 31 + (p[0] >> 5);
  __syncthreads();
  p[threadIdx.x] = tile[threadIdx.x % 32][threadIdx.x / 32];
})");
        row("groups of 32 throughout", "wave.shuffle-range", R"(
__global__ void k(float* p) {
  float v = p[threadIdx.x];
  for (int gap = 16; gap; gap /= 2) v += __shfl_down_sync(__activemask(), v, gap, 32);
  if (threadIdx.x % 32 == 0) p[threadIdx.x / 32] = v;
})");
        row("last lane", "wave.shuffle-range", R"(
__global__ void k(int* p) {
  p[threadIdx.x / warpSize] = __shfl_sync(__activemask(), p[threadIdx.x], 31); //!
  p[threadIdx.x] = __shfl_sync(__activemask(), p[threadIdx.x], warpSize - 1);
})");
        row("own variable named warpSize", "wave.size-constant", R"(
void pad(int* n) { const int warpSize = 32; int row[warpSize] = {}; *n = row[*n % warpSize]; }
__global__ void k() {})");
        row("shared memory from the launch", "lds.capacity", R"(
__global__ void k(float* p) { __shared__ float head[8192]; head[0] = p[0]; }
void run(float* p) {
  const int rows = 64;
  k<<<1, 64, rows * 512>>>(p);
  k<<<1, 64, rows * 513>>>(p); //!
})");
        row("shared memory on an arm for other GPUs", "lds.capacity", R"(
__global__ void k(float* p) { p[0] = 0; }
void run(float* p, const cudaDeviceProp& device) {
  if (device.warpSize == 32) k<<<1, 64, 96 * 1024>>>(p);
  else k<<<1, 64, 80 * 1024>>>(p); //!
})");
        row("block through a helper", "launch.block-size", R"(
__global__ void k() {}
dim3 shape(int rows) { return dim3(32, rows); }
void run() {
  k<<<1, shape(3)>>>(); //!
  k<<<1, shape(4)>>>();
})");
    }

    void tellsHazardsFromLookAlikes()
    {
        QFETCH(QString, rule);
        QFETCH(QString, source);
        const QStringList lines = source.split('\n');
        QList<int> marked;
        for (int line = 1; line <= lines.size(); ++line) {
            if (lines[line - 1].endsWith("//!"))
                marked.append(line);
        }
        const ScanResult scan = TestRepository(Files{{"a.cu", source.toUtf8()}}).scan();
        QCOMPARE(mapped(scan.units[0].diagnostics, &Diagnostic::toString), {});
        QCOMPARE(linesOf(scan, rule), marked);
    }

    void explainsAFindingFromTheConstantToTheLaunch()
    {
        const ScanResult scan = scanFor(reduction, {"gfx942"});
        const Finding* finding = findingOf(scan, "wave.shuffle-range", "a.cu:total");
        QVERIFY(finding);
        QCOMPARE(finding->failsAs, Failure::SilentlyWrong);
        for (const char* part : {"WARP is 32. [common.h:2]", "lanes 32 to 63", "256 threads a block. [a.cu:8]"})
            VERIFY_CONTAINS(stepsOf(finding->occurrences[0]), part);
        QCOMPARE(keysOf(scan, "wave.size-constant"), QStringList{"common.h:WARP"});
    }

    void followsTheTargets()
    {
        const ScanResult narrow = scanFor(reduction, {"gfx1100"});
        QVERIFY(!findingOf(narrow, "wave.shuffle-range") && !findingOf(narrow, "wave.size-constant"));
        QVERIFY(findingOf(narrow, "wave.sync-mask"));

        const ScanResult both = scanFor(reduction, {"gfx1100", "gfx90a"});
        QCOMPARE(findingOf(both, "wave.shuffle-range")->targets, QStringList{"gfx90a"});
        QCOMPARE(findingOf(both, "wave.sync-mask")->targets, (QStringList{"gfx1100", "gfx90a"}));
        QCOMPARE(findingOf(both, "wave.sync-mask")->id, findingOf(narrow, "wave.sync-mask")->id);
    }

    void examinesHeadersAndStringsThatNoBuildReaches()
    {
        const QByteArray kernel = "__global__ void k(int* p) { *p = __popc(__activemask()); }";
        const ScanResult scan =
            scanFor({{"lone.cuh", "\n" + kernel},
                     {"jit.cpp", "const char* text =\n  \"// A kernel\\n\"\n  \"" + kernel + "\";"}},
                    {"gfx942"});
        QCOMPARE(linesOf(scan, "wave.mask-width", "lone.cuh"), QList{2});
        QCOMPARE(linesOf(scan, "wave.mask-width", "jit.cpp"), QList{3});
        QCOMPARE(coverageOf(scan.units).required, 0);
    }
};

PORTSIDE_SUITE(FlowTest)

} // namespace portside::testing

#include "flow.moc"
