// SPDX-License-Identifier: MIT-0
// CUDA's arithmetic that rounds up, down or toward zero. Each function rounds to nearest, finds the sign of the error
// exactly, and steps to the neighbouring value where the mode asks for it.
#pragma once

#include "floats.h"
#include "rounding_modes.h"

#include <hip/hip_runtime.h>

#include <cmath>
#include <limits>
#include <type_traits>

namespace hip_compat {

namespace detail {

// `error` has the sign of the exact result less `result`.
template <typename Real>
__device__ inline Real corrected(Real result, Real error, Rounding mode)
{
    using Bits = typename std::conditional<sizeof(Real) == 4, unsigned, unsigned long long>::type;
    const bool is_negative = std::signbit(result);
    const Real outward = is_negative ? -error : error;
    const Bits bits = same_bits<Bits>(result);
    return same_bits<Real>(rounds_outward(mode, is_negative) ? bits + (outward > 0) : bits - (outward < 0));
}

// Leaves the rounded sum in `a`, and what rounding lost in `b`.
template <typename Real>
__device__ inline void add_exactly(Real& a, Real& b)
{
    const bool is_ordered = std::fabs(a) >= std::fabs(b);
    const Real large = opaque(is_ordered ? a : b);
    const Real small = opaque(is_ordered ? b : a);
    a = opaque(large + small);
    b = opaque(small - opaque(a - large));
}

// Has the sign of a * b + c - d, where d is the rounded a * b + c or is 0. It is 0 unless a, b and c are finite.
template <typename Real>
__device__ inline Real residual(Real a, Real b, Real c, Real d)
{
    if (!std::isfinite(a) || !std::isfinite(b) || !std::isfinite(c))
        return 0;
    if (std::isinf(d))
        return -d;
    if (a == 0 || b == 0)
        return c - d;
    // Scale the product to about 1. A term far below the other counts only by its sign.
    const int far = 2 * std::numeric_limits<Real>::digits + 4;
    int exponent_a, exponent_b, exponent_c;
    a = std::frexp(a, &exponent_a);
    b = std::frexp(b, &exponent_b);
    c = std::frexp(c, &exponent_c);
    const int scale = exponent_a + exponent_b;
    if (c != 0 && exponent_c - scale > far)
        return d == 0 ? c : a * b;
    const Real product = opaque(a * b);
    Real terms[] = {opaque(std::fma(a, b, -product)), product,
                    std::ldexp(c, exponent_c - scale < -far ? -far : exponent_c - scale), -std::ldexp(d, -scale)};
    // Make the terms disjoint and ascending, so that the last one that is not 0 has the sign of their sum.
    for (int next = 2; next < 4; ++next) {
        for (int i = 0; i < next; ++i)
            add_exactly(terms[next], terms[i]);
    }
    return terms[3] != 0 ? terms[3] : terms[2] != 0 ? terms[2] : terms[1] != 0 ? terms[1] : terms[0];
}

template <typename Real>
__device__ inline Real directed_sum(Real a, Real b, Rounding mode)
{
    Real sum = a, error = b;
    add_exactly(sum, error);
    // Terms that cancel give -0 when rounding down.
    if (sum == 0 && mode == down)
        return -opaque(opaque(-a) - b);
    return std::isfinite(a) && std::isfinite(b) ? corrected(sum, error, mode) : sum;
}

template <typename Real>
__device__ inline Real directed_product(Real a, Real b, Rounding mode)
{
    const Real product = opaque(a * b);
    return corrected(product, residual(a, b, Real(0), product), mode);
}

template <typename Real>
__device__ inline Real directed_fused(Real a, Real b, Real c, Rounding mode)
{
    const Real result = std::fma(a, b, c);
    const Real error = residual(a, b, c, result);
    // Terms that cancel give -0 when rounding down.
    return result == 0 && error == 0 && mode == down ? -opaque(std::fma(-a, b, -c)) : corrected(result, error, mode);
}

template <typename Real>
__device__ inline Real directed_quotient(Real a, Real b, Rounding mode)
{
    const Real quotient = Real(opaque(double(a)) / opaque(double(b)));
    if (std::isinf(quotient) && std::isfinite(a) && b != 0)
        return corrected(quotient, -quotient, mode);
    const Real remainder = residual(-quotient, b, a, Real(0));
    return corrected(quotient, b < 0 ? -remainder : remainder, mode);
}

template <typename Real>
__device__ inline Real directed_root(Real x, Rounding mode)
{
    const Real root = Real(std::sqrt(opaque(double(x))));
    return corrected(root, residual(-root, root, x, Real(0)), mode);
}

} // namespace detail

__device__ inline float fadd_rz(float a, float b) { return detail::directed_sum(a, b, detail::toward_zero); }

__device__ inline float fadd_rd(float a, float b) { return detail::directed_sum(a, b, detail::down); }

__device__ inline float fadd_ru(float a, float b) { return detail::directed_sum(a, b, detail::up); }

__device__ inline float fsub_rz(float a, float b) { return detail::directed_sum(a, -b, detail::toward_zero); }

__device__ inline float fsub_rd(float a, float b) { return detail::directed_sum(a, -b, detail::down); }

__device__ inline float fsub_ru(float a, float b) { return detail::directed_sum(a, -b, detail::up); }

__device__ inline float fmul_rz(float a, float b) { return detail::directed_product(a, b, detail::toward_zero); }

__device__ inline float fmul_rd(float a, float b) { return detail::directed_product(a, b, detail::down); }

__device__ inline float fmul_ru(float a, float b) { return detail::directed_product(a, b, detail::up); }

__device__ inline float fdiv_rz(float a, float b) { return detail::directed_quotient(a, b, detail::toward_zero); }

__device__ inline float fdiv_rd(float a, float b) { return detail::directed_quotient(a, b, detail::down); }

__device__ inline float fdiv_ru(float a, float b) { return detail::directed_quotient(a, b, detail::up); }

__device__ inline float frcp_rz(float x) { return detail::directed_quotient(1.0f, x, detail::toward_zero); }

__device__ inline float frcp_rd(float x) { return detail::directed_quotient(1.0f, x, detail::down); }

__device__ inline float frcp_ru(float x) { return detail::directed_quotient(1.0f, x, detail::up); }

__device__ inline float fsqrt_rz(float x) { return detail::directed_root(x, detail::toward_zero); }

__device__ inline float fsqrt_rd(float x) { return detail::directed_root(x, detail::down); }

__device__ inline float fsqrt_ru(float x) { return detail::directed_root(x, detail::up); }

__device__ inline float fmaf_rz(float a, float b, float c)
{
    return detail::directed_fused(a, b, c, detail::toward_zero);
}

__device__ inline float fmaf_rd(float a, float b, float c) { return detail::directed_fused(a, b, c, detail::down); }

__device__ inline float fmaf_ru(float a, float b, float c) { return detail::directed_fused(a, b, c, detail::up); }

__device__ inline double dadd_rz(double a, double b) { return detail::directed_sum(a, b, detail::toward_zero); }

__device__ inline double dadd_rd(double a, double b) { return detail::directed_sum(a, b, detail::down); }

__device__ inline double dadd_ru(double a, double b) { return detail::directed_sum(a, b, detail::up); }

__device__ inline double dsub_rz(double a, double b) { return detail::directed_sum(a, -b, detail::toward_zero); }

__device__ inline double dsub_rd(double a, double b) { return detail::directed_sum(a, -b, detail::down); }

__device__ inline double dsub_ru(double a, double b) { return detail::directed_sum(a, -b, detail::up); }

__device__ inline double dmul_rz(double a, double b) { return detail::directed_product(a, b, detail::toward_zero); }

__device__ inline double dmul_rd(double a, double b) { return detail::directed_product(a, b, detail::down); }

__device__ inline double dmul_ru(double a, double b) { return detail::directed_product(a, b, detail::up); }

__device__ inline double ddiv_rz(double a, double b) { return detail::directed_quotient(a, b, detail::toward_zero); }

__device__ inline double ddiv_rd(double a, double b) { return detail::directed_quotient(a, b, detail::down); }

__device__ inline double ddiv_ru(double a, double b) { return detail::directed_quotient(a, b, detail::up); }

__device__ inline double drcp_rz(double x) { return detail::directed_quotient(1.0, x, detail::toward_zero); }

__device__ inline double drcp_rd(double x) { return detail::directed_quotient(1.0, x, detail::down); }

__device__ inline double drcp_ru(double x) { return detail::directed_quotient(1.0, x, detail::up); }

__device__ inline double dsqrt_rz(double x) { return detail::directed_root(x, detail::toward_zero); }

__device__ inline double dsqrt_rd(double x) { return detail::directed_root(x, detail::down); }

__device__ inline double dsqrt_ru(double x) { return detail::directed_root(x, detail::up); }

__device__ inline double fma_rz(double a, double b, double c)
{
    return detail::directed_fused(a, b, c, detail::toward_zero);
}

__device__ inline double fma_rd(double a, double b, double c) { return detail::directed_fused(a, b, c, detail::down); }

__device__ inline double fma_ru(double a, double b, double c) { return detail::directed_fused(a, b, c, detail::up); }

} // namespace hip_compat
