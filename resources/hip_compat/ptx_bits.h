// SPDX-License-Identifier: MIT-0
// PTX's shifts and bit manipulation. Unlike C++, PTX defines them for every count and position.
#pragma once

#ifdef __HIPCC__

#include <hip/hip_runtime.h>

#include <cstdint>
#include <type_traits>

namespace hip_compat {

template <typename T>
__device__ inline T ptx_shl(T a, uint32_t count)
{
    return count < 8 * sizeof(T) ? T(uint64_t(a) << count) : T(0);
}

template <typename T>
__device__ inline T ptx_shr(T a, uint32_t count)
{
    return count < 8 * sizeof(T) ? T(a >> count) : std::is_signed<T>::value && int64_t(a) < 0 ? T(-1) : T(0);
}

namespace detail {

template <typename T>
__device__ inline T ptx_low_bits(uint32_t count)
{
    return T(~ptx_shl<T>(T(-1), count));
}

// The 32-bit instructions read only the lowest byte of a position or a length.
template <typename T>
__device__ inline uint32_t ptx_field_bound(uint32_t bound)
{
    return sizeof(T) == 4 ? bound & 0xff : bound;
}

} // namespace detail

// Extends the low `length` bits with zeros, or with their sign if T has one.
template <typename T>
__device__ inline T ptx_szext(T a, uint32_t length)
{
    if (length == 0 || !std::is_signed<T>::value)
        return a & detail::ptx_low_bits<T>(length);
    const uint32_t unused = length < 8 * sizeof(T) ? 8 * sizeof(T) - length : 0;
    return ptx_shl<T>(a, unused) >> unused;
}

template <typename T>
__device__ inline T ptx_bfe(T a, uint32_t position, uint32_t length)
{
    return ptx_szext<T>(ptx_shr<T>(a, detail::ptx_field_bound<T>(position)), detail::ptx_field_bound<T>(length));
}

template <typename T>
__device__ inline T ptx_bmsk(uint32_t position, uint32_t length)
{
    return ptx_shl<T>(detail::ptx_low_bits<T>(length), position);
}

template <typename T>
__device__ inline T ptx_bfi(T field, T base, uint32_t position, uint32_t length)
{
    position = detail::ptx_field_bound<T>(position);
    const T mask = ptx_bmsk<T>(position, detail::ptx_field_bound<T>(length));
    return (ptx_shl<T>(field, position) & mask) | (base & ~mask);
}

// The position of the highest bit that is not a sign bit, or all ones if there is none.
template <typename T>
__device__ inline uint32_t ptx_bfind(T a)
{
    const T bits = std::is_signed<T>::value && int64_t(a) < 0 ? ~a : a;
    return sizeof(T) == 8 ? 63 - __clzll(bits) : 31 - __clz(uint32_t(bits));
}

// The left shift that would move that bit to the top.
template <typename T>
__device__ inline uint32_t ptx_bfind_shiftamt(T a)
{
    const uint32_t position = ptx_bfind<T>(a);
    return position == ~0u ? position : 8 * sizeof(T) - 1 - position;
}

// `table` is the function's value for a = 0xf0, b = 0xcc and c = 0xaa. It is a constant, so only its terms are left.
__device__ inline uint32_t ptx_lop3(uint32_t a, uint32_t b, uint32_t c, uint32_t table)
{
    table ^= (table & 0x55) << 1;
    table ^= (table & 0x33) << 2;
    table ^= (table & 0x0f) << 4;
    const uint32_t terms[] = {~0u, c, b, b & c, a, a & c, a & b, a & b & c};
    uint32_t result = 0;
#pragma unroll
    for (int i = 0; i < 8; ++i)
        result ^= table >> i & 1 ? terms[i] : 0;
    return result;
}

// Each of the low four nibbles of `selector` picks one of the eight bytes. Its top bit asks for that byte's sign.
__device__ inline uint32_t ptx_prmt(uint32_t a, uint32_t b, uint32_t selector)
{
    const uint32_t pairs = (selector & 0xff) | (selector & 0xff00) << 8;
    const uint32_t nibbles = (pairs | pairs << 4) & 0x0f0f0f0f;
    const uint32_t bytes = __builtin_amdgcn_perm(b, a, nibbles & 0x07070707);
    const uint32_t wantsSign = (nibbles >> 3 & 0x01010101) * 0xff;
    return (bytes & ~wantsSign) | ((bytes >> 7 & 0x01010101) * 0xff & wantsSign);
}

// The low two bits of `index` choose among four selectors, of which `selectors` holds the first in its lowest bits.
__device__ inline uint32_t ptx_prmt_mode(uint32_t a, uint32_t b, uint32_t index, uint64_t selectors)
{
    return ptx_prmt(a, b, uint32_t(selectors >> index % 4 * 16) & 0x7777);
}

} // namespace hip_compat

#endif
