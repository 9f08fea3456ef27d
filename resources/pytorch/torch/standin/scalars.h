// Half, BFloat16 and complex numbers.
#pragma once

#include "macros.h"

#include <cmath>
#include <complex>
#include <limits>

#if defined(__HIPCC__)
#include <hip/hip_fp16.h>
#if __has_include(<hip/hip_bf16.h>)
#include <hip/hip_bf16.h>
#endif
#elif defined(__CUDACC__)
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

namespace c10 {

struct alignas(2) Half {
    struct from_bits_t {};
    C10_HOST_DEVICE static constexpr from_bits_t from_bits() { return {}; }

    Half() = default;
    C10_HOST_DEVICE constexpr Half(unsigned short bits, from_bits_t) : x(bits) {}
    C10_HOST_DEVICE Half(float value) : x(__builtin_bit_cast(unsigned short, _Float16(value))) {}
    C10_HOST_DEVICE operator float() const { return __builtin_bit_cast(_Float16, x); }
#ifdef PORTSIDE_TORCH_DEVICE_CODE
    C10_HOST_DEVICE Half(const __half& value) : x(reinterpret_cast<const unsigned short&>(value)) {}
    C10_HOST_DEVICE operator __half() const { return reinterpret_cast<const __half&>(x); }
#endif

    unsigned short x;
};

struct alignas(2) BFloat16 {
    struct from_bits_t {};
    C10_HOST_DEVICE static constexpr from_bits_t from_bits() { return {}; }

    BFloat16() = default;
    C10_HOST_DEVICE constexpr BFloat16(unsigned short bits, from_bits_t) : x(bits) {}
    // Rounds to nearest, with ties to even.
    C10_HOST_DEVICE BFloat16(float value)
    {
        const unsigned bits = __builtin_bit_cast(unsigned, value);
        x = value != value ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
    }
    C10_HOST_DEVICE operator float() const { return __builtin_bit_cast(float, unsigned(x) << 16); }
#if defined(__CUDACC__) && !defined(__HIPCC__)
    C10_HOST_DEVICE BFloat16(const __nv_bfloat16& value) : x(reinterpret_cast<const unsigned short&>(value)) {}
    C10_HOST_DEVICE explicit operator __nv_bfloat16() const { return reinterpret_cast<const __nv_bfloat16&>(x); }
#endif

