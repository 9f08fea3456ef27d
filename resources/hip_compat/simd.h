// SPDX-License-Identifier: MIT-0
// CUDA's SIMD video intrinsics, which work on the two halves or the four bytes of a word.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdint>

namespace hip_compat {

namespace detail {

struct Sum {
    __host__ __device__ int operator()(int a, int b) const { return a + b; }
};

struct Difference {
    __host__ __device__ int operator()(int a, int b) const { return a - b; }
};

struct Distance {
    __host__ __device__ int operator()(int a, int b) const { return a < b ? b - a : a - b; }
};

struct Average {
    __host__ __device__ int operator()(int a, int b) const { return (a + b + (a + b >= 0)) >> 1; }
};

struct HalfSum {
    __host__ __device__ int operator()(int a, int b) const { return (a + b) >> 1; }
};

struct Least {
    __host__ __device__ int operator()(int a, int b) const { return a < b ? a : b; }
};

struct Greatest {
    __host__ __device__ int operator()(int a, int b) const { return a > b ? a : b; }
};

struct Equal {
    __host__ __device__ int operator()(int a, int b) const { return a == b; }
};

struct Unequal {
    __host__ __device__ int operator()(int a, int b) const { return a != b; }
};

struct Less {
    __host__ __device__ int operator()(int a, int b) const { return a < b; }
};

struct LessOrEqual {
    __host__ __device__ int operator()(int a, int b) const { return a <= b; }
};

// Applies the operation to each pair of lanes, and keeps the low bits of each result.
template <typename Lane, typename Operation>
__host__ __device__ inline unsigned lanewise(unsigned a, unsigned b)
{
    const unsigned bits = 8 * sizeof(Lane);
    unsigned result = 0;
    for (unsigned shift = 0; shift < 32; shift += bits)
        result |= (unsigned(Operation()(Lane(a >> shift), Lane(b >> shift))) & ((1u << bits) - 1)) << shift;
    return result;
}

template <typename Lane, typename Operation>
struct Clamped {
    __host__ __device__ int operator()(int a, int b) const
    {
        const int count = 1 << (8 * sizeof(Lane));
        const int lowest = Lane(-1) < 0 ? -count / 2 : 0;
        return Least()(Greatest()(Operation()(a, b), lowest), lowest + count - 1);
    }
};

template <typename Lane, typename Operation>
__host__ __device__ inline unsigned saturating(unsigned a, unsigned b)
{
    return lanewise<Lane, Clamped<Lane, Operation>>(a, b);
}

template <typename Lane>
__host__ __device__ inline unsigned total_distance(unsigned a, unsigned b)
{
    unsigned sum = 0;
    for (unsigned shift = 0; shift < 32; shift += 8 * sizeof(Lane))
        sum += unsigned(Distance()(Lane(a >> shift), Lane(b >> shift)));
    return sum;
}

} // namespace detail

__host__ __device__ inline unsigned vabs2(unsigned a) { return detail::lanewise<std::int16_t, detail::Distance>(a, 0); }

__host__ __device__ inline unsigned vabsss2(unsigned a)
{
    return detail::saturating<std::int16_t, detail::Distance>(a, 0);
}

__host__ __device__ inline unsigned vneg2(unsigned a)
{
    return detail::lanewise<std::int16_t, detail::Difference>(0, a);
}

__host__ __device__ inline unsigned vnegss2(unsigned a)
{
    return detail::saturating<std::int16_t, detail::Difference>(0, a);
}

__host__ __device__ inline unsigned vadd2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Sum>(a, b);
}

__host__ __device__ inline unsigned vaddss2(unsigned a, unsigned b)
{
    return detail::saturating<std::int16_t, detail::Sum>(a, b);
}

__host__ __device__ inline unsigned vaddus2(unsigned a, unsigned b)
{
    return detail::saturating<std::uint16_t, detail::Sum>(a, b);
}

__host__ __device__ inline unsigned vsub2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Difference>(a, b);
}

__host__ __device__ inline unsigned vsubss2(unsigned a, unsigned b)
{
    return detail::saturating<std::int16_t, detail::Difference>(a, b);
}

__host__ __device__ inline unsigned vsubus2(unsigned a, unsigned b)
{
    return detail::saturating<std::uint16_t, detail::Difference>(a, b);
}

__host__ __device__ inline unsigned vhaddu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::HalfSum>(a, b);
}

__host__ __device__ inline unsigned vavgs2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::Average>(a, b);
}

__host__ __device__ inline unsigned vavgu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Average>(a, b);
}

__host__ __device__ inline unsigned vabsdiffs2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::Distance>(a, b);
}

__host__ __device__ inline unsigned vabsdiffu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Distance>(a, b);
}

__host__ __device__ inline unsigned vmins2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::Least>(a, b);
}

__host__ __device__ inline unsigned vminu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Least>(a, b);
}

__host__ __device__ inline unsigned vmaxs2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::Greatest>(a, b);
}

__host__ __device__ inline unsigned vmaxu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Greatest>(a, b);
}

__host__ __device__ inline unsigned vsads2(unsigned a, unsigned b)
{
    return detail::total_distance<std::int16_t>(a, b);
}

__host__ __device__ inline unsigned vsadu2(unsigned a, unsigned b)
{
    return detail::total_distance<std::uint16_t>(a, b);
}

__host__ __device__ inline unsigned vseteq2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Equal>(a, b);
}

__host__ __device__ inline unsigned vsetne2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Unequal>(a, b);
}

__host__ __device__ inline unsigned vsetlts2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::Less>(a, b);
}

__host__ __device__ inline unsigned vsetltu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Less>(a, b);
}

