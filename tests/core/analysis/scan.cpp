// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

QString reasonsOf(const Unit& unit)
{
    return mapped(unit.reasons, &Message::english).join(' ');
}

} // namespace

class ScanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhyEachUnitIsNotParsed()
    {
        const TestRepository repository({{"broken.cpp", "int f() { return nothing; }"},
                                         {"clean.cpp", "int g();"},
                                         {"kernel.cu", usesCuda},
                                         {"stray.cu", usesCuda},
                                         {"vendor/v.cu", usesCuda}});
        repository.writeDatabase(
            {"c++ broken.cpp", "c++ clean.cpp", "nvcc kernel.cu", "nvcc missing.cu", "nvcc vendor/v.cu"});
        ScanOptions options = repository.options();
        options.excludes = {"vendor/"};
        const ScanResult scan = *scanRepository(options);

        QCOMPARE(mapped(mapped(scan.units, &Unit::state), nameOf<UnitState>),
                 (QStringList{"partial", "parsed", "partial", "failed", "partial", "excluded"}));
        VERIFY_CONTAINS(reasonsOf(scan.units[0]), "broken.cpp:1:18: use of undeclared identifier 'nothing'");
        VERIFY_CONTAINS(reasonsOf(scan.units[2]), "no CUDA toolkit");
        VERIFY_CONTAINS(reasonsOf(scan.units[3]), "does not exist");
        VERIFY_CONTAINS(reasonsOf(scan.units[4]), "No database entry");
        QCOMPARE(coverageOf(scan.units).examined, 1);
        QCOMPARE(coverageOf(scan.units).required, 5);
        QCOMPARE(linesOf(scan, "api.mapped", "vendor/v.cu"), {});
    }

    void doesNotTreatOtherBackEndsAsCuda()
    {
        const QByteArray include = "#include \"shared.h\"\n";
        const TestRepository repository({{"shared.h", "#ifdef WITH_GPU\n#include <cuda_runtime.h>\n#endif\n"},
                                         {"sycl.cpp", include + "int queue();"},
                                         {"gpu.cpp", include + "void wait() { cudaDeviceSynchronize(); }"}});
        QCOMPARE(mapped(repository.scan().units, &Unit::file), QStringList{"gpu.cpp"});
    }

    void honoursTheShimsOfAHeaderForAmd()
    {
        const TestRepository repository({{"amd.h", R"(
#define __shfl_xor_sync(mask, v, gap) __shfl_xor(v, gap)
__device__ inline int __vsub4(int a, int b) { return a - b; }
)"},
                                         {"a.cu", R"(
#ifdef USE_ROCM
#include "amd.h"
#endif
__global__ void k(int* p) { p[0] = __shfl_xor_sync(0xffffffff, __vsub4(p[1], p[2]), 1); }
)"}});
        const ScanResult scan = repository.scan();
        QCOMPARE(linesOf(scan, "wave.sync-mask"), {});
        QCOMPARE(linesOf(scan, "api.unsupported"), {});
    }

    void tellsHowToMakeADatabase()
    {
        const ScanResult scan = TestRepository(Files{{"a.cu", usesCuda}}).scan();
        VERIFY_CONTAINS(scan.info.notes.value(0).english(), "bear -- COMMAND");
        QVERIFY(findingOf(scan, "api.mapped", "CUDA runtime/Device Management"));
    }

    void addsOptionsByGlob()
    {
        const TestRepository repository(
            {{"a/a.cpp", "#include <n.h>\nint a = N + M;"}, {"b.cpp", "int b = M;"}, {"inc/n.h", "#define N 1"}});
        repository.writeDatabase({"c++ a/a.cpp", "c++ b.cpp"});
        ScanOptions options = repository.options();
        options.extraArguments = {{"a/*", {"-Iinc", "-D", "M=2"}}};
        QCOMPARE(mapped(scanRepository(options)->units, &Unit::state), (QList{UnitState::Parsed, UnitState::Partial}));
    }

    void parsesHipAsHip()
    {
        const ScanResult scan =
            TestRepository(
                Files{{"a.hip", "#ifndef __HIP__\n#error\n#endif\n__global__ void k(int* p) { *p = threadIdx.x; }"}})
                .scan();
        QCOMPARE(scan.units.value(0).dialect, Dialect::Hip);
        QCOMPARE(mapped(scan.units[0].diagnostics, &Diagnostic::toString), {});
    }

    void acceptsWhatNvccAccepts()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const TestRepository repository(
            Files{{"a.cu", "int h(float x) { assert(isfinite(x)); return min(1, 2) + clock(); }\n"
                           "__global__ void k(float* p) { __stcs(p, __ldca(p)); __nanosleep(1); }"}});
        repository.writeDatabase({"nvcc a.cu"});
        QCOMPARE(reasonsOf(scanRepository({.repository = repository.root()})->units.value(0)), "");
    }

    void showsEarlyResultsAndStops()
    {
        const TestRepository repository({{"a.cu", usesCuda}, {"b.cu", usesCuda}, {"c.cu", usesCuda}});
        std::stop_source stop;
        QStringList early;
        const auto onInterim = [&](const ScanResult& soFar) {
            early = findingOf(soFar, "api.mapped")->files();
            stop.request_stop();
        };
        QVERIFY(!scanRepository(repository.options(),
                                {.workers = 1, .stopToken = stop.get_token(), .onInterimResult = onInterim}));
        QCOMPARE(early, QStringList{"a.cu"});
    }

    void givesAUnitOnlyPrecompiledHeadersThatItIncludes()
    {
        Files files;
        const QList<QByteArray> starts{
            "", "#include <string>\n", "#include <string>\n#include <cmath>\n#include <map>\n",
            "#include <npp.h>\n#include <string>\n", "#define _GLIBCXX_DEBUG\n#include <string>\n"};
        for (int index = 0; index < 5 * starts.size(); ++index)
            files.insert(QString("%1.cpp").arg(index),
                         starts[index / 5] + "std::string s;\nstd::map<int, int> m;\n" + usesCuda);
        const TestRepository repository(files);
        repository.writeDatabase(mapped(files.keys(), [](const QString& file) { return "c++ " + file; }));
        const ScanResult plain = *scanRepository(repository.options(), {.precompileHeaders = false});
        QCOMPARE(repository.scan().units, plain.units);
    }

    void precompiledHeadersChangeNothing()
    {
        const ScanOptions options{.repository =
                                      qEnvironmentVariable("PORTSIDE_REPOSITORY", sourcePath("resources/sample"))};
        const ScanResult quick = *scanRepository(options);
        const ScanResult plain = *scanRepository(options, {.precompileHeaders = false});
        QVERIFY(quick.findings.size() > 10);
        QCOMPARE(quick.findings, plain.findings);
        QCOMPARE(quick.files, plain.files);
        QCOMPARE(mapped(quick.units, &Unit::state), mapped(plain.units, &Unit::state));
        // Where a header is missing, the precompiled ones may declare some of what it would have.
        const auto withAllHeaders = [](QList<Unit> units) {
            units.removeIf([](const Unit& unit) {
                return std::ranges::any_of(
                    unit.diagnostics, [](const Diagnostic& each) { return !missingHeaderIn(each.text).isEmpty(); });
            });
            return units;
        };
        QCOMPARE(withAllHeaders(quick.units), withAllHeaders(plain.units));
    }

    void parsesATranslationAsHipWhateverItsFilesAreCalled()
    {
        const QByteArray kernel = "__global__ void k() {}\n";
        const TestRepository repository(Files{{"a.cu", kernel},
                                              {"b.cu", "#include \"runtime.h\"\n" + kernel},
                                              {"c.cu", "#ifdef USE_ROCM\n#include \"runtime.h\"\n#endif\n" + kernel},
                                              {"runtime.h", "#include <hip/hip_runtime.h>\n"}});
        repository.writeDatabase({"hipcc -c a.cu", "nvcc -c b.cu", "nvcc -c c.cu"});
        QCOMPARE(mapped(repository.scan().units, &Unit::dialect), (QList{Dialect::Hip, Dialect::Hip, Dialect::Cuda}));
    }

    void leavesOutTheOptionsThatCMakeAddsByItself()
    {
        const TestRepository repository(Files{{"a.cu", "int a;\n"}});
        repository.writeDatabase(
            {"nvcc -forward-unknown-to-host-compiler -rdc=true -x cu -o CMakeFiles/a.dir/a.o -c a.cu"});
        QCOMPARE(keysOf(repository.scan(), "build.nvcc-flag"), QStringList{"-rdc"});
    }

    void aGuardThatTheTranslationRenamesIsNotCalledWrong()
    {
        const TestRepository repository(Files{{"a.cu", "#ifdef __CUDACC__\nint a;\n#endif\n"}});
        const ScanResult scan = repository.scan();
        VERIFY_CONTAINS(repository.translated(scan, "a.cu"), "#ifdef __HIPCC__");
        QCOMPARE(findingOf(scan, "guard.cuda-macro")->failsAs, Failure::NeedsConfirming);
    }
};

PORTSIDE_SUITE(ScanTest)

} // namespace portside::testing

#include "scan.moc"
