// SPDX-License-Identifier: MIT-0
// Addresses and filters textures as NVIDIA's texture unit does: positions and weights have 8 fractional bits, and the
// weights of a sample add up to exactly one.
#pragma once

#include "texture_objects.h"

#include <cfloat>
#include <type_traits>

#ifdef __HIPCC__

namespace hip_compat {

namespace textures {

template <typename T, typename = void>
struct ChannelOf {
    using Type = T;
};
template <typename T>
struct ChannelOf<T, decltype(void(T().x))> {
    using Type = typename std::decay<decltype(T().x)>::type;
};

template <typename T>
struct ChannelCount : std::integral_constant<int, sizeof(T) / sizeof(typename ChannelOf<T>::Type)> {};

// What a fetch through a texture reference returns.
template <typename T, hipTextureReadMode mode, int channels = ChannelCount<T>::value>
using Fetched = typename std::conditional<
    mode == hipReadModeElementType, T,
    typename std::conditional<channels == 1, float,
                              typename std::conditional<channels == 2, float2, float4>::type>::type>::type;

// As in hardware, a fetch gives 32 bits for each channel, whatever type the kernel asks for.
template <int N>
struct Words {
    unsigned of[N];
};

template <typename To, typename From>
__device__ inline To same_bits(From from)
{
    To to;
    __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
    return to;
}

template <typename T, int N>
__device__ inline T from_words(const Words<N>& words)
{
    using Channel = typename ChannelOf<T>::Type;
    static_assert(std::is_arithmetic<Channel>::value && sizeof(Channel) <= 4 && N != 3 && N <= 4,
                  "A texture gives one, two or four floats or integers of up to 32 bits");
    struct {
        Channel of[N];
    } channels;
    for (int channel = 0; channel < N; ++channel)
        channels.of[channel] = same_bits<Channel>(words.of[channel]);
    return same_bits<T>(channels);
}

__device__ inline float float_of_half(unsigned half)
{
    const unsigned magnitude = half & 0x7fff;
    const float value = magnitude < 0x400
                            ? float(magnitude) * (1.0f / 16777216)
                            : same_bits<float>((magnitude + ((magnitude < 0x7c00 ? 112 : 224) << 10)) << 13);
    return same_bits<float>(same_bits<unsigned>(value) | (half & 0x8000) << 16);
}

// To the nearest half, and away from zero in a tie.
__device__ inline float rounded_to_half(double value)
{
    if (::fabs(value) < 1.0 / 16384)
        return float(::round(value * 16777216) * (1.0 / 16777216));
    const unsigned long long dropped = (1ull << 42) - 1, bits = same_bits<unsigned long long>(value);
    return float(value == value ? same_bits<double>((bits + dropped / 2 + 1) & ~dropped) : value);
}

// The commonest format needs no conversion, and gets code of its own.
template <int N>
__device__ inline bool holds_floats(const Texture& texture)
{
    return texture.kind == hipChannelFormatKindFloat && texture.channel_bytes == 4 && texture.channels == N;
}

// Gives floats for floats and halves, and otherwise integers. A channel that the texture lacks is 0.
template <int N, bool floats>
__device__ inline Words<N> load_element(const Texture& texture, const char* element)
{
    Words<N> words = {};
    const bool is_signed = texture.kind == hipChannelFormatKindSigned;
    for (int channel = 0; channel < N; ++channel) {
        unsigned& word = words.of[channel];
        if (!floats && channel >= texture.channels)
            continue;
        if (floats || texture.channel_bytes == 4) {
            __builtin_memcpy(&word, global_address<unsigned>(element) + channel, 4);
        } else if (texture.channel_bytes == 2) {
            unsigned short bits;
            __builtin_memcpy(&bits, global_address<unsigned short>(element) + channel, 2);
            word = is_signed ? unsigned(short(bits)) : bits;
            if (texture.kind == hipChannelFormatKindFloat)
                word = same_bits<unsigned>(float_of_half(bits));
        } else {
            const unsigned char bits = global_address<unsigned char>(element)[channel];
            word = is_signed ? unsigned(static_cast<signed char>(bits)) : bits;
            if (channel < texture.srgb_channels)
                word = texture.linear_of_srgb[bits];
        }
    }
    return words;
}

// The integer that a normalised read gives as 1.
__device__ inline int unit_of(const Texture& texture, int channel)
{
    const int bits = channel < texture.srgb_channels ? 16 : 8 * texture.channel_bytes;
    return (1 << (bits - (texture.kind == hipChannelFormatKindSigned))) - 1;
}

__device__ inline unsigned normalised_word(double value, int unit)
{
    return same_bits<unsigned>(value < -unit ? -1.0f : float(value * (1.0 / unit)));
}

template <int N, bool floats>
__device__ inline Words<N> read_element(const Texture& texture, const char* element)
{
    Words<N> words = load_element<N, floats>(texture, element);
    if (!floats && texture.reads_normalised) {
        for (int channel = 0; channel < N; ++channel)
            words.of[channel] = normalised_word(int(words.of[channel]), unit_of(texture, channel));
    }
    return words;
}

// A coordinate in 512ths of an element.
__device__ inline int position_of(const Texture& texture, const Image& image, int axis, float coordinate)
{
    const int size = image.size[axis];
    const hipTextureAddressMode mode = texture.address_modes[axis];
    // Denormals and NaNs count as 0.
    const float x = ::fabsf(coordinate) >= FLT_MIN ? coordinate : 0;
    if (!texture.is_normalised)
        return int(::floorf(::fminf(::fmaxf(x, -2), float(size + 2)) * 512));
    const int bits = texture.coordinate_bits[axis];
    const bool repeats = mode == hipAddressModeWrap || mode == hipAddressModeMirror;
    const float near = !repeats ? ::fminf(::fmaxf(x, -2), 2) : ::fabsf(x) < 1 << 24 ? x - 2 * ::truncf(x / 2) : 0;
    int fixed = int(::floorf(near * float(1 << bits)));
    if (repeats)
        fixed &= ((mode == hipAddressModeWrap ? 1 : 2) << bits) - 1;
    return int(static_cast<long long>(fixed) * size >> (bits - 9));
}

// Gives -1 for the border. An index that repeats is at most one element outside its period.
__device__ inline int addressed_index(hipTextureAddressMode mode, int index, int size)
{
    if (mode == hipAddressModeWrap)
        return index < 0 ? size - 1 : index < size ? index : 0;
    if (mode == hipAddressModeBorder)
        return unsigned(index) < unsigned(size) ? index : -1;
    return clamp_index(mode == hipAddressModeMirror && index >= size ? 2 * size - 1 - index : index, size);
}

struct Coordinates {
    float along[3];
};

// The elements on both sides of a point along each axis, and the weight of the second, in 256ths.
struct Footprint {
    int first[3], second[3], weight[3];
};

template <int D>
__device__ inline Footprint footprint_of(const Texture& texture, const Image& image, Coordinates point,
                                         bool is_filtered, bool gathers = false)
{
    Footprint footprint = {};
    for (int axis = 0; axis < D; ++axis) {
        const int position = position_of(texture, image, axis, point.along[axis]);
        int fixed = is_filtered ? ((position + 1) >> 1) - 128 : (position >> 1) & ~255;
        if (texture.address_modes[axis] == hipAddressModeClamp && !gathers)
            fixed = clamp_index(fixed, 256 * image.size[axis] - 255);
        footprint.first[axis] = addressed_index(texture.address_modes[axis], fixed >> 8, image.size[axis]);
        footprint.second[axis] = addressed_index(texture.address_modes[axis], (fixed >> 8) + 1, image.size[axis]);
        footprint.weight[axis] = fixed & 255;
    }
    return footprint;
}

// Bit 0 of `corner` picks the second element along x, bit 1 along y and bit 2 along z.
template <int N, bool floats>
__device__ inline const char* element_at(const Texture& texture, const Image& image, const Footprint& footprint,
                                         int corner, int layer)
{
    const int x = corner & 1 ? footprint.second[0] : footprint.first[0];
    const int y = corner & 2 ? footprint.second[1] : footprint.first[1];
    const int z = corner & 4 ? footprint.second[2] : footprint.first[2];
    const unsigned bytes = unsigned(floats ? 4 * N : texture.channel_bytes * texture.channels);
    const size_t offset =
        unsigned(x) * bytes + unsigned(y) * image.row_stride + unsigned(z + layer) * image.slice_stride;
    return (x | y | z) < 0 ? texture.border : image.data + offset;
}

// The whole is shared out along z, then x, then y, and rounded each time.
__device__ inline int corner_weight(const Footprint& footprint, int corner, int whole)
{
    const int along_z = (whole * footprint.weight[2] + 127) >> 8;
    const int slice = corner & 4 ? along_z : whole - along_z;
    const int along_x = (slice * footprint.weight[0] + 128) >> 8;
    const int column = corner & 1 ? along_x : slice - along_x;
    const int along_y = (column * footprint.weight[1] + 127 + (corner & 1)) >> 8;
    return corner & 2 ? along_y : column - along_y;
}

// Adds the elements around a point, with weights that come to `whole`. An element without weight adds nothing, even if
// it is infinite, and neither does a denormal.
template <int N, bool floats, int D>
__device__ inline void add_samples(double (&sums)[N], const Texture& texture, const Image& image,
                                   const Footprint& footprint, int layer, int whole)
{
    const auto add = [&](int corner) {
        const int weight = corner_weight(footprint, corner, whole);
        const Words<N> words =
            load_element<N, floats>(texture, element_at<N, floats>(texture, image, footprint, corner, layer));
        for (int channel = 0; channel < N; ++channel) {
            const unsigned word = words.of[channel];
            const bool is_float = floats || texture.kind == hipChannelFormatKindFloat;
            const float value = !is_float ? float(int(word)) : word & 0x7f800000 ? same_bits<float>(word) : 0;
            sums[channel] += double(weight ? value : 0) * weight;
        }
    };
    if (floats) {
#pragma unroll
        for (int corner = 0; corner < 1 << D; ++corner)
            add(corner);
    } else {
#pragma unroll 1
        for (int corner = 0; corner < 1 << D; ++corner)
            add(corner);
    }
}

// A filtered half has the precision of a half, and a filtered integer has 16 bits.
template <int N, bool floats>
__device__ inline Words<N> words_of_sums(const Texture& texture, const double (&sums)[N])
{
    Words<N> words;
    for (int channel = 0; channel < N; ++channel) {
        const double value = sums[channel] * (1.0 / 256);
        const int unit = texture.kind == hipChannelFormatKindSigned ? 32767 : 65535;
        if (floats || texture.channel_bytes == 4)
            words.of[channel] = same_bits<unsigned>(float(value));
        else if (texture.kind == hipChannelFormatKindFloat)
            words.of[channel] = same_bits<unsigned>(rounded_to_half(value));
        else
            words.of[channel] =
                normalised_word(::floor(value * (double(unit) / unit_of(texture, channel)) + 0.5), unit);
    }
    return words;
}

template <int N, bool floats>
__device__ inline Words<N> nearest_element(const Texture& texture, const Image& image, const Footprint& footprint,
                                           int layer)
{
    return read_element<N, floats>(texture, element_at<N, floats>(texture, image, footprint, 0, layer));
}

// Handles every format and level.
template <int N, int D>
__device__ inline Words<N> sample_any(const Texture& texture, Coordinates point, int layer, int level)
{
    const int first = (level + (texture.blends_levels ? 0 : 128)) >> 8;
    const int blend = texture.blends_levels ? level & 255 : 0;
    double sums[N] = {};
#pragma unroll 1
    for (int next = 0; next <= (blend > 0); ++next) {
        const Image& image = texture.levels[first + next];
        const Footprint footprint = footprint_of<D>(texture, image, point, texture.is_filtered);
        if (!texture.is_filtered && blend == 0)
            return nearest_element<N, false>(texture, image, footprint, layer);
        add_samples<N, false, D>(sums, texture, image, footprint, layer, next ? blend : 256 - blend);
    }
    return words_of_sums<N, false>(texture, sums);
}

// `level` is in 256ths. A fetch with the wrong number of dimensions gives 0.
template <typename T, int D>
__device__ inline T sample(const Texture& texture, Coordinates point, int layer, int level = 0)
{
    constexpr int N = ChannelCount<T>::value;
    level = level > texture.highest_level ? texture.highest_level : level;
    level = level < texture.lowest_level ? texture.lowest_level : level;
    layer = clamp_layer(texture, layer);
    if (texture.dimensions != D)
        return from_words<T>(Words<N>());
    if (level > 0 || (texture.is_filtered && !holds_floats<N>(texture)))
        return from_words<T>(sample_any<N, D>(texture, point, layer, level));
    const Image& image = texture.levels[0];
    const Footprint footprint = footprint_of<D>(texture, image, point, texture.is_filtered);
    if (!texture.is_filtered)
        return from_words<T>(holds_floats<N>(texture) ? nearest_element<N, true>(texture, image, footprint, layer)
                                                      : nearest_element<N, false>(texture, image, footprint, layer));
    double sums[N] = {};
    add_samples<N, true, D>(sums, texture, image, footprint, layer, 256);
    return from_words<T>(words_of_sums<N, true>(texture, sums));
}

__device__ inline int biased_level(const Texture& texture, float level)
{
    return (level == level ? int(::fminf(::fmaxf(level, -64), 64) * 256) : 0) + texture.level_bias;
}

template <typename T, int D>
__device__ inline T sample_mipmap(const Texture& texture, Coordinates point, int layer, float level)
{
    return sample<T, D>(texture, point, layer, biased_level(texture, level));
}

// The longest component of the direction picks the face. Filtering stays within that face.
template <typename T>
__device__ inline T sample_cubemap(const Texture& texture, float x, float y, float z, int layer, const float* level)
{
    const float along_x = ::fabsf(x), along_y = ::fabsf(y), along_z = ::fabsf(z);
    const int axis = along_z >= along_x && along_z >= along_y ? 2 : along_y >= along_x ? 1 : 0;
    const float major = axis == 2 ? z : axis == 1 ? y : x;
    const float sign = major < 0 ? -1.0f : 1.0f, scale = 0.5f / ::fabsf(major);
    const Coordinates point = {{::fmaf(axis == 2   ? sign * x
                                       : axis == 1 ? x
                                                   : -sign * z,
                                       scale, 0.5f),
                                ::fmaf(axis == 1 ? sign * z : -y, scale, 0.5f)}};
    const int cubes = texture.layers / 6, cube = unsigned(layer) < unsigned(cubes) ? layer : cubes - 1;
    return sample<T, 2>(texture, point, 6 * cube + 2 * axis + (major < 0), level ? biased_level(texture, *level) : 0);
}

// An index outside the memory gives 0, whatever the address mode.
template <typename T>
__device__ inline T fetch_element(const Texture& texture, int x)
{
    constexpr int N = ChannelCount<T>::value;
    const Image& image = texture.levels[0];
    if (texture.dimensions != 1 || unsigned(x) >= unsigned(image.size[0]))
        return from_words<T>(Words<N>());
    const char* const element = image.data + size_t(x) * unsigned(texture.channel_bytes * texture.channels);
    return from_words<T>(holds_floats<N>(texture) ? read_element<N, true>(texture, element)
                                                  : read_element<N, false>(texture, element));
}

// One channel of the four elements that linear filtering would use.
template <typename T>
__device__ inline T gather_channel(const Texture& texture, float x, float y, int channel)
{
    static_assert(ChannelCount<T>::value == 4, "tex2Dgather gives four values");
    const Image& image = texture.levels[0];
    const Footprint footprint = footprint_of<2>(texture, image, {{x, y}}, true, true);
    const int corners[] = {2, 3, 1, 0};
    Words<4> words;
    for (int index = 0; index < 4; ++index) {
        const char* const element = element_at<4, false>(texture, image, footprint, corners[index], 0);
        words.of[index] = read_element<4, false>(texture, element).of[channel & 3];
    }
    return from_words<T>(words);
}

} // namespace textures

} // namespace hip_compat

#endif
