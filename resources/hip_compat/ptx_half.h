// SPDX-License-Identifier: MIT-0
// PTX's instructions for half and bfloat16. As in PTX, a value is passed as its 16 bits, and a pair as 32.
#pragma once

#ifdef __HIPCC__

#include "ptx_floats.h"
#include "rounding_modes.h"

#include <hip/hip_runtime.h>

#include <cstdint>
#include <type_traits>

namespace hip_compat {

__device__ inline uint32_t ptx_pair(uint16_t low, uint16_t high) { return low | uint32_t(high) << 16; }

__device__ inline float ptx_from_f16(uint16_t x) { return detail::same_bits<_Float16>(x); }

__device__ inline float ptx_from_bf16(uint16_t x) { return __uint_as_float(uint32_t(x) << 16); }

namespace detail {

// Steps from the nearest value, whose bits are `bits`, to its neighbour where the mode asks for that.
__device__ inline uint16_t ptx_directed(uint16_t bits, float near, float x, Rounding mode)
{
    if (rounds_outward(mode, x < 0))
        return bits + (__builtin_fabsf(near) < __builtin_fabsf(x));
    return bits - (mode != nearest && __builtin_fabsf(near) > __builtin_fabsf(x));
}

} // namespace detail

__device__ inline uint16_t ptx_to_f16(float x, detail::Rounding mode = detail::nearest)
{
    const uint16_t bits = detail::same_bits<uint16_t>(_Float16(x));
    return detail::ptx_directed(bits, ptx_from_f16(bits), x, mode);
}

__device__ inline uint16_t ptx_to_bf16(float x, detail::Rounding mode = detail::nearest)
{
    const uint32_t whole = __float_as_uint(x);
    const uint16_t bits = x != x ? 0x7fff : (whole + 0x7fff + (whole >> 16 & 1)) >> 16;
    return detail::ptx_directed(bits, ptx_from_bf16(bits), x, mode);
}

// A float that rounds to 16 bits as `x` itself would.
template <typename T>
__device__ inline float ptx_narrowed(T x)
{
    using Integer = typename std::conditional<std::is_signed<T>::value, long long, unsigned long long>::type;
    return detail::round_to_odd(typename std::conditional<std::is_integral<T>::value, Integer, double>::type(x));
}

namespace detail {

using PtxHalves = _Float16 __attribute__((ext_vector_type(2)));

// Keeps the optimiser from fusing an operation with the next.
__device__ inline uint32_t ptx_rounded(PtxHalves x)
{
    uint32_t bits = same_bits<uint32_t>(x);
    asm("" : "+v"(bits));
    return bits;
}

__device__ inline PtxHalves ptx_halves(uint32_t bits) { return same_bits<PtxHalves>(bits); }

} // namespace detail

__device__ inline uint32_t ptx_add_f16x2(uint32_t a, uint32_t b)
{
    return detail::ptx_rounded(detail::ptx_halves(a) + detail::ptx_halves(b));
}

__device__ inline uint32_t ptx_sub_f16x2(uint32_t a, uint32_t b)
{
    return detail::ptx_rounded(detail::ptx_halves(a) - detail::ptx_halves(b));
}

__device__ inline uint32_t ptx_mul_f16x2(uint32_t a, uint32_t b)
{
    return detail::ptx_rounded(detail::ptx_halves(a) * detail::ptx_halves(b));
}

__device__ inline uint32_t ptx_fma_f16x2(uint32_t a, uint32_t b, uint32_t c)
{
    using detail::ptx_halves;
    return detail::ptx_rounded(__builtin_elementwise_fma(ptx_halves(a), ptx_halves(b), ptx_halves(c)));
}

__device__ inline uint16_t ptx_add_f16(uint16_t a, uint16_t b) { return ptx_add_f16x2(a, b); }

__device__ inline uint16_t ptx_sub_f16(uint16_t a, uint16_t b) { return ptx_sub_f16x2(a, b); }

__device__ inline uint16_t ptx_mul_f16(uint16_t a, uint16_t b) { return ptx_mul_f16x2(a, b); }

__device__ inline uint16_t ptx_fma_f16(uint16_t a, uint16_t b, uint16_t c) { return ptx_fma_f16x2(a, b, c); }

__device__ inline uint16_t ptx_add_bf16(uint16_t a, uint16_t b)
{
    return ptx_to_bf16(ptx_from_bf16(a) + ptx_from_bf16(b));
}

__device__ inline uint16_t ptx_sub_bf16(uint16_t a, uint16_t b)
{
    return ptx_to_bf16(ptx_from_bf16(a) - ptx_from_bf16(b));
}

__device__ inline uint16_t ptx_mul_bf16(uint16_t a, uint16_t b)
{
    return ptx_to_bf16(ptx_from_bf16(a) * ptx_from_bf16(b));
}

// The sum may need more bits than a double has. What it loses decides a tie.
__device__ inline uint16_t ptx_fma_bf16(uint16_t a, uint16_t b, uint16_t c)
{
    const double product = double(ptx_from_bf16(a)) * ptx_from_bf16(b), addend = ptx_from_bf16(c);
    const double sum = product + addend;
    const double lost =
        __builtin_fabs(product) > __builtin_fabs(addend) ? addend - (sum - product) : product - (sum - addend);
    const double nudge = lost > 0 ? 1e-15 : lost < 0 ? -1e-15 : 0;
    return ptx_to_bf16(ptx_narrowed(nudge == 0 ? sum : sum + nudge * __builtin_fabs(sum)));
}

__device__ inline uint32_t ptx_add_bf16x2(uint32_t a, uint32_t b)
{
    return ptx_pair(ptx_add_bf16(a, b), ptx_add_bf16(a >> 16, b >> 16));
}

__device__ inline uint32_t ptx_sub_bf16x2(uint32_t a, uint32_t b)
{
    return ptx_pair(ptx_sub_bf16(a, b), ptx_sub_bf16(a >> 16, b >> 16));
}

__device__ inline uint32_t ptx_mul_bf16x2(uint32_t a, uint32_t b)
{
    return ptx_pair(ptx_mul_bf16(a, b), ptx_mul_bf16(a >> 16, b >> 16));
}

__device__ inline uint32_t ptx_fma_bf16x2(uint32_t a, uint32_t b, uint32_t c)
{
    return ptx_pair(ptx_fma_bf16(a, b, c), ptx_fma_bf16(a >> 16, b >> 16, c >> 16));
}

__device__ inline uint16_t ptx_min_f16(uint16_t a, uint16_t b)
{
    return ptx_to_f16(__builtin_fminf(ptx_from_f16(a), ptx_from_f16(b)));
}

__device__ inline uint32_t ptx_min_f16x2(uint32_t a, uint32_t b)
{
    return ptx_pair(ptx_min_f16(a, b), ptx_min_f16(a >> 16, b >> 16));
}

__device__ inline uint16_t ptx_max_f16(uint16_t a, uint16_t b)
{
    return ptx_to_f16(__builtin_fmaxf(ptx_from_f16(a), ptx_from_f16(b)));
}

__device__ inline uint32_t ptx_max_f16x2(uint32_t a, uint32_t b)
{
    return ptx_pair(ptx_max_f16(a, b), ptx_max_f16(a >> 16, b >> 16));
}

__device__ inline uint16_t ptx_relu_f16(uint16_t a) { return ptx_from_f16(a) <= 0 ? 0 : a; }

__device__ inline uint32_t ptx_relu_f16x2(uint32_t a) { return ptx_pair(ptx_relu_f16(a), ptx_relu_f16(a >> 16)); }

__device__ inline uint16_t ptx_min_bf16(uint16_t a, uint16_t b)
{
    return ptx_to_bf16(__builtin_fminf(ptx_from_bf16(a), ptx_from_bf16(b)));
}

__device__ inline uint32_t ptx_min_bf16x2(uint32_t a, uint32_t b)
{
    return ptx_pair(ptx_min_bf16(a, b), ptx_min_bf16(a >> 16, b >> 16));
}

__device__ inline uint16_t ptx_max_bf16(uint16_t a, uint16_t b)
{
    return ptx_to_bf16(__builtin_fmaxf(ptx_from_bf16(a), ptx_from_bf16(b)));
}

__device__ inline uint32_t ptx_max_bf16x2(uint32_t a, uint32_t b)
{
    return ptx_pair(ptx_max_bf16(a, b), ptx_max_bf16(a >> 16, b >> 16));
}

__device__ inline uint16_t ptx_relu_bf16(uint16_t a) { return ptx_from_bf16(a) <= 0 ? 0 : a; }

__device__ inline uint32_t ptx_relu_bf16x2(uint32_t a) { return ptx_pair(ptx_relu_bf16(a), ptx_relu_bf16(a >> 16)); }

__device__ inline uint16_t ptx_sat_f16(uint16_t a) { return ptx_to_f16(ptx_sat_f32(ptx_from_f16(a))); }

__device__ inline uint32_t ptx_sat_f16x2(uint32_t a) { return ptx_pair(ptx_sat_f16(a), ptx_sat_f16(a >> 16)); }

__device__ inline uint16_t ptx_ftz_f16(uint16_t a) { return a & 0x7c00 ? a : a & 0x8000; }

__device__ inline uint32_t ptx_ftz_f16x2(uint32_t a) { return ptx_pair(ptx_ftz_f16(a), ptx_ftz_f16(a >> 16)); }

} // namespace hip_compat

#endif
