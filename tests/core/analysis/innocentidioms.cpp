// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

/// Each row is code with a blank. One filling is harmless, and the other is a hazard that the rule must still report.
class InnocentIdiomsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void onlyTheHazardIsReported_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("harmless");
        QTest::addColumn<QString>("hazard");
        addSharedMemoryRows();
        addKernelRows();
        addHostRows();
        addScriptRows();
    }

    void onlyTheHazardIsReported()
    {
        QFETCH(QString, rule);
        QFETCH(QString, file);
        QFETCH(QString, harmless);
        QFETCH(QString, hazard);
        const bool needsToolkit = harmless.contains("#include <");
        if (needsToolkit && !hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const auto isReported = [&](const QString& code) {
            const TestRepository repository(Files{{"main.cu", usesCuda}, {file, code.toUtf8() + '\n'}});
            ScanOptions options = repository.options();
            if (needsToolkit)
                options.cudaPath.clear();
            return findingOf(*scanRepository(options), rule) != nullptr;
        };
        QVERIFY(!isReported(harmless));
        QVERIFY(isReported(hazard));
    }

private:
    static void row(const char* name, const QString& rule, const QString& code, const QString& harmless,
                    const QString& hazard, const QString& file = "a.cu")
    {
        QTest::newRow(name) << rule << file << QString(code).replace('@', harmless)
                            << QString(code).replace('@', hazard);
    }

    static void addSharedMemoryRows()
    {
        const QString launcher =
            "__global__ void k() {}\n__global__ void small() {}\nvoid run(cudaDeviceProp p) {\n"
            "int limit; cudaDeviceGetAttribute(&limit, cudaDevAttrMaxSharedMemoryPerBlockOptin, 0);\n"
            "@ k<<<1, 64, 98304>>>();\n}";
        row("a queried limit", "lds.capacity", launcher, "if (limit >= 98304)", "if (p.multiProcessorCount > 8)");
        row("a limit that AMD's GPUs have", "lds.capacity", launcher, "if (limit > 100 * 1024)",
            "if (limit > 48 * 1024)");
        row("a smaller kernel", "lds.capacity", launcher,
            "if (p.sharedMemPerBlockOptin < 98304) { small<<<1, 64>>>(); return; }",
            "if (p.sharedMemPerBlockOptin < 98304) throw 1;");
        row("a few lanes", "perf.strided-access",
            "__global__ void k(float* o) { __shared__ float s[8192]; if (threadIdx.x < @) o[threadIdx.x] = "
            "s[threadIdx.x * 32]; }",
            "3", "32");
        row("a block's barrier", "library.cub-storage",
            "#include <cooperative_groups.h>\n#include <cub/block/block_reduce.cuh>\nusing Sum = cub::BlockReduce<int, "
            "128>;\n"
            "__global__ void k(int* p) { __shared__ Sum::TempStorage s; p[0] = Sum(s).Sum(1); @ p[1] = Sum(s).Sum(2); "
            "}",
            "cooperative_groups::this_thread_block().sync();",
            "cooperative_groups::tiled_partition<32>(cooperative_groups::this_thread_block()).sync();");
    }

    static void addKernelRows()
    {
        row("a named minimum", "launch.bounds",
            "constexpr int minimum = @;\n__global__ void __launch_bounds__(256, minimum) k() {}", "1", "2");
        row("a default minimum", "launch.bounds", "@\n__global__ void __launch_bounds__(256, MINIMUM) k() {}",
            "#define MINIMUM 1", "#ifndef MINIMUM\n#define MINIMUM 1\n#endif");
        row("a search", "wave.implicit-sync",
            "__global__ void k(volatile int* parent) { int at = threadIdx.x; while (at != parent[at]) @; parent[at + "
            "1] = 1; }",
            "at = parent[at]", "");
        row("a fixed subscript", "wave.implicit-sync",
            "__global__ void k(int* p) { __shared__ volatile int flag[9]; int at = 0;\n"
            "while (true) { at = p[@]; if (flag[at]) break; } }",
            "at", "0");
        row("a product that is 32", "wave.size-constant",
            "constexpr int stride = @;\n"
            "__global__ void k(int* p) { p[threadIdx.x / stride] = __shfl_sync(~0u, threadIdx.x % stride, 0); }",
            "sizeof(int) * 8", "32");
        row("a wait in a loop", "wave.implicit-sync",
            "template <class B> __global__ void k(cuda::barrier<B::scope>* b, int n) {\n"
            "for (int t = @; t < n; ++t) { b->arrive_and_wait(); }\nb->arrive_and_wait(); }",
            "0", "threadIdx.x");
        row("a thread's own run", "perf.strided-access",
            "__global__ void k(float* p) { for (int i = 0; i < @; ++i) p[threadIdx.x * @ + i] = 0; }", "42", "4096");
        row("a run through a helper", "perf.strided-access",
            "__device__ void set(float* p) { *p = 0; }\n"
            "__global__ void k(float* p) { p += threadIdx.x * 16; set(p); set(p + @); }",
            "1", "0");
        row("scaling in place", "perf.hand-rolled",
            "__global__ void k(float* a, float* b, float* c, int n) { for (int i = 0; i < n; ++i)\n"
            "@ b[i * n + threadIdx.x]; }",
            "a[threadIdx.y * n + i] *=", "*c += a[threadIdx.y * n + i] *");
        row("wide integers", "perf.hand-rolled",
            "__global__ void k(@* a, @* b, @* c, int n) { @ s = 0; for (int i = 0; i < n; ++i)\n"
            "s += a[threadIdx.y * n + i] * b[i * n + threadIdx.x]; *c = s; }",
            "unsigned long long", "double");
        row("the parts of a thread's element", "wave.implicit-sync",
            "__global__ void k(int n) { __shared__ int s[256];\n"
            "if (blockIdx.x * blockDim.x + threadIdx.x >= n) return;\ns[threadIdx.x] = 1;\n"
            "auto* p = @(s + threadIdx.x); for (int i = 0; i < 4; ++i) p[i] = !p[i]; }",
            "(char*)", "");
        row("one thread that polls", "wave.implicit-sync",
            "template <class A = cuda::atomic<int>> __global__ void k(A* flag) {\n"
            "if (threadIdx.x == 0) { while (flag->load() == 0) {} } @ }",
            "", "flag->store(1);");
        row("a shared number", "wave.implicit-sync",
            "__global__ void k(int* p) { @ int kind; if (threadIdx.x == 0) { kind = *p; } __syncthreads();\n"
            "switch (kind) { case 0: __syncthreads(); *p = 1; break; default: __syncthreads(); } }",
            "__shared__", "");
        row("a test for NaN", "numeric.approximate-equality",
            "__global__ void k(float* p) { float q = __fdividef(p[0], p[1]), r = __fdividef(p[2], p[1]); p[3] = q != "
            "@; }",
            "q", "r");
    }

    static void addHostRows()
    {
        row("a named first bit", "library.radix-sort",
            "#define FIRST @\nvoid f(void* t, size_t n, int* k) { cub::DeviceRadixSort::SortKeys(t, n, k, k, 9, FIRST, "
            "32); }",
            "0", "4");
        row("a default first bit", "library.radix-sort",
            "void f(void* t, size_t n, int* k@ cub::DeviceRadixSort::SortKeys(t, n, k, k, 9, low, high); }",
            ") { int low = 0, high = 32;", ", int low = 0, int high = 32) {");
        row("a deduced DoubleBuffer", "library.radix-sort",
            "void f(void* t, size_t n, int* k) { cub::DoubleBuffer d(k, k); cub::DeviceRadixSort::SortKeys(t, n, d, 9, "
            "@, 30); }",
            "0", "4");
        row("a static source", "memory.async-source",
            "void f(int* d) { @ int zero = 0, one = 1; cudaMemcpyAsync(d, &one, 4, cudaMemcpyHostToDevice, 0); }",
            "static", "");
        row("a destructor that waits", "memory.async-source",
            "struct Guard { ~Guard() { cudaDeviceSynchronize(); } };\n"
            "void f(int* d) { int h[4] = {}; @ cudaMemcpyAsync(d, h, 16, cudaMemcpyHostToDevice, 0); }",
            "Guard guard;", "Guard* other = nullptr;");
        row("a freed input", "library.fft-input",
            "void f(cufftHandle p, cufftComplex* a, cufftComplex* b) { cufftExecC2C(p, a, b, 1); if (a) @(a); }",
            "SAFE_FREE", "print");
        row("the newest device", "guard.compute-capability",
            "int f(int best) { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); int sm = p.major * 10 + p.minor;\n"
            "if (sm > best) @; return best; }",
            "best = sm", "return 0");
        row("another class's callback", "api.host-callback",
            "struct A { static void done(void*) {} };\nstruct B { static void done(void*) { cudaDeviceSynchronize(); } "
            "};\n"
            "void f() { cudaLaunchHostFunc(0, @::done, 0); }",
            "A", "B");
        row("a callback through an alias", "api.host-callback",
            "struct A { static void done(void*) { @ } };\nusing Self = A;\nvoid f() { cudaLaunchHostFunc(0, "
            "Self::done, 0); }",
            "", "cudaDeviceSynchronize();");
        row("a first bit from the callers", "library.radix-sort",
            "void sort(int* a, int* b, size_t n, int first);\nvoid f(int* a) { sort(a, a, 1, 0); sort(a, a, 2, @); }\n"
            "void sort(int* a, int* b, size_t n, int first) { cub::DeviceRadixSort::SortKeys(0, n, a, b, 9, first, "
            "32); }",
            "0", "8");
        row("the primary context", "api.driver", "void f(CUcontext c) { @; cuCtxSetCurrent(c); }",
            "cuDevicePrimaryCtxRetain(&c, 0)", "cuCtxCreate(&c, 0, 0)");
        row("a vendored header that knows HIP", "guard.cuda-macro",
            "#if defined(__clang__) && defined(@)\n#define DEVICE __device__\n#endif\n"
            "#define NVCC (__CUDACC_VER_MAJOR__ * 100)\n#if NVCC > 900\nint fast;\n#endif",
            "__HIPCC__", "__CUDA__", "third_party/lib/macros.cuh");
        row("an asserted minimum", "guard.compute-capability",
            "void f(cudaDeviceProp prop) {\n@(prop.major >= 8) g();\n}", "CHECK", "if");
        row("a capability in code for AMD", "guard.compute-capability",
            "bool f(cudaDeviceProp prop) {\n#@ __HIP_PLATFORM_AMD__\nreturn prop.major >= 11;\n#endif\nreturn "
            "false;\n}",
            "ifdef", "if 1 //");
        row("a later read-back", "memory.async-source",
            "int f(int* p, int in, cudaStream_t s, cudaStream_t other) {\n"
            "cudaMemcpyAsync(p, &in, 4, cudaMemcpyHostToDevice, s);\nint out;\n"
            "cudaMemcpyAsync(&out, p, 4, cudaMemcpyDeviceToHost, @);\nreturn out; }",
            "s", "other");
        row("a test for TF32", "numeric.tf32", "int f(int mode) { return mode @ CUBLAS_TF32_TENSOR_OP_MATH; }",
            "==", "=");
        row("a hash", "api.enumerator", "#include <cuda_runtime.h>\nint @(cudaDeviceAttr a) { return int(a) * 31; }",
            "hashOf", "offsetOf");
        row("a capability in a pair", "guard.compute-capability",
            "struct Both { int @; };\nvoid f(Both* b) { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); Both own;\n"
            "cudaDeviceGetAttribute(&own.@, cudaDevAttrComputeCapabilityMajor, 0); }\n"
            "__global__ void k(Both other, int* p) { if (other.@ > 8) *p = 1; }",
            "first", "generation");
        row("a capability in a stream", "guard.compute-capability",
            "bool f(int stream) { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0); return (@) > 8; }",
            "stream << p.major", "p.major << stream");
        row("a namesake of a function that takes an address", "api.changed",
            "@;\nvoid bind(py::module m) { m.def(\"make\", []() { return make().release(); }); }",
            "void release(CUdeviceptr p)", "CUdeviceptr release()");
        row("bounds through a macro", "launch.bounds",
            "#define BOUNDS(...) __launch_bounds__(__VA_ARGS__)\n__global__ void BOUNDS(256@) k() {}", ", 1", ", 4");
        row("a wait in a loop", "wave.implicit-sync",
            "#include <cuda/barrier>\n__global__ void k(cuda::barrier<cuda::thread_scope_block>* bar, int n) {\n"
            "for (int i = @; i < n; i += blockDim.x) bar->arrive_and_wait();\nbar->arrive_and_drop(); }",
            "0", "threadIdx.x");
        row("a wait by a kernel's only thread", "wave.implicit-sync",
            "#include <cuda/atomic>\n__global__ void k(cuda::atomic<int>* flag) { flag->wait(0); }\n"
            "void f(cuda::atomic<int>* flag) { k<<<1, @>>>(flag); }",
            "1", "64");
        row("a suite of tests", "api.unknown", "#if TESTS\n@(cudaMath, Fixture)\n#endif", "FIXTURE_TEST_SUITE", "CALL");
        row("a type on the line before", "api.unknown", "#if FABRIC\n@\ncudaResetOwnPointer();\n#endif", "void",
            "ENTER");
    }

    static void addScriptRows()
    {
        const QString python = "python.framework";
        row("a returned test", python, "def f():\n    return torch.version.cuda@", " is not None", ".split('.')",
            "a.py");
        row("a version beside HIP's", python, "def f():\n    v = torch.version.cuda\n    return v or @",
            "torch.version.hip", "0", "a.py");
        row("a table of types", "numeric.fp8", "types = {'@': torch.float8_e4m3fn}", "F8_E4M3", "cache", "a.py");
        row("an asserted generation", "guard.compute-capability", "@ torch.cuda.get_device_capability() >= (8, 0)",
            "assert", "fast =", "a.py");
        row("a label", python, "x = @('CUDA', torch.version.cuda)", "", "os.path.join", "a.py");
        row("any exception", python, "try:\n    import apex\nexcept Exception:\n    @", "pass", "raise", "a.py");
        row("a type checker", python, "if @:\n    import cupy", "TYPE_CHECKING", "fast", "a.py");
        row("an installed package", python, "if find_spec('@'):\n    import cupy", "cupy", "numpy", "a.py");
        row("keywords", python, "[project]\n@ = [\n  \"gpu\",\n  \"cupy\",\n]", "keywords", "dependencies",
            "pyproject.toml");
        row("another command", python, "pip install numpy @ vllm", "&& python bench.py --backend", "", "a.sh");
        row("an old generation", "guard.compute-capability", "ok = torch.cuda.get_device_capability() >= (@, 0)", "7",
            "9", "a.py");
        row("Triton's warps for AMD", "launch.block-size", "import triton\nnum_warps = 32 if @ else 16", "not is_hip()",
            "is_hip()", "a.py");
        row("CUTLASS's warps", "launch.block-size", "import @\nnum_warps = 32", "cutlass", "triton", "a.py");
        row("a tuple", "launch.block-size", "import triton\nblock, num_warps = 32@", ", 4", "", "a.py");
        row("another accelerator", "guard.compute-capability", "fast = torch.@.get_device_capability()", "npu", "cuda",
            "a.py");
        const QString capability = "guard.compute-capability";
        row("a capability beside a test for HIP", capability,
            "fast = not @ and torch.cuda.get_device_capability()[0] > 8", "IS_HIP_EXTENSION", "on_chip", "a.py");
        row("a capability that is set", capability, "gpu.compute_capability @ 90", "=", "==", "a.py");
        row("the architectures to build for", capability, "os.environ['@'] = str(torch.cuda.get_device_capability())",
            "TORCH_CUDA_ARCH_LIST", "KERNELS", "a.py");
        row("an example for the prompt", "python.framework", "text = \"\"\"\n@pip install cupy\n\"\"\"", ">>> # ", "",
            "a.py");
        row("a wrapped launch in a string", "python.jit-source", "source = \"\"\"\n@\n>>> (x);\n\"\"\"", "print(x)",
            "__global__ void k(int* x) { *x = threadIdx.x; }\nk<<<1, 64", "a.py");
        row("another function's option", python, "@(cuda_only=True)", "lift", "tf.test.is_gpu_available", "a.py");
        row("an own test for CUDA", python, "@is_built_with_cuda(self)", "def ", "tf.test.", "a.py");
        QTest::newRow("another compiler's target") << python << "a.py" << "@tilelang.jit(target='cuda')\ndef f(): pass"
                                                   << "@vectorize(target='cuda')\ndef f(): pass";
        row("a stub that is removed", "binary.cuda-dependency", "@ + '/libcuda.so.1')", "os.system('rm -f ' + folder",
            "ctypes.CDLL(folder", "a.py");
        row("an extension for the CPU", "python.jit-source", "m = load_inline('m', source, cuda_sources=@)", "None",
            "text", "a.py");
        row("Python as the entry point", "deploy.container", "docker run @ python --gpus all", "image", "--entrypoint",
            "a.sh");
        row("MPI without CUDA", "comm.mpi", "export MV2_USE_CUDA=@", "0", "1", "a.sh");
        row("a program's own option", "deploy.container", "docker run @ image python train.py --gpus 2", "",
            "--gpus all", "a.sh");
    }
};

PORTSIDE_SUITE(InnocentIdiomsTest)

} // namespace portside::testing

#include "innocentidioms.moc"
