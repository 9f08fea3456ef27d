// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/driver/staleness.h"
#include "core/porting/compile/checker.h"
#include "core/porting/simulate/kernelsimulation.h"
#include "core/porting/translate/translatedtree.h"
#include "core/project/status/overview.h"
#include "core/project/status/tally.h"
#include "tests/support/fixtures.h"

#include <QDir>

namespace portside::testing {
namespace {

Files configuredProject()
{
    return {{"CMakeLists.txt", "project(demo VERSION 1.4 LANGUAGES CXX CUDA)\nset(BLOCK 64)\n"
                               "configure_file(config.h.in include/config.h)\n"
                               "configure_file(version.h.in ${PROJECT_SOURCE_DIR}/version.h)\n"
                               "add_library(demo src/a.cu src/plain.cpp)\n"
                               "target_compile_definitions(demo PRIVATE REAL=float)\n"
                               "target_include_directories(demo PRIVATE ${PROJECT_BINARY_DIR}/include)\n"},
            {"config.h.in", "#pragma once\n#define BLOCK @BLOCK@\n#define ROOT \"@PROJECT_SOURCE_DIR@\"\n"
                            "typedef cudaStream_t Stream;\n"},
            {"version.h.in", "#define MINOR @PROJECT_VERSION_MINOR@\n"},
            {"src/a.cu",
             "#include <cuda_runtime.h>\n#include <config.h>\n#include \"../version.h\"\n#include \"part.cu\"\n"
             "static_assert(MINOR == 4, \"\");\nvoid run(REAL* p, Stream s) { k<<<1, BLOCK, 0, s>>>(p); }\n"},
            {"src/part.cu", "__global__ void k(REAL* p) { p[threadIdx.x] = BLOCK; }\n"},
            {"src/plain.cpp", "int plain;\n"},
            {"old/old.cu", "#include \"piece.cu\"\n"},
            {"old/piece.cu", "__global__ void old(int* p) { p[0] = __ballot_sync(0xffffffff, p[1]); }\n"}};
}

QStringList unitsOf(const ScanResult& scan)
{
    return mapped(scan.units, [](const Unit& unit) {
        return QStringList{unit.file, nameOf(unit.optionsFrom), nameOf(unit.built)}.join(", ");
    });
}

} // namespace

class PlainCheckoutTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void readsEachBuildSystem_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("Makefile") << QByteArray("ifdef USE_CUDA\napp: a.cu\n\tnvcc -DREAL=float $^\nendif\n");
        QTest::newRow("meson.build") << QByteArray(
            "project('p', 'cuda')\nlibrary('l', 'a.cu', cuda_args : '-DREAL=float')\n");
        QTest::newRow("setup.py") << QByteArray(
            "from setuptools import setup, Extension\n"
            "setup(ext_modules=[Extension('e', ['a.cu'], [], [('REAL', 'float')])])\n");
    }

    void readsEachBuildSystem()
    {
        QFETCH(QByteArray, text);
        const QByteArray kernel = "__global__ void k(REAL* p) { p[0] = 1; }\n";
        const ScanResult scan =
            TestRepository({{QTest::currentDataTag(), text}, {"a.cu", kernel}, {"old.cu", kernel}}).scan();
        QCOMPARE(unitsOf(scan), (QStringList{"a.cu, build files, built", "old.cu, guessed, not built"}));
        QCOMPARE(scan.units[0].errorCount, 0);
    }

    void givesATestThatIsOffItsOwnOptions()
    {
        const QByteArray kernel = "__global__ void k(REAL* p) { p[0] = 1; }\n";
        const ScanResult scan =
            TestRepository({{"CMakeLists.txt", "project(p CUDA)\nadd_library(a a.cu)\noption(BUILD_TESTS \"\" OFF)\n"
                                               "if(BUILD_TESTS)\nadd_executable(t t.cu)\n"
                                               "target_compile_definitions(t PRIVATE REAL=float)\nendif()\n"},
                            {"a.cu", "int a;\n"},
                            {"t.cu", kernel}})
                .scan();
        QCOMPARE(unitsOf(scan), (QStringList{"a.cu, build files, built", "t.cu, build files, not built"}));
        QCOMPARE(scan.units[1].errorCount, 0);
    }

    void translatesAVariantThatTheBuildLinksIntoPlace()
    {
        const TestRepository repository(
            Files{{"Makefile", "app: link\n\tnvcc k.cu $(shell ls *.cpp)\nlink:\n\tln -sf run.cpp.nvidia run.cpp\n"},
                  {"k.cu", "__global__ void k() {}\n"},
                  {"run.cpp.nvidia", "#include <cuda_runtime.h>\n" + usesCuda}});
        VERIFY_CONTAINS(repository.translated(repository.scan(), "run.cpp.nvidia"), "hipDeviceSynchronize");
    }

    void parsesWithTheOptionsOfTheBuildFiles()
    {
        const TestRepository repository(configuredProject());
        const ScanResult scan = repository.scan();
        QCOMPARE(unitsOf(scan), (QStringList{"old/old.cu, guessed, not built", "src/a.cu, build files, built"}));
        QCOMPARE(mapped(scan.units[1].diagnostics, &Diagnostic::toString), QStringList());
        QCOMPARE(scan.units[1].configuration, "demo");
        QVERIFY(scan.units[1].state == UnitState::Partial);
        QCOMPARE(filesIn(repository.root()), configuredProject());

        const TranslatedTree tree = translateTree(scan, Translation(scan, DecisionLog()), repository.root());
        QVERIFY(!tree.patch().contains("a/.portside-build"));
        VERIFY_CONTAINS(mapped(tree.notes, &Message::english).join(' '), "config.h, so translate its template");
    }

    void findingsInUnbuiltCodeComeLastAndAreCountedApart()
    {
        const TestRepository repository(configuredProject());
        const Snapshot project{.scan = repository.scan(), .log = DecisionLog(), .options = repository.options()};
        const QList<Finding>& findings = project.scan.findings;
        const qsizetype unbuilt = std::ranges::count(findings, QStringList{"old/piece.cu"}, &Finding::files);
        QVERIFY(unbuilt > 0);
        for (const Finding& finding : findings.mid(findings.size() - unbuilt))
            QVERIFY(finding.built == Built::No);
        QCOMPARE(project.findings("built:no").size(), unbuilt);
        QCOMPARE(Tally(project.findings()).count("built:no"), unbuilt);
        QVERIFY(!project.findings("built:yes").isEmpty());
        const QList<Listing::Row> rows = Overview(project).obstacles.rows;
        const auto row = std::ranges::find(rows, "In code that is not built",
                                           [](const Listing::Row& each) { return each.cells[0].text; });
        QVERIFY(row != rows.end());
        QCOMPARE(row->cells[1].text, QString::number(unbuilt));
    }

    void buildFilesAndTemplatesMakeAScanStaleButMovingDoesNot()
    {
        const TestRepository repository(configuredProject());
        const ScanResult scan = repository.scan();
        const TestRepository moved(configuredProject());
        const auto changes = [&] { return mapped(changesSinceScan(scan, moved.options()), &Message::english); };
        QCOMPARE(changes(), QStringList());
        moved.write("version.h.in", "#define MINOR 5\n");
        QCOMPARE(changes(), QStringList{"version.h.in has changed since the scan."});
    }

    void theCheckAndTheSimulatorSeeGeneratedHeaders()
    {
        REQUIRE_ROCM();
        Files files = configuredProject();
        files.remove("old/old.cu");
        files.remove("old/piece.cu");
        const TestRepository repository(files);
        ScanOptions options{.repository = repository.root(), .rocmPath = rocmPath()};
        const ScanResult scan = *scanRepository(options);
        const TestRepository moved(files);
        options.repository = moved.root();
        QVERIFY(checkTranslation(scan, DecisionLog(), options, {})->checks.value(0).state == CheckState::Passed);
        const Simulation simulation = simulateKernels(scan, DecisionLog(), options, {})->simulations.value(0);
        QCOMPARE(nameOf(simulation.verdict.state), "same");
        QCOMPARE(mapped(simulation.notes, &Message::english).filter("not found"), QStringList());
    }

    void aDatabaseDecidesWhatIsBuiltExceptForFindCuda()
    {
        const TestRepository repository(
            {{"CMakeLists.txt", "project(p CXX CUDA)\nfind_package(CUDA)\nadd_library(off off.cu)\n"
                                "cuda_add_executable(p main.cpp a.cu)\n"},
             {"main.cpp", "const char* name = \"jit.cu\";\n"},
             {"a.cu", ""},
             {"off.cu", ""},
             {"jit.cu", ""}});
        repository.writeDatabase({"c++ -c main.cpp"});
        QCOMPARE(unitsOf(repository.scan()),
                 (QStringList{"a.cu, build files, built", "jit.cu, guessed, unknown", "main.cpp, database, built",
                              "off.cu, build files, not built"}));
    }

    void withoutBuildFilesNothingIsKnownAndCMakeIsNotMentioned()
    {
        const ScanResult scan = TestRepository(Files{{"a.cu", usesCuda}}).scan();
        QCOMPARE(unitsOf(scan), QStringList{"a.cu, guessed, unknown"});
        QVERIFY(scan.findings.value(0).built == Built::Unknown);
        QCOMPARE(mapped(scan.info.notes, &Message::english).filter("cmake", Qt::CaseInsensitive), QStringList());
    }

    void aHeaderThatAScriptCompilesIsAUnit()
    {
        const TestRepository repository(
            {{"tools/build.sh",
              "#!/bin/sh\nset -e\nFLAGS=\"-O3 -DN=4\"\n# The kernels\nnvcc $FLAGS \\\n -x cu src/k.cuh\n"},
             {"src/k.cuh", "__global__ void k(int* p) { p[0] = N; }\n"}});
        const ScanResult scan = repository.scan();
        QCOMPARE(unitsOf(scan), QStringList{"src/k.cuh, build files, built"});
        QCOMPARE(scan.units[0].errorCount, 0);
    }

    void aResponseFileOutsideTheRepositoryIsNotRead()
    {
        const TestRepository repository(
            {{"CMakeLists.txt", "project(p CUDA)\nadd_compile_options(@${CMAKE_SOURCE_DIR}/../out.rsp "
                                "@${CMAKE_SOURCE_DIR}/in.rsp)\nadd_library(p a.cu)\n"},
             {"in.rsp", "-DINSIDE"},
             {"a.cu", ""}});
        writeAtomically(repository.beside("out.rsp"), "-DOUTSIDE");
        const ScanResult scan = repository.scan();
        QCOMPARE(scan.units.value(0).options, QStringList{"-DINSIDE"});
        QVERIFY(scan.inputs.hashes.contains("in.rsp"));
    }

    void untrackedLeftoversAreNoDependency()
    {
        const QByteArray ptx = ".version 8.0\n.target sm_80\n.visible .entry k() { ret; }\n";
        const TestRepository repository({{"a.cu", usesCuda}, {"shipped.ptx", ptx}});
        QVERIFY(repository.git({"init", "-q"}) && repository.git({"add", "."}));
        const ScanResult before = repository.scan();
        repository.write("a.ptx", ptx);
        repository.write("a.cudafe1.cpp", usesCuda);
        repository.write("Makefile", "# CMAKE generated file: DO NOT EDIT!\nall:\n\tnvcc a.cu\n");
        QVERIFY(changesSinceScan(before, repository.options()).isEmpty());
        repository.write("new.cu", usesCuda);
        repository.write("third_party/theirs.ptx", ptx);
        const ScanResult after = repository.scan();
        QCOMPARE(after.files.keys(), (QStringList{"a.cu", "new.cu", "shipped.ptx", "third_party/theirs.ptx"}));
        QVERIFY(mapped(after.specialPaths, &SpecialPath::path).contains("a.ptx"));
    }
};

PORTSIDE_SUITE(PlainCheckoutTest)

} // namespace portside::testing

#include "plaincheckout.moc"
