// SPDX-License-Identifier: MIT-0
// CUDA's cooperative groups, on warps of 32 lanes. They take the place of HIP's, whose classes lack some of CUDA's
// members and follow the wavefront's size. This file adds the tiles and the other ways to split a group.
#pragma once

#include "group_classes.h"

namespace hip_compat {

namespace detail {

// A tile within one warp.
template <unsigned Size>
class LaneTile : public cooperative_groups::thread_group {
public:
    __device__ LaneTile(unsigned metaRank, unsigned metaSize)
        : thread_group({GroupKind::Lanes, ~0u >> (warpSize - Size) << firstLane(), metaRank, metaSize})
    {
    }

    __device__ static unsigned firstLane() { return laneId() & ~(Size - 1); }

    template <class Parent>
    __device__ static void prepare(const Parent&)
    {
    }

    __device__ static void sync() { syncwarp(); }

    template <class T>
    __device__ Plain<T> shfl(T&& value, int rank) const
    {
        return detail::valueOfLane(value, firstLane() | (rank & (Size - 1)));
    }

    template <class T>
    __device__ Plain<T> shfl_down(T&& value, unsigned delta) const
    {
        const unsigned source = laneId() + delta % warpSize;
        return detail::valueOfLane(value, source < firstLane() + Size ? source : laneId());
    }

    template <class T>
    __device__ Plain<T> shfl_up(T&& value, unsigned delta) const
    {
        delta %= warpSize;
        return detail::valueOfLane(value, laneId() % Size < delta ? laneId() : laneId() - delta);
    }

    template <class T>
    __device__ Plain<T> shfl_xor(T&& value, unsigned laneMask) const
    {
        const unsigned source = laneId() ^ (laneMask % warpSize);
        return detail::valueOfLane(value, source < firstLane() + Size ? source : laneId());
    }

    __device__ int any(int predicate) const { return any_sync(data.lanes, predicate); }

    __device__ int all(int predicate) const { return all_sync(data.lanes, predicate); }

    __device__ unsigned ballot(int predicate) const { return ballot_sync(data.lanes, predicate) >> firstLane(); }

    template <class T>
    __device__ unsigned match_any(T value) const
    {
        return match_any_sync(data.lanes, value) >> firstLane();
    }

    template <class T>
    __device__ unsigned match_all(T value, int& predicate) const
    {
        return match_all_sync(data.lanes, value, &predicate) >> firstLane();
    }
};

// A tile of several warps. They meet at a counter in shared memory, as the hardware's barrier is for the whole block.
// A wavefront is never split between two such tiles, so each tile can wait by itself, and one wavefront need not wait.
template <unsigned Size>
class WarpsTile {
public:
    __device__ WarpsTile(unsigned metaRank, unsigned metaSize) : data{GroupKind::Block, 0, metaRank, metaSize} {}

    __device__ static unsigned* arrivals()
    {
        __shared__ unsigned counters[1024 / Size];
        return &counters[rankInBlock() / Size];
    }

    // The first barrier lets the threads leave an earlier tile that had this counter.
    template <class Parent>
    __device__ static void prepare(const Parent& parent)
    {
        if (Size == __builtin_amdgcn_wavefrontsize())
            return;
        parent.sync();
        if (rankInBlock() % Size == 0)
            *arrivals() = 0;
        parent.sync();
    }

    __device__ static void sync()
    {
        if (Size == __builtin_amdgcn_wavefrontsize())
            return syncwarp();
        const unsigned ticket = __hip_atomic_fetch_add(arrivals(), 1, __ATOMIC_RELEASE, __HIP_MEMORY_SCOPE_WORKGROUP);
        while (__hip_atomic_load(arrivals(), __ATOMIC_ACQUIRE, __HIP_MEMORY_SCOPE_WORKGROUP) / Size == ticket / Size)
            __builtin_amdgcn_s_sleep(1);
    }

    // One thread of each warp offers a value, and each thread gets that of the tile's warp that it names.
    template <class T>
    __device__ static T exchangeValues(T value, bool offers, unsigned warp)
    {
        static_assert(sizeof(T) <= 8, "As in CUDA, a tile of several warps takes values of at most 8 bytes.");
        if (offers)
            __builtin_memcpy(slots() + rankInBlock() % Size / warpSize, &value, sizeof(T));
        sync();
        __builtin_memcpy(static_cast<void*>(&value), slots() + warp, sizeof(T));
        sync();
        return value;
    }

    __device__ static unsigned long long* slots()
    {
        __shared__ unsigned long long values[1024 / warpSize];
        return &values[rankInBlock() / Size * (Size / warpSize)];
    }

