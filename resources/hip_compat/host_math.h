// SPDX-License-Identifier: MIT-0
// The mathematics that CUDA gives to host code too, and HIP only to device code. These also have the
// overloads for float, which HIP lacks.
#pragma once

#include "qualifiers.h"

#include <cmath>
#include <type_traits>

namespace hip_compat {

namespace detail {

// Only a float takes the overload for float, so that an integer is not ambiguous.
template <typename T>
using IfFloat = typename std::enable_if<std::is_same<T, float>::value, int>::type;

inline long double pi() { return std::acos(-1.0L); }

inline double sine_of_half_turns(double x)
{
    const double reduced = std::remainder(x, 2);
    const double folded = std::fabs(reduced) > 0.5 ? std::copysign(1.0, reduced) - reduced : reduced;
    return folded == 0 ? std::copysign(0.0, x) : double(std::sin(pi() * folded));
}

// Newton's method on the logarithm of erfc, which is concave, converges from the right.
inline double inverse_erfc(long double y)
{
    if (!(y > 0 && y < 2))
        return y == 0 ? HUGE_VAL : y == 2 ? -HUGE_VAL : NAN;
    if (y > 1)
        return -inverse_erfc(2 - y);
    long double x = std::sqrt(-std::log(y));
    for (int step = 0; step < 12; ++step)
        x += std::log(std::erfc(x) / y) * std::erfc(x) * std::exp(x * x) * std::sqrt(pi()) / 2;
    return double(x);
}

// Near 0, where 1 - y loses digits, two terms of the series are exact.
inline double inverse_erf(long double y)
{
    if (std::fabs(y) < 1e-4)
        return double(std::sqrt(pi()) / 2 * y * (1 + pi() / 12 * y * y));
    return std::copysign(inverse_erfc(1 - std::fabs(y)), double(y));
}

// Above 100, where erfc underflows, the asymptotic series is exact.
inline double scaled_erfc(long double x)
{
    const long double t = 1 / (2 * x * x);
    return double(x > 100 ? (1 - t * (1 - 3 * t * (1 - 5 * t * (1 - 7 * t)))) / (x * std::sqrt(pi()))
                          : std::exp(x * x) * std::erfc(x));
}

} // namespace detail

inline double rsqrt(double x) { return 1 / std::sqrt(x); }
template <typename T, detail::IfFloat<T> = 0>
inline float rsqrt(T x)
{
    return float(rsqrt(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double rsqrt(double x) { return ::rsqrt(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float rsqrt(T x)
{
    return ::rsqrtf(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float rsqrtf(float x) { return rsqrt(x); }

inline double rcbrt(double x) { return 1 / std::cbrt(x); }
template <typename T, detail::IfFloat<T> = 0>
inline float rcbrt(T x)
{
    return float(rcbrt(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double rcbrt(double x) { return ::rcbrt(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float rcbrt(T x)
{
    return ::rcbrtf(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float rcbrtf(float x) { return rcbrt(x); }

inline double sinpi(double x) { return detail::sine_of_half_turns(x); }
template <typename T, detail::IfFloat<T> = 0>
inline float sinpi(T x)
{
    return float(sinpi(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double sinpi(double x) { return ::sinpi(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float sinpi(T x)
{
    return ::sinpif(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float sinpif(float x) { return sinpi(x); }

inline double cospi(double x) { return detail::sine_of_half_turns(0.5 - std::fabs(std::remainder(x, 2))); }
template <typename T, detail::IfFloat<T> = 0>
inline float cospi(T x)
{
    return float(cospi(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double cospi(double x) { return ::cospi(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float cospi(T x)
{
    return ::cospif(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float cospif(float x) { return cospi(x); }

inline double erfinv(double x) { return detail::inverse_erf(x); }
template <typename T, detail::IfFloat<T> = 0>
inline float erfinv(T x)
{
    return float(erfinv(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double erfinv(double x) { return ::erfinv(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float erfinv(T x)
{
    return ::erfinvf(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float erfinvf(float x) { return erfinv(x); }

inline double erfcinv(double x) { return detail::inverse_erfc(x); }
template <typename T, detail::IfFloat<T> = 0>
inline float erfcinv(T x)
{
    return float(erfcinv(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double erfcinv(double x) { return ::erfcinv(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float erfcinv(T x)
{
    return ::erfcinvf(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float erfcinvf(float x) { return erfcinv(x); }

inline double erfcx(double x) { return detail::scaled_erfc(x); }
template <typename T, detail::IfFloat<T> = 0>
inline float erfcx(T x)
{
    return float(erfcx(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double erfcx(double x) { return ::erfcx(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float erfcx(T x)
{
    return ::erfcxf(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float erfcxf(float x) { return erfcx(x); }

inline double normcdf(double x) { return double(std::erfc(-x / std::sqrt(2.0L)) / 2); }
template <typename T, detail::IfFloat<T> = 0>
inline float normcdf(T x)
{
    return float(normcdf(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double normcdf(double x) { return ::normcdf(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float normcdf(T x)
{
    return ::normcdff(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float normcdff(float x) { return normcdf(x); }

inline double normcdfinv(double x) { return -std::sqrt(2.0) * detail::inverse_erfc(2 * x); }
template <typename T, detail::IfFloat<T> = 0>
inline float normcdfinv(T x)
{
    return float(normcdfinv(double(x)));
}
#ifdef __HIPCC__
__attribute__((device)) inline double normcdfinv(double x) { return ::normcdfinv(x); }
template <typename T, detail::IfFloat<T> = 0>
__attribute__((device)) inline float normcdfinv(T x)
{
    return ::normcdfinvf(x);
}
#endif

HIP_COMPAT_HOST_DEVICE inline float normcdfinvf(float x) { return normcdfinv(x); }

template <typename Real, typename Angle>
HIP_COMPAT_HOST_DEVICE inline void sincospi(Angle x, Real* sine, Real* cosine)
{
    *sine = sinpi(Real(x));
    *cosine = cospi(Real(x));
}

HIP_COMPAT_HOST_DEVICE inline void sincospif(float x, float* sine, float* cosine) { sincospi(x, sine, cosine); }

} // namespace hip_compat
