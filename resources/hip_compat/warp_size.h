// SPDX-License-Identifier: MIT-0
// CUDA's warp size, for host and device code alike.
#pragma once

#include <hip/hip_runtime_api.h>

namespace hip_compat {

// A wavefront of 64 lanes holds two warps.
constexpr int warpSize = 32;

// The warp size attribute agrees with device code.
inline hipError_t deviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device)
{
    const hipError_t status = hipDeviceGetAttribute(value, attribute, device);
    if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize)
        *value = warpSize;
    return status;
}

} // namespace hip_compat

// A macro can give this name to a project's own variables and members too.
constexpr int hip_compat_warpSize = hip_compat::warpSize;
