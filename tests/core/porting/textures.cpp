// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/translate/translatedtree.h"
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
        QCOMPARE(keysOf(first, "api.texture"), QStringList{"textures"});
        const Finding& finding = *findingOf(first, "api.texture");
        DecisionLog log;
        QVERIFY(!textureTreeOf(repository, first, log).contains("hip_compat"));

        const QList<Change> changes = decideFixes(finding, FixState::Accepted, first);
        QCOMPARE(changes.size(), 1);
        log.record(changes, "a");
        QVERIFY(decisionOf(finding, log).isHandled);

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

    void aClashInOneFileLeavesOutAll()
    {
        const TestRepository repository(imagingProgram);
        ScanResult scan = repository.scan();
        const Fix part = findingOf(scan, "api.texture")->fixes.last();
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
texture<float, 2> image;
void bound(cudaArray_t a) { image.normalized = 1; cudaBindTextureToArray(image, a); }
void late(cudaArray_t a) { cudaBindTextureToArray(image, a); image.addressMode[0] = cudaAddressModeWrap; }
)";
        files["plain.c"] = "#include <cuda_runtime.h>\nvoid c(void* t) { cudaCreateTextureObject(t, 0, 0, 0); }\n";
        const ScanResult scan = TestRepository(files).scan();
        QCOMPARE(sortedUnique(keysOf(scan, "api.texture")),
                 (QStringList{"more.cu:late#settings", "more.cu:map", "more.cu:slope", "plain.c:c", "textures"}));
        for (const Finding& finding : scan.findings)
            QVERIFY(finding.rule != "api.texture" || finding.fixes.isEmpty() == (finding.key != "textures"));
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
