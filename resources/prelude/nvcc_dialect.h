// What nvcc accepts and Clang's CUDA headers lack. Declarations are enough, as no code is generated.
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

#undef PORTSIDE_INTEGER_MIN_MAX
#undef PORTSIDE_MIN_MAX

__host__ float rsqrtf(float);
__host__ double rsqrt(double);
__device__ void __nanosleep(unsigned);

// Clang has the cache hints for some types only. Where it has one, that wins over these templates.
#define PORTSIDE_CACHE_HINTS(load, store)                                        \
    template <typename T> __device__ T load(const T*);                           \
    template <typename T> __device__ void store(T*, typename std::remove_cv<T>::type);
PORTSIDE_CACHE_HINTS(__ldca, __stwb)
PORTSIDE_CACHE_HINTS(__ldcg, __stcg)
PORTSIDE_CACHE_HINTS(__ldcs, __stcs)
PORTSIDE_CACHE_HINTS(__ldlu, __stwt)
#undef PORTSIDE_CACHE_HINTS

// Clang's headers hide the toolkit's own, and code tests for these.
#ifndef __CUDACC_VER_MAJOR__
#define __CUDACC_VER_MAJOR__ (CUDART_VERSION / 1000)
#define __CUDACC_VER_MINOR__ (CUDART_VERSION % 1000 / 10)
#define __CUDACC_VER_BUILD__ 0
#endif
