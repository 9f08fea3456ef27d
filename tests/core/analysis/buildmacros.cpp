// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"
#include "tests/support/dualbuilt.h"

namespace portside::testing {
namespace {

QByteArray copiedKernelWith(const QByteArray& name)
{
    return "#ifndef " + name + "\n#define VOTE(x) __ballot_sync(0xffffffff, x)\n#else\n#define VOTE(x) __ballot(x)\n" +
           "#endif\n#ifdef CDNA3\n__device__ int lane() { return __lane_id(); }\n#endif\n__global__ void k(unsigned* "
           "p) { *p = VOTE(*p);\n#if __CUDA_ARCH__ >= 700 || defined(" +
           name + ")\n*p += 1;\n#endif\n}\n";
}

} // namespace

/// The macros that a build defines, or does not.
class BuildMacrosTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ignoresASwitchForAmdThatNoBuildDefines_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<Files>("files");
        QTest::addColumn<bool>("isIgnored");
        const auto row = [](const char* about, const QByteArray& name, Files files, bool isIgnored) {
            files.insert("a.cu", copiedKernelWith(name));
            QTest::newRow(about) << name << files << isIgnored;
        };
        const QByteArray make = "a: a.cu\n\tnvcc -arch=sm_80 $(FLAGS) -c a.cu\n";
        row("copied from a port", "USE_ROCM", {{"Makefile", make}}, true);
        row("copied from a library", "GGML_USE_HIP", {{"Makefile", make}}, true);
        row("no build in view", "USE_ROCM", {}, false);
        row("set by the build", "USE_ROCM", {{"Makefile", make + "hip: FLAGS = -DUSE_ROCM\n"}}, false);
        row("put together", "X_USE_HIP", {{"Makefile", "FLAGS = -DX_USE_$(GPU)\n" + make}}, false);
        row("documented", "USE_HIP", {{"Makefile", make}, {"README.md", "Add -DUSE_HIP for AMD.\n"}}, false);
        row("set by a header", "USE_HIP", {{"Makefile", make}, {"b.h", "#ifdef __HIPCC__\n#define USE_HIP\n#endif\n"}},
            false);
        row("set by PyTorch", "USE_ROCM", {{"Makefile", make}, {"b.h", "#include <torch/extension.h>\n"}}, false);
        const QByteArray setup = "from torch.utils import cpp_extension\n";
        row("set by PyTorch's builder", "USE_ROCM", {{"Makefile", make}, {"python/ops.py", setup}}, false);
        row("PyTorch in a tool", "USE_ROCM",
            {{"Makefile", make}, {"tools/x/setup.py", setup}, {"tools/x/b.h", "#include <torch/extension.h>\n"}}, true);
        row("PyTorch's builder among the tools", "USE_ROCM", {{"Makefile", make}, {"tools/build.py", setup}}, false);
        row("the platform's old name", "__HIP_PLATFORM_HCC__", {{"Makefile", make}}, true);
        row("the old name, set by the build", "__HIP_PLATFORM_HCC__",
            {{"Makefile", make + "hip: FLAGS = -D__HIP_PLATFORM_HCC__\n"}}, false);
        row("named in a comment", "USE_HIP",
            {{"Makefile", make}, {"b.h", "// hipcc -DUSE_HIP\n#ifdef USE_HIP\n#endif\n"}}, false);
        row("a library behind the switch", "PADDLE_WITH_HIP",
            {{"Makefile", make}, {"b.h", "#ifdef PADDLE_WITH_HIP\n#include <paddle/miopen.h>\n#endif\n"}}, true);
        row("set by a library", "KOKKOS_ENABLE_HIP", {{"Makefile", make}, {"b.h", "#include <Kokkos_Core.hpp>\n"}},
            false);
    }

    void ignoresASwitchForAmdThatNoBuildDefines()
    {
        QFETCH(QByteArray, name);
        QFETCH(Files, files);
        QFETCH(bool, isIgnored);
        const TestRepository repository(files);
        const ScanResult scan = repository.scan();
        const QByteArray hip = repository.translated(scan, "a.cu");
        QCOMPARE(hip.contains("hip_compat::ballot_sync"), isIgnored);
        QCOMPARE(hip.contains("__HIP_DEVICE_COMPILE__"), isIgnored);
        VERIFY_CONTAINS(hip, "#define VOTE(x) __ballot(x)\n");
        QCOMPARE(scan.units.first().options.contains("-D" + name), !isIgnored);
    }

    void theDualBuildsSwitchDefinesNoOther()
    {
        const TestRepository repository(
            Files{{"Makefile", "a: a.cu\n\tnvcc -c a.cu\n"}, {"a.cu", copiedKernelWith("APP_WITH_HIP")}});
        QVERIFY(applyDualPatch(repository.scan(), repository));
        QVERIFY(!repository.scan().units.first().options.contains("-DAPP_WITH_HIP"));
    }

    void theWarpSizeAsAnOptionKeepsTheWavefronts()
    {
        const Checked project(
            {{"a.cu", "__global__ void k(int* p) { *p = __shfl_down_sync(0xffffffff, *p, WIDTH / 2); }\n"}},
            "-DWIDTH=warpSize");
        QVERIFY(!project.repository.translated(project.scan, "a.cu").contains("hip_compat"));
        QVERIFY(!findingOf(project.scan, "api.warp")->isHandledByDefault());
    }

    void anExtraOptionDefinesASwitch()
    {
        const TestRepository repository(
            Files{{"Makefile", "a: a.cu\n\tnvcc -c a.cu\n"}, {"a.cu", copiedKernelWith("USE_ROCM")}});
        ScanOptions options = repository.options();
        options.extraArguments = {{"**", {"-DUSE_ROCM"}}};
        QVERIFY(!repository.translated(*scanRepository(options), "a.cu").contains("hip_compat::ballot_sync"));
    }

    void translatesCudasNamesInTheValueOfAMacro()
    {
        Checked project({{"a.cu", "void f(void** p) { (void)ALLOCATE(p, 4); (void)cudaStreamQuery(STREAM); }\n"}},
                        "-DALLOCATE=cudaMallocManaged -DSTREAM=cudaStreamPerThread -DBACKEND=cub");
        QCOMPARE(sortedUnique(keysOf(project.scan, "build.cuda-macro")),
                 QStringList({"cudaMallocManaged", "cudaStreamPerThread"}));
        QCOMPARE(keysOf(project.scan, "api.unknown"), QStringList());
        VERIFY_CONTAINS(dualPatchOf(project.scan, project.repository.root()).patch(),
                        "+#define cudaStreamPerThread hipStreamPerThread\n");
        project.check();
        QCOMPARE(project.causes("a.cu"), QStringList());
    }

    void anUndefinedValueIsSilentOnlyInACondition_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<Failure>("failure");
        const QByteArray major = "#define MAJOR (CUDART_VERSION / 1000)\n";
        QTest::newRow("in code") << major + "int n = MAJOR;\n" << Failure::DoesNotBuild;
        QTest::newRow("in a condition") << major + "#if MAJOR == 12\nint n = 1;\n#endif\n" << Failure::SilentlyWrong;
        QTest::newRow("behind its own test, or as a string")
            << QByteArray("#ifdef __CUDA_ARCH_LIST__\nint all[] = {__CUDA_ARCH_LIST__};\n#else\nint all[1];\n#endif\n"
                          "#define STR(...) #__VA_ARGS__\nconst char* text = STR(__CUDA_ARCH_LIST__);\n")
            << Failure::NeedsConfirming;
    }

    void anUndefinedValueIsSilentOnlyInACondition()
    {
        QFETCH(QByteArray, code);
        QFETCH(Failure, failure);
        QList<Finding> findings = TestRepository(Files{{"a.cu", code}}).scan().findings;
        findings.removeIf([](const Finding& each) { return each.rule != "guard.cuda-macro"; });
        QCOMPARE(mapped(findings, &Finding::failsAs), QList{failure});
    }

    void onlyAnApproximationIsFastMath()
    {
        const auto proposalFor = [](const QString& options) {
            const Checked project({{"a.cu", usesCuda}}, options);
            const Finding* finding = findingOf(project.scan, "numeric.fast-math");
            return finding ? finding->proposal.english() : QString();
        };
        QCOMPARE(proposalFor("-fmad=false"), QString());
        QCOMPARE(proposalFor("-ftz=true"), "Check the results against your tolerances.");
        VERIFY_CONTAINS(proposalFor("--use_fast_math"), "-fgpu-approx-transcendentals");
    }

    void readsCargosBuildScript()
    {
        const TestRepository repository(Files{
            {"a.cu", usesCuda},
            {"build.rs",
             "fn main() {\n    /* No nvcc. */ // Not with -lcufft.\n    builder.arg(\"--expt-relaxed-constexpr\");\n"
             "    println!(\"cargo:rustc-link-lib=dylib=cublas\");\n}\n"}});
        QCOMPARE(linesOf(repository.scan(), "build.nvcc-flag"), (QList{3, 4}));
    }

    void readsXmakesScripts()
    {
        const TestRepository repository(
            Files{{"a.cu", usesCuda},
                  {"xmake.lua", "target(\"a\") -- without nvcc\n    add_cuflags(\"--expt-relaxed-constexpr\")\n"}});
        QCOMPARE(linesOf(repository.scan(), "build.nvcc-flag"), QList{2});
    }

    void aLibraryBehindASwitchThatIsOffDoesNotKeepAGuardOpen()
    {
        const Checked project({{"a.cu", "#ifdef __NVCC__\nvoid f() {\n#ifdef TRACE\nnvmlInit();\n#endif\n}\n#endif\n"},
                               {"b.cu", "#include <nvml.h>\n#ifdef __NVCC__\nvoid g() { nvmlInit(); }\n#endif\n"}});
        VERIFY_CONTAINS(project.repository.translated(project.scan, "a.cu"), "#ifdef __HIPCC__\nvoid f");
        const auto open = std::ranges::find_if(project.scan.findings, [](const Finding& each) {
            return each.rule == "guard.cuda-macro" && !each.isHandledByDefault();
        });
        QVERIFY(open != project.scan.findings.end());
        QCOMPARE(open->files(), QStringList{"b.cu"});
        QCOMPARE(open->causeId(), findingOf(project.scan, "library.substitute", "NVML")->causeId());
    }
};

PORTSIDE_SUITE(BuildMacrosTest)

} // namespace portside::testing

#include "buildmacros.moc"
