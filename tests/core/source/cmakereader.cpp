// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/buildsystems/cmake/cmakebuilds.h"
#include "core/source/compiledb/databaseunits.h"
#include "tests/support/fixtures.h"

namespace portside::testing {

// moc cannot read raw strings, so the class comes before them.
class CMakeReaderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluatesAsCMakeDoes_data();
    void evaluatesAsCMakeDoes();
    void propagatesWhatTargetsExport();
    void readsFindCudaAndCustomCommands();
    void findsTheSwitchForCuda_data();
    void findsTheSwitchForCuda();
    void configuresHeadersInMemory();
    void tellsSeparateProjectsFromFoldersThatAreOff();
    void saysWhenItMayHaveMissedSources_data();
    void saysWhenItMayHaveMissedSources();
    void givesASystemMacroAValueWhereAProgramWould();
    void seesNothingOutsideTheRepository();
};

} // namespace portside::testing

namespace portside::testing {
namespace {

const QByteArray cudaProject = "cmake_minimum_required(VERSION 3.20)\nproject(demo VERSION 2.5.1 LANGUAGES CXX CUDA)\n";

struct ReadProject {
    explicit ReadProject(const Files& files) : repository(files), tree(repository.root()), builds(readCMakeBuilds(tree))
    {
    }

    /// A line for each command, with the options that reach Clang.
    QStringList commands(int build = 0) const
    {
        return mapped(builds.value(build).commands, [this](const BuildCommand& each) {
            return (QStringList{*tree.relativePath(each.command.file)} +
                    portableArguments(readCompilerFlags(each.command), tree.root()))
                .join(' ');
        });
    }

    QByteArray generated(const QString& path) const { return builds.value(0).generatedFiles[tree.absolutePath(path)]; }

