// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/compiledb/buildsteps.h"
#include "core/source/compiledb/compilerflags.h"
#include "tests/support/checked.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace portside::testing {
namespace {

struct DatabaseEntry {
    QString directory;
    QString file;
    QString command;
};

QByteArray databaseWith(const QList<DatabaseEntry>& entries)
{
    QJsonArray array;
    for (const DatabaseEntry& entry : entries)
        array.append(QJsonObject{{"directory", entry.directory}, {"file", entry.file}, {"command", entry.command}});
    return QJsonDocument(array).toJson();
}

QStringList unitStatesOf(const ScanResult& scan)
{
    return mapped(scan.units, [](const Unit& unit) { return QString(unit.file + ' ' + nameOf(unit.state)); });
}

const QString hostCompile = "gcc -D__CUDA_ARCH_LIST__=750 -c -x c++ -D__NVCC__ -D__CUDACC_VER_MAJOR__=13 a.cpp";

} // namespace

class DatabasesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void classifiesEachBuildStep_data()
    {
        using enum BuildStep;
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("command");
        QTest::addColumn<BuildStep>("step");
        QTest::newRow("compile and link") << "a.cu" << "nvcc a.cu b.o -o a" << Compile;
        QTest::newRow("unknown compiler") << "a.cpp" << "armCC -c a.cpp" << Compile;
        QTest::newRow("script as launcher") << "a.cu" << "python3 launch.py nvcc -c a.cu" << Compile;
        QTest::newRow("Fortran") << "a.cuf" << "nvfortran a.cuf" << Compile;
        QTest::newRow("named language") << "a.inl" << "nvcc -x cu -c a.inl" << Compile;
        QTest::newRow("in a shell") << "a.cu" << "/bin/sh -c 'cd x && nvcc -c a.cu'" << Compile;
        QTest::newRow("link") << "a.cu.o" << ": && c++ a.cu.o -shared -o a.so && :" << Other;
        QTest::newRow("device link") << "a.obj" << "nvcc -dlink a.obj" << Other;
        QTest::newRow("archive") << "a.o" << "ar qc a.a a.o" << Other;
        QTest::newRow("phony") << "a.cu" << "" << Other;
        QTest::newRow("CMake again") << "CMakeLists.txt" << "cmake --regenerate-during-build -S.. -B." << Other;
        QTest::newRow("precompiled header") << "a.h" << "g++ -x c++-header -c a.h" << Other;
        QTest::newRow("kept by nvcc") << "a.cudafe1.cpp" << "gcc -D__CUDA_ARCH__=750 -c a.cudafe1.cpp" << Other;
        QTest::newRow("host compiler") << "a.cpp" << hostCompile << HostCompile;
        QTest::newRow("dependencies") << "a.cu" << "nvcc -M a.cu" << Preprocess;
        QTest::newRow("generator") << "a.cu" << "cd x && python3 embed.py -DA a.cu" << Tool;
        QTest::newRow("FindCUDA") << "a.cu" << "cd x && cmake -E make_directory y && cmake -Dv=1 -P a.cmake" << Tool;
        QTest::newRow("nvcc's front end") << "a.cu" << "cudafe++ --orig_src_file_name a.cu a.ii" << Tool;
        QTest::newRow("compiler proper") << "a.cpp" << "/usr/lib/gcc/cc1plus -quiet -DA a.cpp" << Tool;
    }

    void classifiesEachBuildStep()
    {
        QFETCH(QString, file);
        QFETCH(QString, command);
        QTEST(stepOf({"/b", "/b/" + file, splitCommand(command)}), "step");
    }

    void findsTheCompilerCallInAShellChain()
    {
        const CompileCommand command{"/b", "/b/a.cu", splitCommand("sh -c 'cd x && nvcc -Iinc a.cu && tag -DB'")};
        QCOMPARE(readCompilerFlags(command).toArguments(), QStringList{"-I/b/x/inc"});
    }

    void onlyCompilesAreUnits()
    {
        const QByteArray database = databaseWith({{".", "a.cpp", hostCompile},
                                                  {".", "a.cpp", "nvcc -c a.cpp"},
                                                  {".", "a.cpp", "clang-format -i a.cpp"},
                                                  {".", "a.o", "c++ a.o -shared -o a.so"},
                                                  {".", "a.so", ""},
                                                  {".", "", ""}});
        const ScanResult scan = TestRepository({{"a.cpp", "int a;"}, {"compile_commands.json", database}}).scan();
        QCOMPARE(unitStatesOf(scan), QStringList{"a.cpp parsed"});
        QCOMPARE(scan.units[0].command.first(), "nvcc");
    }

    void aRecordedBuildCompilesForAmd()
    {
        REQUIRE_ROCM();
        const QByteArray database = databaseWith({{".", "a.cpp", "nvcc -c a.cpp"}, {".", "a.cpp", hostCompile}});
        Checked checked({{"a.cpp", "#include <cuda_runtime_api.h>\nvoid count(int* n) { cudaGetDeviceCount(n); }\n"},
                         {"compile_commands.json", database}});
        checked.check();
        QCOMPARE(checked.scan.units.size(), 1);
        QCOMPARE(checked.of("a.cpp").state, CheckState::Passed);
    }

    void theHostCompilerStandsInForNvcc()
    {
        const TestRepository repository({{"a.cpp", "static_assert(__NVCC__ && __CUDA_ARCH_LIST__ == 750);"},
                                         {"compile_commands.json", databaseWith({{".", "a.cpp", hostCompile}})}});
        const ScanResult scan = repository.scan();
        QCOMPARE(unitStatesOf(scan), QStringList{"a.cpp parsed"});
        // The check compiles with these, and HIP's headers would select the NVIDIA platform if they saw nvcc's macros.
        QCOMPARE(scan.units[0].options, QStringList());
    }

    // These hashes are stored in the decisions of project format 1.
    void fingerprintsStayAsTheyWereStored_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("commands");
        QTest::addColumn<QString>("hash");
        QTest::newRow("nvcc's switches")
            << "a.cu"
            << QStringList{"nvcc -arch=sm_100f -gencode arch=compute_80,code=[sm_86,lto_89] --extended-lambda -dlto "
                           "--default-stream per-thread -c a.cu"}
            << "a1f2435e51e9529c";
        QTest::newRow("all") << "a.cu" << QStringList{"nvcc -arch=all -G -c a.cu"} << "64b3afbbe3b67d5b";
        QTest::newRow("recorded") << "a.cpp" << QStringList{"nvcc -c a.cpp", hostCompile} << "e84440272423d4f4";
    }

    void fingerprintsStayAsTheyWereStored()
    {
        QFETCH(QString, file);
        QFETCH(QStringList, commands);
        const TestRepository repository(Files{{file, usesCuda}});
        repository.writeDatabase(commands);
        const ScanResult scan = repository.scan();
        QTEST(findingOf(scan, "api.mapped")->fingerprint.flags, "hash");
    }

    void aJoinedCommandKeepsALineBreakAtTheEndOfAWord()
    {
        const QStringList arguments{"-DA=1\n", "a.cu"};
        QCOMPARE(splitCommand(joinCommand(arguments)), arguments);
    }

    // No raw strings here: moc misreads one that ends in a backslash, and then misses the slots after it.
    void splitsAsWindowsDoes()
    {
        const auto split = [](const QString& command) { return splitCommand(command, Quoting::Windows).join('|'); };
        QCOMPARE(split("/I\"C:\\a b\\\\\" /IC:\\c\\ x"), "/IC:\\a b\\|/IC:\\c\\|x");
        QCOMPARE(split("/I\"C:\\a b\\\" x"), "/IC:\\a b\\|x");
        QCOMPARE(split("-DA=\\\"a\\\" \"-DB=\\\" b\\\" c\" a\\\\\\\"b \"c\"\"d\" \"\""),
                 "-DA=\"a\"|-DB=\" b\" c|a\\\"b|c\"d|");
        QCOMPARE(split("\\\\host\\share\\a.cu"), "\\\\host\\share\\a.cu");
    }

    void readsADatabaseFromWindows_data()
    {
        QTest::addColumn<QString>("directory");
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("options");
        QTest::newRow("letter case") << "c:\\Proj\\BUILD" << "C:\\proj\\SRC\\Main.CPP" << "/IC:\\PROJ\\include";
        QTest::newRow("trailing backslash")
            << "C:\\proj\\build\\" << "..\\src\\main.cpp" << "/I\"C:\\proj\\Include\\\\\"";
        QTest::newRow("no drive") << "C:\\proj\\build" << "\\proj\\src\\main.cpp" << "/I \\proj\\Include";
        QTest::newRow("UNC") << "\\\\host\\share\\proj\\build" << "\\\\host\\share\\proj\\src\\main.cpp"
                             << "/I\\\\HOST\\share\\proj\\Include";
        QTest::newRow("UNC from CMake") << "//host/share/proj/build" << "//host/share/proj/src/main.cpp"
                                        << "-I..\\Include";
        QTest::newRow("long paths") << "\\\\?\\C:\\proj\\build" << "\\\\?\\C:\\proj\\src\\main.cpp"
                                    << "/IC:\\proj\\Include";
        QTest::newRow("long UNC") << "\\\\?\\UNC\\host\\s\\build" << "\\\\host\\s\\src\\main.cpp" << "/I..\\Include";
        QTest::newRow("relative") << "." << "..\\Src\\main.cpp" << "/I..\\include";
        QTest::newRow("response file") << "C:\\proj\\build" << "C:\\proj\\src\\main.cpp" << "@INCLUDES.rsp";
    }

    void readsADatabaseFromWindows()
    {
        QFETCH(QString, directory);
        QFETCH(QString, file);
        QFETCH(QString, options);
        const TestRepository repository(
            {{"src/main.cpp",
              "#include \"sub\\A.H\"\n#include \"../include/SUB/a.h\"\nint sum = a + b + forced + X;\n"},
             {"Include/Sub/a.h", "#pragma once\n#include \"B.h\"\nint a;\n"},
             {"Include/Sub/b.h", "int b;\n"},
             {"Include/stdafx.h", "int forced;\n"},
             {"build/includes.rsp", "/I..\\INCLUDE"},
             {"build/compile_commands.json",
              databaseWith({{directory, file, "cl.exe /c /FIStdAfx.h " + options + " /DX " + file}})}});
        const ScanResult scan = repository.scan();
        QCOMPARE(unitStatesOf(scan), QStringList{"src/main.cpp parsed"});
        QCOMPARE(scan.files["Include/Sub/b.h"].state, UnitState::Parsed);
        QVERIFY(scan.units[0].options.contains("-I./Include"));
    }

    void pathsAreCaseSensitiveOutsideWindows()
    {
        const TestRepository repository({{"a.cpp", "#include \"A.h\"\n"}, {"a.h", ""}});
        repository.writeDatabase({"c++ -c a.cpp"});
        QCOMPARE(unitStatesOf(repository.scan()), QStringList{"a.cpp partial"});
    }
};

PORTSIDE_SUITE(DatabasesTest)

} // namespace portside::testing

#include "databases.moc"
