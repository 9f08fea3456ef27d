// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/lexer/definitions.h"
#include "tests/support/checked.h"

namespace portside::testing {

class FalseAlarmsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectsHeaderIsNotALibrarysForItsPrefix()
    {
        const TestRepository repository(Files{{"src/a.cu", "#include \"cublas_wrappers.h\"\n" + usesCuda},
                                              {"src/includes/cublas_wrappers.h", "void gemm();\n"}});
        QCOMPARE(keysOf(repository.scan(), "api.unsupported"), QStringList());
    }

    void harmlessCodeThatLooksLikeAHazardHasNoFinding()
    {
        const TestRepository repository(Files{
            {"a.cu",
             "typedef int S32;\nstruct Probe {\n    unsigned at;\n"
             "    __device__ Probe(unsigned key) : at(key * 7) {}\n    __device__ void next() { at = at * 3 + 1; "
             "}\n};\n"
             "__global__ void __launch_bounds__(64, 1) k(unsigned* table, S32 key) {\n    Probe probe(min(key, 9));\n"
             "    while (1) {\n        if (atomicCAS(&table[probe.at], 0, key) == 0) break;\n        probe.next();\n   "
             " }\n}\n"}});
        QCOMPARE(sortedUnique(mapped(repository.scan().findings, &Finding::rule)), QStringList{"api.mapped"});
    }

    void anErrorFlagOrASearchForAFreeSlotIsNoSpinLock()
    {
        const auto spinsIn = [](const QByteArray& helper, const QByteArray& body) {
            const TestRepository repository(Files{
                {"a.cu", helper + "\n__global__ void k(int* p, int n) {\n    while (true) { " + body + " }\n}\n"}});
            return findingOf(repository.scan(), "wave.implicit-sync") != nullptr;
        };
        QVERIFY(!spinsIn("__device__ void report(int* p) { if (atomicCAS(p, 0, 1) == 0) p[1] = 2; return; }",
                         "report(p); if (--n == 0) break;"));
        QVERIFY(!spinsIn("", "int at = 0; int old = atomicCAS(&p[at], -1, n);"
                             "while (old != -1) { at++; old = atomicCAS(&p[at], -1, n); } break;"));
        QVERIFY(
            !spinsIn("", "for (int i = 0; i < n; ++i) if (atomicExch(&p[i], 1) == 0) p[n + i] = 2; if (p[n]) break;"));
        QVERIFY(spinsIn("__device__ bool take(int* p) { if (atomicCAS(p, 0, 1) == 0) return true; return false; }",
                        "if (take(p)) break;"));
    }

    void aGuardThatOnlyTunesOrPrintsIsNotSilentlyWrong()
    {
        const auto failureOf = [](const QByteArray& code) {
            return nameOf(findingOf(Checked({{"a.cu", code}}).scan, "guard.cuda-macro")->failsAs);
        };
        const QByteArray number = "#if __CUDA_ARCH__ >= 700\n#define N 2\n#else\n#define N 1\n#endif\n";
        QCOMPARE(failureOf(number + "__global__ void __launch_bounds__(64, N) k(int* p) { *p = 0; }\n"), "slower");
        QCOMPARE(failureOf(number + "__global__ void __launch_bounds__(64, N) k(int* p) { *p = N; }\n"),
                 "silently wrong");
        QCOMPARE(failureOf("void f() {\n#if CUDART_VERSION >= 9000\nprintf(\"a;\");\n#endif\n}\n"), "needs confirming");
        QCOMPARE(failureOf("__global__ void k() {\n#if __CUDA_ARCH__ >= 700\n__nanosleep(20);\n#endif\n}\n"), "slower");
    }

    void norIsATestOfTheCapabilityThatOnlyTunesOrPrints()
    {
        const auto failureOf = [](const QByteArray& branches) {
            const Checked project(
                {{"a.cu", "int threads, half;\nvoid f(cudaDeviceProp p) { if (p.major >= 8) " + branches + " }\n"}});
            return nameOf(findingOf(project.scan, "guard.compute-capability")->failsAs);
        };
        QCOMPARE(failureOf("{ threads = 256; } else if (half) threads = 2 * 64; else puts(\"old\");"), "slower");
        QCOMPARE(failureOf("puts(\"new\");"), "needs confirming");
        QCOMPARE(failureOf("threads = 256; else half = 0;"), "silently wrong");
    }

    void aTestThatEveryGpuInUsePassesIsNotReported()
    {
        const auto failureOf = [](const QByteArray& test) -> QString {
            const TestRepository repository(Files{{"a.cu", "bool f(cudaDeviceProp p) { return " + test + "; }\n"}});
            const ScanResult scan = repository.scan();
            const Finding* finding = findingOf(scan, "guard.compute-capability");
            return finding ? nameOf(finding->failsAs) : QString("none");
        };
        QCOMPARE(failureOf("p.major * 10 + p.minor >= 35"), "none");
        QCOMPARE(failureOf("p.major * 100 + p.minor * 10 > 520"), "none");
        QCOMPARE(failureOf("p.major * 10 + p.minor >= 120"), "silently wrong");
        QCOMPARE(failureOf("p.major == 12"), "silently wrong");
    }

