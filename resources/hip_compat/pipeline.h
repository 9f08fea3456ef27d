// SPDX-License-Identifier: MIT-0
// libcu++'s pipeline. Copies are done at once, so a thread's own pipeline has nothing to wait for. In a shared one,
// producers and consumers wait for each other at barriers, and must not share a wavefront.
#pragma once

#include "async_copy.h"
#include "barrier.h"

namespace hip_compat {

namespace detail {

// The states of two barriers.
struct PipelineStage {
    uint64_t produced;
    uint64_t consumed;
};

} // namespace detail

namespace cuda {

enum class pipeline_role { producer, consumer };

template <thread_scope Scope, uint8_t Stages>
struct pipeline_shared_state {
    detail::PipelineStage stages[Stages];
    uint32_t threads;
};

template <thread_scope Scope>
class pipeline {
public:
    HIP_COMPAT_HOST_DEVICE pipeline(detail::PipelineStage* stages, uint32_t count, uint32_t* threads)
        : m_stages(stages), m_threads(threads), m_count(count)
    {
    }
    HIP_COMPAT_HOST_DEVICE pipeline(pipeline&& other)
        : m_stages(other.m_stages), m_threads(other.m_threads), m_count(other.m_count), m_head(other.m_head),
          m_tail(other.m_tail)
    {
        other.m_threads = nullptr;
    }
    HIP_COMPAT_HOST_DEVICE ~pipeline() { quit(); }

    // Returns whether this thread was the last to leave.
    HIP_COMPAT_HOST_DEVICE bool quit()
    {
        const bool isLast = m_threads && HIP_COMPAT_ATOMIC(fetch_sub, Scope, m_threads, 1, __ATOMIC_ACQ_REL) == 1;
        m_threads = nullptr;
        return isLast;
    }

    HIP_COMPAT_HOST_DEVICE void producer_acquire()
    {
        detail::waitForPhase<Scope>(&m_stages[m_head % m_count].consumed, m_head < m_count);
    }

    HIP_COMPAT_HOST_DEVICE void producer_commit()
    {
        detail::arriveAt<Scope>(&m_stages[m_head % m_count].produced, 1);
        m_head = (m_head + 1) % (2 * m_count);
    }

    HIP_COMPAT_HOST_DEVICE void consumer_wait()
    {
        detail::waitForPhase<Scope>(&m_stages[m_tail % m_count].produced, m_tail >= m_count);
    }

    HIP_COMPAT_HOST_DEVICE void consumer_release()
    {
        detail::arriveAt<Scope>(&m_stages[m_tail % m_count].consumed, 1);
        m_tail = (m_tail + 1) % (2 * m_count);
    }

private:
    detail::PipelineStage* m_stages;
    uint32_t* m_threads;
    uint32_t m_count;
    // They go through the stages twice, once for each parity.
    uint32_t m_head = 0;
    uint32_t m_tail = 0;
};

template <>
class pipeline<thread_scope_thread> {
public:
    HIP_COMPAT_HOST_DEVICE bool quit() { return true; }

    HIP_COMPAT_HOST_DEVICE void producer_acquire() {}

    HIP_COMPAT_HOST_DEVICE void producer_commit() {}

    HIP_COMPAT_HOST_DEVICE void consumer_wait() {}

    HIP_COMPAT_HOST_DEVICE void consumer_release() {}
};

} // namespace cuda

namespace detail {

template <class Group, cuda::thread_scope Scope, uint8_t Stages>
HIP_COMPAT_HOST_DEVICE cuda::pipeline<Scope> startPipeline(const Group& group,
                                                           cuda::pipeline_shared_state<Scope, Stages>* state,
                                                           size_t producers, size_t consumers)
{
    if (group.thread_rank() == 0) {
        for (PipelineStage& stage : state->stages)
            stage = {barrierExpecting(producers), barrierExpecting(consumers)};
        state->threads = group.size();
    }
    group.sync();
    return {state->stages, Stages, &state->threads};
}

} // namespace detail

namespace cuda {

HIP_COMPAT_HOST_DEVICE inline pipeline<thread_scope_thread> make_pipeline()
{
    return {};
}
template <class Group, thread_scope Scope, uint8_t Stages>
HIP_COMPAT_HOST_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state)
{
    return detail::startPipeline(group, state, group.size(), group.size());
}
template <class Group, thread_scope Scope, uint8_t Stages>
HIP_COMPAT_HOST_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                                     size_t producers)
{
    return detail::startPipeline(group, state, producers, group.size() - producers);
}
template <class Group, thread_scope Scope, uint8_t Stages>
HIP_COMPAT_HOST_DEVICE pipeline<Scope> make_pipeline(const Group& group, pipeline_shared_state<Scope, Stages>* state,
                                                     pipeline_role role)
{
    if (group.thread_rank() == 0)
        state->threads = 0;
    group.sync();
    if (role == pipeline_role::producer)
        HIP_COMPAT_ATOMIC(fetch_add, Scope, &state->threads, 1, __ATOMIC_RELAXED);
    group.sync();
    return make_pipeline(group, state, group.thread_rank() == 0 ? state->threads : 0);
}

template <uint8_t Prior>
HIP_COMPAT_HOST_DEVICE void pipeline_consumer_wait_prior(pipeline<thread_scope_thread>&)
{
}

// In CUDA, this makes the barrier's phase wait for the pipeline's copies.
template <class Barrier>
HIP_COMPAT_HOST_DEVICE void pipeline_producer_commit(pipeline<thread_scope_thread>&, Barrier&)
{
}

} // namespace cuda

} // namespace hip_compat
