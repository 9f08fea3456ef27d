// SPDX-License-Identifier: GPL-3.0-or-later
// Stands in for HIP under the support headers: with nvcc by CUDA, and with a host compiler by the host's memory.
#pragma once

#ifdef __CUDACC__

#include <cuda_runtime.h>

#define hipAddressModeBorder cudaAddressModeBorder
#define hipAddressModeClamp cudaAddressModeClamp
#define hipAddressModeMirror cudaAddressModeMirror
#define hipAddressModeWrap cudaAddressModeWrap
#define hipArrayCubemap cudaArrayCubemap
#define hipArrayLayered cudaArrayLayered
#define hipArraySurfaceLoadStore cudaArraySurfaceLoadStore
#define hipArrayTextureGather cudaArrayTextureGather
#define hipBoundaryModeClamp cudaBoundaryModeClamp
#define hipBoundaryModeTrap cudaBoundaryModeTrap
#define hipBoundaryModeZero cudaBoundaryModeZero
#define hipChannelFormatDesc cudaChannelFormatDesc
#define hipChannelFormatKind cudaChannelFormatKind
#define hipChannelFormatKindFloat cudaChannelFormatKindFloat
#define hipChannelFormatKindSigned cudaChannelFormatKindSigned
#define hipChannelFormatKindUnsigned cudaChannelFormatKindUnsigned
#define hipError_t cudaError_t
#define hipExtent cudaExtent
#define hipFilterModeLinear cudaFilterModeLinear
#define hipFilterModePoint cudaFilterModePoint
#define hipFree cudaFree
#define hipGetLastError cudaGetLastError
#define hipMalloc cudaMalloc
#define hipMemcpy cudaMemcpy
#define hipMemcpy2D cudaMemcpy2D
#define hipMemcpy2DAsync cudaMemcpy2DAsync
#define hipMemcpyAsync cudaMemcpyAsync
#define hipMemcpyDefault cudaMemcpyDefault
#define hipMemcpyDeviceToDevice cudaMemcpyDeviceToDevice
#define hipMemcpyDeviceToHost cudaMemcpyDeviceToHost
#define hipMemcpyHostToDevice cudaMemcpyHostToDevice
#define hipMemcpyKind cudaMemcpyKind
#define hipPitchedPtr cudaPitchedPtr
#define hipPos cudaPos
#define hipReadModeElementType cudaReadModeElementType
#define hipReadModeNormalizedFloat cudaReadModeNormalizedFloat
#define hipResViewFormatFloat4 cudaResViewFormatFloat4
#define hipResViewFormatNone cudaResViewFormatNone
#define hipResViewFormatUnsignedChar4 cudaResViewFormatUnsignedChar4
#define hipResourceType cudaResourceType
#define hipResourceTypeArray cudaResourceTypeArray
#define hipResourceTypeLinear cudaResourceTypeLinear
#define hipResourceTypeMipmappedArray cudaResourceTypeMipmappedArray
#define hipResourceTypePitch2D cudaResourceTypePitch2D
#define hipResourceViewDesc cudaResourceViewDesc
#define hipStreamSynchronize cudaStreamSynchronize
#define hipStream_t cudaStream_t
#define hipSuccess cudaSuccess
#define hipSurfaceBoundaryMode cudaSurfaceBoundaryMode
#define hipTextureAddressMode cudaTextureAddressMode
#define hipTextureDesc cudaTextureDesc
#define hipTextureFilterMode cudaTextureFilterMode
#define hipTextureReadMode cudaTextureReadMode

#define __builtin_trap __trap

// CUDA 12 removed texture references.
template <typename T, int type, cudaTextureReadMode mode>
struct texture {
    unsigned long long textureObject;
};

#else

#include_next <hip/hip_runtime.h>

#include <cstdlib>
#include <cstring>

inline hipError_t hipMalloc(void** memory, size_t bytes)
{
    return memory && (*memory = std::malloc(bytes)) ? hipSuccess : hipErrorInvalidValue;
}

inline hipError_t hipFree(void* memory)
{
    std::free(memory);
    return hipSuccess;
}

inline hipError_t hipMemcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width, size_t height,
                              hipMemcpyKind)
{
    for (size_t row = 0; row < height; ++row)
        std::memcpy(static_cast<char*>(to) + row * toPitch, static_cast<const char*>(from) + row * fromPitch, width);
    return hipSuccess;
}

inline hipError_t hipMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch, size_t width,
                                   size_t height, hipMemcpyKind kind, hipStream_t)
{
    return hipMemcpy2D(to, toPitch, from, fromPitch, width, height, kind);
}

inline hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind)
{
    return hipMemcpy2D(to, 0, from, 0, bytes, 1, kind);
}

inline hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind, hipStream_t)
{
    return hipMemcpy(to, from, bytes, kind);
}

inline hipError_t hipStreamSynchronize(hipStream_t)
{
    return hipSuccess;
}

#endif

#define __HIPCC__