    unsigned short x;
};

// With a float or a double the result has that type. An integer is first rounded to the narrow type.
#define PORTSIDE_MIXED(Narrow, op, Other, Result, Work)                                                \
    C10_HOST_DEVICE inline Result operator op(Narrow a, Other b) { return Work(a) op Work(Result(b)); } \
    C10_HOST_DEVICE inline Result operator op(Other a, Narrow b) { return Work(Result(a)) op Work(b); }
#define PORTSIDE_OPERATOR(Narrow, op)                                                                            \
    C10_HOST_DEVICE inline Narrow operator op(const Narrow& a, const Narrow& b) { return float(a) op float(b); } \
    C10_HOST_DEVICE inline Narrow& operator op##=(Narrow& a, const Narrow& b) { return a = a op b; }             \
    C10_HOST_DEVICE inline float& operator op##=(float& a, const Narrow& b) { return a op##= float(b); }         \
    PORTSIDE_MIXED(Narrow, op, float, float, float)                                                              \
    PORTSIDE_MIXED(Narrow, op, double, double, double)                                                           \
    PORTSIDE_MIXED(Narrow, op, int, Narrow, float)                                                               \
    PORTSIDE_MIXED(Narrow, op, int64_t, Narrow, float)
#define PORTSIDE_ARITHMETIC(Narrow)                                                \
    C10_HOST_DEVICE inline Narrow operator-(const Narrow& a) { return -float(a); } \
    PORTSIDE_OPERATOR(Narrow, +) PORTSIDE_OPERATOR(Narrow, -) PORTSIDE_OPERATOR(Narrow, *) PORTSIDE_OPERATOR(Narrow, /)
PORTSIDE_ARITHMETIC(Half)
PORTSIDE_ARITHMETIC(BFloat16)
#undef PORTSIDE_ARITHMETIC
#undef PORTSIDE_OPERATOR
#undef PORTSIDE_MIXED

#ifdef PORTSIDE_TORCH_DEVICE_CODE
__device__ inline Half __ldg(const Half* address) { return *address; }
__device__ inline BFloat16 __ldg(const BFloat16* address) { return *address; }
#endif

template <typename T> struct alignas(2 * sizeof(T)) complex {
    using value_type = T;

    constexpr complex() = default;
    C10_HOST_DEVICE constexpr complex(const T& re, const T& im = T()) : real_(re), imag_(im) {}
    template <typename U> C10_HOST_DEVICE constexpr complex(const complex<U>& z) : real_(z.real_), imag_(z.imag_) {}
    C10_HOST_DEVICE constexpr T real() const { return real_; }
    C10_HOST_DEVICE constexpr T imag() const { return imag_; }
    C10_HOST_DEVICE constexpr void real(T value) { real_ = value; }
    C10_HOST_DEVICE constexpr void imag(T value) { imag_ = value; }

#define PORTSIDE_OPERATOR(op, ...)                                                                                     \
    C10_HOST_DEVICE friend constexpr complex operator op(const complex& a, const complex& b) { return {__VA_ARGS__}; } \
    C10_HOST_DEVICE constexpr complex& operator op##=(const complex& b) { return *this = *this op b; }
    PORTSIDE_OPERATOR(+, a.real_ + b.real_, a.imag_ + b.imag_)
    PORTSIDE_OPERATOR(-, a.real_ - b.real_, a.imag_ - b.imag_)
    PORTSIDE_OPERATOR(*, a.real_ * b.real_ - a.imag_ * b.imag_, a.real_ * b.imag_ + a.imag_ * b.real_)
    PORTSIDE_OPERATOR(/, (a.real_ * b.real_ + a.imag_ * b.imag_) / (b.real_ * b.real_ + b.imag_ * b.imag_),
                      (a.imag_ * b.real_ - a.real_ * b.imag_) / (b.real_ * b.real_ + b.imag_ * b.imag_))
#undef PORTSIDE_OPERATOR
    C10_HOST_DEVICE constexpr complex operator-() const { return {-real_, -imag_}; }
    C10_HOST_DEVICE friend constexpr bool operator==(const complex& a, const complex& b) { return a.real_ == b.real_ && a.imag_ == b.imag_; }
    C10_HOST_DEVICE friend constexpr bool operator!=(const complex& a, const complex& b) { return !(a == b); }

    T real_ = T(0);
    T imag_ = T(0);
};

} // namespace c10

namespace std {

template <typename T> C10_HOST_DEVICE constexpr c10::complex<T> conj(const c10::complex<T>& z) { return {z.real_, -z.imag_}; }

#define PORTSIDE_LIMIT(Narrow, name, bits) static constexpr Narrow name() { return {bits, Narrow::from_bits()}; }
#define PORTSIDE_LIMITS(Narrow, precision, smallest, largest, step)                                                \
    template <> class numeric_limits<Narrow> {                                                                     \
    public:                                                                                                        \
        static constexpr bool is_specialized = true, is_signed = true, is_integer = false, has_infinity = true;    \
        static constexpr bool has_quiet_NaN = true;                                                                \
        static constexpr int digits = precision;                                                                   \
        PORTSIDE_LIMIT(Narrow, min, smallest) PORTSIDE_LIMIT(Narrow, max, largest)                                 \
        PORTSIDE_LIMIT(Narrow, lowest, largest | 0x8000) PORTSIDE_LIMIT(Narrow, epsilon, step)                     \
        PORTSIDE_LIMIT(Narrow, infinity, largest + 1) PORTSIDE_LIMIT(Narrow, quiet_NaN, largest + 1 + smallest / 2) \
    };
PORTSIDE_LIMITS(c10::Half, 11, 0x0400, 0x7bff, 0x1400)
PORTSIDE_LIMITS(c10::BFloat16, 8, 0x0080, 0x7f7f, 0x3c00)
#undef PORTSIDE_LIMITS
#undef PORTSIDE_LIMIT

} // namespace std
