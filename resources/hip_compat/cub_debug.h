// SPDX-License-Identifier: MIT-0
// The check of CUB's that hipCUB lacks.
#pragma once

#include <hip/hip_runtime_api.h>

#include <cstdio>
#include <cstdlib>

namespace hip_compat {

inline void exitOnError(int error, const char* file = __builtin_FILE(), int line = __builtin_LINE())
{
    if (error == hipSuccess)
        return;
    std::fprintf(stderr, "%s:%d: %s\n", file, line, hipGetErrorString(static_cast<hipError_t>(error)));
    std::exit(1);
}

} // namespace hip_compat
