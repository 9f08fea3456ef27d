// SPDX-License-Identifier: MIT-0
// CUDA's 32-lane warps on a wavefront of any width. Each half of a 64-lane wavefront is one warp, so lanes count
// from 0 to 31 and masks have 32 bits. The lanes of a wavefront run in step, so a member mask only selects lanes
// and never waits for them.
#pragma once

#include "warp_size.h"

#include <hip/hip_runtime.h>

// A lane whose value no other lane reads may pass an uninitialised one.
#define HIP_COMPAT_MAYBE_UNDEF __attribute__((maybe_undef))

namespace hip_compat {

__device__ inline unsigned laneId()
{
    return __lane_id() % warpSize;
}

__device__ inline unsigned laneMaskEq()
{
    return 1u << laneId();
}

__device__ inline unsigned laneMaskLt()
{
    return laneMaskEq() - 1;
}

__device__ inline unsigned laneMaskLe()
{
    return laneMaskLt() | laneMaskEq();
}

__device__ inline unsigned laneMaskGt()
{
    return ~laneMaskLe();
}

__device__ inline unsigned laneMaskGe()
{
    return ~laneMaskLt();
}

__device__ inline void syncwarp(unsigned = ~0u)
{
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

// The wavefront's ballot, cut down to this lane's warp.
__device__ inline unsigned ballot(int predicate)
{
    return unsigned(__ballot(predicate) >> (__lane_id() & warpSize));
}

__device__ inline unsigned activemask()
{
    return ballot(1);
}

__device__ inline int any(int predicate)
{
    return ballot(predicate) != 0;
}

__device__ inline int all(int predicate)
{
    return ballot(!predicate) == 0;
}

__device__ inline unsigned ballot_sync(unsigned mask, int predicate)
{
    return ballot(predicate) & mask;
}

__device__ inline int any_sync(unsigned mask, int predicate)
{
    return ballot_sync(mask, predicate) != 0;
}

__device__ inline int all_sync(unsigned mask, int predicate)
{
    return ballot_sync(mask, !predicate) == 0;
}

__device__ inline int uni_sync(unsigned mask, int predicate)
{
    return all_sync(mask, predicate) | all_sync(mask, !predicate);
}

namespace detail {

// HIP's overloads convert a value as CUDA's do. A type that they lack, such as bfloat162, moves word by word.
template <class T>
__device__ auto readLane(T value HIP_COMPAT_MAYBE_UNDEF, int lane, int) -> decltype(__shfl(value, lane, warpSize))
{
    return __shfl(value, lane, warpSize);
}
template <class T>
__device__ T readLane(T value, int lane, long)
{
    int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
    __builtin_memcpy(words, &value, sizeof(T));
    for (int& word : words)
        word = __shfl(word, lane, warpSize);
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
}

template <class T>
using Shuffled = decltype(readLane(*static_cast<T*>(nullptr), 0, 0));

} // namespace detail

template <class T>
__device__ detail::Shuffled<T> shfl(T value HIP_COMPAT_MAYBE_UNDEF, int lane, int width = warpSize)
{
    return detail::readLane(value, (laneId() & ~(width - 1)) | (lane & (width - 1)), 0);
}

template <class T>
__device__ detail::Shuffled<T> shfl_up(T value HIP_COMPAT_MAYBE_UNDEF, unsigned delta, int width = warpSize)
{
    const unsigned self = laneId();
    delta %= warpSize;
    return detail::readLane(value, (self & (width - 1)) < delta ? self : self - delta, 0);
}

template <class T>
__device__ detail::Shuffled<T> shfl_down(T value HIP_COMPAT_MAYBE_UNDEF, unsigned delta, int width = warpSize)
{
    const unsigned self = laneId();
    const unsigned source = self + delta % warpSize;
    return detail::readLane(value, source > (self | (width - 1)) ? self : source, 0);
}

template <class T>
__device__ detail::Shuffled<T> shfl_xor(T value HIP_COMPAT_MAYBE_UNDEF, int laneMask, int width = warpSize)
{
    const unsigned self = laneId();
    const unsigned source = self ^ (laneMask & (warpSize - 1));
    return detail::readLane(value, source > (self | (width - 1)) ? self : source, 0);
}

template <class T>
__device__ detail::Shuffled<T> shfl_sync(unsigned, T value HIP_COMPAT_MAYBE_UNDEF, int lane,
                                         int width = warpSize)
{
    return hip_compat::shfl(value, lane, width);
}

template <class T>
__device__ detail::Shuffled<T> shfl_up_sync(unsigned, T value HIP_COMPAT_MAYBE_UNDEF, unsigned delta,
                                            int width = warpSize)
{
    return hip_compat::shfl_up(value, delta, width);
}

template <class T>
__device__ detail::Shuffled<T> shfl_down_sync(unsigned, T value HIP_COMPAT_MAYBE_UNDEF, unsigned delta,
                                              int width = warpSize)
{
    return hip_compat::shfl_down(value, delta, width);
}

template <class T>
__device__ detail::Shuffled<T> shfl_xor_sync(unsigned, T value HIP_COMPAT_MAYBE_UNDEF, int laneMask,
                                             int width = warpSize)
{
    return hip_compat::shfl_xor(value, laneMask, width);
}

// Values match if their bits do, so a NaN matches itself and 0.0 does not match -0.0.
template <class T>
__device__ unsigned match_any_sync(unsigned mask, T value)
{
    const detail::Shuffled<T> own = value;
    unsigned peers = 0;
    for (unsigned left = ballot_sync(mask, 1); left != 0;) {
        const detail::Shuffled<T> other = hip_compat::shfl(own, __builtin_ctz(left));
        unsigned long long ownBits = 0, otherBits = 0;
        __builtin_memcpy(&ownBits, &own, sizeof(own));
        __builtin_memcpy(&otherBits, &other, sizeof(other));
        const unsigned matching = ballot_sync(mask, ownBits == otherBits);
        peers = ownBits == otherBits ? matching : peers;
        left &= (left - 1) & ~matching;
    }
    return peers;
}

template <class T>
__device__ unsigned match_all_sync(unsigned mask, T value, int* predicate)
{
    const unsigned members = ballot_sync(mask, 1);
    *predicate = hip_compat::match_any_sync(mask, value) == members;
    return *predicate ? members : 0;
}

namespace detail {

template <class T, class Operation>
__device__ T reduceLanes(unsigned mask, T value, Operation operation)
{
    unsigned members = ballot_sync(mask, 1);
    if (members == ~0u) {
        for (int distance = warpSize / 2; distance > 0; distance /= 2)
            value = operation(value, hip_compat::shfl_xor(value, distance));
        return value;
    }
    T result = hip_compat::shfl(value, __builtin_ctz(members));
    while (members &= members - 1)
        result = operation(result, hip_compat::shfl(value, __builtin_ctz(members)));
    return result;
}

} // namespace detail

__device__ inline int reduce_add_sync(unsigned mask, int value)
{
    return detail::reduceLanes(mask, value, [](int a, int b) { return int(unsigned(a) + unsigned(b)); });
}
__device__ inline unsigned reduce_add_sync(unsigned mask, unsigned value)
{
    return detail::reduceLanes(mask, value, [](unsigned a, unsigned b) { return a + b; });
}

__device__ inline int reduce_min_sync(unsigned mask, int value)
{
    return detail::reduceLanes(mask, value, [](int a, int b) { return b < a ? b : a; });
}
__device__ inline unsigned reduce_min_sync(unsigned mask, unsigned value)
{
    return detail::reduceLanes(mask, value, [](unsigned a, unsigned b) { return b < a ? b : a; });
}

__device__ inline int reduce_max_sync(unsigned mask, int value)
{
    return detail::reduceLanes(mask, value, [](int a, int b) { return a < b ? b : a; });
}
__device__ inline unsigned reduce_max_sync(unsigned mask, unsigned value)
{
    return detail::reduceLanes(mask, value, [](unsigned a, unsigned b) { return a < b ? b : a; });
}

__device__ inline unsigned reduce_and_sync(unsigned mask, unsigned value)
{
    return detail::reduceLanes(mask, value, [](unsigned a, unsigned b) { return a & b; });
}

__device__ inline unsigned reduce_or_sync(unsigned mask, unsigned value)
{
    return detail::reduceLanes(mask, value, [](unsigned a, unsigned b) { return a | b; });
}

__device__ inline unsigned reduce_xor_sync(unsigned mask, unsigned value)
{
    return detail::reduceLanes(mask, value, [](unsigned a, unsigned b) { return a ^ b; });
}

} // namespace hip_compat
