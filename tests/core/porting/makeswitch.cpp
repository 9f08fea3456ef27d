// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/hipoptions.h"
#include "core/source/catalog/catalog.h"
#include "core/source/catalog/configurationmacros.h"
#include "tests/support/switchedbuild.h"

namespace portside::testing {
namespace {

const QByteArray kernelSource = "__global__ void k(float* p) { *p = sinf(*p); }\n";
const QString hipHeaderOptions = "-D__HIP_PLATFORM_AMD__ -I./hip_compat/include -isystem ~/rocm/include";

Files makeProject(const QByteArray& makefile)
{
    return {{"Makefile", makefile}, {"a.cu", kernelSource}, {"main.cpp", "int main() {}\n"}};
}

/// A patched project, for calling the stand-ins directly.
struct StandIns : SwitchedBuild {
    StandIns() : SwitchedBuild(makeProject("a.o:\n\tnvcc -c a.cu\n"))
    {
        apply();
        run("python3 hip_compat/hip_toolkit.py");
    }
    QString call(const QString& command) const { return run("hip_compat/toolkit/bin/" + command).join('\n'); }
};

} // namespace

class MakeSwitchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reachesEveryWayToNameTheCompilers_data()
    {
        QTest::addColumn<QByteArray>("variables");
        QTest::addColumn<QByteArray>("nvcc");
        const auto row = [](const char* name, const QByteArray& variables, const QByteArray& nvcc = "$(NVCC)") {
            QTest::newRow(name) << variables << nvcc;
        };
        row("literal", "", "nvcc");
        row("with options", "NVCC = nvcc -ccbin $(CXX)\nNVCC += -w\n");
        row("which", "NVCC := $(shell which nvcc)\n");
        row("own shell", "SHELL := /bin/bash\nNVCC := $(shell [[ 1 ]] && command -v nvcc)\n");
        row("own PATH", "export PATH := $(HOME)/cuda/bin:$(PATH)\n", "nvcc");
        row("toolkit variable", "CUDA_DIR = $(HOME)/cuda\n", "\"$(CUDA_DIR)\"/bin/nvcc");
        row("default variable", "CUDA_HOME ?= $(HOME)/cuda\nNVCC = ${CUDA_HOME}/bin/nvcc\n");
        row("other variable", "BIN = $(HOME)/cuda/bin\n", "@$(BIN)/nvcc");
        row("path", "NVCC = ~~/cuda/bin/nvcc # or /usr/bin/nvcc\n");
        row("host path", "CXX = ~~/bin/g++\n", "nvcc -ccbin=$(CXX)");
        row("derived", "TOP := $(subst /bin/nvcc,,$(shell which nvcc))\n", "$(TOP)/bin/nvcc");
        row("own name", "ME := $(lastword $(MAKEFILE_LIST))\n", "test $(ME) = Makefile && nvcc");
    }

    void reachesEveryWayToNameTheCompilers()
    {
        QFETCH(QByteArray, variables);
        QFETCH(QByteArray, nvcc);
        const SwitchedBuild build(makeProject({}));
        build.repository.write("Makefile", variables.replace("~~/", build.repository.beside({}).toUtf8()) + "all:\n\t" +
                                               nvcc +
                                               " -arch=sm_80 -c a.cu -o a.o\n"
                                               "\t$(CXX) main.cpp a.o -I $(HOME)/cuda/include -L$(HOME)/cuda/lib64 "
                                               "-lcublas -lcudart_static -lm\n");
        const QString dryRun = "make -n >>$LOG && make";
        const QStringList before = build.run(dryRun);
        const QStringList read = build.commandsAsRead();
        QCOMPARE(before.size(), 4);
        build.apply();

        const QStringList commands = build.run("make BUILD_WITH_HIP=1");
        QVERIFY2(commands.size() == 2, qPrintable(commands.join('\n')));
        VERIFY_CONTAINS(commands[0], "clang++ --rocm-path=~/rocm --offload-arch=gfx90a --offload-arch=gfx942 " +
                                         hipHeaderOptions + " -include ./hip_compat/cuda_to_hip.h ");
        QVERIFY(commands[0].endsWith("-c -o a.o -x hip a.cu"));
        QCOMPARE(commands[1], "g++ " + hipHeaderOptions + " main.cpp a.o -lhipblas -lamdhip64 -lm");

        QCOMPARE(build.run(dryRun), before);
        QCOMPARE(build.commandsAsRead(), read);
        QVERIFY(build.changes().files.isEmpty());
    }

