// SPDX-License-Identifier: MIT-0
// PTX's integer instructions that no C++ operator matches.
#pragma once

#ifdef __HIPCC__

#include <hip/hip_runtime.h>

#include <cstdint>
#include <limits>
#include <type_traits>

namespace hip_compat {

template <typename T>
__device__ inline T ptx_min(T a, T b)
{
    return b < a ? b : a;
}

template <typename T>
__device__ inline T ptx_max(T a, T b)
{
    return a < b ? b : a;
}

// |a - b|, which wraps around where it does not fit.
template <typename T>
__device__ inline T ptx_distance(T a, T b)
{
    using Unsigned = typename std::make_unsigned<T>::type;
    return T(a < b ? Unsigned(b) - Unsigned(a) : Unsigned(a) - Unsigned(b));
}

template <typename To, typename From>
__device__ inline To ptx_saturate(From x)
{
    using Limits = std::numeric_limits<To>;
    if (std::is_signed<From>::value && int64_t(x) < 0)
        return int64_t(x) < int64_t((Limits::min)()) ? (Limits::min)() : To(x);
    return uint64_t(x) > uint64_t((Limits::max)()) ? (Limits::max)() : To(x);
}

template <typename T>
__device__ inline T ptx_mul_hi(T a, T b)
{
    if (sizeof(T) == 8)
        return std::is_signed<T>::value ? T(__mul64hi(a, b)) : T(__umul64hi(a, b));
    return T(uint64_t(a) * uint64_t(b) >> (8 * sizeof(T) % 64));
}

// The 48-bit product of the low 24 bits.
template <typename T>
__device__ inline int64_t ptx_mul24(uint32_t a, uint32_t b)
{
    return int64_t(T(a << 8) >> 8) * int64_t(T(b << 8) >> 8);
}

// As on NVIDIA's GPUs, dividing by zero gives all ones, and overflow wraps around.
template <typename T>
__device__ inline T ptx_div(T a, T b)
{
    return b == 0 ? T(-1) : std::is_signed<T>::value && b == T(-1) ? T(0 - uint64_t(a)) : T(a / b);
}

template <typename T>
__device__ inline T ptx_rem(T a, T b)
{
    return b == 0 ? T(-1) : std::is_signed<T>::value && b == T(-1) ? T(0) : T(a % b);
}

template <typename T>
__device__ inline T ptx_add_cc(T a, T b, bool& carry)
{
    carry = __builtin_add_overflow(a, b, &a);
    return a;
}

template <typename T>
__device__ inline T ptx_addc_cc(T a, T b, bool& carry)
{
    const bool overflows = __builtin_add_overflow(a, b, &a);
    carry = __builtin_add_overflow(a, T(carry), &a) | overflows;
    return a;
}

// NVIDIA's GPUs subtract by adding the complement, so the flag is set where nothing is borrowed.
template <typename T>
__device__ inline T ptx_sub_cc(T a, T b, bool& carry)
{
    carry = !__builtin_sub_overflow(a, b, &a);
    return a;
}

template <typename T>
__device__ inline T ptx_subc_cc(T a, T b, bool& carry)
{
    const bool borrows = __builtin_sub_overflow(a, b, &a);
    carry = !(__builtin_sub_overflow(a, T(!carry), &a) | borrows);
    return a;
}

// Adds to `sum` the product of each element of `a` with the byte of `b` in the same position.
template <typename Element, typename Byte>
__device__ inline uint32_t ptx_dot(uint32_t a, uint32_t b, uint32_t sum)
{
    for (unsigned i = 0; i < 4 / sizeof(Element); ++i)
        sum += uint32_t(Element(a >> (8 * sizeof(Element) * i)) * Byte(b >> (8 * i)));
    return sum;
}

} // namespace hip_compat

#endif
