// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Reports where pybind11 passes a `CUdeviceptr`, which Python sees as an integer only in CUDA.
void checkPythonBindings(const Program& program, Reporter& reporter);

} // namespace portside
