// The part of the language that CUDA and HIP share.
#pragma once

#if defined(__CUDA__) || defined(__HIP__)
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __launch_bounds__(...) __attribute__((launch_bounds(__VA_ARGS__)))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#define __launch_bounds__(...)
#endif
#define __forceinline__ __inline__ __attribute__((always_inline))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __grid_constant__
#define PORTSIDE_ANY __host__ __device__

#define PORTSIDE_VECTORS(name, T)                         \
    typedef struct name##1 { T x; } name##1;              \
    typedef struct name##2 { T x, y; } name##2;           \
    typedef struct name##3 { T x, y, z; } name##3;        \
    typedef struct name##4 { T x, y, z, w; } name##4;     \
    PORTSIDE_ANY name##2 make_##name##2(T, T);            \
    PORTSIDE_ANY name##3 make_##name##3(T, T, T);         \
    PORTSIDE_ANY name##4 make_##name##4(T, T, T, T);
PORTSIDE_VECTORS(char, signed char)
PORTSIDE_VECTORS(uchar, unsigned char)
PORTSIDE_VECTORS(short, short)
PORTSIDE_VECTORS(ushort, unsigned short)
PORTSIDE_VECTORS(int, int)
PORTSIDE_VECTORS(uint, unsigned)
PORTSIDE_VECTORS(long, long)
PORTSIDE_VECTORS(ulong, unsigned long)
PORTSIDE_VECTORS(longlong, long long)
PORTSIDE_VECTORS(ulonglong, unsigned long long)
PORTSIDE_VECTORS(float, float)
PORTSIDE_VECTORS(double, double)

typedef struct dim3 {
    unsigned x, y, z;
#ifdef __cplusplus
    PORTSIDE_ANY constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
    PORTSIDE_ANY constexpr dim3(uint3 size) : x(size.x), y(size.y), z(size.z) {}
#endif
} dim3;

#if defined(__CUDA__) || defined(__HIP__)
extern const __device__ uint3 threadIdx, blockIdx;
extern const __device__ dim3 blockDim, gridDim;
__device__ const int warpSize = 32;

#ifdef __HIP__
typedef unsigned long long PortsideLaneMask;
#else
#define __CUDACC__
typedef unsigned PortsideLaneMask;
extern "C" PORTSIDE_ANY unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, struct CUstream_st* = 0);
extern "C" PORTSIDE_ANY void* cudaGetParameterBuffer(size_t, size_t);
extern "C" PORTSIDE_ANY int cudaLaunchDevice(void*, void*, dim3, dim3, unsigned, struct CUstream_st*);
#endif

__device__ void __syncwarp(PortsideLaneMask = ~PortsideLaneMask(0));
__device__ void __threadfence();
__device__ void __threadfence_block();
__device__ void __threadfence_system();
__device__ int __syncthreads_count(int);
#ifdef __HIP__
__device__ void __syncthreads();
#endif
__device__ PortsideLaneMask __activemask();
__device__ PortsideLaneMask __ballot(int);
__device__ PortsideLaneMask __ballot_sync(PortsideLaneMask, int);
__device__ int __any(int);
__device__ int __all(int);
__device__ int __any_sync(PortsideLaneMask, int);
__device__ int __all_sync(PortsideLaneMask, int);
template <typename T> __device__ PortsideLaneMask __match_any_sync(PortsideLaneMask, T);
template <typename T> __device__ PortsideLaneMask __match_all_sync(PortsideLaneMask, T, int*);

#define PORTSIDE_SHUFFLE(name)                                                                \
    template <typename T> __device__ T name(T, int, int = warpSize);                          \
    template <typename T> __device__ T name##_sync(PortsideLaneMask, T, int, int = warpSize);
PORTSIDE_SHUFFLE(__shfl)
PORTSIDE_SHUFFLE(__shfl_up)
PORTSIDE_SHUFFLE(__shfl_down)
PORTSIDE_SHUFFLE(__shfl_xor)

#define PORTSIDE_COMBINE(Name, name)                                  \
    template <typename T, typename V> __device__ T atomic##Name(T*, V); \
    template <typename T> __device__ T __reduce_##name##_sync(PortsideLaneMask, T);
PORTSIDE_COMBINE(Add, add)
PORTSIDE_COMBINE(Min, min)
PORTSIDE_COMBINE(Max, max)
PORTSIDE_COMBINE(And, and)
PORTSIDE_COMBINE(Or, or)
PORTSIDE_COMBINE(Xor, xor)
template <typename T, typename V> __device__ T atomicSub(T*, V);
template <typename T, typename V> __device__ T atomicExch(T*, V);
template <typename T, typename C, typename V> __device__ T atomicCAS(T*, C, V);
__device__ unsigned atomicInc(unsigned*, unsigned);

__device__ int __popc(unsigned);
__device__ int __popcll(unsigned long long);
__device__ int __ffs(int);
__device__ int __ffsll(long long);
__device__ int __clz(int);
__device__ int __clzll(long long);
__device__ unsigned __brev(unsigned);
template <typename T> __device__ T __ldg(const T*);
template <typename T> __device__ T __ldcs(const T*);
template <typename T> __device__ void __stcs(T*, T);
template <typename A, typename B> PORTSIDE_ANY auto min(A a, B b) -> decltype(+(true ? a : b));
template <typename A, typename B> PORTSIDE_ANY auto max(A a, B b) -> decltype(+(true ? a : b));

#define PORTSIDE_MATH(name)        \
    __device__ double name(double); \
    __device__ float name##f(float);
PORTSIDE_MATH(sqrt)
PORTSIDE_MATH(rsqrt)
PORTSIDE_MATH(exp)
PORTSIDE_MATH(log)
PORTSIDE_MATH(sin)
PORTSIDE_MATH(cos)
PORTSIDE_MATH(tanh)
PORTSIDE_MATH(cosh)
PORTSIDE_MATH(fabs)
PORTSIDE_MATH(floor)
PORTSIDE_MATH(ceil)
__device__ float __expf(float);
__device__ float powf(float, float);
__device__ float fminf(float, float);
__device__ float fmaxf(float, float);
__device__ float fmaf(float, float, float);
extern "C" __device__ int printf(const char*, ...);
extern "C" __device__ void* memcpy(void*, const void*, size_t);
extern "C" __device__ void __assert_fail(const char*, const char*, unsigned, const char*);
#endif
