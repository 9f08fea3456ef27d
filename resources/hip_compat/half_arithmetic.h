// SPDX-License-Identifier: MIT-0
// CUDA's arithmetic on half and bfloat16 values, where HIP lacks it or computes something else.
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

namespace hip_compat {

namespace detail {

// Clamps to [0, 1]. A NaN gives 0.
__host__ __device__ inline __half saturated(__half a)
{
    return __float2half(__half2float(a) > 0 ? __builtin_fminf(__half2float(a), 1) : 0);
}
__host__ __device__ inline __hip_bfloat16 saturated(__hip_bfloat16 a)
{
    return __float2bfloat16(__bfloat162float(a) > 0 ? __builtin_fminf(__bfloat162float(a), 1) : 0);
}

} // namespace detail

// Counts -0 as less than +0, and ignores a NaN.
__host__ __device__ inline __half hmax(__half a, __half b)
{
    return __float2half(__builtin_fmaxf(__half2float(a), __half2float(b)));
}
__host__ __device__ inline __hip_bfloat16 hmax(__hip_bfloat16 a, __hip_bfloat16 b)
{
    return __float2bfloat16(__builtin_fmaxf(__bfloat162float(a), __bfloat162float(b)));
}

__host__ __device__ inline __half hmax_nan(__half a, __half b)
{
    return __hisnan(a) ? a : __hisnan(b) ? b : hmax(a, b);
}
__host__ __device__ inline __hip_bfloat16 hmax_nan(__hip_bfloat16 a, __hip_bfloat16 b)
{
    return __hisnan(a) ? a : __hisnan(b) ? b : hmax(a, b);
}

__host__ __device__ inline __half2 hmax2(__half2 a, __half2 b) { return {hmax(a.x, b.x), hmax(a.y, b.y)}; }
__host__ __device__ inline __hip_bfloat162 hmax2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {hmax(a.x, b.x), hmax(a.y, b.y)};
}

__host__ __device__ inline __half2 hmax2_nan(__half2 a, __half2 b) { return {hmax_nan(a.x, b.x), hmax_nan(a.y, b.y)}; }
__host__ __device__ inline __hip_bfloat162 hmax2_nan(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {hmax_nan(a.x, b.x), hmax_nan(a.y, b.y)};
}

// Counts -0 as less than +0, and ignores a NaN.
__host__ __device__ inline __half hmin(__half a, __half b)
{
    return __float2half(__builtin_fminf(__half2float(a), __half2float(b)));
}
__host__ __device__ inline __hip_bfloat16 hmin(__hip_bfloat16 a, __hip_bfloat16 b)
{
    return __float2bfloat16(__builtin_fminf(__bfloat162float(a), __bfloat162float(b)));
}

__host__ __device__ inline __half hmin_nan(__half a, __half b)
{
    return __hisnan(a) ? a : __hisnan(b) ? b : hmin(a, b);
}
__host__ __device__ inline __hip_bfloat16 hmin_nan(__hip_bfloat16 a, __hip_bfloat16 b)
{
    return __hisnan(a) ? a : __hisnan(b) ? b : hmin(a, b);
}

__host__ __device__ inline __half2 hmin2(__half2 a, __half2 b) { return {hmin(a.x, b.x), hmin(a.y, b.y)}; }
__host__ __device__ inline __hip_bfloat162 hmin2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {hmin(a.x, b.x), hmin(a.y, b.y)};
}

__host__ __device__ inline __half2 hmin2_nan(__half2 a, __half2 b) { return {hmin_nan(a.x, b.x), hmin_nan(a.y, b.y)}; }
__host__ __device__ inline __hip_bfloat162 hmin2_nan(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {hmin_nan(a.x, b.x), hmin_nan(a.y, b.y)};
}

__host__ __device__ inline __half hadd_sat(__half a, __half b) { return detail::saturated(__hadd(a, b)); }
__host__ __device__ inline __hip_bfloat16 hadd_sat(__hip_bfloat16 a, __hip_bfloat16 b)
{
    return detail::saturated(__hadd(a, b));
}

__host__ __device__ inline __half2 hadd2_sat(__half2 a, __half2 b) { return {hadd_sat(a.x, b.x), hadd_sat(a.y, b.y)}; }
__host__ __device__ inline __hip_bfloat162 hadd2_sat(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {hadd_sat(a.x, b.x), hadd_sat(a.y, b.y)};
}

__host__ __device__ inline __half hsub_sat(__half a, __half b) { return detail::saturated(__hsub(a, b)); }
__host__ __device__ inline __hip_bfloat16 hsub_sat(__hip_bfloat16 a, __hip_bfloat16 b)
{
    return detail::saturated(__hsub(a, b));
}

