// What nvcc accepts and Clang's CUDA headers lack. Device functions have bodies, which the simulator runs.
#pragma once

// nvcc's runtime header brings these along.
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <limits>
#include <math.h>
#include <stdio.h>
#include <time.h>
#include <type_traits>
#include <utility>

#define PORTSIDE_MIN_MAX(Result, Left, Right) \
    __host__ Result min(Left, Right);         \
    __host__ Result max(Left, Right);
#define PORTSIDE_INTEGER_MIN_MAX(Type)                            \
    PORTSIDE_MIN_MAX(Type, Type, Type)                            \
    PORTSIDE_MIN_MAX(unsigned Type, unsigned Type, unsigned Type) \
    PORTSIDE_MIN_MAX(unsigned Type, Type, unsigned Type)          \
    PORTSIDE_MIN_MAX(unsigned Type, unsigned Type, Type)

PORTSIDE_INTEGER_MIN_MAX(int)
PORTSIDE_INTEGER_MIN_MAX(long)
PORTSIDE_INTEGER_MIN_MAX(long long)
PORTSIDE_MIN_MAX(float, float, float)
PORTSIDE_MIN_MAX(double, double, double)
PORTSIDE_MIN_MAX(double, float, double)
PORTSIDE_MIN_MAX(double, double, float)
__host__ unsigned umin(unsigned, unsigned);
__host__ unsigned umax(unsigned, unsigned);
__host__ long long llmin(long long, long long);
__host__ long long llmax(long long, long long);
__host__ unsigned long long ullmin(unsigned long long, unsigned long long);
__host__ unsigned long long ullmax(unsigned long long, unsigned long long);

#undef PORTSIDE_INTEGER_MIN_MAX
#undef PORTSIDE_MIN_MAX

#define PORTSIDE_HOST_MATH(name)  \
    __host__ double name(double); \
    __host__ float name##f(float);
PORTSIDE_HOST_MATH(rsqrt)
PORTSIDE_HOST_MATH(rcbrt)
PORTSIDE_HOST_MATH(erfinv)
PORTSIDE_HOST_MATH(erfcinv)
PORTSIDE_HOST_MATH(erfcx)
PORTSIDE_HOST_MATH(normcdf)
PORTSIDE_HOST_MATH(normcdfinv)
#undef PORTSIDE_HOST_MATH
// A recent C library has these too, and wins over the templates.
template <typename = void> __host__ double sinpi(double);
template <typename = void> __host__ double cospi(double);
template <typename = void> __host__ float sinpif(float);
template <typename = void> __host__ float cospif(float);
__host__ void sincospi(double, double*, double*);
__host__ void sincospif(float, float*, float*);

// Most code was written before CUDA 13 removed or changed these calls, and HIP has them as they were.
#if CUDART_VERSION >= 13000
cudaError_t cudaThreadSynchronize();
cudaError_t cudaThreadExit();
cudaError_t cudaThreadSetLimit(cudaLimit, size_t);
cudaError_t cudaMemAdvise(const void*, size_t, cudaMemoryAdvise, int);
cudaError_t cudaMemPrefetchAsync(const void*, size_t, int, cudaStream_t = 0);
cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t, cudaStreamCaptureStatus*, unsigned long long* = 0, cudaGraph_t* = 0,
                                        const cudaGraphNode_t** = 0, size_t* = 0);
cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t, cudaGraphNode_t*, size_t, unsigned = 0);
cudaError_t cudaGraphAddDependencies(cudaGraph_t, const cudaGraphNode_t*, const cudaGraphNode_t*, size_t);
#endif

// Where the toolkit's own is included, that wins over this template.
template <typename = void> __device__ void __nanosleep(unsigned nanoseconds) { asm volatile("nanosleep.u32 %0;" ::"r"(nanoseconds)); }

template <typename = void> __device__ float __tanhf(float x) { return tanhf(x); }

// Clang has the cache hints for some types only. Where it has one, that wins over these templates.
#define PORTSIDE_CACHE_HINTS(load, store)                                       \
    template <typename T> __device__ T load(const T* address) { return *address; } \
    template <typename T> __device__ void store(T* address, typename std::remove_cv<T>::type value) { *address = value; }
