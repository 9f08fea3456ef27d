// SPDX-License-Identifier: MIT-0
// CUDA's tests and conversions of address spaces.
#pragma once

#include <hip/hip_runtime.h>

namespace hip_compat {

__device__ inline unsigned isShared(const void* pointer)
{
    return __builtin_amdgcn_is_shared(pointer);
}

__device__ inline unsigned isLocal(const void* pointer)
{
    return __builtin_amdgcn_is_private(pointer);
}

// AMD GPUs keep constants in global memory, so they count too.
__device__ inline unsigned isGlobal(const void* pointer)
{
    return !isShared(pointer) && !isLocal(pointer);
}

__device__ inline size_t cvta_generic_to_shared(const void* pointer)
{
    return (size_t)(const __attribute__((address_space(3))) void*)pointer;
}

__device__ inline void* cvta_shared_to_generic(size_t offset)
{
    return (void*)(__attribute__((address_space(3))) void*)offset;
}

__device__ inline size_t cvta_generic_to_local(const void* pointer)
{
    return (size_t)(const __attribute__((address_space(5))) void*)pointer;
}

__device__ inline void* cvta_local_to_generic(size_t offset)
{
    return (void*)(__attribute__((address_space(5))) void*)offset;
}

__device__ inline size_t cvta_generic_to_global(const void* pointer)
{
    return reinterpret_cast<size_t>(pointer);
}

__device__ inline void* cvta_global_to_generic(size_t address)
{
    return reinterpret_cast<void*>(address);
}

} // namespace hip_compat
