// SPDX-License-Identifier: MIT-0
// cuComplex's modulus and division. HIP's square the parts, and so overflow and underflow far too early.
#pragma once

#include <hip/hip_complex.h>
#include <hip/hip_runtime.h>

#include <cmath>

namespace hip_compat {

namespace detail {

template <typename Real>
__host__ __device__ inline Real modulus(Real x, Real y)
{
    x = std::fabs(x);
    y = std::fabs(y);
    if (x == 0 || y == 0 || std::isinf(x) || std::isinf(y))
        return x + y;
    const Real ratio = x > y ? y / x : x / y;
    return (x > y ? x : y) * std::sqrt(1 + ratio * ratio);
}

// Scales both operands, so that the parts of the divisor add up to 1.
template <typename Complex>
__host__ __device__ inline Complex complex_quotient(Complex a, Complex b)
{
    const auto scale = 1 / (std::fabs(b.x) + std::fabs(b.y));
    const auto ax = a.x * scale, ay = a.y * scale, bx = b.x * scale, by = b.y * scale;
    const auto inverse = 1 / (bx * bx + by * by);
    a.x = (ax * bx + ay * by) * inverse;
    a.y = (ay * bx - ax * by) * inverse;
    return a;
}

} // namespace detail

__host__ __device__ inline float Cabsf(hipFloatComplex z) { return detail::modulus<float>(z.x, z.y); }

__host__ __device__ inline double Cabs(hipDoubleComplex z) { return detail::modulus<double>(z.x, z.y); }

__host__ __device__ inline hipFloatComplex Cdivf(hipFloatComplex a, hipFloatComplex b)
{
    return detail::complex_quotient(a, b);
}

__host__ __device__ inline hipDoubleComplex Cdiv(hipDoubleComplex a, hipDoubleComplex b)
{
    return detail::complex_quotient(a, b);
}

} // namespace hip_compat
