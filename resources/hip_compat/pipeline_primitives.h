// SPDX-License-Identifier: MIT-0
// CUDA's C functions for asynchronous copies and for barriers in shared memory. Copies are done at once, so there is
// never one to commit or to wait for.
#pragma once

#include "barrier.h"

#include <hip/hip_runtime.h>

#include <stdint.h>

namespace hip_compat {

// The size is 4, 8 or 16, and is the alignment too. Its last `zeros` bytes are not read.
__device__ inline void pipeline_memcpy_async(void* to, const void* from, size_t size, size_t zeros = 0)
{
    if (zeros != 0) {
        for (size_t at = 0; at < size; ++at)
            static_cast<char*>(to)[at] = at < size - zeros ? static_cast<const char*>(from)[at] : 0;
    } else if (size == 16) {
        detail::copyPieces<16>(to, from, 16, 0, 1);
    } else if (size == 8) {
        detail::copyPieces<8>(to, from, 8, 0, 1);
    } else {
        detail::copyPieces<4>(to, from, 4, 0, 1);
    }
}

__device__ inline void pipeline_commit() {}

__device__ inline void pipeline_wait_prior(size_t) {}

using mbarrier_t = uint64_t;

using mbarrier_token_t = uint64_t;

__device__ inline void pipeline_arrive_on(mbarrier_t*) {}

__host__ __device__ inline uint32_t mbarrier_maximum_count()
{
    return (1 << 14) - 1;
}

__device__ inline void mbarrier_init(mbarrier_t* state, uint32_t expected)
{
    *state = detail::barrierExpecting(expected);
}

__device__ inline void mbarrier_inval(mbarrier_t*) {}

__device__ inline mbarrier_token_t mbarrier_arrive(mbarrier_t* state)
{
    return detail::arriveAt<cuda::thread_scope_block>(state, 1);
}

__device__ inline mbarrier_token_t mbarrier_arrive_and_drop(mbarrier_t* state)
{
    return detail::arriveAt<cuda::thread_scope_block>(state, 1, true);
}

__device__ inline uint32_t mbarrier_token_pending_count(mbarrier_token_t token)
{
    return token & detail::barrierCountMask;
}

__device__ inline bool mbarrier_test_wait_parity(mbarrier_t* state, bool parity)
{
    return detail::hasPhaseEnded<cuda::thread_scope_block>(state, parity);
}

__device__ inline bool mbarrier_test_wait(mbarrier_t* state, mbarrier_token_t token)
{
    return mbarrier_test_wait_parity(state, token >> 63);
}

// The time is an upper limit, so it may give up at once.
__device__ inline bool mbarrier_try_wait_parity(mbarrier_t* state, bool parity, uint32_t)
{
    return mbarrier_test_wait_parity(state, parity);
}

__device__ inline bool mbarrier_try_wait(mbarrier_t* state, mbarrier_token_t token, uint32_t)
{
    return mbarrier_test_wait(state, token);
}

} // namespace hip_compat
