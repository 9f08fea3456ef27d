// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/switchedbuild.h"

namespace portside::testing {
namespace {

// As much of PyTorch as a setup script sees. It is for ROCm if the environment has HIP.
const Files mockTorch{{"torch/__init__.py", R"(import os, types
hip = os.environ.get("HIP")
version = types.SimpleNamespace(hip=hip, cuda=None if hip else "12.1")
)"},
                      {"torch/utils/cpp_extension.py", R"(import os, re, subprocess, setuptools, torch
from setuptools.command.build_ext import build_ext
CUDA_HOME = None if torch.hip else os.path.expanduser("~/cuda")
ROCM_HOME = os.environ["ROCM_PATH"] if torch.hip else None
CppExtension = setuptools.Extension

def CUDAExtension(name, sources, libraries=(), **options):
    assert "hip_compat" not in str(options.get("include_dirs")), "it would be renamed"
    return CppExtension(name, sources, libraries=[*libraries, "amdhip64" if torch.hip else "cudart"], **options)

def load(name, sources, extra_cflags=None, extra_cuda_cflags=None, verbose=False):
    subprocess.check_call(" ".join([ROCM_HOME + "/bin/hipcc", *extra_cuda_cflags, *sources]), shell=True)

class BuildExtension(build_ext):
    def build_extensions(self):
        assert not (torch.hip and torch.version.cuda)
        for each in self.extensions:
            for source in each.sources:
                command, options = ["g++"], each.extra_compile_args
                options = options.get("nvcc" if ".cu" in source else "cxx", []) if type(options) is dict else options
                if ".cu" in source and torch.hip:
                    command = [ROCM_HOME + "/bin/hipcc", os.environ["PYTORCH_ROCM_ARCH"]]
                    options = [re.sub("^(-[^I=][^=]*?)CUDA", r"\1HIP", option) for option in options]
                elif ".cu" in source:
                    command = ["nvcc"]
                subprocess.check_call(command + ["-I" + folder for folder in each.include_dirs] + options + [source])
            subprocess.check_call(["gcc"] + ["-l" + name for name in each.libraries] + each.extra_link_args)
)"}};

struct SwitchedSetup : SwitchedBuild {
    explicit SwitchedSetup(const QByteArray& script, const QString& path = "setup.py")
        : SwitchedBuild({{path, script},
                         {QDir::cleanPath(path + "/../a.cu"), "__global__ void k() {}\n"},
                         {QDir::cleanPath(path + "/../b.cpp"), "int b;\n"}})
    {
        for (const auto& [name, bytes] : mockTorch.asKeyValueRange())
            writeAtomically(repository.beside("site/" + name), bytes);
    }

    /// With -P the script's folder is not on the search path, as under pip.
    QStringList build(const QString& prefix, const QString& arguments = "setup.py build_ext") const
    {
        return run("export PYTHONPATH=~/site; rm -rf build; " + prefix + " python3 -P " + arguments);
    }
};

} // namespace

class SetupSwitchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void adaptsAPyTorchExtension()
    {
        const SwitchedSetup setup(R"(from setuptools import setup
from torch.utils import cpp_extension as ext

gpu = ext.CUDAExtension('gpu', ['a.cu', 'b.cpp'], include_dirs=['inc'], libraries=['cublas', 'nvidia-ml'],
                        extra_link_args=['-lcuda', '-s'])
gpu.extra_compile_args = {'nvcc': ['-O2', '--use_fast_math', '-gencode', 'arch=compute_80,code=sm_80', '-lcudart',
                                   '-U__CUDA_NO_HALF_OPERATORS__', '-DWITH_CUDA', '--ptxas-options=-v']}
setup(name='x', ext_modules=[gpu, ext.CppExtension('cpu', ['b.cpp'])], cmdclass={'build_ext': ext.BuildExtension})
)",
                                  "python/setup.py");
        const QStringList before = setup.build("cd python;");
        const QStringList read = setup.commandsAsRead();
        QCOMPARE(before.size(), 5);
        const BuildChanges changes = setup.apply();
        QCOMPARE(mapped(changes.files, &TranslatedFile::path),
                 QStringList({"python/setup.py", "hip_compat/hip_options.py", "hip_compat/hip_toolkit.py",
                              "hip_compat/hip_torch.py"}));
        QCOMPARE(setup.build("cd python;"), before);
        QCOMPARE(setup.commandsAsRead(), read);
        QVERIFY(setup.changes().files.isEmpty());

        const QString headers = "-I./hip_compat/include -Iinc -include ./hip_compat/cuda_to_hip.h ";
        QCOMPARE(
            setup.build("cd python; HIP=7.2"),
            QStringList(
                {"hipcc gfx90a;gfx942 " + headers +
                     "-Xarch_device -ffp-contract=on -Xclang=-no-enable-noundef-analysis -fgpu-flush-denormals-to-zero "
                     "-fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals -O3 "
                     "-Xarch_host -O2 -U__HIP_NO_HALF_OPERATORS__ -D WITH_CUDA a.cu",
                 "g++ " + headers + "b.cpp", "gcc -lhipblas -lamdhip64 -lamdhip64 -s", before[3], before[4]}));
        VERIFY_CONTAINS(setup.build("cd python; HIP=7.2 PYTORCH_ROCM_ARCH=gfx1201").value(0), "hipcc gfx1201 -I");
    }

