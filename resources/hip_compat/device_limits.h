// SPDX-License-Identifier: MIT-0
// The limits of CUDA's that HIP refuses.
#pragma once

#include <hip/hip_runtime_api.h>

namespace hip_compat {

// HIP's printf hands each message to the host at once, so it has no buffer to enlarge.
inline hipError_t deviceSetLimit(hipLimit_t limit, size_t value)
{
    return limit == hipLimitPrintfFifoSize ? hipSuccess : hipDeviceSetLimit(limit, value);
}

} // namespace hip_compat
