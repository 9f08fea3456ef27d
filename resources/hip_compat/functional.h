// SPDX-License-Identifier: MIT-0
// The function objects and integer helpers that libcu++ adds to the standard library's.
#pragma once

#include "qualifiers.h"

#include <type_traits>

namespace hip_compat {

namespace detail {

template <class Result, class Function>
struct Returning {
    template <class... Arguments>
    HIP_COMPAT_HOST_DEVICE constexpr Result operator()(Arguments&&... arguments) const
    {
        return function(static_cast<Arguments&&>(arguments)...);
    }
    mutable Function function;
};

} // namespace detail

namespace cuda {

template <class T = void>
struct maximum {
    HIP_COMPAT_HOST_DEVICE constexpr T operator()(const T& a, const T& b) const { return a < b ? b : a; }
};
template <>
struct maximum<void> {
    template <class A, class B>
    HIP_COMPAT_HOST_DEVICE constexpr typename ::std::common_type<A, B>::type operator()(const A& a, const B& b) const
    {
        return a < b ? b : a;
    }
};

template <class T = void>
struct minimum {
    HIP_COMPAT_HOST_DEVICE constexpr T operator()(const T& a, const T& b) const { return a < b ? a : b; }
};
template <>
struct minimum<void> {
    template <class A, class B>
    HIP_COMPAT_HOST_DEVICE constexpr typename ::std::common_type<A, B>::type operator()(const A& a, const B& b) const
    {
        return a < b ? a : b;
    }
};

template <class Result, class Function>
HIP_COMPAT_HOST_DEVICE detail::Returning<Result, Function> proclaim_return_type(Function function)
{
    return {function};
}

// As in libcu++, these three are for operands that are not negative.
template <class A, class B>
HIP_COMPAT_HOST_DEVICE constexpr typename ::std::common_type<A, B>::type ceil_div(A a, B b)
{
    return a / b + (a % b != 0);
}

template <class A, class B>
HIP_COMPAT_HOST_DEVICE constexpr typename ::std::common_type<A, B>::type round_up(A a, B b)
{
    return cuda::ceil_div(a, b) * b;
}

template <class A, class B>
HIP_COMPAT_HOST_DEVICE constexpr typename ::std::common_type<A, B>::type round_down(A a, B b)
{
    return a / b * b;
}

} // namespace cuda

} // namespace hip_compat