    void answersChecksForCudaAndFetchesNoWheel_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::newRow("with a way to build")
            << QByteArray("\t\tif 'FORCE' in os.environ:\n\t\t\treturn super().run()\n");
        QTest::newRow("without") << QByteArray();
    }

    void answersChecksForCudaAndFetchesNoWheel()
    {
        QFETCH(QByteArray, opening);
        QByteArray script = "\xEF\xBB\xBF"
                            R"(import os, subprocess, torch
from setuptools import setup
from torch.utils.cpp_extension import (BuildExtension, CUDAExtension,
	CUDA_HOME as HOME)
if HOME is not None:
	release = subprocess.check_output([HOME + "/bin/nvcc", "-V"])
print(release, torch.version.cuda.split("."))
def urlretrieve(name):
	raise SystemExit("fetched " + name)
_bdist_wheel = BuildExtension
class Cached(_bdist_wheel):
	def run(self):
)" + opening + R"(		urlretrieve("cuda.whl")
setup(name="x", ext_modules=[CUDAExtension("x", ["a.cu"], extra_compile_args=["-O1"])], cmdclass={"build_ext": Cached})
)";
        const SwitchedSetup setup(script.replace("\n", "\r\n"));
        VERIFY_CONTAINS(setup.build("HIP=7.2").value(0), "NameError");
        const QByteArray patched = setup.apply().files.value(0).bytes;
        QCOMPARE(patched.count('\n'), patched.count("\r\n"));
        QVERIFY(!patched.contains("\n "));
        VERIFY_CONTAINS(setup.build("HIP=7.2").value(0), "-Xarch_host -O1 a.cu");
        VERIFY_CONTAINS(setup.build("").value(0), "fetched cuda.whl");
    }

    void addsOnlyWhatAScriptForBothVendorsLacks()
    {
        const SwitchedSetup setup(R"(import os
import torch
from setuptools import setup

def extensions():
    here = os.getcwd()
    from torch.utils.cpp_extension import CUDA_HOME, BuildExtension, CUDAExtension
    assert bool(CUDA_HOME) != bool(torch.version.hip)
    options = ["--offload-arch=gfx908", "-munsafe-fp-atomics"] if torch.version.hip else ["-lineinfo"]
    return dict(ext_modules=[CUDAExtension("x", ["a.cu"], extra_compile_args={"nvcc": options})],
                cmdclass={"build_ext": BuildExtension})

setup(name="x", **extensions())
)");
        QVERIFY(!setup.apply().files.value(0).bytes.contains("stand_in"));
        const QString command = setup.build("HIP=7.2").value(0);
        VERIFY_CONTAINS(command, "-include ./hip_compat/cuda_to_hip.h");
        VERIFY_CONTAINS(command, " --offload-arch=gfx908 -munsafe-fp-atomics a.cu");
        QCOMPARE(setup.build("").value(0), "nvcc -lineinfo a.cu");
    }

    void adaptsAnExtensionThatIsCompiledAtRunTime()
    {
        const SwitchedSetup setup("from torch.utils.cpp_extension import load\n"
                                  "load(name='x', sources=['a.cu'], extra_cuda_cflags=['-ftz=true'], verbose=True)",
                                  "jit.py");
        setup.apply();
        VERIFY_CONTAINS(setup.build("HIP=7.2", "jit.py").value(0),
                        "hipcc -I./hip_compat/include -include ./hip_compat/cuda_to_hip.h -Xarch_device "
                        "-ffp-contract=on -Xclang=-no-enable-noundef-analysis -fgpu-flush-denormals-to-zero ");
    }

    void switchesAScriptThatCallsNvccItself_data()
    {
        QTest::addColumn<QByteArray>("search");
        QTest::newRow("PATH") << QByteArray("import shutil\nhome = shutil.which('nvcc')[:-len('/bin/nvcc')]");
        QTest::newRow("variable") << QByteArray("import os\nhome = os.getenv('CUDA_HOME', '/usr/local/cuda')");
        QTest::newRow("fixed") << QByteArray("home = '/usr/local/cuda'");
        QTest::newRow("own module") << QByteArray("import sys\nfrom findcuda import home");
    }

    void switchesAScriptThatCallsNvccItself()
    {
        QFETCH(QByteArray, search);
        const SwitchedSetup setup("#!/usr/bin/python3\n\"\"\"Builds x.\"\"\"\n" + search + R"(
import subprocess
from setuptools import Extension, setup
subprocess.check_call([home + '/bin/nvcc', '-c', 'a.cu', '--compiler-options', "'-fPIC'"])
setup(name='x', py_modules=[], ext_modules=[Extension('x', ['b.cpp'], extra_objects=['a.o'], libraries=['cudart'])])
)");
        setup.repository.write("findcuda.py", "import os\nhome = os.environ.get('CUDA_PATH', '/usr/local/cuda')\n");
        const QStringList read = setup.commandsAsRead();
        QVERIFY(setup.apply().files.value(0).bytes.startsWith("#!/usr/bin/python3\n\"\"\"Builds x."));
        QCOMPARE(setup.commandsAsRead(), read);
        QVERIFY(setup.changes().files.isEmpty());

        const QStringList commands = setup.build("PYTHONPATH=. CC=~/bin/gcc CXX=g++ BUILD_WITH_HIP=1");
        QVERIFY2(commands.size() == 3, qPrintable(commands.join('\n')));
        VERIFY_CONTAINS(commands[0], "-fPIC -c -o a.o -x hip a.cu");
        VERIFY_CONTAINS(commands[1], " -D__HIP_PLATFORM_AMD__ -I./hip_compat/include ");
        VERIFY_CONTAINS(commands[2], " -lamdhip64 ");
        if (!search.startsWith("home"))
            QCOMPARE(setup.build("PYTHONPATH=. CUDA_HOME=~/cuda CUDA_PATH=~/cuda").value(0),
                     "nvcc -c a.cu --compiler-options '-fPIC'");
    }
};

PORTSIDE_SUITE(SetupSwitchTest)

} // namespace portside::testing

#include "setupswitch.moc"
