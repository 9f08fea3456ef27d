// SPDX-License-Identifier: MIT-0
// CUDA's texture functions, in software.
#pragma once

#include "texture_sampling.h"

#ifdef __HIPCC__

namespace hip_compat {

template <typename T>
__device__ inline T tex1Dfetch(TextureObject_t handle, int x)
{
    return textures::fetch_element<T>(textures::texture_of(handle), x);
}
template <typename T>
__device__ inline void tex1Dfetch(T* value, TextureObject_t handle, int x)
{
    *value = hip_compat::tex1Dfetch<T>(handle, x);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> tex1Dfetch(const texture<T, type, mode>& reference, int x)
{
    return hip_compat::tex1Dfetch<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x);
}

template <typename T>
__device__ inline T tex1D(TextureObject_t handle, float x)
{
    return textures::sample<T, 2>(textures::texture_of(handle), {{x, 0}}, 0);
}
template <typename T>
__device__ inline void tex1D(T* value, TextureObject_t handle, float x)
{
    *value = hip_compat::tex1D<T>(handle, x);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> tex1D(const texture<T, type, mode>& reference, float x)
{
    return hip_compat::tex1D<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x);
}

template <typename T>
__device__ inline T tex1DLod(TextureObject_t handle, float x, float level)
{
    return textures::sample_mipmap<T, 2>(textures::texture_of(handle), {{x, 0}}, 0, level);
}
template <typename T>
__device__ inline void tex1DLod(T* value, TextureObject_t handle, float x, float level)
{
    *value = hip_compat::tex1DLod<T>(handle, x, level);
}

template <typename T>
__device__ inline T tex2D(TextureObject_t handle, float x, float y)
{
    return textures::sample<T, 2>(textures::texture_of(handle), {{x, y}}, 0);
}
template <typename T>
__device__ inline void tex2D(T* value, TextureObject_t handle, float x, float y)
{
    *value = hip_compat::tex2D<T>(handle, x, y);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> tex2D(const texture<T, type, mode>& reference, float x, float y)
{
    return hip_compat::tex2D<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x, y);
}

template <typename T>
__device__ inline T tex2DLod(TextureObject_t handle, float x, float y, float level)
{
    return textures::sample_mipmap<T, 2>(textures::texture_of(handle), {{x, y}}, 0, level);
}
template <typename T>
__device__ inline void tex2DLod(T* value, TextureObject_t handle, float x, float y, float level)
{
    *value = hip_compat::tex2DLod<T>(handle, x, y, level);
}

template <typename T>
__device__ inline T tex3D(TextureObject_t handle, float x, float y, float z)
{
    return textures::sample<T, 3>(textures::texture_of(handle), {{x, y, z}}, 0);
}
template <typename T>
__device__ inline void tex3D(T* value, TextureObject_t handle, float x, float y, float z)
{
    *value = hip_compat::tex3D<T>(handle, x, y, z);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> tex3D(const texture<T, type, mode>& reference, float x, float y, float z)
{
    return hip_compat::tex3D<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x, y, z);
}

template <typename T>
__device__ inline T tex3DLod(TextureObject_t handle, float x, float y, float z, float level)
{
    return textures::sample_mipmap<T, 3>(textures::texture_of(handle), {{x, y, z}}, 0, level);
}
template <typename T>
__device__ inline void tex3DLod(T* value, TextureObject_t handle, float x, float y, float z, float level)
{
    *value = hip_compat::tex3DLod<T>(handle, x, y, z, level);
}

template <typename T>
__device__ inline T tex1DLayered(TextureObject_t handle, float x, int layer)
{
    return textures::sample<T, 1>(textures::texture_of(handle), {{x}}, layer);
}
template <typename T>
__device__ inline void tex1DLayered(T* value, TextureObject_t handle, float x, int layer)
{
    *value = hip_compat::tex1DLayered<T>(handle, x, layer);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> tex1DLayered(const texture<T, type, mode>& reference, float x, int layer)
{
    return hip_compat::tex1DLayered<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x, layer);
}

template <typename T>
__device__ inline T tex1DLayeredLod(TextureObject_t handle, float x, int layer, float level)
{
    return textures::sample_mipmap<T, 1>(textures::texture_of(handle), {{x}}, layer, level);
}
template <typename T>
__device__ inline void tex1DLayeredLod(T* value, TextureObject_t handle, float x, int layer, float level)
{
    *value = hip_compat::tex1DLayeredLod<T>(handle, x, layer, level);
}

template <typename T>
__device__ inline T tex2DLayered(TextureObject_t handle, float x, float y, int layer)
{
    return textures::sample<T, 2>(textures::texture_of(handle), {{x, y}}, layer);
}
template <typename T>
__device__ inline void tex2DLayered(T* value, TextureObject_t handle, float x, float y, int layer)
{
    *value = hip_compat::tex2DLayered<T>(handle, x, y, layer);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> tex2DLayered(const texture<T, type, mode>& reference, float x, float y,
                                                          int layer)
{
    return hip_compat::tex2DLayered<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x, y, layer);
}

template <typename T>
__device__ inline T tex2DLayeredLod(TextureObject_t handle, float x, float y, int layer, float level)
{
    return textures::sample_mipmap<T, 2>(textures::texture_of(handle), {{x, y}}, layer, level);
}
template <typename T>
__device__ inline void tex2DLayeredLod(T* value, TextureObject_t handle, float x, float y, int layer, float level)
{
    *value = hip_compat::tex2DLayeredLod<T>(handle, x, y, layer, level);
}

template <typename T>
__device__ inline T texCubemap(TextureObject_t handle, float x, float y, float z)
{
    return textures::sample_cubemap<T>(textures::texture_of(handle), x, y, z, 0, nullptr);
}
template <typename T>
__device__ inline void texCubemap(T* value, TextureObject_t handle, float x, float y, float z)
{
    *value = hip_compat::texCubemap<T>(handle, x, y, z);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> texCubemap(const texture<T, type, mode>& reference, float x, float y,
                                                        float z)
{
    return hip_compat::texCubemap<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x, y, z);
}

template <typename T>
__device__ inline T texCubemapLod(TextureObject_t handle, float x, float y, float z, float level)
{
    return textures::sample_cubemap<T>(textures::texture_of(handle), x, y, z, 0, &level);
}
template <typename T>
__device__ inline void texCubemapLod(T* value, TextureObject_t handle, float x, float y, float z, float level)
{
    *value = hip_compat::texCubemapLod<T>(handle, x, y, z, level);
}

template <typename T>
__device__ inline T texCubemapLayered(TextureObject_t handle, float x, float y, float z, int layer)
{
    return textures::sample_cubemap<T>(textures::texture_of(handle), x, y, z, layer, nullptr);
}
template <typename T>
__device__ inline void texCubemapLayered(T* value, TextureObject_t handle, float x, float y, float z, int layer)
{
    *value = hip_compat::texCubemapLayered<T>(handle, x, y, z, layer);
}
template <typename T, int type, hipTextureReadMode mode>
__device__ inline textures::Fetched<T, mode> texCubemapLayered(const texture<T, type, mode>& reference, float x,
                                                               float y, float z, int layer)
{
    return hip_compat::texCubemapLayered<textures::Fetched<T, mode>>(TextureObject_t(reference.textureObject), x, y, z,
                                                                     layer);
}

template <typename T>
__device__ inline T texCubemapLayeredLod(TextureObject_t handle, float x, float y, float z, int layer, float level)
{
    return textures::sample_cubemap<T>(textures::texture_of(handle), x, y, z, layer, &level);
}
template <typename T>
__device__ inline void texCubemapLayeredLod(T* value, TextureObject_t handle, float x, float y, float z, int layer,
                                            float level)
{
    *value = hip_compat::texCubemapLayeredLod<T>(handle, x, y, z, layer, &level);
}

template <typename T>
__device__ inline T tex2Dgather(TextureObject_t handle, float x, float y, int channel = 0)
{
    return textures::gather_channel<T>(textures::texture_of(handle), x, y, channel);
}
template <typename T>
__device__ inline void tex2Dgather(T* value, TextureObject_t handle, float x, float y, int channel = 0)
{
    *value = hip_compat::tex2Dgather<T>(handle, x, y, channel);
}

} // namespace hip_compat

#endif
