// SPDX-License-Identifier: MIT-0
// CUDA's floating-point intrinsics that round to nearest, and its conversions to integers.
#pragma once

#include "rounding_modes.h"

#include <hip/hip_runtime.h>

namespace hip_compat {

namespace detail {

// Hides a value from the optimiser, so that no option can fuse or reorder the operations around it. It costs no
// instruction.
template <typename Real>
__device__ inline Real opaque(Real x)
{
    asm("" : "+v"(x));
    return x;
}

} // namespace detail

__device__ inline float fadd_rn(float a, float b) { return detail::opaque(detail::opaque(a) + detail::opaque(b)); }

__device__ inline float fsub_rn(float a, float b) { return detail::opaque(detail::opaque(a) - detail::opaque(b)); }

__device__ inline float fmul_rn(float a, float b) { return detail::opaque(detail::opaque(a) * detail::opaque(b)); }

__device__ inline double dadd_rn(double a, double b) { return detail::opaque(detail::opaque(a) + detail::opaque(b)); }

__device__ inline double dsub_rn(double a, double b) { return detail::opaque(detail::opaque(a) - detail::opaque(b)); }

__device__ inline double dmul_rn(double a, double b) { return detail::opaque(detail::opaque(a) * detail::opaque(b)); }

// Dividing in double stays correctly rounded under the options that make float division approximate.
__device__ inline float fdiv_rn(float a, float b)
{
    return float(detail::opaque(double(a)) / detail::opaque(double(b)));
}

__device__ inline float frcp_rn(float x) { return fdiv_rn(1, x); }

// The device library's square root is correctly rounded under every option.
__device__ inline float fsqrt_rn(float x) { return __ocml_sqrt_f32(x); }

__device__ inline float frsqrt_rn(float x) { return float(1 / __builtin_sqrt(detail::opaque(double(x)))); }

// A NaN gives 0.
__device__ inline float saturatef(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

__device__ inline double fdivide(double a, double b) { return a / b; }

__device__ inline long long float2ll_rn(float x) { return detail::to_integer<long long>(x, detail::nearest); }

__device__ inline long long float2ll_rz(float x) { return detail::to_integer<long long>(x, detail::toward_zero); }

__device__ inline long long float2ll_rd(float x) { return detail::to_integer<long long>(x, detail::down); }

__device__ inline long long float2ll_ru(float x) { return detail::to_integer<long long>(x, detail::up); }

__device__ inline unsigned long long float2ull_rn(float x)
{
    return detail::to_integer<unsigned long long>(x, detail::nearest);
}

__device__ inline unsigned long long float2ull_rz(float x)
{
    return detail::to_integer<unsigned long long>(x, detail::toward_zero);
}

__device__ inline unsigned long long float2ull_rd(float x)
{
    return detail::to_integer<unsigned long long>(x, detail::down);
}

__device__ inline unsigned long long float2ull_ru(float x)
{
    return detail::to_integer<unsigned long long>(x, detail::up);
}

__device__ inline int double2int_rn(double x) { return detail::to_integer<int>(x, detail::nearest); }

__device__ inline int double2int_rz(double x) { return detail::to_integer<int>(x, detail::toward_zero); }

__device__ inline int double2int_rd(double x) { return detail::to_integer<int>(x, detail::down); }

__device__ inline int double2int_ru(double x) { return detail::to_integer<int>(x, detail::up); }

__device__ inline unsigned double2uint_rn(double x) { return detail::to_integer<unsigned>(x, detail::nearest); }

__device__ inline unsigned double2uint_rz(double x) { return detail::to_integer<unsigned>(x, detail::toward_zero); }

__device__ inline unsigned double2uint_rd(double x) { return detail::to_integer<unsigned>(x, detail::down); }

__device__ inline unsigned double2uint_ru(double x) { return detail::to_integer<unsigned>(x, detail::up); }

__device__ inline long long double2ll_rn(double x) { return detail::to_integer<long long>(x, detail::nearest); }

__device__ inline long long double2ll_rz(double x) { return detail::to_integer<long long>(x, detail::toward_zero); }

__device__ inline long long double2ll_rd(double x) { return detail::to_integer<long long>(x, detail::down); }

__device__ inline long long double2ll_ru(double x) { return detail::to_integer<long long>(x, detail::up); }

__device__ inline unsigned long long double2ull_rn(double x)
{
    return detail::to_integer<unsigned long long>(x, detail::nearest);
}

__device__ inline unsigned long long double2ull_rz(double x)
{
    return detail::to_integer<unsigned long long>(x, detail::toward_zero);
}

__device__ inline unsigned long long double2ull_rd(double x)
{
    return detail::to_integer<unsigned long long>(x, detail::down);
}

__device__ inline unsigned long long double2ull_ru(double x)
{
    return detail::to_integer<unsigned long long>(x, detail::up);
}

} // namespace hip_compat
