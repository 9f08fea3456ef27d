// SPDX-License-Identifier: MIT-0
// The asynchronous copies of cooperative groups, done at once.
#pragma once

#include "async_copy.h"
#include "groups.h"

namespace hip_compat {

namespace cooperative_groups {

// One size counts bytes. Two count elements, and the smaller one holds.
template <class Group, class T, class Size>
__device__ void memcpy_async(const Group& group, T* to, const T* from, const Size& bytes)
{
    detail::copyPieces<detail::CopyAlignment<T, Size>::value>(to, from, bytes, group.thread_rank(), group.size());
}
template <class Group, class T, class ToSize, class FromSize>
__device__ void memcpy_async(const Group& group, T* to, const ToSize& room, const T* from, const FromSize& count)
{
    const size_t bytes = (size_t(room) < size_t(count) ? size_t(room) : size_t(count)) * sizeof(T);
    detail::copyPieces<detail::CopyAlignment<T, ToSize>::value>(to, from, bytes, group.thread_rank(), group.size());
}

template <class Group>
__device__ void wait(const Group& group)
{
    group.sync();
}

template <unsigned Stages, class Group>
__device__ void wait_prior(const Group& group)
{
    group.sync();
}

} // namespace cooperative_groups

} // namespace hip_compat
