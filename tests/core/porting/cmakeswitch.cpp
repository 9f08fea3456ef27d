// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/buildfiles/cmakeswitch.h"
#include "core/porting/translate/hipoptions.h"
#include "core/source/buildsystems/cmake/cmakebuilds.h"
#include "core/source/compiledb/shellwords.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace portside::testing {
namespace {

const QByteArray cmakeHeading = "cmake_minimum_required(VERSION 3.18)\nproject(p CXX CUDA)\n";
const QByteArray switchInclusion = "include(${CMAKE_CURRENT_LIST_DIR}/hip_compat/BuildWithHIP.cmake)";

/// A CMake project with the switch, and empty headers in the place of the rest of the patch.
struct SwitchedCMake {
    explicit SwitchedCMake(const Files& files, const QString& emptySources = {}) : repository(files)
    {
        changes = cmakeChangesFor(repository.scan(), repository.root());
        for (const QString& source : emptySources.split(' ', Qt::SkipEmptyParts))
            repository.write(source, {});
        commandsBefore = nvidiaCommands();
        for (const TranslatedFile& file : std::as_const(changes.files))
            repository.write(file.path, file.bytes);
        repository.write("hip_compat/cuda_to_hip.h", {});
        repository.write("hip_compat/include/cuda.h", {});
    }

    QString text(const QString& path) const { return QString::fromUtf8(readBytes(repository.path(path))); }

    QStringList nvidiaCommands() const
    {
        SourceTree tree(repository.root());
        QStringList commands;
        for (const BuildDescription& build : readCMakeBuilds(tree)) {
            commands += build.cudaSwitches;
            for (const BuildCommand& each : build.commands)
                commands << each.command.arguments.join(' ');
        }
        return commands;
    }

    bool cmake(const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(repository.root());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("cmake", arguments);
        const bool succeeded = process.waitForFinished(-1) && process.exitCode() == 0;
        output = QString::fromUtf8(process.readAll()).simplified();
        return succeeded;
    }

    bool configure(const QStringList& more = {})
    {
        return cmake(QStringList{"-S", ".", "-B", "../build", "-G", "Ninja", "-DBUILD_WITH_HIP=ON",
                                 "-DROCM_PATH=" + rocmPath(), "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON"} +
                     more);
    }

    /// The command that writes an object whose path contains `part`.
    QStringList command(const QString& part) const
    {
        const QJsonArray entries =
            QJsonDocument::fromJson(readBytes(repository.beside("build/compile_commands.json"))).array();
        for (const auto& entry : entries) {
            const QStringList words = splitCommand(entry.toObject()["command"].toString());
            if (words.value(words.indexOf("-o") + 1).contains(part))
                return words;
        }
        return {};
    }

    QString linkCommand(const QString& target)
    {
        cmake({"--build", "../build", "--", "-t", "commands", "-s", target});
        return output;
    }

    /// Makes a ROCm with the real headers, whose runtime only has the functions that register kernels.
    QString linkableRocm() const
    {
        const QString folder = repository.beside("my rocm");
        writeAtomically(folder + "/lib/runtime.cpp",
                        "extern \"C\" {\nvoid __hipRegisterFatBinary() {}\nvoid __hipUnregisterFatBinary() {}\n"
                        "void __hipRegisterFunction() {}\nvoid __hipRegisterVar() {}\nvoid hipLaunchKernel() {}\n"
                        "void __hipPopCallConfiguration() {}\n}\n");
        for (const QString part : {"include", "share", "lib/llvm-22", "llvm", "amdgcn"}) {
            if (QFile::exists(rocmPath() + '/' + part))
                QFile::link(rocmPath() + '/' + part, folder + '/' + part);
        }
        repository.run("c++", {"-shared", "-fPIC", folder + "/lib/runtime.cpp", "-o", folder + "/lib/libamdhip64.so"});
        return folder;
    }

    TestRepository repository;
    BuildChanges changes;
    QStringList commandsBefore;
    QString output;
};

} // namespace

#define VERIFY_CMAKE(project, step) QVERIFY2((project).step, qPrintable((project).output))

class CMakeSwitchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void editsOnlyTheLanguage_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("a name, a description and a comment")
            << "# project(A CUDA)\nproject(CUDA DESCRIPTION \"CUDA\" LANGUAGES CXX \"CUDA\")\n"
            << "# project(A CUDA)\n@\nproject(CUDA DESCRIPTION \"CUDA\" LANGUAGES CXX \"${CUDA_OR_HIP}\")\n";
        QTest::newRow("enabled later")
            << "project(p CXX)\ncheck_language(CUDA)\nif(CMAKE_CUDA_COMPILER)\n\tenable_language(CUDA)\nendif()"
            << "project(p CXX)\n@\ncheck_language(CUDA)\nif(CMAKE_CUDA_COMPILER)\n\tenable_language(${CUDA_OR_HIP})\n"
               "endif()";
        QTest::newRow("a list of languages")
            << "set(L CXX)\nif(G)\n  list(APPEND L CUDA)\nendif()\nset(BACKEND CUDA)\nproject(p ${L})\n"
            << "set(L CXX)\n@\nif(G)\n  list(APPEND L ${CUDA_OR_HIP})\nendif()\nset(BACKEND CUDA)\nproject(p ${L})\n";
        QTest::newRow("a project in a branch") << "if(TOP)\n  project(p)\nendif()\ninclude(FindCUDA)\n"
                                               << "if(TOP)\n  project(p)\nendif()\n@\nfind_package(CUDA)\n";
        QTest::newRow("no project") << "cmake_minimum_required(VERSION 2.8)\nfind_package(CUDA)\n"
                                    << "cmake_minimum_required(VERSION 2.8)\n@\nfind_package(CUDA)\n";
        QTest::newRow("a search before the project")
            << "find_package(CUDA)\nproject(p)" << "@\nfind_package(CUDA)\nproject(p)\n@\n";
        QTest::newRow("a mark, CRLF and upper case") << "\uFEFF# Größe\r\nPROJECT(p\r\n\tCUDA)\r\n"
                                                     << "\uFEFF# Größe\r\n@\r\nPROJECT(p\r\n\t${CUDA_OR_HIP})\r\n";
        QTest::newRow("no CUDA") << "project(p CXX)\nmessage(CUDA)\n" << "project(p CXX)\nmessage(CUDA)\n";
    }
    void editsOnlyTheLanguage()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        const SwitchedCMake project({{"CMakeLists.txt", before.toUtf8()}, {"a.cu", usesCuda}});
        QByteArray inclusion = switchInclusion;
        if (before.contains("PROJECT"))
            inclusion.replace("include(", "INCLUDE(");
        QCOMPARE(readBytes(project.repository.path("CMakeLists.txt")), after.toUtf8().replace("@", inclusion));
        QCOMPARE(cmakeChangesFor(project.repository.scan(), project.repository.root()).files.size(), 0);
    }

    void reachesSubfoldersAndLaterProjects()
    {
        const SwitchedCMake project(
            {{"CMakeLists.txt", "project(p CXX)\noption(USE_CUDA \"\" OFF)\nif(USE_CUDA)\n  add_subdirectory(gpu)\n"
                                "endif()\n"},
             {"gpu/CMakeLists.txt", "if(UNIX)\n\tenable_language(CUDA)\nendif()\nadd_library(g a.cu)\n"},
             {"gpu/a.cu", usesCuda},
             {"cmake/pConfig.cmake", "enable_language(CUDA)\n"},
             {"host/CMakeLists.txt", "project(h CXX)\n"}});
        QCOMPARE(project.text("gpu/CMakeLists.txt"), "if(UNIX)\n\tif(NOT BUILD_WITH_HIP)\n\t\tenable_language(CUDA)\n"
                                                     "\tendif()\nendif()\nadd_library(g a.cu)\n");
        const QStringList paths = mapped(project.changes.files, &TranslatedFile::path);
        QCOMPARE(paths.filter(QRegularExpression("^(?!hip_compat)|FindCUDA")),
                 QStringList({"CMakeLists.txt", "gpu/CMakeLists.txt"}));
        VERIFY_CONTAINS(project.changes.instructions.value(0), "-DBUILD_WITH_HIP=ON -DUSE_CUDA=ON\n");
        QCOMPARE(project.nvidiaCommands(), project.commandsBefore);

        project.repository.write("new/CMakeLists.txt", "project(n)\nfind_package(CUDA)\n");
        QCOMPARE(
            mapped(cmakeChangesFor(project.repository.scan(), project.repository.root()).files, &TranslatedFile::path),
            QStringList({"new/CMakeLists.txt", "hip_compat/cmake/FindCUDA.cmake"}));
    }

    void leavesAnOptionOfTheSameNameAlone()
    {
        const SwitchedCMake project(
            {{"CMakeLists.txt", cmakeHeading + "option(BUILD_WITH_HIP \"\" OFF)\n"}, {"a.cu", usesCuda}});
        QCOMPARE(project.changes.files.size(), 0);
        VERIFY_CONTAINS(project.changes.notes.value(0).english(), "of its own");
    }

    void translatesOptionsAsTheCheckDoes()
    {
        REQUIRE_ROCM();
        const QStringList cases{"",
                                "-use_fast_math",
                                "--use_fast_math --fmad false -ftz=false",
                                "-prec-sqrt=true --use_fast_math",
                                "--prec-div=false",
                                "-prec-div false --prec-sqrt=false --ftz=true",
                                "--default-stream per-thread",
                                "-DCUDA_API_PER_THREAD_DEFAULT_STREAM -Xcompiler -ffast-math,-Wall",
                                "-U__CUDA_NO_HALF_OPERATORS__ -DCUB_STDERR,MY_CUB_STDERR -D THRUST_DEBUG_SYNC=1"};
        QString list = cmakeHeading;
        QString sources;
        for (qsizetype index = 0; index < cases.size(); ++index) {
            list += QString("add_library(own%1 a.cu)\ntarget_compile_options(own%1 PRIVATE "
                            "$<$<COMPILE_LANGUAGE:CUDA>:%2>)\n"
                            "add_library(base%1 INTERFACE)\ntarget_compile_options(base%1 INTERFACE %2)\n"
                            "add_library(linked%1 a.cu)\ntarget_link_libraries(linked%1 base%1)\n"
                            "add_library(source%1 s%1.cu)\n"
                            "set_source_files_properties(s%1.cu PROPERTIES COMPILE_FLAGS \"%2\")\n")
                        .arg(QString::number(index), cases[index]);
            sources += QString(" s%1.cu").arg(index);
        }
        SwitchedCMake project({{"CMakeLists.txt", list.toUtf8()}, {"a.cu", usesCuda}}, sources);
        VERIFY_CMAKE(project, configure());

        const QRegularExpression compared("^-(f|[DU](?!__HIP_PLATFORM|(HIP|CUDA)_API)|-?(use_|prec|default))");
        for (qsizetype index = 0; index < cases.size(); ++index) {
            const CompilerFlags read = readCompilerFlags(
                {.directory = "/", .file = "/a.cu", .arguments = splitCommand("nvcc " + cases[index] + " -c a.cu")});
            const CompilerFlags flags = hipFlagsOf({.options = read.toArguments() + read.codeOptions()}, "/");
            const QStringList expected = sortedUnique((hipCodeOptionsOf(flags) + flags.macros).filter(compared));
            for (const QString kind : {"own", "linked", "source"}) {
                const QStringList command = project.command(kind + QString::number(index) + ".dir");
                QCOMPARE(kind + ' ' + sortedUnique(command.filter(compared)).join(' '),
                         kind + ' ' + expected.join(' '));
                QCOMPARE(command.value(command.indexOf(QRegularExpression("-ffp-contract.*")) - 1), "-Xarch_device");
            }
        }
    }

    void convertsTheCudaLanguage()
    {
        REQUIRE_ROCM();
        SwitchedCMake project({{"CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.18)
project(p CXX)
set(CMAKE_MODULE_PATH cmake)
include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
    enable_language(CUDA)
    find_package(CUDAToolkit 11.2 REQUIRED)
    set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} -gencode arch=compute_80,code=[sm_80,sm_86] -Xptxas -v -DFLAG -lcufft")
    set(CMAKE_CUDA_FLAGS_DEBUG "-G -DSLOW")
    add_library(k a.cu b.cpp host.cpp)
    set_source_files_properties(b.cpp PROPERTIES LANGUAGE CUDA)
    target_compile_features(k PUBLIC cuda_std_20)
    target_include_directories(k PUBLIC /usr/local/cuda/include ${CUDAToolkit_INCLUDE_DIRS})
    target_compile_definitions(k PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:DEVICE> $<$<NOT:$<COMPILE_LANGUAGE:CUDA>>:HOST>)
    target_compile_options(k PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-ffast-math>
        "$<$<AND:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>,$<CONFIG:Debug>>:--use_fast_math>"
        "$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-Xcudafe --diag_suppress=1 -Xcompiler '-Wall -Werror'>")
    find_library(RANDOM curand ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES})
    target_link_libraries(k PUBLIC CUDA::cublas_static $<$<BOOL:ON>:cusparse> ${RANDOM} m)
    add_executable(main host.cpp)
    target_link_libraries(main k)
    add_library(old a.cu)
    set_target_properties(old PROPERTIES CUDA_STANDARD 14)
    install(TARGETS k EXPORT e)
    install(EXPORT e DESTINATION lib)
endif()
)"},
                               {"a.cu", usesCuda}},
                              "b.cpp host.cpp");
        QCOMPARE(project.nvidiaCommands(), project.commandsBefore);
        QCOMPARE(project.commandsBefore.filter("nvcc").size(), 3);
        VERIFY_CMAKE(project, configure({"-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_HIP_ARCHITECTURES=gfx90a;gfx1100"}));

        const QString compat = project.repository.path("hip_compat/");
        const QStringList device = project.command("k.dir/b.cpp");
        const QStringList host = project.command("k.dir/host.cpp");
        for (const QString option : {"-DDEVICE", "-DFLAG", "-DNDEBUG", "-Wall", "--offload-arch=gfx1100", "hip"})
            QVERIFY2(device.contains(option), qPrintable(option));
        QCOMPARE(device.filter("-std="), QStringList{"-std=gnu++20"});
        QCOMPARE(device.value(device.indexOf("-include") + 1), compat + "cuda_to_hip.h");
        QCOMPARE(device.filter(QRegularExpression("local/cuda|sm_8|fast|approx|HOST|SLOW|Werror|diag|^-v|^-l")),
                 QStringList());
        for (const QString option : {"-DHOST", "-D__HIP_PLATFORM_AMD__", "-ffast-math"})
            QVERIFY2(host.contains(option), qPrintable(option));
        for (const QStringList& command : {device, host, project.command("main.dir")})
            QCOMPARE(command.filter(QRegularExpression("^-I")).value(0), "-I" + compat + "include");
        QVERIFY(project.command("old.dir").contains("-std=gnu++14"));
        const QString link = project.linkCommand("main");
        for (const QString library : {"hipblas", "hipsparse", "hiprand", "hipfft", "amdhip64", "-lm"})
            VERIFY_CONTAINS(link, library);

        project.repository.write("hip_compat/include/thrust/sort.h", {});
        VERIFY_CMAKE(project, configure({"-DCMAKE_BUILD_TYPE=Debug"}));
        QVERIFY(project.command("k.dir/a.cu").contains("-fgpu-approx-transcendentals"));
        QVERIFY(project.command("k.dir/a.cu").contains("-DSLOW"));
        QCOMPARE(project.command("old.dir").filter("-std="), QStringList{"-std=gnu++17"});
    }

    void standsInForFindCuda()
    {
        REQUIRE_ROCM();
        SwitchedCMake project(
            {{"src/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.5)
project(p)
find_package(CUDA QUIET)
if(CUDA_FOUND AND CUDA_VERSION VERSION_GREATER 9.0)
    set(CMAKE_CXX_FLAGS -DHOST_FLAG)
    add_compile_options(-fno-gnu-unique)
    set(CUDA_NVCC_FLAGS "-O2 -arch sm_80" -DNAME="a b" -Xcompiler -Wall -Xcompiler -fPIC)
    cuda_include_directories(inc)
    cuda_add_library(k STATIC a.cu host.c OPTIONS -use_fast_math DEBUG -DSLOW)
    cuda_compile(objects b.cu OPTIONS -DALONE)
    cuda_add_executable(main host.c ${objects})
    target_link_libraries(main k ${CUDA_curand_LIBRARY})
    cuda_add_cublas_to_target(main)
endif()
)"},
             {"src/a.cu",
              "#include <hip/hip_runtime.h>\nstatic_assert(sizeof NAME == 4, \"\");\n__global__ void k() {}\n"}},
            "src/b.cu src/host.c");
        QCOMPARE(project.nvidiaCommands(), project.commandsBefore);
        VERIFY_CMAKE(project, configure({"-S", "src"}));
        const QStringList device = project.command("k.dir/a.cu");
        for (const QString option : {"-DHOST_FLAG", "-O2", "-fPIC", "-fgpu-approx-transcendentals"})
            QVERIFY2(device.contains(option), qPrintable(option));
        QVERIFY(device.contains("-I" + project.repository.path("src/inc")));
        QVERIFY(!device.contains("-DSLOW"));
        QVERIFY(project.command("k.dir/host.c").contains("-fno-gnu-unique"));
        QVERIFY(project.command("/b_").contains("-DALONE"));
        VERIFY_CONTAINS(project.linkCommand("main"), "hipblas");
        VERIFY_CONTAINS(project.linkCommand("main"), "hiprand");
        VERIFY_CMAKE(project, cmake({"--build", "../build", "--target", "k"}));
    }

    void linksRelocatableCodeFromAnotherProject()
    {
        REQUIRE_ROCM();
        SwitchedCMake project(
            {{"CMakeLists.txt", cmakeHeading + "add_library(k STATIC a.cu b.cu)\n"
                                               "set_target_properties(k PROPERTIES CUDA_SEPARABLE_COMPILATION ON)\n"},
             {"a.cu", "extern __device__ int n;\n__global__ void k() { n = 1; }\nint f() { return 0; }\n"},
             {"b.cu", "__device__ int n;\n"}});
        project.repository.write("hip_compat/cuda_to_hip.h", "#include <hip/hip_runtime.h>\n");
        writeAtomically(project.repository.beside("user/main.cpp"), "int f();\nint main() { return f(); }\n");
        writeAtomically(project.repository.beside("user/CMakeLists.txt"),
                        "cmake_minimum_required(VERSION 3.18)\nproject(user CXX)\n"
                        "include(../repo/hip_compat/BuildWithHIP.cmake)\nadd_subdirectory(../repo p)\n"
                        "add_executable(main main.cpp)\ntarget_link_libraries(main k)\n"
                        "set_target_properties(main PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)\n");
        VERIFY_CMAKE(project, configure({"-S", "../user", "-DROCM_PATH=" + project.linkableRocm()}));
        VERIFY_CMAKE(project, cmake({"--build", "../build"}));
        QVERIFY(readBytes(project.repository.beside("build/main")).contains("amdhsa--gfx942"));

        project.repository.write("hip_compat/cuda_to_hip.h", "#error tracked\n");
        QVERIFY(!project.cmake({"--build", "../build"}));
        VERIFY_CONTAINS(project.output, "error: tracked");
    }

    void linksWithOpenMp()
    {
        REQUIRE_ROCM();
        SwitchedCMake project(
            {{"CMakeLists.txt",
              cmakeHeading + "set(CMAKE_CUDA_FLAGS \"-Xcompiler -fopenmp\")\nadd_executable(main a.cu)\n"},
             {"a.cu", "__global__ void k() {}\nint main() {\n#pragma omp parallel\n;\n}\n"}});
        project.repository.write("hip_compat/cuda_to_hip.h", "#include <hip/hip_runtime.h>\n");
        VERIFY_CMAKE(project, configure({"-DROCM_PATH=" + project.linkableRocm()}));
        VERIFY_CMAKE(project, cmake({"--build", "../build"}));
    }

    void stopsAtALibraryWithoutEquivalent()
    {
        REQUIRE_ROCM();
        SwitchedCMake project({{"CMakeLists.txt", cmakeHeading + "find_package(CUDAToolkit)\nadd_library(k a.cu)\n"
                                                                 "target_link_libraries(k CUDA::nppif -lcudnn)\n"},
                               {"a.cu", usesCuda}});
        QVERIFY(!project.configure());
        VERIFY_CONTAINS(project.output,
                        "k links CUDA::nppif, which has no ROCm equivalent. The nearest to NPP is RPP.");
        VERIFY_CONTAINS(project.output, "k links -lcudnn, which has no ROCm equivalent.");
    }
};

PORTSIDE_SUITE(CMakeSwitchTest)

} // namespace portside::testing

#include "cmakeswitch.moc"
