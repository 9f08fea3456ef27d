// SPDX-License-Identifier: MIT-0
// The check of CUB's that hipCUB lacks.
#pragma once

#include "qualifiers.h"

#include <hip/hip_runtime_api.h>

#include <cstdio>
#include <cstdlib>

namespace hip_compat {

HIP_COMPAT_HOST_DEVICE inline void exitWithError(int error, const char* file, int line)
{
#ifdef __HIP_DEVICE_COMPILE__
    printf("%s:%d: HIP error %d\n", file, line, error);
    __builtin_trap();
#else
    std::fprintf(stderr, "%s:%d: %s\n", file, line, hipGetErrorString(static_cast<hipError_t>(error)));
    std::exit(1);
#endif
}

// As in CUB, no semicolon need follow it.
#define HIP_COMPAT_EXIT_ON_ERROR(call)                                                                                 \
    if (const int hip_compat_error = (call)) {                                                                         \
        ::hip_compat::exitWithError(hip_compat_error, __FILE__, __LINE__);                                             \
    }

} // namespace hip_compat
