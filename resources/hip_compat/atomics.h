// SPDX-License-Identifier: MIT-0
// CUDA's atomic functions that HIP lacks.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

__device__ inline unsigned atomicInc_system(unsigned* address, unsigned limit)
{
    return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "");
}

__device__ inline unsigned atomicDec_system(unsigned* address, unsigned limit)
{
    return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "");
}

} // namespace hip_compat
