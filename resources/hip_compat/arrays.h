// SPDX-License-Identifier: MIT-0
// CUDA arrays in plain device memory, for textures and surfaces that run in software. The types differ from HIP's, so
// that the compiler refuses to mix the two kinds of array.
#pragma once

#include <hip/hip_runtime.h>

#include <cstddef>

namespace hip_compat {

// Rows, slices and layers follow each other without padding.
struct Array {
    char* data;
    hipChannelFormatDesc format;
    hipExtent extent;
    unsigned flags;
    bool is_mipmap_level;
};

using Array_t = Array*;

using Array_const_t = const Array*;

namespace textures {

constexpr unsigned most_mipmap_levels = 18;

} // namespace textures

struct MipmappedArray {
    Array levels[textures::most_mipmap_levels];
    unsigned level_count;
};

using MipmappedArray_t = MipmappedArray*;

using MipmappedArray_const_t = const MipmappedArray*;

namespace textures {

// A call that HIP refuses leaves the error for hipGetLastError to find.
inline hipError_t invalid_value() { return hipMalloc(static_cast<void**>(nullptr), 1); }

inline size_t at_least_one(size_t size) { return size > 0 ? size : 1; }

inline int channel_count(const hipChannelFormatDesc& format) { return format.w ? 4 : format.y ? 2 : 1; }

inline size_t element_bytes(const hipChannelFormatDesc& format) { return size_t(format.x / 8 * channel_count(format)); }

// As in CUDA, an element has one, two or four channels of one size.
inline bool is_valid_format(const hipChannelFormatDesc& format)
{
    const bool is_integer = format.f == hipChannelFormatKindSigned || format.f == hipChannelFormatKindUnsigned;
    return (is_integer || format.f == hipChannelFormatKindFloat) &&
           (format.x == 32 || format.x == 16 || (format.x == 8 && is_integer)) && format.z == format.w &&
           (format.y == format.x || (format.y == 0 && format.z == 0)) && (format.z == format.x || format.z == 0);
}

inline size_t row_bytes(const Array& array) { return array.extent.width * element_bytes(array.format); }

inline size_t array_bytes(const Array& array)
{
    return row_bytes(array) * at_least_one(array.extent.height) * at_least_one(array.extent.depth);
}

inline bool has_layers(const Array& array) { return (array.flags & (hipArrayLayered | hipArrayCubemap)) != 0; }

inline hipError_t allocate_array(Array& array)
{
    const hipExtent& extent = array.extent;
    const bool is_layered = (array.flags & hipArrayLayered) != 0;
    const bool is_cube = extent.width == extent.height && (is_layered ? extent.depth % 6 == 0 : extent.depth == 6);
    const bool has_valid_shape = (has_layers(array) ? extent.depth > 0 : extent.height > 0 || extent.depth == 0) &&
                                 (is_cube || !(array.flags & hipArrayCubemap));
    // Indices are ints, and the size in bytes must not wrap.
    const bool fits = (extent.width | extent.height | extent.depth) < 1 << 20;
    if (!is_valid_format(array.format) || extent.width == 0 || !has_valid_shape || !fits)
        return invalid_value();
    return hipMalloc(reinterpret_cast<void**>(&array.data), array_bytes(array));
}

} // namespace textures

inline hipError_t Malloc3DArray(Array** array, const hipChannelFormatDesc* format, hipExtent extent, unsigned flags = 0)
{
    if (!array || !format)
        return textures::invalid_value();
    Array made = {nullptr, *format, extent, flags, false};
    const hipError_t error = textures::allocate_array(made);
    *array = error == hipSuccess ? new Array(made) : nullptr;
    return error;
}

inline hipError_t MallocArray(Array** array, const hipChannelFormatDesc* format, size_t width, size_t height = 0,
                              unsigned flags = 0)
{
    return Malloc3DArray(array, format, hipExtent{width, height, 0}, flags);
}

inline hipError_t FreeArray(Array* array)
{
    if (!array || array->is_mipmap_level)
        return hipSuccess;
    const hipError_t error = hipFree(array->data);
    delete array;
    return error;
}

inline hipError_t ArrayGetInfo(hipChannelFormatDesc* format, hipExtent* extent, unsigned* flags, const Array* array)
{
    if (!array)
        return textures::invalid_value();
    if (format)
        *format = array->format;
    if (extent)
        *extent = array->extent;
    if (flags)
        *flags = array->flags;
    return hipSuccess;
}

inline hipError_t GetChannelDesc(hipChannelFormatDesc* format, const Array* array)
{
    return ArrayGetInfo(format, nullptr, nullptr, array);
}

inline hipError_t FreeMipmappedArray(MipmappedArray* mipmap)
{
    hipError_t error = hipSuccess;
    for (unsigned level = 0; mipmap && level < mipmap->level_count && error == hipSuccess; ++level)
        error = hipFree(mipmap->levels[level].data);
    delete mipmap;
    return error;
}

// Each level has half the size of the one before, until it is a single element.
inline hipError_t MallocMipmappedArray(MipmappedArray** mipmap, const hipChannelFormatDesc* format, hipExtent extent,
                                       unsigned levels, unsigned flags = 0)
{
    if (!mipmap || !format)
        return textures::invalid_value();
    MipmappedArray* made = new MipmappedArray();
    Array level = {nullptr, *format, extent, flags, true};
    hipError_t error = hipSuccess;
    bool can_shrink = true;
    do {
        error = made->level_count < textures::most_mipmap_levels ? textures::allocate_array(level)
                                                                 : textures::invalid_value();
        if (error == hipSuccess)
            made->levels[made->level_count++] = level;
        can_shrink = false;
        size_t* const sizes[] = {&level.extent.width, &level.extent.height, &level.extent.depth};
        for (int axis = 0; axis < (textures::has_layers(level) ? 2 : 3); ++axis) {
            can_shrink |= *sizes[axis] > 1;
            *sizes[axis] = *sizes[axis] > 1 ? *sizes[axis] / 2 : *sizes[axis];
        }
    } while (error == hipSuccess && can_shrink && made->level_count < levels);
    if (error != hipSuccess)
        static_cast<void>(FreeMipmappedArray(made));
    *mipmap = error == hipSuccess ? made : nullptr;
    return error;
}

inline hipError_t GetMipmappedArrayLevel(Array** array, const MipmappedArray* mipmap, unsigned level)
{
    if (!array || !mipmap || level >= mipmap->level_count)
        return textures::invalid_value();
    *array = const_cast<Array*>(&mipmap->levels[level]);
    return hipSuccess;
}

} // namespace hip_compat
