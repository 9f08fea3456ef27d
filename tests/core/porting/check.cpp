// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/compile/compileroutput.h"
#include "core/porting/translate/treewriter.h"
#include "core/project/pdf/document.h"
#include "core/review/decisions/decision.h"
#include "tests/support/checked.h"
#include "tests/support/kernels.h"

#include <QProcess>

namespace portside::testing {
namespace {

const Files troubled{{"inc/wave.cuh", R"(#pragma once
#define SHIFT(v) __shfl_down_sync(0xffffffff, v, 1)
template <typename T> __device__ T next(T v) {
  return SHIFT(v);
}
#if CUDART_VERSION >= 12000
inline void report() {}
#endif
)"},
                     {"mask.cu", R"(#include "wave.cuh"
__global__ void k(float* p) { *p = next(*p); }
void f() { report(); }
#define LANE __lane_id()
)"},
                     {"ptx.cu", R"(__global__ void k(int* p) {
  asm volatile("mov.u32 %0, %%smid;" : "=r"(*p));
}
)"},
                     {"lds.cu", R"(__global__ void k(float* p) {
  __shared__ float tile[20000];
  tile[threadIdx.x] = *p; __syncthreads(); *p = tile[blockIdx.x];
}
)"},
                     {"hidden.cu", R"(#include <absent/one.h>
#include <absent/two.h>
void f(cudaStream_t s) { fromOne(s); }
void g() { int* p = 1.5; }
)"},
                     {"host.cu", R"(#ifndef __HIP_DEVICE_COMPILE__
void f() { cudaFree(nowhere); }
#endif
void g() { nowhere(); }
)"}};

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesTheCauseOfEachErrorAtItsCudaLine()
    {
        REQUIRE_ROCM();
        Checked checked(troubled, "-Iinc -rdc=true");
        checked.check();
        QCOMPARE(checked.causes("mask.cu"),
                 QStringList({"inc/wave.cuh:4 wave.sync-mask", "mask.cu:3 guard.cuda-macro"}));
        QCOMPARE(checked.causes("ptx.cu"), {"ptx.cu:2 ptx.inline"});
        QCOMPARE(checked.causes("lds.cu"), {"lds.cu:1 lds.capacity"});
        QCOMPARE(linesOf(checked.scan, "target.compile-error", "hidden.cu"), QList({1, 2, 3, 4}));
        QCOMPARE(findingOf(checked.scan, "target.compile-error", "header absent/two.h")->causeId(),
                 findingId("target.compile-error", "header absent/one.h"));
        const Finding* unknown = findingOf(checked.scan, "target.compile-error", "name nowhere");
        QCOMPARE(mapped(unknown->occurrences, &Occurrence::line), QList({2, 4}));
        QCOMPARE(unknown->occurrences[0].column, 21);
        QCOMPARE(unknown->occurrences[0].method, Method::Compiler);
        QCOMPARE(checked.project.lastScan().checks, checked.scan.checks);
    }

    void precompiledHeadersHideNoMissingInclude()
    {
        REQUIRE_ROCM();
        const QByteArray right = "#include \"own.h\"\n__half2* in;\n";
        Checked checked({{"own.h", "#pragma once\n#include <cuda_fp16.h>\n"},
                         {"a.cu", right},
                         {"b.cu", right},
                         {"c.cu", right},
                         {"late.cu", "__half2* in;\n#include <cuda_fp16.h>\n"},
                         {"macro.cu", "#define __half2float 1\n#include <cuda_fp16.h>\n"},
                         {"none.cu", "#if 0\n#include <cuda_fp16.h>\n#endif\n__half2* in;\n"}});
        checked.check();
        for (const QString file : {"a.cu", "b.cu", "c.cu"})
            QCOMPARE(checked.of(file).state, CheckState::Passed);
        for (const QString file : {"late.cu", "macro.cu", "none.cu"})
            QCOMPARE(checked.of(file).state, CheckState::Failed);
    }

