// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatedtree.h"
#include "tests/support/checked.h"

namespace portside::testing {
namespace {

struct Example {
    const char* name;
    QByteArray cuda;
    QByteArray hip;
    FixChoice fixes = FixChoice::All;
};

// The examples together form one unit, which must compile.
const QList<Example> examples{
    {"reduce",
     "#include <cooperative_groups/reduce.h>\n#include <cooperative_groups/scan.h>\n"
     "namespace cg = cooperative_groups;\n"
     "__global__ void sums(int* p) { auto t = cg::tiled_partition<16>(cg::this_thread_block());\n"
     "  *p = cg::reduce(t, *p, cg::greater<int>()) + cg::exclusive_scan(cg::coalesced_threads(), *p); }",
     "*p = cg::reduce(t, *p, cg::greater<int>())"},
    {"kernel as pointer",
     "template <int A, int B> __global__ void k() {}\n"
     "void a(cudaFuncAttributes* s) { cudaFuncSetAttribute(k<1, 2>, cudaFuncAttributeMaxDynamicSharedMemorySize, 8);\n"
     "  cudaFuncGetAttributes(s, k<1, 2>); }",
     "hipFuncSetAttribute(reinterpret_cast<const void*>(k<1, 2>), hipFuncAttributeMaxDynamicSharedMemorySize, 8);\n"
     "  hipFuncGetAttributes(s, reinterpret_cast<const void*>(k<1, 2>));",
     FixChoice::None},
    {"no second cast", "void b(void* p, float* q) { cudaHostGetDevicePointer((void**)&q, p, 0); }",
     "hipHostGetDevicePointer((void**)&q, p, 0)", FixChoice::None},
    {"default argument",
     "void c(cudaArray_t* a, cudaChannelFormatDesc d, cudaExtent e) { cudaMalloc3DArray(a, &d, e); }",
     "hipMalloc3DArray(a, &d, e, 0)", FixChoice::None},
    {"location",
     "void d(void* p, int device) { cudaMemLocation where;\n"
     "  cudaMemPrefetchAsync(p, 1, where, 0); cudaMemPrefetchAsync(p, 1, device, 0); }",
     "hipMemPrefetchAsync_v2(p, 1, where, 0); hipMemPrefetchAsync(p, 1, device, 0);", FixChoice::None},
    {"no include twice",
     "#if 0\n#include <cuda.h>\n#include <cuda_gl_interop.h>\n#include <cufft.h>\n#else\n#include <cufft.h>\n"
     "#include <cublas.h>\n#include <cublas_v2.h> // again\n#endif",
     "#if 0\n#include <hip/hip_gl_interop.h>\n#include <hipfft/hipfft.h>\n#else\n#include <hipfft/hipfft.h>\n"
     "#include <hipblas/hipblas.h>\n#endif",
     FixChoice::None},
    {"C library", "bool o(float* p) { memset(p, 0, 4); return isfinite(*p); }",
     "#include <hip/hip_runtime.h>\n#include <math.h>\n#include <string.h>\n", FixChoice::None},
    {"entry point",
     "void p(void** f, cudaDriverEntryPointQueryResult* r) { cudaGetDriverEntryPoint(\"f\", f, cudaEnableDefault, r);\n"
     "  cudaGetDriverEntryPoint(\"f\", f, 0); cuGetProcAddress(\"f\", f, 702, 0); }",
     "hipGetDriverEntryPoint(\"f\", f, hipEnableDefault, r);\n  hipGetDriverEntryPoint(\"f\", f, 0, 0);",
     FixChoice::None},
    {"tag", "struct cudaGraphicsResource* r;", "struct _hipGraphicsResource* r;", FixChoice::None},
    {"annotation", "void CUDART_CB e(void*) {}", "void e(void*) {}", FixChoice::None},
    {"cache hints", "__global__ void f(float4* p, float* q) { __stcs(q + 1, __ldcs(p).x); }",
     "hip_compat::stcs(q + 1, hip_compat::ldcs(p).x);", FixChoice::None},
    {"built-in", "__device__ void g() { __trap(); }", "{ __builtin_trap(); }", FixChoice::None},
    {"case label",
     "int i(cudaError_t e) { switch (e) {\n  case cudaErrorLossyQuery: return 1;\n  default: return 0; } }",
     "#ifndef __HIP_PLATFORM_AMD__\n  case cudaErrorLossyQuery:\n#endif\n return 1;"},
    {"old toolkit", "#if CUDART_VERSION < 9000 // old\nbroken\n#endif",
     "#if !defined(__HIP_PLATFORM_AMD__) && (CUDART_VERSION < 9000) // old", FixChoice::None},
    {"one error type",
     "static int l(cudaError_t) { return 1; }\nstatic int l(CUresult) { return 2; }\nint m() { return l(cudaSuccess); "
     "}",
     "template <typename = void> static int l(hipError_t) { return 2; }"},
    {"vector operator",
     "inline __device__ void operator+=(int2& a, int2 b) { a.x += b.x; a.y += b.y; }\n"
     "__global__ void n(int2* p) { p[0] += p[1]; }",
     "template <typename = void> inline __device__ void operator+="},
    {"not a complex product",
     "inline __device__ float2 operator*(float2 a, float2 b) { return {a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x}; "
     "}",
     "\ninline __device__ float2 operator*("}};

} // namespace

class RewritesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesTheExpectedTextWithEitherLineEnd()
    {
        for (const QByteArray lineEnd : {"\n", "\r\n"}) {
            const TestRepository repository(
                {{"a.cu", mapped(examples, &Example::cuda).join('\n').replace("\n", lineEnd)}});
            const ScanResult scan = repository.scan();
            for (const Example& example : examples) {
                const QByteArray hip =
                    translateTree(scan, Translation(scan, DecisionLog(), example.fixes), repository.root())
                        .files[0]
                        .bytes;
                QVERIFY2(hip.contains(QByteArray(example.hip).replace("\n", lineEnd)), example.name + ('\n' + hip));
                QCOMPARE(hip.count(lineEnd), hip.count('\n'));
            }
        }
    }

    void includesTheRuntimeBeforeAHeaderThatNeedsIt()
    {
        const TestRepository repository(Files{{"a.cpp", "#include <cuda_gl_interop.h>\n"}});
        QCOMPARE(repository.translated(repository.scan(), "a.cpp"),
                 "#include <hip/hip_runtime.h>\n#include <hip/hip_gl_interop.h>\n");
    }

    void compilesForAmd()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", mapped(examples, &Example::cuda).join('\n')}});
        checked.check(FixChoice::All);
        QCOMPARE(mapped(checked.of("a.cu").errors, &CompileError::text), QStringList());
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
    }
};

PORTSIDE_SUITE(RewritesTest)

} // namespace portside::testing

#include "rewrites.moc"
