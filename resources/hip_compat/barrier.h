// SPDX-License-Identifier: MIT-0
// libcu++'s barrier, at which a thread can arrive and wait later. The lanes of a wavefront run in step, so a thread
// must not wait for one that is in the same wavefront and has yet to arrive in another branch.
#pragma once

#include "async_copy.h"
#include "scoped_atomics.h"

#include <new>
#include <stddef.h>
#include <stdint.h>

namespace hip_compat {

namespace detail {

// From the lowest bit, a barrier's state holds the arrivals that the phase still lacks, those that each phase expects,
// and the parity of the phase. A thread's token is the state before it arrived.
constexpr int barrierCountBits = 30;

constexpr uint64_t barrierCountMask = (uint64_t(1) << barrierCountBits) - 1;

HIP_COMPAT_HOST_DEVICE constexpr uint64_t barrierExpecting(uint64_t count)
{
    return count << barrierCountBits | count;
}

struct NoCompletion {
    HIP_COMPAT_HOST_DEVICE void operator()() const {}
};

template <cuda::thread_scope Scope, class Completion = NoCompletion>
HIP_COMPAT_HOST_DEVICE uint64_t arriveAt(uint64_t* state, uint64_t count, bool drops = false,
                                         Completion&& completion = Completion())
{
    const uint64_t change = drops ? barrierExpecting(count) : count;
    const uint64_t token = HIP_COMPAT_ATOMIC(fetch_sub, Scope, state, change, __ATOMIC_ACQ_REL);
    if ((token & barrierCountMask) == count) {
        completion();
        const uint64_t nextPhase = uint64_t(1) << 63 | ((token - change) >> barrierCountBits & barrierCountMask);
        HIP_COMPAT_ATOMIC(fetch_add, Scope, state, nextPhase, __ATOMIC_RELEASE);
    }
#ifdef __HIP_DEVICE_COMPILE__
    // The last lane has to start the next phase before the others of its wavefront begin to wait for it.
    __builtin_amdgcn_wave_barrier();
#endif
    return token;
}

template <cuda::thread_scope Scope>
HIP_COMPAT_HOST_DEVICE bool hasPhaseEnded(const uint64_t* state, bool parity)
{
    return HIP_COMPAT_ATOMIC(load_n, Scope, state, __ATOMIC_ACQUIRE) >> 63 != parity;
}

template <cuda::thread_scope Scope>
HIP_COMPAT_HOST_DEVICE void waitForPhase(const uint64_t* state, bool parity)
{
    while (!hasPhaseEnded<Scope>(state, parity))
        backOff();
}

} // namespace detail

namespace cuda {

template <thread_scope Scope, class Completion = detail::NoCompletion>
class barrier {
public:
    using arrival_token = uint64_t;
    barrier() = default;
    HIP_COMPAT_HOST_DEVICE barrier(ptrdiff_t expected, Completion completion = Completion())
        : m_state(detail::barrierExpecting(expected)), m_completion(completion)
    {
    }
    barrier(const barrier&) = delete;
    barrier& operator=(const barrier&) = delete;

    HIP_COMPAT_HOST_DEVICE friend void init(barrier* place, ptrdiff_t expected) { new (place) barrier(expected); }
    HIP_COMPAT_HOST_DEVICE friend void init(barrier* place, ptrdiff_t expected, Completion completion)
    {
        new (place) barrier(expected, completion);
    }

    HIP_COMPAT_HOST_DEVICE static constexpr ptrdiff_t max() { return detail::barrierCountMask; }

    HIP_COMPAT_HOST_DEVICE arrival_token arrive(ptrdiff_t count = 1)
    {
        return detail::arriveAt<Scope>(&m_state, count, false, m_completion);
    }

    HIP_COMPAT_HOST_DEVICE void wait(arrival_token&& token) const { wait_parity(token >> 63); }

    HIP_COMPAT_HOST_DEVICE void wait_parity(bool parity) const { detail::waitForPhase<Scope>(&m_state, parity); }

    HIP_COMPAT_HOST_DEVICE void arrive_and_wait() { wait(arrive()); }

    HIP_COMPAT_HOST_DEVICE void arrive_and_drop() { detail::arriveAt<Scope>(&m_state, 1, true, m_completion); }

private:
    uint64_t m_state;
    [[no_unique_address]] Completion m_completion;
};

namespace std {

template <class Completion = detail::NoCompletion>
using barrier = cuda::barrier<cuda::thread_scope_system, Completion>;

} // namespace std

} // namespace cuda

} // namespace hip_compat
