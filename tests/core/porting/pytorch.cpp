// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/driver/staleness.h"
#include "core/porting/simulate/kernelsimulation.h"
#include "core/project/status/dependencies.h"
#include "core/source/lexer/edits.h"
#include "core/source/pytorch/torchrenaming.h"
#include "tests/support/checked.h"

#include <QDir>
#include <QScopeGuard>

namespace portside::testing {
namespace {

const QByteArray smallExtension = R"(#include <c10/cuda/CUDAStream.h>
#include <cuda_runtime.h>
__global__ void addOne(float* p) { p[threadIdx.x] += 1; }
void run(float* p) {
  cudaStream_t stream = c10::cuda::getCurrentCUDAStream();
  addOne<<<1, 64, 0, stream>>>(p);
  C10_CUDA_CHECK(cudaStreamSynchronize(stream));
}
)";

const QByteArray cudaStreamHeader = R"(#pragma once
#include <cuda_runtime_api.h>
#define C10_CUDA_CHECK(call) (void)(call)
namespace c10::cuda { cudaStream_t getCurrentCUDAStream(); }
inline void waitForDevice() { cudaDeviceSynchronize(); }
)";

// These tables are laid out as the two versions of PyTorch's are.
const QByteArray mappingOfVersion1 = R"(import collections
RUNTIME = collections.OrderedDict(
    [
        ("cudaStream_t", ("hipStream_t", CONV_TYPE, API_RUNTIME)),
        (
            "cudaDeviceSynchronize",
            ("hipDeviceSynchronize", CONV_DEVICE, API_RUNTIME),
        ),
        # ("cudaFree", ("hipFree", CONV_MEM, API_RUNTIME)),
        ("cuda_runtime_api.h", ("hip/hip_runtime_api.h", CONV_INCLUDE, API_RUNTIME)),
    ]
)
OWN = collections.OrderedDict(
    [
        ("c10::cuda", ("c10::hip", API_C10)),
        ("getCurrentCUDAStream", ("getCurrentHIPStream", API_PYTORCH)),
        ("C10_CUDA_CHECK", ("C10_HIP_CHECK", API_C10)),
        ("CUDA", ("HIP", API_CAFFE2)),
    ]
)
CUDA_TO_HIP_MAPPINGS = [RUNTIME, OWN]
)";

const QByteArray mappingOfVersion2 = R"(import collections
RUNTIME = collections.OrderedDict([
    ("cudaStream_t", "hipStream_t"),
    ("cudaDeviceSynchronize", "hipDeviceSynchronize"),
    ("cuda_runtime.h", "hip/hip_runtime.h"),
])
CUDA_TO_HIP_MAPPINGS = [
    RUNTIME,
]
)";

const QString sitePackages = "/lib/python3.12/site-packages";

/// A virtual environment with a mock of a wheel. Its interpreter leaves a file behind if it is ever run.
void writeEnvironment(const QString& folder, const QByteArray& mapping, const Files& headers)
{
    const QString base = folder + "-base";
    writeAtomically(base + "/bin/python3.12", "#!/bin/sh\ntouch " + folder.toUtf8() + "/ran\n");
    QFile::setPermissions(base + "/bin/python3.12", QFile::ReadOwner | QFile::ExeOwner);
    writeAtomically(base + "/include/python3.12/Python.h", "struct PyObject;\n");
    writeAtomically(folder + "/pyvenv.cfg", "home = " + base.toUtf8() + "/bin\r\n");
    QDir().mkpath(folder + "/bin");
    QFile::link(base + "/bin/python3.12", folder + "/bin/python3");
    const QString torch = folder + sitePackages + "/torch";
    writeAtomically(torch + "/version.py", "__version__ = '2.7.0+mock'\n");
    writeAtomically(torch + "/include/ATen/ATen.h", "#pragma once\n");
    if (!mapping.isEmpty())
        writeAtomically(torch + "/utils/hipify/cuda_to_hip_mappings.py", mapping);
    for (const auto& [path, text] : headers.asKeyValueRange())
        writeAtomically(torch + "/include/" + path, text);
}

