// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {
namespace {

// In these sources, `@` stands before each name that the translation must replace.

const QByteArray minimaAndMaxima = R"(#include <algorithm>
#include <cstddef>
#include <limits>
size_t bytes(size_t a, size_t b) { return @min(a, b / 2); }
float step(float a) { return ::@max(a, 0.001f) * @min (a, 1.0); }
unsigned tiles(unsigned n) { return 2 * @min(n, 8u); }
int blocks(int n, short m) { return max(1, n / 256) + min(m, m); }
const double limit = @max(0.5, 0.25);
float (*pick)(float, float) = @max;
struct Grid { float cell; Grid(float a) : cell(@max(a, 0.5f)) {} };
template <typename T> T larger(T a, T b) { return @max(a, b); }
#define CLAMP(x, a, b) @min(@max(x, a), b)
#define AT_LEAST_ONE(n) max(n, 1)
#define APPLY(f, a, b) f(a, b)
float used(float x, int n) { return CLAMP(x, 0.f, 1.f) + AT_LEAST_ONE(n) + APPLY(@min, x, x); }
__host__ __device__ float both(float x) { return @max(x, 0.f); }
#ifdef NEVER
long inactive(long a) { return a * @min(a, 4L); }
#endif
template <typename T> __device__ T smaller(T a, T b) { return min(a, b); }
template <typename T> __device__ unsigned bounded(T a) { return @min(a, 4u); }
__global__ void k(float* p, int n, size_t* s) {
  p[@min(threadIdx.x, n)] = max(p[0], 1.f) + min(n, 3) + min(s[0], s[1]) + max(p[1], 2.0);
  p[1] = smaller(p[2], p[3]) + bounded(n);
}
void launch() { auto f = [] __device__ (float x) { return max(x, 0.f); }; }
float standard(float a) { return std::min(a, 1.f) + std::numeric_limits<float>::max(); }
float brought(float a) { using std::max; return max(a, 1.f); }
struct Range { float min(float a, float b) const { return a + b; } float f() const { return min(1.f, 2.f); } };
float member(Range r) { return r.min(1.f, 2.f); }
namespace own { float max(float a, float b) { return a + b; } float f() { return max(1.f, 2.f); } }
template <typename Op> float functor(Op max) { return max(1.f, 2.f); }
)";

const QByteArray bitCounts = R"(__global__ void k(int* p, unsigned u, long long* w, float* f) {
  int a = __popc(u), b = __popc(u) - 7;
  p[__popc(u)] = 2 * __popcll(*w) - a;
  a += __popc(u);
  *w += __popc(u);
  *f = __popc(u) * 0.5f + (__popc(u) + __popc(u + 1)) / 2;
  if (__popc(u) > 3 || __popc(u) == a || __popc(u) < u) atomicAdd(p, __popc(u));
  if (@__popc(u) < a) *w = @__popc(u) - 7;
  *f = -@__popc(u);
  p[a + @__popc(u)] = (@__popc(u) - 16) / 2 + ((b - @__popc(u)) >> 1);
  auto c = @__popcll(*w);
  a /= @__popc(u);
  p[0] = [&] { return @__popc(u); }() - 1 < 0;
}
#define EXCESS(x) (@__popc(x) - 16)
__device__ bool sparse(unsigned x) { return EXCESS(x) < 0; }
__device__ int count(unsigned x) { return __popc(x); }
__device__ long long product(unsigned a, unsigned b) {
  const unsigned index = __umul24(a, b) + a;
  return @__umul24(a, b) + (long long)(@__umul24(index, b) >> 3);
}
)";

QByteArray unmarked(QByteArray source)
{
    return source.replace('@', "");
}

QByteArray replaced(const QByteArray& source)
{
    return QString(source).replace(QRegularExpression("@(__)?"), "hip_compat::").toUtf8();
}

QByteArray withoutIncludes(const QByteArray& source)
{
    return QString(source).remove(QRegularExpression("#include.*\n")).toUtf8();
}

bool isWhollyHandled(const Finding& finding)
{
    return std::ranges::all_of(finding.occurrences, &Occurrence::isHandled);
}

} // namespace

class BuiltinsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void replacesOnlyWhatWouldChange_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<bool>("withToolkit");
        for (const bool withToolkit : {false, true}) {
            const auto add = [&](const char* name, const QByteArray& source) {
                QTest::addRow("%s, %s", name, withToolkit ? "toolkit" : "no toolkit") << source << withToolkit;
            };
            add("min and max", minimaAndMaxima);
            add("bit counts", bitCounts);
            add("a unit with errors", "#include <absent.h>\ntypedef absent::size index;\n"
                                      "float f(absent::Box b, index i, int n) {\n"
                                      "  return @max(b.width, 0.5f) + @min(i, i) + b.min(1, 2) + min(n, 2); }\n");
            add("the project's macro", "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define HALF(x) min(x, 0.5f)\n"
                                       "float f(float a) { return min(a, 0.5f); }\n");
            add("the project's overloads",
                "__host__ __device__ float2 max(float2 a, float2 b) { return {@max(a.x, b.x), @max(a.y, b.y)}; }\n"
                "template <typename T> T larger(T a, T b) { return @max(a, b); }\n"
                "float f(float2 a) { return larger(max(a, a), a).x + larger(a.x, a.y); }\n");
            add("the project's overloads, in a branch that is not compiled",
                "#ifdef NEVER\nnamespace own { Real max(Real a, Real b); Real f(Real a) { return ::@max(a, a); } }\n"
                "half min(half a, half b);\nReal g(Real a) { return @min(a, a); }\n#endif\n");
            add("a fallback for old GPUs",
                "#if __CUDA_ARCH__ < 0\n__device__ int __dp4a(int a, int b, int c) { return c; }\n"
                "#endif\n__device__ int f(int a) { return @__dp4a(a, a, 0); }\n");
            add("atomics", "#include <cuda_fp16.h>\n"
                           "template <typename T> __device__ void add(T* p, T v) { @atomicAdd(p, v); }\n"
                           "__global__ void k(half* h, float* f) { add(h, h[1]); add(f, 1.f); atomicAdd(f, 1.f); }\n");
            add("host mathematics", "float f(float x) { return @rsqrtf(x) + @normcdf(1.0); }\n"
                                    "__device__ float g(float x) { return rsqrtf(x) + @rsqrt(x) + rsqrt(2.0); }\n");
        }
    }

    void replacesOnlyWhatWouldChange()
    {
        QFETCH(QByteArray, source);
        QFETCH(bool, withToolkit);
        if (withToolkit && !hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const TestRepository repository({{"a.cu", unmarked(source)}});
        repository.writeDatabase({"nvcc -arch=sm_80 -c a.cu"});
        ScanOptions options = repository.options();
        if (withToolkit)
            options.cudaPath.clear();
        const ScanResult scan = *scanRepository(options);
        const QByteArrayList found = withoutIncludes(repository.translated(scan, "a.cu")).split('\n');
        const QByteArrayList wanted = withoutIncludes(replaced(source)).split('\n');
        for (qsizetype line = 0; line < wanted.size(); ++line)
            QCOMPARE(found.value(line), wanted[line]);

        qsizetype explained = 0;
        for (const Finding& finding : scan.findings) {
            if (finding.rule.startsWith("api.") && finding.rule != "api.mapped") {
                QVERIFY2(isWhollyHandled(finding), qPrintable(finding.key));
                explained += finding.occurrences.size();
            }
        }
        QCOMPARE(explained, source.count('@'));
    }

    void coversFilesThatNothingParses()
    {
        const QByteArray source =
            "inline float f(float a, V v) { return a * @max(a, 0.5f) + std::min(a, a) + v.max(1, 2); }\n";
        const TestRepository repository({{"a.cu", "int a;"},
                                         {"unused.cuh", unmarked(source)},
                                         {"host.h", unmarked(source)},
                                         {"b.hip", unmarked(source)}});
        repository.writeDatabase({"nvcc -c a.cu"});
        const ScanResult scan = repository.scan();
        QCOMPARE(withoutIncludes(repository.translated(scan, "unused.cuh")), replaced(source));
        QCOMPARE(findingOf(scan, "api.changed", "max")->files(), QStringList{"unused.cuh"});
    }

    void staysOpenWhereTheMeaningCannotBeRestored()
    {
        const TestRepository repository({{"a.cu", "float max(long a, float b) { return a + b; }\n"
                                                  "#define LARGER(a, b) max(a, b)\n"
                                                  "float f(float a) { return LARGER(1L, a) + LARGER(a, a); }\n"}});
        repository.writeDatabase({"nvcc -c a.cu"});
        const ScanResult scan = repository.scan();
        const Finding* finding = findingOf(scan, "api.changed", "max");
        QVERIFY(finding && !isWhollyHandled(*finding));
        QCOMPARE(finding->failsAs, Failure::SilentlyWrong);
        QVERIFY(!repository.translated(scan, "a.cu").contains("hip_compat"));
    }

    void replacesOperatorsAndReportsPastedNames()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const TestRepository repository({{"a.cu", R"(#include <cuda_fp16.h>
#define ROUND(mode, x) __half2int_##mode(x)
#define NOT_ABOVE(a, b) (a <= b)
template <typename T> __device__ bool covers(T a, T b) { return a >= b; }
__global__ void k(half* h, int* p) {
  p[0] = __hmax(h[0], h[1]) <= (h[2]) && h[0] < h[1] && p[1] <= p[2];
  p[1] = covers(h[0], h[1]) + ROUND(rd, h[0]) + NOT_ABOVE(h[0], h[1]);
  p[2] = pow(2.5f, p[0]) + std::pow(2.5f, 2) + pow(2.5f, 2.f) + pow(2.5, 2);
})"}});
        repository.writeDatabase({"nvcc -arch=sm_80 -c a.cu"});
        ScanOptions options = repository.options();
        options.cudaPath.clear();
        const ScanResult scan = *scanRepository(options);
        const QByteArray hip = repository.translated(scan, "a.cu");
        VERIFY_CONTAINS(
            hip, "= hip_compat::less_equal(hip_compat::hmax(h[0], h[1]), (h[2])) && h[0] < h[1] && p[1] <= p[2];");
        VERIFY_CONTAINS(hip, "return hip_compat::greater_equal(a, b);");
        VERIFY_CONTAINS(hip, "hip_compat::pow(2.5f, p[0]) + hip_compat::pow(2.5f, 2) + pow(2.5f, 2.f) + pow(2.5, 2);");
        for (const char* key : {"__half2int_rd", "operator<="})
            QVERIFY2(findingOf(scan, "api.changed", key) && !isWhollyHandled(*findingOf(scan, "api.changed", key)),
                     key);
    }

    void whatOnlyComesCloseIsAFix()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        Checked checked({{"a.cu", "#include <cuda_fp16.h>\n"
                                  "__global__ void k(double4_16a* narrow, double4_32a* wide, half* h) {\n"
                                  "  *narrow = make_double4_16a(__isGlobal(h), __tanhf(wide->x), 0, 0);\n"
                                  "  h[0] = htanh_approx(h[1]) + htanh(h[2]); }\n"}},
                        "-arch=sm_80");
        checked.options.cudaPath.clear();
        checked.rescan();
        QStringList withFix;
        for (const Finding& finding : std::as_const(checked.scan.findings)) {
            if (finding.fixes.isEmpty())
                continue;
            withFix << finding.key;
            QVERIFY(!finding.isHandledByDefault());
            VERIFY_CONTAINS(finding.proposal.text(), "which comes close. ");
            VERIFY_CONTAINS(checked.repository.translated(checked.scan, "a.cu"), finding.key);
        }
        QCOMPARE(sortedUnique(withFix),
                 (QStringList{"__isGlobal", "__tanhf", "double4_16a", "htanh_approx", "make_double4_16a"}));
        checked.check(FixChoice::All);
        QCOMPARE(mapped(checked.scan.checks.first().errors, &CompileError::text), QStringList());
        QCOMPARE(checked.scan.checks.first().state, CheckState::Passed);
    }

    void waitsForAnEarlierKernelAndNamedCarveoutsCompile()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", R"(#include <cudaTypedefs.h>
__global__ void k() {
  cudaGridDependencySynchronize();
  asm volatile("griddepcontrol.launch_dependents;");
}
static_assert(::cudaSharedmemCarveoutMaxShared == 100 && cudaSharedmemCarveoutDefault == -1);
)"}},
                        "-arch=sm_90");
        checked.check(FixChoice::None);
        QCOMPARE(mapped(checked.of("a.cu").errors, &CompileError::text), QStringList());
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
    }

    void theReplacementsCompile()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", unmarked(minimaAndMaxima) + R"(
__host__ __device__ float2 max(float2 a, float2 b) { return {max(a.x, b.x), max(a.y, b.y)}; }
float pair(float2 a) { return larger(a, a).x + larger(a.x, a.y) + rsqrtf(a.x); }
)"}});
        checked.check(FixChoice::None);
        QCOMPARE(mapped(checked.of("a.cu").errors, &CompileError::text), QStringList());
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
    }
};

PORTSIDE_SUITE(BuiltinsTest)

} // namespace portside::testing

#include "builtins.moc"