    template <class T>
    __device__ Plain<T> shfl(T&& value, unsigned rank) const
    {
        return exchangeValues<Plain<T>>(value, laneId() == rank % warpSize, rank % Size / warpSize);
    }

    __device__ int any(int predicate) const
    {
        return any_sync(~0u, exchangeValues(any_sync(~0u, predicate), laneId() == 0, laneId() % (Size / warpSize)));
    }

    __device__ int all(int predicate) const { return !this->any(!predicate); }

    GroupData data;
};

template <unsigned Size>
using TileBase = typename std::conditional<(Size > warpSize), WarpsTile<Size>, LaneTile<Size>>::type;

// The groups get their ranks in the order of their first lanes.
template <class Label>
__device__ cooperative_groups::coalesced_group groupWithLabel(unsigned members, Label label)
{
    const unsigned lanes = match_any_sync(members, (unsigned long long)label);
    const unsigned first = __builtin_ctz(lanes);
    const unsigned firsts = ballot_sync(members, first == laneId());
    return {lanes, unsigned(__builtin_popcount(firsts & ((1u << first) - 1))), unsigned(__builtin_popcount(firsts))};
}

} // namespace detail

namespace cooperative_groups {

template <unsigned Size, class Parent = void>
class thread_block_tile : public thread_block_tile<Size, void> {
public:
    using thread_block_tile<Size, void>::thread_block_tile;
};

template <unsigned Size>
class thread_block_tile<Size, void> : public detail::TileBase<Size> {
public:
    static_assert(Size > 0 && Size <= 1024 && (Size & (Size - 1)) == 0, "A tile's size is a power of two.");
    __device__ thread_block_tile(unsigned metaRank, unsigned metaSize) : detail::TileBase<Size>(metaRank, metaSize) {}

    static constexpr cuda::thread_scope thread_scope = cuda::thread_scope_block;

    __device__ static constexpr unsigned num_threads() { return Size; }

    __device__ static constexpr unsigned size() { return Size; }

    __device__ static unsigned thread_rank() { return detail::rankInBlock() % Size; }

    __device__ unsigned meta_group_rank() const { return this->data.metaRank; }

    __device__ unsigned meta_group_size() const { return this->data.metaSize; }
};

template <unsigned Size, class Parent>
__device__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent)
{
    detail::TileBase<Size>::prepare(parent);
    return {parent.thread_rank() / Size, (parent.size() + Size - 1) / Size};
}
template <class Parent>
__device__ coalesced_group tiled_partition(const Parent& parent, unsigned size)
{
    const unsigned threads = parent.size();
    const unsigned tile = parent.thread_rank() / size;
    const bool isBlock = parent.data.kind != detail::GroupKind::Lanes;
    if (!isBlock && threads <= size)
        return {parent.data.lanes, parent.data.metaRank, parent.data.metaSize};
    const unsigned last = (threads - tile * size < size ? threads - tile * size : size) - 1;
    const unsigned members = isBlock ? ~0u : parent.data.lanes;
    const unsigned first = tile * size % warpSize;
    const unsigned span = ~0u << detail::laneOfRank(members, first) &
                          ~0u >> (warpSize - 1 - detail::laneOfRank(members, first + last));
    return {members & span, tile, (threads + size - 1) / size};
}

__device__ inline thread_block_tile<1, void> this_thread()
{
    return {0, 1};
}

__device__ inline coalesced_group binary_partition(const thread_group& parent, bool predicate)
{
    const unsigned members = ballot_sync(parent.data.lanes, 1);
    const unsigned chosen = ballot_sync(members, predicate);
    if (chosen == 0 || chosen == members)
        return {members, 0, 1};
    return {predicate ? chosen : members & ~chosen, predicate, 2};
}

template <class Label>
__device__ coalesced_group labeled_partition(const thread_group& parent, Label label)
{
    return std::is_same<Label, bool>::value ? binary_partition(parent, label)
                                            : detail::groupWithLabel(parent.data.lanes, label);
}

template <class Group, class Function, class... Arguments>
__device__ void invoke_one(const Group& group, Function&& function, Arguments&&... arguments)
{
    if (group.thread_rank() == 0)
        function(static_cast<Arguments&&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ auto invoke_one_broadcast(const Group& group, Function&& function, Arguments&&... arguments)
    -> detail::Plain<decltype(function(static_cast<Arguments&&>(arguments)...))>
{
    detail::Plain<decltype(function(static_cast<Arguments&&>(arguments)...))> result{};
    if (group.thread_rank() == 0)
        result = function(static_cast<Arguments&&>(arguments)...);
    return group.shfl(result, 0);
}

} // namespace cooperative_groups

} // namespace hip_compat
