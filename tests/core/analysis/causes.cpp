// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {
namespace {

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
            const QByteArray names =
                "#include <cuda.h>\nCUtensorMap map;\nint a = CUDA_ERROR_NOT_PERMITTED;\n"
                "int b = CU_STREAM_WRITE_VALUE_DEFAULT;\nint c = CU_COREDUMP_ENABLE_ON_EXCEPTION;\n";
            const TestRepository repository(Files{{"a.cu", QByteArray(names + more).replace('\n', "\n\n\n")}});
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

    void aSourceThatIsCommentedOutIsUnbuilt()
    {
        const auto builtWith = [](const QByteArray& line) {
            const TestRepository repository(
                Files{{"CMakeLists.txt", "project(p CUDA)\nadd_library(a a.cu generated.cu)\n" + line + '\n'},
                      {"a.cu", usesCuda},
                      {"old/b.cu", "#include <nvml.h>\n"}});
            return findingOf(repository.scan(), "library.substitute")->built;
        };
        QCOMPARE(builtWith(""), Built::Unknown);
        QCOMPARE(builtWith("# add_subdirectory(old)"), Built::No);
        QCOMPARE(builtWith("# add_library(b old/b.cu)"), Built::No);
        QCOMPARE(builtWith("# add_library(b old/b.cu)\nset(LATER old/b.cu)"), Built::Unknown);
    }

    void aHelperOfAMissingSubmoduleIsNotTheToolkits()
    {
        const auto unknownWith = [](const QByteArray& modules) {
            const TestRepository repository(
                Files{{".gitmodules", modules},
                      {"a.cu", "#include \"utils/resize.h\"\nvoid f() { cudaResize(1); cudaMemcpyLater(); }\n"}});
            return sortedUnique(keysOf(repository.scan(), "api.unknown"));
        };
        QCOMPARE(unknownWith(""), QStringList({"cudaMemcpyLater", "cudaResize"}));
        QCOMPARE(unknownWith("[submodule \"utils\"]\n\tpath = utils\n"), QStringList{"cudaMemcpyLater"});
    }

    void retiredCodeDoesNotMakeThePrimaryContextADoubt()
    {
        const TestRepository repository(Files{{"a.cu", "void f(CUcontext c) { cuCtxSetCurrent(c); }\n"},
                                              {"deadcode/b.cu", "void g(CUcontext c) { cuCtxDestroy(c); }\n"}});
        const ScanResult scan = repository.scan();
        QCOMPARE(findingOf(scan, "api.driver")->files(), QStringList{"deadcode/b.cu"});
    }

    void openCvsOwnModulesAreNoDependency()
    {
        const auto dependsOnIt = [](const QString& header) {
            const TestRepository repository(Files{{"a.cu", "void f() { cv::cudev::scan(); }\n"}, {header, "\n"}});
            return keysOf(repository.scan(), "library.substitute").contains("OpenCV CUDA");
        };
        QVERIFY(dependsOnIt("include/other.hpp"));
        QVERIFY(!dependsOnIt("include/opencv2/cudev.hpp"));
    }

    void ptxThatNothingCallsStopsNoBuild()
    {
        const auto failureOf = [](const QByteArray& statement, const QByteArray& caller) {
            Checked checked({{"a.cu", "__device__ inline void f(int& n, float& x) { " + statement + " }\n" + caller}});
            const Failure failure = findingOf(checked.scan, "ptx.inline")->failsAs;
            checked.check();
            return std::pair(failure, checked.causes("a.cu").isEmpty());
        };
        const QByteArray smid = R"(asm volatile("mov.u32 %0, %%smid;" : "=r"(n));)";
        const QByteArray kernel = "__global__ void k(int* n, float* x) { f(*n, *x); }\n";
        QCOMPARE(failureOf(smid, ""), std::pair(Failure::NeedsConfirming, true));
        QCOMPARE(failureOf(smid, kernel), std::pair(Failure::DoesNotBuild, false));
        QCOMPARE(failureOf(R"(asm("tanh.approx.f32 %0, %0;" : "+f"(x));)", ""),
                 std::pair(Failure::DoesNotBuild, false));
    }

    void aHeaderOfGeneratedCodeIsNotCalledUnbuilt()
    {
        const auto builtWith = [](const QByteArray& header) {
            const TestRepository repository(Files{{"Makefile", "a.o: a.cu\n\tnvcc -c a.cu\n"},
                                                  {"a.cu", usesCuda},
                                                  {"generate.py", "print('#include \"../" + header + "\"')\n"},
                                                  {"kernels.cuh", "#include \"status.cuh\"\n"},
                                                  {"status.cuh", "#include <nvml.h>\n"}});
            return findingOf(repository.scan(), "library.substitute")->built;
        };
        QCOMPARE(builtWith("other.cuh"), Built::No);
        QCOMPARE(builtWith("kernels.cuh"), Built::Unknown);
    }

