// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/source/compiledb/nvccoptions.h"

namespace portside {

/// The architecture for the CUDA side of a unit with these files, as `NvccOptions::architectures` names it. It is one
/// of the build's, and takes the same `__CUDA_ARCH__` branches as the translation if any of them does.
QStringList architectureToSimulate(const NvccOptions& nvcc, const ScanResult& scan,
                                   const QList<const FileRecord*>& files);

} // namespace portside
