// SPDX-License-Identifier: MIT-0
// CUDA's 8-bit floats, in the OCP encoding on every target and on the host. They are converted in software, because
// ROCm's OCP types trap on gfx942, whose instructions use another encoding.
#pragma once

#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <limits>
#include <type_traits>

#ifdef __HIPCC__
#include <hip/hip_bf16.h>
#endif

namespace hip_compat {

enum fp8_interpretation_t { e4m3, e5m2 };

enum saturation_t { nosat, satfinite };

using fp8_storage_t = unsigned char;

using fp8x2_storage_t = unsigned short;

using fp8x4_storage_t = unsigned int;

template <typename To, typename From>
__host__ __device__ inline To fp8_bit_cast(From from)
{
    To to;
    __builtin_memcpy(&to, &from, sizeof(to));
    return to;
}

// Rounds a float or double that is not a NaN to the nearest code, with ties to even.
template <int Fraction, int Bias, typename Bits>
__host__ __device__ inline fp8_storage_t fp8_round(Bits bits, saturation_t saturate, fp8_interpretation_t format)
{
    const int kept = format == e4m3 ? 3 : 2;
    const Bits largest = format == e4m3 ? 0x7e : 0x7b;
    const Bits one = 1;
    const int exponent = int((bits << 1) >> (Fraction + 1)) - Bias + (format == e4m3 ? 7 : 15);
    const int shift = Fraction - kept + (exponent < 1 ? 1 - exponent : 0);
    const Bits significand = (bits & ((one << Fraction) - 1)) | one << Fraction;
    Bits code = 0;
    if (shift <= Fraction + 1)
        code = (significand + (one << (shift - 1)) - 1 + (significand >> shift & 1)) >> shift;
    if (exponent > 1)
        code += Bits(exponent - 1) << kept;
    // The code after the largest is NaN in E4M3, and infinity in E5M2.
    if (code > largest)
        code = saturate == satfinite ? largest : largest + 1;
    return fp8_storage_t(code | (bits >> (8 * sizeof(Bits) - 8) & 0x80));
}

__host__ __device__ inline float fp8_to_float(fp8_storage_t x, fp8_interpretation_t format)
{
    const unsigned kept = format == e4m3 ? 3 : 2;
    const unsigned magnitude = x & 0x7fu;
    if (magnitude > (format == e4m3 ? 0x7eu : 0x7cu))
        return fp8_bit_cast<float>(0x7fffffffu);
    unsigned bits = (magnitude << (23 - kept)) + ((format == e4m3 ? 120u : 112u) << 23);
    if (magnitude >> kept == 0)
        bits = fp8_bit_cast<unsigned>(float(magnitude) * (format == e4m3 ? 1.0f / 512 : 1.0f / 65536));
    else if (format == e5m2 && magnitude == 0x7cu)
        bits = 0x7f800000u;
    return fp8_bit_cast<float>(bits | (x & 0x80u) << 24);
}

__host__ __device__ inline fp8x2_storage_t fp8_pack(fp8_storage_t low, fp8_storage_t high)
{
    return fp8x2_storage_t(low | high << 8);
}

__host__ __device__ inline fp8_storage_t cvt_float_to_fp8(float x, saturation_t saturate, fp8_interpretation_t format)
{
    const unsigned bits = fp8_bit_cast<unsigned>(x);
    return bits << 1 > 0xff000000u ? fp8_storage_t(0x7f) : fp8_round<23, 127>(bits, saturate, format);
}

__host__ __device__ inline fp8_storage_t cvt_double_to_fp8(double x, saturation_t saturate, fp8_interpretation_t format)
{
    const unsigned long long bits = fp8_bit_cast<unsigned long long>(x);
    if (bits << 1 > 0xffe0000000000000ull)
        return fp8_storage_t((bits >> 56 & 0x80) | 0x7e | (format == e4m3 ? 1 : bits >> 50 & 1));
    return fp8_round<52, 1023>(bits, saturate, format);
}

__host__ __device__ inline fp8_storage_t cvt_halfraw_to_fp8(__half_raw x, saturation_t saturate,
                                                            fp8_interpretation_t format)
{
    return cvt_float_to_fp8(__half2float(x), saturate, format);
}

__host__ __device__ inline __half_raw cvt_fp8_to_halfraw(fp8_storage_t x, fp8_interpretation_t format)
{
    // E5M2 is the upper byte of a half, and every E4M3 value but zero is a normal half.
    const unsigned magnitude = fp8_bit_cast<unsigned>(fp8_to_float(x, format)) & 0x7fffffffu;
    unsigned bits = unsigned(x) << 8;
    if (magnitude > 0x7f800000u)
        bits = 0x7fff;
    else if (format == e4m3 && magnitude != 0)
        bits = (bits & 0x8000u) | ((magnitude >> 13) - (112u << 10));
    __half_raw raw;
    raw.x = static_cast<unsigned short>(bits);
    return raw;
}

__host__ __device__ inline fp8x2_storage_t cvt_float2_to_fp8x2(float2 x, saturation_t saturate,
                                                               fp8_interpretation_t format)
{
    return fp8_pack(cvt_float_to_fp8(x.x, saturate, format), cvt_float_to_fp8(x.y, saturate, format));
}

__host__ __device__ inline fp8x2_storage_t cvt_double2_to_fp8x2(double2 x, saturation_t saturate,
                                                                fp8_interpretation_t format)
{
    return fp8_pack(cvt_double_to_fp8(x.x, saturate, format), cvt_double_to_fp8(x.y, saturate, format));
}

#ifdef __HIPCC__

__host__ __device__ inline fp8_storage_t cvt_bfloat16raw_to_fp8(__hip_bfloat16_raw x, saturation_t saturate,
                                                                fp8_interpretation_t format)
{
    return cvt_float_to_fp8(fp8_bit_cast<float>(unsigned(x.x) << 16), saturate, format);
}

__host__ __device__ inline fp8x2_storage_t cvt_bfloat16raw2_to_fp8x2(__hip_bfloat162_raw x, saturation_t saturate,
                                                                     fp8_interpretation_t format)
{
    return fp8_pack(cvt_bfloat16raw_to_fp8({x.x}, saturate, format), cvt_bfloat16raw_to_fp8({x.y}, saturate, format));
}

__host__ __device__ inline fp8x2_storage_t cvt_halfraw2_to_fp8x2(__half2_raw x, saturation_t saturate,
                                                                 fp8_interpretation_t format)
{
    return fp8_pack(cvt_halfraw_to_fp8(x.x, saturate, format), cvt_halfraw_to_fp8(x.y, saturate, format));
}

__host__ __device__ inline __half2_raw cvt_fp8x2_to_halfraw2(fp8x2_storage_t x, fp8_interpretation_t format)
{
    __half2_raw raw;
    raw.x = cvt_fp8_to_halfraw(fp8_storage_t(x), format);
    raw.y = cvt_fp8_to_halfraw(fp8_storage_t(x >> 8), format);
    return raw;
}

#endif

template <fp8_interpretation_t Format>
struct basic_fp8 {
    fp8_storage_t __x;
    basic_fp8() = default;
    __host__ __device__ explicit basic_fp8(float x) : __x(cvt_float_to_fp8(x, satfinite, Format)) {}
    __host__ __device__ explicit basic_fp8(double x) : __x(cvt_double_to_fp8(x, satfinite, Format)) {}
    __host__ __device__ explicit basic_fp8(__half x) : __x(cvt_halfraw_to_fp8(x, satfinite, Format)) {}
    template <typename T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0>
    __host__ __device__ explicit basic_fp8(T x) : basic_fp8(float(x))
    {
    }
    __host__ __device__ explicit operator float() const { return fp8_to_float(__x, Format); }
    __host__ __device__ explicit operator double() const { return fp8_to_float(__x, Format); }
    __host__ __device__ explicit operator __half() const { return cvt_fp8_to_halfraw(__x, Format); }
    __host__ __device__ explicit operator bool() const { return (__x & 0x7f) != 0; }
    // Truncates and saturates. A NaN gives 0, or the sign bit alone in 64 bits.
    template <typename T, typename std::enable_if<std::is_integral<T>::value, int>::type = 0>
    __host__ __device__ explicit operator T() const
    {
        constexpr T lowest = std::numeric_limits<T>::min();
        constexpr T highest = std::numeric_limits<T>::max();
        const float x = fp8_to_float(__x, Format);
        if (x != x)
            return T(sizeof(T) == 8 ? 1ull << 63 : 0);
        return x <= float(lowest) ? lowest : (x >= float(highest) ? highest : T(x));
    }
#ifdef __HIPCC__
    __host__ __device__ explicit basic_fp8(__hip_bfloat16 x) : __x(cvt_bfloat16raw_to_fp8(x, satfinite, Format)) {}
    __host__ __device__ explicit operator __hip_bfloat16() const
    {
        return __hip_bfloat16_raw{static_cast<unsigned short>(fp8_bit_cast<unsigned>(fp8_to_float(__x, Format)) >> 16)};
    }
#endif
};

template <fp8_interpretation_t Format>
struct basic_fp8x2 {
    fp8x2_storage_t __x;
    basic_fp8x2() = default;
    __host__ __device__ explicit basic_fp8x2(float2 x) : __x(cvt_float2_to_fp8x2(x, satfinite, Format)) {}
    __host__ __device__ explicit basic_fp8x2(double2 x) : __x(cvt_double2_to_fp8x2(x, satfinite, Format)) {}
    __host__ __device__ explicit operator float2() const
    {
        return make_float2(fp8_to_float(fp8_storage_t(__x), Format), fp8_to_float(fp8_storage_t(__x >> 8), Format));
    }
#ifdef __HIPCC__
    __host__ __device__ explicit basic_fp8x2(__half2 x) : __x(cvt_halfraw2_to_fp8x2(x, satfinite, Format)) {}
    __host__ __device__ explicit basic_fp8x2(__hip_bfloat162 x) : __x(cvt_bfloat16raw2_to_fp8x2(x, satfinite, Format))
    {
    }
    __host__ __device__ explicit operator __half2() const { return cvt_fp8x2_to_halfraw2(__x, Format); }
#endif
};

template <fp8_interpretation_t Format>
struct basic_fp8x4 {
    fp8x4_storage_t __x;
    basic_fp8x4() = default;
    __host__ __device__ explicit basic_fp8x4(float4 x) : __x(pack(make_float2(x.x, x.y), make_float2(x.z, x.w))) {}
    __host__ __device__ explicit basic_fp8x4(double4 x) : __x(pack(make_double2(x.x, x.y), make_double2(x.z, x.w))) {}
    __host__ __device__ explicit operator float4() const { return make_float4(at(0), at(8), at(16), at(24)); }
#ifdef __HIPCC__
    __host__ __device__ explicit basic_fp8x4(__half2 low, __half2 high) : __x(pack(low, high)) {}
    __host__ __device__ explicit basic_fp8x4(__hip_bfloat162 low, __hip_bfloat162 high) : __x(pack(low, high)) {}
#endif
private:
    __host__ __device__ float at(int bit) const { return fp8_to_float(fp8_storage_t(__x >> bit), Format); }
    template <typename Pair>
    __host__ __device__ static fp8x4_storage_t pack(Pair low, Pair high)
    {
        return basic_fp8x2<Format>(low).__x | fp8x4_storage_t(basic_fp8x2<Format>(high).__x) << 16;
    }
};

struct fp8_e4m3 : basic_fp8<e4m3> {
    using basic_fp8::basic_fp8;
};

struct fp8_e5m2 : basic_fp8<e5m2> {
    using basic_fp8::basic_fp8;
};

struct fp8x2_e4m3 : basic_fp8x2<e4m3> {
    using basic_fp8x2::basic_fp8x2;
};

struct fp8x2_e5m2 : basic_fp8x2<e5m2> {
    using basic_fp8x2::basic_fp8x2;
};

struct fp8x4_e4m3 : basic_fp8x4<e4m3> {
    using basic_fp8x4::basic_fp8x4;
};

struct fp8x4_e5m2 : basic_fp8x4<e5m2> {
    using basic_fp8x4::basic_fp8x4;
};

} // namespace hip_compat
