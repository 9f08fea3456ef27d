// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/programs.h"
#include "core/porting/compile/toolchain.h"
#include "core/source/catalog/supportheaders.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

const QByteArray hintsAndRounding = R"(#include <hip_compat/cache_hints.h>
#include <hip_compat/floats.h>
using namespace hip_compat;
extern "C" {
__global__ void waitCg(const int* p, int* out) { while (ldcg(p) == 0) {} *out = 1; }
__global__ void waitCv(const float2* p, int* out) { while (ldcv(p).y == 0) {} *out = 1; }
__global__ void waitWide(const int4* p, int* out) { while (ldcg(p).w == 0) {} *out = 1; }
__global__ void waitCa(const short* p, int* out) { while (ldca(p) == 0) {} *out = 1; }
__global__ void waitCs(const float4* p, int* out) { while (ldcs(p).x == 0) {} *out = 1; }
__global__ void waitLu(const char* p, int* out) { while (ldlu(p) == 0) {} *out = 1; }
__global__ void publish(int* p) { stcg(p, 1); stcs(p, 2); stwb(p, 3); stwt(p, 4); }
__global__ void unfused(float* f, double* d) {
  f[0] = fmul_rn(f[1], f[2]) + f[3]; f[4] = fadd_rn(f[5] * f[6], f[7]); f[8] = fsub_rn(f[9], f[10] * f[11]);
  d[0] = dmul_rn(d[1], d[2]) + d[3]; d[4] = dadd_rn(d[5] * d[6], d[7]); d[8] = dsub_rn(d[9], d[10] * d[11]);
}
__global__ void root(float* f) { f[0] = fsqrt_rn(f[1]); }
__global__ void quotient(float* f) { f[0] = fdiv_rn(f[1], f[2]); }
})";

// The values on the right are from mpmath.
const QByteArray hostProgram = R"(#include <hip_compat/host_math.h>
#include <hip_compat/minmax.h>
#include <cassert>
namespace hc = hip_compat;
namespace own {
struct Pair { int a, b; };
Pair max(Pair x, Pair y) { return {x.a > y.a ? x.a : y.a, x.b > y.b ? x.b : y.b}; }
}
bool near(double a, double b) { return std::fabs(a - b) <= 4e-16 * std::fabs(b); }
int main() {
  static_assert(hc::min(-1, 4u) == 4 && hc::max(1ull << 40, 7ull) == 1ull << 40, "");
  static_assert(std::is_same<decltype(hc::min(short(1), short(2))), int>::value, "");
  static_assert(std::is_same<decltype(hc::rsqrt(1.0f)), float>::value, "");
  assert(hc::max(0.25f, 0.75f) == 0.75f && hc::min(NAN, 0.5) == 0.5 && hc::max(0.5f, NAN) == 0.5f);
  assert(hc::max(own::Pair{1, 4}, own::Pair{3, 2}).b == 4);
  assert(hc::rsqrt(4) == 0.5 && hc::rcbrtf(-8) == -0.5f && hc::sinpi(1e15) == 0 && hc::cospi(0.5) == 0);
  assert(near(hc::erfinv(-0.5), -0.4769362762044699));
  assert(near(hc::erfinv(1e-05), 8.862269254759594e-06));
  assert(near(hc::erfcinv(1e-30), 8.148616223169865));
  assert(near(hc::erfcinv(1.25), -0.2253120550121781));
  assert(near(hc::erfcx(3.0), 0.17900115118138996));
  assert(near(hc::erfcx(200.0), 0.0028209126572120466));
  assert(near(hc::normcdf(-6.0), 9.86587645037698e-10));
  assert(near(hc::normcdfinv(0.975), 1.9599639845400538));
  assert(near(hc::sinpi(2.75), 0.7071067811865476));
}
)";

} // namespace

/// Checks what the simulator cannot see of the support headers: optimised device code, and host code.
class ReplacementCodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOptimiserKeepsTheMeaning_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("option");
        QTest::addColumn<QString>("coherentLoad");
        QTest::addColumn<QString>("coherentStore");
        QTest::newRow("gfx942") << "gfx942" << "-O3" << "sc1" << "sc1";
        QTest::newRow("gfx1100") << "gfx1100" << "-O3" << "glc" << "";
        QTest::newRow("fast mathematics") << "gfx942" << "-ffast-math" << "sc1" << "sc1";
    }

    void theOptimiserKeepsTheMeaning()
    {
        REQUIRE_ROCM();
        QFETCH(QString, target);
        QFETCH(QString, option);
        QFETCH(QString, coherentLoad);
        QFETCH(QString, coherentStore);
        const TestRepository repository({{"a.hip", hintsAndRounding}});
        const Toolchain toolchain = Toolchain::withOwnClang(findRocm(rocmPath()));
        CompilerFlags flags;
        flags.dialect = Dialect::Hip;
        QVERIFY(repository.run(toolchain.compiler, toolchain.devicePassArguments(flags, Target::parse(target))
                                                       << "-I" << sourcePath("resources") << "-O3" << option << "-S"
                                                       << "-o" << "a.s" << "a.hip"));
        const QString assembly = readText(repository.path("a.s"));
        const auto count = [&](const QString& kernel, const QString& pattern) {
            return assembly.section('\n' + kernel + ':', 1)
                .section(".Lfunc_end", 0, 0)
                .count(QRegularExpression(pattern));
        };

        // A label, the load, and a branch back to the label.
        const QString loop = R"((\.LBB\w+):.*\n(?:\t.*\n)*\tglobal_load.*%1.*\n(?:\t.*\n)*\ts_cbranch\w+ \1\n)";
        for (const char* kernel : {"waitCg", "waitCv", "waitWide"})
            QVERIFY2(count(kernel, loop.arg(coherentLoad)) == 1, kernel);
        for (const char* kernel : {"waitCa", "waitCs", "waitLu"})
            QVERIFY2(count(kernel, loop.arg("")) == 1, kernel);
        QCOMPARE(count("publish", "global_store.*" + coherentStore), 4);

        QCOMPARE(count("unfused", R"(v_\w*mul_f\d\d)"), 6);
        QCOMPARE(count("unfused", "_fma|_mad|_mac"), 0);
        // The approximate instruction is corrected by the residuals of both its neighbours.
        QCOMPARE(count("root", "v_fma_f32"), 2);
        QCOMPARE(count("quotient", "v_rcp_f64"), 1);
    }

    void aHeaderCompilesForTheHostUnlessItIsSaidToNeedHip()
    {
        REQUIRE_ROCM();
        QByteArray code;
        for (const QString& header : QDir(resourcePath(supportFolder)).entryList({"*.h"}))
            code += needsHipCompiler(header) ? "" : "#include \"hip_compat/" + header.toUtf8() + "\"\n";
        const TestRepository repository({{"a.cpp", code}});
        QVERIFY(repository.run(Toolchain::withOwnClang(findRocm(rocmPath())).compiler,
                               {"-std=c++17", "-fsyntax-only", "-D__HIP_PLATFORM_AMD__", "-isystem",
                                rocmPath() + "/include", "-I", sourcePath("resources"), "a.cpp"}));
    }

    void hostCodeGetsCudasResults()
    {
        const TestRepository repository({{"a.cpp", hostProgram}});
        QVERIFY(repository.run("c++",
                               {"-std=c++11", "-Wall", "-Wextra", "-Werror", "-I", sourcePath("resources"), "a.cpp"}));
        QVERIFY(repository.run(repository.path("a.out"), {}));
    }
};

PORTSIDE_SUITE(ReplacementCodeTest)

} // namespace portside::testing

#include "replacementcode.moc"
