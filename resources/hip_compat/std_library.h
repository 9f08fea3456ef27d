// SPDX-License-Identifier: MIT-0
// libcu++'s cuda::std. Clang lets device code call what is constexpr, so most of it is the standard library itself.
#pragma once

#include "qualifiers.h"
#include "std_limits.h"
#include "std_span.h"
#include "std_tuple.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iterator>
#include <numeric>
#include <ratio>
#include <type_traits>
#include <utility>

namespace hip_compat {

namespace cuda {

namespace std {

using namespace ::std;

// The standard library has the rest only from C++20 on, or only for host code before that.
struct identity {
    // A temporary comes back by value, as rocThrust's iterators need.
    template <class T>
    HIP_COMPAT_HOST_DEVICE constexpr T operator()(T&& value) const
    {
        return static_cast<T&&>(value);
    }
};

template <class T>
struct type_identity {
    using type = T;
};

template <class T>
using type_identity_t = typename ::std::enable_if<true, T>::type;

template <class T>
using remove_cvref = ::std::remove_cv<typename ::std::remove_reference<T>::type>;

template <class T>
using remove_cvref_t = typename remove_cvref<T>::type;

template <class T, class New = T>
HIP_COMPAT_HOST_DEVICE T exchange(T& variable, New&& value)
{
    T old = static_cast<T&&>(variable);
    variable = static_cast<New&&>(value);
    return old;
}

template <class T>
HIP_COMPAT_HOST_DEVICE void swap(T& a, T& b)
{
    T old = static_cast<T&&>(a);
    a = static_cast<T&&>(b);
    b = static_cast<T&&>(old);
}

template <class To, class From>
HIP_COMPAT_HOST_DEVICE constexpr To bit_cast(const From& value)
{
    return __builtin_bit_cast(To, value);
}

template <class T>
HIP_COMPAT_HOST_DEVICE constexpr int popcount(T value)
{
    return __builtin_popcountll(value) + (sizeof(T) > 8 ? __builtin_popcountll(value >> 4 * sizeof(T)) : 0);
}

template <class T>
HIP_COMPAT_HOST_DEVICE constexpr bool has_single_bit(T value)
{
    return popcount(value) == 1;
}

template <class T>
HIP_COMPAT_HOST_DEVICE constexpr int countr_zero(T value)
{
    return popcount(T(~value & (value - 1)));
}

template <class T>
HIP_COMPAT_HOST_DEVICE constexpr int bit_width(T value)
{
    static_assert(sizeof(T) <= 8, "This takes integers of at most 64 bits.");
    return value == 0 ? 0 : 64 - __builtin_clzll(value);
}

template <class T>
HIP_COMPAT_HOST_DEVICE constexpr int countl_zero(T value)
{
    return int(8 * sizeof(T)) - bit_width(value);
}

template <class T>
HIP_COMPAT_HOST_DEVICE constexpr T bit_floor(T value)
{
    return value == 0 ? 0 : T(1) << (bit_width(value) - 1);
}

template <class T>
HIP_COMPAT_HOST_DEVICE constexpr T bit_ceil(T value)
{
    return value <= 1 ? 1 : T(1) << bit_width(T(value - 1));
}

} // namespace std

} // namespace cuda

} // namespace hip_compat
