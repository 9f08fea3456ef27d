// SPDX-License-Identifier: MIT-0
// The driver API's calls for arrays, textures and surfaces that run in software.
#pragma once

#include "array_copies.h"
#include "texture_objects.h"

namespace hip_compat {

struct DRV_RESOURCE_DESC {
    HIPresourcetype resType;
    union {
        struct {
            Array* hArray;
        } array;
        struct {
            MipmappedArray* hMipmappedArray;
        } mipmap;
        struct {
            hipDeviceptr_t devPtr;
            hipArray_Format format;
            unsigned numChannels;
            size_t sizeInBytes;
        } linear;
        struct {
            hipDeviceptr_t devPtr;
            hipArray_Format format;
            unsigned numChannels;
            size_t width, height, pitchInBytes;
        } pitch2D;
    } res;
    unsigned flags;
};

struct DRV_MEMCPY2D {
    size_t srcXInBytes, srcY;
    hipMemoryType srcMemoryType;
    const void* srcHost;
    hipDeviceptr_t srcDevice;
    Array* srcArray;
    size_t srcPitch, dstXInBytes, dstY;
    hipMemoryType dstMemoryType;
    void* dstHost;
    hipDeviceptr_t dstDevice;
    Array* dstArray;
    size_t dstPitch, WidthInBytes, Height;
};

struct DRV_MEMCPY3D {
    size_t srcXInBytes, srcY, srcZ, srcLOD;
    hipMemoryType srcMemoryType;
    const void* srcHost;
    hipDeviceptr_t srcDevice;
    Array* srcArray;
    void* reserved0;
    size_t srcPitch, srcHeight, dstXInBytes, dstY, dstZ, dstLOD;
    hipMemoryType dstMemoryType;
    void* dstHost;
    hipDeviceptr_t dstDevice;
    Array* dstArray;
    void* reserved1;
    size_t dstPitch, dstHeight, WidthInBytes, Height, Depth;
};

namespace textures {

inline hipChannelFormatDesc runtime_format(hipArray_Format format, unsigned channels)
{
    hipChannelFormatKind kind = hipChannelFormatKindNone;
    int bits = 0;
    switch (format) {
    case HIP_AD_FORMAT_UNSIGNED_INT8: kind = hipChannelFormatKindUnsigned, bits = 8; break;
    case HIP_AD_FORMAT_UNSIGNED_INT16: kind = hipChannelFormatKindUnsigned, bits = 16; break;
    case HIP_AD_FORMAT_UNSIGNED_INT32: kind = hipChannelFormatKindUnsigned, bits = 32; break;
    case HIP_AD_FORMAT_SIGNED_INT8: kind = hipChannelFormatKindSigned, bits = 8; break;
    case HIP_AD_FORMAT_SIGNED_INT16: kind = hipChannelFormatKindSigned, bits = 16; break;
    case HIP_AD_FORMAT_SIGNED_INT32: kind = hipChannelFormatKindSigned, bits = 32; break;
    case HIP_AD_FORMAT_HALF: kind = hipChannelFormatKindFloat, bits = 16; break;
    case HIP_AD_FORMAT_FLOAT: kind = hipChannelFormatKindFloat, bits = 32; break;
    default: break;
    }
    return {channels > 0 ? bits : 0, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels == 4 ? bits : 0, kind};
}

inline ResourceDesc runtime_resource(const DRV_RESOURCE_DESC& resource)
{
    ResourceDesc result = {};
    result.resType = hipResourceType(resource.resType);
    const auto& res = resource.res;
    if (result.resType == hipResourceTypeArray)
        result.res.array.array = res.array.hArray;
    else if (result.resType == hipResourceTypeMipmappedArray)
        result.res.mipmap.mipmap = res.mipmap.hMipmappedArray;
    else if (result.resType == hipResourceTypeLinear)
        result.res.linear = {res.linear.devPtr, runtime_format(res.linear.format, res.linear.numChannels),
                             res.linear.sizeInBytes};
    else
        result.res.pitch2D = {res.pitch2D.devPtr, runtime_format(res.pitch2D.format, res.pitch2D.numChannels),
                              res.pitch2D.width, res.pitch2D.height, res.pitch2D.pitchInBytes};
    return result;
}

// A pitch or a height of 0 is that of the copy.
template <typename Copy>
inline hipError_t copy_for_driver(const Copy& p, size_t from_z, size_t from_rows, size_t to_z, size_t to_rows,
                                  size_t depth, const hipStream_t* stream)
{
    const hipPos from = {p.srcXInBytes, p.srcY, from_z}, to = {p.dstXInBytes, p.dstY, to_z};
    return copy_box(p.dstMemoryType == hipMemoryTypeArray
                        ? side_in_array(p.dstArray, to)
                        : side_in_memory(p.dstMemoryType == hipMemoryTypeHost ? p.dstHost : p.dstDevice,
                                         p.dstPitch ? p.dstPitch : p.WidthInBytes, to_rows ? to_rows : p.Height, to),
                    p.srcMemoryType == hipMemoryTypeArray
                        ? side_in_array(p.srcArray, from)
                        : side_in_memory(p.srcMemoryType == hipMemoryTypeHost ? p.srcHost : p.srcDevice,
                                         p.srcPitch ? p.srcPitch : p.WidthInBytes, from_rows ? from_rows : p.Height,
                                         from),
                    {p.WidthInBytes, p.Height, depth}, hipMemcpyDefault, stream);
}

} // namespace textures

inline hipError_t DrvArrayCreate(Array** array, const HIP_ARRAY_DESCRIPTOR* shape)
{
    const hipChannelFormatDesc format = textures::runtime_format(shape->Format, shape->NumChannels);
    return MallocArray(array, &format, shape->Width, shape->Height);
}

inline hipError_t DrvArray3DCreate(Array** array, const HIP_ARRAY3D_DESCRIPTOR* shape)
{
    const hipChannelFormatDesc format = textures::runtime_format(shape->Format, shape->NumChannels);
    return Malloc3DArray(array, &format, {shape->Width, shape->Height, shape->Depth}, shape->Flags);
}

inline hipError_t DrvArrayDestroy(Array* array) { return FreeArray(array); }

inline hipError_t DrvMipmappedArrayCreate(MipmappedArray** mipmap, const HIP_ARRAY3D_DESCRIPTOR* shape, unsigned levels)
{
    const hipChannelFormatDesc format = textures::runtime_format(shape->Format, shape->NumChannels);
    return MallocMipmappedArray(mipmap, &format, {shape->Width, shape->Height, shape->Depth}, levels, shape->Flags);
}

inline hipError_t DrvMipmappedArrayGetLevel(Array** array, MipmappedArray* mipmap, unsigned level)
{
    return GetMipmappedArrayLevel(array, mipmap, level);
}

inline hipError_t DrvMipmappedArrayDestroy(MipmappedArray* mipmap) { return FreeMipmappedArray(mipmap); }

inline hipError_t DrvMemcpy2D(const DRV_MEMCPY2D* p) { return textures::copy_for_driver(*p, 0, 0, 0, 0, 1, nullptr); }

inline hipError_t DrvMemcpy2DUnaligned(const DRV_MEMCPY2D* p) { return DrvMemcpy2D(p); }

inline hipError_t DrvMemcpy2DAsync(const DRV_MEMCPY2D* p, hipStream_t stream)
{
    return textures::copy_for_driver(*p, 0, 0, 0, 0, 1, &stream);
}

inline hipError_t DrvMemcpy3D(const DRV_MEMCPY3D* p)
{
    return textures::copy_for_driver(*p, p->srcZ, p->srcHeight, p->dstZ, p->dstHeight, p->Depth, nullptr);
}

inline hipError_t DrvMemcpy3DAsync(const DRV_MEMCPY3D* p, hipStream_t stream)
{
    return textures::copy_for_driver(*p, p->srcZ, p->srcHeight, p->dstZ, p->dstHeight, p->Depth, &stream);
}

inline hipError_t DrvMemcpyHtoA(Array* to, size_t offset, const void* from, size_t bytes)
{
    return MemcpyToArray(to, offset, 0, from, bytes, hipMemcpyHostToDevice);
}

inline hipError_t DrvMemcpyDtoA(Array* to, size_t offset, hipDeviceptr_t from, size_t bytes)
{
    return MemcpyToArray(to, offset, 0, from, bytes, hipMemcpyDeviceToDevice);
}

inline hipError_t DrvMemcpyAtoH(void* to, Array* from, size_t offset, size_t bytes)
{
    return MemcpyFromArray(to, from, offset, 0, bytes, hipMemcpyDeviceToHost);
}

inline hipError_t DrvMemcpyAtoD(hipDeviceptr_t to, Array* from, size_t offset, size_t bytes)
{
    return MemcpyFromArray(to, from, offset, 0, bytes, hipMemcpyDeviceToDevice);
}

// Unless a flag says otherwise, integers of 8 and 16 bits are read as normalised floats.
inline hipError_t DrvTexObjectCreate(TextureObject_t* handle, const DRV_RESOURCE_DESC* resource,
                                     const HIP_TEXTURE_DESC* given, const HIP_RESOURCE_VIEW_DESC* view)
{
    textures::Texture texture = {};
    if (!textures::set_resource(texture, textures::runtime_resource(*resource)))
        return textures::invalid_value();
    if (view && !textures::set_view(texture,
                                    {hipResourceViewFormat(view->format), view->width, view->height, view->depth,
                                     view->firstMipmapLevel, view->lastMipmapLevel, view->firstLayer, view->lastLayer}))
        return textures::invalid_value();
    const bool normalises = !(given->flags & HIP_TRSF_READ_AS_INTEGER) && texture.channel_bytes < 4 &&
                            texture.kind != hipChannelFormatKindFloat;
    hipTextureDesc settings = {};
    for (int axis = 0; axis < 3; ++axis)
        settings.addressMode[axis] = hipTextureAddressMode(given->addressMode[axis]);
    for (int channel = 0; channel < 4; ++channel)
        settings.borderColor[channel] = given->borderColor[channel];
    settings.filterMode = hipTextureFilterMode(given->filterMode);
    settings.readMode = normalises ? hipReadModeNormalizedFloat : hipReadModeElementType;
    settings.sRGB = (given->flags & HIP_TRSF_SRGB) != 0;
    settings.normalizedCoords = (given->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
    settings.mipmapFilterMode = hipTextureFilterMode(given->mipmapFilterMode);
    settings.mipmapLevelBias = given->mipmapLevelBias;
    settings.minMipmapLevelClamp = given->minMipmapLevelClamp;
    settings.maxMipmapLevelClamp = given->maxMipmapLevelClamp;
    return textures::set_sampler(texture, settings) ? textures::upload_texture(handle, texture)
                                                    : textures::invalid_value();
}

inline hipError_t DrvTexObjectDestroy(TextureObject_t handle) { return textures::destroy_texture(handle); }

inline hipError_t DrvSurfObjectCreate(SurfaceObject_t* handle, const DRV_RESOURCE_DESC* resource)
{
    const ResourceDesc converted = textures::runtime_resource(*resource);
    return CreateSurfaceObject(handle, &converted);
}

inline hipError_t DrvSurfObjectDestroy(SurfaceObject_t handle) { return textures::destroy_texture(handle); }

} // namespace hip_compat
