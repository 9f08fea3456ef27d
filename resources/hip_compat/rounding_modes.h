// SPDX-License-Identifier: MIT-0
// What the conversions and the arithmetic with a rounding mode share.
#pragma once

#include <hip/hip_runtime.h>

#include <cmath>
#include <limits>

namespace hip_compat {

namespace detail {

enum Rounding { nearest, toward_zero, down, up };

__host__ __device__ inline bool rounds_outward(Rounding mode, bool is_negative)
{
    return mode == (is_negative ? down : up);
}

template <typename To, typename From>
__host__ __device__ inline To same_bits(From from)
{
    static_assert(sizeof(To) == sizeof(From), "the sizes must be equal");
    To to;
    __builtin_memcpy(&to, &from, sizeof(to));
    return to;
}

// Saturates as CUDA does, where a cast is undefined. A NaN gives 0, or only the top bit if either type has 64 bits.
template <typename Integer, typename Real>
__host__ __device__ inline Integer to_integer(Real x, Rounding mode)
{
    using Limits = std::numeric_limits<Integer>;
    if (x != x)
        return sizeof(Integer) == 8 || sizeof(Real) == 8 ? Integer(1ull << (8 * sizeof(Integer) - 1)) : 0;
    x = mode == nearest ? std::rint(x) : mode == down ? std::floor(x) : mode == up ? std::ceil(x) : std::trunc(x);
    return x <= Real((Limits::min)()) ? (Limits::min)() : x >= Real((Limits::max)()) ? (Limits::max)() : Integer(x);
}

// Sets the last bit of a result that is not exact, so that rounding it to a narrower type gives what rounding `x`
// itself would.
__host__ __device__ inline float round_to_odd(double x)
{
    const float near = float(x);
    if (near == x || x != x)
        return near;
    return same_bits<float>((same_bits<unsigned>(near) - (std::fabs(near) > std::fabs(x))) | 1);
}
__host__ __device__ inline float round_to_odd(unsigned long long x)
{
    return round_to_odd(double(x >> 53 == 0 || x % 2048 == 0 ? x : (x | 2048) / 2048 * 2048));
}
__host__ __device__ inline float round_to_odd(long long x)
{
    return x < 0 ? -round_to_odd(0ull - x) : round_to_odd(0ull + x);
}

} // namespace detail

} // namespace hip_compat
