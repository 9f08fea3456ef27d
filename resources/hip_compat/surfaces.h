// SPDX-License-Identifier: MIT-0
// CUDA's surface functions, in software. As in CUDA, x counts bytes.
#pragma once

#include "texture_objects.h"

#ifdef __HIPCC__

namespace hip_compat {

namespace textures {

// Null outside the surface, unless the mode clamps or traps.
template <typename T>
__device__ inline char* surface_address(SurfaceObject_t handle, int x, int y, int z, int layer,
                                        hipSurfaceBoundaryMode mode)
{
    const Texture& surface = texture_of(handle);
    const Image& image = surface.levels[0];
    const int size = int(sizeof(T)), width = int(image.row_stride / sizeof(T));
    if (x % size != 0)
        __builtin_trap();
    const int inside[] = {clamp_index(x / size, width) * size, clamp_index(y, image.size[1]),
                          clamp_index(z, image.size[2]), clamp_layer(surface, layer)};
    const bool is_inside = inside[0] == x && inside[1] == y && inside[2] == z && inside[3] == layer;
    if (width == 0 || (!is_inside && mode != hipBoundaryModeClamp)) {
        if (mode == hipBoundaryModeTrap)
            __builtin_trap();
        return nullptr;
    }
    return image.data + inside[0] + inside[1] * image.row_stride + (inside[2] + inside[3]) * image.slice_stride;
}

template <typename T>
__device__ inline T surface_read(SurfaceObject_t handle, int x, int y, int z, int layer, hipSurfaceBoundaryMode mode)
{
    T value = T();
    if (const char* address = surface_address<T>(handle, x, y, z, layer, mode))
        __builtin_memcpy(static_cast<void*>(&value), global_address<T>(address), sizeof(T));
    return value;
}

template <typename T>
__device__ inline void surface_write(T value, SurfaceObject_t handle, int x, int y, int z, int layer,
                                     hipSurfaceBoundaryMode mode)
{
    if (char* address = surface_address<T>(handle, x, y, z, layer, mode))
        __builtin_memcpy(static_cast<void*>(global_address<T>(address)), &value, sizeof(T));
}

} // namespace textures

template <typename T>
__device__ inline T surf1Dread(SurfaceObject_t surface, int x, hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    return textures::surface_read<T>(surface, x, 0, 0, 0, mode);
}
template <typename T>
__device__ inline void surf1Dread(T* value, SurfaceObject_t surface, int x,
                                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    *value = textures::surface_read<T>(surface, x, 0, 0, 0, mode);
}

template <typename T>
__device__ inline void surf1Dwrite(T value, SurfaceObject_t surface, int x,
                                   hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    textures::surface_write(value, surface, x, 0, 0, 0, mode);
}

template <typename T>
__device__ inline T surf2Dread(SurfaceObject_t surface, int x, int y, hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    return textures::surface_read<T>(surface, x, y, 0, 0, mode);
}
template <typename T>
__device__ inline void surf2Dread(T* value, SurfaceObject_t surface, int x, int y,
                                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    *value = textures::surface_read<T>(surface, x, y, 0, 0, mode);
}

template <typename T>
__device__ inline void surf2Dwrite(T value, SurfaceObject_t surface, int x, int y,
                                   hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    textures::surface_write(value, surface, x, y, 0, 0, mode);
}

template <typename T>
__device__ inline T surf3Dread(SurfaceObject_t surface, int x, int y, int z,
                               hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    return textures::surface_read<T>(surface, x, y, z, 0, mode);
}
template <typename T>
__device__ inline void surf3Dread(T* value, SurfaceObject_t surface, int x, int y, int z,
                                  hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    *value = textures::surface_read<T>(surface, x, y, z, 0, mode);
}

template <typename T>
__device__ inline void surf3Dwrite(T value, SurfaceObject_t surface, int x, int y, int z,
                                   hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    textures::surface_write(value, surface, x, y, z, 0, mode);
}

template <typename T>
__device__ inline T surf1DLayeredread(SurfaceObject_t surface, int x, int layer,
                                      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    return textures::surface_read<T>(surface, x, 0, 0, layer, mode);
}
template <typename T>
__device__ inline void surf1DLayeredread(T* value, SurfaceObject_t surface, int x, int layer,
                                         hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    *value = textures::surface_read<T>(surface, x, 0, 0, layer, mode);
}

template <typename T>
__device__ inline void surf1DLayeredwrite(T value, SurfaceObject_t surface, int x, int layer,
                                          hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    textures::surface_write(value, surface, x, 0, 0, layer, mode);
}

template <typename T>
__device__ inline T surf2DLayeredread(SurfaceObject_t surface, int x, int y, int layer,
                                      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    return textures::surface_read<T>(surface, x, y, 0, layer, mode);
}
template <typename T>
__device__ inline void surf2DLayeredread(T* value, SurfaceObject_t surface, int x, int y, int layer,
                                         hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    *value = textures::surface_read<T>(surface, x, y, 0, layer, mode);
}

template <typename T>
__device__ inline void surf2DLayeredwrite(T value, SurfaceObject_t surface, int x, int y, int layer,
                                          hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    textures::surface_write(value, surface, x, y, 0, layer, mode);
}

template <typename T>
__device__ inline T surfCubemapread(SurfaceObject_t surface, int x, int y, int face,
                                    hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    return textures::surface_read<T>(surface, x, y, 0, face, mode);
}
template <typename T>
__device__ inline void surfCubemapread(T* value, SurfaceObject_t surface, int x, int y, int face,
                                       hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    *value = textures::surface_read<T>(surface, x, y, 0, face, mode);
}

template <typename T>
__device__ inline void surfCubemapwrite(T value, SurfaceObject_t surface, int x, int y, int face,
                                        hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    textures::surface_write(value, surface, x, y, 0, face, mode);
}

template <typename T>
__device__ inline T surfCubemapLayeredread(SurfaceObject_t surface, int x, int y, int layer_face,
                                           hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    return textures::surface_read<T>(surface, x, y, 0, layer_face, mode);
}
template <typename T>
__device__ inline void surfCubemapLayeredread(T* value, SurfaceObject_t surface, int x, int y, int layer_face,
                                              hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    *value = textures::surface_read<T>(surface, x, y, 0, layer_face, mode);
}

template <typename T>
__device__ inline void surfCubemapLayeredwrite(T value, SurfaceObject_t surface, int x, int y, int layer_face,
                                               hipSurfaceBoundaryMode mode = hipBoundaryModeTrap)
{
    textures::surface_write(value, surface, x, y, 0, layer_face, mode);
}

} // namespace hip_compat

#endif