/// Its options are guessed, as for a plain checkout.
struct Extension {
    explicit Extension(const QByteArray& source) : repository({{"a.cu", source}})
    {
        options.cudaPath.clear();
        options.rocmPath = rocmPath();
        options.python = ScanOptions::noToolkit;
    }

    void install(const QByteArray& mapping, const Files& headers = {{"c10/cuda/CUDAStream.h", cudaStreamHeader}})
    {
        options.python = repository.beside("env");
        writeEnvironment(options.python, mapping, headers);
    }

    ScanResult scan() { return project.storeScan(options, *scanRepository(options)); }

    UnitCheck check()
    {
        const CheckControl control{.cacheFolder = repository.beside("cache")};
        checked = project.storeCheck(*checkTranslation(scan(), project.decisions(), options, control));
        return checked.checks.value(0);
    }

    TestRepository repository;
    ScanOptions options = repository.options();
    Project project{repository.beside("p.portside"), Project::IfMissing::Create};
    ScanResult checked;
};

QString textOfAll(const QList<Message>& messages)
{
    return mapped(messages, &Message::english).join('\n');
}

QString errorsOf(const UnitCheck& check)
{
    return check.reason.english() + mapped(check.errors, &CompileError::text).join('\n');
}

#define REQUIRE_TOOLKITS()                                                                                             \
    REQUIRE_ROCM();                                                                                                    \
    if (!hasCudaToolkit())                                                                                             \
    QSKIP("There is no CUDA toolkit.")

} // namespace

class PyTorchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsStandardMaxFromTheRenaming()
    {
        REQUIRE_ROCM();
        Checked checked({{"a.cu", "#include <algorithm>\nstatic_assert(std::max(0.25, 0.75) == 0.75, \"\");\n"
                                  "int least = ::std::min({3, 2, 1});\n"}},
                        "-DTORCH_EXTENSION_NAME=e");
        QCOMPARE(linesOf(checked.scan, "api.changed"), (QList{2, 3}));
        VERIFY_CONTAINS(checked.repository.translated(checked.scan, "a.cu"), "(::std::min)({3, 2, 1})");
        checked.check();
        QCOMPARE(checked.of("a.cu").state, CheckState::Passed);
    }

    void leavesStandardMaxOfAnInt()
    {
        const Checked checked(
            {{"a.cu", "#include <algorithm>\nlong f(int a, long b, unsigned int c, int* p) {\n"
                      "    int d, e = 0;\n    d = std::max(*p, a) + std::min(e, *p) + std::max(*p, 1);\n"
                      "    b = std::max(b, b);\n    return std::min(c, c) + d;\n}\n"}},
            "-DTORCH_EXTENSION_NAME=e");
        QCOMPARE(linesOf(checked.scan, "api.changed"), (QList{5, 6}));
    }

    void findsAnEnvironmentWithoutRunningIt()
    {
        const TestRepository repository;
        const QString folder = repository.beside("env");
        writeEnvironment(folder, mappingOfVersion2, {{"c10/cuda/CUDAStream.h", cudaStreamHeader}});
        const QString site = folder + sitePackages;
        writeAtomically(site + "/pybind11/include/pybind11/pybind11.h", {});
        writeAtomically(site + "/numpy/_core/include/numpy/arrayobject.h", {});
        writeAtomically(site + "/torch/utils/cpp_extension.py", "flags = ['-std=c++20']\n");
        QFile::link(folder + "/bin/python3", repository.beside("python"));
        const QStringList expected{folder + "-base/include/python3.12", site + "/pybind11/include",
                                   site + "/numpy/_core/include"};
        for (const QString& path :
             QStringList{folder, folder + '/', folder + "/bin/python3", site, repository.beside("python")}) {
            const PythonEnvironment found = findPython(path);
            QCOMPARE(found.includeFolders, expected);
            QCOMPARE(found.torch.includeFolder, site + "/torch/include");
            QCOMPARE(found.torch.version, "2.7.0+mock");
            QCOMPARE(found.torch.standard, 20);
        }
        const QByteArray active = qgetenv("VIRTUAL_ENV");
        const auto restore = qScopeGuard([&] { qputenv("VIRTUAL_ENV", active); });
        qputenv("VIRTUAL_ENV", folder.toUtf8());
        QVERIFY(findPython({}).torch.isFound());
        QVERIFY(!findPython("none").torch.isFound());
        QVERIFY(!QFile::exists(folder + "/ran"));
        VERIFY_CONTAINS(errorOf([&] { findPython(repository.root()); }), "is not a Python interpreter or environment");
    }

    void findsCondasHeadersInThePrefix()
    {
        const TestRepository conda({{"include/ATen/ATen.h", {}},
                                    {"include/c10/cuda/CUDAStream.h", {}},
                                    {"lib/python3.13/site-packages/torch/version.py", "__version__ = \"2.9.1\"\n"},
                                    {"lib/python3.13/site-packages/torch/include/other.h", {}}});
        QCOMPARE(findPython(conda.root()).torch.includeFolder, conda.path("include"));
        QCOMPARE(findPython(conda.root()).torch.version, "2.9.1");
    }

    void renamesWholeWordsAndOnlyPyTorchsHeaders()
    {
        const TestRepository repository({{"mapping.py", mappingOfVersion1}});
        const TorchRenaming renaming({.includeFolder = "x", .mappingFile = repository.path("mapping.py")});
        const QByteArray source =
            "#include <ATen/cuda/CUDAContext.h>\n# include \"cuda/cudaStream_t.h\"\n"
            "c10::cuda::getCurrentCUDAStream(); my_cudaStream_t cudaStream_tt CUDA cudaFree std::max(";
        QCOMPARE(applyEdits(source, renaming.editsOfSource("a.cu", source)).bytes,
                 "#include <ATen/hip/HIPContext.h>\n# include \"cuda/cudaStream_t.h\"\n"
                 "c10::hip::getCurrentHIPStream(); my_cudaStream_t cudaStream_tt CUDA cudaFree ::max(");
    }

    void checksAgainstAWheel_data()
    {
        QTest::addColumn<QByteArray>("mapping");
        QTest::addColumn<bool>("isForRocm");
        QTest::newRow("CUDA wheel, version 1") << mappingOfVersion1 << false;
        QTest::newRow("CUDA wheel, version 2") << mappingOfVersion2 << false;
        QTest::newRow("LibTorch") << QByteArray() << false;
        QTest::newRow("ROCm wheel") << mappingOfVersion1 << true;
    }

    void checksAgainstAWheel()
    {
        REQUIRE_TOOLKITS();
        QFETCH(const QByteArray, mapping);
        QFETCH(const bool, isForRocm);
        Extension extension(
            smallExtension +
            "#if defined(__HIPCC__) && !(USE_ROCM && __HIP_NO_HALF_OPERATORS__)\n#error macros\n#endif\n");
        if (isForRocm) {
            extension.install(mapping, {{"c10/hip/HIPStream.h",
                                         "#include <hip/hip_runtime_api.h>\n#define C10_HIP_CHECK(call) (void)(call)\n"
                                         "namespace c10::hip { hipStream_t getCurrentHIPStream(); }\n"}});
        } else {
            extension.install(mapping);
        }
        const UnitCheck check = extension.check();
        QVERIFY2(check.state == CheckState::Passed, qPrintable(errorsOf(check)));
        VERIFY_CONTAINS(textOfAll(check.notes),
                        isForRocm ? "The ROCm headers of PyTorch 2.7.0+mock" : "a renamed copy");
        const Unit unit = extension.checked.units.first();
        QCOMPARE(unit.torch, isForRocm ? TorchHeaders::StandIn : TorchHeaders::Installed);
        QCOMPARE(unit.errorCount, 0);
    }

    void reportsOnlyWhatPyTorchDoesNotRename()
    {
        REQUIRE_TOOLKITS();
        Extension extension(smallExtension);
        QCOMPARE(mapped(extension.scan().findings, &Finding::key), QStringList());
        extension.install(mappingOfVersion2);
        const ScanResult scan = extension.scan();
        // The mock's table lacks cudaStreamSynchronize. The finding has the id that it has outside an extension.
        QCOMPARE(linesOf(scan, "api.mapped"), QList{7});
        const ScanResult plain = TestRepository({{"a.cu", "void f() { cudaStreamSynchronize(0); }\n"}}).scan();
        QVERIFY(plain.finding(findingOf(scan, "api.mapped")->id));

        const QList<Dependency> dependencies = dependenciesOf(scan);
        const auto torch = std::ranges::find(dependencies, "PyTorch", &Dependency::name);
        QVERIFY(torch != dependencies.end());
        QCOMPARE(sortedUnique(mapped(torch->uses, &LibraryUse::name)),
                 QStringList({"C10_CUDA_CHECK", "c10/cuda/CUDAStream.h", "c10::cuda::getCurrentCUDAStream"}));
    }

    void keepsAnEnvironmentInTheRepositoryApartAndNoticesItsChanges()
    {
        REQUIRE_TOOLKITS();
        Extension extension(smallExtension);
        const QString include = "env" + sitePackages + "/torch/include";
        extension.repository.writeDatabase({"nvcc -DTORCH_EXTENSION_NAME=a -I" + include + " -c a.cu"});
        const ScanResult withStandIn = extension.scan();
        QCOMPARE(withStandIn.units.first().state, UnitState::Partial);
        VERIFY_CONTAINS(textOfAll(withStandIn.info.notes), "--python");

        writeEnvironment(extension.repository.path("env"), mappingOfVersion2,
                         {{"c10/cuda/CUDAStream.h", cudaStreamHeader}});
        extension.options.python.clear();
        extension.options.excludes << "env-base/**";
        VERIFY_CONTAINS(textOfAll(changesSinceScan(withStandIn, extension.options)), "Python");
        const ScanResult scan = extension.scan();
        QCOMPARE(scan.units.first().state, UnitState::Parsed);
        QCOMPARE(scan.units.first().flagsHash, withStandIn.units.first().flagsHash);
        QCOMPARE(scan.info.tools.value("PyTorch"), "2.7.0+mock");
        QCOMPARE(scan.files.keys().filter("torch"), QStringList());
        QCOMPARE(textOfAll(changesSinceScan(scan, extension.options)), QString());
        extension.repository.write(include + "/c10/cuda/CUDAStream.h", cudaStreamHeader + "int added;\n");
        VERIFY_CONTAINS(textOfAll(changesSinceScan(scan, extension.options)), "PyTorch has changed");
    }

    void leavesAUnitWhoseTorchIsSwitchedOffParsed()
    {
        REQUIRE_TOOLKITS();
        Extension extension("#ifdef WITH_BINDINGS\n#include <torch/extension.h>\n#endif\n" + usesCuda);
        extension.repository.writeDatabase({"nvcc -c a.cu"});
        const ScanResult scan = extension.scan();
        QCOMPARE(scan.units.first().state, UnitState::Parsed);
        QCOMPARE(scan.units.first().torch, TorchHeaders::None);
        QVERIFY(findingOf(scan, "api.mapped"));
    }

    void doesNotBlameTheProjectForTheStandInsGaps()
    {
        REQUIRE_TOOLKITS();
        const QByteArray gaps =
            "#include <ATen/Unusual.h>\nvoid f(at::Tensor t) { t.unusual(); UNUSUAL_CHECK(t); at::Unusual u = 1; }\n";
        Extension onlyGaps(gaps);
        const UnitCheck check = onlyGaps.check();
        QCOMPARE(check.state, CheckState::NotRun);
        VERIFY_CONTAINS(check.reason.english(), "stand-in");
        QVERIFY(!findingOf(onlyGaps.checked, "target.compile-error"));

        Extension faulty(gaps + "void g() { cudaCtxResetPersistingL2Cache(); }\n");
        const UnitCheck failed = faulty.check();
        QCOMPARE(failed.state, CheckState::Failed);
        QCOMPARE(mapped(failed.errors, &CompileError::line), QList{3});

        // PyTorch's type is only a template argument here, and the fault is the project's.
        Extension dialect(
            "#include <c10/util/Half.h>\ntemplate <typename T> struct Traits { struct Load {}; };\n"
            "template <typename T> void f() { int i = typename Traits<T>::Load(); }\ntemplate void f<at::Half>();\n");
        QCOMPARE(dialect.check().state, CheckState::Failed);
    }

    void blamesTheProjectAtItsOwnColumn()
    {
        REQUIRE_TOOLKITS();
        const QByteArray line = "void f() { c10::cuda::getCurrentCUDAStream(); absent(); }\n";
        Extension extension("#include <c10/cuda/CUDAStream.h>\n" + line);
        extension.install(mappingOfVersion1);
        QCOMPARE(mapped(extension.check().errors, &CompileError::column), QList{int(line.indexOf("absent")) + 1});

        extension.install(mappingOfVersion1, {{"c10/cuda/CUDAStream.h", cudaStreamHeader + "cudaOnly_t broken;\n"}});
        const UnitCheck check = extension.check();
        QCOMPARE(check.state, CheckState::NotRun);
        VERIFY_CONTAINS(check.reason.english(), "c10/hip/HIPStream.h:6");
    }

    void simulatesAgainstTheStandIn()
    {
        REQUIRE_TOOLKITS();
        Extension extension(R"(#include <torch/extension.h>
#include <ATen/cuda/Atomic.cuh>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/DeviceUtils.cuh>
#include <c10/cuda/CUDAGuard.h>
template <typename T> __global__ void scale(torch::PackedTensorAccessor32<T, 2, torch::RestrictPtrTraits> x, T* out) {
  if (threadIdx.x < x.size(1))
    gpuAtomicAdd(out + blockIdx.x * 64 + threadIdx.x, x[blockIdx.x][threadIdx.x] * 3);
}
__global__ void first(int* p) { p[threadIdx.x] = WARP_SHFL(p[threadIdx.x], 0) + C10_WARP_SIZE; }
torch::Tensor run(torch::Tensor x) {
  TORCH_CHECK(x.is_cuda() && x.dim() == 2, "x has ", x.dim(), " axes");
  const at::cuda::OptionalCUDAGuard guard(device_of(x));
  auto out = torch::zeros({x.size(0), 64}, x.options());
  AT_DISPATCH_REDUCED_FLOATING_TYPES(x.scalar_type(), "scale", [&] {
    scale<<<2, 64, 0, at::cuda::getCurrentCUDAStream()>>>(
        x.packed_accessor32<scalar_t, 2, torch::RestrictPtrTraits>(), out.data_ptr<scalar_t>());
  });
  first<<<1, 64>>>(out.data_ptr<int>());
  return out * 2;
}
TORCH_LIBRARY(mine, library) { library.def("run", &run); }
PYBIND11_MODULE(TORCH_EXTENSION_NAME, m) { m.def("run", &run, py::arg("x")); }
)");
        const ScanResult scan = extension.scan();
        QCOMPARE(mapped(scan.units.first().diagnostics, &Diagnostic::text), QStringList());
        QStringList verdicts;
        const SimulationResult result = *simulateKernels(scan, DecisionLog(), extension.options, {});
        for (const Simulation& simulation : result.simulations) {
            verdicts << simulation.kernel + ' ' + nameOf(simulation.verdict.state);
            VERIFY_CONTAINS(textOfAll(simulation.notes), "stand-in");
        }
        QCOMPARE(verdicts, QStringList({"scale<c10::BFloat16> same", "scale<c10::Half> same", "first differs"}));
    }
};

PORTSIDE_SUITE(PyTorchTest)

} // namespace portside::testing

#include "pytorch.moc"
