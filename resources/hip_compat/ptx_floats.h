// SPDX-License-Identifier: MIT-0
// PTX's modifiers and conversions for float and double.
#pragma once

#ifdef __HIPCC__

#include "floats.h"
#include "rounding_modes.h"

#include <hip/hip_runtime.h>

#include <cfloat>
#include <cstdint>

namespace hip_compat {

constexpr detail::Rounding ptx_rn = detail::nearest;

constexpr detail::Rounding ptx_rz = detail::toward_zero;

constexpr detail::Rounding ptx_rm = detail::down;

constexpr detail::Rounding ptx_rp = detail::up;

// Flushes a subnormal number to a zero of the same sign.
__device__ inline float ptx_ftz_f32(float x) { return __builtin_fabsf(x) < FLT_MIN ? __builtin_copysignf(0, x) : x; }

// Clamps to [0, 1]. A NaN gives 0.
__device__ inline float ptx_sat_f32(float x) { return saturatef(x); }

__device__ inline double ptx_sat_f64(double x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

// Clamps at zero, and keeps a NaN.
__device__ inline float ptx_relu_f32(float x) { return x <= 0 ? 0 : x; }

// Clamps to [-largest, largest], and keeps a NaN.
__device__ inline float ptx_satfinite(float x, float largest)
{
    return x > largest ? largest : x < -largest ? -largest : x;
}

namespace detail {

// NVIDIA's GPUs also flush a result that only rounding has made a normal number. `error` has the sign of the exact
// result less `result`.
__device__ inline float ptx_flush_rounded(float result, double error)
{
    const bool wasSubnormal = __builtin_fabsf(result) == FLT_MIN && (result < 0 ? error > 0 : error < 0);
    return wasSubnormal ? __builtin_copysignf(0, result) : ptx_ftz_f32(result);
}

} // namespace detail

__device__ inline float ptx_mul_ftz(float a, float b)
{
    a = ptx_ftz_f32(a), b = ptx_ftz_f32(b);
    const float product = fmul_rn(a, b);
    return detail::ptx_flush_rounded(product, double(a) * b - product);
}

__device__ inline float ptx_fma_ftz(float a, float b, float c)
{
    a = ptx_ftz_f32(a), b = ptx_ftz_f32(b), c = ptx_ftz_f32(c);
    const float sum = __builtin_fmaf(a, b, c);
    return detail::ptx_flush_rounded(sum, double(a) * b + (double(c) - sum));
}

__device__ inline float ptx_div_ftz(float a, float b)
{
    a = ptx_ftz_f32(a), b = ptx_ftz_f32(b);
    const float quotient = fdiv_rn(a, b);
    return detail::ptx_flush_rounded(quotient, (a - double(quotient) * b) * b);
}

__device__ inline float ptx_min_nan(float a, float b) { return a != a ? a : b != b ? b : __builtin_fminf(a, b); }

__device__ inline float ptx_max_nan(float a, float b) { return a != a ? a : b != b ? b : __builtin_fmaxf(a, b); }

// Saturates where a cast is undefined.
template <typename Integer, typename Real>
__device__ inline Integer ptx_to_integer(Real x, detail::Rounding mode)
{
    return detail::to_integer<Integer>(x, mode);
}

// Rounds to ten bits of fraction, with ties away from zero.
__device__ inline uint32_t ptx_to_tf32(float x) { return (__float_as_uint(x) + (x == x ? 0x1000 : 0)) & ~0x1fffu; }

} // namespace hip_compat

#endif
