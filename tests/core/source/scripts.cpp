// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/csv.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

QByteArray notebookOf(const QList<std::pair<QString, QStringList>>& cells)
{
    QJsonArray array;
    for (const auto& [type, lines] : cells)
        array.append(QJsonObject{{"cell_type", type},
                                 {"source", QJsonArray::fromStringList(lines)},
                                 {"tail", QJsonObject{{"source", "import cupy"}}}});
    return QJsonDocument(QJsonObject{{"cells", array}, {"nbformat", 4}}).toJson();
}

int lineWith(const QByteArray& text, const QByteArray& part)
{
    return int(text.left(text.indexOf(part)).count('\n')) + 1;
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    // The rule must report exactly the lines that start with `>`. The marker is removed before the scan.
    void tellsDependenciesFromLookAlikes_data();

    void tellsDependenciesFromLookAlikes()
    {
        QFETCH(QString, rule);
        QFETCH(QString, file);
        QFETCH(QString, source);
        QStringList lines = source.split('\n');
        QList<int> expected;
        for (int index = 0; index < lines.size(); ++index) {
            if (lines[index].startsWith('>')) {
                lines[index].remove(0, 1);
                expected.append(index + 1);
            }
        }
        const TestRepository repository(Files{{"unix/" + file, lines.join('\n').toUtf8()},
                                              {"windows/" + file, "\xEF\xBB\xBF" + lines.join("\r\n").toUtf8()}});
        const ScanResult scan = repository.scan();
        QCOMPARE(linesOf(scan, rule, "unix/" + file), expected);
        QCOMPARE(linesOf(scan, rule, "windows/" + file), expected);
    }

    void everyPatternIsValid()
    {
        for (const QString table : {"markers", "options", "packages", "libraries"}) {
            for (const CsvRecord& row : readCsvTable(sourcePath("resources/catalog/" + table + ".csv"))) {
                for (const char* column : {"pattern", "within", "unless", "packages", "modules", "link_names"})
                    QVERIFY2(QRegularExpression(row[column]).isValid(), qPrintable(row[column]));
            }
        }
    }

    void readsRequirementsAsPowerShellSavesThem()
    {
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const TestRepository repository(Files{{"requirements.txt", utf16(QString("numpy\r\npycuda==2024.1\r\n"))}});
        QCOMPARE(linesOf(repository.scan(), "python.framework"), QList{2});
    }

    void readsTheCodeCellsOfNotebooks()
    {
        const QByteArray notebook = notebookOf(
            {{"markdown", {"import pycuda"}},
             {"code", {"# import tensorrt\n", "!pip install cupy-cuda12x"}},
             {"code",
              {"source = \"\"\"\n", "__global__ void k(int* v) {\n", "  *v = __shfl_sync(0xffffffff, *v, 0);\n",
               "}\"\"\""}},
             {"code",
              {"%%writefile a.cu\n", "#define ALL ~0u\n", "__global__ void m(int* v) { *v = __any_sync(ALL, *v); }"}}});
        const ScanResult scan = TestRepository(Files{{"a.ipynb", notebook}}).scan();
        QCOMPARE(linesOf(scan, "python.framework"), QList{lineWith(notebook, "pip install")});
        QCOMPARE(linesOf(scan, "wave.sync-mask"), (QList{lineWith(notebook, "__shfl"), lineWith(notebook, "__any")}));
        QCOMPARE(keysOf(scan, "python.jit-source").size(), 2);
    }

    void takesOptionsFromTheDatabaseWhenNoScriptHasThem()
    {
        const TestRepository repository({{"a.cu", ""}, {"b.cu", ""}, {"Makefile", "FLAGS = -lineinfo"}});
        repository.writeDatabase({"nvcc -lineinfo -rdc=true a.cu", "nvcc -rdc=true b.cu"});
        const ScanResult scan = repository.scan();
        QCOMPARE(findingOf(scan, "build.nvcc-flag", "-lineinfo")->files(), QStringList{"Makefile"});
        const Finding* fromDatabase = findingOf(scan, "build.nvcc-flag", "-rdc");
        VERIFY_CONTAINS(fromDatabase->occurrences.first().steps.first().text.english(), "for 2 units");
        VERIFY_CONTAINS(fromDatabase->proposal.english(), "-fgpu-rdc");
    }
};

