// SPDX-License-Identifier: MIT-0
// CUDA's conversions to and from half. HIP's ignore the rounding mode in their names.
#pragma once

#include "rounding_modes.h"

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cmath>

namespace hip_compat {

namespace detail {

__host__ __device__ inline __half to_half(float x, Rounding mode)
{
    const __half near = __float2half(x);
    const float excess = std::fabs(__half2float(near)) - std::fabs(x);
    __half_raw result = near;
    if (rounds_outward(mode, x < 0))
        result.x += excess < 0;
    else if (mode != nearest)
        result.x -= excess > 0;
    return result;
}

} // namespace detail

__host__ __device__ inline __half double2half(double x) { return __float2half(detail::round_to_odd(x)); }

__host__ __device__ inline __half float2half_rz(float x) { return detail::to_half(x, detail::toward_zero); }

__host__ __device__ inline __half float2half_rd(float x) { return detail::to_half(x, detail::down); }

__host__ __device__ inline __half float2half_ru(float x) { return detail::to_half(x, detail::up); }

__host__ __device__ inline __half short2half_rz(short x) { return detail::to_half(x, detail::toward_zero); }

__host__ __device__ inline __half short2half_rd(short x) { return detail::to_half(x, detail::down); }

__host__ __device__ inline __half short2half_ru(short x) { return detail::to_half(x, detail::up); }

__host__ __device__ inline __half ushort2half_rz(unsigned short x) { return detail::to_half(x, detail::toward_zero); }

__host__ __device__ inline __half ushort2half_rd(unsigned short x) { return detail::to_half(x, detail::down); }

__host__ __device__ inline __half ushort2half_ru(unsigned short x) { return detail::to_half(x, detail::up); }

__host__ __device__ inline __half int2half_rz(int x)
{
    return detail::to_half(detail::round_to_odd(double(x)), detail::toward_zero);
}

__host__ __device__ inline __half int2half_rd(int x)
{
    return detail::to_half(detail::round_to_odd(double(x)), detail::down);
}

__host__ __device__ inline __half int2half_ru(int x)
{
    return detail::to_half(detail::round_to_odd(double(x)), detail::up);
}

__host__ __device__ inline __half uint2half_rz(unsigned x)
{
    return detail::to_half(detail::round_to_odd(double(x)), detail::toward_zero);
}

__host__ __device__ inline __half uint2half_rd(unsigned x)
{
    return detail::to_half(detail::round_to_odd(double(x)), detail::down);
}

__host__ __device__ inline __half uint2half_ru(unsigned x)
{
    return detail::to_half(detail::round_to_odd(double(x)), detail::up);
}

__host__ __device__ inline __half ll2half_rz(long long x)
{
    return detail::to_half(detail::round_to_odd(x), detail::toward_zero);
}

__host__ __device__ inline __half ll2half_rd(long long x)
{
    return detail::to_half(detail::round_to_odd(x), detail::down);
}

__host__ __device__ inline __half ll2half_ru(long long x)
{
    return detail::to_half(detail::round_to_odd(x), detail::up);
}

__host__ __device__ inline __half ull2half_rz(unsigned long long x)
{
    return detail::to_half(detail::round_to_odd(x), detail::toward_zero);
}

__host__ __device__ inline __half ull2half_rd(unsigned long long x)
{
    return detail::to_half(detail::round_to_odd(x), detail::down);
}

__host__ __device__ inline __half ull2half_ru(unsigned long long x)
{
    return detail::to_half(detail::round_to_odd(x), detail::up);
}

__host__ __device__ inline signed char half2char_rz(__half x)
{
    return detail::to_integer<signed char>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned char half2uchar_rz(__half x)
{
    return detail::to_integer<unsigned char>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline short half2short_rn(__half x)
{
    return detail::to_integer<short>(__half2float(x), detail::nearest);
}

__host__ __device__ inline short half2short_rz(__half x)
{
    return detail::to_integer<short>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline short half2short_rd(__half x)
{
    return detail::to_integer<short>(__half2float(x), detail::down);
}

__host__ __device__ inline short half2short_ru(__half x)
{
    return detail::to_integer<short>(__half2float(x), detail::up);
}

__host__ __device__ inline unsigned short half2ushort_rn(__half x)
{
    return detail::to_integer<unsigned short>(__half2float(x), detail::nearest);
}

__host__ __device__ inline unsigned short half2ushort_rz(__half x)
{
    return detail::to_integer<unsigned short>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned short half2ushort_rd(__half x)
{
    return detail::to_integer<unsigned short>(__half2float(x), detail::down);
}

__host__ __device__ inline unsigned short half2ushort_ru(__half x)
{
    return detail::to_integer<unsigned short>(__half2float(x), detail::up);
}

__host__ __device__ inline int half2int_rn(__half x)
{
    return detail::to_integer<int>(__half2float(x), detail::nearest);
}

__host__ __device__ inline int half2int_rz(__half x)
{
    return detail::to_integer<int>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline int half2int_rd(__half x) { return detail::to_integer<int>(__half2float(x), detail::down); }

__host__ __device__ inline int half2int_ru(__half x) { return detail::to_integer<int>(__half2float(x), detail::up); }

__host__ __device__ inline unsigned half2uint_rn(__half x)
{
    return detail::to_integer<unsigned>(__half2float(x), detail::nearest);
}

__host__ __device__ inline unsigned half2uint_rz(__half x)
{
    return detail::to_integer<unsigned>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned half2uint_rd(__half x)
{
    return detail::to_integer<unsigned>(__half2float(x), detail::down);
}

__host__ __device__ inline unsigned half2uint_ru(__half x)
{
    return detail::to_integer<unsigned>(__half2float(x), detail::up);
}

__host__ __device__ inline long long half2ll_rn(__half x)
{
    return detail::to_integer<long long>(__half2float(x), detail::nearest);
}

__host__ __device__ inline long long half2ll_rz(__half x)
{
    return detail::to_integer<long long>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline long long half2ll_rd(__half x)
{
    return detail::to_integer<long long>(__half2float(x), detail::down);
}

__host__ __device__ inline long long half2ll_ru(__half x)
{
    return detail::to_integer<long long>(__half2float(x), detail::up);
}

__host__ __device__ inline unsigned long long half2ull_rn(__half x)
{
    return detail::to_integer<unsigned long long>(__half2float(x), detail::nearest);
}

__host__ __device__ inline unsigned long long half2ull_rz(__half x)
{
    return detail::to_integer<unsigned long long>(__half2float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned long long half2ull_rd(__half x)
{
    return detail::to_integer<unsigned long long>(__half2float(x), detail::down);
}

__host__ __device__ inline unsigned long long half2ull_ru(__half x)
{
    return detail::to_integer<unsigned long long>(__half2float(x), detail::up);
}

} // namespace hip_compat
