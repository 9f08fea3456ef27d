// SPDX-License-Identifier: MIT-0
// CUDA's arithmetic on pairs of floats.
#pragma once

#include "directed_rounding.h"
#include "floats.h"

#include <hip/hip_runtime.h>

namespace hip_compat {

__device__ inline float2 fadd2_rn(float2 a, float2 b)
{
    return make_float2(fadd_rn(a.x, b.x), fadd_rn(a.y, b.y));
}

__device__ inline float2 fadd2_rz(float2 a, float2 b)
{
    return make_float2(fadd_rz(a.x, b.x), fadd_rz(a.y, b.y));
}

__device__ inline float2 fadd2_rd(float2 a, float2 b)
{
    return make_float2(fadd_rd(a.x, b.x), fadd_rd(a.y, b.y));
}

__device__ inline float2 fadd2_ru(float2 a, float2 b)
{
    return make_float2(fadd_ru(a.x, b.x), fadd_ru(a.y, b.y));
}

__device__ inline float2 fmul2_rn(float2 a, float2 b)
{
    return make_float2(fmul_rn(a.x, b.x), fmul_rn(a.y, b.y));
}

__device__ inline float2 fmul2_rz(float2 a, float2 b)
{
    return make_float2(fmul_rz(a.x, b.x), fmul_rz(a.y, b.y));
}

__device__ inline float2 fmul2_rd(float2 a, float2 b)
{
    return make_float2(fmul_rd(a.x, b.x), fmul_rd(a.y, b.y));
}

__device__ inline float2 fmul2_ru(float2 a, float2 b)
{
    return make_float2(fmul_ru(a.x, b.x), fmul_ru(a.y, b.y));
}

__device__ inline float2 ffma2_rn(float2 a, float2 b, float2 c)
{
    return make_float2(__fmaf_rn(a.x, b.x, c.x), __fmaf_rn(a.y, b.y, c.y));
}

__device__ inline float2 ffma2_rz(float2 a, float2 b, float2 c)
{
    return make_float2(fmaf_rz(a.x, b.x, c.x), fmaf_rz(a.y, b.y, c.y));
}

__device__ inline float2 ffma2_rd(float2 a, float2 b, float2 c)
{
    return make_float2(fmaf_rd(a.x, b.x, c.x), fmaf_rd(a.y, b.y, c.y));
}

__device__ inline float2 ffma2_ru(float2 a, float2 b, float2 c)
{
    return make_float2(fmaf_ru(a.x, b.x, c.x), fmaf_ru(a.y, b.y, c.y));
}

} // namespace hip_compat
