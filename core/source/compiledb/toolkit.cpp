// SPDX-License-Identifier: GPL-3.0-or-later
#include "toolkit.h"

#include "core/base/model/scanoptions.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/message.h"

#include "core/base/util/programs.h"
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace portside {
namespace {

int macroValue(const QString& header, const QString& macro)
{
    const QRegularExpression definition("#\\s*define\\s+" + macro + "\\s+(\\d+)");
    return QFileInfo(header).isFile() ? definition.match(readText(header)).captured(1).toInt() : 0;
}

Toolkit cudaToolkitAt(const QString& folder)
{
    // Conda and cross toolkits keep their headers under targets/.
    QStringList roots{folder};
    for (const QString& target : QDir(folder + "/targets").entryList({"*-linux"}, QDir::Dirs))
        roots.append(folder + "/targets/" + target);
    for (const QString& root : roots) {
        if (!QFileInfo::exists(root + "/include/cuda_runtime.h"))
            continue;
        const QString include = realPath(root + "/include");
        const int version = macroValue(include + "/cuda_runtime_api.h", "CUDART_VERSION");
        Toolkit toolkit{realPath(folder), QString("%1.%2").arg(version / 1000).arg(version % 1000 / 10), {include}};
        if (QFileInfo::exists(include + "/cccl"))
            toolkit.includeFolders.append(include + "/cccl");
        return toolkit;
    }
    return {};
}

Toolkit rocmAt(const QString& folder)
{
    const QString versions = folder + "/include/hip/hip_version.h";
    if (!QFileInfo::exists(folder + "/include/hip/hip_runtime.h"))
        return {};
    return {
        realPath(folder),
        QString("%1.%2").arg(macroValue(versions, "HIP_VERSION_MAJOR")).arg(macroValue(versions, "HIP_VERSION_MINOR")),
        {realPath(folder + "/include")}};
}

Toolkit firstFound(const QString& requested, const QStringList& usualPlaces, Toolkit (*toolkitAt)(const QString&),
                   const Message& notThere)
{
    if (requested == ScanOptions::noToolkit)
        return {};
    for (const QString& folder : requested.isEmpty() ? usualPlaces : QStringList{requested}) {
        if (Toolkit toolkit = folder.isEmpty() ? Toolkit() : toolkitAt(folder); toolkit.isFound())
            return toolkit;
    }
    if (!requested.isEmpty())
        throw Error(notThere.with(requested));
    return {};
}

} // namespace

Toolkit findCudaToolkit(const QString& requested, const QStringList& compilers)
{
    QStringList places;
    const auto addFolderOf = [&](const QString& compiler) {
        if (compiler.startsWith('/') && fileNameOf(compiler) == "nvcc")
            places.append(folderOf(folderOf(realPath(compiler))));
    };
    std::ranges::for_each(compilers, addFolderOf);
    places << qEnvironmentVariable("CUDA_PATH") << qEnvironmentVariable("CUDA_HOME");
    addFolderOf(QStandardPaths::findExecutable("nvcc"));
    places << "/usr/local/cuda" << "/opt/cuda";
    // For testing, and for machines whose toolkit Clang cannot read.
    const QString chosen = requested.isEmpty() ? qEnvironmentVariable("PORTSIDE_CUDA_PATH") : requested;
    return firstFound(chosen, places, cudaToolkitAt,
                      Message::tr("%1 is not a CUDA toolkit: it has no include/cuda_runtime.h. Give the toolkit's "
                                  "folder, or \"none\" to scan without one."));
}

Toolkit findRocm(const QString& requested)
{
    QStringList versions = QDir("/opt").entryList({"rocm-*"}, QDir::Dirs);
    std::ranges::sort(versions, std::greater(),
                      [](const QString& name) { return QVersionNumber::fromString(name.section('-', 1)); });
    QStringList places{qEnvironmentVariable("ROCM_PATH"), "/opt/rocm"};
    places << versions.replaceInStrings(QRegularExpression("^"), "/opt/");
    // What portside-fetch-rocm unpacks is newer than a distribution's own, and releases before ROCm 6 are of no use.
    places << QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/portside/rocm/usr";
    places << bundledPath("rocm");
    if (macroValue("/usr/include/hip/hip_version.h", "HIP_VERSION_MAJOR") >= 6)
        places << "/usr";
    return firstFound(requested, places, rocmAt,
                      Message::tr("%1 is not a ROCm installation: it has no include/hip/hip_runtime.h."));
}

QStringList systemIncludeFolders()
{
    const QString machine = QSysInfo::currentCpuArchitecture().replace("arm64", "aarch64");
    return {"/usr/local/include", "/usr/include/" + machine + "-linux-gnu", "/usr/include"};
}

bool isCudaIncludeFolder(const QString& path)
{
    const QString folder = fileNameOf(path) == "cccl" ? folderOf(path) : path;
    // A distribution's or conda's toolkit shares its folder with other libraries.
    static const QRegularExpression shared("^/usr(/local)?/include$");
    return !shared.match(folder).hasMatch() && !QFileInfo::exists(folder + "/../conda-meta") &&
           QFileInfo::exists(folder + "/cuda_runtime.h") && QFileInfo::exists(folder + "/driver_types.h");
}

} // namespace portside