    void aGuardForAllCudaCompilersIsTranslated()
    {
        const auto isHandled = [](const QByteArray& between) {
            const TestRepository repository(Files{{"a.cu", "#if defined(__NVCC__)" + between +
                                                               "(defined(__clang__) && defined(__CUDA__))\n#define "
                                                               "DEVICE __device__\n#else\n#define DEVICE\n#endif\n" +
                                                               usesCuda}});
            return findingOf(repository.scan(), "guard.cuda-macro")->isHandledByDefault();
        };
        QVERIFY(isHandled(" || "));
        QVERIFY(!isHandled("\n#define NOINLINE __noinline__\n#elif "));
    }

    void aStatementIsNoFunction()
    {
        const SourceText text(
            "auto f(int n) -> int { if constexpr (1) { n++; } while (n) { n--; } return n; }\nvoid g() {}");
        QCOMPARE(mapped(definitionsIn(text), &Definition::name), QStringList{"g"});
    }

    void reportsNothingFor_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::newRow("a status that is kept in an int")
            << "api.enumerator" << "a.cu"
            << "const char* f() { int status = cudaFree(0); return cudaGetErrorString((cudaError_t)status); }\n";
        QTest::newRow("a number that is compared with success")
            << "api.enumerator" << "a.cu" << "bool f(int status) { return status == cudaSuccess; }\n";
        QTest::newRow("the compiler's own built-ins")
            << "api.unknown" << "a.cu"
            << "#include <cuda/std/bit>\n#include <cuda_fp16.h>\n#ifdef __func__\n#endif\n"
               "__device__ void f(int* p) { __builtin_memcpy(p, p + 1, 4); }\n";
        QTest::newRow("a project's own namespace nv")
            << "library.substitute" << "a.cu" << "#include <cuda_bf16.h>\nnamespace nv { int a; }\nint b = nv::a;\n";
        QTest::newRow("a test that is named after a library")
            << "api.unknown" << "a.cu"
            << "#include <missing.h>\n#include <curand.h>\nTEST(core, curand_generator_test) {}\n";
        QTest::newRow("cross products in nested loops")
            << "perf.hand-rolled" << "a.cu"
            << "__device__ float cross(float2 a, float2 b) { return a.x * b.y - b.x * a.y; }\n"
               "__global__ void k(float2* a, float2* b, float* p, int n) {\n    __shared__ float s[64];\n"
               "    for (int m = 0; m < n; ++m) for (int i = 0; i < 4; ++i) for (int j = 0; j < 4; ++j) s[m] += "
               "cross(a[i], b[j]);\n    *p = s[0];\n}\n";
        QTest::newRow("a printed status")
            << "api.enumerator" << "a.cu"
            << "void f(cudaError_t status) { printf(\"%d\", static_cast<int>(status) + 0); }\n";
        QTest::newRow("a status in a project's log")
            << "api.enumerator" << "a.cu"
            << "struct Log { Log& operator<<(int); } sink;\n#define APP_LOG_WARNING(a) sink << a\n"
               "void f(cudaError_t status) { APP_LOG_WARNING(1 << status); }\n";
        QTest::newRow("a driver that is tested for its presence")
            << "api.changed" << "a.cu"
            << "void f() { int v; cudaDriverGetVersion(&v); if (v == 0) return; printf(\"%d\", v); }\n";
        QTest::newRow("a test for a least version")
            << "api.changed" << "a.cu" << "bool f() { int v; cudaRuntimeGetVersion(&v); return v >= 10000; }\n";
        QTest::newRow("a version that a macro formats")
            << "api.changed" << "a.cu"
            << "#define FAIL() do { int v; cudaDriverGetVersion(&v); tell(\"driver %d\", v); } while (0)\n";
        QTest::newRow("a plain word whose header may be missing")
            << "api.unknown" << "a.cu" << "#include <vectors/missing.h>\nbool f(bool b) { return all(b); }\n";
        QTest::newRow("a launch of less than one warp")
            << "launch.block-size" << "a.cu"
            << "__global__ void k(int* p) { p[threadIdx.x] = 0; }\nvoid f(int* p) { k<<<1, 10>>>(p); }\n";
        QTest::newRow("a managed variable that no pointer leads to")
            << "memory.managed-atomic" << "a.cu"
            << "__managed__ int calls;\n__global__ void k(int* p) { atomicMin(p, calls); }\n";
        QTest::newRow("a library in a macro that nothing uses")
            << "library.substitute" << "a.cu" << "#define VERIFY_RANDOM(x) assert((x) == CURAND_STATUS_SUCCESS)\n";
        QTest::newRow("the namespace that wraps CUB")
            << "api.unknown" << "a.cu"
            << "#define CUB_NS_PREFIX namespace own {\n#define CUB_NS_POSTFIX }\n#define CUB_NS_QUALIFIER ::own::cub\n"
               "#include <cub/util_type.cuh>\nnamespace own { int a; }\nint b = own::a;\n";
        QTest::newRow("a buffer whose size is a quotient")
            << "perf.fixed-tile" << "a.cu"
            << "__global__ void k(int* p) { __shared__ int bits[9 * 4096 / 32]; bits[threadIdx.x] = *p; }\n";
        QTest::newRow("a flat buffer with an element for each thread")
            << "perf.fixed-tile" << "a.cu"
            << "__global__ void k(int* p) { __shared__ int sums[16 * 16]; sums[threadIdx.x] = *p; }\n"
               "void f(int* p) { k<<<64, 256>>>(p); }\n";
        QTest::newRow("a name of the project that starts like the driver's")
            << "api.unknown" << "a.cu" << "#include \"absent.h\"\n__global__ void k(int* p) { cuWriteBit(p, 3); }\n";
        QTest::newRow("an unknown name in a macro that nothing uses")
            << "api.unknown" << "a.cu" << "#include <curand.h>\n#define CHECK(s) puts(curandGetErrorString(s))\n";
        QTest::newRow("the right test of PyTorch's CUDA version among others")
            << "python.framework" << "a.py"
            << "import torch\nif (wanted and torch.version.cuda is not None) or forced:\n    flags = []\n";
        QTest::newRow("a hint that HIP ignores")
            << "api.changed" << "a.cu"
            << "__global__ void k() {}\nvoid f() { cudaFuncSetCacheConfig(k, cudaFuncCachePreferShared); }\n";
        QTest::newRow("a workaround for one release of nvcc")
            << "guard.cuda-macro" << "a.cu"
            << "#if defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ == 13 && __CUDACC_VER_MINOR__ == 0\nint "
               "slow;\n#else\nint fast;\n#endif\n";
        QTest::newRow("the compute capability in NPP's context")
            << "guard.compute-capability" << "a.cu"
            << "struct Context { int nCudaDevAttrComputeCapabilityMajor; };\n"
               "void f(Context* c, cudaDeviceProp p) { c->nCudaDevAttrComputeCapabilityMajor = p.major; }\n";
        QTest::newRow("a back end for SYCL") << "numeric.tf32" << "gemm_sycl.cpp"
                                             << "#include <cutlass/tfloat32.h>\nusing Element = cutlass::tfloat32_t;\n";
        QTest::newRow("the speed of a test")
            << "memory.managed" << "tests/a.cu" << "void f(void** p) { cudaMallocManaged(p, 4); }\n";
        QTest::newRow("a member whose type is a template")
            << "api.unknown" << "a.hpp"
            << "#include <cuda_runtime.h>\nstruct A { Optional<Dict> cudaArrayInterface() const; };\n";
        QTest::newRow("the name of a test in mixed case")
            << "api.unknown" << "a.hpp" << "#include <cuda_runtime.h>\nTEST(Errors, cudaErr_to_String) {}\n";
        QTest::newRow("nvcc's version in a macro that nothing uses")
            << "guard.cuda-macro" << "a.cu" << "#define OWN_NVCC (__CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__)\n";
        QTest::newRow("a variable that starts like a library's name")
            << "api.unknown" << "a.hpp" << "#include <curand.h>\nvoid f() { auto state = curand_state_init; }\n";
        QTest::newRow("code under #if 0")
            << "wave.mask-width" << "a.cu"
            << "__global__ void k(int* p) {\n#if 0\n    unsigned votes = __ballot(*p);\n    *p = votes;\n#endif\n}\n";
        QTest::newRow("a kernel that is named after cuRAND's function")
            << "api.changed" << "a.cu"
            << "#include <curand_kernel.h>\n__global__ void curand_init(int* p) {}\nvoid f(int* p) { curand_init<<<64, "
               "64>>>(p); }\n";
        QTest::newRow("an import that may fail")
            << "python.framework" << "a.py" << "try:\n    import apex\nexcept ImportError:\n    apex = None\n";
        QTest::newRow("a wait in a kernel of one thread")
            << "wave.implicit-sync" << "a.cu"
            << "__global__ void k(volatile int* p, bool b) { if (b) { *p = 1; } while (!*p) {} }\n"
               "void f(int* p) { k<<<1, 1>>>(p, true); }\n";
        const QString info = "struct Info { int number; };\nvoid show(Info i) { printf(\"%d\", i.number); }\n";
        QTest::newRow("a capability that is kept for a log")
            << "guard.compute-capability" << "a.cu"
            << info + "void f(Info* i, cudaDeviceProp p) { i->number = p.major; }\n";
        QTest::newRow("a warp size that is kept for a log")
            << "api.warp" << "a.cu" << info + "void f(Info* i, cudaDeviceProp p) { i->number = p.warpSize; }\n";
        QTest::newRow("a version that is kept for a log")
            << "api.changed" << "a.cu"
            << info + "void f(Info* i) { int v; cudaDriverGetVersion(&v); i->number = v / 1000; }\n";
        QTest::newRow("PyTorch's CUDA version, tested under another name")
            << "python.framework" << "a.py" << "v = torch.version.cuda\nif v is not None:\n    print(v)\n";
        QTest::newRow("a function with static after its type")
            << "api.unknown" << "a.cu" << "#if OLD\nint\nstatic cusparseOwnProduct(int n) { return n; }\n#endif\n";
        QTest::newRow("the CUDA side of a switch that names AMD")
            << "library.substitute" << "a.cu" << "#ifdef USE_AMD_ROCM\n#else\n#include <cudnn.h>\n#endif\n";
        QTest::newRow("TF32 turned off") << "numeric.tf32" << "a.sh" << "export NVIDIA_TF32_OVERRIDE=0\n";
        QTest::newRow("a package of NVIDIA's that needs no GPU")
            << "python.framework" << "requirements.txt" << "nvidia-pyindex==1.0\n";
        QTest::newRow("a barrier between the first threads of blocks")
            << "wave.implicit-sync" << "a.cu"
            << "__global__ void k(int* p, int n) { if (threadIdx.x == 0) { atomicAdd(p, 1);\n"
               "  while (atomicAdd(p, 0) < n) {} } }\n";
        QTest::newRow("an operator for a mutable operand")
            << "api.overload" << "a.cu"
            << "__device__ void operator+=(float2& a, float2& b) { a.x += b.x; a.y += b.y; }\n";
        QTest::newRow("a printed warp size") << "api.warp" << "a.cu"
                                             << "void f(cudaDeviceProp prop) { printf(\"%d\", prop.warpSize); }\n";
        QTest::newRow("a wait for the other blocks")
            << "wave.implicit-sync" << "a.cu"
            << "__global__ void k(unsigned* p) { volatile unsigned* done = p; atomicInc((unsigned*)done, 99);\n"
               "  *done = 1; while (*done < gridDim.x) {} }\n";
        QTest::newRow("the CUDA side of the project's own switch")
            << "library.substitute" << "a.cu"
            << "#ifndef __IS_HIP_COMPILE__\n#include <cudnn.h>\n#endif\n";
        QTest::newRow("a dependency's check of a status, and a parameter")
            << "api.unknown" << "a.cu"
            << "#include <missing.h>\nvoid f() { cudaSafeCall(cudaFree(0)); }\ntypedef Status (*Load)(Table* "
               "cudaOf);\n";
        const QString kernel = "__global__ void k(int* p) { p[threadIdx.x] = 0; }\n";
        QTest::newRow("a block that is nearly whole wavefronts")
            << "launch.block-size" << "a.cu" << kernel + "void f(int* p, int n) { k<<<n, 992>>>(p); }\n";
        QTest::newRow("a block that leaves as many lanes idle in CUDA")
            << "launch.block-size" << "a.cu" << kernel + "void f(int* p, int n) { k<<<n, 48>>>(p); }\n";
        QTest::newRow("a launch of a few small blocks")
            << "launch.block-size" << "a.cu" << kernel + "void f(int* p) { k<<<3, 6>>>(p); }\n";
        QTest::newRow("an attribute that is kept in an integer")
            << "api.enumerator" << "a.cu"
            << "#include <cuda.h>\nbool f(CUdeviceptr p) {\n    unsigned type;\n"
               "    cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, p);\n"
               "    return type == CU_MEMORYTYPE_DEVICE;\n}\n";
        QTest::newRow("the newer of two devices")
            << "guard.compute-capability" << "a.cu"
            << "bool f(cudaDeviceProp a, cudaDeviceProp b) { return a.major > b.major; }\n";
        QTest::newRow("a test for Volta or later")
            << "guard.compute-capability" << "a.cu" << "bool f(cudaDeviceProp a) { return a.major >= 7; }\n";
        QTest::newRow("the test for an emulated device")
            << "guard.compute-capability" << "a.cu" << "bool f(cudaDeviceProp a) { return a.major == 9999; }\n";
        QTest::newRow("a helper for a library that is never included")
            << "library.substitute" << "a.cu"
            << "#ifdef CUSOLVER_COMMON_H_\nconst char* nameOf(cusolverStatus_t status);\n#endif\n";
        QTest::newRow("an approximation in a macro that nothing uses")
            << "numeric.fast-math" << "a.cu"
            << "#define EXP(x) __expf(x)\n#define EXPORT\nEXPORT __global__ void k() {}\n";
        QTest::newRow("aligned shared memory in a file that passes for host code")
            << "api.changed" << "a.cpp" << "#include <cuda_runtime.h>\nextern __shared__ __align__(16) char s[];\n";
        QTest::newRow("a branch on a member of a shared struct")
            << "wave.implicit-sync" << "a.cu"
            << "struct Work { unsigned owner; };\n__global__ void k(int* p) {\n    __shared__ Work work;\n"
               "    if (p[threadIdx.x]) work.owner = threadIdx.x;\n    __syncthreads();\n"
               "    if (work.owner == 7) { __syncthreads(); *p = 1; } else { __syncthreads(); *p = 2; }\n}\n";
        QTest::newRow("a loop that hands shared memory to a function")
            << "wave.implicit-sync" << "a.cu"
            << "__device__ int step(int n, volatile int* p);\n__global__ void k(int n) {\n"
               "    __shared__ volatile int s[64];\n    while (n != 0) { n = step(n, s); }\n}\n";
        QTest::newRow("an advice for a device's number")
            << "api.changed" << "a.cu"
            << "void f(int* p) { cudaMemAdvise(p, 4, cudaMemAdviseSetReadMostly, cudaCpuDeviceId); }\n";
        const QString unparsed = "#include <missing.h>\n";
        QTest::newRow("a max of the caller's namespace")
            << "api.changed" << "a.cu"
            << unparsed + "namespace own {\nReal max(Real a, Real b);\nReal f(Box b) { return max(b.x, b.y); }\n}\n";
        QTest::newRow("a max with further operands")
            << "api.changed" << "a.cu"
            << unparsed + "void max(Image a, Image b, Image c);\nvoid f(Image a) { max(a, a, a); }\n";
        QTest::newRow("a folder that is named like a package")
            << "python.framework" << "Dockerfile"
            << "FROM debian\nRUN pip install six && cd nccl && make && rm -rf nccl\n";
    }

    void reportsNothingFor()
    {
        QFETCH(QString, rule);
        QFETCH(QString, file);
        QFETCH(QString, text);
        QCOMPARE(keysOf(TestRepository(Files{{file, text.toUtf8()}}).scan(), rule), QStringList());
    }

    void aNameOfLibcudacxxThatComesThroughThrustIsThrusts()
    {
        const TestRepository repository(
            Files{{"a.cu", "#include <thrust/tuple.h>\nusing thrust::tuple;\ntuple<int, int> both;\n"}});
        QCOMPARE(keysOf(repository.scan(), "library.substitute"), QStringList{"Thrust"});
    }

    void aWarpSizeThatAMacroMakesAMemberIsNotRewritten()
    {
        const TestRepository repository(
            Files{{"a.cu", "#define GET(name) p.name\nint f(cudaDeviceProp p) { return GET(warpSize); }\n"}});
        const ScanResult scan = repository.scan();
        QVERIFY(!findingOf(scan, "api.warp")->isHandledByDefault());
        QVERIFY(std::ranges::none_of(scan.files["a.cu"].edits,
                                     [](const Edit& edit) { return edit.replacement.contains("warp"); }));
    }

    void whatMayNotDifferIsNotCalledSilentlyWrong()
    {
        const auto failureOf = [](const QString& rule, const QByteArray& code) {
            return nameOf(findingOf(TestRepository(Files{{"a.cu", code}}).scan(), rule)->failsAs);
        };
        QCOMPARE(failureOf("api.changed", "float f(float a) { return max(a, 1.f); }\n"), "silently wrong");
        QCOMPARE(failureOf("api.changed", "#ifdef NEVER\nReal f(Real a) { return max(a, a); }\n#endif\n"),
                 "needs confirming");
        QCOMPARE(failureOf("guard.cuda-macro", "#include <cuda_runtime.h>\nint f(int n) {\n#if CUDART_VERSION >= "
                                               "13000\n    n++;\n#endif\n    return n;\n}\n"),
                 "needs confirming");
    }

    void aFatalLoggerAndTheNamesOfStatusesAreNotSilentlyWrong()
    {
        const auto failureOf = [](const QString& rule, const QByteArray& code) {
            const ScanResult scan = TestRepository(Files{{"a.cu", code}}).scan();
            return findingOf(scan, rule)->failsAs;
        };
        const auto endingIn = [&](const QByteArray& log) {
            return failureOf("language.missing-return",
                             "int f(int n, int " + log + ") { if (n) { return 1; } " + log + " << n; }\n");
        };
        QCOMPARE(endingIn("LOG_FATAL"), Failure::NeedsConfirming);
        QCOMPARE(endingIn("LOG_INFO"), Failure::SilentlyWrong);
        const auto withLabel = [&](const QByteArray& statement) {
            return failureOf("guard.cuda-macro", "const char* f(int n) { switch (n) {\n#if CUDART_VERSION >= 11000\n"
                                                 "case MY_STATUS_BUSY: " +
                                                     statement + "\n#endif\n} return 0; }\n");
        };
        QCOMPARE(withLabel(R"(return "busy";)"), Failure::NeedsConfirming);
        QCOMPARE(withLabel("retry();"), Failure::SilentlyWrong);
    }

    void aHelperMayBindATextureReference()
    {
        const auto isReportedBefore = [](const QByteArray& call) {
            const TestRepository repository(
                Files{{"a.cu", "texture<float, 1> t;\nvoid f(float* p) { t.normalized = true; " + call + "; }\n"}});
            return findingOf(repository.scan(), "api.texture", "a.cu:f#settings") != nullptr;
        };
        QVERIFY(!isReportedBefore("Binder binder(p, t)"));
        QVERIFY(isReportedBefore("cudaUnbindTexture(t)"));
    }

    void anOverloadThatOnlyHasAnotherNameIsHandled()
    {
        const TestRepository repository(
            Files{{"a.cu", "void f(cudaEvent_t* e) { cudaEventCreate(e, "
                           "cudaEventDisableTiming); cudaImportExternalSemaphore(0, 0); }\n"}});
        const ScanResult scan = repository.scan();
        QVERIFY(findingOf(scan, "api.changed", "cudaEventCreate")->isHandledByDefault());
        QVERIFY(!findingOf(scan, "api.changed", "cudaImportExternalSemaphore")->isHandledByDefault());
    }

    void anAtomicOnAManagedVariableIsReported()
    {
        const TestRepository repository(
            Files{{"a.cu", "__managed__ int least;\n__global__ void k(int n) { atomicMin(&least, n); }\n"}});
        QCOMPARE(linesOf(repository.scan(), "memory.managed-atomic"), QList{2});
    }

    void aTestOfNvrtcsMacroMattersOnlyWithNvrtc()
    {
        const auto failureBeside = [](const QByteArray& code) {
            const TestRepository repository(Files{{"a.cu", "#ifndef __CUDACC_RTC__\nint f();\n#endif\n" + code}});
            return nameOf(findingOf(repository.scan(), "guard.cuda-macro")->failsAs);
        };
        QCOMPARE(failureBeside(usesCuda), "needs confirming");
        QCOMPARE(failureBeside("#include <nvrtc.h>\nvoid g(nvrtcProgram p) { nvrtcGetPTX(p, 0); }\n"),
                 "silently wrong");
    }

    void anImportIsNeededIfItsFailureEndsTheProgram()
    {
        const TestRepository repository(Files{{"a.py", "try:\n    import apex\nexcept ImportError:\n    raise\n"}});
        QCOMPARE(keysOf(repository.scan(), "python.framework"), QStringList{"Apex"});
    }

    void aStoredCapabilityThatIsAlsoReadIsReported()
    {
        const TestRepository repository(
            Files{{"a.cu", "struct Info { int number; };\nvoid show(Info i) { printf(\"%d\", i.number); }\n"
                           "void f(Info* i, cudaDeviceProp p) { i->number = p.major; }\n"
                           "bool isNew(Info i) { return i.number >= 8; }\n"}});
        QCOMPARE(linesOf(repository.scan(), "guard.compute-capability"), QList{3});
    }

    void anIncludeAloneIsNoUseOfMatrixInstructions()
    {
        const QByteArray header = "#include <mma.h>\nusing namespace nvcuda;\n";
        Checked unused({{"a.cu", header + "__global__ void k(half* p, __nv_bfloat16* q) { *p = float(*q); }\n"}});
        QCOMPARE(findingOf(unused.scan, "matrix.wmma")->title.english(), "a.cu includes mma.h, which HIP lacks");
        QVERIFY(findingOf(unused.scan, "matrix.wmma")->isHandledByDefault());
        const Checked used({{"a.h", header}, {"a.cu", "#include \"a.h\"\n#define FILL wmma::fill_fragment\n"}});
        QVERIFY(std::ranges::none_of(used.scan.findings, &Finding::isHandledByDefault));
        const Checked own({{"kernels/mma.h", "int own;\n"}, {"a.cu", "#include <mma.h>\n" + usesCuda}});
        QVERIFY(std::ranges::none_of(own.scan.findings, &Finding::isHandledByDefault));
        REQUIRE_ROCM();
        unused.check();
        QCOMPARE(unused.of("a.cu").state, CheckState::Passed);
    }

    void aPrintedWarpSizeIsTranslatedWithOtherWarpLevelCode()
    {
        const TestRepository repository(
            Files{{"a.cu", "__global__ void k(int* p) { *p = warpSize; }\n"
                           "void f(cudaDeviceProp prop) { printf(\"%d\", prop.warpSize); }\n"}});
        const ScanResult scan = repository.scan();
        QCOMPARE(linesOf(scan, "api.warp"), QList{1});
        QCOMPARE(mapped(scan.files["a.cu"].edits, &Edit::replacement).count("hip_compat::warpSize"), 2);
    }

    void aProjectsOwnWithCudaIsNotMpis()
    {
        const TestRepository repository(Files{{"a.sh", "./configure --with-cuda=/opt --with-compiler=gcc\n"},
                                              {"b.sh", "openmpi-5/configure --with-cuda=/opt\n"}});
        QCOMPARE(findingOf(repository.scan(), "comm.mpi")->files(), QStringList{"b.sh"});
    }

    void aBranchForNvidiaInABuildForBothIsLeftAlone()
    {
        const QByteArray nvidia = "if(${NVIDIA_BACKEND})\n  set(CMAKE_CUDA_ARCHITECTURES 75)\nendif()\n";
        const auto linesIn = [](const QByteArray& build) {
            return linesOf(TestRepository(Files{{"CMakeLists.txt", build}}).scan(), "build.cuda-arch");
        };
        QCOMPARE(linesIn(nvidia), QList{2});
        QCOMPARE(linesIn(nvidia + "if(${AMD_BACKEND})\n  set(CMAKE_HIP_ARCHITECTURES gfx942)\nendif()\n"),
                 QList<int>());
    }

    void aVersionThatIsOnlyPrintedAndASortFromBitZeroAreRight()
    {
        const ScanResult scan =
            TestRepository(
                Files{{"a.cu",
                       "#include <cub/cub.cuh>\nvoid f() { int v; cudaDriverGetVersion(&v); printf(\"%d\", v); }\n"
                       "bool g() { int v; cudaDriverGetVersion(&v); printf(\"%d\", v); return v / 1000 == 12; }\n"
                       "void h(int* k, size_t n) { cub::DeviceRadixSort::SortKeys(0, n, k, k, 9, 0u, 8); }\n"
                       "void i(int* k, size_t n) { cub::DeviceRadixSort::SortKeys(0, n, k, k, 9, 4u, 8); }\n"}})
                .scan();
        QCOMPARE(linesOf(scan, "api.changed"), QList{3});
        QCOMPARE(linesOf(scan, "library.radix-sort"), QList{5});
    }

    void aMacrosParameterAndAPrintedLimitAreRight()
    {
        const TestRepository repository(
            Files{{"a.cu", "#define OPEN(cuDevice) cuDeviceGet(&cuDevice, 0)\n"
                           "void f(cudaDeviceProp p) { printf(\"%zu\", p.textureAlignment); }\n"
                           "size_t g(cudaDeviceProp p) { return 4096 / p.textureAlignment; }\n"
                           "int h(cudaDeviceProp p) { return log2(p.textureAlignment); }\n"
                           "__global__ void k(cudaTextureObject_t t, float* p) { *p = tex1Dfetch<float>(t, 0); }\n"}});
        const ScanResult scan = repository.scan();
        QCOMPARE(keysOf(scan, "api.unknown"), QStringList());
        QVERIFY(!findingOf(scan, "api.texture", "a.cu:f#limits"));
        QVERIFY(findingOf(scan, "api.texture", "a.cu:g#limits"));
        QVERIFY(findingOf(scan, "api.texture", "a.cu:h#limits"));
    }

    void aFileThatTheBuildLeavesOutIsNotTakenForC()
    {
        const TestRepository repository(Files{{"Makefile", "a.o: a.cu\n\tnvcc -c a.cu\n"},
                                              {"a.h", "#include <cuda_runtime.h>\nstruct S { int2 a; };\n"},
                                              {"a.cu", "#include \"a.h\"\n"},
                                              {"parser.c", "#include \"a.h\"\n"}});
        QCOMPARE(keysOf(repository.scan(), "api.changed"), QStringList());
    }

    void aNamesakeInAnotherUnitDropsNoStatus()
    {
        const Checked project({{"a.cu", "struct Event { cudaError_t query(); };\nvoid f(Event e) { e.query(); }\n"},
                               {"b.cu", "struct Database { void query(); };\n\nvoid g(Database d) { d.query(); }\n"}},
                              "-Xcompiler -Werror");
        QCOMPARE(findingOf(project.scan, "api.dropped-status")->files(), QStringList{"a.cu"});
    }

    void aComparisonDeclaresNothing()
    {
        const TestRepository repository(Files{
            {"a.hpp",
             "#include <cuda_runtime.h>\nbool f(int a) { return a > cudaNewerLimit() && a>cudaOtherLimit(); }\n"}});
        QCOMPARE(sortedUnique(keysOf(repository.scan(), "api.unknown")),
                 QStringList({"cudaNewerLimit", "cudaOtherLimit"}));
    }

    void maxIsCertainlyWrongOnlyWhereTheHostRunsIt()
    {
        const auto failureOf = [](const QByteArray& specifiers) {
            const Checked project({{"a.cu", specifiers + " float f(float a) { return max(a, 0.5f); }\n"}});
            return nameOf(findingOf(project.scan, "api.changed", "max")->failsAs);
        };
        QCOMPARE(failureOf("__host__"), "silently wrong");
        QCOMPARE(failureOf("__host__ __device__"), "needs confirming");
    }

    void aStatusInATemplateIsNoNumber()
    {
        const Checked project(
            {{"a.cu", "template <class T> bool f(T* p) { auto s = cudaFree(p); return s != cudaSuccess; }\n"}});
        QCOMPARE(keysOf(project.scan, "api.enumerator"), QStringList());
    }

    void aProjectsOwnFloatAtomicAndCudasDefaultsCompile()
    {
        REQUIRE_ROCM();
        Checked project(
            {{"a.cu",
              "__device__ inline void atomicMin(float* const to, const float x) { *to = x; }\n"
              "__device__ int n;\n__global__ void k(float* p) { atomicMin(p, 1.0f); }\n"
              "void f(int* p) { cudaMemcpyToSymbolAsync(n, p, 4); cudaMemcpyFromSymbolAsync(p, n, 4, 0); }\n"}});
        QCOMPARE(linesOf(project.scan, "api.overload"), QList{1});
        project.check(FixChoice::All);
        QCOMPARE(project.of("a.cu").state, CheckState::Passed);
    }

    void aTestOfPyTorchsCudaVersionIsRight()
    {
        const TestRepository repository(Files{{"a.py", "import torch\nif torch.version.cuda is not None:\n"
                                                       "    if True:\n        a = torch.version.cuda.split('.')\n"
                                                       "else:\n    b = torch.version.cuda.split('.')\n"
                                                       "assert torch.version.cuda is not None\n"}});
        QCOMPARE(linesOf(repository.scan(), "python.framework"), QList({6, 7}));
    }

    void anEmptyArchiveIsNotTheLibraryOfItsName()
    {
        const TestRepository repository(Files{{"fake/libcudnn.a", "!<arch>\n"}, {"a.cu", usesCuda}});
        QCOMPARE(keysOf(repository.scan(), "binary.cuda-dependency"), QStringList());
    }

    void rocJpegIsNotOfferedForOtherFormats()
    {
        const ScanResult scan = TestRepository(Files{{"a.cu", "#include <nvjpeg2k.h>\n#include <nvtiff.h>\n"}}).scan();
        QCOMPARE(sortedUnique(keysOf(scan, "library.substitute")), QStringList({"nvJPEG2000", "nvTIFF"}));
    }

    void aLibraryInAListToSkipIsNotLoaded()
    {
        const TestRepository repository(Files{{"a.cu", "void f() { skipped.push_back(\"libcupti.so\");\n"
                                                       "dlopen(\"libcurand.so\", 0); }\n"}});
        QCOMPARE(keysOf(repository.scan(), "binary.cuda-dependency"), QStringList{"load cuRAND"});
    }

    void aScriptThatKnowsRocmsLibraryOrSearchesATextLoadsNothingWrong()
    {
        const TestRepository repository(
            Files{{"a.py", "CDLL('libamdhip64.so' if is_hip else 'libcudart.so')\n"
                           "missing = 'libcudart.so' in text\nCDLL('libcudart.so')  # type: ignore\n"}});
        QCOMPARE(linesOf(repository.scan(), "binary.cuda-dependency"), QList{3});
    }

    void launchBoundsInAMacroCountByItsUses()
    {
        const auto isReported = [](const QByteArray& minimum) {
            const TestRepository repository(
                Files{{"a.h", "#define BOUNDS(threads, blocks) __launch_bounds__(threads, blocks)\n"},
                      {"a.cu", "#include \"a.h\"\n__global__ void BOUNDS(256, 1) k() {}\n__global__ void BOUNDS(64, " +
                                   minimum + ") l() {}\n"}});
            return findingOf(repository.scan(), "launch.bounds") != nullptr;
        };
        QVERIFY(!isReported("1"));
        QVERIFY(isReported("4"));
    }

    void aModuleBesideAScriptIsNotThePackageOfItsFolderName()
    {
        const TestRepository repository(Files{{"testing/cuda/helpers.py", ""},
                                              {"testing/a.py", "from cuda.helpers import *\nimport cuda.bindings\n"}});
        QCOMPARE(linesOf(repository.scan(), "python.framework"), QList{2});
    }

    void aProjectsOwnLaneMaskIsNotWrittenForAmd()
    {
        Checked project({{"a.cu", "__device__ unsigned __lanemask_lt() { unsigned mask;\n"
                                  "asm(\"mov.u32 %0, %%lanemask_lt;\" : \"=r\"(mask)); return mask; }\n"
                                  "__global__ void k(int* p) { *p = __ballot_sync(~0u, *p) & __lanemask_lt(); }\n"}});
        QVERIFY(findingOf(project.scan, "wave.sync-mask")->isHandledByDefault());
        QVERIFY(findingOf(project.scan, "ptx.inline")->isHandledByDefault());
        REQUIRE_ROCM();
        project.check();
        QCOMPARE(project.of("a.cu").errors.size(), 0);
    }

    void cUnitAndAWrapperAreNotTheDriver()
    {
        const TestRepository repository(
            Files{{"a.c", "#include <cuda.h>\n#include <missing.h>\n"
                          "void f() { CU_pSuite s = CU_add_suite(); cuEventQuery_impl(s); }\n"}});
        QCOMPARE(keysOf(repository.scan(), "api.unknown"), QStringList());
    }

    void aProjectDoesNotDependOnItsOwnPackage()
    {
        Files files{{"test.py", "import apex\nif torch.version.cuda == '12.5':\n    pass\n"}};
        QCOMPARE(keysOf(TestRepository(files).scan(), "python.framework"), QStringList{"Apex"});
        files.insert("apex/__init__.py", "");
        QCOMPARE(keysOf(TestRepository(files).scan(), "python.framework"), QStringList());
    }

    void aCountOfHeadsIsNoWarpAndAnUnknownUseIsSaidSo()
    {
        const Checked project(
            {{"a.cu", "#define WARP_SIZE 32\n"
                      "__global__ void heads(int* p) { p[threadIdx.x / warpSize] = 0; }\n"
                      "__global__ void k(int* p) {\n    int left = *p;\n    left -= WARP_SIZE;\n"
                      "    p[threadIdx.x % WARP_SIZE] = __ballot(left);\n}\n"
                      "__global__ void other(int* p) { *p = __shfl(*p, 0, WARP_SIZE); }\n"
                      "void f(int* p, int n) { const int count = 32; heads<<<n * count, 128>>>(p); }\n"}});
        QCOMPARE(keysOf(project.scan, "wave.lane-count"), QStringList{"a.cu:k"});
        QCOMPARE(linesOf(project.scan, "wave.size-constant"), QList({1, 5, 6, 8}));
    }
};

PORTSIDE_SUITE(FalseAlarmsTest)

} // namespace portside::testing

#include "falsealarms.moc"