__host__ __device__ inline unsigned vsetles2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::LessOrEqual>(a, b);
}

__host__ __device__ inline unsigned vsetleu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::LessOrEqual>(a, b);
}

__host__ __device__ inline unsigned vsetgts2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::Less>(b, a);
}

__host__ __device__ inline unsigned vsetgtu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::Less>(b, a);
}

__host__ __device__ inline unsigned vsetges2(unsigned a, unsigned b)
{
    return detail::lanewise<std::int16_t, detail::LessOrEqual>(b, a);
}

__host__ __device__ inline unsigned vsetgeu2(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint16_t, detail::LessOrEqual>(b, a);
}

__host__ __device__ inline unsigned vcmpeq2(unsigned a, unsigned b) { return vseteq2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmpne2(unsigned a, unsigned b) { return vsetne2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmplts2(unsigned a, unsigned b) { return vsetlts2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmpltu2(unsigned a, unsigned b) { return vsetltu2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmples2(unsigned a, unsigned b) { return vsetles2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmpleu2(unsigned a, unsigned b) { return vsetleu2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmpgts2(unsigned a, unsigned b) { return vsetgts2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmpgtu2(unsigned a, unsigned b) { return vsetgtu2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmpges2(unsigned a, unsigned b) { return vsetges2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vcmpgeu2(unsigned a, unsigned b) { return vsetgeu2(a, b) * 0xffff; }

__host__ __device__ inline unsigned vabs4(unsigned a) { return detail::lanewise<std::int8_t, detail::Distance>(a, 0); }

__host__ __device__ inline unsigned vabsss4(unsigned a)
{
    return detail::saturating<std::int8_t, detail::Distance>(a, 0);
}

__host__ __device__ inline unsigned vneg4(unsigned a)
{
    return detail::lanewise<std::int8_t, detail::Difference>(0, a);
}

__host__ __device__ inline unsigned vnegss4(unsigned a)
{
    return detail::saturating<std::int8_t, detail::Difference>(0, a);
}

__host__ __device__ inline unsigned vadd4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Sum>(a, b);
}

__host__ __device__ inline unsigned vaddss4(unsigned a, unsigned b)
{
    return detail::saturating<std::int8_t, detail::Sum>(a, b);
}

__host__ __device__ inline unsigned vaddus4(unsigned a, unsigned b)
{
    return detail::saturating<std::uint8_t, detail::Sum>(a, b);
}

__host__ __device__ inline unsigned vsub4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Difference>(a, b);
}

__host__ __device__ inline unsigned vsubss4(unsigned a, unsigned b)
{
    return detail::saturating<std::int8_t, detail::Difference>(a, b);
}

__host__ __device__ inline unsigned vsubus4(unsigned a, unsigned b)
{
    return detail::saturating<std::uint8_t, detail::Difference>(a, b);
}

__host__ __device__ inline unsigned vhaddu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::HalfSum>(a, b);
}

__host__ __device__ inline unsigned vavgs4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::Average>(a, b);
}

__host__ __device__ inline unsigned vavgu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Average>(a, b);
}

__host__ __device__ inline unsigned vabsdiffs4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::Distance>(a, b);
}

__host__ __device__ inline unsigned vabsdiffu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Distance>(a, b);
}

__host__ __device__ inline unsigned vmins4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::Least>(a, b);
}

__host__ __device__ inline unsigned vminu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Least>(a, b);
}

__host__ __device__ inline unsigned vmaxs4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::Greatest>(a, b);
}

__host__ __device__ inline unsigned vmaxu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Greatest>(a, b);
}

__host__ __device__ inline unsigned vsads4(unsigned a, unsigned b) { return detail::total_distance<std::int8_t>(a, b); }

__device__ inline unsigned vsadu4(unsigned a, unsigned b) { return __builtin_amdgcn_sad_u8(a, b, 0); }

__host__ __device__ inline unsigned vseteq4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Equal>(a, b);
}

__host__ __device__ inline unsigned vsetne4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Unequal>(a, b);
}

__host__ __device__ inline unsigned vsetlts4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::Less>(a, b);
}

__host__ __device__ inline unsigned vsetltu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Less>(a, b);
}

__host__ __device__ inline unsigned vsetles4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::LessOrEqual>(a, b);
}

__host__ __device__ inline unsigned vsetleu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::LessOrEqual>(a, b);
}

__host__ __device__ inline unsigned vsetgts4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::Less>(b, a);
}

__host__ __device__ inline unsigned vsetgtu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::Less>(b, a);
}

__host__ __device__ inline unsigned vsetges4(unsigned a, unsigned b)
{
    return detail::lanewise<std::int8_t, detail::LessOrEqual>(b, a);
}

__host__ __device__ inline unsigned vsetgeu4(unsigned a, unsigned b)
{
    return detail::lanewise<std::uint8_t, detail::LessOrEqual>(b, a);
}

__host__ __device__ inline unsigned vcmpeq4(unsigned a, unsigned b) { return vseteq4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmpne4(unsigned a, unsigned b) { return vsetne4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmplts4(unsigned a, unsigned b) { return vsetlts4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmpltu4(unsigned a, unsigned b) { return vsetltu4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmples4(unsigned a, unsigned b) { return vsetles4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmpleu4(unsigned a, unsigned b) { return vsetleu4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmpgts4(unsigned a, unsigned b) { return vsetgts4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmpgtu4(unsigned a, unsigned b) { return vsetgtu4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmpges4(unsigned a, unsigned b) { return vsetges4(a, b) * 0xff; }

__host__ __device__ inline unsigned vcmpgeu4(unsigned a, unsigned b) { return vsetgeu4(a, b) * 0xff; }

} // namespace hip_compat
