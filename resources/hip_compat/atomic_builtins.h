// SPDX-License-Identifier: MIT-0
// nvcc's atomic built-ins, which take a memory order and a scope as Clang's do.
#pragma once

#include <hip/hip_runtime.h>

#include <type_traits>

namespace hip_compat {

namespace detail {

template <class T>
using Operand = typename std::remove_cv<T>::type;

} // namespace detail

template <class T>
__device__ detail::Operand<T> nv_atomic_fetch_add(T* address, detail::Operand<T> value, int order,
                                                  int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_fetch_add(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_add(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_fetch_add(address, value, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_fetch_sub(T* address, detail::Operand<T> value, int order,
                                                  int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_fetch_sub(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_sub(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_fetch_sub(address, value, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_fetch_and(T* address, detail::Operand<T> value, int order,
                                                  int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_fetch_and(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_and(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_fetch_and(address, value, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_fetch_or(T* address, detail::Operand<T> value, int order,
                                                 int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_fetch_or(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_or(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_fetch_or(address, value, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_fetch_xor(T* address, detail::Operand<T> value, int order,
                                                  int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_fetch_xor(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_xor(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_fetch_xor(address, value, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_fetch_min(T* address, detail::Operand<T> value, int order,
                                                  int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_fetch_min(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_min(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_fetch_min(address, value, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_fetch_max(T* address, detail::Operand<T> value, int order,
                                                  int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_fetch_max(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_max(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_fetch_max(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_load(T* address, detail::Operand<T>* result, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_load(address, result, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_load_n(T* address, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_load_n(address, order, scope);
}

template <class T>
__device__ void nv_atomic_store(T* address, detail::Operand<T>* value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_store(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_store_n(T* address, detail::Operand<T> value, int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_store_n(address, value, order, scope);
}

template <class T>
__device__ void nv_atomic_exchange(T* address, detail::Operand<T>* value, detail::Operand<T>* result, int order,
                                   int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_exchange(address, value, result, order, scope);
}

template <class T>
__device__ detail::Operand<T> nv_atomic_exchange_n(T* address, detail::Operand<T> value, int order,
                                                   int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_exchange_n(address, value, order, scope);
}

template <class T>
__device__ bool nv_atomic_compare_exchange(T* address, detail::Operand<T>* expected, detail::Operand<T>* value, bool,
                                           int success, int failure, int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_compare_exchange(address, expected, value, false, success, failure, scope);
}

template <class T>
__device__ bool nv_atomic_compare_exchange_n(T* address, detail::Operand<T>* expected, detail::Operand<T> value, bool,
                                             int success, int failure, int scope = __MEMORY_SCOPE_SYSTEM)
{
    return __scoped_atomic_compare_exchange(address, expected, &value, false, success, failure, scope);
}

__device__ inline void nv_atomic_thread_fence(int order, int scope = __MEMORY_SCOPE_SYSTEM)
{
    __scoped_atomic_thread_fence(order, scope);
}

} // namespace hip_compat
