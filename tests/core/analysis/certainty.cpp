// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

/// Small projects, each with the worst failure that a rule claims for it.
class CertaintyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFindingClaimsNoMoreThanIsKnown_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("failure");
        const auto row = [](const char* name, const QByteArray& code, const QString& rule, const QString& failure) {
            QTest::newRow(name) << Files{{"a.cu", code + '\n'}} << rule << failure;
        };
        const auto kernel = [](const QByteArray& body) {
            return "__global__ void k(long* p, int i, unsigned u) {\n" + body + "\n}\n";
        };
        const QString wrong = "silently wrong";
        const QString unsure = "needs confirming";

        row("a fraction on the host", "float f(float x) { return max(x, 0.5f); }", "api.changed", wrong);
        row("a size on the host", "long f(long n) { return min(n, 9L); }", "api.changed", wrong);
        row("an unsigned on the host", "unsigned f(unsigned n) { return max(n, 2); }", "api.changed", unsure);
        row("a difference and an unsigned", kernel("*p = max(i - 1, u);"), "api.changed", wrong);
        row("an index and an unsigned", kernel("*p = min(i, u);"), "api.changed", unsure);
        const QByteArray loop = "template <class L> __global__ void k(L body) { body(0); }\n#define ON_GPU __device__\n"
                                "void f(float* p) { k<<<1, 64>>>([=] %1 (int i) { p[i] = max(0.f, p[1]); }); }";
        row("a device lambda", QString(loop).arg("__device__").toUtf8(), "api.changed", "");
        row("a lambda with a macro", QString(loop).arg("ON_GPU").toUtf8(), "api.changed", unsure);
        row("a count of bits in a difference", kernel("*p = __popc(u) - 3;"), "api.changed", wrong);
        row("a product of 24 bits", kernel("*p = __umul24(u, u);"), "api.changed", unsure);

        row("a division without fast math", kernel("*p = __fdiv_rn(i, u);"), "api.changed", unsure);
        QTest::newRow("a division with fast math")
            << Files{{"a.cu", kernel("*p = __fdiv_rn(i, u);")}, {"Makefile", "a: a.cu\n\tnvcc --use_fast_math a.cu\n"}}
            << "api.changed" << wrong;
        const QString comparison = "#include <cuda_bf16.h>\n#include <cuda_fp16.h>\n"
                                   "__global__ void k(%1* p) { *p = __hgt2(p[1], p[2]); }";
        row("a comparison of halves", comparison.arg("__half2").toUtf8(), "api.changed", "");
        row("a comparison of bfloat16", comparison.arg("__nv_bfloat162").toUtf8(), "api.changed", wrong);
        const QString extension = "from %1.utils.cpp_extension import CUDAExtension\nfrom setuptools import setup\n"
                                  "setup(ext_modules=[CUDAExtension(name='a', sources=['a.cu'])])\n";
        for (const QString builder : {"torch", "paddle"}) {
            QTest::newRow(qPrintable("an extension of " + builder))
                << Files{{"setup.py", extension.arg(builder).toUtf8()},
                         {"a.cu", "#include <algorithm>\nfloat f(float x) { return std::max(x, 0.5f); }\n"}}
                << "api.changed" << (builder == "torch" ? wrong : "");
        }
        row("an object of a missing header's type",
            "#include <tensor.h>\nfloat* f(const std::vector<lib::Tensor>& all) { auto one = lib::empty(3);\n"
            "return one.data<float>(); }",
            "language.nvcc-dialect", "");
        const QString query = "int f(int a) { %1 int v; cudaDeviceGetAttribute(&v, (cudaDeviceAttr)a, 0); return v; }";
        row("a number for an enumerator", query.arg("").toUtf8(), "api.enumerator", wrong);
        row("an enumerator kept in a number", query.arg("a = cudaDevAttrMaxSharedMemoryPerBlock;").toUtf8(),
            "api.enumerator", unsure);
        const QString copy = "void finish() { %1 }\n"
                             "void f(int* p) { int n = 1; cudaMemcpyAsync(p, &n, 4, cudaMemcpyDefault); finish(); }";
        row("a copy that nothing waits for", copy.arg("").toUtf8(), "memory.async-source", unsure);
        row("a copy that a callee waits for", copy.arg("cudaDeviceSynchronize();").toUtf8(), "memory.async-source", "");

        const QByteArray fence = "#define FENCE asm volatile(\"wgmma.fence.sync.aligned;\")\n";
        row("TF32 in cuBLAS", "void f(cublasHandle_t h) { cublasGemmEx(h, h, CUBLAS_COMPUTE_32F_FAST_TF32, {}); }",
            "api.changed", "fails at run time");
        row("TF32 in cuBLASLt",
            "void f(cublasLtMatmulDesc_t* d) { cublasLtMatmulDescCreate(d, CUBLAS_COMPUTE_32F_FAST_TF32, CUDA_R_32F); "
            "}",
            "numeric.tf32", unsure);
        row("a transform of a pack",
            "#include <cufft.h>\ntemplate <class... A> void f(int way, A... all) { cufftExecC2C(all..., way); g(way); "
            "}",
            "library.fft-input", "");
        row("MathDx", "#include <cufftdx.hpp>", "library.substitute", "does not build");
        row("a link to CuTe in a comment",
            "// https://example.org/cute/alignment.hpp\n#if CUDART_VERSION >= 9000\nint a = 1;\n#endif",
            "guard.cuda-macro", wrong);
        row("PTX in a macro", fence + kernel("FENCE;"), "ptx.inline", "does not build");
        row("PTX in a macro that nothing uses", fence, "ptx.inline", "");
        const QString shift = kernel("int lane = threadIdx.x % 32; %1;").replace("% 32", "& 31");
        row("a shift past the last lane", shift.arg("*p = 1u << (lane + 1)").toUtf8(), "language.shift-count", wrong);
        row("a shift from the first lane", shift.arg("int n = 32 - lane; *p = u >> n").toUtf8(), "language.shift-count",
            wrong);
        row("a shift in some lanes", shift.arg("if (lane > 0) *p = u << (32 - lane)").toUtf8(), "language.shift-count",
            unsure);
        row("a shift within the width", shift.arg("*p = (u << lane) + (u >> (31 - lane))").toUtf8(),
            "language.shift-count", "");
        for (const char* code :
             {"int bit = u & 31; *p = u << (32 - bit)", "*p = 1u << ((u & 31) + 1)", "while (u) u >>= __ffs(u)",
              "*p = ~0u >> __clz(u)", "unsigned mask = (1u << u) - 1; *p = __ballot_sync(mask, *p)",
              "*p = __any_sync((1u << blockDim.x) - 1, u)", "*p = (1u << __popc(__ballot_sync(~0u, u))) - 1",
              "*p = ~0u >> (32 - __popc(__ballot_sync(~0u, u)))", "*p = (1u << min(u, 32u)) - 1",
              "for (int n = 1; n <= 32; ++n) p[n] = (1u << n) - 1"})
            row(code, shift.arg(code).toUtf8(), "language.shift-count", unsure);
        for (const char* code :
             {"*p = 1u << (__ffs(u) - 1)", "*p = 1u << (u & 31)", "*p = 1u << u", "*p = __ballot_sync(1u << lane, u)",
              "*p = __ballot_sync(0xffu << u, *p)", "for (int n = 0; n < 32; ++n) p[n] = 1u << n",
              "for (int n = 31; n >= 0; --n) p[n] = u >> n", "for (int n = 0; n < 32; n += 8) p[n] = u >> n",
              "for (int n = 1; n < 32; n *= 2) u |= u >> n", "const int n = 32; *p = n == 32 ? ~0u : (1u << n) - 1"})
            row(code, shift.arg(code).toUtf8(), "language.shift-count", "");
        row("a signal to each peer", kernel("while (atomicCAS_system(p + threadIdx.x, 0, 1) != 0) {}"),
            "wave.implicit-sync", "");
        row("a lock at system scope", kernel("while (atomicCAS_system(p, 0, 1) != 0) {}"), "wave.implicit-sync",
            "fails at run time");
        const QString cub = "#include <cub/cub.cuh>\n" + kernel("*p = cub::Shuffle%1;");
        row("a bound that hipCUB ignores", cub.arg("Down<32>(*p, 1, 19, ~0u)").toUtf8(), "wave.shuffle-range", wrong);
        row("an unknown bound", cub.arg("Up<32>(*p, 1, u, ~0u)").toUtf8(), "wave.shuffle-range", unsure);
        row("a bound at the warp's end", cub.arg("Down<32>(*p, 1, 31, ~0u)").toUtf8(), "wave.shuffle-range", "");
        const QString binding = "#include <cuda.h>\nstruct A { CUdeviceptr data(); int size(); };\n"
                                "PYBIND11_MODULE(a, m) { m.def(\"f\", %1); }";
        for (const char* bound : {"&A::data", "[](CUdeviceptr p) {}", "[](A& a) { return a.data(); }"})
            row(bound, binding.arg(bound).toUtf8(), "api.changed", "fails at run time");
        for (const char* bound : {"&A::size", "[](A& a) { CUdeviceptr p = a.data(); return 1; }"})
            row(bound, binding.arg(bound).toUtf8(), "api.changed", "");
        row("the current context", "#include <cuda.h>\nvoid f(CUcontext* c) { cuCtxGetCurrent(c); }", "api.driver", "");
        row("a device's cache hint", "void f() { cudaDeviceSetCacheConfig(cudaFuncCachePreferL1); }", "api.changed",
            "");
        const QString raw = "#include <cuda_fp16.h>\n" + kernel("%1;");
        row("the bits of a half", raw.arg("__half_raw one{0x3c00}").toUtf8(), "api.changed", wrong);
        row("the bits of two halves", raw.arg("__half2_raw ones = {0x3c00, 0x3c00}").toUtf8(), "api.changed", wrong);
        row("bits or a copy", raw.arg("auto h = __half_raw{bits}").toUtf8(), "api.changed", unsure);
        row("no bits", raw.arg("__half_raw zero{0}").toUtf8(), "api.changed", "");
        row("the least capability", "bool f(cudaDeviceProp p) { return p.major < 7 || (p.major == 7 && p.minor < 5); }",
            "guard.compute-capability", "");
        row("the #else of #if 1", kernel("\n#if 1\n#else\nwhile (atomicCAS(p, 0, 1) != 0) {}\n#endif\n"),
            "wave.implicit-sync", "");
        row("a hook of nvcc's", "extern \"C\" void** __cudaRegisterFatBinary(void* image) { return nullptr; }",
            "api.driver", "fails at run time");
        row("a branch on a struct in shared bytes",
            "struct Mesh { int size; };\n__device__ void read(Mesh& mesh, int* p) { mesh.size = p[threadIdx.x]; }\n" +
                kernel("__shared__ char bytes[4]; Mesh& mesh = reinterpret_cast<Mesh&>(*bytes);\n"
                       "if (threadIdx.x < 32) read(mesh, p); __syncthreads();\n"
                       "if (mesh.size > 0) { p[0] = 1; __syncthreads(); } else { p[1] = 1; __syncthreads(); }"),
            "wave.implicit-sync", "");
        row("Faiss", "#include <faiss/gpu/GpuIndexFlat.h>", "library.substitute", "does not build");
        row("a tensor that is called max",
            "template <class T> __device__ void f(T& max, Missing<T> m, int i) { max(i) = max(i, 0) + m(max(i)); }",
            "api.changed", "");
        row("a shift of 64 bits", shift.arg("*p = 1ull << (lane + 1)").toUtf8(), "language.shift-count", "");

        const QString guard = "guard.cuda-macro";
        row("a feature without a fallback", "#if CUDART_VERSION >= 9000\nint a = 1;\n#endif", guard, wrong);
        row("a fallback for older toolkits", "#if CUDART_VERSION >= 9000\nint a = 1;\n#else\nint a = 2;\n#endif", guard,
            unsure);
        row("a toolkit that is too old", "#if CUDART_VERSION < 9000\n#error too old\n#endif", guard, "does not build");
        row("a library's header", "#if CUDART_VERSION >= 9000\n#include <vector>\n#endif", guard, unsure);
        row("a branch for Clang", "#if defined(__CUDACC_VER_MAJOR__)\nint a = 1;\n#else\nint a = 2;\n#endif", guard,
            unsure);
        row("an early start for the next kernel",
            kernel("#if __CUDA_ARCH__ >= 800\ncudaTriggerProgrammaticLaunchCompletion();\n#endif"), guard, "slower");
        const QByteArray compilers =
            "#if defined(__NVCC__)\n#define KIND 1\n#elif defined(__clang__)\n#define KIND 2\n#endif\n";
        QTest::newRow("a project's own test of compilers") << Files{{"a.cu", compilers}} << guard << wrong;
        QTest::newRow("a copy of folly's test of compilers")
            << Files{{"include/folly/a.h", compilers}, {"a.cu", "#include \"include/folly/a.h\"\n"}} << guard << "";
        QTest::newRow("a vendored test of compilers")
            << Files{{"fmt/core.h", compilers}, {"a.cu", "#include \"fmt/core.h\"\n"}} << guard << "";

        const QString missing = "language.missing-return";
        row("work without a return", "__device__ int f(int* p) { if (!p) return 0; *p = 1; }", missing, wrong);
        row("branches that each return", "__device__ int f(bool b) { if (b) { return 1; } if (!b) { return 2; } }",
            missing, unsure);

        const QByteArray capability = "bool f(cudaDeviceProp prop) { return prop.major * 10 + prop.minor %1; }";
        row("one older GPU", QString(capability).arg("== 86").toUtf8(), "guard.compute-capability", "");
        row("the first generation", QString(capability).arg(">= 12").toUtf8(), "guard.compute-capability", "");
        row("Hopper", QString(capability).arg("== 90").toUtf8(), "guard.compute-capability", wrong);

        const QByteArray wait =
            "#include <cuda/atomic>\n" + kernel("if (%1) {\ncuda::atomic_ref<long> flag(*p);\n"
                                                "if (i) flag.store(1); else while (flag.load() == 0) {}\n}");
        row("a wait by any thread", QString(wait).arg("u").toUtf8(), "wave.implicit-sync", unsure);
        row("a wait by a block's first thread", QString(wait).arg("threadIdx.x == 0").toUtf8(), "wave.implicit-sync",
            "");
        const auto lock = [&](const QByteArray& condition, int threads) {
            return kernel("if (" + condition + ") while (atomicCAS((int*)p, 0, 1) != 0) {}") +
                   "void f(long* p) { k<<<9, " + QByteArray::number(threads) + ">>>(p, 0, 0); }";
        };
        row("a lock for each warp", lock("threadIdx.x % 32 == 0", 128), "wave.implicit-sync", unsure);
        row("a lock for a block of one warp", lock("threadIdx.x % 32 == 0", 32), "wave.implicit-sync", "");
        row("a lock for each block", lock("threadIdx.x == 0", 128), "wave.implicit-sync", "");
        row("a lock for the first warp", lock("threadIdx.x % 32 == 0 && threadIdx.x / 32 == 0", 128),
            "wave.implicit-sync", "");
        const QString barriers = kernel("if (%1) { *p = 1; __syncthreads(); } else { __syncthreads(); *p = 2; }");
        row("a block's barriers on two sides", barriers.arg("threadIdx.x < 32").toUtf8(), "wave.implicit-sync", unsure);
        row("the same under an unknown condition", barriers.arg("p[blockIdx.x]").toUtf8(), "wave.implicit-sync", "");
        row("a wait at system scope",
            QString(wait).arg("u").replace("<long>", "<long, cuda::thread_scope_system>").toUtf8(),
            "wave.implicit-sync", "");
        row("a wait for another GPU",
            "__device__ int load_sys(volatile int*);\n"
            "__global__ void k(volatile int* p) { if (threadIdx.x) *p = 1; else while (load_sys(p) == 0) {} }",
            "wave.implicit-sync", "");

        const QString large = "__global__ void k() {}\nvoid f(cudaDeviceProp p) { if (%1) { k<<<1, 64, 98304>>>(); } }";
        row("a launch under a test of the limit", large.arg("p.sharedMemPerBlockOptin >= 98304").toUtf8(),
            "lds.capacity", "");
        row("a launch under another test", large.arg("p.major").toUtf8(), "lds.capacity", "fails at run time");
        const QString transform = "void f(cufftHandle h, float* in, float2* out) { cufftExecR2C(h, in, out); g(%1); }";
        row("the size of an FFT's input", transform.arg("sizeof(*in)").toUtf8(), "library.fft-input", "");
        row("an FFT's input after its size", transform.arg("sizeof(*in), in").toUtf8(), "library.fft-input", unsure);
        const QString rows = "__global__ void k(int* p) { __shared__ int s[64]; int t = threadIdx.x;\n"
                             "if (t < 4) { s[t] ^= p[t]; p[t] = s[t + %1]; } }";
        row("a read beyond the lanes that write", rows.arg(4).toUtf8(), "wave.implicit-sync", "");
        row("a read among the lanes that write", rows.arg(3).toUtf8(), "wave.implicit-sync", wrong);
        row("a copy that is polled",
            "void f(int* d) { int h = 0; cudaMemcpyAsync(d, &h, 4, cudaMemcpyHostToDevice); while (cudaStreamQuery(0)) "
            "{} }",
            "memory.async-source", "");
        row("a 2D copy from a local array",
            "void f(int* d) { int h[4] = {}; cudaMemcpy2DAsync(d, 8, h, 8, 8, 2, cudaMemcpyHostToDevice); }",
            "memory.async-source", unsure);

        const QString sort =
            "void f(int* k, size_t n) { int first = 0; %1 cub::DeviceRadixSort::SortKeys(k, n, k, k, 9, first, 32); }";
        row("a sort from a bit that stays 0", sort.arg("").toUtf8(), "library.radix-sort", "");
        row("a sort from a bit that changes", sort.arg("first += 8;").toUtf8(), "library.radix-sort", unsure);
        const QString ownKeys =
            "void f(Key* k, size_t n) { cub::DeviceRadixSort::SortKeys(k, n, k, k, 9, Parts{}, %1); }";
        row("a sort of own keys", ownKeys.arg("stream").toUtf8(), "library.radix-sort", "");
        row("a sort of own keys from a bit", ownKeys.arg("8, 32").toUtf8(), "library.radix-sort", "silently wrong");
        const QString graph = "void f(cudaGraphExec_t* e, cudaGraph_t g) { cudaGraphInstantiate(e, g, %1); }";
        row("a graph without flags", graph.arg("0").toUtf8(), "api.changed", "");
        row("a graph with flags", graph.arg("1").toUtf8(), "api.changed", unsure);
        row("a list of architectures with a fallback",
            "#ifdef __CUDA_ARCH_LIST__\nint a = 1;\n#else\nint a = 2;\n#endif", "guard.cuda-macro", unsure);
        row("a status and a number", "bool f(int n) { return cudaGetLastError() == n; }", "api.enumerator", "");
        row("flags by name",
            "#include <cublas_v2.h>\nvoid f(cublasMath_t m) { m = static_cast<cublasMath_t>(m | "
            "CUBLAS_TF32_TENSOR_OP_MATH); }",
            "api.enumerator", "");
        row("the last of several declarators",
            "#include <missing.h>\n#if X\nvoid f() { Data a, cublasOutput; g(cublasOutput); }\n#endif", "api.unknown",
            "");
        row("OpenCV's namespace", "void f() { cv::cuda::resize(); }", "library.substitute", "does not build");
        row("a namesake of OpenCV's", "void f() { ppl::cv::cuda::resize(); }", "library.substitute", "");
        QTest::newRow("a default for PyTorch's CUDA version")
            << Files{{"a.py", "import torch\nname = torch.version.cuda or 'none'\n"}} << "python.framework" << "";
        QTest::newRow("PyTorch's CUDA version after its test")
            << Files{{"a.py", "import torch\nold = torch.version.cuda is not None and torch.version.cuda != built\n"}}
            << "python.framework" << "";
        QTest::newRow("a namesake of PyTorch's compiler")
            << Files{{"a.py", "k = _compile_kernel(f)\n"}} << "python.jit-source" << "";
        QTest::newRow("PyTorch's compiler")
            << Files{{"a.py", "k = torch.cuda._compile_kernel(f)\n"}} << "python.jit-source" << "fails at run time";
    }

    void aFindingClaimsNoMoreThanIsKnown()
    {
        QFETCH(Files, files);
        QFETCH(QString, rule);
        const ScanResult scan = TestRepository(files).scan();
        const Finding* finding = findingOf(scan, rule);
        QTEST(finding ? nameOf(finding->failsAs) : QString(), "failure");
    }

    void aLimitIsRaisedForTheKernelOfItsOwnProgram()
    {
        const QString program = "__global__ void kernel(int* p) { *p = 0; }\nint main() { int bytes = %1;\n"
                                "cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, bytes); }\n";
        const ScanResult scan =
            TestRepository(Files{{"large.cu", program.arg(100000).toUtf8()}, {"small.cu", program.arg(1000).toUtf8()}})
                .scan();
        QVERIFY(findingOf(scan, "lds.capacity", "large.cu:kernel"));
        QVERIFY(!findingOf(scan, "lds.capacity", "small.cu:kernel"));
    }

    void codeBehindASwitchThatNothingSetsIsNotBuilt()
    {
        const auto isUnbuilt = [](const QByteArray& macro, const Files& more) {
            Files files = more;
            files.insert("a.cu", "#ifdef " + macro + "\n#include <cudnn.h>\n#endif\n");
            files.insert("Makefile", "a: a.cu\n\tnvcc a.cu\n");
            const ScanResult scan = TestRepository(files).scan();
            return findingOf(scan, "library.substitute", "cuDNN")->built == Built::No;
        };
        QVERIFY(isUnbuilt("ENABLE_FILTERS", {}));
        QVERIFY(!isUnbuilt("ENABLE_FILTERS", {{"config.h.in", "#cmakedefine ENABLE_FILTERS\n"}}));
        QVERIFY(!isUnbuilt("ENABLE_FILTERS", {{"build.sh", "for each in filters; do set_switch $each; done\n"}}));
        QVERIFY(!isUnbuilt("ENABLE_FILTERS", {{"options.h", "#define ENABLE_FILTERS\n"}}));
        QVERIFY(!isUnbuilt("PADDLE_WITH_CUDA", {}));
    }

    // CUDA's own overload wins over the template, but HIP's does not.
    void theStandardLibrarysMaxKeepsLargeValues()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const TestRepository repository(Files{
            {"a.cu", "#include <algorithm>\nusing namespace std;\nlong f(long a, long b) { return max(a, b); }\n"}});
        ScanOptions options = repository.options();
        options.cudaPath.clear();
        const ScanResult scan = *scanRepository(options);
        QCOMPARE(findingOf(scan, "api.changed", "max")->failsAs, Failure::NeedsConfirming);
    }
};

PORTSIDE_SUITE(CertaintyTest)

} // namespace portside::testing

#include "certainty.moc"
