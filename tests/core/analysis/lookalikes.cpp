// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

/// Code that looks like a part of CUDA, or like a hazard, and is none.
class LookalikesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectsOwnCudaNamespaceIsNotLibcudacxx()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const TestRepository repository(Files{{"a.cu", "#include <thrust/device_vector.h>\n"
                                                       "namespace cuda {\ninline void check() {}\n}\n"
                                                       "void run() { cuda::check(); }\n"}});
        ScanOptions options = repository.options();
        options.cudaPath.clear();
        QCOMPARE(keysOf(*scanRepository(options), "library.substitute"), QStringList{"Thrust"});
    }

    void aMacroDoesNotMakeHipsNameTheToolkits()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const TestRepository repository(
            Files{{"a.cpp", "#define cudaStream_t hipStream_t\n#include <cuda_runtime.h>\nhipStream_t stream;\n"}});
        ScanOptions options = repository.options();
        options.cudaPath.clear();
        QCOMPARE(keysOf(*scanRepository(options), "api.unknown"), QStringList());
    }

    void cutensornetIsNotCutensor()
    {
        const TestRepository repository(
            Files{{"a.cu", "#include <cutensornet.h>\n#include <gdrapi.h>\n#include <cuvs/core/c_api.h>\n"
                           "void f(cutensornetHandle_t handle) { cutensornetDestroy(handle); }\n"}});
        QCOMPARE(sortedUnique(keysOf(repository.scan(), "library.substitute")),
                 (QStringList{"GDRCopy", "cuQuantum", "cuVS"}));
    }

    void typesInPlaceOfTheHeaderAreNoOwnFp8()
    {
        const auto isHandledWith = [](const QByteArray& condition, const QByteArray& type) {
            const TestRepository repository(
                Files{{"a.cu", condition + "\n#include <cuda_fp8.h>\n#else\ntypedef " + type +
                                   " __nv_fp8_e4m3;\n#endif\n__global__ void k(__nv_fp8_e4m3* p) { p[0] = p[1]; }\n"}});
            const ScanResult scan = repository.scan();
            return findingOf(scan, "numeric.fp8")->isHandledByDefault();
        };
        QVERIFY(isHandledWith("#ifndef OLD_GPUS", "char"));
        QVERIFY(!isHandledWith("#ifndef OLD_GPUS", "__hip_fp8_e4m3"));
        QVERIFY(!isHandledWith("#ifdef NEW_GPUS", "char"));
        QVERIFY(!isHandledWith("#ifndef __HIP_PLATFORM_AMD__", "char"));
    }

    void aMacroForOneArchitectureIsOffInOtherBuildsToo()
    {
        const auto failureWith = [](const QByteArray& branch) {
            const ScanResult scan =
                TestRepository(Files{{"a.cu", "#ifdef __CUDA_ARCH_SPECIFIC__\n" + branch + "\n#endif\n" + usesCuda}})
                    .scan();
            return findingOf(scan, "guard.cuda-macro")->failsAs;
        };
        QCOMPARE(failureWith("#define HAS_FP4"), Failure::NeedsConfirming);
        QCOMPARE(failureWith("int fast;\n#else\nint plain;"), Failure::NeedsConfirming);
        QCOMPARE(failureWith("__global__ void scale(int* p) { *p *= 2; }"), Failure::SilentlyWrong);
    }

    void anotherAcceleratorsAssemblyIsNotPtx()
    {
        const TestRepository repository(Files{{"a.cu", "__device__ void f(float x) {\n"
                                                       "    asm(\"vfix2float.rn vr0, %0\" :: \"v\"(x));\n"
                                                       "    asm(\"newinstruction.f32 %0;\" :: \"f\"(x));\n}\n"}});
        QCOMPARE(linesOf(repository.scan(), "ptx.inline"), QList{3});
    }

    void aVersionOrCapabilityThatIsOnlyShownIsNoDependency()
    {
        const ScanResult scan = TestRepository(Files{{"a.cu", usesCuda}, {"a.py", R"py(import torch
lines.append(f"CUDA version: {torch.version.cuda}")
lines.append(f"Capability: {torch.cuda.get_device_capability()}")
report = {"gpu": name, "cuda": torch.version.cuda}
wheel = f"cu{torch.version.cuda}"
report = {"major": torch.version.cuda.split(".")[0]}
limits = {"sm": torch.cuda.get_device_capability()}
)py"}})
                                    .scan();
        QCOMPARE(linesOf(scan, "python.framework"), (QList{5, 6}));
        QCOMPARE(linesOf(scan, "guard.compute-capability"), QList{7});
    }

    void aKernelBehindAPointerGoesByItsLauncher()
    {
        const TestRepository repository(
            Files{{"a.cu",
                   "struct Plan { void (*kernel)(); };\nvoid run(Plan plan) { plan.kernel<<<1, 64, 98304>>>(); }\n"}});
        QCOMPARE(findingOf(repository.scan(), "lds.capacity")->title.english(), "run exceeds the shared memory limit");
    }

    void aStructsOnlyMemberKeepsItsPlace()
    {
        const TestRepository repository(
            Files{{"a.cu", usesCuda + "struct Wide { double4 v; void clear() { v.x = 0; } };\n"},
                  {"b.cu", usesCuda + "struct Tagged { double4 v; void f() {} int tag; };\n"}});
        QCOMPARE(findingOf(repository.scan(), "api.changed", "vector alignment")->files(), QStringList{"b.cu"});
    }
};

PORTSIDE_SUITE(LookalikesTest)

} // namespace portside::testing

#include "lookalikes.moc"
