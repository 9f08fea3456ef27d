// SPDX-License-Identifier: MIT-0
// Cooperative groups within CUDA's 32-lane warps.
#pragma once

#include "warp_size.h"

#include <hip/hip_runtime.h>

#include <hip/hip_cooperative_groups.h>

namespace hip_compat {

// The active lanes of this warp. HIP's function takes those of the whole wavefront.
__device__ inline cooperative_groups::coalesced_group coalesced_threads()
{
    struct Group : cooperative_groups::coalesced_group {
        __device__ explicit Group(unsigned long long lanes) : coalesced_group(lanes) {}
    };
    return Group(__ballot(1) & (0xffffffffull << (__lane_id() & warpSize)));
}

} // namespace hip_compat
