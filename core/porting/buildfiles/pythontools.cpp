// SPDX-License-Identifier: GPL-3.0-or-later
#include "pythontools.h"

#include "core/base/model/target.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"

#include <QFileInfo>

namespace portside {

QList<TranslatedFile> pythonToolFiles(const ScanResult& scan, const QString& repository, const QStringList& names)
{
    QList<TranslatedFile> files;
    for (const QString& name : names) {
        if (QFileInfo::exists(repository + "/hip_compat/" + name))
            continue;
        QByteArray bytes = readBytes(":/portside/hip_build/" + name);
        bytes.replace("@ARCHITECTURES@", architectureListOf(scan).toUtf8());
        files.append({.path = "hip_compat/" + name, .bytes = bytes, .isNew = true});
    }
    return files;
}

QString standInVariablesTable(const ScanResult& scan)
{
    return QString("| Variable | Meaning | Default |\n|---|---|---|\n"
                   "| `ROCM_PATH` | ROCm's folder | `/opt/rocm` |\n"
                   "| `HIP_ARCHITECTURES` | The GPUs to build for, separated by commas | `%1` |\n"
                   "| `HIPCXX` | The Clang that compiles device code | ROCm's |\n"
                   "| `HIPFLAGS` | More options for that Clang | |\n")
        .arg(architectureListOf(scan));
}

QString architectureListOf(const ScanResult& scan)
{
    const QStringList targets = scan.info.targets.isEmpty() ? QStringList{Target::defaultName()} : scan.info.targets;
    return sortedUnique(mapped(targets, [](const QString& name) { return Target::parse(name).architecture; }))
        .join(',');
}

} // namespace portside