    void followsRecursiveMakesInAFolderWithSpaces()
    {
        const SwitchedBuild build({{"Makefile", "# Copyright\r\nifdef USE_CUDA\r\nall: ; make -C lib\r\nendif\r\n"},
                                   {"common.mk", "CUDA = /usr/local/cuda-11.0\n"},
                                   {"lib/Makefile", "include ../common.mk\nall:\n\t$(CUDA)/bin/nvcc -c a.cu\n"},
                                   {"lib/a.cu", kernelSource},
                                   {"doc/Makefile", "all:\n\tclang-format ../lib/a.cu\n"}});
        const BuildChanges changes = build.apply();
        QCOMPARE(mapped(changes.files, &TranslatedFile::path).filter(QRegularExpression("^(?!hip_compat)")),
                 QStringList({"Makefile", "lib/Makefile"}));
        VERIFY_CONTAINS(changes.files[0].bytes, "# Copyright\r\n\r\n# BUILD_WITH_HIP=1");
        QCOMPARE(changes.files[0].bytes.count('\n'), changes.files[0].bytes.count("\r\n"));
        VERIFY_CONTAINS(changes.instructions.join(' '), "\nmake BUILD_WITH_HIP=1 USE_CUDA=1\n");
        for (const QString goal : {"USE_CUDA=1", "-C lib"}) {
            const QStringList commands = build.run("cp -r . \"../it's mine\" && cd ../it* && make BUILD_WITH_HIP=1 "
                                                   "HIP_ARCHITECTURES=gfx1100 " +
                                                   goal + " && rm -r ../it*");
            VERIFY_CONTAINS(commands.value(0), "rocm --offload-arch=gfx1100 -D__HIP_PLATFORM_AMD__ -I~/it's mine/hip_");
        }

        build.repository.write("new/Makefile", "all:\n\tnvcc -c ../lib/a.cu\n");
        QCOMPARE(mapped(build.changes().files, &TranslatedFile::path), QStringList{"new/Makefile"});
    }

    void leavesAProjectsOwnSwitchAlone()
    {
        const BuildChanges changes =
            SwitchedBuild(makeProject("ifdef BUILD_WITH_HIP\nX = hipcc\nendif\nall:\n\tnvcc -c a.cu\n")).changes();
        QVERIFY(changes.files.isEmpty());
        QCOMPARE(changes.notes.size(), 1);
    }

    void translatesOptionsAsTheCheckDoes()
    {
        const StandIns standIns;
        for (const QString options :
             {"", "-use_fast_math", "--use_fast_math --fmad false -ftz=false -prec-sqrt=true", "--ftz true",
              "-prec-div=false", "-prec-div=false --prec-sqrt=false", "--use_fast_math -prec-div=true -fmad=true",
              "--default-stream per-thread", "-default-stream=legacy", "-D CUDA_API_PER_THREAD_DEFAULT_STREAM"}) {
            const CompilerFlags flags = readCompilerFlags(
                {.directory = "/", .file = "/a.cu", .arguments = QProcess::splitCommand("nvcc " + options + " a.cu")});
            const CompilerFlags hip = hipFlagsOf({.options = flags.toArguments() + flags.codeOptions()}, "/");
            const QString command = standIns.call("nvcc -c a.cu " + options);
            VERIFY_CONTAINS(command, "cuda_to_hip.h " + hipCodeOptionsOf(hip).join(' ') + " -O3 ");
            QCOMPARE(command.contains("-DHIP_API_PER_THREAD_DEFAULT_STREAM"), !hip.macros.isEmpty());
        }
    }

