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
        const auto causesOf = [](int kernels) {
            QString code;
            for (int index = 0; index < kernels; ++index)
                code += warpKernelNamed("k" + QString::number(index));
            const TestRepository repository(Files{{"a.cu", code.toUtf8()}});
            QList<Finding> findings = repository.scan().findings;
            findings.removeIf([](const Finding& finding) { return !finding.rule.startsWith("wave."); });
            return sortedUnique(mapped(findings, &Finding::causeId)).size();
        };
        QCOMPARE(causesOf(5), 5);
        QCOMPARE(causesOf(6), 1);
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
        QTest::newRow("tuning") << Files{{"x/a.cu", narrow}, {"y/b.cu", narrow}} << "launch" << 1;
        QTest::newRow("code that is not built") << Files{{"Makefile", "a: a.cu\n\tnvcc a.cu\n"},
                                                         {"a.cu", usesCuda},
                                                         {"extra/b.cu", "#include <cudnn.h>\n#include <nvml.h>\n"}}
                                                << "library" << 1;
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
        QTest::newRow("the gaps of a library")
            << Files{{"a.cu", "#include <cublasLt.h>\nint a = CUBLASLT_ORDER_COL32;\n"},
                     {"b.cu", "#include <cublasLt.h>\nint b = CUBLASLT_ALGO_CONFIG_ID;\n"}}
            << "unsupported" << 1;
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

    void aProjectsHeaderIsNotALibrarysForItsPrefix()
    {
        const TestRepository repository(Files{{"src/a.cu", "#include \"cublas_wrappers.h\"\n" + usesCuda},
                                              {"src/includes/cublas_wrappers.h", "void gemm();\n"}});
        QCOMPARE(keysOf(repository.scan(), "api.unsupported"), QStringList());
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
        QVERIFY(spinsIn("__device__ bool take(int* p) { if (atomicCAS(p, 0, 1) == 0) return true; return false; }",
                        "if (take(p)) break;"));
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

    void reportsNothingFor_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::newRow("a status that is kept in an int")
            << "api.enumerator" << "a.cu"
            << "const char* f() { int status = cudaFree(0); return cudaGetErrorString((cudaError_t)status); }\n";
        QTest::newRow("a printed status")
            << "api.enumerator" << "a.cu"
            << "void f(cudaError_t status) { printf(\"%d\", static_cast<int>(status) + 0); }\n";
        QTest::newRow("a library in a macro that nothing uses")
            << "library.substitute" << "a.cu" << "#define VERIFY_RANDOM(x) assert((x) == CURAND_STATUS_SUCCESS)\n";
        QTest::newRow("the namespace that wraps CUB")
            << "api.unknown" << "a.cu"
            << "#define CUB_NS_PREFIX namespace own {\n#define CUB_NS_POSTFIX }\n#define CUB_NS_QUALIFIER ::own::cub\n"
               "#include <cub/util_type.cuh>\nnamespace own { int a; }\nint b = own::a;\n";
        QTest::newRow("a buffer whose size is a quotient")
            << "perf.fixed-tile" << "a.cu"
            << "__global__ void k(int* p) { __shared__ int bits[9 * 4096 / 32]; bits[threadIdx.x] = *p; }\n";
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

    void anOverloadThatOnlyHasAnotherNameIsHandled()
    {
        const TestRepository repository(Files{
            {"a.cu", "void f(cudaEvent_t* e) { cudaEventCreate(e, cudaEventDisableTiming); cudaProfilerStop(); }\n"}});
        const ScanResult scan = repository.scan();
        QVERIFY(findingOf(scan, "api.changed", "cudaEventCreate")->isHandledByDefault());
        QVERIFY(!findingOf(scan, "api.changed", "cudaProfilerStop")->isHandledByDefault());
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
        const ScanResult scan = TestRepository(Files{{"a.cu", "#include <mma.h>\n" + usesCuda}}).scan();
        QCOMPARE(findingOf(scan, "matrix.wmma")->title.english(), "a.cu includes mma.h, which HIP lacks");
        QCOMPARE(findingOf(scan, "matrix.wmma")->suggestedClass, RemediationClass::Warnings);
    }

    void aPrintedWarpSizeIsTranslatedWithOtherWarpLevelCode()
    {
        const TestRepository repository(
            Files{{"a.cu", "__global__ void k(int* p) { *p = warpSize; }\n"
                           "void f(cudaDeviceProp prop) { printf(\"%d\", prop.warpSize); }\n"}});
        QCOMPARE(linesOf(repository.scan(), "api.warp"), (QList{1, 2}));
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
                       "bool g() { int v; cudaDriverGetVersion(&v); printf(\"%d\", v); return v > 9000; }\n"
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
