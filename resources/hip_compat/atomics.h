// SPDX-License-Identifier: MIT-0
// CUDA's atomic functions that HIP lacks.
#pragma once

#include <hip/hip_runtime.h>

#include <type_traits>

namespace hip_compat {

__device__ inline unsigned atomicInc_system(unsigned* address, unsigned limit)
{
    return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "");
}

__device__ inline unsigned atomicDec_system(unsigned* address, unsigned limit)
{
    return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "");
}

__device__ inline long long atomicAnd(long long* address, long long value)
{
    return ::atomicAnd(reinterpret_cast<unsigned long long*>(address), value);
}
template <typename T, typename Value>
__device__ inline auto atomicAnd(T* address, Value value)
    -> typename std::enable_if<!std::is_same<T, long long>::value, T>::type
{
    return ::atomicAnd(address, value);
}

__device__ inline long long atomicAnd_system(long long* address, long long value)
{
    return ::atomicAnd_system(reinterpret_cast<unsigned long long*>(address), value);
}
template <typename T, typename Value>
__device__ inline auto atomicAnd_system(T* address, Value value)
    -> typename std::enable_if<!std::is_same<T, long long>::value, T>::type
{
    return ::atomicAnd_system(address, value);
}

__device__ inline long long atomicOr(long long* address, long long value)
{
    return ::atomicOr(reinterpret_cast<unsigned long long*>(address), value);
}
template <typename T, typename Value>
__device__ inline auto atomicOr(T* address, Value value)
    -> typename std::enable_if<!std::is_same<T, long long>::value, T>::type
{
    return ::atomicOr(address, value);
}

__device__ inline long long atomicOr_system(long long* address, long long value)
{
    return ::atomicOr_system(reinterpret_cast<unsigned long long*>(address), value);
}
template <typename T, typename Value>
__device__ inline auto atomicOr_system(T* address, Value value)
    -> typename std::enable_if<!std::is_same<T, long long>::value, T>::type
{
    return ::atomicOr_system(address, value);
}

__device__ inline long long atomicXor(long long* address, long long value)
{
    return ::atomicXor(reinterpret_cast<unsigned long long*>(address), value);
}
template <typename T, typename Value>
__device__ inline auto atomicXor(T* address, Value value)
    -> typename std::enable_if<!std::is_same<T, long long>::value, T>::type
{
    return ::atomicXor(address, value);
}

__device__ inline long long atomicXor_system(long long* address, long long value)
{
    return ::atomicXor_system(reinterpret_cast<unsigned long long*>(address), value);
}
template <typename T, typename Value>
__device__ inline auto atomicXor_system(T* address, Value value)
    -> typename std::enable_if<!std::is_same<T, long long>::value, T>::type
{
    return ::atomicXor_system(address, value);
}

} // namespace hip_compat
