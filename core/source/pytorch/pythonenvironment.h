// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside {

/// An installed PyTorch or LibTorch, as its files describe it.
struct TorchInstallation {
    /// The folder that holds `ATen`, `c10` and `torch`.
    QString includeFolder;
    QString version;
    /// The table that its renaming for ROCm follows. Empty for LibTorch, which has none.
    QString mappingFile;
    /// The C++ standard that its headers need, as in 17.
    int standard = 17;
    /// Whether it has headers for each vendor. A CPU wheel has CUDA's.
    bool hasCudaHeaders = false;
    bool hasRocmHeaders = false;

    bool isFound() const { return !includeFolder.isEmpty(); }
    QStringList includeFolders() const { return {includeFolder, includeFolder + "/torch/csrc/api/include"}; }

    /// Nothing is found unless `folder` is PyTorch's include folder.
    static TorchInstallation at(const QString& folder);
};

/// What a Python environment offers an extension. It is found by looking at folders, and nothing in it is run.
struct PythonEnvironment {
    QString prefix;
    /// Empty if the environment has none.
    QString interpreter;
    /// The folders of Python's, pybind11's and NumPy's headers.
    QStringList includeFolders;
    TorchInstallation torch;
};

/// `requested` is an interpreter, the folder of an environment or of LibTorch, or "none". If it is empty, the active
/// environment is used. A requested path that is none of these is an error.
PythonEnvironment findPython(const QString& requested);

/// Whether an include folder is PyTorch's, Python's or that of an installed Python package.
bool isPythonIncludeFolder(const QString& folder);

/// A hash of all of PyTorch's headers in an include folder. Empty if there are none.
QString hashOfTorchHeaders(const QString& includeFolder);

} // namespace portside
