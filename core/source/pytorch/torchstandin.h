// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QStringList>

namespace portside {

/// Whether an `#include` names one of PyTorch's headers.
bool isTorchHeader(const QString& header);
/// Whether it names one of those that need CUDA or HIP.
bool isTorchGpuHeader(const QString& header);
/// Whether it names a header of PyTorch, pybind11, NumPy or Python.
bool isPythonHeader(const QString& header);

/// Writes Portside's stand-in for PyTorch's headers under `scratch`, with a file for each of `headers` that leads into
/// it. Returns its include folder. Any number of threads may call these two.
QString writeTorchStandIn(const QString& scratch, const QStringList& headers);
/// Writes the headers that PyTorch's own build generates, which a CPU wheel lacks. Returns their include folder.
QString writeGeneratedTorchHeaders(const QString& scratch);

} // namespace portside
