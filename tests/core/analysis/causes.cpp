// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {
namespace {

QString warpKernelNamed(const QString& name)
{
    return "__global__ void " + name +
           "(int* p) {\n    const unsigned votes = __ballot_sync(0xffffffff, *p);\n"
           "    if (threadIdx.x % 32 == 0) *p = votes;\n}\n";
}

QStringList stepsOfFirst(const Finding& finding)
{
    return mapped(finding.occurrences.first().steps, [](const Step& step) { return step.text.english(); });
}

} // namespace

class CausesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKernelsWarpSizeIsOneCause()
    {
        const Checked project({{"a.cu", (warpKernelNamed("one") + warpKernelNamed("two") + usesCuda).toUtf8()}});
        QMap<QString, QStringList> rules;
        for (const Finding& finding : project.scan.findings)
            rules[finding.causeId()] << finding.rule;
        const QString first = findingOf(project.scan, "wave.sync-mask", "a.cu:one")->causeId();
        QCOMPARE(sortedUnique(rules[first]), QStringList({"wave.lane-count", "wave.mask-width", "wave.sync-mask"}));
        QCOMPARE(rules[first].size(), 3);
        QCOMPARE(project.scan.finding(first)->failsAs, Failure::SilentlyWrong);
        QVERIFY(findingOf(project.scan, "wave.sync-mask", "a.cu:two")->causeId() != first);
    }

    void manyHandledKernelsAreOneCause()
    {
        const auto causesOf = [](int kernels, int others = 0) {
            QString code;
            for (int index = 0; index < others; ++index)
                code += "__global__ void other" + QString::number(index) + "(int* p) { *p = 0; }\n";
            for (int index = 0; index < kernels; ++index)
                code += warpKernelNamed("k" + QString::number(index));
            const TestRepository repository(Files{{"a.cu", code.toUtf8()}});
            QList<Finding> findings = repository.scan().findings;
            findings.removeIf(
                [](const Finding& finding) { return !finding.rule.contains(QRegularExpression("wa(ve|rp)")); });
            return sortedUnique(mapped(findings, &Finding::causeId)).size();
        };
        QCOMPARE(causesOf(3), 3);
        QCOMPARE(causesOf(4), 1);
        QCOMPARE(causesOf(3, 8), 1);
    }

    void aPortsOwnWarpsAreOneQuestion()
    {
        const QString shim = "#ifdef __HIP_PLATFORM_AMD__\n__device__ unsigned __ballot_sync(unsigned, bool b) {\n"
                             "    return threadIdx.x & 32 ? __ballot(b) >> 32 : __ballot(b);\n}\n#endif\n";
        QList<Finding> findings =
            TestRepository(Files{{"a.cu", (shim + warpKernelNamed("a") + warpKernelNamed("b")).toUtf8()}})
                .scan()
                .findings;
        findings.removeIf([](const Finding& finding) { return !finding.rule.startsWith("wave."); });
        QCOMPARE(sortedUnique(mapped(findings, &Finding::causeId)).size(), 1);
        QCOMPARE(findings.first().failsAs, Failure::NeedsConfirming);
    }

    void aGuardDoesNotHideALibrary()
    {
        const auto leaderOfGuard = [](const QByteArray& version) {
            const TestRepository repository(Files{
                {"a.cu", "#include <cudnn.h>\n#if CUDART_VERSION >= " + version + "\ncudnnHandle_t h;\n#endif\n"}});
            const ScanResult scan = repository.scan();
            return std::ranges::find(scan.findings, findingOf(scan, "guard.cuda-macro")->causeId(), &Finding::id)->rule;
        };
        QCOMPARE(leaderOfGuard("9000"), "guard.cuda-macro");
        QCOMPARE(leaderOfGuard("12000"), "library.substitute");
    }

    void manyMissingNamesAreOneCauseButAFeatureKeepsItsOwn()
    {
        const auto causesOf = [](const QByteArray& more) {
            const TestRepository repository(
                Files{{"a.cu", "#include <cuda.h>\nCUtensorMap map;\nint a = CUDA_ERROR_NOT_PERMITTED;\n"
                               "int b = CU_STREAM_WRITE_VALUE_DEFAULT;\nint c = CU_EVENT_WAIT_DEFAULT;\n" +
                                   more}});
            QList<Finding> findings = repository.scan().findings;
            findings.removeIf([](const Finding& finding) { return finding.rule != "api.unsupported"; });
            return sortedUnique(mapped(findings, &Finding::causeId)).size();
        };
        QCOMPARE(causesOf(""), 4);
        QCOMPARE(causesOf("int d = CU_MEM_CREATE_USAGE_TILE_POOL;\n"), 2);
    }

    void kernelsThatAreSilentlyWrongKeepTheirOwnCauses()
    {
        QString code = "#include <hip/hip_runtime.h>\n#ifdef __HIP_PLATFORM_AMD__\n#define WARP_SIZE 64\n#endif\n";
        for (const QString name : {"a", "b", "c", "d", "e"})
            code += "__global__ void " + name + "(int* p) { unsigned votes = __ballot(*p); *p = votes + WARP_SIZE; }\n";
        QList<Finding> findings = TestRepository(Files{{"a.cu", code.toUtf8()}}).scan().findings;
        findings.removeIf(
            [](const Finding& each) { return each.rule != "wave.mask-width" || each.isHandledByDefault(); });
        QCOMPARE(sortedUnique(mapped(findings, &Finding::causeId)).size(), 5);
    }

    void oneDecisionIsOneCause_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("causes");
        const QByteArray image = "FROM nvidia/cuda:12.4.0-devel-ubuntu22.04\n";
        const QByteArray narrow = "static __global__ void k(int* p) { *p = 0; }\n"
                                  "static void f(int* p) { k<<<9, 32>>>(p); }\n";
        QTest::newRow("built-ins")
            << Files{{"a.cu", "__global__ void k(float* p) { *p = __frcp_rn(*p) + __fmul_rz(*p, 3); __trap(); }\n"}}
            << "api.(changed|unsupported)" << 1;
        QTest::newRow("containers") << Files{{"Dockerfile", image}, {"ci/Dockerfile", image}, {"a.cu", usesCuda}}
                                    << "deploy" << 1;
        QTest::newRow("a job's image and tools")
            << Files{{".github/workflows/a.yml", "image: nvidia/cuda:12.4.0-devel-ubuntu22.04\nrun: nvidia-smi\n"},
                     {"a.cu", usesCuda}}
            << "deploy" << 1;
        QTest::newRow("the only kernel with warps") << Files{{"a.cu", warpKernelNamed("k").toUtf8()}} << "wa[vr]" << 1;
        QTest::newRow("a guard and what stops its branch")
            << Files{{"a.cu", "#if CUDART_VERSION >= 12000\ncudaGraphExecUpdateResultInfo info;\n#endif\n"}}
            << "guard|unsupported" << 1;
        QTest::newRow("a file's PTX")
            << Files{{"a.cu", "__global__ void k(long* p) {\n    asm(\"add.f32x2 %0, %0, %0;\" : \"+l\"(p[0]));\n"
                              "    asm(\"fma.rn.f32x2 %0, %0, %0, %0;\" : \"+l\"(p[1]));\n}\n"}}
            << "ptx" << 1;
        QTest::newRow("clusters") << Files{{"a.cu",
                                            "int a = cudaFuncAttributeNonPortableClusterSizeAllowed;\n"
                                            "__global__ void k() { asm volatile(\"barrier.cluster.arrive;\"); }\n"}}
                                  << "unsupported|ptx" << 1;
        const QByteArray triton = "import triton\nconfig = triton.Config({}, num_warps=32)\n";
        QTest::newRow("Triton's warps") << Files{{"a.py", triton}, {"b.py", triton}, {"a.cu", usesCuda}} << "launch"
                                        << 1;
        QTest::newRow("tests of the toolkit's version")
            << Files{{"a.cu", "bool f() { int v; cudaDriverGetVersion(&v); return v < CUDART_VERSION; }\n"}}
            << "changed|guard" << 1;
        QTest::newRow("generated code")
            << Files{{"a.cu",
                      "// This file is automatically generated. Do not edit.\n#include <cudnn.h>\n#include <nvml.h>\n"}}
            << "library" << 1;
        QTest::newRow("a library that is called")
            << Files{{"Makefile", "a: a.cu\n\tnvcc -arch=sm_80 -lineinfo a.cu\n"},
                     {"a.cu", "#include <cublas_v2.h>\nvoid f(cublasHandle_t h) { cublasDestroy(h); }\n"}}
            << "library|build" << 2;
        QTest::newRow("a library that is only included")
            << Files{{"Makefile", "a: a.cu\n\tnvcc -arch=sm_80 a.cu\n"}, {"a.cu", "#include <curand_kernel.h>\n"}}
            << "library|build" << 1;
        const QByteArray native =
            "#include <c10/macros/Macros.h>\n"
            "static __global__ void k(int* p) { *p = __shfl_xor_sync(0xffffffff, *p, 1, C10_WARP_SIZE); }\n";
        QTest::newRow("member masks in code for any wavefront")
            << Files{{"a.cu", native}, {"b.cu", native}, {"c.cu", native}, {"d.cu", native}} << "sync-mask" << 1;
        QTest::newRow("experimental functions")
            << Files{{"a.cu", "cudaLaunchConfig_t config;\ncudaLaunchAttribute attribute;\n"}} << "changed" << 1;
        QTest::newRow("dependent launches")
            << Files{{"a.cu", "int a = cudaLaunchAttributeProgrammaticStreamSerialization;\n"
                              "__global__ void k() { cudaTriggerProgrammaticLaunchCompletion(); }\n"}}
            << "api.un" << 1;
        const QByteArray raised = "static __global__ void k() {}\nstatic void f(int n) {\n"
                                  "    cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, n);\n}\n";
        QTest::newRow("sizes of shared memory that are not known")
            << Files{{"a.cu", raised}, {"b.cu", raised}} << "lds" << 1;
        const QByteArray ceiling = "static __global__ void k() {}\nstatic void f() {\n"
                                   "    cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, 98304);\n";
        const QByteArray fitting = ceiling + "    k<<<1, 64, 1024>>>();\n}\n";
        QTest::newRow("a limit that is raised too far, and a launch that needs it")
            << Files{{"a.cu", fitting}, {"b.cu", fitting}, {"c.cu", ceiling + "    k<<<1, 64, 98304>>>();\n}\n"}}
            << "lds" << 2;
        const QByteArray wrapper = "#define MMA(a, b, c) asm(\"mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 \" \\\n"
                                   "    \"{%0, %1}, {%2}, {%2}, {%0, %1};\" : \"+r\"(a), \"+r\"(b) : \"r\"(c))\n";
        QTest::newRow("copies of a matrix instruction's wrapper")
            << Files{{"a.cu", wrapper}, {"b.cu", wrapper}} << "matrix" << 1;
        QTest::newRow("a macro that lacks a barrier")
            << Files{{"a.cu", "#define STEP(n) if (threadIdx.x < n) s[threadIdx.x] += s[threadIdx.x + n];\n"
                              "__global__ void a(int* p) { __shared__ int s[64]; STEP(16) STEP(8) *p = s[0]; }\n"
                              "__global__ void b(int* p) { __shared__ int s[64]; STEP(4) STEP(2) *p = s[0]; }\n"}}
            << "implicit" << 1;
        QTest::newRow("the libraries of a project that has a port")
            << Files{{"CMakeLists.txt",
                      "if(USE_ROCM)\n  enable_language(HIP)\nelse()\n  enable_language(CUDA)\nendif()\n"},
                     {"a.cu", "#include <cub/util_type.cuh>\n#include <curand.h>\n"}}
            << "library" << 1;
        QTest::newRow("the NVIDIA side of a project that has a port")
            << Files{{"CMakeLists.txt", "set(FLAGS --use_fast_math)\nif(USE_ROCM)\n  enable_language(HIP)\nelse()\n"
                                        "  enable_language(CUDA)\nendif()\n"},
                     {"Dockerfile", image},
                     {"a.cu", usesCuda}}
            << "build|deploy|numeric" << 1;
        QTest::newRow("the libraries of a project with a Makefile for HIP")
            << Files{{"Makefile.hip", "a: a.cu\n\thipcc --offload-arch=gfx90a a.cu\n"},
                     {"a.cu", "#include <cub/util_type.cuh>\n#include <curand.h>\n"}}
            << "library" << 1;
        QTest::newRow("a port in setup.py that an option can turn off")
            << Files{{"setup.py", "if os.getenv('GPU'):\n    flags = ['-Xcompiler', '-fPIC']\n"
                                  "elif torch.version.hip and os.getenv('AMD_KERNELS'):\n    flags = []\n"},
                     {"Dockerfile", image},
                     {"a.cu", usesCuda}}
            << "build|deploy" << 1;
        QTest::newRow("a library that nothing calls")
            << Files{{"Makefile", "a: a.cu\n\tnvcc a.cu\n"},
                     {"a.cu",
                      "#include <curand.h>\nbool ok(curandStatus_t s) { return s == CURAND_STATUS_SUCCESS; }\n"}}
            << "build|library" << 1;
        QTest::newRow("a library that is called")
            << Files{{"Makefile", "a: a.cu\n\tnvcc a.cu -lcurand\n"},
                     {"a.cu", "#include <curand.h>\nvoid f(curandGenerator_t g) { curandDestroyGenerator(g); }\n"}}
            << "build|library" << 2;
        QTest::newRow("a part of the translation that is merely to be confirmed")
            << Files{{"a.cu", "#ifndef __CUDACC_RTC__\nint a;\n#endif\nvoid CUDART_CB done(void*) {}\n"}}
            << "guard|unknown" << 1;
        QTest::newRow("a guard and the function that its branch calls")
            << Files{{"a.cu",
                      "__device__ void multiply(int* p) {\n    asm(\"mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 "
                      "{%0, %1}, {%2}, {%2}, {%0, %1};\" : \"+r\"(p[0]), \"+r\"(p[1]) : \"r\"(p[2]));\n}\n"
                      "__global__ void k(int* p) {\n#if __CUDA_ARCH__ >= 750\n    multiply(p);\n#endif\n}\n"}}
            << "guard|matrix" << 1;
        QTest::newRow("rounding modes") << Files{{"a.cu", "__global__ void k(float* p) {\n    *p = __fadd_rd(p[0], "
                                                          "p[1]);\n    p[1] = __dsqrt_ru(p[2]);\n}\n"}}
                                        << "api\\.(un|changed)" << 1;
        QTest::newRow("alloca") << Files{{"a.cu", "__global__ void a(int** p, int n) { *p = (int*)alloca(n); }\n"
                                                  "__global__ void b(int** p, int n) { *p = (int*)alloca(2 * n); }\n"}}
                                << "alloca" << 1;
        QTest::newRow("many functions that lack a return")
            << Files{{"a.cu", "__device__ int a(int* p) { *p = 1; }\n__device__ int b(int* p) { *p = 2; }\n"
                              "__device__ int c(int* p) { *p = 3; }\n__device__ int d(int* p) { *p = 4; }\n"}}
            << "missing-return" << 1;
        QByteArray transforms = "#include <cufft.h>\n";
        for (const QByteArray name : {"a", "b", "c", "d"})
            transforms += "float " + name +
                          "(cufftHandle plan, float* in, cufftComplex* out) {\n"
                          "    cufftExecR2C(plan, in, out);\n    cufftExecR2C(plan, in, out);\n    return *in;\n}\n";
        QTest::newRow("many transforms that overwrite their input") << Files{{"a.cu", transforms}} << "fft-input" << 1;
        QTest::newRow("code that a project has retired")
            << Files{{"deprecated/a.cu", "#include <nvml.h>\n"}, {"deprecated/b/b.cu", "#include <cudnn.h>\n"}}
            << "library" << 1;
        QTest::newRow("the samples' helpers")
            << Files{{"helper_cuda.h",
                      "#include <cuda.h>\nint nameOf(cudaError_t e) { return e == cudaErrorAddressOfConstant; }\n"
                      "int nameOf(CUresult e) { return 0; }\n"},
                     {"a.cu", "#include \"helper_cuda.h\"\n"}}
            << "overload|unsupported" << 1;
        QTest::newRow("the occupancy calculator")
            << Files{{"a.cu", "#include <cuda_occupancy.h>\nvoid f() { cudaOccResult result; }\n"}} << "api\\.un" << 1;
        QTest::newRow("what the translation merely makes compile")
            << Files{{"a.cu", "void CUDART_CB done(void*) {}\n__global__ void k() { asm(\"trap;\"); }\n"}}
            << "unknown|ptx" << 1;
        QTest::newRow("doubts about code that the build leaves out")
            << Files{{"Makefile", "a.o: a.cu\n\tnvcc -c a.cu\n"},
                     {"a.cu", usesCuda},
                     {"b/b.cu", "__device__ float f(float x) { return __expf(x); }\n"},
                     {"c/c.cu", "void f(void** p) { cudaMallocManaged(p, 4); }\n"}}
            << "fast-math|managed" << 1;
        QTest::newRow("an extension that is built on import")
            << Files{{"Makefile", "a.o: a.cu\n\tnvcc -c a.cu\n"},
                     {"a.cu", usesCuda},
                     {"a.py", "from torch.utils.cpp_extension import load\nop = load(name='a', sources=['a.cu'])\n"}}
            << "build|jit" << 1;
        QTest::newRow("the lanes of a helper that loads a matrix")
            << Files{{"a.cu", "__device__ void load(unsigned& r, unsigned tile) {\n"
                              "    const unsigned row = tile + threadIdx.x % 32 * 16;\n"
                              "    asm(\"ldmatrix.sync.aligned.m8n8.x1.shared.b16 {%0}, [%1];\" : \"=r\"(r) : "
                              "\"r\"(row));\n}\n"}}
            << "lane-count|ptx" << 1;
        QTest::newRow("decompression") << Files{{"a.cu",
                                                 "#include <cuda.h>\nCUmemDecompressParams a;\n"
                                                 "int b = CU_DEVICE_ATTRIBUTE_MEM_DECOMPRESS_MAXIMUM_LENGTH;\n"}}
                                       << "unsupported" << 1;
        QTest::newRow("a tutorial that picks its wheel")
            << Files{{"Dockerfile", image},
                     {"docs/a.py", "import torch\ntag = torch.version.cuda.replace('.', '')\n"},
                     {"a.cu", usesCuda}}
            << "deploy|framework" << 1;
        QTest::newRow("memory of a NUMA node")
            << Files{{"a.cu", "#include <cuda.h>\nint a = CU_DEVICE_ATTRIBUTE_HOST_NUMA_ID;\n"
                              "int b = CU_MEM_LOCATION_TYPE_HOST_NUMA;\n"}}
            << "unsupported" << 1;
        QTest::newRow("loads and stores in PTX")
            << Files{{"a.cu", "#define LOAD(hint) asm(\"ld.\" #hint \".u32 %0, [%1];\" : \"=r\"(v) : \"l\"(p))\n"
                              "__device__ void get(int* p, int& v) { LOAD(cg); }\n"},
                     {"b.cu", "#define STORE(hint) asm(\"st.\" #hint \".u32 [%0], %1;\" : : \"l\"(p), \"r\"(v))\n"
                              "__device__ void put(int* p, int v) { STORE(cg); }\n"}}
            << "ptx" << 1;
        QTest::newRow("libraries that are only linked")
            << Files{{"Makefile", "a: a.cu\n\tnvcc a.cu -lcublas -lcufft\n"}, {"a.cu", usesCuda}} << "build" << 1;
        QTest::newRow("the file that builds the vendored libraries")
            << Files{{"CMakeLists.txt", "project(p CUDA)\n"},
                     {"third_party/CMakeLists.txt", "set(FLAGS -Xcompiler -fPIC)\n"},
                     {"a.cu", usesCuda}}
            << "build" << 1;
        const QByteArray plus = "__device__ void operator+=(float2& a, float2 b) { a.x += b.x; a.y += b.y; }\n";
        QTest::newRow("vendored copies of vector operators")
            << Files{{"third_party/x/x.cu", plus}, {"third_party/y/y.cu", plus}} << "overload" << 1;
        QTest::newRow("a library and how its replacement differs")
            << Files{{"a.cu", "#include <curand_kernel.h>\n"
                              "__global__ void k(curandState* p) { curand_init(1, 0, 0, p); }\n"}}
            << "library|changed" << 1;
        QTest::newRow("what keeps kernels on the wavefront size")
            << Files{{"a.cu",
                      ("#define SHUFFLE(kind) __shfl_##kind\n" + warpKernelNamed("a") + warpKernelNamed("b")).toUtf8()}}
            << "wa[vr]" << 1;
        QTest::newRow("tuning") << Files{{"x/a.cu", narrow}, {"y/b.cu", narrow}} << "launch" << 1;
        QTest::newRow("code that is not built") << Files{{"Makefile", "a: a.cu\n\tnvcc a.cu\n"},
                                                         {"a.cu", usesCuda},
                                                         {"extra/b.cu", "#include <cudnn.h>\n#include <nvml.h>\n"}}
                                                << "library" << 1;
        const QByteArray capability = "static bool f(cudaDeviceProp p) { return p.major >= 9; }\n";
        QTest::newRow("a question that code which is not built repeats")
            << Files{{"Makefile", "a: a.cu\n\tnvcc a.cu\n"},
                     {"a.cu", capability},
                     {"x/b.cu", capability},
                     {"y/c.cu", capability}}
            << "capability" << 1;
        const QByteArray fragment =
            "#include <mma.h>\nusing namespace nvcuda;\n"
            "static __global__ void k() { wmma::fragment<wmma::accumulator, 16, 16, 16, float> c; }\n";
        QTest::newRow("WMMA, and matrix instructions in PTX")
            << Files{{"x/a.cu", fragment}, {"y/b.cu", fragment}, {"y/c.h", "#include <mma.h>\n"}, {"y/d.cu", wrapper}}
            << "matrix" << 2;
        QTest::newRow("a question that vendored code repeats")
            << Files{{"a.cu", capability}, {"third_party/x/b.cu", capability}} << "capability" << 1;
        QTest::newRow("a copy of Eigen among the sources")
            << Files{{"src/Eigen/x.h", "#include <cudnn.h>\n#include <nvml.h>\n"},
                     {"a.cu", "#include \"src/Eigen/x.h\"\n" + usesCuda}}
            << "library" << 1;
        QTest::newRow("a library and its vendored headers")
            << Files{{"external/optix/x.h", "__device__ void f() { asm(\"call _optix_ignore, ();\"); }\n"},
                     {"a.cu", "#include <optix.h>\n#include \"external/optix/x.h\"\n"}}
            << "library|ptx" << 1;
        QTest::newRow("an image and a script's tools")
            << Files{{"Dockerfile", image}, {"run.sh", "nvidia-smi\n"}, {"a.cu", usesCuda}} << "deploy" << 1;
        const QByteArray vote = "static __global__ void k(int* p) { *p = __all_sync(0xffffffff, *p); }\n";
        QTest::newRow("member masks alone")
            << Files{{"a.cu", vote}, {"b.cu", vote}, {"c.cu", vote}, {"d.cu", vote}} << "wa[vr]" << 1;
        QTest::newRow("pasted names") << Files{{"a.cu", "#define ONE(x) cusparse##x\n#define TWO(x) cusolverDn##x\n" +
                                                            usesCuda}}
                                      << "unknown" << 1;
        QTest::newRow("tests of the capability")
            << Files{{"a.cu", "bool f(cudaDeviceProp p) { return p.major >= 9; }\n"},
                     {"b.cu", "bool g(cudaDeviceProp p) { return p.major >= 8; }\n"}}
            << "capability" << 1;
        QTest::newRow("the names of a feature")
            << Files{{"a.cu", "#include <cuda.h>\nCUtensorMap map;\nint a = CU_TENSOR_MAP_SWIZZLE_NONE;\n"
                              "int b = CUDA_ERROR_INVALID_PC;\nint c = CUDA_ERROR_NOT_PERMITTED;\n"}}
            << "unsupported" << 2;
        const QByteArray ptx = ".version 7.0\n.target sm_70\n.address_size 64\n";
        QTest::newRow("binaries, by folder")
            << Files{{"bin/a.ptx", ptx}, {"bin/b.ptx", ptx}, {"lib/c.ptx", ptx}, {"a.cu", usesCuda}} << "binary" << 2;
        QTest::newRow("a library and the names that a macro pastes for it")
            << Files{{"a.cu",
                      "#include <cudnn.h>\n#define STATUS(name) CUDNN_STATUS_##name\nint a = STATUS(SUCCESS);\n"}}
            << "unknown|library" << 1;
        QTest::newRow("what source strings hold")
            << Files{{"a.py", "import cupy\ncode = r'''\nextern \"C\" __global__ void k(int* p) {\n"
                              "    asm(\"mov.u32 %0, %%gridid;\" : \"=r\"(*p));\n}'''\ncupy.RawKernel(code, 'k')\n"}}
            << "jit|ptx" << 1;
        QTest::newRow("a framework's wheel and the image")
            << Files{{"Dockerfile", image}, {"requirements.txt", "tensorflow-gpu==2.5\n"}, {"a.cu", usesCuda}}
            << "deploy|framework" << 1;
        QTest::newRow("the driver, loaded by name")
            << Files{{"a.cu", "#include <cuda.h>\nconst char* name = \"libcuda.so.1\";\n"
                              "void f(CUcontext c) { cuCtxPushCurrent(c); }\n"}}
            << "driver|binary" << 1;
        QTest::newRow("textures and the limits of their hardware")
            << Files{{"a.cu", "__global__ void k(cudaTextureObject_t t, float* p) { *p = tex1Dfetch<float>(t, 0); }\n"
                              "size_t f(cudaDeviceProp p) { return p.textureAlignment; }\n"}}
            << "texture" << 1;
        QTest::newRow("a function's lock and its wait")
            << Files{{"a.cu", "__global__ void k(int* lock, volatile int* p) {\n    while (atomicCAS(lock, 0, 1)) {}\n"
                              "    if (lock[1]) { *p = 1; }\n    while (!*p) {}\n}\n"}}
            << "implicit" << 1;
        QTest::newRow("a port that only adds to the build")
            << Files{{"CMakeLists.txt", "set(FLAGS -Xcompiler -fPIC)\nif(USE_ROCM)\n  enable_language(HIP)\nendif()\n"},
                     {"Dockerfile", image},
                     {"a.cu", usesCuda}}
            << "build|deploy" << 1;
        QTest::newRow("launches from device code")
            << Files{{"a.cu", "__global__ void a() {}\n__global__ void b() {}\n"
                              "__global__ void k() { a<<<1, 64>>>(); b<<<1, 64>>>(); }\n"}}
            << "device-side" << 1;
        QTest::newRow("modules and the code that loads them")
            << Files{{"bin/a.ptx", ptx},
                     {"a.cu", "#include <cuda.h>\nvoid f(CUmodule* m) { cuModuleLoad(m, \"a.ptx\"); }\n"}}
            << "binary|driver" << 1;
        const QByteArray copied = "#include <hip/hip_runtime.h>\n"
                                  "static __global__ void k(int* p) { unsigned votes = __ballot(*p); *p = votes; }\n";
        QTest::newRow("copies of a function") << Files{{"a.cu", copied}, {"b.cu", copied}} << "mask-width" << 1;
        QTest::newRow("the gaps of a library")
            << Files{{"a.cu", "#include <cublasLt.h>\nint a = CUBLASLT_ORDER_COL32;\n"},
                     {"b.cu", "#include <cublasLt.h>\nint b = CUBLASLT_ALGO_CONFIG_ID;\n"}}
            << "unsupported|library" << 1;
        QTest::newRow("a vendored library") << Files{{"third_party/x/x.h", "#include <cudnn.h>\n#include <nvml.h>\n"},
                                                     {"a.cu", "#include \"third_party/x/x.h\"\n#include <npp.h>\n"}}
                                            << "library" << 2;
        QTest::newRow("matrix instructions")
            << Files{{"a.cu", "__global__ void k(int* p) {\n    asm(\"mma.sync.aligned.m8n8k16.row.col.s32.s8.s8.s32 "
                              "{%0, %1}, {%2}, {%2}, {%0, %1};\" : \"+r\"(p[0]), \"+r\"(p[1]) : \"r\"(p[2]));\n}\n"}}
            << "matrix|ptx|perf" << 1;
    }

    void oneDecisionIsOneCause()
    {
        QFETCH(Files, files);
        QFETCH(QString, rules);
        QFETCH(int, causes);
        QList<Finding> findings = TestRepository(files).scan().findings;
        findings.removeIf([&](const Finding& finding) { return !finding.rule.contains(QRegularExpression(rules)); });
        QVERIFY(findings.size() > causes);
        QCOMPARE(sortedUnique(mapped(findings, &Finding::causeId)).size(), causes);
    }

    void aMatrixKernelIsRewrittenWithItsWarpsAndSharedMemory()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        Checked project({{"a.cu", "#include <mma.h>\nusing namespace nvcuda::wmma;\n__global__ void k(float* p) {\n"
                                  "    fragment<accumulator, 16, 16, 16, float> c;\n"
                                  "    load_matrix_sync(c, p + threadIdx.x / 32 * 256, 16, mem_row_major);\n}\n"
                                  "void f(float* p, int n) {\n"
                                  "    cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, n);\n"
                                  "    k<<<64, 128, n>>>(p);\n}\n"}});
        project.options.cudaPath.clear();
        project.rescan();
        const QString matrix = findingOf(project.scan, "matrix.wmma", "a.cu:k")->id;
        QVERIFY(!findingOf(project.scan, "wave.lane-count")->isHandledByDefault());
        QCOMPARE(findingOf(project.scan, "wave.lane-count")->causeId(), matrix);
        QCOMPARE(findingOf(project.scan, "lds.capacity")->causeId(), matrix);
    }

    void aBranchThatIsLeftOutGoesWithItsObstacle()
    {
        const auto kernel = [](const QByteArray& ptx) {
            return "__global__ void k() {\n#if __CUDA_ARCH__ >= 750\n    asm volatile(\"" + ptx + "\");\n#endif\n}\n";
        };
        const TestRepository repository(
            Files{{"a.cu", kernel("wgmma.fence.sync.aligned;")}, {"b.cu", kernel("barrier.cluster.arrive;")}});
        const ScanResult scan = repository.scan();
        const QList<Finding>& findings = scan.findings;
        const Finding* guard = findingOf(scan, "guard.cuda-macro", keysOf(scan, "guard.cuda-macro").first());
        QCOMPARE(guard->title.english(), "The #if branch that uses wgmma is left out for AMD");
        for (const Finding& finding : findings)
            QCOMPARE(finding.causeId() == guard->id, finding.files() == QStringList{"a.cu"});
    }

    void aSourceThatAFrameworkMayCompileIsNotCalledUnbuilt()
    {
        const auto builtWith = [](const QByteArray& include) {
            const TestRepository repository(Files{{"Makefile", "a.o: a.cu\n\tnvcc -c a.cu\nOBJS = b.o\n" + include},
                                                  {"a.cu", usesCuda},
                                                  {"b.c", "#include <nvml.h>\n"}});
            return findingOf(repository.scan(), "library.substitute")->built;
        };
        QCOMPARE(builtWith("include $(DEPENDENCIES)\n"), Built::No);
        QCOMPARE(builtWith("PGXS := $(shell pg_config --pgxs)\ninclude $(PGXS)\n"), Built::Unknown);
    }

    void theRowOfVendoredCodeSaysWhatItAsks()
    {
        const TestRepository repository(Files{{"third_party/x/x.cu", "#include <cudnn.h>\n#include <nvml.h>\n"}});
        const ScanResult scan = repository.scan();
        const Finding& leader =
            *std::ranges::find(scan.findings, findingOf(scan, "library.substitute")->causeId(), &Finding::id);
        VERIFY_CONTAINS(stepsOfFirst(leader).last(), "whether to replace, remove or port it");
    }

    void aProgramAmongTheToolsGoesWithTheBuild()
    {
        const QByteArray binary =
            readBytes(sourcePath("tests/cases/dlopen-and-prebuilt-library/prebuilt/libdenoise.so"));
        const ScanResult scan = TestRepository(Files{{"Makefile", "a: a.cu\n\tnvcc a.cu\n"},
                                                     {"a.cu", usesCuda},
                                                     {"tools/probe", binary},
                                                     {"a.out", binary},
                                                     {"bin/solver", binary}})
                                    .scan();
        const QString build = findingOf(scan, "build.nvcc-flag")->causeId();
        QCOMPARE(findingOf(scan, "binary.cuda-dependency", "tools/probe")->causeId(), build);
        QCOMPARE(findingOf(scan, "binary.cuda-dependency", "a.out")->causeId(), build);
        QVERIFY(findingOf(scan, "binary.cuda-dependency", "bin/solver")->causeId() != build);
    }

    void optionsAreOneCauseAndALibraryAnother()
    {
        const TestRepository repository(
            Files{{"Makefile", "a: a.cu\n\tnvcc -arch=sm_80 -lineinfo --expt-relaxed-constexpr a.cu -lcudnn\n"},
                  {".github/workflows/ci.yml", "run: nvcc -lineinfo a.cu\n"},
                  {"a.cu", "#include <cudnn.h>\n" + usesCuda}});
        const ScanResult scan = repository.scan();
        const Finding* option = findingOf(scan, "build.nvcc-flag", "-lineinfo");
        QCOMPARE(option->occurrences.first().file, "Makefile");
        QCOMPARE(findingOf(scan, "build.cuda-arch")->causeId(), option->causeId());
        const QString library = findingOf(scan, "library.substitute", "cuDNN")->causeId();
        QCOMPARE(findingOf(scan, "build.nvcc-flag", "link cuDNN")->causeId(), library);
        QVERIFY(library != option->causeId());
    }

    void aCopyOfCubIsOneCauseAndKeepsItsWarps()
    {
        const Checked project(
            {{"ext/cub/util.cuh", "namespace cub {\n__device__ inline int WARP_BALLOT(int p) "
                                  "{ return __ballot_sync(0xffffffff, p); }\n"
                                  "__device__ inline int up(int p) { return __shfl_down(p, 16); }\n}\n"},
             {"a.cu", "#include \"ext/cub/util.cuh\"\n"
                      "__global__ void k(int* p) { *p = cub::up(cub::WARP_BALLOT(*p)); }\n"}});
        const Finding* mask = findingOf(project.scan, "wave.sync-mask");
        QVERIFY(mask->isHandledByDefault());
        QCOMPARE(findingOf(project.scan, "wave.shuffle-range")->causeId(), mask->causeId());
    }

    void showsTheBodyOfAMacro()
    {
        const Checked project({{"a.cu", "#define SUM(x) \\\n    x += __shfl_down(x, 16)\n"
                                        "__global__ void k(int* p) { SUM(*p); }\n"}});
        const Finding* finding = findingOf(project.scan, "wave.shuffle-range");
        QCOMPARE(stepsOfFirst(*finding).first(), "The code is in the macro SUM: x += __shfl_down(x, 16)");
        QCOMPARE(finding->occurrences.first().steps.first().line, 2);
    }

    void aMacroIsOneCauseForAllItsCallers()
    {
        const Checked project(
            {{"a.cu", "#define VOTE(x) unsigned votes = __ballot(x)\n#define OUTER(x) VOTE(x)\n"
                      "__global__ void a(int* p) { VOTE(*p); }\n__global__ void b(int* p) { OUTER(*p); }\n"}});
        QCOMPARE(findingOf(project.scan, "wave.mask-width", "a.cu:a")->causeId(),
                 findingOf(project.scan, "wave.mask-width", "a.cu:b")->causeId());
    }

    void handledHelpersOfSeveralKernelsAreOneCause()
    {
        const Checked project(
            {{"a.cu",
              "__device__ int up(int v) { return __shfl_up_sync(~0u, v, 1); }\n"
              "__device__ int down(int v) { return __shfl_down_sync(~0u, v, 1); }\n"
              "__global__ void a(int* p) { *p = up(down(*p)); }\n__global__ void b(int* p) { *p = down(up(*p)); }\n"}});
        QCOMPARE(findingOf(project.scan, "wave.sync-mask", "a.cu:up")->causeId(),
                 findingOf(project.scan, "wave.sync-mask", "a.cu:down")->causeId());
    }

    void aFindingOpensOnAPlaceThatNeedsAPerson()
    {
        const TestRepository repository(
            Files{{"a.cu", "#if CUDART_VERSION >= 9000\nint a;\n#endif\n"
                           "#if CUDART_VERSION >= 12000\ncudaGraphExecUpdateResultInfo info;\n#endif\n"}});
        const ScanResult scan = repository.scan();
        const Occurrence first = findingOf(scan, "guard.cuda-macro")->occurrences.first();
        QCOMPARE(first.line, 4);
        QCOMPARE(first.steps.last().line, 5);
    }

    void aCauseOpensOnTheProjectsOwnKernel()
    {
        const QByteArray kernel =
            "#include \"a.h\"\n"
            "static __global__ void k() { nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> c; }\n";
        const TestRepository repository(
            Files{{"a.h", "#include <mma.h>\n"}, {"tests/a.h", ""}, {"tests/k.cu", kernel}, {"z.cu", kernel}});
        QList<Finding> findings = repository.scan().findings;
        findings.removeIf([](const Finding& finding) { return finding.rule != "matrix.wmma"; });
        std::ranges::sort(findings, reviewedBefore);
        QCOMPARE(findings.size(), 3);
        QCOMPARE(findings.first().files(), QStringList{"z.cu"});
        QCOMPARE(findings.last().cause, findings.first().id);
    }

    void aCommaBetweenTemplateArgumentsBreaksLaunchBounds()
    {
        const TestRepository repository(
            Files{{"a.cu", "template <int A, int B> constexpr int blocks = A + B;\n"
                           "__global__ void __launch_bounds__(64, blocks<1, 2>) k() {}\n"}});
        VERIFY_CONTAINS(stepsOfFirst(*findingOf(repository.scan(), "launch.bounds")).join(' '), "in parentheses");
    }

    void saysWhatItDidNotFollow()
    {
        const Checked project({{"a.cu", "template <int N> __device__ int f(int x) { return f<N - 1>(x); }\n"
                                        "template <> __device__ int f<0>(int x) { return x; }\n"
                                        "__global__ void k(int* p) { again: if (f<200>(*p)) goto again; }\n"}});
        const QString notes = mapped(project.scan.info.notes, &Message::english).join('\n');
        VERIFY_CONTAINS(notes, "a goto that leads back: k.");
        VERIFY_CONTAINS(notes, "to cover all of them: f.");
    }

    void aFixReplacesAllocaOfAConstantSize()
    {
        REQUIRE_ROCM();
        Checked project({{"a.cu", "#define DEPTH 8\n__global__ void k(int* p, int n) {\n"
                                  "    int* a = (int*)alloca(DEPTH * sizeof(int));\n    int* b = (int*)alloca(n);\n"
                                  "    if (n) { int* c = (int*)alloca(8); b = c; }\n    *p = a[n] + *b;\n}\n"}});
        const QList<Fix> fixes = findingOf(project.scan, "memory.device-alloca")->fixes;
        QCOMPARE(
            mapped(fixes.value(0).edits, &Edit::replacement),
            QByteArrayList({"alignas(16) char a_storage[DEPTH * sizeof(int)]; ", "static_cast<void*>(a_storage)"}));
        project.check(FixChoice::All);
        QCOMPARE(project.of("a.cu").state, CheckState::Passed);
    }
};

PORTSIDE_SUITE(CausesTest)

} // namespace portside::testing

#include "causes.moc"
