#pragma once

#define WARP_SIZE 32
#define FULL_MASK 0xffffffffu

__device__ inline unsigned laneId()
{
    unsigned lane;
    asm volatile("mov.u32 %0, %%laneid;" : "=r"(lane));
    return lane;
}

// Every lane gets the sum over its warp.
__device__ inline float warpSum(float value)
{
    for (int offset = WARP_SIZE / 2; offset > 0; offset /= 2)
        value += __shfl_xor_sync(FULL_MASK, value, offset);
    return value;
}
