// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/treewriter.h"
#include "tests/support/simulatedproject.h"

namespace portside::testing {
namespace {

// Each thread takes one of the 256 codes. Results are stored as integers, so that they are compared bit by bit.
const QByteArray fp8Kernels = R"(#include <cuda_fp8.h>
template <typename Fp8> __global__ void decode(long long* out) {
  Fp8 x;
  x.__x = threadIdx.x;
  out += threadIdx.x * 8;
  out[0] = __float_as_uint(float(x));
  out[1] = __half_raw(__half(x)).x;
  out[2] = (unsigned char)x + 256 * (signed char)x;
  out[3] = bool(x);
  if ((x.__x & 0x7f) < 0x7d) {
    out[4] = __nv_bfloat16_raw(__nv_bfloat16(x)).x;
    out[5] = int(x);
    out[6] = short(x);
    out[7] = unsigned(x);
  }
}
// The inputs are each value, the tie with the next one, the floats on both sides of that tie, and some extremes.
template <typename Fp8, typename Pair, typename Quad, int Bits> __global__ void encode(unsigned* out) {
  const __nv_fp8_interpretation_t format = Bits == 3 ? __NV_E4M3 : __NV_E5M2;
  const unsigned extremes[] = {0x7f800000, 0xff800000, 0x7fc00000, 0xffc00001, 0x7f7fffff, 1, 0x80000001,
                               0x3a800000, 0x3a800001, 0x3b400000, 0x37000000, 0x37000001, 0x37c00000};
  Fp8 code;
  code.__x = threadIdx.x;
  const unsigned exact = __float_as_uint(float(code));
  const unsigned tie = exact + (1u << (22 - Bits));
  const unsigned inputs[] = {exact, tie - 1, tie, tie + 1, extremes[threadIdx.x % 13]};
  out += threadIdx.x * 15;
  for (const unsigned input : inputs) {
    const float x = __uint_as_float(input);
    const double wide = x == x ? x * (1 + 0x1p-40) : 1;
    *out++ = Fp8(x).__x | __nv_cvt_float_to_fp8(x, __NV_NOSAT, format) << 8 | Fp8(wide).__x << 16;
    *out++ = Pair(make_float2(x, 3)).__x | Fp8(__float2half(x)).__x << 16 | Fp8(int(threadIdx.x) * 3 - 400).__x << 24;
    *out++ = Quad(float4(Quad(make_float4(1, x, -0.3f, 500)))).__x;
  }
}
void run(long long* wide, unsigned* out) {
  decode<__nv_fp8_e4m3><<<1, 256>>>(wide);
  decode<__nv_fp8_e5m2><<<1, 256>>>(wide);
  encode<__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3, 3><<<1, 256>>>(out);
  encode<__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2, 2><<<1, 256>>>(out);
}
)";

} // namespace

class Fp8Test : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesAProjectsOwnTypesAlone()
    {
        const TestRepository repository({{"amd.h", "typedef __hip_fp8_e4m3 __nv_fp8_e4m3;\n"},
                                         {"a.cu", "#include <cuda_fp8.h>\n__nv_fp8_e4m3 value;\n"}});
        const ScanResult scan = repository.scan();
        QVERIFY(!(repository.translated(scan, "amd.h") + repository.translated(scan, "a.cu")).contains("hip_compat"));
        QVERIFY(!findingOf(scan, "numeric.fp8")->isHandledByDefault());
    }

    void convertsAsCudaDoesWithEitherEncodingInHardware()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        SimulatedProject project(fp8Kernels);
        project.options.cudaPath.clear();
        project.options.targets = QStringList{"gfx942", "gfx950"};
        project.rescan();
        QVERIFY(findingOf(project.scan, "numeric.fp8")->isHandledByDefault());
        project.simulate();
        QCOMPARE(project.scan.kernels.size(), 8);
        for (const Kernel& kernel : std::as_const(project.scan.kernels)) {
            const auto verdict = CurrentSimulations(project.scan, project.project.decisions()).of(kernel).verdict;
            QVERIFY2(verdict.state == SimulationState::Same,
                     qPrintable(kernel.fullName() + ": " + verdict.reason.text()));
        }
    }

    void hostCodeCompilesWithGcc()
    {
        REQUIRE_ROCM();
        const TestRepository repository(
            {{"a.cpp", "#include <cuda_fp8.h>\nint main() { return __nv_fp8_e4m3(448.0f).__x != 0x7e || "
                       "float(__nv_fp8_e5m2(-1e9)) != -57344; }\n"}});
        const ScanResult scan = repository.scan();
        writeTree(translateTree(scan, Translation(scan, DecisionLog()), repository.root()), scan, repository.root(),
                  repository.beside("hip"), Force::No);
        QVERIFY(repository.run("g++", {"-std=c++11", "-Wall", "-Wextra", "-Werror", "-D__HIP_PLATFORM_AMD__",
                                       "-isystem", rocmPath() + "/include", repository.beside("hip/a.cpp"), "-o",
                                       repository.beside("program")}));
        QVERIFY(repository.run(repository.beside("program"), {}));
    }

    void aLibraryCallStaysOpenWhereTheEncodingDiffers()
    {
        const TestRepository repository(
            {{"a.cu", "#include <cuda_fp8.h>\n__nv_fp8_e4m3* data;\nint type = CUDA_R_8F_E4M3;\n"}});
        ScanOptions options = repository.options();
        options.targets = QStringList{"gfx942", "gfx950"};
        const ScanResult scan = *scanRepository(options);
        QCOMPARE(findingOf(scan, "numeric.fp8", "library")->targets, QStringList{"gfx942"});
        QVERIFY(!findingOf(scan, "numeric.fp8", "library")->isHandledByDefault());
        QVERIFY(!repository.translated(scan, "a.cu").toLower().contains("fnuz"));
    }
};

PORTSIDE_SUITE(Fp8Test)

} // namespace portside::testing

#include "fp8.moc"
