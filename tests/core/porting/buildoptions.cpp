// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/compile/toolchain.h"
#include "core/porting/translate/hipoptions.h"
#include "core/source/compiledb/warningoptions.h"
#include "tests/support/checked.h"

namespace portside::testing {
namespace {

/// The flags of the check, for a unit that nvcc builds with these options.
CompilerFlags hipFlagsFor(const QString& options)
{
    const CompilerFlags flags =
        readCompilerFlags({.directory = "/",
                           .file = "/a.cu",
                           .arguments = ("nvcc " + options + " -c a.cu").split(' ', Qt::SkipEmptyParts)});
    return hipFlagsOf({.options = flags.toArguments() + flags.codeOptions()}, "/");
}

} // namespace

class BuildOptionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsTheConditionOfALaneThatSetsAVariable()
    {
        REQUIRE_ROCM();
        const TestRepository repository(Files{
            {"a.cu", "#include <hip/hip_runtime.h>\n__device__ int share(int value) { return __shfl(value, 0); }\n"
                     "__global__ void k(int* p) { int first; if (threadIdx.x == 0) first = atomicAdd(p, 64);\n"
                     "p[share(first) + threadIdx.x] = 1; }\n"}});
        const Toolchain toolchain = Toolchain::withOwnClang(findRocm(rocmPath()));
        CompilerFlags flags = hipFlagsFor({});
        flags.dialect = Dialect::Hip;
        QVERIFY(repository.run(toolchain.compiler, toolchain.deviceArguments(flags, Target::parse("gfx942")) +
                                                       QStringList{"-S", "-emit-llvm", "-o", "a.ll", "a.cu"}));
        VERIFY_CONTAINS(readBytes(repository.path("a.ll")), " br i1 ");
    }

    void translatesOptionsForMathematicsAndStreams()
    {
        const auto optionsFor = [](const QString& options) {
            QStringList arguments = hipCodeOptionsOf(hipFlagsFor(options)).mid(1);
            return arguments.removeOne("-Xclang=-no-enable-noundef-analysis") ? arguments.join(' ') : QString();
        };
        QCOMPARE(optionsFor(""), "-ffp-contract=on");
        QCOMPARE(optionsFor("-use_fast_math"),
                 "-ffp-contract=on -fgpu-flush-denormals-to-zero "
                 "-fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals");
        QCOMPARE(optionsFor("--use_fast_math --fmad false -ftz=false -prec-sqrt=true"),
                 "-ffp-contract=off -fgpu-approx-transcendentals");
        QCOMPARE(optionsFor("--default-stream per-thread"), "-ffp-contract=on -fgpu-default-stream=per-thread");
        QCOMPARE(optionsFor("-DCUDA_API_PER_THREAD_DEFAULT_STREAM"),
                 "-ffp-contract=on -fgpu-default-stream=per-thread");
        QCOMPARE(
            hipFlagsFor("-U__CUDA_NO_HALF_OPERATORS__ -DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA -DMY_CUB_STDERR")
                .macros.join(' '),
            "-U__HIP_NO_HALF_OPERATORS__ -DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP -DMY_CUB_STDERR");
    }

    void fastMathKeepsNanAndLeavesTheHostAlone()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", "#if __FINITE_MATH_ONLY__ || defined(__FAST_MATH__)\n#error no NaN\n#endif\n"}},
                        "--use_fast_math");
        checked.check();
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
    }

    void readsEverySpellingOfWerror()
    {
        for (const char* options :
             {"-Werror all-warnings", "--Werror=reorder,all-warnings", "-Xcompiler -Wall,-Werror", "-Xcompiler=-Werror",
              "--compiler-options -Werror=unused-result", "-Xcudafe --promote_warnings", "-Werror -O2"})
            QVERIFY2(rejectsDroppedResults(hipFlagsFor(options).warningOptions), options);
        for (const char* options :
             {"-Xcompiler -Wall", "-Werror cross-execution-space-call", "--Werror reorder", "-Xptxas -Werror",
              "-w -Werror all-warnings", "-Xcompiler -Werror,-Wno-error", "-Xcompiler -Werror,-Wno-unused"})
            QVERIFY2(!rejectsDroppedResults(hipFlagsFor(options).warningOptions), options);
    }

    void theCheckHonoursWerror()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", "#define IGNORE(call) call\nvoid f(void* p, cudaError_t (*other)()) {\n  "
                                  "cudaFree(p); IGNORE(cudaFree(p));\n  other();\n}\n"}},
                        "-Werror all-warnings");
        checked.check();
        QCOMPARE(checked.causes("a.cu"), QStringList{"a.cu:4 target.compile-error"});
    }

    void warningsThatMeanLostCodeBecomeFindings()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", R"(__device__ int handled(int* p) { *p = 1; }
__device__ int& reported(int* p) { *p = 1; }
#ifdef __HIP_PLATFORM_AMD__
__device__ int unseen(int* p) { *p = 1; }
#endif
__global__ void k(unsigned* p) { *p = 1u << 40; }
)"}});
        checked.check();
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
        QCOMPARE(linesOf(checked.scan, "language.missing-return"), QList({1, 2}));
        QCOMPARE(linesOf(checked.scan, "target.lost-code"), QList({4, 6}));
    }
};

PORTSIDE_SUITE(BuildOptionsTest)

} // namespace portside::testing

#include "buildoptions.moc"
