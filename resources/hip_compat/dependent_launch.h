// SPDX-License-Identifier: MIT-0
// The device's side of CUDA's programmatic dependent launch.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

// HIP starts a kernel only when the one before it in the stream has ended, so there is nothing to wait for.
__device__ inline void gridDependencySynchronize() {}

// The next kernel in the stream starts when this one has ended.
__device__ inline void triggerLaunchCompletion() {}

} // namespace hip_compat
