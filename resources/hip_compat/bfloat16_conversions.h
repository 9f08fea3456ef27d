// SPDX-License-Identifier: MIT-0
// CUDA's conversions to and from bfloat16.
#pragma once

#include "rounding_modes.h"

#include <hip/hip_bf16.h>
#include <hip/hip_runtime.h>

namespace hip_compat {

namespace detail {

__host__ __device__ inline __hip_bfloat16 to_bfloat16(float x, Rounding mode)
{
    const unsigned bits = same_bits<unsigned>(x);
    const unsigned carry = mode == nearest ? 0x7fff + (bits >> 16 & 1) : rounds_outward(mode, x < 0) ? 0xffff : 0;
    return __ushort_as_bfloat16(x != x ? 0x7fff : (bits + carry) >> 16);
}

} // namespace detail

__host__ __device__ inline __hip_bfloat162 floats2bfloat162_rn(float x, float y)
{
    return {__float2bfloat16(x), __float2bfloat16(y)};
}

__host__ __device__ inline __hip_bfloat162 float2bfloat162_rn(float x) { return floats2bfloat162_rn(x, x); }

__host__ __device__ inline __hip_bfloat16 float2bfloat16_rz(float x)
{
    return detail::to_bfloat16(x, detail::toward_zero);
}

__host__ __device__ inline __hip_bfloat16 float2bfloat16_rd(float x) { return detail::to_bfloat16(x, detail::down); }

__host__ __device__ inline __hip_bfloat16 float2bfloat16_ru(float x) { return detail::to_bfloat16(x, detail::up); }

__host__ __device__ inline __hip_bfloat16 short2bfloat16_rn(short x) { return detail::to_bfloat16(x, detail::nearest); }

__host__ __device__ inline __hip_bfloat16 short2bfloat16_rz(short x)
{
    return detail::to_bfloat16(x, detail::toward_zero);
}

__host__ __device__ inline __hip_bfloat16 short2bfloat16_rd(short x) { return detail::to_bfloat16(x, detail::down); }

__host__ __device__ inline __hip_bfloat16 short2bfloat16_ru(short x) { return detail::to_bfloat16(x, detail::up); }

__host__ __device__ inline __hip_bfloat16 ushort2bfloat16_rn(unsigned short x)
{
    return detail::to_bfloat16(x, detail::nearest);
}

__host__ __device__ inline __hip_bfloat16 ushort2bfloat16_rz(unsigned short x)
{
    return detail::to_bfloat16(x, detail::toward_zero);
}

__host__ __device__ inline __hip_bfloat16 ushort2bfloat16_rd(unsigned short x)
{
    return detail::to_bfloat16(x, detail::down);
}

__host__ __device__ inline __hip_bfloat16 ushort2bfloat16_ru(unsigned short x)
{
    return detail::to_bfloat16(x, detail::up);
}

__host__ __device__ inline __hip_bfloat16 int2bfloat16_rn(int x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::nearest);
}

__host__ __device__ inline __hip_bfloat16 int2bfloat16_rz(int x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::toward_zero);
}

__host__ __device__ inline __hip_bfloat16 int2bfloat16_rd(int x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::down);
}

__host__ __device__ inline __hip_bfloat16 int2bfloat16_ru(int x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::up);
}

__host__ __device__ inline __hip_bfloat16 uint2bfloat16_rn(unsigned x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::nearest);
}

__host__ __device__ inline __hip_bfloat16 uint2bfloat16_rz(unsigned x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::toward_zero);
}

__host__ __device__ inline __hip_bfloat16 uint2bfloat16_rd(unsigned x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::down);
}

__host__ __device__ inline __hip_bfloat16 uint2bfloat16_ru(unsigned x)
{
    return detail::to_bfloat16(detail::round_to_odd(double(x)), detail::up);
}

__host__ __device__ inline __hip_bfloat16 ll2bfloat16_rn(long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::nearest);
}

__host__ __device__ inline __hip_bfloat16 ll2bfloat16_rz(long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::toward_zero);
}

__host__ __device__ inline __hip_bfloat16 ll2bfloat16_rd(long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::down);
}

