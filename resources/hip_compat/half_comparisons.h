// SPDX-License-Identifier: MIT-0
// CUDA's comparisons of half and bfloat16 values, where HIP lacks them or answers differently.
#pragma once

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cmath>

namespace hip_compat {

// False if either is a NaN.
__host__ __device__ inline bool hne(__half a, __half b) { return __hlt(a, b) || __hgt(a, b); }
__host__ __device__ inline bool hne(__hip_bfloat16 a, __hip_bfloat16 b) { return __hlt(a, b) || __hgt(a, b); }

// Gives -1 for negative infinity.
__host__ __device__ inline int hisinf(__half a)
{
    return std::isinf(__half2float(a)) ? (__half2float(a) < 0 ? -1 : 1) : 0;
}
__host__ __device__ inline int hisinf(__hip_bfloat16 a)
{
    return std::isinf(__bfloat162float(a)) ? (__bfloat162float(a) < 0 ? -1 : 1) : 0;
}

__host__ __device__ inline __half2 hisnan2(__half2 a)
{
    return {__float2half(__hisnan(a.x)), __float2half(__hisnan(a.y))};
}
__host__ __device__ inline __hip_bfloat162 hisnan2(__hip_bfloat162 a)
{
    return {__float2bfloat16(__hisnan(a.x)), __float2bfloat16(__hisnan(a.y))};
}

__host__ __device__ inline __half2 hne2(__half2 a, __half2 b)
{
    return {__float2half(hne(a.x, b.x)), __float2half(hne(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hne2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(hne(a.x, b.x)), __float2bfloat16(hne(a.y, b.y))};
}

__host__ __device__ inline __half2 hgt2(__half2 a, __half2 b)
{
    return {__float2half(__hgt(a.x, b.x)), __float2half(__hgt(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hgt2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(__hgt(a.x, b.x)), __float2bfloat16(__hgt(a.y, b.y))};
}

__host__ __device__ inline __half2 hequ2(__half2 a, __half2 b)
{
    return {__float2half(__hequ(a.x, b.x)), __float2half(__hequ(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hequ2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(__hequ(a.x, b.x)), __float2bfloat16(__hequ(a.y, b.y))};
}

__host__ __device__ inline __half2 hneu2(__half2 a, __half2 b)
{
    return {__float2half(__hneu(a.x, b.x)), __float2half(__hneu(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hneu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(__hneu(a.x, b.x)), __float2bfloat16(__hneu(a.y, b.y))};
}

__host__ __device__ inline __half2 hleu2(__half2 a, __half2 b)
{
    return {__float2half(__hleu(a.x, b.x)), __float2half(__hleu(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hleu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(__hleu(a.x, b.x)), __float2bfloat16(__hleu(a.y, b.y))};
}

__host__ __device__ inline __half2 hgeu2(__half2 a, __half2 b)
{
    return {__float2half(__hgeu(a.x, b.x)), __float2half(__hgeu(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hgeu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(__hgeu(a.x, b.x)), __float2bfloat16(__hgeu(a.y, b.y))};
}

__host__ __device__ inline __half2 hltu2(__half2 a, __half2 b)
{
    return {__float2half(__hltu(a.x, b.x)), __float2half(__hltu(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hltu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(__hltu(a.x, b.x)), __float2bfloat16(__hltu(a.y, b.y))};
}

__host__ __device__ inline __half2 hgtu2(__half2 a, __half2 b)
{
    return {__float2half(__hgtu(a.x, b.x)), __float2half(__hgtu(a.y, b.y))};
}
__host__ __device__ inline __hip_bfloat162 hgtu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return {__float2bfloat16(__hgtu(a.x, b.x)), __float2bfloat16(__hgtu(a.y, b.y))};
}

__host__ __device__ inline bool hbne2(__half2 a, __half2 b) { return hne(a.x, b.x) && hne(a.y, b.y); }
__host__ __device__ inline bool hbne2(__hip_bfloat162 a, __hip_bfloat162 b) { return hne(a.x, b.x) && hne(a.y, b.y); }

__host__ __device__ inline bool hbequ2(__half2 a, __half2 b) { return __hequ(a.x, b.x) && __hequ(a.y, b.y); }
__host__ __device__ inline bool hbequ2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hequ(a.x, b.x) && __hequ(a.y, b.y);
}

__host__ __device__ inline bool hbneu2(__half2 a, __half2 b) { return __hneu(a.x, b.x) && __hneu(a.y, b.y); }
__host__ __device__ inline bool hbneu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hneu(a.x, b.x) && __hneu(a.y, b.y);
}

__host__ __device__ inline bool hbleu2(__half2 a, __half2 b) { return __hleu(a.x, b.x) && __hleu(a.y, b.y); }
__host__ __device__ inline bool hbleu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hleu(a.x, b.x) && __hleu(a.y, b.y);
}

__host__ __device__ inline bool hbgeu2(__half2 a, __half2 b) { return __hgeu(a.x, b.x) && __hgeu(a.y, b.y); }
__host__ __device__ inline bool hbgeu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hgeu(a.x, b.x) && __hgeu(a.y, b.y);
}

__host__ __device__ inline bool hbltu2(__half2 a, __half2 b) { return __hltu(a.x, b.x) && __hltu(a.y, b.y); }
__host__ __device__ inline bool hbltu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hltu(a.x, b.x) && __hltu(a.y, b.y);
}

__host__ __device__ inline bool hbgtu2(__half2 a, __half2 b) { return __hgtu(a.x, b.x) && __hgtu(a.y, b.y); }
__host__ __device__ inline bool hbgtu2(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hgtu(a.x, b.x) && __hgtu(a.y, b.y);
}

__host__ __device__ inline unsigned heq2_mask(__half2 a, __half2 b)
{
    return __heq(a.x, b.x) * 0xffffu | __heq(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned heq2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __heq(a.x, b.x) * 0xffffu | __heq(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hne2_mask(__half2 a, __half2 b)
{
    return hne(a.x, b.x) * 0xffffu | hne(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hne2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return hne(a.x, b.x) * 0xffffu | hne(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hle2_mask(__half2 a, __half2 b)
{
    return __hle(a.x, b.x) * 0xffffu | __hle(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hle2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hle(a.x, b.x) * 0xffffu | __hle(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hge2_mask(__half2 a, __half2 b)
{
    return __hge(a.x, b.x) * 0xffffu | __hge(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hge2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hge(a.x, b.x) * 0xffffu | __hge(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hlt2_mask(__half2 a, __half2 b)
{
    return __hlt(a.x, b.x) * 0xffffu | __hlt(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hlt2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hlt(a.x, b.x) * 0xffffu | __hlt(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hgt2_mask(__half2 a, __half2 b)
{
    return __hgt(a.x, b.x) * 0xffffu | __hgt(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hgt2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hgt(a.x, b.x) * 0xffffu | __hgt(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hequ2_mask(__half2 a, __half2 b)
{
    return __hequ(a.x, b.x) * 0xffffu | __hequ(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hequ2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hequ(a.x, b.x) * 0xffffu | __hequ(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hneu2_mask(__half2 a, __half2 b)
{
    return __hneu(a.x, b.x) * 0xffffu | __hneu(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hneu2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hneu(a.x, b.x) * 0xffffu | __hneu(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hleu2_mask(__half2 a, __half2 b)
{
    return __hleu(a.x, b.x) * 0xffffu | __hleu(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hleu2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hleu(a.x, b.x) * 0xffffu | __hleu(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hgeu2_mask(__half2 a, __half2 b)
{
    return __hgeu(a.x, b.x) * 0xffffu | __hgeu(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hgeu2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hgeu(a.x, b.x) * 0xffffu | __hgeu(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hltu2_mask(__half2 a, __half2 b)
{
    return __hltu(a.x, b.x) * 0xffffu | __hltu(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hltu2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hltu(a.x, b.x) * 0xffffu | __hltu(a.y, b.y) * 0xffff0000u;
}

__host__ __device__ inline unsigned hgtu2_mask(__half2 a, __half2 b)
{
    return __hgtu(a.x, b.x) * 0xffffu | __hgtu(a.y, b.y) * 0xffff0000u;
}
__host__ __device__ inline unsigned hgtu2_mask(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hgtu(a.x, b.x) * 0xffffu | __hgtu(a.y, b.y) * 0xffff0000u;
}

// The operator <. The template passes other types on to their own.
__host__ __device__ inline bool less(__half2 a, __half2 b) { return __hlt(a.x, b.x) && __hlt(a.y, b.y); }
__host__ __device__ inline bool less(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hlt(a.x, b.x) && __hlt(a.y, b.y);
}
template <typename A, typename B>
__host__ __device__ inline auto less(A a, B b) -> decltype(a < b)
{
    return a < b;
}

// The operator <=. The template passes other types on to their own.
__host__ __device__ inline bool less_equal(__half a, __half b) { return __hle(a, b); }
__host__ __device__ inline bool less_equal(__half2 a, __half2 b) { return __hle(a.x, b.x) && __hle(a.y, b.y); }
__host__ __device__ inline bool less_equal(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hle(a.x, b.x) && __hle(a.y, b.y);
}
template <typename A, typename B>
__host__ __device__ inline auto less_equal(A a, B b) -> decltype(a <= b)
{
    return a <= b;
}

// The operator >. The template passes other types on to their own.
__host__ __device__ inline bool greater(__half2 a, __half2 b) { return __hgt(a.x, b.x) && __hgt(a.y, b.y); }
__host__ __device__ inline bool greater(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hgt(a.x, b.x) && __hgt(a.y, b.y);
}
template <typename A, typename B>
__host__ __device__ inline auto greater(A a, B b) -> decltype(a > b)
{
    return a > b;
}

// The operator >=. The template passes other types on to their own.
__host__ __device__ inline bool greater_equal(__half a, __half b) { return __hge(a, b); }
__host__ __device__ inline bool greater_equal(__half2 a, __half2 b) { return __hge(a.x, b.x) && __hge(a.y, b.y); }
__host__ __device__ inline bool greater_equal(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hge(a.x, b.x) && __hge(a.y, b.y);
}
template <typename A, typename B>
__host__ __device__ inline auto greater_equal(A a, B b) -> decltype(a >= b)
{
    return a >= b;
}

// The operator !=. The template passes other types on to their own.
__host__ __device__ inline bool not_equal(__half2 a, __half2 b) { return __hneu(a.x, b.x) && __hneu(a.y, b.y); }
__host__ __device__ inline bool not_equal(__hip_bfloat162 a, __hip_bfloat162 b)
{
    return __hneu(a.x, b.x) && __hneu(a.y, b.y);
}
template <typename A, typename B>
__host__ __device__ inline auto not_equal(A a, B b) -> decltype(a != b)
{
    return a != b;
}

} // namespace hip_compat
