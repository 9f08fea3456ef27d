// SPDX-License-Identifier: MIT-0
// CUDA's overloads of the C library's functions for float, where HIP lacks them or gives them another type.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

__host__ __device__ inline float exp10(float x) { return ::exp10f(x); }
template <typename T>
__host__ __device__ inline double exp10(T x)
{
    return ::exp10(double(x));
}

__host__ __device__ inline float j0(float x) { return ::j0f(x); }
template <typename T>
__host__ __device__ inline double j0(T x)
{
    return ::j0(double(x));
}

__host__ __device__ inline float j1(float x) { return ::j1f(x); }
template <typename T>
__host__ __device__ inline double j1(T x)
{
    return ::j1(double(x));
}

__host__ __device__ inline float y0(float x) { return ::y0f(x); }
template <typename T>
__host__ __device__ inline double y0(T x)
{
    return ::y0(double(x));
}

__host__ __device__ inline float y1(float x) { return ::y1f(x); }
template <typename T>
__host__ __device__ inline double y1(T x)
{
    return ::y1(double(x));
}

__device__ inline float cyl_bessel_i0(float x) { return ::cyl_bessel_i0f(x); }
template <typename T>
__device__ inline double cyl_bessel_i0(T x)
{
    return ::cyl_bessel_i0(double(x));
}

__device__ inline float cyl_bessel_i1(float x) { return ::cyl_bessel_i1f(x); }
template <typename T>
__device__ inline double cyl_bessel_i1(T x)
{
    return ::cyl_bessel_i1(double(x));
}

__host__ __device__ inline void sincos(float x, float* sine, float* cosine) { ::sincosf(x, sine, cosine); }
__host__ __device__ inline void sincos(double x, double* sine, double* cosine) { ::sincos(x, sine, cosine); }

// HIP computes this one in float. The template passes other types on.
__host__ __device__ inline double pow(float x, int n) { return ::pow(double(x), n); }
template <typename A, typename B>
__host__ __device__ inline auto pow(A a, B b) -> decltype(::pow(a, b))
{
    return ::pow(a, b);
}

} // namespace hip_compat
