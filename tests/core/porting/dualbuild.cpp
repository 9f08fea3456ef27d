// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/compiledb/toolkit.h"
#include "tests/support/dualbuilt.h"
#include "tests/support/simulatedproject.h"

namespace portside::testing {
namespace {

const QByteArray opensGuard = "#ifdef __HIP_PLATFORM_AMD__ // hip_compat\n";
const QByteArray readsLane = "    asm(\"mov.u32 %0, %%laneid;\" : \"=r\"(lane));\n";

/// Every source of a repository that the patch changes, and the files that it adds.
Files changedBy(const Files& files)
{
    const Checked project(files);
    Files changed;
    for (const TranslatedFile& file : dualPatchOf(project.scan, project.repository.root()).files) {
        if (file.bytes != file.original)
            changed.insert(file.path, file.bytes);
    }
    return changed;
}

} // namespace

class DualBuildTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void mapsOnlyTheNamesAndHeadersInUse()
    {
        const Files changed =
            changedBy({{"a.cu", "#include <cuda_runtime.h>\n#include <cuda.h>\n#include \"cublas_v2.h\"\n"
                                "void f(float** p) { cudaMalloc(p, 4); memset(p, 0, 4); }\n"}});
        QCOMPARE(changed.keys(),
                 QStringList({"hip_compat/README.md", "hip_compat/cuda_to_hip.h", "hip_compat/include/cublas_v2.h",
                              "hip_compat/include/cuda.h", "hip_compat/include/cuda_runtime.h"}));
        const QByteArray names = changed["hip_compat/cuda_to_hip.h"];
        VERIFY_CONTAINS(names, "#define cudaMalloc hipMalloc\n");
        QCOMPARE(names.count("#define"), 1);
        VERIFY_CONTAINS(changed.values().join(), "#include <string.h>\n");
        VERIFY_CONTAINS(changed["hip_compat/include/cuda.h"], "#include <hip/hip_runtime.h>\n");
        VERIFY_CONTAINS(changed["hip_compat/include/cublas_v2.h"], "#include <hipblas/hipblas.h>\n");
    }

    void aHeaderThatHostCodeReadsTooNeedsNoEditForAWarpMacro()
    {
        const Files changed =
            changedBy({{"a.h", "#define vote(x) __ballot_sync(0xffffffff, x)\n"},
                       {"a.cu", "#include \"a.h\"\n__global__ void k(unsigned* p) { *p = vote(*p); }\n"},
                       {"b.cpp", "#include \"a.h\"\n#include <cuda_runtime.h>\n"}});
        QVERIFY(changed.contains("hip_compat/warp.h"));
        QVERIFY(!changed.contains("a.h"));
    }

