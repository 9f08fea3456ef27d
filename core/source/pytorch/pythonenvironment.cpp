// SPDX-License-Identifier: GPL-3.0-or-later
#include "pythonenvironment.h"

#include "core/base/model/scanoptions.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace portside {
namespace {

QString capturedIn(const QString& file, const QString& pattern)
{
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    return expression.match(QString::fromUtf8(bytesOrNothing(file))).captured(1).trimmed();
}

QString firstHolding(const QStringList& folders, const QString& entry)
{
    const auto found =
        std::ranges::find_if(folders, [&](const QString& folder) { return QFileInfo::exists(folder + '/' + entry); });
    return found == folders.end() ? QString() : *found;
}

QStringList foldersMatching(const QString& parent, const QString& pattern)
{
    return mapped(QDir(parent).entryInfoList({pattern}, QDir::Dirs | QDir::NoSymLinks), &QFileInfo::filePath);
}

/// Where packages are installed under a prefix. `version` is as in `3.11`, or empty for any.
QStringList siteFoldersOf(const QString& prefix, const QString& version)
{
    QStringList libraries;
    for (const char* folder : {"/local/lib", "/lib", "/lib64"})
        libraries += foldersMatching(prefix + folder, "python" + (version.isEmpty() ? "3.*" : version + '*'));
    QStringList sites;
    for (const QString& library : libraries << prefix + "/lib/python3")
        sites << library + "/site-packages" << library + "/dist-packages";
    sites.removeIf([](const QString& folder) { return !QFileInfo(folder).isDir(); });
    return sites;
}

QString pythonVersionIn(const QString& path)
{
    static const QRegularExpression version(R"(.*/python(3\.\d+))");
    return version.match(path).captured(1);
}

bool isTorchIncludeFolder(const QString& folder)
{
    return QFileInfo::exists(folder + "/ATen") && QFileInfo::exists(folder + "/c10");
}

/// The environment that a folder of packages, headers or programs belongs to.
QString prefixAround(const QString& folder)
{
    static const QRegularExpression inside("/(lib(64)?/python3[^/]*/(site|dist)-packages(/.*)?|bin|include)$");
    return QString(folder).remove(inside);
}

// A virtual environment's interpreter is a link to that of its base, so links are followed one at a time.
QString prefixOfInterpreter(QString path)
{
    constexpr int mostLinks = 16;
    for (int step = 0; step < mostLinks && QFileInfo(path).isSymLink(); ++step) {
        if (QFileInfo::exists(folderOf(folderOf(path)) + "/pyvenv.cfg"))
            break;
        path = QFileInfo(path).symLinkTarget();
    }
    return folderOf(realPath(folderOf(path)));
}

PythonEnvironment environmentAt(const QString& path)
{
    const bool isInterpreter = QFileInfo(path).isFile();
    PythonEnvironment found{.prefix = isInterpreter ? prefixOfInterpreter(path) : prefixAround(realPath(path))};
    const QString& prefix = found.prefix;
    found.interpreter = isInterpreter ? path : QStandardPaths::findExecutable("python3", {prefix + "/bin"});
    QString version = pythonVersionIn(found.interpreter.isEmpty() ? path : realPath(found.interpreter));
    QStringList sites = siteFoldersOf(prefix, version);
    if (version.isEmpty())
        version = pythonVersionIn(sites.value(0));

    const QString settings = prefix + "/pyvenv.cfg";
    const QString base = folderOf(capturedIn(settings, R"(^home\s*=(.*))"));
    if (!capturedIn(settings, R"((?i)^include-system-site-packages\s*=\s*(true))").isEmpty())
        sites += siteFoldersOf(base, version);
    else if (!QFileInfo::exists(settings) && !found.interpreter.isEmpty())
        sites += siteFoldersOf(QDir::homePath() + "/.local", version);

    const auto under = [&](const QString& folder) {
        return mapped(sites, [&](const QString& site) -> QString { return site + folder; });
    };
    QStringList pythonFolders;
    for (const QString& root : {prefix, base.isEmpty() ? QString("/usr") : base})
        pythonFolders +=
            version.isEmpty() ? QStringList() : foldersMatching(root + "/include", "python" + version + '*');
    found.includeFolders = {firstHolding(pythonFolders, "Python.h"),
                            firstHolding(under("/pybind11/include"), "pybind11"),
                            firstHolding(under("/numpy/_core/include") + under("/numpy/core/include"), "numpy")};
    found.includeFolders.removeAll(QString());

    // Conda, Debian and LibTorch keep the headers in the prefix, and not in the package.
    QStringList torchFolders = under("/torch/include");
    for (const QString& site : std::as_const(sites))
        torchFolders << prefixAround(site) + "/include";
    found.torch = TorchInstallation::at(firstHolding(torchFolders << prefix + "/include", "ATen"));
    if (sites.isEmpty() && !QFileInfo::exists(settings) && !found.torch.isFound())
        return {};
    return found;
}

} // namespace

