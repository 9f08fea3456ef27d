// SPDX-License-Identifier: MIT-0
// CUDA's DPX intrinsics: the fused minima and maxima of dynamic programming.
#pragma once

#include "minmax.h"
#include "simd.h"

#include <hip/hip_runtime.h>

namespace hip_compat {

__host__ __device__ inline int vimax3_s32(int a, int b, int c) { return max(max(a, b), c); }

__host__ __device__ inline int viaddmax_s32(int a, int b, int c) { return max(int(unsigned(a) + unsigned(b)), c); }

__host__ __device__ inline int vimax_s32_relu(int a, int b) { return max(max(a, b), 0); }

__host__ __device__ inline int vimax3_s32_relu(int a, int b, int c) { return max(vimax3_s32(a, b, c), 0); }

__host__ __device__ inline int viaddmax_s32_relu(int a, int b, int c) { return max(viaddmax_s32(a, b, c), 0); }

__host__ __device__ inline int vibmax_s32(int a, int b, bool* is_a)
{
    *is_a = a >= b;
    return max(a, b);
}

__host__ __device__ inline unsigned vimax3_u32(unsigned a, unsigned b, unsigned c) { return max(max(a, b), c); }

__host__ __device__ inline unsigned viaddmax_u32(unsigned a, unsigned b, unsigned c) { return max(a + b, c); }

__host__ __device__ inline unsigned vibmax_u32(unsigned a, unsigned b, bool* is_a)
{
    *is_a = a >= b;
    return max(a, b);
}

__host__ __device__ inline unsigned vimax3_s16x2(unsigned a, unsigned b, unsigned c) { return vmaxs2(vmaxs2(a, b), c); }

__host__ __device__ inline unsigned viaddmax_s16x2(unsigned a, unsigned b, unsigned c)
{
    return vmaxs2(vadd2(a, b), c);
}

__host__ __device__ inline unsigned vimax_s16x2_relu(unsigned a, unsigned b) { return vmaxs2(vmaxs2(a, b), 0); }

__host__ __device__ inline unsigned vimax3_s16x2_relu(unsigned a, unsigned b, unsigned c)
{
    return vmaxs2(vimax3_s16x2(a, b, c), 0);
}

__host__ __device__ inline unsigned viaddmax_s16x2_relu(unsigned a, unsigned b, unsigned c)
{
    return vmaxs2(viaddmax_s16x2(a, b, c), 0);
}

__host__ __device__ inline unsigned vibmax_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
{
    const unsigned result = vmaxs2(a, b);
    *high_is_a = (result ^ a) >> 16 == 0;
    *low_is_a = (result ^ a) << 16 == 0;
    return result;
}

__host__ __device__ inline unsigned vimax3_u16x2(unsigned a, unsigned b, unsigned c) { return vmaxu2(vmaxu2(a, b), c); }

__host__ __device__ inline unsigned viaddmax_u16x2(unsigned a, unsigned b, unsigned c)
{
    return vmaxu2(vadd2(a, b), c);
}

__host__ __device__ inline unsigned vibmax_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
{
    const unsigned result = vmaxu2(a, b);
    *high_is_a = (result ^ a) >> 16 == 0;
    *low_is_a = (result ^ a) << 16 == 0;
    return result;
}

__host__ __device__ inline int vimin3_s32(int a, int b, int c) { return min(min(a, b), c); }

__host__ __device__ inline int viaddmin_s32(int a, int b, int c) { return min(int(unsigned(a) + unsigned(b)), c); }

__host__ __device__ inline int vimin_s32_relu(int a, int b) { return max(min(a, b), 0); }

__host__ __device__ inline int vimin3_s32_relu(int a, int b, int c) { return max(vimin3_s32(a, b, c), 0); }

__host__ __device__ inline int viaddmin_s32_relu(int a, int b, int c) { return max(viaddmin_s32(a, b, c), 0); }

__host__ __device__ inline int vibmin_s32(int a, int b, bool* is_a)
{
    *is_a = a <= b;
    return min(a, b);
}

__host__ __device__ inline unsigned vimin3_u32(unsigned a, unsigned b, unsigned c) { return min(min(a, b), c); }

__host__ __device__ inline unsigned viaddmin_u32(unsigned a, unsigned b, unsigned c) { return min(a + b, c); }

__host__ __device__ inline unsigned vibmin_u32(unsigned a, unsigned b, bool* is_a)
{
    *is_a = a <= b;
    return min(a, b);
}

__host__ __device__ inline unsigned vimin3_s16x2(unsigned a, unsigned b, unsigned c) { return vmins2(vmins2(a, b), c); }

__host__ __device__ inline unsigned viaddmin_s16x2(unsigned a, unsigned b, unsigned c)
{
    return vmins2(vadd2(a, b), c);
}

__host__ __device__ inline unsigned vimin_s16x2_relu(unsigned a, unsigned b) { return vmaxs2(vmins2(a, b), 0); }

__host__ __device__ inline unsigned vimin3_s16x2_relu(unsigned a, unsigned b, unsigned c)
{
    return vmaxs2(vimin3_s16x2(a, b, c), 0);
}

__host__ __device__ inline unsigned viaddmin_s16x2_relu(unsigned a, unsigned b, unsigned c)
{
    return vmaxs2(viaddmin_s16x2(a, b, c), 0);
}

__host__ __device__ inline unsigned vibmin_s16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
{
    const unsigned result = vmins2(a, b);
    *high_is_a = (result ^ a) >> 16 == 0;
    *low_is_a = (result ^ a) << 16 == 0;
    return result;
}

__host__ __device__ inline unsigned vimin3_u16x2(unsigned a, unsigned b, unsigned c) { return vminu2(vminu2(a, b), c); }

__host__ __device__ inline unsigned viaddmin_u16x2(unsigned a, unsigned b, unsigned c)
{
    return vminu2(vadd2(a, b), c);
}

__host__ __device__ inline unsigned vibmin_u16x2(unsigned a, unsigned b, bool* high_is_a, bool* low_is_a)
{
    const unsigned result = vminu2(a, b);
    *high_is_a = (result ^ a) >> 16 == 0;
    *low_is_a = (result ^ a) << 16 == 0;
    return result;
}

} // namespace hip_compat