    void editsASource_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << before << after;
        };
        const QByteArray kernel = "__global__ void k(unsigned* p) {\n    unsigned lane;\n";
        const QByteArray hipLane = "    lane = hip_compat::laneId();\n";
        row("for both vendors",
            "template <class T> __global__ void k() { T::type x; T::in::type* y = 0; }\nvoid f() { k<int> << <1, 1 >> "
            ">(); }\n",
            "typename T::type x; typename T::in::type* y = 0; }\nvoid f() { k<int> <<<");
        row("for AMD alone", kernel + readsLane + "    *p = lane;\n}\n",
            kernel + opensGuard + hipLane + "#else\n" + readsLane + "#endif\n    *p = lane;\n}\n");
        row("in a macro's body", "#define LANE(lane) \\\n" + readsLane + kernel + "LANE(lane) *p = lane; }\n",
            opensGuard + "#define LANE(lane) \\\n");
        row("in a macro's argument", "#define RUN(code) code\n" + kernel + "RUN(\n" + readsLane + ")\n*p = lane; }\n",
            "#else\nRUN(\n" + readsLane + ")\n#endif\n");
        row("after a comment's end", kernel + "    /* The lane\n    */" + readsLane + "*p = lane; }\n",
            opensGuard + "    /* The lane\n");
        row("on the last line", kernel + readsLane.chopped(1) + " *p = lane; }", " *p = lane; }\n#endif\n");
        row("a new line", "__device__ int f(int* p)\n{\n    *p = 1;\n}\n__global__ void k(int* p) { f(p); }\n",
            "    *p = 1;\n" + opensGuard + "    return {};\n#endif\n}\n");
        const QByteArray branches = "\n*p = 1;\n#else\n*p = 2;\n#endif\n}\n";
        row("#ifdef", kernel + "#ifdef __CUDA_ARCH__" + branches,
            "#if defined(__CUDA_ARCH__) || defined(__HIP_DEVICE_COMPILE__)\n");
        row("#ifndef", kernel + "#ifndef __CUDA_ARCH__" + branches,
            "#if !defined(__CUDA_ARCH__) && !defined(__HIP_DEVICE_COMPILE__)\n");
        row("defined", kernel + "#if !defined __CUDACC__ && X" + branches,
            "#if !(defined __CUDACC__ || defined(__HIPCC__)) && X\n");
        row("a comparison", kernel + "#if __CUDA_ARCH__ >= 700" + branches,
            "#if defined(__HIP_DEVICE_COMPILE__) || (__CUDA_ARCH__ >= 700)\n");
        row("a default argument", "__device__ int n;\nvoid f(int* p) { cudaMemcpyToSymbolAsync(n, p, 4); }\n",
            "\nvoid f(int* p) { cudaMemcpyToSymbolAsync(n, p, 4, 0, cudaMemcpyHostToDevice); }\n");
        row("CUB's width", "#include <cub/cub.cuh>\nusing Sum = cub::WarpReduce<float>;\n",
            "cub::WarpReduce<float, 32>");
    }

    void editsASource()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        VERIFY_CONTAINS(changedBy({{"a.cu", before}})["a.cu"], after);
        const QByteArray mark = "\xEF\xBB\xBF";
        const QByteArray windows = changedBy({{"a.cu", mark + before.replace("\n", "\r\n")}})["a.cu"];
        VERIFY_CONTAINS(windows, after.replace("\n", "\r\n"));
        QVERIFY(windows.startsWith(mark) && windows.count("\r\n") == windows.count('\n'));
    }

    void givesNoMacroToANameWithTwoMeanings()
    {
        const Files changed =
            changedBy({{"a.cu", "__global__ void k(int* p) { *p = __shfl_sync(~0u, *p, 0); }\n"},
                       {"b.cu", "__global__ void ported(int* p) { *p = __shfl_sync(~0ull, *p, __lane_id()); }\n"}});
        QVERIFY(!changed["hip_compat/cuda_to_hip.h"].contains("#define __shfl_sync"));
        VERIFY_CONTAINS(changed["a.cu"], opensGuard + "__global__ void k(int* p) { *p = hip_compat::shfl_sync(");
        QVERIFY(!changed.contains("b.cu"));
    }

    void needsNoGuardForOverloadsEnumeratorsOrAHostLibrary()
    {
        REQUIRE_ROCM();
        Checked project(
            {{"vendor/text/text.h", "#if defined(__NVCC__) && !defined(__clang__)\n#define SLOW\n#endif\n"
                                    "#ifndef __CUDACC__\n#define FAST\n#endif\n"},
             {"a.cu",
              "#include <library_types.h>\n#include <nvtx3/nvToolsExt.h>\n#include <nvtx3/nvToolsExtCudaRt.h>\n"
              "#include \"vendor/text/text.h\"\n#define TYPE CUDA_R_32F\n#if TYPE == CUDA_R_32F\n#endif\n"
              "struct Pair { int a, b; };\n"
              "#ifdef OLD\n__device__ void __stcs(Pair* p, Pair v) { *p = v; }\n#endif\n"
              "__global__ void k(float* p) { __stcs(p, rsqrt(*p)); static_assert(sizeof rsqrt(*p) == 4, \"\"); }\n"
              "double f(double x) { return rsqrt(x) + rsqrtf(2) + normcdf(1); }\n"}});
        const TranslatedTree patch = dualPatchOf(project.scan, project.repository.root());
        QCOMPARE(sizeOf(patch).changedSourceLines, 0);
        QVERIFY(findingOf(project.scan, "api.unsupported", "__stcs")->isHandledByDefault());
        QVERIFY(!findingOf(project.scan, "guard.cuda-macro"));
        project.control.isDualBuild = true;
        project.check(FixChoice::All);
        QCOMPARE(mapped(project.of("a.cu").errors, &CompileError::text).join('\n'), QString());

        QVERIFY(applyDualPatch(project.scan, project.repository));
        project.repository.writeDatabase({"nvcc -DOLD -c a.cu"});
        project.rescan();
        project.check(FixChoice::All);
        QCOMPARE(project.of("a.cu").state, CheckState::Passed);
        QCOMPARE(dualPatchOf(project.scan, project.repository.root()).patch(), QByteArray());
    }

    void compilesForHostAndDevice()
    {
        REQUIRE_ROCM();
        Checked project(
            {{"point.h",
              "#include <cuda_runtime.h>\ntypedef struct { char tag; float4 at; } Point;\n"
              "#ifdef __CUDACC__\n__device__ inline int first(int x) { return __shfl_sync(~0u, x, 0); }\n#endif\n"},
             {"a.cu", "#include \"point.h\"\n#include <algorithm>\n#include <cub/cub.cuh>\n#include <cuda_fp16.h>\n"
                      "struct Shape { int warpSize; };\n"
                      "__global__ void k(int* p, __half* h, Shape s) { *p = first(warpSize + s.warpSize); atomicAdd(h, "
                      "h[1]); }\n"
                      "static_assert(sizeof(min(size_t(1), 2u)) == 8, \"\");\n"
                      "__global__ void mixed(int* p, short s, float f) {\n"
                      "    p[min(*p, threadIdx.x)] = p[max(s, *p)] + p[min(*p, 1)] + max(f, 0.5);\n}\n"
                      "float most(float a) { return max(a, 0.5f) + std::min(a, 1.0f); }\n"},
             {"b.cpp", "#include \"point.h\"\nint lanes() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0);\n"
                       "return p.warpSize; }\n"},
             {"c.c",
              "#include \"point.h\"\n_Static_assert(sizeof(Point) == 32, \"\");\nvoid f(void* p) { cudaFree(p); }\n"},
             {"compile_commands.json", "[]"}});
        project.repository.writeDatabase({"nvcc -c a.cu", "g++ -c b.cpp", "gcc -c c.c"});
        project.rescan();
        project.control.isDualBuild = true;
        project.check();
        for (const char* file : {"a.cu", "b.cpp", "c.c"}) {
            QCOMPARE(mapped(project.of(file).errors, &CompileError::text), QStringList());
            QCOMPARE(project.of(file).state, CheckState::Passed);
            QVERIFY(project.of(file).isDualBuild);
        }
        const TranslatedTree patch = dualPatchOf(project.scan, project.repository.root());
        QCOMPARE(std::ranges::find(patch.files, "a.cu", &TranslatedFile::path)->edits, QList<Edit>());
    }

    // rocPRIM reads lanes of the whole wavefront with the built-ins that the project's own code uses for 32 lanes.
    void keepsCudasWarpsBesideALibrary()
    {
        REQUIRE_ROCM();
        SimulatedProject project(
            "#include <cub/cub.cuh>\n"
            "__global__ void own(int* p) { p[threadIdx.x] = __shfl_sync(~0u, p[threadIdx.x], 0) + __shfl_xor(warpSize, "
            "1); }\n"
            "__global__ void library(int* p) {\n"
            "    __shared__ cub::BlockScan<int, 128>::TempStorage storage;\n"
            "    cub::BlockScan<int, 128>(storage).InclusiveSum(p[threadIdx.x] & 7, p[threadIdx.x]);\n}\n"
            "void f(int* p) { own<<<1, 128>>>(p); library<<<1, 128>>>(p); }\n");
        project.simulation.isDualBuild = true;
        project.simulate();
        QCOMPARE(project.stateOf("own"), "same");
        QCOMPARE(project.stateOf("library"), "same");
        QVERIFY(project.resultOf("own").isDualBuild);
    }

    void mapsAnErrorInAGuardToItsLine()
    {
        REQUIRE_ROCM();
        Checked project({{"a.cu", "__global__ void k(unsigned* p) {\n    unsigned lane;\n" + readsLane +
                                      "    *p = lane;\n}\nvoid f() { cudaCtxResetPersistingL2Cache(); }\n"}});
        project.control.isDualBuild = true;
        project.check();
        QCOMPARE(project.causes("a.cu"), QStringList{"a.cu:6 api.unsupported"});
    }

    void leavesToPyTorchWhatItRenames()
    {
        const Checked project({{"a.cu", "#include <torch/extension.h>\n#include <cuda_runtime.h>\n"
                                        "__global__ void k(unsigned* p) {\n    unsigned lane;\n" +
                                            readsLane +
                                            "    *p = __ballot_sync(~0u, lane);\n}\n"
                                            "void f(void* p) { cudaFree(p); cudaMallocAsync(&p, 4, 0); }\n"}},
                              "-DTORCH_EXTENSION_NAME=a");
        QVERIFY(applyDualPatch(project.scan, project.repository));
        const Files files = filesIn(project.repository.root());
        VERIFY_CONTAINS(files["a.cu"], "#ifdef USE_ROCM // hip_compat\n");
        VERIFY_CONTAINS(files["hip_compat/cuda_to_hip.h"], "#define cudaMallocAsync hipMallocAsync\n");
        QVERIFY(!files["hip_compat/cuda_to_hip.h"].contains("cudaFree"));
        QVERIFY(!files.contains("hip_compat/include/cuda_runtime.h"));
        VERIFY_CONTAINS(files["hip_compat/include/torch/extension.h"],
                        "begin_library.h\"\n#include_next <torch/extension.h>\n");
    }

    void writesNothingOutsideItsFolderOrOverAFile()
    {
        const Files changed = changedBy({{"a.cu", "#include <cub/../../../x.cuh>\n" + usesCuda}});
        QCOMPARE(changed.keys().filter("x.cuh"), QStringList());
        VERIFY_CONTAINS(errorOf([] { changedBy({{"a.cu", usesCuda}, {"hip_compat/README.md", "Mine\n"}}); }),
                        "hip_compat/README.md exists already");
    }

    void nvccMakesTheSamePtx()
    {
        const QString nvcc = findCudaToolkit({}).path + "/bin/nvcc";
        if (!QFile::exists(nvcc))
            QSKIP("There is no nvcc.");
        const Checked project(
            {{"a.cu",
              "__device__ int f(int* p)\n{\n    *p = 1;\n}\n__global__ void k(int* p, int n) {\n    unsigned lane;\n" +
                  readsLane +
                  "    float4 v = {1};\n    unsigned u[] = {n};\n#if __CUDA_ARCH__ >= 700\n    f(p + 1);\n#endif\n"
                  "#ifndef __CUDA_ARCH__\n    n = 0;\n#endif\n    *p = min(lane, n) + v.y + u[0] + warpSize;\n}\n"}});
        QVERIFY(project.repository.run(nvcc, {"-ptx", "a.cu", "-o", "../before.ptx"}));
        QVERIFY(applyDualPatch(project.scan, project.repository));
        VERIFY_CONTAINS(readBytes(project.repository.path("a.cu")), opensGuard);
        QVERIFY(project.repository.run(nvcc, {"-ptx", "a.cu", "-o", "../after.ptx"}));
        QCOMPARE(readBytes(project.repository.beside("after.ptx")), readBytes(project.repository.beside("before.ptx")));
    }
};

PORTSIDE_SUITE(DualBuildTest)

} // namespace portside::testing

#include "dualbuild.moc"