// Outside the class, as moc cannot read raw strings.
void ScriptsTest::tellsDependenciesFromLookAlikes_data()
{
    QTest::addColumn<QString>("rule");
    QTest::addColumn<QString>("file");
    QTest::addColumn<QString>("source");
    const auto row = [](const QString& rule, const QString& file, const QString& source) {
        QTest::newRow(qPrintable(rule + " in " + file)) << rule << file << source;
    };

    row("build.nvcc-flag", "CMakeLists.txt", R"cmake(
# find_package(CUDAToolkit)
#[[ enable_language(CUDA)
    find_package(CUDA) ]]
>project(app LANGUAGES CXX CUDA)
message(STATUS "Pass -Xptxas to nvcc")
option(USE_CUDA "It's # on" ON)
if(USE_CUDA)
>  find_package(CUDAToolkit)
endif()
target_link_libraries(cuda_app PRIVATE curl
>  cublas
>  CUDA::cufft_static)
if(APP_USE_HIP AND NOT WIN32)
>  add_compile_options(-Xptxas=-v)
endif()
if(GPU STREQUAL "HIP")
  enable_language(HIP)
elseif(GPU STREQUAL "CUDA")
  enable_language(CUDA)
else()
  add_compile_options(--expt-relaxed-constexpr)
endif()
if(NOT (WITH_ROCM OR CPU_ONLY))
  add_compile_options(-lineinfo)