    TestRepository repository;
    SourceTree tree;
    QList<BuildDescription> builds;
};

} // namespace

void CMakeReaderTest::evaluatesAsCMakeDoes_data()
{
    QTest::addColumn<QString>("code");
    QTest::newRow("arguments")
        << R"cmake(set(n a) set(a_b "x y") set(r ${${n}_b} -DN="a b" [=[${n};]=] "q\"\t;" #[[c]] e\ f)
            list(LENGTH r l) string(APPEND r ${l} ${unset} "$" "a\;b"))cmake";
    QTest::newRow("conditions") << R"cmake(set(off OFF) set(name off) set(l a b) set(v 1.10)
            foreach(c "off" "name" "${name}" "NOT;missing" "1;OR;1;AND;0" "1;OR;(;1;AND;0;)" "v;VERSION_GREATER;1.9"
                    "v;GREATER;1.9" "b;IN_LIST;l" "DEFINED;off" "name;STREQUAL;name" "abc;MATCHES;^a(.)c$" "x;LESS;1"
                    "NOT;v;VERSION_LESS_EQUAL;1.10.0" "2.5" "foo-NOTFOUND" "EXISTS;${CMAKE_CURRENT_LIST_DIR}/src")
                if(${c}) string(APPEND r 1) elseif("name") string(APPEND r 2) else() string(APPEND r 0) endif()
            endforeach())cmake";
    QTest::newRow("loops") << R"cmake(set(a 1 2 3) set(b x y)
            foreach(i RANGE 2 9 3) list(APPEND r ${i}) endforeach()
            foreach(i IN LISTS a ITEMS z) if(i EQUAL 2) continue() endif() list(APPEND r ${i}) endforeach()
            foreach(p IN ZIP_LISTS a b) list(APPEND r ${p_0}${p_1}) endforeach()
            set(n 0) while(1) math(EXPR n "${n} + 1") if(n GREATER 3) break() endif() endwhile() list(APPEND r ${n}${i}))cmake";
    QTest::newRow("functions") << R"cmake(set(x outer)
            function(f out) cmake_parse_arguments(A "FLAG;OTHER" "ONE" "MANY" ${ARGN}) set(x inner)
                set(${out} "${A_FLAG} ${A_OTHER} ${A_ONE} ${A_MANY} ${A_UNPARSED_ARGUMENTS} ${ARGC}" PARENT_SCOPE)
                return() set(x late PARENT_SCOPE) endfunction()
            macro(m p) if(p) set(q variable) endif() list(APPEND r ${p} ${ARGN} ${ARGV1} ${q}) endmacro()
            F(r u FLAG ONE 1 2 MANY a b) m(${x} y z) cmake_language(CALL m c d))cmake";
    QTest::newRow("lists")
        << R"cmake(set(r c a10 b a2 c "" d) list(REMOVE_DUPLICATES r) list(REMOVE_ITEM r d) list(SORT r)
            list(INSERT r -1 i) list(POP_FRONT r f) list(TRANSFORM r PREPEND s/ REGEX "^a") list(REMOVE_AT r -1)
            list(TRANSFORM r REPLACE "([0-9]+)$" "<\\1>") list(FILTER r EXCLUDE REGEX "^b") list(GET r 0 -1 g)
            list(FIND r i n) list(SUBLIST r 1 -1 s) list(REVERSE r) list(JOIN r + r) list(APPEND r ${g} ${n} ${s}))cmake";
    QTest::newRow("strings")
        << R"cmake(string(REGEX MATCHALL "[0-9]+" a "sm_80 sm_90a") string(REGEX MATCH "v([0-9]){" b "v1{")
            set(m ${CMAKE_MATCH_1}) string(REGEX REPLACE ".*/([^\\.]*)\\..*" "\\1" c "a/b/c.d.e") string(REPLACE "." "" d 8.6)
            string(TOUPPER ab e) string(SUBSTRING hello 1 -1 f) string(FIND abab b g REVERSE) string(MAKE_C_IDENTIFIER 1a-b h)
            string(JOIN - i a b) string(REPEAT ab 2 j) string(COMPARE LESS a b k) set(l "a 'b c'")
            separate_arguments(l UNIX_COMMAND "${l}") math(EXPR n "-(1 + 2 * 3) % 4 + (1 << 4 | 0x3)")
            set(r ${a} ${b} ${m} ${c} ${d} ${e} ${f} ${g} ${h} ${i} ${j} ${k} ${l} ${n}))cmake";
    QTest::newRow("paths") << R"cmake(set(p src/a.b.cu)
            foreach(c DIRECTORY NAME EXT NAME_WE LAST_EXT NAME_WLE ABSOLUTE) get_filename_component(x ${p} ${c})
                list(APPEND r ${x}) endforeach()
            cmake_path(GET p STEM LAST_ONLY a) cmake_path(APPEND p .. x OUTPUT_VARIABLE b) cmake_path(NORMAL_PATH b)
            cmake_path(REPLACE_EXTENSION p .o) file(RELATIVE_PATH c /a/b /a/c/d) list(APPEND r ${a} ${b} ${p} ${c}))cmake";
    QTest::newRow("files")
        << R"cmake(file(GLOB a src/*.cu ./src/*.h) file(GLOB_RECURSE b RELATIVE ${CMAKE_CURRENT_LIST_DIR} *.c[u])
            file(GLOB c src/*) file(STRINGS src/v.h d REGEX "MINOR") set(r ${a} ${b} ${c} ${d}))cmake";
    QTest::newRow("templates") << R"cmake(set(ON_1 ON) set(V 3)
            string(CONFIGURE "#cmakedefine ON_1 @V@\n# cmakedefine01 NO_1\n#cmakedefine NO_1 x\n\${V} @NO_1@ a@b" r))cmake";
}

void CMakeReaderTest::evaluatesAsCMakeDoes()
{
    QFETCH(QString, code);
    // CMake wants each command on a line of its own.
    code.replace(QRegularExpression(R"(\) (?=\w+\())"), ")\n");
    const ReadProject project(
        {{"CMakeLists.txt", "cmake_minimum_required(VERSION 3.20)\n" + code.toUtf8() + "\nfile(WRITE out \"${r}\")\n"},
         {"src/a.cu", ""},
         {"src/deep/b.cu", ""},
         {"src/v.h", "#define MAJOR 1\n#define MINOR 2\n"}});
    QVERIFY(!QFile::exists(project.repository.path("out")));
    QVERIFY(project.repository.run("cmake", {"-P", "CMakeLists.txt"}));
    QCOMPARE(QString(project.generated("out")), readText(project.repository.path("out")));
}

void CMakeReaderTest::propagatesWhatTargetsExport()
{
    const ReadProject project({{"CMakeLists.txt", cudaProject + R"(
            set(CMAKE_CXX_STANDARD 20)
            set(CMAKE_CUDA_ARCHITECTURES 80 90-real)
            add_definitions(-DEVERYWHERE)
            add_subdirectory(lib)
            add_executable(app main.cu host.cpp also.cpp unused.cu)
            target_link_libraries(app PRIVATE demo::lib)
            target_compile_options(app PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:SHELL:-Xcompiler -DHOST;-rdc=true>")
            set_source_files_properties(also.cpp PROPERTIES LANGUAGE CUDA COMPILE_DEFINITIONS OWN=1)
            set_source_files_properties(unused.cu PROPERTIES HEADER_FILE_ONLY ON))"},
                               {"lib/CMakeLists.txt", R"(
            string(APPEND CMAKE_CUDA_FLAGS " -DFLAG")
            add_library(inner INTERFACE)
            target_compile_definitions(inner INTERFACE INNER)
            add_library(lib lib.cu)
            add_library(demo::lib ALIAS lib)
            target_link_libraries(lib PRIVATE inner)
            target_include_directories(lib PRIVATE src PUBLIC
                $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
            target_compile_definitions(lib INTERFACE $<IF:$<CONFIG:Debug>,SLOW,FAST>))"},
                               {"main.cu", ""},
                               {"host.cpp", ""},
                               {"also.cpp", ""},
                               {"unused.cu", ""},
                               {"lib/lib.cu", ""}});
    QCOMPARE(
        project.commands(),
        (QStringList{"lib/lib.cu -std=c++20 -DEVERYWHERE -DINNER -DFLAG -I./lib/src -I./lib/include sm_80 sm_90 CUDA",
                     "main.cu -std=c++20 -DEVERYWHERE -DFAST -DHOST -I./lib/include sm_80 sm_90 -rdc CUDA",
                     "host.cpp -std=gnu++20 -DEVERYWHERE -DFAST -I./lib/include C++",
                     "also.cpp -std=c++20 -DEVERYWHERE -DFAST -DHOST -DOWN=1 -I./lib/include sm_80 sm_90 -rdc CUDA"}));
    QVERIFY(project.builds[0].listsAllSources);
}

void CMakeReaderTest::readsFindCudaAndCustomCommands()
{
    const ReadProject project({{"src/CMakeLists.txt", R"(
            project(old)
            find_package(CUDA 7.5 REQUIRED)
            set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} -arch sm_70" -DNAME="a b")
            cuda_include_directories(gpu)
            cuda_compile(objects b.cu OPTIONS -DB)
            cuda_add_executable(old a.cu main.c ${objects} OPTIONS -DA)
            target_compile_definitions(old PRIVATE LATE)
            add_custom_command(OUTPUT c.ptx COMMAND ${CUDA_NVCC_EXECUTABLE} -DC -ptx ${PROJECT_SOURCE_DIR}/c.cu))"},
                               {"src/a.cu", ""},
                               {"src/b.cu", ""},
                               {"src/c.cu", ""},
                               {"src/main.c", ""}});
    QCOMPARE(project.builds.value(0).topFile, "src/CMakeLists.txt");
    QCOMPARE(project.commands(),
             (QStringList{"src/c.cu -DC CUDA", "src/b.cu -DNVCC -DNAME=\"a b\" -DB -I./src/gpu sm_70 CUDA",
                          "src/a.cu -DLATE -DNVCC -DNAME=\"a b\" -DA -I./src/gpu sm_70 CUDA", "src/main.c -DLATE C"}));
}

void CMakeReaderTest::findsTheSwitchForCuda_data()
{
    QTest::addColumn<QString>("code");
    QTest::addColumn<QString>("switches");
    QTest::newRow("on already") << "option(USE_CUDA \"\" ON)\noption(CUDA_DEBUG \"\")\nif(USE_CUDA)" << "";
    QTest::newRow("among others")
        << "option(CUDA_DEBUG \"\")\noption(USE_HIP \"\")\noption(X_ENABLE_CUDA \"\")\nif(X_ENABLE_CUDA)"
        << "-DX_ENABLE_CUDA=ON";
    QTest::newRow("undeclared") << "if(WITH_GPU)" << "-DWITH_GPU=ON";
    QTest::newRow("negative") << "option(CPU_ONLY \"\" ON)\nif(NOT CPU_ONLY)" << "-DCPU_ONLY=OFF";
    QTest::newRow("a choice") << "set(BACKEND cpu CACHE STRING \"\")\nif(\"${BACKEND}\" STREQUAL \"cuda\")"
                              << "-DBACKEND=cuda";
    QTest::newRow("two steps") << "option(PKG_GPU \"\")\nif(NOT PKG_GPU)\nreturn()\nendif()\nset(API opencl CACHE "
                                  "STRING \"\")\nif(API STREQUAL \"CUDA\")"
                               << "-DPKG_GPU=ON -DAPI=CUDA";
}

void CMakeReaderTest::findsTheSwitchForCuda()
{
    QFETCH(QString, code);
    const ReadProject project(
        {{"CMakeLists.txt", "project(p)\n" + code.toUtf8() + "\nenable_language(CUDA)\nadd_library(p a.cu)\nendif()\n"},
         {"a.cu", ""}});
    QCOMPARE(project.commands(), QStringList{"a.cu CUDA"});
    QTEST(project.builds[0].cudaSwitches.join(' '), "switches");
}

void CMakeReaderTest::configuresHeadersInMemory()
{
    const ReadProject project(
        {{"CMakeLists.txt", "\xEF\xBB\xBF" + cudaProject + R"(
            find_package(ZLIB)
            find_package(hip)
            include(CheckIncludeFile)
            check_include_file(unistd.h HAVE_UNISTD)
            check_include_file(windows.h HAVE_WINDOWS)
            configure_file(config.h.in gen/config.h @ONLY)
            configure_file(k.cpp k.cu COPYONLY)
            add_library(demo ${CMAKE_BINARY_DIR}/k.cu)
            file(GENERATE OUTPUT late.h CONTENT "// $<TARGET_PROPERTY:demo,TYPE>"))"},
         {"config.h.in", "@demo_VERSION_MINOR@ ${x}\r\n#cmakedefine ZLIB_FOUND\r\n#cmakedefine01 hip_FOUND\r\n"
                         "#cmakedefine HAVE_UNISTD 1\r\n#cmakedefine HAVE_WINDOWS 1\r\n"},
         {"k.cpp", ""}});
    QCOMPARE(project.generated(".portside-build/gen/config.h").replace('\r', ""),
             "5 ${x}\n#define ZLIB_FOUND\n#define hip_FOUND 0\n#define HAVE_UNISTD 1\n/* #undef HAVE_WINDOWS */\n");
    QCOMPARE(project.generated(".portside-build/late.h"), "// STATIC_LIBRARY");
    QCOMPARE(project.commands(), QStringList{"k.cpp CUDA"});
    QVERIFY(!QFile::exists(project.repository.path(".portside-build")));
}