__host__ __device__ inline __half2 hsub2_sat(__half2 a, __half2 b) { return {hsub_sat(a.x, b.x), hsub_sat(a.y, b.y)}; }
__host__ __device__ inline __hip_bfloat162 hsub2_sat(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {hsub_sat(a.x, b.x), hsub_sat(a.y, b.y)};
}

__host__ __device__ inline __half hmul_sat(__half a, __half b) { return detail::saturated(__hmul(a, b)); }
__host__ __device__ inline __hip_bfloat16 hmul_sat(__hip_bfloat16 a, __hip_bfloat16 b)
{
    return detail::saturated(__hmul(a, b));
}

__host__ __device__ inline __half2 hmul2_sat(__half2 a, __half2 b) { return {hmul_sat(a.x, b.x), hmul_sat(a.y, b.y)}; }
__host__ __device__ inline __hip_bfloat162 hmul2_sat(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {hmul_sat(a.x, b.x), hmul_sat(a.y, b.y)};
}

// Rounds once. The result as a float can mislead only if it is halfway between two bfloat16 values.
__device__ inline __half hfma(__half a, __half b, __half c) { return __hfma(a, b, c); }
__device__ inline __hip_bfloat16 hfma(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c)
{
    const float x = __bfloat162float(a), y = __bfloat162float(b), z = __bfloat162float(c);
    const float rounded = __builtin_fmaf(x, y, z);
    unsigned bits = __float_as_uint(rounded);
    if ((bits & 0xffff) == 0x8000) {
        const double product = double(x) * y, sum = product + z;
        const double lost = __builtin_fabs(product) > __builtin_fabs(z) ? z - (sum - product) : product - (sum - z);
        const double beyond = ((sum - rounded) + lost) * rounded;
        bits += int(beyond > 0) - int(beyond < 0);
    }
    return __float2bfloat16(__uint_as_float(bits));
}

__device__ inline __half2 hfma2(__half2 a, __half2 b, __half2 c) { return __hfma2(a, b, c); }
__device__ inline __hip_bfloat162 hfma2(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c)
{
    return {hip_compat::hfma(a.x, b.x, c.x), hip_compat::hfma(a.y, b.y, c.y)};
}

__device__ inline __half hfma_sat(__half a, __half b, __half c) { return detail::saturated(__hfma(a, b, c)); }
__device__ inline __hip_bfloat16 hfma_sat(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c)
{
    return detail::saturated(hfma(a, b, c));
}

__device__ inline __half2 hfma2_sat(__half2 a, __half2 b, __half2 c)
{
    return {hfma_sat(a.x, b.x, c.x), hfma_sat(a.y, b.y, c.y)};
}
__device__ inline __hip_bfloat162 hfma2_sat(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c)
{
    return {hfma_sat(a.x, b.x, c.x), hfma_sat(a.y, b.y, c.y)};
}

__device__ inline __half hfma_relu(__half a, __half b, __half c) { return hmax_nan(__hfma(a, b, c), __float2half(0)); }
__device__ inline __hip_bfloat16 hfma_relu(__hip_bfloat16 a, __hip_bfloat16 b, __hip_bfloat16 c)
{
    return hmax_nan(hfma(a, b, c), __float2bfloat16(0));
}

__device__ inline __half2 hfma2_relu(__half2 a, __half2 b, __half2 c)
{
    return {hfma_relu(a.x, b.x, c.x), hfma_relu(a.y, b.y, c.y)};
}
__device__ inline __hip_bfloat162 hfma2_relu(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c)
{
    return {hfma_relu(a.x, b.x, c.x), hfma_relu(a.y, b.y, c.y)};
}

// The complex a * b + c.
__device__ inline __half2 hcmadd(__half2 a, __half2 b, __half2 c)
{
    return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}
__device__ inline __hip_bfloat162 hcmadd(__hip_bfloat162 a, __hip_bfloat162 b, __hip_bfloat162 c)
{
    return {hfma(__hneg(a.y), b.y, hfma(a.x, b.x, c.x)), hfma(a.y, b.x, hfma(a.x, b.y, c.y))};
}

__device__ inline __half htanh(__half a) { return __float2half(tanhf(__half2float(a))); }
__device__ inline __hip_bfloat16 htanh(__hip_bfloat16 a) { return __float2bfloat16(tanhf(__bfloat162float(a))); }

__device__ inline __half2 h2tanh(__half2 a) { return {hip_compat::htanh(a.x), hip_compat::htanh(a.y)}; }
__device__ inline __hip_bfloat162 h2tanh(__hip_bfloat162 a) { return {hip_compat::htanh(a.x), hip_compat::htanh(a.y)}; }

} // namespace hip_compat