endif())cmake");
    row("build.nvcc-flag", "Makefile", R"(
NVCCFLAGS = -O3 \
>  -G \
>  --threads 4
>LIBS = -lm -lcudart # -lcublas
OTHER = -lcurl --threads 4 -G
ifeq ($(USE_HIP),1)
CC = hipcc
else
CC = nvcc
endif
ifneq ($(DEBUG),)
>CC = nvcc
endif
ifndef USE_ROCM
LIBS += -lcublas
endif)");
    row("build.nvcc-flag", "meson.build", R"(
>project('a', 'cpp', 'cuda')
>blas = dependency('cuda', version: '>=11')
name = 'cuda'
>executable('a', 'a.cu', cuda_args: ['-dc']))");
    row("build.nvcc-flag", "BUILD.bazel", R"(
>load("@rules_cuda//cuda:defs.bzl", "cuda_library")
cc_library(name = "cuda_free"))");
    row("build.nvcc-flag", "setup.py", R"(
"""Pass -Xptxas yourself."""
args = {"nvcc": ["-O3"]}
parser.add_argument("--threads")
>Extension(libraries=["m", "curand"])
>subprocess.run(["nvcc", "-V"])
def flags():
    if IS_ROCM:
        return ["-O3"]
    return ["--use_fast_math"]
>more = ["--extended-lambda"])");
    row("build.nvcc-flag", "build.sh", R"(
cmake -G Ninja -DNVCC_LOG=1 .
if [ "$USE_ROCM" = "1" ]; then
  hipcc a.cu
else
  nvcc a.cu
fi
>export PATH=/usr/local/cuda/bin:${PATH#:})");
    row("build.cuda-arch", "hip/CMakeLists.txt", "\n>enable_language(HIP)");
    row("build.cuda-arch", "named/CMakeLists.txt", "\nenable_language(HIP)\nset(CMAKE_HIP_ARCHITECTURES gfx942)");
    row("build.cuda-arch", "make.sh", R"(
clang -arch arm64 a.c
>nvcc -arch=native a.cu
>export TORCH_CUDA_ARCH_LIST="8.0;9.0")");
    row("python.framework", "model.py", R"(
import torch.cuda, numpy
>import os, cupy as cp
>from numba import njit, cuda
from numba import njit
from .cuda import kernel
>import pycuda.autoinit
dist.init_process_group("nccl")
print(torch.version.cuda)
>major = torch.version.cuda.split(".")
if torch.version.hip is not None:
    pass
elif torch.version.cuda >= "12":
    import tensorrt
def cuda_major():
    if not torch.version.cuda:
        return None
    return torch.version.cuda.split(".")[0]
def cuda_minor():
>    return torch.version.cuda.split(".")[1]
providers = ["MIGraphXExecutionProvider", "CUDAExecutionProvider"]
>tf.test.is_built_with_cuda()
>jax.devices("cuda")
>tl.inline_asm_elementwise("ex2.approx.f32 $0, $1;"))");
    row("python.framework", "requirements/gpu.txt", R"(
torch==2.4.0
>torch==2.4.0+cu124
# cupy-cuda12x
>CuPy_CUDA12x >= 13 ; sys_platform == "linux"
>jax[cuda12]
jax
>tensorflow[and-cuda]==2.17
tensorflow-rocm
>nvidia-cublas-cu12
barracuda)");
    row("python.framework", "pyproject.toml", R"(
keywords = ["cupy"]
dependencies = [
  "numpy",
>  "onnxruntime-gpu>=1.18",
]
>pycuda = "^2024")");
    row("python.framework", "gpu-env.yaml",
        "\nchannels:\n>  - nvidia\ndependencies:\n>  - pytorch::pytorch-cuda=12.1\n>  - cudatoolkit=11.8\n  - numpy");
    row("python.jit-source", "kernels.py", R"(
cpu = load_inline("a", cpp_sources="int f() { return 1; }")
weights = load("weights.pt")
>ops = load("ops", sources=["ops.cpp", "ops.cu"])
>square = cupy.ElementwiseKernel("T x", "T y", "y = x * x"))");
    row("wave.sync-mask", "raw.py", R"(
kernel = cupy.RawKernel(f'extern "C" __global__ void k({kind}* v) {{\n'
>                        '  *v = __shfl_sync(0xffffffff, *v, 0);\n'
                        '}', "k"))");
    row("launch.block-size", "tune.py", R"(
a = triton.Config({"N": 1024}, num_warps=16)
>b = triton.Config({"N": 64}, num_warps=32)
>c = [f(num_warps) for num_warps in (4, 32)]
num_warps = min(max(n // 256, 1), 8))");
    row("guard.compute-capability", "pick.py",
        "\n>fast = torch.cuda.get_device_capability()[0] >= 8\nnew = sys.version_info.major > 2");
    row("numeric.tf32", "train.py",
        "\n>torch.backends.cudnn.allow_tf32 = True\ntorch.backends.cudnn.allow_tf32 = False");
    row("deploy.container", "run.sh", R"(
python train.py --gpus 2
docker run --rm \
>  --gpus all app
docker run --device /dev/kfd rocm/pytorch
>apptainer exec --nv app.sif
git clone https://example.com/nvidia/cuda)");
    row("deploy.scheduler", "job.sbatch", R"(
#SBATCH --gres=gpu:2
>#SBATCH --gres=gpu:a100:2
#SBATCH --gpus=mi300x:1
##SBATCH --constraint=h100
>module load gcc CUDA/12.4
export CUDA_VISIBLE_DEVICES=0
>nvidia-smi -L)");
    row("deploy.scheduler", "gres.conf", "\n>AutoDetect=nvml\nAutoDetect=rsmi");
    row("binary.cuda-dependency", "probe.py",
        "\n>ctypes.CDLL('libcuda.so.1')\nctypes.CDLL('libcurl.so')\n>ctypes.WinDLL('nvcuda.dll')");
}

PORTSIDE_SUITE(ScriptsTest)

} // namespace portside::testing

#include "scripts.moc"
