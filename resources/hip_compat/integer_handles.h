// SPDX-License-Identifier: MIT-0
// HIP's textures and surfaces, with handles that are integers as in CUDA. HIP's own are pointers.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

using IntegerHandle = unsigned long long;

} // namespace hip_compat

inline hipError_t hip_compat_CreateTextureObject(hip_compat::IntegerHandle* handle, const hipResourceDesc* resource,
                                                 const hipTextureDesc* settings, const hipResourceViewDesc* view)
{
    hipTextureObject_t made = nullptr;
    const hipError_t error = hipCreateTextureObject(&made, resource, settings, view);
    *handle = hip_compat::IntegerHandle(made);
    return error;
}

inline hipError_t hip_compat_DrvTexObjectCreate(hip_compat::IntegerHandle* handle, const HIP_RESOURCE_DESC* resource,
                                                const HIP_TEXTURE_DESC* settings, const HIP_RESOURCE_VIEW_DESC* view)
{
    hipTextureObject_t made = nullptr;
    const hipError_t error = hipTexObjectCreate(&made, resource, settings, view);
    *handle = hip_compat::IntegerHandle(made);
    return error;
}

inline hipError_t hip_compat_CreateSurfaceObject(hip_compat::IntegerHandle* handle, const hipResourceDesc* resource)
{
    hipSurfaceObject_t made = nullptr;
    const hipError_t error = hipCreateSurfaceObject(&made, resource);
    *handle = hip_compat::IntegerHandle(made);
    return error;
}

inline hipError_t hip_compat_DestroyTextureObject(hip_compat::IntegerHandle handle)
{
    return hipDestroyTextureObject(hipTextureObject_t(handle));
}

inline hipError_t hip_compat_DrvTexObjectDestroy(hip_compat::IntegerHandle handle)
{
    return hipTexObjectDestroy(hipTextureObject_t(handle));
}

inline hipError_t hip_compat_DestroySurfaceObject(hip_compat::IntegerHandle handle)
{
    return hipDestroySurfaceObject(hipSurfaceObject_t(handle));
}

inline hipError_t hip_compat_GetTextureObjectResourceDesc(hipResourceDesc* resource, hip_compat::IntegerHandle handle)
{
    return hipGetTextureObjectResourceDesc(resource, hipTextureObject_t(handle));
}

inline hipError_t hip_compat_GetTextureObjectResourceViewDesc(hipResourceViewDesc* view,
                                                              hip_compat::IntegerHandle handle)
{
    return hipGetTextureObjectResourceViewDesc(view, hipTextureObject_t(handle));
}

inline hipError_t hip_compat_GetTextureObjectTextureDesc(hipTextureDesc* settings, hip_compat::IntegerHandle handle)
{
    return hipGetTextureObjectTextureDesc(settings, hipTextureObject_t(handle));
}

#ifdef __HIPCC__

#define HIP_COMPAT_FETCH(name, function)                                                                               \
    template <typename T, typename... Arguments>                                                                       \
    __device__ inline T name(hip_compat::IntegerHandle handle, Arguments... arguments)                                 \
    {                                                                                                                  \
        return function<T>(hipTextureObject_t(handle), arguments...);                                                  \
    }                                                                                                                  \
    template <typename T, typename... Arguments>                                                                       \
    __device__ inline void name(T* value, hip_compat::IntegerHandle handle, Arguments... arguments)                    \
    {                                                                                                                  \
        *value = function<T>(hipTextureObject_t(handle), arguments...);                                                \
    }

#define HIP_COMPAT_SURFACE(name, function, Value)                                                                      \
    template <typename T, typename... Arguments>                                                                       \
    __device__ inline void name(Value value, hip_compat::IntegerHandle handle, Arguments... arguments)                 \
    {                                                                                                                  \
        function(value, hipSurfaceObject_t(handle), arguments...);                                                     \
    }

HIP_COMPAT_FETCH(hip_compat_tex1Dfetch, tex1Dfetch)

HIP_COMPAT_FETCH(hip_compat_tex2Dgather, tex2Dgather)

HIP_COMPAT_FETCH(hip_compat_tex1D, tex1D)

HIP_COMPAT_FETCH(hip_compat_tex1DLod, tex1DLod)

HIP_COMPAT_FETCH(hip_compat_tex1DGrad, tex1DGrad)

HIP_COMPAT_FETCH(hip_compat_tex2D, tex2D)

HIP_COMPAT_FETCH(hip_compat_tex2DLod, tex2DLod)

HIP_COMPAT_FETCH(hip_compat_tex2DGrad, tex2DGrad)

HIP_COMPAT_FETCH(hip_compat_tex3D, tex3D)

HIP_COMPAT_FETCH(hip_compat_tex3DLod, tex3DLod)

HIP_COMPAT_FETCH(hip_compat_tex3DGrad, tex3DGrad)

HIP_COMPAT_FETCH(hip_compat_tex1DLayered, tex1DLayered)

HIP_COMPAT_FETCH(hip_compat_tex1DLayeredLod, tex1DLayeredLod)

HIP_COMPAT_FETCH(hip_compat_tex1DLayeredGrad, tex1DLayeredGrad)

HIP_COMPAT_FETCH(hip_compat_tex2DLayered, tex2DLayered)

HIP_COMPAT_FETCH(hip_compat_tex2DLayeredLod, tex2DLayeredLod)

HIP_COMPAT_FETCH(hip_compat_tex2DLayeredGrad, tex2DLayeredGrad)

HIP_COMPAT_FETCH(hip_compat_texCubemap, texCubemap)

HIP_COMPAT_FETCH(hip_compat_texCubemapLod, texCubemapLod)

HIP_COMPAT_FETCH(hip_compat_texCubemapGrad, texCubemapGrad)

HIP_COMPAT_FETCH(hip_compat_texCubemapLayered, texCubemapLayered)

HIP_COMPAT_FETCH(hip_compat_texCubemapLayeredLod, texCubemapLayeredLod)

HIP_COMPAT_FETCH(hip_compat_texCubemapLayeredGrad, texCubemapLayeredGrad)

HIP_COMPAT_SURFACE(hip_compat_surf1Dread, surf1Dread, T*)

HIP_COMPAT_SURFACE(hip_compat_surf1Dwrite, surf1Dwrite, T)

HIP_COMPAT_SURFACE(hip_compat_surf2Dread, surf2Dread, T*)

HIP_COMPAT_SURFACE(hip_compat_surf2Dwrite, surf2Dwrite, T)

HIP_COMPAT_SURFACE(hip_compat_surf3Dread, surf3Dread, T*)

HIP_COMPAT_SURFACE(hip_compat_surf3Dwrite, surf3Dwrite, T)

HIP_COMPAT_SURFACE(hip_compat_surf1DLayeredread, surf1DLayeredread, T*)

HIP_COMPAT_SURFACE(hip_compat_surf1DLayeredwrite, surf1DLayeredwrite, T)

HIP_COMPAT_SURFACE(hip_compat_surf2DLayeredread, surf2DLayeredread, T*)

HIP_COMPAT_SURFACE(hip_compat_surf2DLayeredwrite, surf2DLayeredwrite, T)

HIP_COMPAT_SURFACE(hip_compat_surfCubemapread, surfCubemapread, T*)

HIP_COMPAT_SURFACE(hip_compat_surfCubemapwrite, surfCubemapwrite, T)

HIP_COMPAT_SURFACE(hip_compat_surfCubemapLayeredread, surfCubemapLayeredread, T*)

HIP_COMPAT_SURFACE(hip_compat_surfCubemapLayeredwrite, surfCubemapLayeredwrite, T)

#endif
