// SPDX-License-Identifier: MIT-0
// What CUDA's headers give to a host compiler, and HIP's do not.
// Include hip_compat/host_types.h before any header of HIP's.
#pragma once

#ifndef __align__
#define __align__(bytes) __attribute__((aligned(bytes)))
#endif

#if !defined(__cplusplus) && !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H)
// In C, HIP's vector types are either missing or unaligned, so a struct that holds one would have another layout than
// in the kernels. These take their place.
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_VECTOR_TYPES_H
#define HIP_COMPAT_VECTORS(name, T) \
    typedef struct name##1 { T x; } name##1; \
    typedef struct __attribute__((aligned(2 * sizeof(T)))) name##2 { T x, y; } name##2; \
    typedef struct name##3 { T x, y, z; } name##3; \
    typedef struct __attribute__((aligned(4 * sizeof(T)))) name##4 { T x, y, z, w; } name##4; \
    static inline name##1 make_##name##1(T x) { name##1 v = {x}; return v; } \
    static inline name##2 make_##name##2(T x, T y) { name##2 v = {x, y}; return v; } \
    static inline name##3 make_##name##3(T x, T y, T z) { name##3 v = {x, y, z}; return v; } \
    static inline name##4 make_##name##4(T x, T y, T z, T w) { name##4 v = {x, y, z, w}; return v; }
HIP_COMPAT_VECTORS(char, char)
HIP_COMPAT_VECTORS(uchar, unsigned char)
HIP_COMPAT_VECTORS(short, short)
HIP_COMPAT_VECTORS(ushort, unsigned short)
HIP_COMPAT_VECTORS(int, int)
HIP_COMPAT_VECTORS(uint, unsigned int)
HIP_COMPAT_VECTORS(long, long)
HIP_COMPAT_VECTORS(ulong, unsigned long)
HIP_COMPAT_VECTORS(longlong, long long)
HIP_COMPAT_VECTORS(ulonglong, unsigned long long)
HIP_COMPAT_VECTORS(float, float)
HIP_COMPAT_VECTORS(double, double)
#undef HIP_COMPAT_VECTORS
#endif
