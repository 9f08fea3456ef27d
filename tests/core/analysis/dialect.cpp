// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/hash.h"
#include "core/porting/translate/translatedtree.h"
#include "tests/support/simulatedproject.h"

namespace portside::testing {
namespace {

struct DialectExample {
    const char* name;
    QByteArray cuda;
    /// Part of its translation. Empty if it must stay as it is.
    QByteArray hip;
};

// The examples together form one unit, which must be parsed and must compile.
const QList<DialectExample> dialectExamples{
    {"declarations",
     "#include <cuda.h>\n#include <cublas_v2.h>\n#include <cstdio>\n#include <cstdint>\n"
     "template <class T> struct Base { int count; using Value = T; __host__ __device__ void step(T) {}\n"
     "  template <int N> __host__ __device__ int get() const { return N; } };\n"
     "struct Best { float score = -1; };",
     "#include <hip/hip_runtime.h>"},
    {"this",
     "template <class T> struct Derived : Base<T> { __device__ int f(T t) { step(t); return count; } };\n"
     "__device__ int useDerived() { return Derived<int>().f(1); }",
     "{ this->step(t); return this->count; }"},
    {"typename and template",
     "template <class B> __device__ int g(B b) { B::Value v = 0; B::Value* p = &v; return b.get<2>() + B::Value(*p); "
     "}\n"
     "__device__ int useG() { return g(Base<int>()); }",
     "{ typename B::Value v = 0; typename B::Value* p = &v; return b.template get<2>() + typename B::Value(*p); }"},
    {"needless template", "template <class B> __device__ void h(B b) { b.template step(1); }", "{ b.step(1); }"},
    {"definition", "struct Ray { __host__ __device__ void go(); };\ninline void Ray::go() {}",
     "__host__ __device__ inline void Ray::go() {}"},
    {"device function", "__device__ int lane();\nint lane() { return threadIdx.x; }", "__device__ int lane() { return"},
    {"overloads written for Clang", "__host__ int side() { return 0; }\n__device__ int side() { return 1; }", {}},
    {"specialisation",
     "template <class T> __host__ __device__ T same(T t) { return t; }\n"
     "template <> inline __device__ int same(int i) { return i; }",
     "template <> __host__ inline __device__ int same(int i)"},
    {"instantiation", "template <class T> __global__ void fill(T*) {}\ntemplate void fill<int>(int*);",
     "template __global__ void fill<int>(int*);"},
    {"specifiers of one pass",
     "#ifdef __CUDA_ARCH__\n#define BOTH __host__ __device__\n#else\n#define BOTH\n#endif\n"
     "BOTH inline int twice(int a) { return 2 * a; }\n__global__ void useTwice(int* p) { *p = twice(*p); }",
     "#ifdef __HIPCC__\n#define BOTH"},
    {"shared",
     "__global__ void s(float* p) { int i = *p;\n__shared__ Best a[4][2], b;\n*p = [=] { return a[i][0].score + "
     "b.score; }(); }",
     "__shared__ hip_compat::Uninitialized<Best[4][2]> a_storage; static constexpr auto& a = a_storage.value; "
     "__shared__ hip_compat::Uninitialized<typename decltype(a_storage)::Element> b_storage;"},
    {"narrowing", "dim3 n(int i, long l) { uint8_t b[] = {i}; return dim3{i + 1, l}; }",
     "{static_cast<uint8_t>(i)}; return dim3{static_cast<unsigned int>(i + 1), static_cast<unsigned int>(l)};"},
    {"narrowing in a template",
     "template <class T> T narrow(int i) { T v[] = {i}; return *v; }\nfloat one = narrow<float>(1);",
     {}},
    {"vectors",
     "struct Point { float3 p; int id; };\n"
     "void v(float x) { float3 a = {0}; float4 b{x}; int2 c[2] = {1, 2, 3}; Point d = {1, 2, 3, 4}; float3 e = {.x = "
     "1, .z = 2}; }",
     "float3 a = {}; float4 b{x}; int2 c[2] = {{1, 2}, {3, 0}}; Point d = {{1, 2, 3}, 4}; float3 e = {1, 0, "
     "2};"},
    {"whole vectors",
     "void w(float4 a) { float4 b{a}, c{0}, d = {}; Point e = {{1, 2, 3}, 4}; float4 f[] = {a, b}; }",
     {}},
    {"dim3", "void launch(uint3 t) { dim3 g = make_uint3(1, 2, 3); fill<int><<<g, t>>>(0); }",
     "dim3 g = dim3(1, 2, 3); fill<int><<<g, dim3(t.x, t.y, t.z)>>>(0);"},
    {"a vector among elided braces",
     "struct Pair { float2 a, b; };\nstruct Outer { Pair p; int i; int2 last; };\nOuter nest(float2 f) { return {f, f, "
     "1, {2, 3}}; }",
     {}},
    {"PTX",
     "__global__ void x(unsigned* p, unsigned a) { asm(\"add.u32 %0, %1, %2;\" : \"=r\"(*p) : \"r\"(a) \"r\"(a));\n"
     "asm(\"mov.u32 %0, %laneid;\" : \"=r\"(p[1])); }",
     "p[1] = hip_compat::laneId();"},
    {"vector in a template", "template <class T> T zero() { T t = {0}; return t; }\nfloat2 origin = zero<float2>();",
     "T t = {};"},
    {"float overloads on the host", "float whole(float x) { modf(x, &x); return std::max(sqrt(x), x); }",
     "#include <math.h>\n"},
    {"old C++", "#define FORMAT \"d\"\nvoid o() { register int i = 0; printf(\"%\"FORMAT, i); }",
     "{ int i = 0; printf(\"%\" FORMAT, i); }"},
    {"device pointers",
     "size_t d(CUdeviceptr p, CUdeviceptr q, size_t n) { cuMemFree(p + n); p += n; auto gap = p - q; return gap < 9 ? "
     "p - q : 0; }",
     "hipFree((hipDeviceptr_t)((unsigned long long)p + n)); p = (hipDeviceptr_t)((unsigned long long)p + (n)); "
     "auto gap = (unsigned long long)p - (unsigned long long)q; return gap < 9"},
    {"more device pointers",
     "void count(size_t);\nCUdeviceptr up(CUdeviceptr p, CUdeviceptr by) { p += by; p &= ~15ull; count(p); auto n = p "
     "- by;\n"
     "cuMemsetD8(p, 0, n); if (p > 0 && p != 0 && p != by) return p; return (p + 255) & ~255ull; }",
     "&& p != 0 && p != by) return p; return (hipDeviceptr_t)(((unsigned long long)p + 255) & ~255ull); }"},
    {"an initialiser without a type",
     "template <class T> size_t direct(T t, CUdeviceptr p) { size_t n(t); cuMemFree(p + 1); return n; }",
     "size_t n(t); hipFree((hipDeviceptr_t)((unsigned long long)p + 1));"},
    {"indices", "__global__ void where(uint3* p) { *p = threadIdx;\n#pragma unroll\np[1] = blockDim; }",
     "*p = make_uint3(threadIdx.x, threadIdx.y, threadIdx.z);\n\np[1] = make_uint3(blockDim.x,"},
    {"arrays of vectors", "float2 grid[2][2] = {1, 2, 3, 4, 5};", "{{{1, 2}, {3, 4}}, {{5, 0}}};"},
    {"shared in a lambda and a switch",
     "__global__ void t(int i) { int s_storage; switch (i) { case 0: __shared__ Best s[2]; [=] { s[i].score = 3; }(); "
     "case 1:; } }",
     "s_storage_; static constexpr auto& s = s_storage_.value;"},
    {"specifiers beside other macros",
     "#ifdef __CUDA_ARCH__\n#define HD __host__ __device__\n#define SIDE 1\n#else\n#define HD\n#define SIDE 0\n#endif\n"
     "HD inline int which() { return SIDE; }\n__global__ void useWhich(int* p) { *p = which(); }",
     "#ifdef __HIPCC__\n#define HD __host__ __device__\n#else\n#define HD\n#endif\n#define SIDE 0"},
    {"half and const arguments",
     "void b(cublasHandle_t h, const __half* a, __half* c, const float* const* lu, float** x, int* i) {\n"
     "cublasHgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, a, a + 1, 1, a, 1, a, c, 1);\n"
     "cublasSgetrsBatched(h, CUBLAS_OP_N, 1, 1, lu, 1, i, x, 1, i, 1); }",
     "(const hipblasHalf*)a, (const hipblasHalf*)(a + 1), 1,"},
    {"pasted names",
     "#define CALL(call) (void)cuda##call\n#define JOIN(a, b, c) a##b##c\n#define SCALE(t) JOIN(cublas, t, scal)\n"
     "void p(float* x, cublasHandle_t h) { CALL(Free(x)); CALL(FreeHost(x)); SCALE(S)(h, 1, x, x, 1); }",
     "(void)hip##call\n#define JOIN(a, b, c) a##b##c\n#define SCALE(t) JOIN(hipblas, t, scal)\n"
     "void p(float* x, hipblasHandle_t h) { CALL(Free(x)); CALL(HostFree(x));"},
    {"compute types",
     "#define GEMM(...) cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, p, p, CUDA_R_16F, 1, p, CUDA_R_16F, 1, p, "
     "p, "
     "CUDA_R_16F, 1, CUDA_R_32F, CUBLAS_GEMM_DEFAULT)\n"
     "struct Blas { cudaDataType_t sums; };\nvoid gemm(cublasHandle_t h, void* p, Blas b, cublasComputeType_t exact) { "
     "GEMM();\n"
     "cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, p, p, b.sums, 1, p, b.sums, 1, p, p, b.sums, 1, b.sums, {});\n"
     "cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, p, p, b.sums, 1, p, b.sums, 1, p, p, b.sums, 1, exact, {}); }",
     "p, p, b.sums, 1, hip_compat::blasComputeType(b.sums), {});\n"
     "hipblasGemmEx(h, HIPBLAS_OP_N, HIPBLAS_OP_N, 1, 1, 1, p, p, b.sums, 1, p, b.sums, 1, p, p, b.sums, 1, exact, "
     "{});"},
    {"math modes", "void mode(cublasHandle_t h) { cublasSetMathMode(h, CUBLAS_TENSOR_OP_MATH); }",
     "hipblasSetMathMode(h, HIPBLAS_DEFAULT_MATH)"},
    {"empty braces", "cublasOperation_t plain{}; cublasMath_t math{}; cublasComputeType_t kind{};",
     "plain{HIPBLAS_OP_N}; hipblasMath_t math{}; hipblasComputeType_t kind{};"},
    {"member order", "void node(void* p) { cudaMemsetParams a = {p, 0, 7, 4, 16, 1}, b = {0}, c = {.dst = p}; }",
     "a = {.dst = p, .pitch = 0, .value = 7, .elementSize = 4, .width = 16, .height = 1}, b = {0}, c = {.dst = p};"},
    {"member order in a macro and a template",
     "#define CLEAR(p) cudaMemsetParams m = {p, 0, 0, 4, 1, 1}\n"
     "template <class T> void clear(T* p) { cudaMemsetParams t{p, 0, 0, sizeof(T), 1, 1}; }\nvoid wipe(int* p) { "
     "CLEAR(p); }",
     ".width = 1, .height = 1}\ntemplate <class T> void clear(T* p) { hipMemsetParams t{.dst = p, .pitch = 0,"},
    {"a math mode that is tested for",
     "int speed(cublasMath_t m) { switch (m) { case CUBLAS_DEFAULT_MATH: case CUBLAS_PEDANTIC_MATH: return 0;\n"
     "default: return m == CUBLAS_TENSOR_OP_MATH; } }",
     "m == HIPBLAS_TENSOR_OP_MATH"},
    {"a wait for the context", "void await() { cuCtxSynchronize(); }", "{ hipDeviceSynchronize(); }"},
    {"arguments that are more than they look",
     "#define SHARED_AND_STREAM 0, nullptr\nvoid both(void* k, void** a) { cudaLaunchCooperativeKernel(k, 1, 1, a, "
     "SHARED_AND_STREAM); }\n"
     "template <class... A> void pack(void* k, A... a) { cudaLaunchCooperativeKernel(k, 1, 1, a...); }",
     "a, SHARED_AND_STREAM); }\ntemplate <class... A> void pack(void* k, A... a) { hipLaunchCooperativeKernel(k, 1, 1, "
     "a...); }"},
    {"FFT plans",
     "#include <cufft.h>\nstruct Fft { cufftHandle a = -1, b = 0, c; Fft() : c(-1) { if (a >= 0 && b != 0) a = b; } };",
     "a = (hipfftHandle)(-1), b = 0, c; Fft() : c((hipfftHandle)(-1)) { if ((long long)(a) >= 0 && b != 0) a = b; }"},
    {"FFT plans in a container",
     "#include <map>\ncufftHandle cached(std::map<int, cufftHandle>& m, cufftHandle p = -1) { m[0] = p; cufftHandle q "
     "= m[1], r{-1}; return -1; }",
     "m[0] = p; hipfftHandle q = m[1], r{(hipfftHandle)(-1)}; return (hipfftHandle)(-1); }"},
    {"shared generators",
     "#include <curand_kernel.h>\nstruct Dice { curandState s; };\ntemplate <int N> __global__ void roll() { "
     "__shared__ Dice a[N]; __shared__ curandState b, c[N]; }\n"
     "template __global__ void roll<2>();\n__global__ void draw(float* p) { __shared__ curandState own[4]; *p = "
     "curand_uniform(own); }",
     "hip_compat::Uninitialized<hiprandState[4]> own_storage;"},
    {"default arguments",
     "void start(void** a, cudaStreamCaptureStatus* t) { cudaLaunchKernel(useWhich, 1, 1, a);\n"
     "cudaLaunchCooperativeKernel(useWhich, 1, 1, a); cudaStreamGetCaptureInfo(0, t); }",
     "hipLaunchCooperativeKernel(useWhich, 1, 1, a, 0, 0); hipStreamGetCaptureInfo(0, t, 0);"},
    {"calls from before CUDA 13",
     "void c(cudaStream_t s, cudaStreamCaptureStatus* t) { cudaStreamGetCaptureInfo_v2(s, t); cudaThreadSynchronize(); "
     "}",
     "hipStreamGetCaptureInfo_v2(s, t); hipDeviceSynchronize();"}};

QByteArray textOf(const Checked& checked, const QString& path, FixChoice fixes = FixChoice::None)
{
    const auto files =
        translateTree(checked.scan, Translation(checked.scan, DecisionLog(), fixes), checked.repository.root()).files;
    const auto found = std::ranges::find_if(files, [&](const auto& file) { return file.path == path; });
    return found == files.end() ? QByteArray() : found->bytes;
}

void scanWithToolkit(Checked& checked)
{
    checked.options.cudaPath.clear();
    checked.rescan();
}

QString errorsOf(Checked& checked, const QString& file)
{
    return nameOf(checked.of(file).state) + mapped(checked.of(file).errors, &CompileError::text).join('\n');
}

} // namespace

class DialectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
    }

    void curandsMacrosLeaveAProjectsNamesAlone()
    {
        Checked checked({{"a.cu", "template <int THREAD_NUM> __global__ void k() {}\nconst int TBL_SIZE = 2;\n"
                                  "static_assert(LARGE_SIZE == 5);\n"},
                         {"b.cu", "#include <curand_mtgp32_host.h>\n"}},
                        "-std=c++17 -DLARGE_SIZE=5");
        scanWithToolkit(checked);
        for (const Unit& unit : std::as_const(checked.scan.units))
            QCOMPARE(mapped(unit.diagnostics, &Diagnostic::toString), QStringList());
    }

    void nothingIsCastToATypeThatClangMadeUp()
    {
        Checked checked({{"a.cu", "#include <missing.h>\ndouble g();\n"
                                  "struct S { constexpr std::variant<long, double> f() const { return {g()}; } };\n"
                                  "void h() { unsigned whole[] = {g()}; }\n"}});
        const QByteArray hip = textOf(checked, "a.cu");
        VERIFY_CONTAINS(hip, "return {g()};");
        VERIFY_CONTAINS(hip, "whole[] = {static_cast<unsigned int>(g())};");
    }

    void aValueInAMissingMacroGetsNoTypename()
    {
        Checked checked({{"a.cu", "#include <missing.h>\ntemplate <class T, REQUIRES(T::rank == 3 && T::size == 3)>\n"
                                  "__device__ void f(T t) {}\ntemplate <class T> void g() { T::Value v; }\n"}});
        const QByteArray hip = textOf(checked, "a.cu");
        VERIFY_CONTAINS(hip, "REQUIRES(T::rank == 3 && T::size == 3)");
        VERIFY_CONTAINS(hip, "typename T::Value v;");
    }

    void parsesTranslatesAndCompiles()
    {
        Checked checked({{"a.cu", mapped(dialectExamples, &DialectExample::cuda).join('\n')}}, "-std=c++17");
        scanWithToolkit(checked);
        QCOMPARE(mapped(checked.scan.units[0].diagnostics, &Diagnostic::toString), QStringList());
        QCOMPARE(checked.scan.units[0].state, UnitState::Parsed);
        const QByteArray hip = textOf(checked, "a.cu");
        for (const DialectExample& example : dialectExamples)
            QVERIFY2(hip.contains(example.hip.isEmpty() ? example.cuda : example.hip), example.name + ('\n' + hip));
        for (const Finding& finding : std::as_const(checked.scan.findings))
            QVERIFY2(finding.rule != "language.nvcc-dialect" || finding.isHandledByDefault(), qPrintable(finding.key));
        checked.check();
        QCOMPARE(errorsOf(checked, "a.cu"), "passed");
    }

    void keepsThePlacesOfWhatFollowsARepair()
    {
        const QByteArray code =
            "template <class T> __device__ int f(T t) { T::V v = 0; return __shfl_sync(~0u, v, 0); }\n";
        Checked checked({{"a.cu", code}});
        scanWithToolkit(checked);
        QCOMPARE(checked.scan.units[0].state, UnitState::Parsed);
        QCOMPARE(checked.scan.files["a.cu"].hash, hashOfBytes(code));
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "typename T::V v = 0; return hip_compat::shfl_sync(~0u, v, 0); }");
        QCOMPARE(findingOf(checked.scan, "wave.sync-mask")->occurrences[0].column, code.indexOf("__shfl") + 1);
    }

    void simulatesTheRepairedOriginal()
    {
        SimulatedProject project("struct Best { float score = -1; };\n"
                                 "template <int N> __global__ void k(float* p) { __shared__ Best seen[N];\n"
                                 "  seen[threadIdx.x].score = p[threadIdx.x]; __syncthreads();\n"
                                 "  float2 v{seen[N - 1 - threadIdx.x].score}; p[threadIdx.x] = v.x + v.y; }\n"
                                 "void run(float* p) { k<64> << <1, 64 >> >(p); }\n");
        scanWithToolkit(project);
        project.simulate();
        QCOMPARE(project.stateOf("k<64>") + project.reasonOf("k<64>"), "same");
    }

    void transposesByBlockUnlessItHasWholeWavefronts()
    {
        Checked checked(
            {{"a.cu", "#include <cub/block/block_load.cuh>\nconstexpr int wide = 128;\n"
                      "template <int N> using Any = cub::BlockLoad<int, N, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;\n"
                      "using Wide = cub::BlockLoad<int, wide, 4, cub::BLOCK_LOAD_WARP_TRANSPOSE>;\n"
                      "__global__ void k(int* p) { int v[4]; Any<32>().Load(p, v); Wide().Load(p, v); }\n"}},
            "-std=c++17");
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "N, 4, hipcub::BLOCK_LOAD_TRANSPOSE>");
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "wide, 4, hipcub::BLOCK_LOAD_WARP_TRANSPOSE>");
        checked.check();
        QCOMPARE(errorsOf(checked, "a.cu"), "passed");
    }

    void renamesAHelperThatHipHasToo()
    {
        const QByteArray user = "__global__ void k(double* p) { *p = powi(*p, -1); }\n";
        Files files{{"a.h", "template <class T> __device__ T powi(T x, int n) { return n > 0 ? x : 1; }\n"},
                    {"a.cu", "#include \"a.h\"\n" + user}};
        Checked checked(files);
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "*p = hip_compat_powi(*p, -1);");
        checked.check();
        QCOMPARE(errorsOf(checked, "a.cu"), "passed");
        files.insert("b.cu", "__device__ double powi(double, int);\n" + user);
        const Checked linked(files);
        QVERIFY(!textOf(linked, "a.cu").contains("hip_compat_powi"));
        QVERIFY(!findingOf(linked.scan, "api.overload")->isHandledByDefault());
    }

    void letsThePrintfLimitBeSet()
    {
        Checked checked(
            {{"a.cu", "cudaError_t f() { return cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 1 << 24); }\n"
                      "cudaError_t g() { return cudaDeviceSetLimit(cudaLimitStackSize, 4096); }\n"
                      "cudaError_t h() { return cudaDeviceSetLimit(cudaLimit::cudaLimitPrintfFifoSize, 9); }\n"}});
        const QByteArray hip = textOf(checked, "a.cu");
        VERIFY_CONTAINS(hip, "return hip_compat::deviceSetLimit(hipLimitPrintfFifoSize, 1 << 24)");
        VERIFY_CONTAINS(hip, "return hipDeviceSetLimit(hipLimitStackSize, 4096)");
        QVERIFY(findingOf(checked.scan, "api.changed")->isHandledByDefault());
        checked.check();
        QCOMPARE(errorsOf(checked, "a.cu"), "passed");
    }

    void letsTheProfilerBeSwitched()
    {
        Checked checked({{"a.cu", "#include <cuda_profiler_api.h>\n#include <cub/cub.cuh>\n"
                                  "cudaError_t f() { CubDebugExit(cudaProfilerStart()) return cudaProfilerStop(); }\n"
                                  "__host__ __device__ void g(cudaError_t error) { CubDebugExit(error); }\n"}});
        VERIFY_CONTAINS(textOf(checked, "a.cu"),
                        "HIP_COMPAT_EXIT_ON_ERROR(hip_compat::profilerStart()) return hip_compat::profilerStop();");
        QVERIFY(findingOf(checked.scan, "api.changed")->isHandledByDefault());
        QVERIFY(findingOf(checked.scan, "api.unsupported")->isHandledByDefault());
        checked.check();
        QCOMPARE(errorsOf(checked, "a.cu"), "passed");
    }

    void givesGemmOnlyPlainComputeTypes()
    {
        const auto gemm = [](const QByteArray& type) {
            return "cublasGemmEx(h, o, o, 1, 1, 1, p, p, d, 1, p, d, 1, p, p, d, 1, " + type + ", {});\n";
        };
        Checked checked({{"a.cu", "#include <cublas_v2.h>\nvoid f(cublasHandle_t h, cublasOperation_t o, void* p, "
                                  "cudaDataType d, cublasComputeType_t c) {\n" +
                                      gemm("CUBLAS_COMPUTE_32F_FAST_16F") + gemm("c") + gemm("CUBLAS_COMPUTE_64F") +
                                      gemm("\n#if CUDART_VERSION >= 11000\nc\n#else\nd\n#endif\n") + "}\n"}});
        const QByteArray hip = textOf(checked, "a.cu");
        VERIFY_CONTAINS(hip, "1, HIPBLAS_COMPUTE_32F, {});");
        VERIFY_CONTAINS(hip, "1, HIPBLAS_COMPUTE_64F, {});");
        VERIFY_CONTAINS(hip, "1, hip_compat::blasComputeType(c), {});");
        QCOMPARE(hip.count("::blasComputeType"), 1);
        checked.check();
        QCOMPARE(errorsOf(checked, "a.cu"), "passed");
    }

    void reportsValuesThatPassThroughAnInt()
    {
        Checked checked(
            {{"a.cu", "#include <cublas_v2.h>\n#include <cufft.h>\n"
                      "int rows(int op) { return op ? 1 : 2; }\nint use() { return rows(CUBLAS_OP_N); }\n"
                      "int copy(cublasOperation_t op) { int t = op; return t == 1; }\n"
                      "enum Own { No = CUBLAS_OP_N };\nint at(int* p, Own own) { return p[own]; }\n"
                      "int same(cublasOperation_t op) { int t = op; return t == CUBLAS_OP_T; }\n"
                      "int failed() { int s = cublasDestroy(0); return s == 1; }\n"
                      "void plan(int* p) { cufftCreate((cufftHandle*)p); }\n"
                      "void same(cufftHandle* p) { cufftCreate((cufftHandle*)p); }\n"
                      "bool isNew(cudaFuncAttributes a) { return a.ptxVersion >= 80; }\n"
                      "int mix(int h) { return h * 31; }\nint hash(cublasOperation_t op) { return mix(op); }\n"
                      "void tcc(int* v) { cudaDeviceGetAttribute(v, cudaDevAttrTccDriver, 0); }\n"}});
        scanWithToolkit(checked);
        const auto openLines = [&](const QString& rule) {
            const Finding* finding = findingOf(checked.scan, rule);
            return finding && !finding->isHandledByDefault()
                       ? sortedUnique(mapped(finding->occurrences, &Occurrence::line))
                       : QList<int>();
        };
        QCOMPARE(openLines("api.enumerator"), QList({3, 5, 7}));
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "return t == 1;");
        QCOMPARE(openLines("language.nvcc-dialect"), QList{10});
        QCOMPARE(openLines("guard.compute-capability"), QList{12});
        QCOMPARE(openLines("api.changed"), QList{15});
        QCOMPARE(findingOf(checked.scan, "api.changed")->failsAs, Failure::FailsAtRunTime);
    }

    void parsesThrustWithoutAssertions()
    {
        Checked checked({{"a.cu", "#include <cuda/std/utility>\nvoid f() { assert(undeclared); }\n"}}, "-DNDEBUG");
        scanWithToolkit(checked);
        QCOMPARE(mapped(checked.scan.units[0].diagnostics, &Diagnostic::toString), QStringList());
    }

    void aSingleValueFillsAVectorOnlyBeforeRocm7()
    {
        Checked checked({{"a.cu", "float4 f(float x) { float4 v{x}; return v; }\n#ifdef GREY\n"
                                  "float4 g(float x) { float4 v{x * 2}, none{0.f}; return v; }\n#endif\n"}});
        QCOMPARE(linesOf(checked.scan, "language.nvcc-dialect"), QList<int>());
        checked.options.targets = {"gfx90a@6.4", "gfx942"};
        scanWithToolkit(checked);
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "float4 v{x, 0, 0, 0};");
        QCOMPARE(linesOf(checked.scan, "language.nvcc-dialect"), (QList{1, 3}));
        QCOMPARE(findingOf(checked.scan, "language.nvcc-dialect", "broadcast")->targets, QStringList{"gfx90a@6.4"});
    }

    void includesStringHForItsFunctions()
    {
        const Checked checked({{"a.cu", "bool f(const cudaDeviceProp& p) { return strstr(p.name, \"A\"); }\n"}});
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "#include <string.h>\n");
    }

    void leavesBracesThatNoOneEditSuits()
    {
        const QByteArray code =
            "struct Own { Own() {} Own(float) {} };\n"
            "template <class T> T one() { return T{1}; }\n"
            "template <class T> T none() { T t = {0}; return t; }\n"
            "template <class... A> float4 pack(A... a) { return float4{a...}; }\n"
            "void f() { one<float>(), one<float4>(), none<float2>(), none<Own>(), pack(1.f, 2.f, 3.f, 4.f); }\n";
        Checked checked({{"a.cu", code}});
        checked.options.targets = {"gfx90a@6.4"};
        scanWithToolkit(checked);
        VERIFY_CONTAINS(textOf(checked, "a.cu"), code);
        QCOMPARE(linesOf(checked.scan, "language.nvcc-dialect"), (QList{2, 3}));
        QVERIFY(!findingOf(checked.scan, "language.nvcc-dialect", "broadcast")->isHandledByDefault());
    }

    void leavesPastedNamesThatNoRenameSuits()
    {
        Checked checked({{"a.cu", "#define CALL(call) cuda##call\nvoid cudaOurs();\n"
                                  "void f() { CALL(Ours()); CALL(DeviceReset()); }\n"}});
        scanWithToolkit(checked);
        QVERIFY(!findingOf(checked.scan, "api.unknown", "##CALL")->isHandledByDefault());
        VERIFY_CONTAINS(textOf(checked, "a.cu"), "cuda##call");
    }

    void givesCFilesAlignedVectors()
    {
        Checked checked({{"compile_commands.json", "[]"},
                         {"src/s.h", "#include <cuda_runtime.h>\nstruct __align__(8) S { int a; float4 b; };\n"},
                         {"src/a.c", "#include \"s.h\"\n_Static_assert(sizeof(struct S) == 32, \"\");\n"
                                     "int2 f(void) { return make_int2(1, 2); }\n"}});
        checked.repository.writeDatabase({"cc -c src/a.c"});
        scanWithToolkit(checked);
        QVERIFY(findingOf(checked.scan, "api.changed", "vector types in C")->isHandledByDefault());
        checked.check();
        QCOMPARE(errorsOf(checked, "src/a.c"), "passed");
    }

    void offersFixesThatOnlyComeClose()
    {
        Checked checked(
            {{"a.cu", "#include <nvtx3/nvToolsExt.h>\n#include <nvtx3/nvToolsExtCudaRt.h>\n"
                      "#include <cublasLt.h>\n#include <cstdio>\n"
                      "void f(cudaStream_t s, cublasLtMatmulDesc_t d, cudaDataType_t t) {\n"
                      "  nvtxRangePushA(\"f\"); nvtxNameCudaStreamA(s, \"s\"); nvtxRangePop();\n"
                      "  cublasLtMatmulDescSetAttribute(d, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &t, sizeof t);\n"
                      "  printf(\"%d\", __CUDACC_VER_MAJOR__); }\nint version() { return CUDART_VERSION; }\n"},
             {"b.cu", "bool isRecent() { return CUDART_VERSION >= 12000; }\n"}});
        scanWithToolkit(checked);
        checked.check(FixChoice::None);
        QCOMPARE(checked.of("a.cu").state, CheckState::Failed);
        checked.check(FixChoice::All);
        QCOMPARE(textOf(checked, "a.cu", FixChoice::All).count("nvtx.h"), 1);
        QVERIFY(!textOf(checked, "hip_compat/nvtx.h", FixChoice::All).contains("roctxMarkA"));
        const auto resultOf = [&](const QString& file) {
            return std::ranges::find(checked.scan.checks, std::ranges::find(checked.scan.units, file, &Unit::file)->id,
                                     &UnitCheck::unit)
                ->state;
        };
        QCOMPARE(resultOf("a.cu"), CheckState::Passed);
        QCOMPARE(resultOf("b.cu"), CheckState::Failed);
    }
};

PORTSIDE_SUITE(DialectTest)

} // namespace portside::testing

#include "dialect.moc"