TorchInstallation TorchInstallation::at(const QString& folder)
{
    if (folder.isEmpty() || !isTorchIncludeFolder(folder))
        return {};
    const QString root = folderOf(QDir::cleanPath(folder));
    QStringList packages{root};
    for (const QString& site : siteFoldersOf(root, {}))
        packages << site + "/torch";
    const QString package = firstHolding(packages, "version.py");

    TorchInstallation torch{.includeFolder = realPath(folder)};
    torch.version = package.isEmpty() ? capturedIn(root + "/build-version", "(.+)")
                                      : capturedIn(package + "/version.py", R"(^__version__\s*=\s*['"]([^'"\n]+))");
    if (const QString file = package + "/utils/hipify/cuda_to_hip_mappings.py"; QFileInfo(file).isFile())
        torch.mappingFile = file;
    torch.standard = std::max(
        {torch.standard, capturedIn(package + "/utils/cpp_extension.py", R"(['"]-std=c\+\+(\d\d)['"])").toInt(),
         capturedIn(root + "/share/cmake/Torch/TorchConfig.cmake", R"(CXX_STANDARD (\d\d))").toInt()});
    torch.hasRocmHeaders = QFileInfo::exists(folder + "/c10/hip/HIPStream.h");
    // A ROCm wheel also has c10/cuda, but its shared headers were renamed in place and no longer serve nvcc.
    const QByteArray macros =
        bytesOrNothing(folder + "/c10/macros/Macros.h") + bytesOrNothing(folder + "/torch/headeronly/macros/Macros.h");
    torch.hasCudaHeaders = !torch.hasRocmHeaders ||
                           (macros.contains("__CUDACC__") && QFileInfo::exists(folder + "/c10/cuda/CUDAStream.h"));
    return torch;
}

PythonEnvironment findPython(const QString& requested)
{
    if (requested == ScanOptions::noToolkit)
        return {};
    const QStringList places =
        requested.isEmpty() ? QStringList{qEnvironmentVariable("VIRTUAL_ENV"), qEnvironmentVariable("CONDA_PREFIX"),
                                          QStandardPaths::findExecutable("python3")}
                            : QStringList{requested};
    for (const QString& place : places) {
        if (PythonEnvironment found = QFileInfo::exists(place) ? environmentAt(place) : PythonEnvironment();
            !found.prefix.isEmpty())
            return found;
    }
    if (requested.isEmpty())
        return {};
    throw Error(
        Message::tr("%1 is not a Python interpreter or environment: no site-packages folder belongs to it. Give "
                    "the environment's folder or its bin/python, or \"none\" to scan without one.")
            .with(requested));
}

bool isPythonIncludeFolder(const QString& folder)
{
    static const QRegularExpression ofPython(R"(/(site|dist)-packages/(torch|pybind11|numpy)/|/include/python3[^/]*$)");
    static const QRegularExpression ofTorchApi("/(torch/csrc/api/include|THC?)$");
    return folder.contains(ofPython) || isTorchIncludeFolder(QString(folder).remove(ofTorchApi));
}

QString hashOfTorchHeaders(const QString& includeFolder)
{
    QStringList parts;
    for (const char* name : {"/ATen", "/c10", "/THC", "/THH", "/torch"}) {
        for (QDirIterator files(includeFolder + name, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            parts << path.mid(includeFolder.size()) + hashOfBytes(bytesOrNothing(path));
        }
    }
    return parts.isEmpty() ? QString() : hashOfParts(sortedUnique(parts));
}

} // namespace portside