void CMakeReaderTest::tellsSeparateProjectsFromFoldersThatAreOff()
{
    const QByteArray own = cudaProject + "add_executable(x a.cu)\n";
    const ReadProject project({{"one/CMakeLists.txt", own + "if(TESTS)\nadd_subdirectory(test)\nendif()\n"},
                               {"one/test/CMakeLists.txt", own},
                               {"one/example/CMakeLists.txt", own},
                               {"two/CMakeLists.txt", own},
                               {"third_party/x/CMakeLists.txt", own}});
    QCOMPARE(mapped(project.builds, &BuildDescription::topFile),
             (QStringList{"one/CMakeLists.txt", "two/CMakeLists.txt", "one/example/CMakeLists.txt"}));
}

void CMakeReaderTest::saysWhenItMayHaveMissedSources_data()
{
    QTest::addColumn<QString>("code");
    QTest::addColumn<bool>("hasNote");
    QTest::newRow("a program decides") << "execute_process(COMMAND touch ran OUTPUT_VARIABLE out)\nset(gpu "
                                          "${out})\nif(gpu)\nadd_library(b b.cu)\nendif()"
                                       << false;
    QTest::newRow("an unknown command") << "their_add_library(NAME b SOURCES a.cu)" << false;
    QTest::newRow("a missing module") << "include(deps/x.cmake)\nadd_everything()" << false;
    QTest::newRow("bad syntax") << "include(bad.cmake)" << true;
    QTest::newRow("endless recursion") << "function(f)\nf()\nendfunction()\nf()" << true;
    QTest::newRow("including itself") << "include(CMakeLists.txt)" << true;
    QTest::newRow("an endless loop") << "string(REPEAT x 100000 s)\nwhile(1)\nset(t ${s})\nendwhile()" << true;
    QTest::newRow("a doubling text") << "set(s x)\nwhile(1)\nstring(APPEND s ${s})\nendwhile()" << true;
    QTest::newRow("a huge range") << "foreach(i RANGE 2000000000)\nendforeach()" << true;
}

