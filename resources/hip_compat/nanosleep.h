// SPDX-License-Identifier: MIT-0
// CUDA's __nanosleep.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

// CUDA promises between none and twice the time, and at most a millisecond. AMD's instruction counts in steps of 64
// clock cycles, which are taken for 32 ns here.
__device__ inline void nanosleep(unsigned nanoseconds)
{
    const unsigned steps = (nanoseconds < 1000000 ? nanoseconds : 1000000) / 32;
    for (unsigned i = 0; i < steps / 64; ++i)
        __builtin_amdgcn_s_sleep(64);
    for (unsigned i = 0; i < steps % 64; ++i)
        __builtin_amdgcn_s_sleep(1);
}

} // namespace hip_compat