    void aCauseOfSeveralNamesSaysSo()
    {
        const Checked project(
            Files{{"a.cu", "int a = cudaErrorNotPermitted + cudaErrorSystemNotReady;\n"
                           "__global__ void k(long* p) {\n    asm(\"add.f32x2 %0, %0, %0;\" : \"+l\"(p[0]));\n"
                           "    asm(\"fma.rn.f32x2 %0, %0, %0, %0;\" : \"+l\"(p[1]));\n}\n"}});
        QCOMPARE(findingOf(project.scan, "api.unsupported")->causeTitle.english(),
                 "cudaErrorNotPermitted and other names of CUDA are not translated");
        QCOMPARE(findingOf(project.scan, "ptx.inline")->causeTitle.english(),
                 "a.cu has inline PTX with no exact translation");
    }

    void aCausesTitleSaysWhatItAsks()
    {
        const Checked project(
            {{"third_party/x/x.cu", "#include <cudnn.h>\n#include <nvml.h>\n"},
             {"Makefile", "a: a.cu\n\tnvcc -arch=sm_80 -lineinfo a.cu\n"},
             {"a.cu", "#include <cublasLt.h>\n#if CUDART_VERSION >= 11000\nint a = CUBLASLT_ORDER_COL32;\n#endif\n"}});
        const auto titleOf = [&](const QString& rule, const QString& key = {}) {
            return findingOf(project.scan, rule, key)->causeTitle.english();
        };
        VERIFY_CONTAINS(titleOf("library.substitute", "NVML"), "third_party/x/ holds vendored or retired CUDA code");
        QCOMPARE(titleOf("build.cuda-arch"), "The build is written for nvcc");
        QCOMPARE(titleOf("guard.cuda-macro"), "cuBLASLt must be replaced by hipBLASLt");
    }

    void codeInABranchThatTheTranslationDoesWithoutIsHandled()
    {
        REQUIRE_ROCM();
        const auto kernel = [](const QByteArray& otherwise) {
            return "__global__ void k(float* p) {\n#if __CUDA_ARCH__ >= 750\n"
                   "    asm(\"tanh.approx.f32 %0, %0;\" : \"+f\"(*p));\n" +
                   otherwise + "#endif\n}\n";
        };
        Checked withFallback({{"a.cu", kernel("#else\n    *p = tanhf(*p);\n")}});
        QVERIFY(findingOf(withFallback.scan, "ptx.inline")->isHandledByDefault());
        withFallback.check();
        QCOMPARE(withFallback.of("a.cu").state, CheckState::Passed);
        QVERIFY(!findingOf(Checked({{"a.cu", kernel("")}}).scan, "ptx.inline")->isHandledByDefault());
        const Checked withStub(
            {{"a.cu", "#if __CUDA_ARCH__ >= 750\ntemplate <int N = 1> __global__ void k(float* p, int n = 0) {\n"
                      "    asm(\"tanh.approx.f32 %0, %0;\" : \"+f\"(*p));\n}\n#else\n"
                      "template <int N = 1> __global__ void k(float* p, int n = 0) { assert(false); }\n#endif\n"}});
        QVERIFY(!findingOf(withStub.scan, "ptx.inline")->isHandledByDefault());
        QVERIFY(!findingOf(withStub.scan, "guard.cuda-macro")->isHandledByDefault());
        const Checked forHost({{"a.cu", "__host__ __device__ int f() {\n#ifdef __CUDA_ARCH__\n    return 0;\n#else\n"
                                        "    return cudaLimitPersistingL2CacheSize;\n#endif\n}\n"}});
        QVERIFY(!findingOf(forHost.scan, "api.unsupported")->isHandledByDefault());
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
                  {"a.cu", "#include <cudnn.h>\nsize_t version = cudnnGetVersion();\n" + usesCuda}});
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

    void aLibrarysCauseOpensOnTheLibrary()
    {
        const TestRepository repository(Files{{"Makefile", "a: a.cu\n\tnvcc a.cu -lcudnn\n"},
                                              {"a.cu", "#include <cudnn.h>\nvoid f() { cudnnCreate(0); }\n"}});
        const ScanResult scan = repository.scan();
        QCOMPARE(findingOf(scan, "build.nvcc-flag", "link cuDNN")->cause, findingOf(scan, "library.substitute")->id);
    }

    void aTestThatTheVersionIsDefinedIsTranslatedIfItStopsTheBuild()
    {
        REQUIRE_ROCM();
        Checked project({{"a.cu", "#include <cuda_runtime.h>\n#ifndef CUDART_VERSION\n#error no version\n#endif\n"
                                  "cuuint64_t size;\n"}});
        project.check();
        QCOMPARE(project.of("a.cu").state, CheckState::Passed);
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
