// SPDX-License-Identifier: MIT-0
// libcu++'s numeric_limits. The standard library's would give zeros for half and bfloat16.
#pragma once

#include "qualifiers.h"

#include <limits>

struct __half;
struct __hip_bfloat16;

namespace hip_compat {

namespace detail {

// A binary format of 16 bits, with `Digits` of precision.
template <class T, int Digits>
struct ShortFloatLimits : std::numeric_limits<float> {
    static constexpr int digits = Digits;
    static constexpr int digits10 = (Digits - 1) * 301 / 1000;
    static constexpr int max_digits10 = Digits * 301 / 1000 + 2;
    static constexpr int max_exponent = 1 << (15 - Digits);
    static constexpr int max_exponent10 = max_exponent * 301 / 1000;
    static constexpr int min_exponent = 3 - max_exponent;
    static constexpr int min_exponent10 = (min_exponent - 1) * 301 / 1000;
    static constexpr int unit = 1 << (Digits - 1);
    HIP_COMPAT_HOST_DEVICE static constexpr T of(int bits) { return __builtin_bit_cast(T, (unsigned short)bits); }
    HIP_COMPAT_HOST_DEVICE static constexpr T denorm_min() { return of(1); }
    HIP_COMPAT_HOST_DEVICE static constexpr T min() { return of(unit); }
    HIP_COMPAT_HOST_DEVICE static constexpr T epsilon() { return of((max_exponent - Digits) * unit); }
    HIP_COMPAT_HOST_DEVICE static constexpr T round_error() { return of((max_exponent - 2) * unit); }
    HIP_COMPAT_HOST_DEVICE static constexpr T max() { return of(0x7fff - unit); }
    HIP_COMPAT_HOST_DEVICE static constexpr T lowest() { return of(0xffff - unit); }
    HIP_COMPAT_HOST_DEVICE static constexpr T infinity() { return of(0x8000 - unit); }
    HIP_COMPAT_HOST_DEVICE static constexpr T quiet_NaN() { return of(0x8000 - unit + unit / 2); }
    HIP_COMPAT_HOST_DEVICE static constexpr T signaling_NaN() { return of(0x8000 - unit + unit / 4); }
};

// libcu++ knows the FP8 types too. Here they are an error, and never zeros.
template <class T>
struct Limits : std::numeric_limits<T> {
    static_assert(std::numeric_limits<T>::is_specialized || sizeof(T) > 1, "The limits of this type are not known.");
};
template <>
struct Limits<__half> : ShortFloatLimits<__half, 11> {};
template <>
struct Limits<__hip_bfloat16> : ShortFloatLimits<__hip_bfloat16, 8> {};

} // namespace detail

namespace cuda {

namespace std {

template <class T>
struct numeric_limits : detail::Limits<T> {};
template <class T>
struct numeric_limits<const T> : numeric_limits<T> {};

} // namespace std

} // namespace cuda

} // namespace hip_compat
