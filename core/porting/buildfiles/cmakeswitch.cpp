// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakeswitch.h"

#include "cmakefile.h"
#include "cmakemodules.h"
#include "core/base/util/files.h"
#include "core/source/buildsystems/cmake/cmakebuilds.h"
#include "core/source/compiledb/shellwords.h"

namespace portside {
namespace {

bool isCMakeList(const QString& path)
{
    return fileNameOf(path) == "CMakeLists.txt";
}

bool isBesideOrBelow(const QString& path, const QString& list)
{
    return path.startsWith(list.chopped(fileNameOf(list).size()));
}

/// Whether a build can start from this file, and may then have CUDA code.
bool startsCudaBuild(const CMakeFile& file, const QList<CMakeFile>& files, const QList<const CMakeFile*>& cudaFiles)
{
    const auto encloses = [&](const CMakeFile& other) {
        return &other != &file && isCMakeList(other.path()) && isBesideOrBelow(file.path(), other.path());
    };
    const auto isPart = [&](const CMakeFile* other) {
        return isBesideOrBelow(other->path(), file.path()) || (!isCMakeList(other->path()) && file.mentions(*other));
    };
    return isCMakeList(file.path()) && (file.declaresProject() || std::ranges::none_of(files, encloses)) &&
           std::ranges::any_of(cudaFiles, isPart);
}

QString cmakeInstructions(const QString& repository, const QStringList& entries)
{
    SourceTree tree(repository);
    QStringList command{"cmake", "-S", ".", "-B", "build-hip", "-DBUILD_WITH_HIP=ON"};
    for (const BuildDescription& build : readCMakeBuilds(tree)) {
        if (entries.contains(build.topFile)) {
            command[2] = build.topFile.contains('/') ? folderOf(build.topFile) : ".";
            command += build.cudaSwitches;
            break;
        }
    }
    return QString(R"(## CMake

```sh
%1
cmake --build build-hip
```

This needs CMake 3.24 or later, and a build folder of its own. The targets and the options for nvcc stay as they are
written for CUDA, and `hip_compat/cmake` converts them.

| Variable | Sets |
|---|---|
| `CMAKE_HIP_ARCHITECTURES` | The GPUs, as in `"gfx90a;gfx942"` |
| `ROCM_PATH` | ROCm's folder, if it is not `/opt/rocm` or `/usr` |
| `CMAKE_HIP_COMPILER`, `CMAKE_HIP_FLAGS` | Another Clang, and more options for it |
)")
        .arg(joinCommand(command));
}

} // namespace

BuildChanges cmakeChangesFor(const ScanResult& scan, const QString& repository)
{
    // A package's files are read by the projects that use it, which have no switch.
    static const QRegularExpression ownFile(R"((^|/)(CMakeLists\.txt|[^/]*(?<![Cc]onfig)\.cmake)$)");
    BuildChanges changes;
    QList<CMakeFile> files;
    for (const FileRecord& record : scan.files) {
        if (record.kind == FileKind::CMake && !record.hash.isEmpty() && !record.path.startsWith("hip_compat/") &&
            (record.path.contains(ownFile) || fileNameOf(record.path).toLower() == "config.cmake"))
            files.append(CMakeFile(scan, repository, record.path));
    }
    QList<const CMakeFile*> cudaFiles;
    for (const CMakeFile& file : std::as_const(files)) {
        if (file.definesSwitch()) {
            return {.notes = {Message::tr("%1 has an option BUILD_WITH_HIP of its own, so the CMake files are left as "
                                          "they are. Its HIP build must put hip_compat/include on the include path, "
                                          "and include hip_compat/cuda_to_hip.h.")
                                  .with(file.path())}};
        }
        if (!file.isValid())
            changes.notes << Message::tr("%1 is not valid CMake, so it has no switch for HIP.").with(file.path());
        if (file.usesCuda())
            cudaFiles << &file;
    }

    QStringList entries;
    for (const CMakeFile& file : std::as_const(files)) {
        if (startsCudaBuild(file, files, cudaFiles))
            entries << file.path();
    }
    if (entries.isEmpty())
        return changes;
    const bool usesFindCuda = std::ranges::any_of(cudaFiles, &CMakeFile::usesFindCuda);
    for (CMakeFile& file : files)
        file.addSwitch(entries.contains(file.path()), changes);
    changes.files += missingCMakeModules(scan, repository, usesFindCuda);
    changes.instructions << cmakeInstructions(repository, entries);
    return changes;
}

} // namespace portside
