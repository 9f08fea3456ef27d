// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compileroutput.h"
#include "core/base/model/scanoptions.h"
#include "core/base/model/scanresult.h"
#include "core/source/compiledb/compilerflags.h"
#include "core/source/pytorch/torchrenaming.h"

#include <mutex>

namespace portside {

/// How PyTorch takes part in compiling one unit for ROCm.
struct TorchCompilation {
    TorchHeaders headers = TorchHeaders::None;
    /// The folders of those headers.
    QStringList folders;
    /// The files that PyTorch's renaming changes, by relative path. They keep their lines.
    QMap<QString, QByteArray> renamedFiles;
    QList<Message> notes;

    /// Turns the columns in renamed files into those of the translation.
    void restoreColumns(CompilerOutput& output) const;

    /// By path and line, how the renaming moved the text from each column on.
    QHash<std::pair<QString, int>, QList<std::pair<int, int>>> shifts;
};

/// Builds units as PyTorch does on ROCm: with its macros, its renaming, and the headers of the PyTorch that the scan
/// used. Any number of threads may use it at once.
class TorchBuild {
public:
    /// The renamed headers of a CUDA or CPU wheel are kept in `cacheFolder`, or else in `scratch`.
    TorchBuild(const ScanResult& scan, const ScanOptions& options, QString scratch, QString cacheFolder);

    /// Adds to the HIP flags of a unit, whose `files` are in the tree at `root`. It leaves a unit that uses nothing of
    /// Python's as it is.
    TorchCompilation prepare(const Unit& unit, const QStringList& files, const QString& root, CompilerFlags& flags);

private:
    /// The environment is read only once a unit needs it.
    void load();
    const QStringList& torchFolders();
    QString writeRenamedHeaders() const;
    Message note() const;

    const ScanInputs m_inputs;
    const ScanOptions m_options;
    const QString m_scratch;
    const QString m_cacheFolder;
    std::mutex m_mutex;
    PythonEnvironment m_python;
    std::optional<TorchRenaming> m_renaming;
    QStringList m_torchFolders;
};

} // namespace portside