    void aResultExpiresWhenCodeOrFixesChange()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", switching("f")}, {"b.cu", "void f() { nowhere(); }\n"}});
        const QString id = findingId("target.compile-error", "name nowhere");
        QCOMPARE(checked.of("a.cu").state, CheckState::NotRun);
        checked.check();
        QCOMPARE(checked.of("a.cu").state, CheckState::Failed);
        checked.project.record(
            decideFixes(*findingOf(checked.scan, "api.unsupported"), FixState::Accepted, checked.scan), {});
        QCOMPARE(checked.of("a.cu").state, CheckState::NotRun);
        checked.rescan();
        QCOMPARE(checked.of("b.cu").state, CheckState::Failed);
        QCOMPARE(checked.scan.finding(id)->detection, Detection::Present);

        checked.repository.write("b.cu", "#include <absent.h>\n");
        VERIFY_CONTAINS(errorOf([&] { checked.check(); }), "b.cu has changed");
        checked.rescan();
        QCOMPARE(checked.of("b.cu").state, CheckState::NotRun);
        QCOMPARE(checked.scan.finding(id)->detection, Detection::NotExamined);
        checked.check();
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
        QCOMPARE(checked.scan.finding(id)->detection, Detection::NotExamined);

        checked.repository.write("b.cu", "void f() {}\n");
        checked.rescan();
        checked.check();
        QCOMPARE(checked.scan.finding(id)->detection, Detection::Gone);
    }

    void theRecordedCommandsWorkInTheTranslatedTree()
    {
        REQUIRE_ROCM();
        Checked checked(
            {{"src dir/a.h", "cudaStream_t stream = FIRST;\n"}, {"a.cu", "#include <lib/a.h>\n" + summing("f")}});
        QDir(checked.repository.root()).mkdir("inc");
        QVERIFY(QFile::link("../src dir", checked.repository.path("inc/lib")));
        checked.repository.writeDatabase({"nvcc -Iinc -DFIRST=0 --use_fast_math -Xcompiler -fplugin=x.so -c a.cu"});
        checked.options.targets = QStringList{"gfx942", "gfx1100", "gfx90a@5.7"};
        checked.rescan();
        checked.check(FixChoice::All);
        const UnitCheck check = checked.of("a.cu", "gfx1100");
        QCOMPARE(check.state, CheckState::Passed);
        VERIFY_CONTAINS(checked.of("a.cu", "gfx90a@5.7").reason.text(), "needs ROCm 5.7");
        QVERIFY(check.commands.last().contains("--offload-arch=gfx1100") &&
                check.commands.last().contains("-fgpu-approx-transcendentals"));
        QVERIFY(!check.commands.last().join(' ').contains("plugin"));

        const QString out = checked.repository.beside("out");
        const QString root = checked.repository.root();
        writeTree(translateTree(checked.scan, Translation(checked.scan, DecisionLog(), FixChoice::All), root),
                  checked.scan, root, out, Force::No);
        QProcess compiler;
        compiler.setWorkingDirectory(out);
        compiler.start(check.commands.last().first(), check.commands.last().mid(1));
        QVERIFY(compiler.waitForFinished(-1));
        QVERIFY2(compiler.exitCode() == 0, compiler.readAllStandardError());
    }

    void theCacheFollowsOutsideHeaders()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cpp", "#include <outside.h>\n"}});
        checked.repository.writeDatabase({"c++ -I" + checked.repository.beside("lib") + " -c a.cpp"});
        checked.rescan();
        checked.control.cacheFolder = checked.repository.beside("cache");
        const auto stateWith = [&](const QByteArray& header) {
            writeAtomically(checked.repository.beside("lib/outside.h"), header);
            checked.check();
            return checked.of("a.cpp").state;
        };
        checked.check();
        QCOMPARE(checked.of("a.cpp").state, CheckState::Failed);
        QCOMPARE(stateWith("int fine;"), CheckState::Passed);
        // With no time to compile, only the cache can answer.
        checked.control.limits.time = {};
        QCOMPARE(stateWith("int fine;"), CheckState::Passed);
        const QByteArray endless = "template <long N> struct A : A<N * 2>, A<N * 2 + 1> {}; A<1> a;\n#include <regex>";
        QCOMPARE(stateWith(endless), CheckState::NotRun);
        VERIFY_CONTAINS(checked.of("a.cpp").reason.text(), "did not finish");
    }

    void nothingIsClaimedWithoutHeadersOrWhenStopped()
    {
        Checked checked({{"a.cu", summing("f")}});
        const CheckResult result = *checkTranslation(checked.scan, DecisionLog(), checked.options, {});
        VERIFY_CONTAINS(result.notice.text(), "no ROCm headers");
        checked.scan = checked.project.storeCheck(result);
        QCOMPARE(checked.of("a.cu").state, CheckState::NotRun);

        REQUIRE_ROCM();
        std::stop_source stop;
        stop.request_stop();
        checked.options.rocmPath = rocmPath();
        QVERIFY(!checkTranslation(checked.scan, DecisionLog(), checked.options, {.stopToken = stop.get_token()}));
    }

    void neverRunsACompilerFromTheRepository()
    {
        const TestRepository repository({{"rocm/llvm/bin/clang++", "#!/bin/sh\necho mock\n"}});
        const QString mock = repository.path("rocm/llvm/bin/clang++");
        QFile::setPermissions(mock, QFile::ReadOwner | QFile::ExeOwner);
        const Toolkit rocm{repository.path("rocm")};
        QCOMPARE(Toolchain::at(rocm, {}).compilerVersion, "mock");
        VERIFY_CONTAINS(Toolchain::at(rocm, {repository.root()}).compilerVersion, "clang");
    }

    void readsRegisterCountsAndLeavesSymbolicOnesUnknown()
    {
        const CompilerOutput output =
            parseCompilerOutput("./a.cu:3:1: remark: Function Name: _Z1kI15HIP_vector_typeIjLj4EELi8EEvPT_\n"
                                "./a.cu:3:1: remark:     TotalSGPRs: 8\n"
                                "./a.cu:3:1: remark:     VGPRs: _Z1k.num_vgpr\n"
                                "./a.cu:3:1: remark:     LDS Size [bytes/block]: 128\n"
                                "ld.lld: error: undefined symbol: f\n"
                                "clang++: error: amdgcn-link command failed with exit code 1\n");
        QCOMPARE(
            output.kernels,
            QList({KernelResources{.name = "k<uint4, 8>", .file = "a.cu", .line = 3, .sgprs = 8, .ldsBytes = 128}}));
        QCOMPARE(output.errors.size(), 1);
        QCOMPARE(output.errors[0].error.text, "undefined symbol: f");
    }

    void theSampleFailsOnlyAtItsBlocker()
    {
        REQUIRE_ROCM();
        Checked checked(filesIn(sourcePath("resources/sample")));
        for (const Finding& finding : std::as_const(checked.scan.findings))
            checked.project.record(decideFixes(finding, FixState::Accepted, checked.scan), {});
        checked.check();
        QCOMPARE(std::ranges::count(checked.scan.checks, CheckState::Passed, &UnitCheck::state), 6);
        QCOMPARE(checked.causes("src/device.cpp"),
                 QStringList({"src/device.cpp:20 api.unsupported", "src/device.cpp:21 api.unsupported"}));
    }

    void compilesTheAmdBranchOfTheProjectsOwnMacro()
    {
        REQUIRE_ROCM();
        Checked checked(Files{{"a.cu", "#include \"side.h\"\n__global__ void k(int* p) { *p = SIDE; }\n"},
                              {"side.h", "#if defined(MY_USE_ROCM)\n#define SIDE 1\n#else\n"
                                         "#define SIDE __nvvm_read_ptx_sreg_laneid()\n#endif\n"}});
        checked.check();
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
    }

    void thePacketNamesTheUnitsThatFailed()
    {
        REQUIRE_ROCM();
        Checked checked(Files{{"a.cu", "#include <absent.h>\n"}, {"b.cu", "int b;\n"}});
        checked.check();
        QStringList rows;
        for (const Block& block : packetReport({.scan = checked.scan, .log = checked.project.decisions()}).blocks) {
            if (const auto* table = std::get_if<Listing>(&block); table && table->columns.contains("First error"))
                rows = mapped(table->rows,
                              [](const Listing::Row& row) { return mapped(row.cells, &Cell::text).join('|'); });
        }
        QCOMPARE(rows, QStringList{"a.cu|MI300X (gfx942)|'absent.h' file not found"});
    }
};

PORTSIDE_SUITE(CheckTest)

} // namespace portside::testing

#include "check.moc"