void CMakeReaderTest::saysWhenItMayHaveMissedSources()
{
    QFETCH(QString, code);
    const ReadProject project({{"CMakeLists.txt", cudaProject + "add_library(a a.cu)\n" + code.toUtf8()},
                               {"a.cu", ""},
                               {"bad.cmake", "if(x)\n"}});
    QCOMPARE(project.commands().value(0), "a.cu CUDA");
    QVERIFY(!project.builds[0].listsAllSources);
    QTEST(!project.builds[0].notes.isEmpty(), "hasNote");
    QVERIFY(!QFile::exists(project.repository.path("ran")));
}

void CMakeReaderTest::givesASystemMacroAValueWhereAProgramWould()
{
    const TestRepository repository(
        Files{{"CMakeLists.txt", cudaProject + "execute_process(COMMAND python abi.py OUTPUT_VARIABLE abi)\n"
                                               "add_definitions(-D_GLIBCXX_USE_CXX11_ABI=${abi} -DAPI=)\n"
                                               "add_library(a a.cu)\n"},
              {"a.cu", "#include <string>\nAPI std::string name;\n"}});
    QCOMPARE(mapped(repository.scan().units.value(0).diagnostics, &Diagnostic::toString), QStringList());
}

void CMakeReaderTest::seesNothingOutsideTheRepository()
{
    const TestRepository repository(Files{{"CMakeLists.txt", R"(
            file(READ ../secret.cmake a)
            file(READ link.cmake b)
            file(READ .git/config c)
            file(GLOB d ../*)
            include(../secret.cmake)
            configure_file(link.cmake copy.h)
            file(WRITE ../written.h "")
            file(WRITE out.h "${a}${b}${c}${d}${secret}$ENV{PATH}"))"},
                                          {".git/config", "secret"}});
    writeAtomically(repository.beside("secret.cmake"), "set(secret 1)\n");
    QVERIFY(QFile::link(repository.beside("secret.cmake"), repository.path("link.cmake")));
    SourceTree tree(repository.root());
    const BuildDescription build = readCMakeBuilds(tree).value(0);
    QCOMPARE(build.generatedFiles, (Files{{repository.path("out.h"), ""}}));
    QCOMPARE(build.filesRead, QStringList{"CMakeLists.txt"});
}

PORTSIDE_SUITE(CMakeReaderTest)

} // namespace portside::testing

#include "cmakereader.moc"
