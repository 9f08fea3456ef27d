// SPDX-License-Identifier: MIT-0
// CUDA's integer intrinsics, where HIP lacks them or gives them another type.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

namespace detail {

template <typename Vector>
__device__ inline unsigned packed(Vector vector)
{
    unsigned word;
    __builtin_memcpy(&word, &vector, sizeof(word));
    return word;
}

// Adds to `sum` the product of each element of `a` with the byte of `b` in the same position.
template <typename Element, typename Byte>
__device__ inline unsigned dot(unsigned a, unsigned b, unsigned sum)
{
    for (unsigned i = 0; i < 4 / sizeof(Element); ++i)
        sum += unsigned(Element(a >> (8 * sizeof(Element) * i)) * Byte(b >> (8 * i)));
    return sum;
}

} // namespace detail

// HIP's result is unsigned.
__device__ inline int popc(unsigned x)
{
    return __builtin_popcount(x);
}

// HIP's result is unsigned.
__device__ inline int popcll(unsigned long long x)
{
    return __builtin_popcountll(x);
}

// A count of the whole width shifts all bits out. AMD's instruction would leave the value as it is.
template <typename T>
__host__ __device__ constexpr auto shift_left(T x, unsigned count) -> decltype(+x)
{
    return count < 8 * sizeof(+x) ? x << count : 0;
}

// A count of the whole width leaves only the sign. AMD's instruction would leave the value as it is.
template <typename T>
__host__ __device__ constexpr auto shift_right(T x, unsigned count) -> decltype(+x)
{
    return count < 8 * sizeof(+x) ? x >> count : x >> (8 * sizeof(+x) - 1) >> 1;
}

// A negative float becomes the unsigned integer 0. For 8 and 64 bits, AMD's conversion would give a large number.
template <typename T>
__host__ __device__ constexpr T clamp_negative(T x)
{
    return x > 0 ? x : 0;
}

// HIP's result is signed.
__device__ inline unsigned umul24(unsigned x, unsigned y)
{
    return (x & 0xffffff) * (y & 0xffffff);
}

// HIP's result is signed.
__device__ inline unsigned fns(unsigned mask, unsigned base, int offset)
{
    return unsigned(__fns(mask, base, offset));
}

__device__ inline int dp4a(int a, int b, int c)
{
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sdot4)
    return __builtin_amdgcn_sdot4(a, b, c, false);
#elif defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_sudot4)
    return __builtin_amdgcn_sudot4(true, a, true, b, c, false);
#else
    return int(detail::dot<signed char, signed char>(a, b, c));
#endif
}
__device__ inline int dp4a(char4 a, char4 b, int c)
{
    return dp4a(int(detail::packed(a)), int(detail::packed(b)), c);
}
__device__ inline unsigned dp4a(unsigned a, unsigned b, unsigned c)
{
#if defined(__HIP_DEVICE_COMPILE__) && __has_builtin(__builtin_amdgcn_udot4)
    return __builtin_amdgcn_udot4(a, b, c, false);
#else
    return detail::dot<unsigned char, unsigned char>(a, b, c);
#endif
}
__device__ inline unsigned dp4a(uchar4 a, uchar4 b, unsigned c)
{
    return dp4a(unsigned(detail::packed(a)), unsigned(detail::packed(b)), c);
}

__device__ inline int dp2a_lo(int a, int b, int c)
{
    return int(detail::dot<short, signed char>(a, b, c));
}
__device__ inline unsigned dp2a_lo(unsigned a, unsigned b, unsigned c)
{
    return detail::dot<unsigned short, unsigned char>(a, b, c);
}
__device__ inline int dp2a_lo(short2 a, char4 b, int c)
{
    return dp2a_lo(int(detail::packed(a)), int(detail::packed(b)), c);
}
__device__ inline unsigned dp2a_lo(ushort2 a, uchar4 b, unsigned c)
{
    return dp2a_lo(detail::packed(a), detail::packed(b), c);
}

__device__ inline int dp2a_hi(int a, int b, int c)
{
    return int(detail::dot<short, signed char>(a, b >> 16, c));
}
__device__ inline unsigned dp2a_hi(unsigned a, unsigned b, unsigned c)
{
    return detail::dot<unsigned short, unsigned char>(a, b >> 16, c);
}
__device__ inline int dp2a_hi(short2 a, char4 b, int c)
{
    return dp2a_hi(int(detail::packed(a)), int(detail::packed(b)), c);
}
__device__ inline unsigned dp2a_hi(ushort2 a, uchar4 b, unsigned c)
{
    return dp2a_hi(detail::packed(a), detail::packed(b), c);
}

} // namespace hip_compat
