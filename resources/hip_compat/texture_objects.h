// SPDX-License-Identifier: MIT-0
// Texture and surface objects that run in software. A handle leads to a description in device memory.
#pragma once

#include "arrays.h"
#include "qualifiers.h"

#include <cmath>
#include <cstring>

namespace hip_compat {

using TextureObject_t = unsigned long long;

using SurfaceObject_t = unsigned long long;

struct ResourceDesc {
    hipResourceType resType;
    union {
        struct {
            Array* array;
        } array;
        struct {
            MipmappedArray* mipmap;
        } mipmap;
        struct {
            void* devPtr;
            hipChannelFormatDesc desc;
            size_t sizeInBytes;
        } linear;
        struct {
            void* devPtr;
            hipChannelFormatDesc desc;
            size_t width, height, pitchInBytes;
        } pitch2D;
    } res;
    unsigned flags;
};

namespace textures {

// A handle is the complement of an address. So a kernel can tell one that HIP made, and HIP's functions find no memory
// behind one of these.
HIP_COMPAT_HOST_DEVICE constexpr bool is_software_handle(unsigned long long handle) { return handle >> 63 != 0; }

// One mipmap level. The strides are in bytes. Layers lie like slices.
struct Image {
    char* data;
    size_t row_stride, slice_stride;
    int size[3];
};

struct Texture {
    // An element that holds the border colour.
    alignas(16) char border[16];
    hipChannelFormatKind kind;
    int channel_bytes, channels;
    // As for NVIDIA's hardware, an array of one dimension has two, unless it has layers.
    int dimensions, layers, level_count;
    hipTextureAddressMode address_modes[3];
    bool is_filtered, is_normalised, reads_normalised, blends_levels;
    // How many fractional bits of a normalised coordinate count.
    int coordinate_bits[3];
    // In 256ths of a level.
    int level_bias, lowest_level, highest_level;
    Image levels[most_mipmap_levels];
    // How many channels are in sRGB, and the linear value of each of their bytes, in 16 bits.
    int srgb_channels;
    unsigned short linear_of_srgb[256];
    // As they were given, for the queries.
    ResourceDesc resource;
    hipResourceViewDesc view;
    hipTextureDesc settings;
};

HIP_COMPAT_HOST_DEVICE inline int clamp_index(int index, int size)
{
    return index < 0 ? 0 : index < size ? index : size - 1;
}

inline void set_format(Texture& texture, const hipChannelFormatDesc& format)
{
    texture.kind = format.f;
    texture.channel_bytes = format.x / 8;
    texture.channels = channel_count(format);
}

inline void add_level(Texture& texture, const Array& array)
{
    const size_t rows = at_least_one(array.extent.height), slices = at_least_one(array.extent.depth);
    set_format(texture, array.format);
    texture.layers = has_layers(array) ? int(slices) : 1;
    texture.dimensions = has_layers(array) ? (array.extent.height > 0 ? 2 : 1) : (array.extent.depth > 0 ? 3 : 2);
    texture.is_normalised = (array.flags & hipArrayCubemap) != 0;
    texture.levels[texture.level_count++] = {array.data,
                                             row_bytes(array),
                                             row_bytes(array) * rows,
                                             {int(array.extent.width), int(rows), has_layers(array) ? 1 : int(slices)}};
}

inline bool set_memory(Texture& texture, void* data, const hipChannelFormatDesc& format, size_t width, size_t height,
                       size_t pitch)
{
    const size_t bytes = element_bytes(format);
    if (!data || (reinterpret_cast<size_t>(data) | pitch) % bytes != 0 ||
        (width | height) >> (height > 0 ? 20 : 31) != 0)
        return false;
    add_level(texture, {static_cast<char*>(data), format, {width, height, 0}, 0, false});
    texture.levels[0].row_stride = pitch;
    texture.dimensions = height > 0 ? 2 : 1;
    return true;
}

inline bool set_resource(Texture& texture, const ResourceDesc& resource)
{
    texture.resource = resource;
    const auto& res = resource.res;
    switch (resource.resType) {
    case hipResourceTypeArray:
        if (res.array.array)
            add_level(texture, *res.array.array);
        break;
    case hipResourceTypeMipmappedArray:
        for (unsigned level = 0; res.mipmap.mipmap && level < res.mipmap.mipmap->level_count; ++level)
            add_level(texture, res.mipmap.mipmap->levels[level]);
        break;
    case hipResourceTypeLinear:
        return is_valid_format(res.linear.desc) &&
               set_memory(texture, res.linear.devPtr, res.linear.desc,
                          res.linear.sizeInBytes / element_bytes(res.linear.desc), 0, 0);
    case hipResourceTypePitch2D:
        return is_valid_format(res.pitch2D.desc) && res.pitch2D.width > 0 && res.pitch2D.height > 0 &&
               res.pitch2D.width * element_bytes(res.pitch2D.desc) <= res.pitch2D.pitchInBytes &&
               set_memory(texture, res.pitch2D.devPtr, res.pitch2D.desc, res.pitch2D.width, res.pitch2D.height,
                          res.pitch2D.pitchInBytes);
    }
    return texture.level_count > 0;
}

// A view picks levels and layers. One that changes the format is refused.
inline bool set_view(Texture& texture, const hipResourceViewDesc& view)
{
    texture.view = view;
    // The formats come in threes: unsigned and signed integers of each size, then half and float.
    const int size = texture.channel_bytes / 2;
    const int type =
        texture.kind == hipChannelFormatKindFloat ? 5 + size : 2 * size + (texture.kind == hipChannelFormatKindSigned);
    const bool keeps_format =
        view.format == hipResViewFormatNone || int(view.format) == 1 + 3 * type + texture.channels / 2;
    if (!keeps_format || view.firstMipmapLevel > view.lastMipmapLevel ||
        view.lastMipmapLevel >= unsigned(texture.level_count) || view.firstLayer > view.lastLayer ||
        view.lastLayer >= unsigned(texture.layers))
        return false;
    texture.level_count = int(view.lastMipmapLevel - view.firstMipmapLevel + 1);
    texture.layers = int(view.lastLayer - view.firstLayer + 1);
    for (int level = 0; level < texture.level_count; ++level) {
        Image& image = texture.levels[level] = texture.levels[view.firstMipmapLevel + level];
        image.data += view.firstLayer * image.slice_stride;
    }
    return true;
}

// As in hardware, a normalised value is cut to four bits more than its channel has and then rounded, a half is cut off,
// and an integer that is read as one takes the float's bits.
inline unsigned border_channel(const Texture& texture, int channel)
{
    const float colour = texture.settings.borderColor[channel];
    unsigned bits;
    std::memcpy(&bits, &colour, sizeof bits);
    if (texture.reads_normalised) {
        const bool is_signed = texture.kind == hipChannelFormatKindSigned;
        const double range = 1 << (8 * texture.channel_bytes - is_signed);
        double value = std::fmin(std::fmax(colour, is_signed ? -1 : 0), 1);
        if (channel < texture.srgb_channels)
            value = value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
        const double magnitude =
            std::ceil(std::floor(std::fabs(value) * 16 * range) / (16 * range) * (range - 1) - 0.5);
        return unsigned(int(std::copysign(magnitude, value)));
    }
    if (texture.kind != hipChannelFormatKindFloat || texture.channel_bytes == 4)
        return bits;
    const unsigned sign = bits >> 16 & 0x8000, magnitude = bits & 0x7fffffff;
    if (magnitude >= 0x7f800000)
        return sign | (magnitude > 0x7f800000 ? 0x7fff : 0x7c00);
    if (magnitude < 0x38800000)
        return sign | unsigned(std::ldexp(std::fabs(colour), 24));
    return sign | (magnitude < 0x47800000 ? (magnitude >> 13) - (112 << 10) : 0x7bff);
}

inline void set_srgb(Texture& texture)
{
    texture.srgb_channels = texture.channels == 4 ? 3 : 1;
    for (int byte = 0; byte < 256; ++byte) {
        const double value = byte / 255.0;
        const double linear = value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        texture.linear_of_srgb[byte] = static_cast<unsigned short>(std::lround(linear * 65535));
    }
}

inline int fixed_level(float level) { return int(std::fmin(std::fmax(level, -32), 32) * 256); }

// Returns false for the settings that CUDA refuses.
inline bool set_sampler(Texture& texture, const hipTextureDesc& settings)
{
    const bool is_float = texture.kind == hipChannelFormatKindFloat;
    texture.settings = settings;
    texture.is_filtered = settings.filterMode == hipFilterModeLinear;
    texture.reads_normalised = settings.readMode == hipReadModeNormalizedFloat;
    if (texture.reads_normalised ? is_float || texture.channel_bytes == 4 : texture.is_filtered && !is_float)
        return false;
    texture.is_normalised |= settings.normalizedCoords != 0;
    const int* const size = texture.levels[0].size;
    const int longest = size[0] > size[1] ? size[0] : size[1];
    int* const bits = texture.coordinate_bits;
    bits[2] = size[2] > 2300 ? 22 : 21;
    bits[0] = bits[1] = longest > 65536 ? 23 : longest > 8192 ? 22 : bits[2];
    // Wrapping and mirroring need normalised coordinates.
    for (int axis = 0; axis < 3; ++axis) {
        const hipTextureAddressMode mode = settings.addressMode[axis];
        texture.address_modes[axis] =
            texture.is_normalised || mode == hipAddressModeBorder ? mode : hipAddressModeClamp;
    }
    texture.is_normalised |= texture.resource.resType == hipResourceTypeMipmappedArray;
    if (settings.sRGB && texture.reads_normalised && texture.kind == hipChannelFormatKindUnsigned &&
        texture.channel_bytes == 1)
        set_srgb(texture);
    for (int channel = 0; channel < texture.channels; ++channel) {
        const unsigned value = border_channel(texture, channel);
        std::memcpy(texture.border + channel * texture.channel_bytes, &value, size_t(texture.channel_bytes));
    }
    const int last = (texture.level_count - 1) * 256;
    texture.blends_levels = settings.mipmapFilterMode == hipFilterModeLinear && (is_float || texture.reads_normalised);
    texture.level_bias = fixed_level(settings.mipmapLevelBias);
    texture.lowest_level = clamp_index(fixed_level(settings.minMipmapLevelClamp), last + 1);
    texture.highest_level = clamp_index(fixed_level(settings.maxMipmapLevelClamp), last + 1);
    return true;
}

inline hipError_t upload_texture(unsigned long long* handle, const Texture& texture)
{
    void* copy = nullptr;
    hipError_t error = hipMalloc(&copy, sizeof(Texture));
    if (error == hipSuccess)
        error = hipMemcpy(copy, &texture, sizeof(Texture), hipMemcpyHostToDevice);
    // The copy must be complete before a kernel of any stream reads it.
    if (error == hipSuccess)
        error = hipStreamSynchronize(nullptr);
    if (error == hipSuccess)
        *handle = ~reinterpret_cast<unsigned long long>(copy);
    else
        static_cast<void>(hipFree(copy));
    return error;
}

inline hipError_t destroy_texture(unsigned long long handle)
{
    if (handle == 0)
        return hipSuccess;
    return is_software_handle(handle) ? hipFree(reinterpret_cast<void*>(~handle)) : invalid_value();
}

template <typename T>
inline hipError_t download_member(T* member, unsigned long long handle, size_t offset)
{
    if (!is_software_handle(handle))
        return invalid_value();
    return hipMemcpy(member, reinterpret_cast<char*>(~handle) + offset, sizeof(T), hipMemcpyDeviceToHost);
}

} // namespace textures

inline hipError_t CreateTextureObject(TextureObject_t* handle, const ResourceDesc* resource,
                                      const hipTextureDesc* settings, const hipResourceViewDesc* view)
{
    textures::Texture texture = {};
    if (!handle || !resource || !settings || !textures::set_resource(texture, *resource) ||
        (view && !textures::set_view(texture, *view)) || !textures::set_sampler(texture, *settings))
        return textures::invalid_value();
    return textures::upload_texture(handle, texture);
}

inline hipError_t DestroyTextureObject(TextureObject_t handle) { return textures::destroy_texture(handle); }

inline hipError_t GetTextureObjectResourceDesc(ResourceDesc* resource, TextureObject_t handle)
{
    return textures::download_member(resource, handle, offsetof(textures::Texture, resource));
}

inline hipError_t GetTextureObjectResourceViewDesc(hipResourceViewDesc* view, TextureObject_t handle)
{
    return textures::download_member(view, handle, offsetof(textures::Texture, view));
}

inline hipError_t GetTextureObjectTextureDesc(hipTextureDesc* settings, TextureObject_t handle)
{
    return textures::download_member(settings, handle, offsetof(textures::Texture, settings));
}

inline hipError_t CreateSurfaceObject(SurfaceObject_t* handle, const ResourceDesc* resource)
{
    textures::Texture texture = {};
    if (!handle || !resource || resource->resType != hipResourceTypeArray ||
        !textures::set_resource(texture, *resource))
        return textures::invalid_value();
    return textures::upload_texture(handle, texture);
}

inline hipError_t DestroySurfaceObject(SurfaceObject_t handle) { return textures::destroy_texture(handle); }

inline hipError_t GetSurfaceObjectResourceDesc(ResourceDesc* resource, SurfaceObject_t handle)
{
    return textures::download_member(resource, handle, offsetof(textures::Texture, resource));
}

#ifdef __HIPCC__

namespace textures {

// In constant memory, the description is read once for a wavefront, and outside loops.
__device__ inline const Texture& texture_of(unsigned long long handle)
{
    if (!is_software_handle(handle))
        __builtin_trap();
#ifdef __HIP_DEVICE_COMPILE__
    return *(const Texture*)(const __attribute__((address_space(4))) Texture*)~handle;
#else
    return *reinterpret_cast<const Texture*>(~handle);
#endif
}

// A negative layer counts as a large one.
__device__ inline int clamp_layer(const Texture& texture, int layer)
{
    return unsigned(layer) < unsigned(texture.layers) ? layer : texture.layers - 1;
}

// Tells the compiler that an address is in global memory, and aligned for the type.
template <typename T>
__device__ inline T* global_address(const char* address)
{
#ifdef __HIP_DEVICE_COMPILE__
    return (T*)(__attribute__((address_space(1))) T*)reinterpret_cast<size_t>(address);
#else
    return reinterpret_cast<T*>(const_cast<char*>(address));
#endif
}

} // namespace textures

#endif

} // namespace hip_compat
