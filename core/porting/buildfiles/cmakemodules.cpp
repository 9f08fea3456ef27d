// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakemodules.h"

#include "core/base/util/files.h"
#include "core/base/util/programs.h"
#include "core/source/catalog/catalog.h"
#include "pythontools.h"

#include <QFileInfo>
#include <QVersionNumber>

namespace portside {
namespace {

/// The branches of an `if` that sets `rocm` or `lacking` for a link name.
QString cmakeLibraryBranches()
{
    static const QRegularExpression count(R"(\{0,\d\})");
    QStringList lines;
    for (const CsvRecord& row : readCatalogTable("libraries.csv")) {
        if (row["link_names"].isEmpty())
            continue;
        const QString names = QString(row["link_names"]).replace("\\w", "[a-z0-9_]").replace(count, "*");
        const bool isRenamed = row["translated"] == "yes" || row["effort"] == "drop-in" || row["effort"] == "rename";
        lines << QString(R"(    %1(name MATCHES "^(%2)$"))").arg(lines.isEmpty() ? "if" : "elseif", names);
        if (isRenamed && !row["rocm_link_name"].isEmpty())
            lines << "        set(rocm " + row["rocm_link_name"] + ')';
        else if (row["candidate"].isEmpty())
            lines << "        set(lacking \"ROCm has nothing like " + row["library"] + ".\")";
        else
            lines << "        set(lacking \"The nearest to " + row["library"] + " is " + row["candidate"] + ".\")";
    }
    return lines.join('\n');
}

QString cmakeMacroNames(const QString& column)
{
    QStringList lines;
    for (const CsvRecord& row : readCatalogTable("macros.csv")) {
        if (!row["hip"].isEmpty())
            lines << "        \"" + QString(row[column]).replace('\\', "\\\\") + '"';
    }
    return lines.join('\n');
}

// A project may choose its sources and macros by this version, so it is the one that the scan saw.
QString cmakeCudaVersion(const ScanResult& scan)
{
    const QVersionNumber version = QVersionNumber::fromString(scan.info.tools.value("CUDA toolkit", "12.9"));
    return QString("%1.%2.0").arg(version.majorVersion()).arg(version.minorVersion());
}

} // namespace

QList<TranslatedFile> missingCMakeModules(const ScanResult& scan, const QString& repository, bool usesFindCuda)
{
    QStringList names{"BuildWithHIP.cmake",   "cmake/Libraries.cmake", "cmake/Options.cmake",
                      "cmake/Packages.cmake", "cmake/Targets.cmake",   "cmake/Toolchain.cmake"};
    if (usesFindCuda)
        names << "cmake/FindCUDA.cmake";
    QList<TranslatedFile> files;
    for (const QString& name : std::as_const(names)) {
        if (QFileInfo::exists(repository + "/hip_compat/" + name))
            continue;
        const QString text = readText(resourcePath("hip_build/" + name))
                                 .replace("@ARCHITECTURES@", architectureListOf(scan).replace(',', ';'))
                                 .replace("@CUDA_VERSION@", cmakeCudaVersion(scan))
                                 .replace("@CUDA_MACROS@", cmakeMacroNames("cuda"))
                                 .replace("@HIP_MACROS@", cmakeMacroNames("hip"))
                                 .replace("@LIBRARIES@", cmakeLibraryBranches());
        files.append({.path = "hip_compat/" + name, .bytes = text.toUtf8(), .isNew = true});
    }
    return files;
}

} // namespace portside