    void hasTheCatalogsMacrosAndLibraries()
    {
        const StandIns standIns;
        QStringList macros{"-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA", "-DMY_CUB_STDERR"};
        for (const CsvRecord& row : readCatalogTable("macros.csv")) {
            static const QRegularExpression choice(R"(^(\w*)\(([^()]*)\)(\w*)$)");
            const QRegularExpressionMatch match = choice.match(row["cuda"]);
            for (QString part : (match.hasMatch() ? match.captured(2) : row["cuda"]).split('|')) {
                if (!row["hip"].isEmpty())
                    macros << "-U" + match.captured(1) + part.replace("[46]", "6") + match.captured(3);
            }
        }
        QVERIFY(macros.size() > 10);
        for (const QString compiler : {"nvcc", "g++"})
            VERIFY_CONTAINS(standIns.call(compiler + " -c a.cu " + macros.join(' ')),
                            mapped(macros, withHipMacros).join(' '));

        for (const CsvRecord& row : readCatalogTable("libraries.csv")) {
            static const QRegularExpression optional(R"(\(.*\)\?|.\?|\\w[*+])");
            const QString name = QString(row["link_names"]).remove(optional).section('|', 0, 0).replace('(', QString());
            if (name.isEmpty() || name.startsWith("opencv"))
                continue;
            const bool isAlike = row["translated"] == "yes" || row["effort"] == "drop-in" || row["effort"] == "rename";
            const QString rocm = isAlike ? row["rocm_link_name"] : QString();
            QCOMPARE(standIns.call("g++ x.o -l" + name), "g++ x.o" + (rocm.isEmpty() ? rocm : " -l" + rocm));
        }
    }

    void readsNvccsCommandLine()
    {
        const StandIns standIns;
        standIns.repository.write("flags", "-DA=1,B '-DC=\"x,y\"'\n");
        VERIFY_CONTAINS(
            standIns.call("nvcc -dc a.cu -O2 -g -lineinfo -t 4 --threads=0 -Xptxas -O3,-v -std c++14 -I -I inc "
                          "-Werror all-warnings -gencode 'arch=compute_80,code=[sm_80,compute_80]' -m64 "
                          "-Xcompiler '-fPIC -Ofast',-Werror,-march=native -optf flags -MMD -odir ."),
            " -O3 -Xarch_host -O2 -Xarch_host -g -Xarch_device -g1 -fgpu-rdc -std=c++14 -fPIC -Xarch_host "
            "-Ofast -Xarch_host -march=native -Iinc -DA=1 -DB -DC=\"x,y\" -MMD -c -o ./a.o -x hip a.cu");
        VERIFY_CONTAINS(standIns.call("nvcc -G -x cu -c main.cpp"),
                        "-O0 -Xarch_host -O0 -Xarch_device -g -c -o main.o -x hip main.cpp");
        VERIFY_CONTAINS(standIns.call("nvcc -M a.cu -o a.d"), "-M -o a.d -x hip a.cu");
        VERIFY_CONTAINS(standIns.call("nvcc --version >$LOG"), "release 12.9,");

        const QStringList steps = standIns.call("nvcc a.cu main.cpp -O1 -lcufft,m -Xlinker -z,now -o p").split('\n');
        QCOMPARE(steps.size(), 3);
        QVERIFY(steps[0].startsWith("clang++ "));
        VERIFY_CONTAINS(steps[1], "g++ " + hipHeaderOptions + " -O1 -c");
        VERIFY_CONTAINS(steps[2], ".o -lhipfft -lm -Wl,-z -Wl,now -lamdhip64 ");

        standIns.repository.write("hip_compat/include/cub/cub.cuh", {});
        VERIFY_CONTAINS(standIns.call("nvcc -std=c++11 -c a.cu"), "-std=c++17");
    }

