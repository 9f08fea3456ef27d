// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/project/status/dependencies.h"
#include "core/source/compiledb/installedheaders.h"
#include "tests/support/fixtures.h"

#include <QScopeGuard>

namespace portside::testing {

class InstallsTest : public QObject {
    Q_OBJECT

    static QString reasonsOf(const ScanResult& scan)
    {
        return mapped(scan.units.value(0).reasons, &Message::english).join('\n');
    }

private Q_SLOTS:
    void findsHeadersBelowAPrefix()
    {
        const TestRepository prefix({{"include/pcl-1.12/pcl/point.h", ""},
                                     {"include/pcl-1.13/pcl/point.h", ""},
                                     {"include/eigen3/Eigen/Core", ""},
                                     {"lib/x86_64-linux-gnu/openmpi/include/mpi.h", ""}});
        const auto folders =
            InstalledHeaders({prefix.root()}).foldersFor({"pcl/point.h", "glm/glm.hpp", "mpi.h", "own.h"});
        QCOMPARE(mapped(folders, &IncludeFolder::path).replaceInStrings(prefix.root(), QString()),
                 QStringList({"/include/pcl-1.13", "/include/eigen3", "/lib/x86_64-linux-gnu/openmpi/include"}));
    }

    void parsesWithAnInstalledPackageOrNamesIt()
    {
        const TestRepository repository(
            {{"a.cu", "#include <opencv2/absent.hpp>\n#include <opencv2/absent2.hpp>\n" + usesCuda}});
        const QString reasons = reasonsOf(repository.scan());
        VERIFY_CONTAINS(
            reasons,
            "opencv2/absent.hpp belongs to OpenCV, which was not found. Install it: apt install libopencv-dev");
        QCOMPARE(reasons.count("belongs to"), 1);

        const TestRepository prefix(
            {{"include/opencv4/opencv2/absent.hpp", ""}, {"include/opencv4/opencv2/absent2.hpp", ""}});
        const auto restore = qScopeGuard([old = qgetenv("CONDA_PREFIX")] { qputenv("CONDA_PREFIX", old); });
        qputenv("CONDA_PREFIX", prefix.root().toUtf8());
        const Unit unit = repository.scan().units.value(0);
        QCOMPARE(unit.errorCount, 0);
        QVERIFY(unit.options.contains("-idirafter" + prefix.path("include/opencv4")));
    }

    void namesTheSubmodule()
    {
        const TestRepository repository(
            {{"a.cu", "#include <glm/absent.hpp>\n" + usesCuda},
             {".gitmodules", "[submodule \"a\"]\n\tpath = ext/a\n[submodule \"glm\"]\n\tpath = ext/glm\n"}});
        VERIFY_CONTAINS(reasonsOf(repository.scan()), "Run git submodule update --init -- ext/glm.");
        const SourceTree tree(repository.root());
        QVERIFY(adviceForMissingHeaders({"other.h"}, tree).isEmpty());
        VERIFY_CONTAINS(
            adviceForMissingHeaders({"other.h"}, tree, {{.path = repository.path("ext/a/include")}}).value(0).english(),
            "submodule ext/a,");
    }

    void reportsOpenCvCudaAsAGap()
    {
        const ScanResult scan =
            TestRepository(
                {{"a.cu", "#include <opencv2/cudawarping.hpp>\n#include <opencv2/core.hpp>\n"
                          "using namespace cv;\nvoid f(cuda::GpuMat& m) { cv::cuda::resize(m); cv::resize(m); }\n"}})
                .scan();
        const QList<Dependency> dependencies = dependenciesOf(scan);
        QCOMPARE(mapped(dependencies, &Dependency::name), QStringList{"OpenCV CUDA"});
        QCOMPARE(sortedUnique(mapped(dependencies[0].uses, &LibraryUse::name)),
                 QStringList({"cv::cuda::GpuMat", "cv::cuda::resize", "opencv2/cudawarping.hpp"}));
        QCOMPARE(dependencies[0].gapCount(), 3);
        QCOMPARE(keysOf(scan, "library.substitute"), QStringList{"OpenCV CUDA"});
    }

    void reportsTheLibrariesOfRapids()
    {
        const TestRepository repository(Files{
            {"a.cu", "#include <rmm/device_uvector.hpp>\n#include <raft/core/handle.hpp>\n#include <cudf/types.hpp>\n"
                     "#include <cuco/static_map.cuh>\n#include <nvcomp/lz4.h>\n"}});
        QCOMPARE(sortedUnique(keysOf(repository.scan(), "library.substitute")),
                 QStringList({"RAFT", "RMM", "cuCollections", "cuDF", "nvCOMP"}));
        // The consensus library has the same name.
        const TestRepository consensus(Files{{"a.cu", "#include <raft/uv.h>\n" + usesCuda}});
        QCOMPARE(keysOf(consensus.scan(), "library.substitute"), QStringList());
    }
};

PORTSIDE_SUITE(InstallsTest)

} // namespace portside::testing

#include "installs.moc"
