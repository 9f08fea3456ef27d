// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/dualbuild/dualbuild.h"
#include "core/source/compiledb/toolkit.h"
#include "tests/support/fixtures.h"

namespace portside::testing {
namespace {

QByteArray patchFor(const TestRepository& repository, const ScanOptions& options)
{
    const ScanResult scan = *scanRepository(options);
    const TranslatedTree translated =
        translateTree(scan, Translation(scan, DecisionLog(), FixChoice::All), repository.root());
    return dualBuildOf(translated, scan, repository.root()).patch();
}

bool applyTo(const TestRepository& repository, const ScanOptions& options)
{
    writeAtomically(repository.beside("dual.patch"), patchFor(repository, options));
    return repository.git({"apply", repository.beside("dual.patch")});
}

} // namespace

class DualBuildTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void addsSiblingsAndLeavesTheCudaSourcesAlone()
    {
        const Files files{
            {"CMakeLists.txt",
             "# project(A CUDA)\r\nproject(CUDA DESCRIPTION \"For CUDA too\" LANGUAGES CXX CUDA)\r\n"},
            {"my lib/CMakeLists.txt",
             "if(X)\n  FIND_PACKAGE(CUDAToolkit\n    REQUIRED)\nendif()\nlink_libraries(CUDA::cufft)\n"},
            {"my lib/a.cu", "#include \"../inc/outer.h\"\n#include \"../inc/plain.h\"\n__global__ void k() {}"},
            {"inc/outer.h", "#include \"inner.cuh\"\n"},
            {"inc/inner.cuh", "cudaStream_t s;\n"},
            {"inc/plain.h", "int n;\n"}};
        const TestRepository repository(files);
        ScanOptions options = repository.options();
        options.targets = QStringList{"gfx942", "gfx90a@7.0"};
        QVERIFY(applyTo(repository, options));
        const Files after = filesIn(repository.root());
        QCOMPARE(after.size(), files.size() + 4);
        for (const QString& path : files.keys())
            QCOMPARE(after[path] == files[path], !path.endsWith("CMakeLists.txt"));
        VERIFY_CONTAINS(after["my lib/a.hip"], "#include \"../inc/outer.hip.h\"\n#include \"../inc/plain.h\"");
        QCOMPARE(after["inc/outer.hip.h"], "#include \"inner.hip.cuh\"\n");
        QCOMPARE(after["inc/inner.hip.cuh"], "hipStream_t s;\n");
        QCOMPARE(after["CMakeLists.txt"],
                 "# project(A CUDA)\r\ninclude(\"${CMAKE_CURRENT_LIST_DIR}/hip-build.cmake\")\r\n"
                 "project(CUDA DESCRIPTION \"For CUDA too\" LANGUAGES CXX ${GPU_LANGUAGE})\r\n");
        VERIFY_CONTAINS(after["my lib/CMakeLists.txt"], "/../hip-build.cmake\")\n  if(BUILD_WITH_HIP)\n");
        VERIFY_CONTAINS(after["hip-build.cmake"], "CMAKE_HIP_ARCHITECTURES \"gfx90a;gfx942\"");
        VERIFY_CONTAINS(after["hip-build.cmake"], "hip_build_library(CUDA::cufft hipfft hip::hipfft)");
        VERIFY_CONTAINS(errorOf([&] { patchFor(repository, options); }), "exists already");
    }

    void thePatchedSampleStillBuildsWithNvcc()
    {
        const QString nvcc = findCudaToolkit({}).path + "/bin/nvcc";
        if (!QFile::exists(nvcc))
            QSKIP("There is no nvcc.");
        const TestRepository repository(filesIn(sourcePath("resources/sample")));
        QVERIFY(applyTo(repository, repository.options()));
        QVERIFY(repository.run("cmake", {"-S", ".", "-B", "../build", "-G", "Ninja", "-DCMAKE_CUDA_COMPILER=" + nvcc}));
        QVERIFY(repository.run("cmake", {"--build", "../build"}));
    }
};

PORTSIDE_SUITE(DualBuildTest)

} // namespace portside::testing

#include "dualbuild.moc"
