// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatedtree.h"
#include "core/project/export/exports.h"
#include "core/project/store/project.h"
#include "core/source/compiledb/toolkit.h"
#include "tests/support/checked.h"

namespace portside::testing {
namespace {

const QByteArray readsTexture = R"(#include "image.h"
__global__ void blur(Image image, float* out) { *out = tex2D<float>(image.texture, 1.5f, 2); }
)";

const QByteArray makesTexture = R"(#include "image.h"
void make(Image& image, const float* data) {
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocArray(&image.array, &format, 4, 4);
  cudaMemcpy3DParms copy = {0};
  copy.dstArray = image.array;
  cudaMemcpy3D(&copy);
  struct cudaResourceDesc resource = {};
  resource.res.array.array = image.array;
  cudaTextureDesc settings = {};
  settings.filterMode = cudaFilterModeLinear;
  cudaCreateTextureObject(&image.texture, &resource, &settings, NULL);
}
)";

const Files imagingProgram{{"image.h", "#include <cuda_runtime.h>\nstruct cudaArray;\n"
                                       "struct Image { cudaArray_t array; cudaTextureObject_t texture = 0; };\n"},
                           {"kernel.cu", readsTexture},
                           {"host.cu", makesTexture},
                           {"graph.cu", "void add(cudaGraphNode_t* n, cudaGraph_t g) {\n  cudaMemcpy3DParms p = {0};\n"
                                        "  cudaGraphAddMemcpyNode(n, g, 0, 0, &p);\n}\n"}};

// The comparison with a GPU leaves out the driver API, and CUDA no longer has texture references.
const QByteArray driverAndReferences = R"(#include <hip_compat/texture_driver_api.h>
#include <hip_compat/texture_fetch.h>
#include <hip_compat/texture_references.h>
#include <cassert>
namespace hc = hip_compat;
hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind f) { return {x, y, z, w, f}; }
hipError_t hipDeviceSynchronize() { return hipSuccess; }
hipError_t hipMemcpyToSymbol(const void* to, const void* from, size_t n, size_t at, hipMemcpyKind kind) {
  return hipMemcpy((char*)to + at, from, n, kind);
}
hipError_t hipMemcpyFromSymbol(void* to, const void* from, size_t n, size_t at, hipMemcpyKind kind) {
  return hipMemcpy(to, (char*)from + at, n, kind);
}
texture<unsigned char, 2, hipReadModeNormalizedFloat> image;
texture<unsigned char> row;
int main() {
  const unsigned char bytes[] = {0, 51, 102, 255};
  const HIP_ARRAY_DESCRIPTOR shape = {2, 2, HIP_AD_FORMAT_UNSIGNED_INT8, 1};
  hc::DRV_MEMCPY2D copy = {};
  assert(!hc::DrvArrayCreate(&copy.dstArray, &shape));
  copy.srcMemoryType = hipMemoryTypeHost, copy.dstMemoryType = hipMemoryTypeArray;
  copy.srcHost = bytes, copy.WidthInBytes = copy.Height = 2;
  assert(!hc::DrvMemcpy2D(&copy));
  hc::DRV_RESOURCE_DESC resource = {};
  resource.res.array.hArray = copy.dstArray;
  HIP_TEXTURE_DESC settings = {};
  hc::TextureObject_t t;
  assert(!hc::DrvTexObjectCreate(&t, &resource, &settings, nullptr) && hc::tex2D<float>(t, 0, 1) == 0.4f);
  settings.flags = HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES;
  assert(!hc::DrvTexObjectCreate(&t, &resource, &settings, nullptr) && hc::tex2D<int>(t, 1.75f, 0) == 51);
  image.filterMode = hipFilterModeLinear;
  assert(!hc::BindTextureToArray(image, copy.dstArray) && hc::tex2D(image, 1, 1) == 0.4f);
  assert(!hc::BindTexture2D(nullptr, image, bytes, 1, 2, 3) && hc::tex2D(image, 0, 2) == 1);
  assert(!hc::BindTexture(nullptr, row, bytes) && hc::tex1Dfetch(row, 3) == 255);
  assert(!hc::BindTexture(nullptr, row, bytes + 1, 2) && hc::tex1Dfetch(row, 1) == 102 && hc::tex1Dfetch(row, 2) == 0);
  assert(!hc::UnbindTexture(row) && !row.textureObject && hc::DestroyTextureObject(64));
})";

