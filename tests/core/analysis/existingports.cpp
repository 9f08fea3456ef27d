// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

/// Projects that have a side for AMD already.
class ExistingPortsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFlagThatFollowsTheVendorChoosesItsBranches_data()
    {
        QTest::addColumn<QByteArray>("definitions");
        QTest::addColumn<QList<int>>("lines");
        const QByteArray onAmd = "#if defined(__HIP_PLATFORM_AMD__)\n";
        QTest::newRow("1 for AMD") << onAmd + "#define FLAG 1\n#else\n#define FLAG 0\n#endif\n" << QList{3};
        QTest::newRow("1 for NVIDIA") << onAmd + "#define FLAG (0)\n#else\n#define FLAG (1)\n#endif\n" << QList{5};
        QTest::newRow("1 for both") << onAmd + "#define FLAG 1\n#else\n#define FLAG 1\n#endif\n" << QList{3, 5};
        QTest::newRow("under a further condition")
            << onAmd + "#ifdef FAST\n#define FLAG 1\n#endif\n#else\n#define FLAG 0\n#endif\n"
            << QList{3, 5};
        QTest::newRow("a default") << "#ifndef FLAG\n" + onAmd +
                                          "#define FLAG 1\n#else\n#define FLAG 0\n#endif\n#endif\nint after;\n"
                                   << QList{3, 5};
        QTest::newRow("set again")
            << onAmd + "#define FLAG 1\n#else\n#define FLAG 0\n#endif\n#ifdef SLOW\n#undef FLAG\n#endif\n"
            << QList{3, 5};
    }

    void aFlagThatFollowsTheVendorChoosesItsBranches()
    {
        QFETCH(QByteArray, definitions);
        QFETCH(QList<int>, lines);
        const TestRepository repository(
            Files{{"vendor.h", definitions},
                  {"a.cu", "#include \"vendor.h\"\n#if FLAG\nint a = cudaLaunchAttributeClusterDimension;\n"
                           "#else\nint b = cudaLaunchAttributeClusterDimension;\n#endif\n"}});
        QCOMPARE(linesOf(repository.scan(), "api.unsupported"), lines);
    }

    void aFlagCountsOnlyWhereItIsIncluded()
    {
        const TestRepository repository(
            Files{{"vendor.h", "#ifdef __HIP_PLATFORM_AMD__\n#define FLAG 1\n#else\n#define FLAG 0\n#endif\n"},
                  {"a.cu", "#if !FLAG\nint a = cudaLaunchAttributeClusterDimension;\n#endif\n"}});
        QCOMPARE(linesOf(repository.scan(), "api.unsupported"), QList{2});
    }

    void aWrapperWithOneForRocmsLibraryIsOneCause()
    {
        QCOMPARE(causesOf({{"CMakeLists.txt", "project(a CUDA)\nfind_package(hip)\n"},
                           {"hipblas/hipblas.cpp", "int handle;\n"},
                           {"cublas/cublas.cu", "int a = CUBLASLT_ORDER_COL32;\nCUtensorMap map;\n"}},
                          "api.unsupported"),
                 1);
    }

    void aWavefrontSizeFromTheBuildIsTheSameOnTheHost()
    {
        const auto differsOnTheHost = [](const QByteArray& macro) {
            const TestRepository repository(
                Files{{"a.cu", "#ifdef __HIP_PLATFORM_AMD__\nconstexpr int lanes = " + macro +
                                   ";\n#else\nconstexpr int lanes = 32;\n#endif\n"
                                   "__global__ void k(int* p) { p[threadIdx.x / lanes] = 1; }\n"
                                   "void f(int* p) { k<<<9, 4 * lanes>>>(p); }\n"}});
            return findingOf(repository.scan(), "wave.size-constant") != nullptr;
        };
        QVERIFY(!differsOnTheHost("OWN_WAVEFRONT_SIZE"));
        QVERIFY(differsOnTheHost("__AMDGCN_WAVEFRONT_SIZE"));
    }

    void thePackagesOfAPortAreOneCause()
    {
        const auto causesWith = [](const QByteArray& build) {
            return causesOf({{"CMakeLists.txt", build}, {"a.cu", usesCuda}, {"a.py", "import cupy\nimport pynvml\n"}},
                            "python.framework");
        };
        QCOMPARE(causesWith("project(a CUDA)\n"), 2);
        QCOMPARE(causesWith("project(a CUDA)\nfind_package(hip)\n"), 1);
    }

    void aBackEndBesideAmdgpuIsOneCause()
    {
        QCOMPARE(causesOf({{"CMakeLists.txt", "project(a CUDA)\noption(A_WITH_AMDGPU \"\" OFF)\n"},
                           {"rhi/amdgpu/device.cpp", "int device;\n"},
                           {"rhi/cuda/a.cu", "int a = cudaLaunchAttributeClusterDimension;\nCUtensorMap map;\n"}},
                          "api.unsupported"),
                 1);
    }

    void aGeneratorsBackEndForNvidiaIsOneCause()
    {
        const auto causesWith = [](const QString& sibling) {
            return causesOf({{"a.cu", usesCuda},
                             {"backend/" + sibling + "/__init__.py", "import os\n"},
                             {"backend/cuda/target.py", "import pycuda\nsm = torch.cuda.get_device_capability()\n"}},
                            "python|capability");
        };
        QCOMPARE(causesWith("rocm"), 1);
        QCOMPARE(causesWith("cpu"), 2);
    }

    void aLibraryOfNvidiasBackEndIsLinkedWithTheBuild()
    {
        QCOMPARE(causesOf({{"CMakeLists.txt", "project(a CUDA)\nfind_package(hip)\nadd_library(a cuda/fft.cu)\n"
                                              "target_link_libraries(a CUDA::cufft)\n"},
                           {"hip/fft.cpp", "int plan;\n"},
                           {"cuda/fft.cu", "#include <cufft.h>\nvoid f(cufftHandle p) { cufftDestroy(p); }\n"}},
                          "build.nvcc-flag"),
                 1);
    }

    void aWrongEnumeratorIsNotHiddenInTheBuild()
    {
        QCOMPARE(causesOf({{"CMakeLists.txt", "project(a CUDA)\nfind_package(hip)\nadd_library(a a.cu)\n"},
                           {"a.cu", "#include <cublas_v2.h>\nint f(int n) { return (cublasGemmAlgo_t)n; }\n"}},
                          "build.nvcc-flag|api.enumerator"),
                 2);
    }

private:
    static qsizetype causesOf(const Files& files, const QString& rules)
    {
        QList<Finding> findings = TestRepository(files).scan().findings;
        findings.removeIf([&](const Finding& finding) { return !finding.rule.contains(QRegularExpression(rules)); });
        return findings.size() < 2 ? 0 : sortedUnique(mapped(findings, &Finding::causeId)).size();
    }
};

PORTSIDE_SUITE(ExistingPortsTest)

} // namespace portside::testing

#include "existingports.moc"