PORTSIDE_CACHE_HINTS(__ldca, __stwb)
PORTSIDE_CACHE_HINTS(__ldcg, __stcg)
PORTSIDE_CACHE_HINTS(__ldcs, __stcs)
PORTSIDE_CACHE_HINTS(__ldlu, __stwt)
#undef PORTSIDE_CACHE_HINTS
template <typename T> __device__ T __ldcv(const T* address) { return *address; }

// Code uses these built-ins of nvcc's behind the macros that announce them.
#ifdef __CUDACC_EXTENDED_LAMBDA__
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false
#endif

#ifdef __CUDACC_DEVICE_ATOMIC_BUILTINS__
enum __nv_atomic_order { __NV_ATOMIC_RELAXED, __NV_ATOMIC_CONSUME, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELEASE, __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_SEQ_CST };
enum __nv_thread_scope { __NV_THREAD_SCOPE_THREAD, __NV_THREAD_SCOPE_BLOCK, __NV_THREAD_SCOPE_CLUSTER, __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM };
// The simulator's memory is sequentially consistent, so orders and scopes are ignored.
#define PORTSIDE_ATOMIC template <typename T, typename... Ignored> __device__
#define PORTSIDE_VALUE typename std::remove_cv<T>::type
#define PORTSIDE_ATOMIC_OPERATION(name)                                                                    \
    PORTSIDE_ATOMIC PORTSIDE_VALUE __nv_atomic_fetch_##name(T* address, PORTSIDE_VALUE value, Ignored...) \
    {                                                                                                      \
        return __atomic_fetch_##name(address, value, __ATOMIC_RELAXED);                                    \
    }                                                                                                      \
    PORTSIDE_ATOMIC void __nv_atomic_##name(T* address, PORTSIDE_VALUE value, Ignored...) { __nv_atomic_fetch_##name(address, value); }
PORTSIDE_ATOMIC_OPERATION(add)
PORTSIDE_ATOMIC_OPERATION(sub)
PORTSIDE_ATOMIC_OPERATION(and)
PORTSIDE_ATOMIC_OPERATION(or)
PORTSIDE_ATOMIC_OPERATION(xor)
PORTSIDE_ATOMIC_OPERATION(min)
PORTSIDE_ATOMIC_OPERATION(max)
PORTSIDE_ATOMIC void __nv_atomic_load(T* address, PORTSIDE_VALUE* result, Ignored...) { __atomic_load(address, result, __ATOMIC_RELAXED); }
PORTSIDE_ATOMIC void __nv_atomic_store(T* address, PORTSIDE_VALUE* value, Ignored...) { __atomic_store(address, value, __ATOMIC_RELAXED); }
PORTSIDE_ATOMIC void __nv_atomic_exchange(T* address, PORTSIDE_VALUE* value, PORTSIDE_VALUE* result, Ignored...)
{
    __atomic_exchange(address, value, result, __ATOMIC_RELAXED);
}
PORTSIDE_ATOMIC bool __nv_atomic_compare_exchange(T* address, PORTSIDE_VALUE* expected, PORTSIDE_VALUE* desired, Ignored...)
{
    return __atomic_compare_exchange(address, expected, desired, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
}
PORTSIDE_ATOMIC PORTSIDE_VALUE __nv_atomic_load_n(T* address, Ignored...)
{
    PORTSIDE_VALUE result;
    __nv_atomic_load(address, &result);
    return result;
}
PORTSIDE_ATOMIC void __nv_atomic_store_n(T* address, PORTSIDE_VALUE value, Ignored...) { __nv_atomic_store(address, &value); }
PORTSIDE_ATOMIC PORTSIDE_VALUE __nv_atomic_exchange_n(T* address, PORTSIDE_VALUE value, Ignored...)
{
    PORTSIDE_VALUE result;
    __nv_atomic_exchange(address, &value, &result);
    return result;
}
PORTSIDE_ATOMIC bool __nv_atomic_compare_exchange_n(T* address, PORTSIDE_VALUE* expected, PORTSIDE_VALUE desired, Ignored...)
{
    return __nv_atomic_compare_exchange(address, expected, &desired);
}
__device__ inline void __nv_atomic_thread_fence(int, int = __NV_THREAD_SCOPE_SYSTEM) { __threadfence(); }
#undef PORTSIDE_ATOMIC_OPERATION
#undef PORTSIDE_VALUE
#undef PORTSIDE_ATOMIC
#endif

// For NVRTC's source strings and Clang's own builds. A unit of nvcc's gets them on the command line.
#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#endif
