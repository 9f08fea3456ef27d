// SPDX-License-Identifier: MIT-0
// CUDA's min and max. HIP's take only int in host code, and turn two different types into double in device code.
#pragma once

#include "qualifiers.h"

#include <type_traits>

namespace hip_compat {

namespace detail {

// The usual arithmetic conversions: a signed and an unsigned integer compare as unsigned.
template <typename A, typename B, typename T = typename std::common_type<A, B>::type>
using Common = typename std::conditional<std::is_integral<T>::value && sizeof(T) < sizeof(int), int, T>::type;

template <typename Result, typename T = typename std::decay<Result>::type>
using IfClass = typename std::enable_if<std::is_class<T>::value, T>::type;

// A class may bring its own min.
template <typename A, typename B>
HIP_COMPAT_HOST_DEVICE constexpr auto pick_min(A a, B b, int) -> IfClass<decltype(min(a, b))>
{
    return min(a, b);
}
template <typename A, typename B, typename T = Common<A, B>>
HIP_COMPAT_HOST_DEVICE constexpr T pick_min(A a, B b, long)
{
    return T(b) < T(a) ? T(b) : T(a);
}

// A class may bring its own max.
template <typename A, typename B>
HIP_COMPAT_HOST_DEVICE constexpr auto pick_max(A a, B b, int) -> IfClass<decltype(max(a, b))>
{
    return max(a, b);
}
template <typename A, typename B, typename T = Common<A, B>>
HIP_COMPAT_HOST_DEVICE constexpr T pick_max(A a, B b, long)
{
    return T(a) < T(b) ? T(b) : T(a);
}

} // namespace detail

template <typename A, typename B>
using IfNumbers = typename std::enable_if<(std::is_arithmetic<A>::value || std::is_enum<A>::value) &&
                                          (std::is_arithmetic<B>::value || std::is_enum<B>::value)>::type;

template <typename A, typename B>
HIP_COMPAT_HOST_DEVICE constexpr auto min(A a, B b) -> decltype(detail::pick_min(a, b, 0))
{
    return detail::pick_min(a, b, 0);
}
HIP_COMPAT_HOST_DEVICE inline float min(float a, float b) { return __builtin_fminf(a, b); }
HIP_COMPAT_HOST_DEVICE inline double min(double a, double b) { return __builtin_fmin(a, b); }
HIP_COMPAT_HOST_DEVICE inline double min(float a, double b) { return __builtin_fmin(a, b); }
HIP_COMPAT_HOST_DEVICE inline double min(double a, float b) { return __builtin_fmin(a, b); }

template <typename A, typename B>
HIP_COMPAT_HOST_DEVICE constexpr auto max(A a, B b) -> decltype(detail::pick_max(a, b, 0))
{
    return detail::pick_max(a, b, 0);
}
HIP_COMPAT_HOST_DEVICE inline float max(float a, float b) { return __builtin_fmaxf(a, b); }
HIP_COMPAT_HOST_DEVICE inline double max(double a, double b) { return __builtin_fmax(a, b); }
HIP_COMPAT_HOST_DEVICE inline double max(float a, double b) { return __builtin_fmax(a, b); }
HIP_COMPAT_HOST_DEVICE inline double max(double a, float b) { return __builtin_fmax(a, b); }

HIP_COMPAT_HOST_DEVICE inline unsigned umin(unsigned a, unsigned b) { return a < b ? a : b; }

HIP_COMPAT_HOST_DEVICE inline unsigned umax(unsigned a, unsigned b) { return a > b ? a : b; }

HIP_COMPAT_HOST_DEVICE inline long long llmin(long long a, long long b) { return a < b ? a : b; }

HIP_COMPAT_HOST_DEVICE inline long long llmax(long long a, long long b) { return a > b ? a : b; }

HIP_COMPAT_HOST_DEVICE inline unsigned long long ullmin(unsigned long long a, unsigned long long b)
{
    return a < b ? a : b;
}

HIP_COMPAT_HOST_DEVICE inline unsigned long long ullmax(unsigned long long a, unsigned long long b)
{
    return a > b ? a : b;
}

} // namespace hip_compat
