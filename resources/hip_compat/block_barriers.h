// SPDX-License-Identifier: MIT-0
// CUDA's barriers for the whole block that HIP lacks.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

// All threads of the block take part in each, so one barrier serves for every number.
__device__ inline void barrier_sync(unsigned)
{
    __syncthreads();
}

__device__ inline int syncthreads_count(bool predicate)
{
    return __syncthreads_count(predicate);
}

__device__ inline bool syncthreads_and(bool predicate)
{
    return __syncthreads_and(predicate);
}

__device__ inline bool syncthreads_or(bool predicate)
{
    return __syncthreads_or(predicate);
}

} // namespace hip_compat