__host__ __device__ inline __hip_bfloat16 ll2bfloat16_ru(long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::up);
}

__host__ __device__ inline __hip_bfloat16 ull2bfloat16_rn(unsigned long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::nearest);
}

__host__ __device__ inline __hip_bfloat16 ull2bfloat16_rz(unsigned long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::toward_zero);
}

__host__ __device__ inline __hip_bfloat16 ull2bfloat16_rd(unsigned long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::down);
}

__host__ __device__ inline __hip_bfloat16 ull2bfloat16_ru(unsigned long long x)
{
    return detail::to_bfloat16(detail::round_to_odd(x), detail::up);
}

__host__ __device__ inline signed char bfloat162char_rz(__hip_bfloat16 x)
{
    return detail::to_integer<signed char>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned char bfloat162uchar_rz(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned char>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline short bfloat162short_rn(__hip_bfloat16 x)
{
    return detail::to_integer<short>(__bfloat162float(x), detail::nearest);
}

__host__ __device__ inline short bfloat162short_rz(__hip_bfloat16 x)
{
    return detail::to_integer<short>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline short bfloat162short_rd(__hip_bfloat16 x)
{
    return detail::to_integer<short>(__bfloat162float(x), detail::down);
}

__host__ __device__ inline short bfloat162short_ru(__hip_bfloat16 x)
{
    return detail::to_integer<short>(__bfloat162float(x), detail::up);
}

__host__ __device__ inline unsigned short bfloat162ushort_rn(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned short>(__bfloat162float(x), detail::nearest);
}

__host__ __device__ inline unsigned short bfloat162ushort_rz(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned short>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned short bfloat162ushort_rd(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned short>(__bfloat162float(x), detail::down);
}

__host__ __device__ inline unsigned short bfloat162ushort_ru(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned short>(__bfloat162float(x), detail::up);
}

__host__ __device__ inline int bfloat162int_rn(__hip_bfloat16 x)
{
    return detail::to_integer<int>(__bfloat162float(x), detail::nearest);
}

__host__ __device__ inline int bfloat162int_rz(__hip_bfloat16 x)
{
    return detail::to_integer<int>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline int bfloat162int_rd(__hip_bfloat16 x)
{
    return detail::to_integer<int>(__bfloat162float(x), detail::down);
}

__host__ __device__ inline int bfloat162int_ru(__hip_bfloat16 x)
{
    return detail::to_integer<int>(__bfloat162float(x), detail::up);
}

__host__ __device__ inline unsigned bfloat162uint_rn(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned>(__bfloat162float(x), detail::nearest);
}

__host__ __device__ inline unsigned bfloat162uint_rz(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned bfloat162uint_rd(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned>(__bfloat162float(x), detail::down);
}

__host__ __device__ inline unsigned bfloat162uint_ru(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned>(__bfloat162float(x), detail::up);
}

__host__ __device__ inline long long bfloat162ll_rn(__hip_bfloat16 x)
{
    return detail::to_integer<long long>(__bfloat162float(x), detail::nearest);
}

__host__ __device__ inline long long bfloat162ll_rz(__hip_bfloat16 x)
{
    return detail::to_integer<long long>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline long long bfloat162ll_rd(__hip_bfloat16 x)
{
    return detail::to_integer<long long>(__bfloat162float(x), detail::down);
}

__host__ __device__ inline long long bfloat162ll_ru(__hip_bfloat16 x)
{
    return detail::to_integer<long long>(__bfloat162float(x), detail::up);
}

__host__ __device__ inline unsigned long long bfloat162ull_rn(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned long long>(__bfloat162float(x), detail::nearest);
}

__host__ __device__ inline unsigned long long bfloat162ull_rz(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned long long>(__bfloat162float(x), detail::toward_zero);
}

__host__ __device__ inline unsigned long long bfloat162ull_rd(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned long long>(__bfloat162float(x), detail::down);
}

__host__ __device__ inline unsigned long long bfloat162ull_ru(__hip_bfloat16 x)
{
    return detail::to_integer<unsigned long long>(__bfloat162float(x), detail::up);
}

} // namespace hip_compat
