// SPDX-License-Identifier: MIT-0
// Binds HIP's texture references to textures that run in software. Their settings are read when they are bound.
#pragma once

#include "texture_objects.h"

#include <climits>

namespace hip_compat {

namespace textures {

// Each device has its own copy of a reference. Kernels that still use the old binding finish first.
inline hipError_t replace_binding(const textureReference* reference, TextureObject_t handle)
{
    const void* const symbol = reference;
    const size_t offset = offsetof(textureReference, textureObject);
    TextureObject_t old = 0;
    hipError_t error = hipDeviceSynchronize();
    if (error == hipSuccess)
        error = hipMemcpyFromSymbol(&old, symbol, sizeof old, offset, hipMemcpyDeviceToHost);
    if (error == hipSuccess)
        error = hipMemcpyToSymbol(symbol, &handle, sizeof handle, offset, hipMemcpyHostToDevice);
    const hipError_t freed = destroy_texture(error == hipSuccess ? old : handle);
    return error == hipSuccess ? freed : error;
}

inline hipError_t bind_reference(size_t* offset, const textureReference* reference, const ResourceDesc& resource)
{
    hipTextureDesc settings = {};
    for (int axis = 0; axis < 3; ++axis)
        settings.addressMode[axis] = reference->addressMode[axis];
    settings.filterMode = reference->filterMode;
    settings.readMode = reference->readMode;
    settings.sRGB = reference->sRGB;
    settings.normalizedCoords = reference->normalized;
    if (offset)
        *offset = 0;
    TextureObject_t handle = 0;
    const hipError_t error = CreateTextureObject(&handle, &resource, &settings, nullptr);
    return error == hipSuccess ? replace_binding(reference, handle) : error;
}

} // namespace textures

inline hipError_t BindTexture(size_t* offset, const textureReference* reference, const void* data,
                              const hipChannelFormatDesc* format, size_t bytes = UINT_MAX)
{
    ResourceDesc resource = {};
    resource.resType = hipResourceTypeLinear;
    resource.res.linear = {const_cast<void*>(data), *format,
                           bytes == UINT_MAX ? INT_MAX * size_t(format->x / 8) : bytes};
    return textures::bind_reference(offset, reference, resource);
}
inline hipError_t BindTexture(size_t* offset, const textureReference& reference, const void* data,
                              const hipChannelFormatDesc& format, size_t bytes = UINT_MAX)
{
    return BindTexture(offset, &reference, data, &format, bytes);
}
inline hipError_t BindTexture(size_t* offset, const textureReference& reference, const void* data,
                              size_t bytes = UINT_MAX)
{
    return BindTexture(offset, &reference, data, &reference.channelDesc, bytes);
}

inline hipError_t BindTexture2D(size_t* offset, const textureReference* reference, const void* data,
                                const hipChannelFormatDesc* format, size_t width, size_t height, size_t pitch)
{
    ResourceDesc resource = {};
    resource.resType = hipResourceTypePitch2D;
    resource.res.pitch2D = {const_cast<void*>(data), *format, width, height, pitch};
    return textures::bind_reference(offset, reference, resource);
}
inline hipError_t BindTexture2D(size_t* offset, const textureReference& reference, const void* data,
                                const hipChannelFormatDesc& format, size_t width, size_t height, size_t pitch)
{
    return BindTexture2D(offset, &reference, data, &format, width, height, pitch);
}
inline hipError_t BindTexture2D(size_t* offset, const textureReference& reference, const void* data, size_t width,
                                size_t height, size_t pitch)
{
    return BindTexture2D(offset, &reference, data, &reference.channelDesc, width, height, pitch);
}

// A format that is given must be the array's.
inline hipError_t BindTextureToArray(const textureReference& reference, const Array* array)
{
    ResourceDesc resource = {};
    resource.resType = hipResourceTypeArray;
    resource.res.array.array = const_cast<Array*>(array);
    return textures::bind_reference(nullptr, &reference, resource);
}
inline hipError_t BindTextureToArray(const textureReference& reference, const Array* array,
                                     const hipChannelFormatDesc& format)
{
    const bool agrees = array && format.f == array->format.f && format.x == array->format.x &&
                        textures::channel_count(format) == textures::channel_count(array->format);
    return agrees ? BindTextureToArray(reference, array) : textures::invalid_value();
}
inline hipError_t BindTextureToArray(const textureReference* reference, const Array* array,
                                     const hipChannelFormatDesc* format)
{
    return BindTextureToArray(*reference, array, *format);
}

inline hipError_t UnbindTexture(const textureReference* reference) { return textures::replace_binding(reference, 0); }
inline hipError_t UnbindTexture(const textureReference& reference) { return textures::replace_binding(&reference, 0); }

} // namespace hip_compat
