// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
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
    void objectsThatHoldEachOtherStaySmall()
    {
        QByteArray source = "struct Node { Node* left; Node* right; int lane; };\n"
                            "__global__ void k(Node* node, int* p) {\n";
        for (int level = 0; level < 64; ++level)
            source += "if (p[" + QByteArray::number(level) + "]) { node->left = node; node->right = node; }\n";
        source += "node->lane = threadIdx.x % 32; p[node->lane] = __shfl(*p, 0); }\n";
        QCOMPARE(keysOf(TestRepository(Files{{"a.cu", source}}).scan(), "wave.lane-count"), QStringList{"a.cu:k"});
    }

    void examinesEveryBranchOfATemplateThatItSamples()
    {
        QByteArray source =
            "template <int N> __global__ void k(int* p) {\n"
            "  if (N == 119) { int group = 15 << (threadIdx.x & 28); *p = __shfl_sync(group, *p, 0); }\n" +
            QByteArray("  p[1] = p[2] * p[3] + p[4];\n").repeated(400) + "}\nvoid run(int* p) {\n";
        for (int index = 0; index < 120; ++index)
            source += "  k<" + QByteArray::number(index) + "><<<1, 64>>>(p);\n";
        const ScanResult scan = TestRepository(Files{{"a.cu", source + '}'}}).scan();
        VERIFY_CONTAINS(scan.info.notes.last().english(), "too many instantiations or launches");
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
        row("count of lanes", "wave.mask-width", R"(
__global__ void k(int* p) {
  unsigned long long m = __activemask();
  p[0] = __popcll(m) == 32; //!
  p[1] = __popcll(m) == warpSize;
  p[2] = __popcll(m << (31 - threadIdx.x % warpSize)); //!
  p[3] = __popc(p[4]) == 32;
})");
        row("warps in a block, as a factor", "wave.lane-count", R"(
__global__ void k(int* p) {
  p[blockIdx.x * 4 + threadIdx.x / warpSize] = 0; //!
  p[blockIdx.x * 32 + threadIdx.x / warpSize] = 0;
  p[blockIdx.x * (blockDim.x / warpSize) + threadIdx.x / warpSize] = 0;
}
void run(int* p) { k<<<1, 128>>>(p); })");
        row("warps in a block, as a bound", "wave.lane-count", R"(
__global__ void k(int* p) {
  __shared__ int sums[32], cleared[32];
  if (threadIdx.x < 32u - p[9]) cleared[threadIdx.x] = 0;
  sums[threadIdx.x / warpSize] = cleared[threadIdx.x / warpSize] = p[threadIdx.x];
  __syncthreads();
  for (int w = 0; w < 8; ++w) p[0] += sums[w]; //!
  for (int w = 0; w < 8; ++w) p[1] += cleared[w];
  p[2] = threadIdx.x < 8 ? sums[threadIdx.x] : 0; //!
  p[3] = threadIdx.x < blockDim.x / warpSize ? sums[threadIdx.x] : 0;
}
void run(int* p) { k<<<1, 256>>>(p); })");
        row("source lanes below 32", "wave.shuffle-range", R"(
__global__ void k(int* p) {
  for (int j = 0; j < 32; ++j) p[0] += __shfl_sync(__activemask(), p[1], j); //!
  for (int j = 0; j < 32; ++j) p[0] += __shfl_sync(__activemask(), p[1], j, 32);
  for (int j = 0; j < warpSize; ++j) p[0] += __shfl_sync(__activemask(), p[1], j);
  p[2] = __shfl_sync(__activemask(), p[1], (threadIdx.x & 28) + 1); //!
  p[3] = __shfl_sync(__activemask(), p[1], threadIdx.x & ~3);
})");
        row("macro with no mask on the AMD side", "wave.sync-mask", R"(
#ifdef USE_ROCM
#define DOWN(mask, v) __shfl_down(v, 1)
#define UP(mask, v) __shfl_up_sync(mask, v, 1)
#else
#define DOWN __shfl_down_sync
#define UP(mask, v) __shfl_up_sync(mask, v, 1)
#endif
__global__ void k(int* p) {
  p[0] = DOWN(0xffffffff, p[1], 1);
  p[0] = UP(0xffffffff, p[1]); //!
})");
        row("macro with a width on the AMD side", "wave.shuffle-range", R"(
#ifdef __HIP_PLATFORM_AMD__
#define DOWN(v, d) __shfl_down(v, d, 32)
#else
#define DOWN(v, d) __shfl_down_sync(0xffffffff, v, d)
#endif
__global__ void k(int* p) {
  for (int d = warpSize / 2; d > 0; d /= 2) p[0] += DOWN(p[0], d); //!
  if (threadIdx.x % warpSize == 0) p[1] = p[0];
})");
        row("CUB's default width", "wave.lane-count", R"(
namespace cub { template <class T, int Width = 32> struct WarpReduce { __device__ T Sum(T); }; }
__global__ void whole(int* p) {
  using Reduce = cub::WarpReduce<int>;
  p[threadIdx.x / 32] = Reduce().Sum(p[0]); //!
}
__global__ void confined(int* p) {
  using Reduce = cub::WarpReduce<int, 32>;
  p[threadIdx.x / 32] = Reduce().Sum(p[0]);
})");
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
        row("shared memory in the cases of a known value", "lds.capacity", R"(
__global__ void k(float* p) { p[0] = 0; }
void launch(float* p, int width) {
  switch (width) {
  case 64: k<<<1, 64, width * 1024>>>(p); break;
  case 256: case 512: k<<<1, 64, width * 128>>>(p);
  case 1024:
    k<<<1, 64, width * 129>>>(p); //!
    break;
  case 32: k<<<1, 64, width * 2048>>>(p);
  }
}
void run(float* p) { launch(p, 512); })");
        row("shared memory in a branch for other GPUs", "lds.capacity", R"(
__global__ void k(float* p) { p[0] = 0; }
void run(float* p, const cudaDeviceProp& device) {
  if (device.warpSize == 32) k<<<1, 64, 96 * 1024>>>(p);
  else k<<<1, 64, 80 * 1024>>>(p); //!
})");
        row("shared memory in a configuration", "lds.capacity", R"(
struct Config { dim3 gridDim, blockDim; unsigned long dynamicSmemBytes; };
template <class K, class... A> int cudaLaunchKernelEx(const Config*, K, A...);
__global__ void k(float* p) { p[0] = 0; }
void run(float* p) {
  Config config = {};
  config.dynamicSmemBytes = 1024;
  cudaLaunchKernelEx(&config, k, p);
  config.dynamicSmemBytes = 96 * 1024;
  cudaLaunchKernelEx(&config, k, p); //!
})");
        row("split chevrons", "lds.capacity", R"(
template <int N> __global__ void k() {}
void run() {
  k<1> << <1, 64, 96 * 1024 >> > (); //!
})");
        row("block through a helper", "launch.block-size", R"(
__global__ void k() {}
dim3 shape(int rows) { return dim3(32, rows); }
void run() {
  k<<<1, shape(3)>>>(); //!
  k<<<1, shape(4)>>>();
})");
    }

    void aReductionOverTheWavefrontMixesRowsOf32()
    {
        const QByteArray source = R"(__global__ void k(float* p) {
  float v = p[threadIdx.y * 32 + threadIdx.x];
  for (int d = warpSize / 2; d > 0; d /= 2) v += __shfl_down_sync(__activemask(), v, d);
  if (threadIdx.x == 0) p[threadIdx.y] = v;
}
void run(float* p) { k<<<1, dim3(32, 8)>>>(p); })";
        const auto failureOf = [](const QByteArray& text) {
            return findingOf(TestRepository(Files{{"a.cu", text}}).scan(), "wave.lane-count")->failsAs;
        };
        QCOMPARE(failureOf(source), Failure::SilentlyWrong);
        QCOMPARE(failureOf(QByteArray(source).replace("warpSize / 2", "16")), Failure::NeedsConfirming);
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
        for (const char* part : {"WARP is 32. [common.h:2]", "lanes 32 to 63", "256 threads per block. [a.cu:8]"})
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
