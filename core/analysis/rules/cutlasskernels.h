// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QByteArray>

namespace portside {

/// Whether a file's kernels rest on CUTLASS or CuTe. Composable Kernel has another design, so they are written anew.
bool buildsKernelsFromCutlass(const QByteArray& text);

} // namespace portside
