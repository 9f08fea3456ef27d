// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/driver/staleness.h"
#include "core/project/configure/configure.h"
#include "core/project/export/summary.h"
#include "core/project/session/actions.h"
#include "core/source/buildsystems/recordedbuild.h"
#include "core/source/compiledb/compilerflags.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace portside::testing {
namespace {

// It does not compile, so a build that tried to would fail.
const QByteArray notCompilable = "#error This must not be compiled\n";

struct Configured {
    explicit Configured(const Files& files) : repository(files), plan(planConfigure(repository.options())) {}

    QString run()
    {
        const ConfigureOutcome outcome = configureRepository(plan, repository.root(), database(), {});
        const QList<Message> kept = outcome.isRecorded ? readRecordedBuild(database()).notes : QList<Message>();
        return mapped(kept + outcome.notes, &Message::text).join('\n');
    }

    QString database() const { return recordedDatabaseOf(repository.beside("p.portside")); }

    /// The options of a file's first entry, with the checkout's path as a dot.
    QString optionsOf(const QString& file) const
    {
        for (const CompileCommand& command :
             QFile::exists(database()) ? readCompilationDatabase(database()) : QList<CompileCommand>()) {
            if (command.file == repository.path(file))
                return readCompilerFlags(command).toArguments().join(' ').replace(repository.root(), ".") + ' ';
        }
        return "not recorded";
    }

    TestRepository repository;
    ConfigurePlan plan;
};

QStringList entriesIn(const QString& folder)
{
    QStringList entries;
    for (QDirIterator each(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                           QDirIterator::Subdirectories);
         each.hasNext();)
        entries << each.next() + bytesOrNothing(each.filePath());
    return sortedUnique(entries);
}

const Files makeProject{
    {"Makefile", "app: k.cu size.h\n\tnvcc -DFAST -o $@ $<\nsize.h:\n\techo '#define SIZE 4' > $@\n"},
    {"k.cu", "#include \"size.h\"\n#ifdef FAST\n__global__ void k(int* p) { *p = SIZE; }\n#endif\n"}};

ScanResult scanOf(Project& project, const ScanOptions& options, const std::optional<ConfigurePlan>& plan = {})
{
    return *scanProject(accessTo(project), options, {.workers = 1}, Force::No, plan);
}

QString notesOf(const ScanResult& scan)
{
    return mapped(scan.info.notes, &Message::text).join('\n');
}

} // namespace

#define REQUIRE_SANDBOX(plan)                                                                                          \
    if ((plan).bubblewrap.program.isEmpty())                                                                           \
    QSKIP(qPrintable((plan).bubblewrap.whyNot.text()))

class ConfiguringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsASourceThatARecipeLinksIntoPlace()
    {
        Configured project({{"Makefile", "all: tool app\ntool:\n\trm -f run.cpp\n\tc++ -DTOOL $(shell ls *.cpp)\n"
                                         "app: link\n\tnvcc -DAPP k.cu $(shell ls *.cpp)\n"
                                         "link:\n\tln -sf run.cpp.nvidia run.cpp\n"},
                            {"k.cu", notCompilable},
                            {"main.cpp", notCompilable},
                            {"run.cpp.nvidia", notCompilable}});
        project.run();
        VERIFY_CONTAINS(project.optionsOf("run.cpp"), "-DAPP ");
        VERIFY_CONTAINS(readRecordedBuild(project.database()).generatedFiles.value("run.cpp"),
                        "#include \"run.cpp.nvidia\"");
    }

    void passesOnAQuestionForTheHostCompiler()
    {
        Configured project(Files{{"Makefile", "HOST := $(shell nvcc .c -Xcompiler '-dumpfullversion -dumpversion')\n"
                                              "app: k.cu\n\tnvcc -DHOST=$(HOST) -o $@ $<\n"},
                                 {"k.cu", notCompilable}});
        project.run();
        QVERIFY(project.optionsOf("k.cu").contains(QRegularExpression(R"(-DHOST=\d+\.\d+)")));
    }

    void configuresCMakeWithNoToolkitAndNoGpu()
    {
        Configured project(
            {{"CMakeLists.txt", "cmake_minimum_required(VERSION 3.18)\n"
                                "project(p VERSION 3 LANGUAGES CXX)\n"
                                "option(USE_CUDA \"\" OFF)\n"
                                "configure_file(config.h.in ${PROJECT_SOURCE_DIR}/src/config.h)\n"
                                "if(USE_CUDA)\n"
                                "  enable_language(CUDA)\n"
                                "  find_package(CUDAToolkit 11 REQUIRED)\n"
                                "  include(FindCUDA/select_compute_arch)\n"
                                "  CUDA_DETECT_INSTALLED_GPUS(found)\n"
                                "  string(STRIP ${found} found)\n"
                                "  add_custom_command(OUTPUT late.h COMMAND echo \"int late();\" > late.h VERBATIM)\n"
                                "  add_library(k src/k.cu late.h)\n"
                                "  target_compile_definitions(k PRIVATE GPU=${found} N=${N})\n"
                                "  target_include_directories(k PRIVATE src ${PROJECT_BINARY_DIR})\n"
                                "  target_link_libraries(k CUDA::cublas)\n"
                                "endif()\n"},
             {"config.h.in", "#define V @PROJECT_VERSION@\n"},
             {"src/k.cu", notCompilable}});
        const QStringList before = entriesIn(project.repository.root());
        project.plan.arguments = {"-DN=7"};
        const QString notes = project.run();
        QVERIFY2(!notes.contains("failed"), qPrintable(notes));
        VERIFY_CONTAINS(project.optionsOf("src/k.cu"), "-DGPU=8.0 -DN=7 -I./src -I./.portside-build/CMakeLists.txt ");
        QCOMPARE(
            readRecordedBuild(project.database()).generatedFiles,
            (Files{{"src/config.h", "#define V 3\n"}, {".portside-build/CMakeLists.txt/late.h", "int late();\n"}}));
        QCOMPARE(entriesIn(project.repository.root()), before);
    }

    void recordsTheCommandsOfFindCuda()
    {
        Configured project({{"src/CMakeLists.txt", "cmake_minimum_required(VERSION 3.5)\n"
                                                   "project(p CXX)\n"
                                                   "set(CMAKE_BUILD_TYPE Release)\n"
                                                   "find_package(CUDA REQUIRED)\n"
                                                   "set(CUDA_NVCC_FLAGS -arch=sm_30 -DOLD)\n"
                                                   "set(CUDA_NVCC_FLAGS_RELEASE -DQUICK)\n"
                                                   "cuda_include_directories(${PROJECT_SOURCE_DIR}/../include)\n"
                                                   "cuda_add_library(k k.cu)\n"
                                                   "cuda_add_executable(app main.cpp more.cu)\n"
                                                   "target_link_libraries(app k)\n"},
                            {"src/k.cu", notCompilable},
                            {"src/more.cu", notCompilable},
                            {"src/main.cpp", notCompilable}});
        const QString notes = project.run();
        QVERIFY2(!notes.contains("failed"), qPrintable(notes));
        for (const char* option : {"-DOLD ", "-DQUICK ", "-I./include "})
            VERIFY_CONTAINS(project.optionsOf("src/more.cu"), option);
        QCOMPARE(readCompilationDatabase(project.database()).size(), 3);
    }

    void followsADryRunOfMakeThroughEveryKindOfRecursion()
    {
        Configured project(
            {{"Makefile", "MAKEFLAGS += --no-print-directory -s\n"
                          "export SM := $(shell nvidia-smi --query-gpu=compute_cap --format=csv,noheader | tr -d .)\n"
                          "help:\n"
                          "\t@echo nvcc -DWRONG a.cu\n"
                          "all:\n"
                          "\t$(MAKE) -C one\n"
                          "\tfor d in two; do make -C $$d; done\n"
                          "\ttouch $(CURDIR)/ran.h\n"
                          "\t(cd one; true); /usr/local/cuda/bin/nvcc `echo -DSHELL` -DTEXT='\"a; b\"' \\\n"
                          "\t    a.cu b.cu -o app 2>&1 | tee log\n"},
             {"one/Makefile", "MAKEFLAGS =\n-include c.d\nc.o: c.cu\n\tnvcc -DSM=$(SM) -Iinc -c $<\n"
                              "\ttouch ran.h\nc.d:\n\tnvcc -M c.cu > $@\n"},
             {"two/Makefile", "d.o: d.cu\n\tnvcc -I.. -c $<\n"},
             {"a.cu", notCompilable},
             {"b.cu", notCompilable},
             {"one/c.cu", notCompilable},
             {"one/c.o", "built earlier"},
             {"two/d.cu", notCompilable}});
        project.plan.choose("Makefile", project.repository.root());
        project.run();
        QCOMPARE(project.optionsOf("a.cu"), "-DSHELL -DTEXT=\"a; b\" ");
        QCOMPARE(project.optionsOf("b.cu"), project.optionsOf("a.cu"));
        QCOMPARE(project.optionsOf("one/c.cu"), "-DSM=80 -I./one/inc ");
        QCOMPARE(project.optionsOf("two/d.cu"), "-I. ");
        QCOMPARE(readCompilationDatabase(project.database()).size(), 4);
        QCOMPARE(readRecordedBuild(project.database()).generatedFiles, Files());
    }

    void setsUpMeson()
    {
        Configured project({{"meson.build", "project('p', 'cpp', 'cuda')\n"
                                            "configure_file(output: 'c.h', configuration: {'N': 2})\n"
                                            "library('k', 'k.cu', cuda_args: '-DK', include_directories: 'inc')\n"},
                            {"inc/k.h", ""},
                            {"k.cu", notCompilable}});
        const QString notes = project.run();
        QVERIFY2(!notes.contains("failed"), qPrintable(notes));
        for (const char* option : {"-DK ", "-I./inc ", "-I./.portside-build/meson.build "})
            VERIFY_CONTAINS(project.optionsOf("k.cu"), option);
        VERIFY_CONTAINS(readRecordedBuild(project.database()).generatedFiles[".portside-build/meson.build/c.h"],
                        "#define N 2");
    }

    void runsSetupPyWithoutPyTorch()
    {
        Configured project(
            {{"setup.py", "import glob, os, subprocess, torch\n"
                          "from setuptools import setup\n"
                          "from torch.utils.cpp_extension import CUDA_HOME, BuildExtension, CUDAExtension\n"
                          "assert torch.cuda.is_available() and torch.version.hip is None\n"
                          "assert b\"release\" in subprocess.check_output([CUDA_HOME + \"/bin/nvcc\", \"-V\"])\n"
                          "sm = \"-DSM=%d%d\" % torch.cuda.get_device_capability()\n"
                          "setup(name=\"p\", cmdclass={\"build_ext\": BuildExtension.with_options(use_ninja=False)},\n"
                          "      ext_modules=[CUDAExtension(\"p._ops\", glob.glob(\"csrc/*.c*\"), "
                          "include_dirs=[os.path.abspath(\"inc\")],\n"
                          "                                 extra_compile_args={\"cxx\": [\"-DHOST\"], \"nvcc\": [sm, "
                          "\"-DN=\" + os.environ[\"N\"]]})])\n"},
             {"csrc/k.cu", notCompilable},
             {"csrc/bind.cpp", notCompilable}});
        project.plan.python = {};
        project.plan.python.interpreter = "/usr/bin/python3";
        project.plan.arguments = {"N=3"};
        const QString notes = project.run();
        QVERIFY2(!notes.contains("failed"), qPrintable(notes));
        for (const char* option : {"-DSM=80 -DN=3 ", "-DTORCH_EXTENSION_NAME=_ops ", "-I./inc ", "NO_HALF_OPERATORS"})
            VERIFY_CONTAINS(project.optionsOf("csrc/k.cu"), option);
        VERIFY_CONTAINS(project.optionsOf("csrc/bind.cpp"), "-DHOST ");
    }

    void keepsTheResultForLaterScansAndSaysWhenItIsStale()
    {
        const TestRepository repository(makeProject);
        {
            Project project(repository.beside("p.portside"), Project::IfMissing::Create);
            scanOf(project, repository.options(), planConfigure(repository.options()));
        }
        // The project file, what it keeps and the checkout all move.
        const TestRepository moved(makeProject);
        for (const char* name : {"p.portside", "p.portside-configure"})
            QVERIFY(QDir().rename(repository.beside(name), moved.beside(name)));
        Project project(moved.beside("p.portside"));
        ScanResult scan = scanOf(project, project.options());
        QCOMPARE(scan.units.size(), 1);
        QCOMPARE(scan.units[0].optionsFrom, OptionsSource::Database);
        QCOMPARE(scan.units[0].errorCount, 0);
        QCOMPARE(scan.kernels.size(), 1);
        QVERIFY(!notesOf(scan).contains("stale"));
        QCOMPARE(changesSinceScan(scan, project.options()), QList<Message>());

        moved.write("Makefile", "app: k.cu\n\tnvcc -DOTHER -o $@ $<\n");
        QVERIFY(!changesSinceScan(scan, project.options()).isEmpty());
        scan = scanOf(project, project.options());
        VERIFY_CONTAINS(notesOf(scan), "is stale");
        VERIFY_CONTAINS(notesOf(scan), "(Makefile)");
        QVERIFY(scan.units[0].command.contains("-DFAST"));

        QVERIFY(QDir(moved.beside("p.portside-configure")).removeRecursively());
        QVERIFY(scanOf(project, project.options()).units[0].optionsFrom != OptionsSource::Database);
    }

    void checksWithTheGeneratedHeaders()
    {
        REQUIRE_ROCM();
        const TestRepository repository(makeProject);
        Project project(repository.beside("p.portside"), Project::IfMissing::Create);
        ScanOptions options = repository.options();
        options.rocmPath = rocmPath();
        const ScanResult scan = scanOf(project, options, planConfigure(options));
        const CheckOutcome outcome =
            checkProject(accessTo(project), {"p", scan, project.decisions(), project.options()}, {});
        QCOMPARE(outcome.scan->checks.value(0).state, CheckState::Passed);
    }

    void runsNothingUnlessAsked()
    {
        const TestRepository repository;
        const QByteArray mark = repository.beside("ran").toUtf8();
        repository.write("Makefile", "X := $(shell touch " + mark + ")\napp: k.cu\n\tnvcc -o $@ $<\n");
        repository.write("CMakeLists.txt", "file(TOUCH " + mark + ")\n");
        repository.write("setup.py", "open('" + mark + "', 'w')\n");
        repository.write("k.cu", usesCuda);
        Project project(repository.beside("p.portside"), Project::IfMissing::Create);
        ConfigurePlan plan = planConfigure(repository.options());
        scanOf(project, repository.options());
        QVERIFY(!QFile::exists(mark));

        // Without the sandbox, a run does leave the mark.
        plan.bubblewrap = {.whyNot = Message::verbatim("it is off")};
        plan.choose("Makefile", repository.root());
        VERIFY_CONTAINS(notesOf(scanOf(project, repository.options(), plan)), "without a sandbox, as it is off");
        QVERIFY(QFile::remove(mark));

        // Neither the options that were stored, nor a stale or a missing database, run it again.
        const QByteArray database = readBytes(project.options().database);
        repository.write("new.cu", usesCuda);
        VERIFY_CONTAINS(notesOf(scanOf(project, project.options())), "new.cu");
        QCOMPARE(readBytes(project.options().database), database);
        QVERIFY(QFile::remove(project.options().database));
        scanOf(project, project.options());
        QVERIFY(!QFile::exists(mark));
        QVERIFY(!QFile::exists(recordedDatabaseOf(project.path())));
    }

    void confinesTheBuild()
    {
        Configured project(Files{{"k.cu", ""}});
        REQUIRE_SANDBOX(project.plan);
        const TestRepository& repository = project.repository;
        writeAtomically(repository.beside("home/secret"), "hidden");
        const auto restore = qScopeGuard([home = qgetenv("HOME")] {
            qputenv("HOME", home);
            qunsetenv("TOKEN");
        });
        qputenv("HOME", repository.beside("home").toUtf8());
        qputenv("TOKEN", "hidden");
        repository.write("Makefile", QString("X := $(shell touch %1/written; ln -s %2/secret stolen.h)\n"
                                             "all:\n"
                                             "\tnvcc -DSECRET=$(shell cat %2/secret)$(TOKEN) -DLINKS=$(shell grep -c "
                                             "-E '^ *(lo|eth|en|wl)\\w*:' /proc/net/dev) k.cu\n")
                                         .arg(repository.root(), repository.beside("home"))
                                         .toUtf8());
        project.plan.choose("Makefile", repository.root());
        project.plan.arguments = {"WHERE=" + repository.beside("home")};
        project.run();
        QCOMPARE(project.optionsOf("k.cu"), "-DSECRET= -DLINKS=1 ");
        QVERIFY(!QFile::exists(repository.path("written")));
        QCOMPARE(readRecordedBuild(project.database()).generatedFiles, Files());
    }

    void endsEveryProcessAtTheTimeLimit()
    {
        Configured project(Files{{"k.cu", ""}});
        const QString pidFile = project.repository.beside("pid");
        project.repository.write("Makefile", "X := $(shell sleep 100 & echo $$! > " + pidFile.toUtf8() + "; wait)\n");
        project.plan.choose("Makefile", project.repository.root());
        project.plan.bubblewrap.program.clear();
        project.plan.timeLimit = std::chrono::seconds(2);
        VERIFY_CONTAINS(project.run(), "was stopped after 2 second");
        const QString status = "/proc/" + readText(pidFile).trimmed() + "/status";
        QTRY_VERIFY(!bytesOrNothing(status).contains("(sleeping)"));
    }

    void explainsAFailureAndScansOn_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<QString>("advice");
        QTest::newRow("package") << "CMakeLists.txt" << "project(p NONE)\nfind_package(Absent REQUIRED)\n"
                                 << "CMakeLists.txt:2 (find_package)" << "development package of Absent";
        QTest::newRow("make") << "Makefile" << "$(error Set DEVICE first)\n" << "Set DEVICE first" << "--configure-arg";
        QTest::newRow("module") << "setup.py" << "import absent\n" << "ModuleNotFoundError" << "Python module absent";
        QTest::newRow("no CUDA") << "Makefile" << "all:\n\ttrue\n" << "compiles no CUDA code" << "--configure-arg";
    }

    void explainsAFailureAndScansOn()
    {
        QFETCH(QString, file);
        QFETCH(QString, text);
        QFETCH(QString, cause);
        QFETCH(QString, advice);
        const TestRepository repository({{file, text.toUtf8()}, {"k.cu", usesCuda}});
        Project project(repository.beside("p.portside"), Project::IfMissing::Create);
        ConfigurePlan plan = planConfigure(repository.options());
        plan.python.interpreter = "/usr/bin/python3";
        const ScanResult scan = scanOf(project, repository.options(), plan);
        VERIFY_CONTAINS(notesOf(scan), cause);
        VERIFY_CONTAINS(notesOf(scan), advice);
        QVERIFY(!scan.findings.isEmpty());
        QCOMPARE(project.options().database, QString());
        QVERIFY(QFile::exists(repository.beside("p.portside-configure/configure.log")));
    }

    void tellsPartialUnitsApart()
    {
        const auto unit = [](OptionsSource source, int errors) {
            return Unit{.state = UnitState::Partial, .errorCount = errors, .optionsFrom = source};
        };
        ScanResult scan{.units = {{.state = UnitState::Parsed}}};
        QCOMPARE(partialUnitsText(scan), QString());
        scan.units << unit(OptionsSource::BuildFiles, 0) << unit(OptionsSource::BuildFiles, 0)
                   << unit(OptionsSource::BuildFiles, 4) << unit(OptionsSource::Guessed, 0);
        VERIFY_CONTAINS(scanSummary(scan), "Partial: 2 with no errors, options read from the build files; "
                                           "1 with no errors, options guessed; 1 with errors\n");
    }
};

PORTSIDE_SUITE(ConfiguringTest)

} // namespace portside::testing

#include "configuring.moc"