    void stopsAtWhatItCannotTranslate()
    {
        const StandIns standIns;
        for (const QString option : {"-ptx", "--new-option", "-ewp", "-lto", "-run"})
            VERIFY_CONTAINS(standIns.call("nvcc -c a.cu " + option), "no known equivalent of nvcc's " + option);
        VERIFY_CONTAINS(standIns.call("nvcc -c a.cu -Xptxas -v,--fmad=false"), "equivalent of nvcc's --fmad=false");
        VERIFY_CONTAINS(standIns.call("nvcc -c a.cu -Xptxas -dlcm=cg 2>>$LOG"), "warning: -dlcm=cg was left out");
        VERIFY_CONTAINS(standIns.call("gcc -D__NVCC__ -E a.cu"), "NVIDIA's nvcc");
        standIns.repository.write("old.o", QByteArray("x__cudaRegisterFatBinary").replace('x', '\0'));
        VERIFY_CONTAINS(standIns.call("g++ old.o -lcudart"), "old.o was built for NVIDIA GPUs");
        VERIFY_CONTAINS(standIns.run("make BUILD_WITH_HIP=1 ROCM_PATH=/none").value(0), "are not in /none");
    }

    void aLibraryThatRocmLacksStopsOnlyALinkThatNeedsIt()
    {
        const StandIns standIns;
        standIns.repository.write("n.c", "int nvmlInit(void);\nint main(void) { return NEEDS ? nvmlInit() : 0; }\n");
        const auto link = [&](const QString& options) {
            return standIns.run("python3 hip_compat/hip_nvcc.py /usr/bin/gcc n.c -lnvidia-ml -o n " + options).value(0);
        };
        QCOMPARE(link("-DNEEDS=0"), "");
        VERIFY_CONTAINS(link("-DNEEDS=1"), "ROCm has no equivalent of -lnvidia-ml");
        QCOMPARE(link("-DNEEDS=0 -shared -fPIC"), "");
        VERIFY_CONTAINS(link("-DNEEDS=1 -shared -fPIC"), "n calls nvmlInit");
        QVERIFY(!QFileInfo::exists(standIns.repository.path("n")));
    }

    void clangBuildsRelocatableDeviceCodeFromAStaticLibrary()
    {
        REQUIRE_ROCM();
        Files files = makeProject("p: main.cpp a.o b.o\n\tnvcc -dlink a.o b.o -o link.o\n"
                                  "\tnvcc -lib a.o b.o link.o -o libk.a\n\tg++ -shared -fPIC main.cpp -L. -lk -o p\n"
                                  "%.o: %.cu\n\tnvcc --use_fast_math -Xcompiler -fPIC -dc -MMD $< -o $@\n");
        files["a.cu"] = "__device__ float f(float);\n__global__ void k(float* p) { *p = f(*p); }\nvoid go() {}\n";
        files["b.cu"] = "__device__ float f(float x) { return sinf(x); }\n";
        files["main.cpp"] = "void go();\nvoid call() { go(); }\n";
        const SwitchedBuild build(files);
        build.apply();
        // The headers come without HIP's library, and an empty one does for a shared library.
        build.repository.write("libamdhip64.a", "!<arch>\n");
        QCOMPARE(build.run("PATH=/usr/bin:/bin make BUILD_WITH_HIP=1 HIP_ARCHITECTURES=gfx942 ROCM_PATH='" +
                           rocmPath() + "'"),
                 QStringList());
        const QByteArray program = readBytes(build.repository.path("p"));
        QVERIFY(program.contains("amdgcn-amd-amdhsa--gfx942") && program.contains("_Z1kPf.kd"));
        VERIFY_CONTAINS(readText(build.repository.path("a.d")), "hip_compat/cuda_to_hip.h");
    }
};

PORTSIDE_SUITE(MakeSwitchTest)

} // namespace portside::testing

#include "makeswitch.moc"
