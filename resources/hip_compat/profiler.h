// SPDX-License-Identifier: MIT-0
// CUDA's switch for the profiler.
#pragma once

#include <hip/hip_runtime_api.h>

namespace hip_compat {

// rocprof records the whole run. HIP's own function returns an error, which hipGetLastError() would then report.
inline hipError_t profilerStart()
{
    return hipSuccess;
}

inline hipError_t profilerStop()
{
    return hipSuccess;
}

} // namespace hip_compat
