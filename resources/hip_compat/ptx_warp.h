// SPDX-License-Identifier: MIT-0
// PTX's instructions that work across a warp of 32 lanes. As in warp.h, a member mask never waits for lanes.
#pragma once

#ifdef __HIPCC__

#include "warp.h"

#include <hip/hip_runtime.h>

#include <cstdint>

namespace hip_compat {

namespace detail {

// A shuffle's operand c has a lane in bits 0 to 4, and in bits 8 to 12 the mask of the lane bits that select a segment.
__device__ inline int ptx_lane_in_segment(uint32_t lane, uint32_t c)
{
    const uint32_t segment = c >> 8 & 31;
    return (laneId() & segment) | (lane & 31 & ~segment);
}

// A lane whose source is out of range gets its own value.
__device__ inline uint32_t ptx_read_lane(uint32_t value HIP_COMPAT_MAYBE_UNDEF, int source, bool isInRange, bool* p)
{
    if (p)
        *p = isInRange;
    return hip_compat::shfl(value, isInRange ? source : int(laneId()));
}

} // namespace detail

__device__ inline uint32_t ptx_shfl_up(uint32_t a HIP_COMPAT_MAYBE_UNDEF, uint32_t b, uint32_t c, bool* p = nullptr)
{
    const int source = int(laneId()) - int(b & 31);
    return detail::ptx_read_lane(a, source, source >= detail::ptx_lane_in_segment(c, c), p);
}

__device__ inline uint32_t ptx_shfl_down(uint32_t a HIP_COMPAT_MAYBE_UNDEF, uint32_t b, uint32_t c, bool* p = nullptr)
{
    const int source = laneId() + (b & 31);
    return detail::ptx_read_lane(a, source, source <= detail::ptx_lane_in_segment(c, c), p);
}

__device__ inline uint32_t ptx_shfl_bfly(uint32_t a HIP_COMPAT_MAYBE_UNDEF, uint32_t b, uint32_t c, bool* p = nullptr)
{
    const int source = laneId() ^ (b & 31);
    return detail::ptx_read_lane(a, source, source <= detail::ptx_lane_in_segment(c, c), p);
}

__device__ inline uint32_t ptx_shfl_idx(uint32_t a HIP_COMPAT_MAYBE_UNDEF, uint32_t b, uint32_t c, bool* p = nullptr)
{
    const int source = detail::ptx_lane_in_segment(b, c);
    return detail::ptx_read_lane(a, source, source <= detail::ptx_lane_in_segment(c, c), p);
}

template <typename T>
__device__ inline uint32_t ptx_match_all(uint32_t mask, T value, bool* p = nullptr)
{
    int isSame;
    const uint32_t members = match_all_sync(mask, value, &isSame);
    if (p)
        *p = isSame;
    return members;
}

// Elects the lowest lane.
__device__ inline uint32_t ptx_elect(uint32_t mask, bool* p)
{
    const uint32_t leader = __builtin_ctz(ballot_sync(mask, 1));
    *p = leader == laneId();
    return leader;
}

} // namespace hip_compat

#endif
