// SPDX-License-Identifier: MIT-0
// Global names for the functions of warp.h, for a project that adds overloads to a built-in or defines it as a macro.
#pragma once

#include "warp.h"

#define HIP_COMPAT_GLOBAL(name, function)                                                                              \
    template <class... Arguments>                                                                                      \
    __device__ auto name(Arguments... arguments) -> decltype(function(arguments...))                                   \
    {                                                                                                                  \
        return function(arguments...);                                                                                 \
    }

// As in CUDA, each scalar type has an overload that is no template, and so wins over the project's templates. The
// template here serves half and bfloat16.
#define HIP_COMPAT_SHUFFLE_OF(T, name, function, Lane)                                                                 \
    __device__ inline T name(unsigned mask, T value HIP_COMPAT_MAYBE_UNDEF, Lane lane, int width = 32)                 \
    {                                                                                                                  \
        return function(mask, value, lane, width);                                                                     \
    }
#define HIP_COMPAT_GLOBAL_SHUFFLE(name, function, Lane)                                                                \
    HIP_COMPAT_SHUFFLE_OF(int, name, function, Lane)                                                                   \
    HIP_COMPAT_SHUFFLE_OF(unsigned, name, function, Lane)                                                              \
    HIP_COMPAT_SHUFFLE_OF(long, name, function, Lane)                                                                  \
    HIP_COMPAT_SHUFFLE_OF(unsigned long, name, function, Lane)                                                         \
    HIP_COMPAT_SHUFFLE_OF(long long, name, function, Lane)                                                             \
    HIP_COMPAT_SHUFFLE_OF(unsigned long long, name, function, Lane)                                                    \
    HIP_COMPAT_SHUFFLE_OF(float, name, function, Lane)                                                                 \
    HIP_COMPAT_SHUFFLE_OF(double, name, function, Lane)                                                                \
    template <class T>                                                                                                 \
    __device__ auto name(unsigned mask, T value, Lane lane, int width = 32)                                            \
        -> decltype(hip_compat::isHalf(&value), T())                                                                   \
    {                                                                                                                  \
        return function(mask, value, lane, width);                                                                     \
    }

struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

namespace hip_compat {

__device__ void isHalf(__half*);
__device__ void isHalf(__half2*);
__device__ void isHalf(__hip_bfloat16*);
__device__ void isHalf(__hip_bfloat162*);

} // namespace hip_compat

HIP_COMPAT_GLOBAL_SHUFFLE(hip_compat_shfl_sync, hip_compat::shfl_sync, int)

HIP_COMPAT_GLOBAL_SHUFFLE(hip_compat_shfl_up_sync, hip_compat::shfl_up_sync, unsigned)

HIP_COMPAT_GLOBAL_SHUFFLE(hip_compat_shfl_down_sync, hip_compat::shfl_down_sync, unsigned)

HIP_COMPAT_GLOBAL_SHUFFLE(hip_compat_shfl_xor_sync, hip_compat::shfl_xor_sync, int)

HIP_COMPAT_GLOBAL(hip_compat_shfl, hip_compat::shfl)

HIP_COMPAT_GLOBAL(hip_compat_shfl_up, hip_compat::shfl_up)

HIP_COMPAT_GLOBAL(hip_compat_shfl_down, hip_compat::shfl_down)

HIP_COMPAT_GLOBAL(hip_compat_shfl_xor, hip_compat::shfl_xor)

HIP_COMPAT_GLOBAL(hip_compat_syncwarp, hip_compat::syncwarp)

HIP_COMPAT_GLOBAL(hip_compat_activemask, hip_compat::activemask)

HIP_COMPAT_GLOBAL(hip_compat_ballot, hip_compat::ballot)

HIP_COMPAT_GLOBAL(hip_compat_any, hip_compat::any)

HIP_COMPAT_GLOBAL(hip_compat_all, hip_compat::all)

HIP_COMPAT_GLOBAL(hip_compat_ballot_sync, hip_compat::ballot_sync)

HIP_COMPAT_GLOBAL(hip_compat_any_sync, hip_compat::any_sync)

HIP_COMPAT_GLOBAL(hip_compat_all_sync, hip_compat::all_sync)

HIP_COMPAT_GLOBAL(hip_compat_uni_sync, hip_compat::uni_sync)

HIP_COMPAT_GLOBAL(hip_compat_match_any_sync, hip_compat::match_any_sync)

HIP_COMPAT_GLOBAL(hip_compat_match_all_sync, hip_compat::match_all_sync)

HIP_COMPAT_GLOBAL(hip_compat_reduce_add_sync, hip_compat::reduce_add_sync)

HIP_COMPAT_GLOBAL(hip_compat_reduce_min_sync, hip_compat::reduce_min_sync)

HIP_COMPAT_GLOBAL(hip_compat_reduce_max_sync, hip_compat::reduce_max_sync)

HIP_COMPAT_GLOBAL(hip_compat_reduce_and_sync, hip_compat::reduce_and_sync)

HIP_COMPAT_GLOBAL(hip_compat_reduce_or_sync, hip_compat::reduce_or_sync)

HIP_COMPAT_GLOBAL(hip_compat_reduce_xor_sync, hip_compat::reduce_xor_sync)
