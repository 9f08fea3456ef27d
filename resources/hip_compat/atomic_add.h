// SPDX-License-Identifier: MIT-0
// CUDA's atomicAdd for half, bfloat16 and vectors of floats.
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

namespace hip_compat {

namespace detail {

// A compare-and-swap loop works in every kind of memory. HIP's unsafeAtomicAdd is faster, and does not.
template <typename Word, typename T, T (*add)(T, T)>
__device__ inline T add_atomically(T* address, T value)
{
    Word* const word = reinterpret_cast<Word*>(address);
    Word seen = __hip_atomic_load(word, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
    Word wanted;
    T old;
    do {
        __builtin_memcpy(static_cast<void*>(&old), &seen, sizeof(T));
        const T sum = add(old, value);
        __builtin_memcpy(&wanted, &sum, sizeof(T));
    } while (!__hip_atomic_compare_exchange_strong(word, &seen, wanted, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                                   __HIP_MEMORY_SCOPE_AGENT));
    return old;
}

} // namespace detail

// As in CUDA, a vector of floats is atomic element by element. The template passes other types on to HIP.
__device__ inline __half atomicAdd(__half* address, __half value)
{
    return detail::add_atomically<unsigned short, __half, __hadd>(address, value);
}
__device__ inline __half2 atomicAdd(__half2* address, __half2 value)
{
    return detail::add_atomically<unsigned, __half2, __hadd2>(address, value);
}
__device__ inline __hip_bfloat16 atomicAdd(__hip_bfloat16* address, __hip_bfloat16 value)
{
    return detail::add_atomically<unsigned short, __hip_bfloat16, __hadd>(address, value);
}
__device__ inline __hip_bfloat162 atomicAdd(__hip_bfloat162* address, __hip_bfloat162 value)
{
    return detail::add_atomically<unsigned, __hip_bfloat162, __hadd2>(address, value);
}
__device__ inline float2 atomicAdd(float2* address, float2 value)
{
    return make_float2(::atomicAdd(&address->x, value.x), ::atomicAdd(&address->y, value.y));
}
__device__ inline float4 atomicAdd(float4* address, float4 value)
{
    return make_float4(::atomicAdd(&address->x, value.x), ::atomicAdd(&address->y, value.y),
                       ::atomicAdd(&address->z, value.z), ::atomicAdd(&address->w, value.w));
}
template <typename T, typename Value>
__device__ inline auto atomicAdd(T* address, Value value) -> decltype(::atomicAdd(address, value))
{
    return ::atomicAdd(address, value);
}

} // namespace hip_compat