bool buildsForTheHost(const TestRepository& repository, const QString& file)
{
    return repository.run("c++", {"-std=c++17", "-D__HIP_PLATFORM_AMD__", "-Wno-attributes", "-I",
                                  sourcePath("tests/benchmarks/textures"), "-I", sourcePath("resources"), "-isystem",
                                  findRocm(rocmPath()).includeFolders.first(), "-x", "c++", file});
}

QString textureTreeOf(const TestRepository& repository, const ScanResult& scan, const DecisionLog& log,
                      FixChoice choice = FixChoice::Accepted)
{
    const TranslatedTree tree = translateTree(scan, Translation(scan, log, choice), repository.root());
    return mapped(tree.files, &TranslatedFile::bytes).join();
}

ScanResult scanFor(const TestRepository& repository, const QString& target)
{
    ScanOptions options = repository.options();
    options.targets = {target};
    return *scanRepository(options);
}

} // namespace

class TexturesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSoftwareGivesWhatAGpuGave()
    {
        REQUIRE_ROCM();
        const TestRepository repository;
        const QString folder = sourcePath("tests/benchmarks/textures");
        QVERIFY(buildsForTheHost(repository, folder + "/compare.cu"));
        QVERIFY(repository.run(repository.path("a.out"), {folder + "/recorded.txt"}));
    }

    void theDriverApiAndReferencesWork()
    {
        REQUIRE_ROCM();
        const TestRepository repository(Files{{"a.cpp", driverAndReferences}});
        QVERIFY(buildsForTheHost(repository, "a.cpp"));
        QVERIFY(repository.run(repository.path("a.out"), {}));
    }

    void theFixBuildsForATargetWithoutTextures()
    {
        REQUIRE_ROCM();
        Files files = imagingProgram;
        files["rows.inc"] = "__device__ float4 at(cudaSurfaceObject_t s) { return surf2Dread<float4>(s, 0, 0); }\n";
        files["other.cu"] = R"(#include <cuda.h>
namespace own {
#include "rows.inc"
}
texture<uchar4, 2, cudaReadModeNormalizedFloat> old;
__global__ void k(CUtexObject t, float4* out) { *out = tex2D(old, 1, 2) + texCubemapLod<float4>(t, 1, 2, 3, 4); }
void f(CUarray array, CUDA_MEMCPY2D copy, CUDA_RESOURCE_DESC resource, CUtexObject* t) {
  copy.dstArray = resource.res.array.hArray = array;
  cuMemcpy2D(&copy);
  cuTexObjectCreate(t, &resource, nullptr, nullptr);
  cudaBindTextureToArray(old, array);
})";
        Checked checked(files);
        checked.check(FixChoice::All);
        for (const char* unit : {"kernel.cu", "host.cu", "graph.cu", "other.cu"})
            QVERIFY2(checked.of(unit).state == CheckState::Passed, qPrintable(checked.causes(unit).join(' ') + unit));
    }

    void oneDecisionSwitchesEveryFile()
    {
        const TestRepository repository(imagingProgram);
        const ScanResult first = repository.scan();
        QVERIFY(keysOf(first, "api.texture").size() > 1);
        const Finding& finding = *findingOf(first, "api.texture");
        DecisionLog log;
        QVERIFY(!textureTreeOf(repository, first, log).contains("hip_compat"));

        const QList<Change> changes = decideFixes(finding, FixState::Accepted, first);
        log.record(changes + changes, "a");
        QCOMPARE(log.events().size(), keysOf(first, "api.texture").size());
        for (const Finding& each : first.findings)
            QVERIFY(each.rule != "api.texture" || decisionOf(each, log).isHandled);

        // Edited and new code switches too.
        repository.write("kernel.cu", QByteArray(readsTexture).replace("1.5f", "0.5f"));
        repository.write("new.cu", "__global__ void k(cudaTextureObject_t t, int* p) { *p = tex1Dfetch<int>(t, 0); }");
        const QString tree = textureTreeOf(repository, repository.scan(), log);
        for (const char* name : {"tex2D<float>(image", "tex1Dfetch<int>(t", "MallocArray(&", "Memcpy3D(&copy"})
            VERIFY_CONTAINS(tree, QString("hip_compat::") + name);
        for (const char* name : {"hipTextureObject_t", "hipArray_t", "tex3D", "surf2Dread", "FreeArray"})
            QVERIFY2(!tree.contains(name), name);
        VERIFY_CONTAINS(tree, "hipMemcpy3DParms p");
    }

    void theSharedFixIsKeptAndExportedOnce()
    {
        constexpr int kernels = 20;
        Files files;
        for (int index = 0; index < kernels; ++index) {
            files[QString("%1.cu").arg(index % 2)] +=
                QString("__global__ void k%1(cudaTextureObject_t t, int* p) { *p = tex1Dfetch<int>(t, 0); }\n")
                    .arg(index)
                    .toUtf8();
        }
        const TestRepository repository(files);
        const QTemporaryDir folder;
        Project project(folder.filePath("p.portside"), Project::IfMissing::Create);
        project.storeScan(repository.options(), repository.scan());
        Database(project.path()).run("DELETE FROM packed_copies");
        const Snapshot snapshot{"p", project.lastScan(), DecisionLog()};

        QCOMPARE(mapped(snapshot.scan.sharedFixes, &Fix::file), (QStringList{"0.cu", "1.cu"}));
        const Finding& finding = *findingOf(snapshot.scan, "api.texture");
        QCOMPARE(mapped(finding.fixes, &Fix::file), finding.files());
        QCOMPARE(mapped(finding.fixes.first().edits, &Edit::replacement).count("hip_compat::tex1Dfetch"), 1);

        const QByteArray sarif = sarifExport(snapshot);
        QCOMPARE(sarif.count("hip_compat::tex1Dfetch"), kernels);
        QCOMPARE(sarif.count("artifactChanges"), 1);
        QCOMPARE(jsonExport(snapshot).count("hip_compat::tex1Dfetch"), 2 * kernels);
    }

    void aClashInOneFileLeavesOutAll()
    {
        const TestRepository repository(imagingProgram);
        ScanResult scan = repository.scan();
        const Fix part = scan.sharedFixes.last();
        scan.findings.prepend({.id = "other", .fixes = {{"other", {}, part.file, {{part.edits.last().range, "x"}}}}});
        QVERIFY(!textureTreeOf(repository, scan, DecisionLog(), FixChoice::All).contains("hip_compat"));
    }

    void whatCannotRunInSoftwareStaysOpen()
    {
        Files files = imagingProgram;
        files["more.cu"] = R"(void map(cudaArray_t* a, cudaGraphicsResource_t r) {
  cudaGraphicsSubResourceGetMappedArray(a, r, 0, 0);
}
__device__ float slope(cudaTextureObject_t t, float2 d) { return tex2DGrad<float>(t, 0, 0, d, d); }
int widest(cudaDeviceProp p) { return p.maxTexture2D[0]; }
texture<float, 2> image;
void bound(cudaArray_t a) { image.normalized = 1; cudaBindTextureToArray(image, a); }
void late(cudaArray_t a) { cudaBindTextureToArray(image, a); image.addressMode[0] = cudaAddressModeWrap; }
void gamma(cudaTextureDesc& d) { d.sRGB = 1; }
void linear(cudaTextureDesc& d, cudaResourceViewDesc& v) { d.sRGB = 0; v.format = cudaResViewFormatNone; }
void view(cudaResourceViewDesc& v) { v.format = cudaResViewFormatFloat1; }
void record(cudaStream_t s) { cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal); }
)";
        files["plain.c"] = "#include <cuda_runtime.h>\nvoid c(void* t) { cudaCreateTextureObject(t, 0, 0, 0); }\n";
        const ScanResult scan = TestRepository(files).scan();
        QStringList withoutFix = keysOf(scan, "api.texture");
        withoutFix.removeIf([&](const QString& key) { return !findingOf(scan, "api.texture", key)->fixes.isEmpty(); });
        QCOMPARE(sortedUnique(withoutFix),
                 (QStringList{"more.cu:gamma#sRGB", "more.cu:late#settings", "more.cu:map", "more.cu:record#capture",
                              "more.cu:slope", "more.cu:view#view", "more.cu:widest#limits", "plain.c:c"}));
    }

    void hardwareIsKeptUnlessItHasFailed()
    {
        const TestRepository repository(imagingProgram);
        QVERIFY(!findingOf(scanFor(repository, "gfx1100"), "api.texture"));
        const ScanResult scan = scanFor(repository, "gfx90a");
        QCOMPARE(linesOf(scan, "api.texture"), QList{12});
        VERIFY_CONTAINS(textureTreeOf(repository, scan, DecisionLog(), FixChoice::All), "hip_compat::tex2D");
        repository.write("host.cu", QByteArray(makesTexture).replace("ModeLinear", "ModePoint"));
        QVERIFY(!findingOf(scanFor(repository, "gfx90a"), "api.texture"));
    }

    void findsSurfaceCallsThatHipLacks()
    {
        const TestRepository repository(Files{{"a.cu", R"(__device__ void f(cudaSurfaceObject_t s, float v) {
  surf2Dwrite(v, s, 0, 0); surf2DLayeredread(&v, s, 0, 0, 0); surf1Dread(&v, s, 0, cudaBoundaryModeZero);
  surf2Dwrite(v, s, 0, 0, cudaBoundaryModeZero);
  v = surf3Dread<float>(s, 0, 0, 0);
  v = surf2Dread<float>(s, 0, 0, cudaBoundaryModeClamp);
})"}});
        QCOMPARE(linesOf(scanFor(repository, "gfx1100"), "api.texture"), (QList{3, 4, 5}));
    }

    void theFixNeedsNoIntegerHandles()
    {
        const TestRepository repository(imagingProgram);
        repository.write("none.cu", "void clear(cudaTextureObject_t& t) { t = -1; }\n");
        const ScanResult scan = scanFor(repository, "gfx90a");
        VERIFY_CONTAINS(textureTreeOf(repository, scan, DecisionLog()), "integer_handles.h");
        QVERIFY(!textureTreeOf(repository, scan, DecisionLog(), FixChoice::All).contains("integer_handles.h"));
    }

    void findsHandlesThatAreUsedAsIntegers_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<bool>("isInteger");
        for (const char* code : {"t = -1;", "if (t > 0) {}", "uint64_t u = t;", "size_t u = 1; t = u;", "f(t >> 32);",
                                 "t = static_cast<cudaTextureObject_t>(n);", "f(static_cast<size_t>(all[n]));",
                                 "t = ((cudaTextureObject_t)n) << 32;", "unsigned long long u; tex2D<float>(u, 0, 0);",
                                 "uint64_t u; cudaCreateTextureObject(&u, 0, 0, 0);"})
            QTest::newRow(code) << code << true;
        for (const char* code : {"t = 0; if (t != 0 && t) t = all[n];", "f((void*)t); t = (cudaTextureObject_t)p;",
                                 "all = (cudaTextureObject_t*)malloc(n * sizeof(cudaTextureObject_t));",
                                 "{ int t = 5; f(t >> 1); }", "size_t u = n; tex1Dfetch<int>(t, u);"})
            QTest::newRow(code) << code << false;
    }

    void findsHandlesThatAreUsedAsIntegers()
    {
        QFETCH(QString, code);
        QFETCH(bool, isInteger);
        const TestRepository repository(
            Files{{"a.cu", "void g(cudaTextureObject_t t, cudaTextureObject_t* all, int n) {" + code.toUtf8() + "}"}});
        QCOMPARE(findingOf(scanFor(repository, "gfx1100"), "api.texture") != nullptr, isInteger);
    }

    void integerHandlesBuildWithTextureHardware()
    {
        REQUIRE_ROCM();
        Checked checked(Files{{"a.cu", R"(
__global__ void k(uint2 halves, unsigned long long plain, float* out) {
  cudaTextureObject_t t = ((cudaTextureObject_t)halves.y) << 32 | halves.x;
  tex1D(out, plain, tex2D<float>(t, 1, 2));
  surf2Dwrite(*out, plain, 0, 0);
}
unsigned long long make(cudaResourceDesc* resource, cudaTextureDesc* settings) {
  cudaTextureObject_t t = -1;
  cudaCreateTextureObject(&t, resource, settings, NULL);
  return t;
})"}});
        checked.options.targets = {"gfx1100"};
        checked.rescan();
        QVERIFY(findingOf(checked.scan, "api.texture", "integer handles")->isHandledByDefault());
        checked.check();
        QCOMPARE(checked.of("a.cu", "gfx1100").state, CheckState::Passed);
    }
};

PORTSIDE_SUITE(TexturesTest)

} // namespace portside::testing

#include "textures.moc"
