// SPDX-License-Identifier: MIT-0
// The reductions and scans of cooperative groups. They combine values in CUDA's order, so floats round alike.
#pragma once

#include "groups.h"
#include "thread_scope.h"

namespace hip_compat {

namespace detail {

template <unsigned Size, class T, class Operation>
__device__ T reduceGroup(const LaneTile<Size>& tile, T value, Operation& operation)
{
    for (unsigned distance = Size / 2; distance > 0; distance /= 2)
        value = operation(value, tile.shfl_xor(value, distance));
    return value;
}
template <unsigned Size, class T, class Operation>
__device__ T reduceGroup(const WarpsTile<Size>& tile, T value, Operation& operation)
{
    constexpr unsigned warps = Size / warpSize;
    value = detail::reduceGroup(LaneTile<warpSize>(0, 1), value, operation);
    value = tile.exchangeValues(value, laneId() == 0, laneId() % warps);
    return detail::reduceGroup(LaneTile<warps>(0, 1), value, operation);
}

template <class Group, class T, class Operation>
__device__ T scanLanes(const Group& group, T value, Operation& operation)
{
    for (unsigned distance = 1; distance < group.size(); distance *= 2) {
        const T below = group.shfl_up(value, distance);
        if (group.thread_rank() >= distance)
            value = operation(value, below);
    }
    return value;
}

// The exclusive scan of the first thread is T().
template <class T>
struct Scanned {
    T inclusive;
    T exclusive;
};

template <class Group, class T, class Operation>
__device__ Scanned<T> scanGroup(const Group& group, T value, Operation& operation,
                                const cooperative_groups::thread_group*)
{
    value = detail::scanLanes(group, value, operation);
    const T below = group.shfl_up(value, 1);
    return {value, group.thread_rank() == 0 ? T() : below};
}
template <class Group, class T, class Operation, unsigned Size>
__device__ Scanned<T> scanGroup(const Group& tile, T value, Operation& operation, const WarpsTile<Size>*)
{
    const cooperative_groups::thread_block_tile<warpSize> warp(0, 1);
    const cooperative_groups::thread_block_tile<Size / warpSize> warps(0, 1);
    const Scanned<T> own = detail::scanGroup(warp, value, operation, &warp);
    const T total = tile.exchangeValues(own.inclusive, laneId() == warpSize - 1, warps.thread_rank());
    const T before = warps.shfl(detail::scanLanes(warps, total, operation), tile.thread_rank() / warpSize - 1);
    if (tile.thread_rank() < warpSize)
        return own;
    return {operation(own.inclusive, before), laneId() == 0 ? before : T(operation(own.exclusive, before))};
}

// Combines an atomic variable with a value, and returns what it held.
template <class Atomic, class T, class Operation>
__device__ T updateAtomically(Atomic& atomic, T value, Operation& operation)
{
    T old = atomic.load(cuda::memory_order_relaxed);
    while (!atomic.compare_exchange_weak(old, operation(old, value), cuda::memory_order_relaxed)) {}
    return old;
}

// The last thread has the group's total. All get what the variable held before.
template <class Group, class Atomic, class T, class Operation>
__device__ T updateWithTotal(const Group& group, Atomic& atomic, T inclusive, Operation& operation)
{
    if (group.thread_rank() == group.size() - 1)
        inclusive = detail::updateAtomically(atomic, inclusive, operation);
    return group.shfl(inclusive, group.size() - 1);
}

} // namespace detail

namespace cooperative_groups {

template <class T>
struct plus {
    __device__ T operator()(T a, T b) const { return a + b; }
};

template <class T>
struct less {
    __device__ T operator()(T a, T b) const { return b < a ? b : a; }
};

template <class T>
struct greater {
    __device__ T operator()(T a, T b) const { return a < b ? b : a; }
};

template <class T>
struct bit_and {
    __device__ T operator()(T a, T b) const { return a & b; }
};

template <class T>
struct bit_or {
    __device__ T operator()(T a, T b) const { return a | b; }
};

template <class T>
struct bit_xor {
    __device__ T operator()(T a, T b) const { return a ^ b; }
};

// Every thread gets the result.
template <unsigned Size, class T, class Operation>
__device__ T reduce(const thread_block_tile<Size>& tile, T value, Operation operation)
{
    return detail::reduceGroup(tile, value, operation);
}
template <class T, class Operation>
__device__ T reduce(const coalesced_group& group, T value, Operation operation)
{
    if (group.size() == warpSize)
        return detail::reduceGroup(detail::LaneTile<warpSize>(0, 1), value, operation);
    return group.shfl(detail::scanLanes(group, value, operation), group.size() - 1);
}

template <class Group, class Atomic, class T, class Operation>
__device__ void reduce_update_async(const Group& group, Atomic&& destination, T value, Operation operation)
{
    value = cooperative_groups::reduce(group, value, operation);
    if (group.thread_rank() == 0)
        detail::updateAtomically(destination, value, operation);
}

template <class Group, class Atomic, class T, class Operation>
__device__ void reduce_store_async(const Group& group, const Atomic& destination, T value, Operation operation)
{
    value = cooperative_groups::reduce(group, value, operation);
    if (group.thread_rank() == 0)
        destination.store(value, cuda::memory_order_relaxed);
}
template <class Group, class T, class Operation>
__device__ void reduce_store_async(const Group& group, T* destination, T value, Operation operation)
{
    value = cooperative_groups::reduce(group, value, operation);
    if (group.thread_rank() == 0)
        *destination = value;
}

template <class Group, class T, class Operation = plus<T>>
__device__ T inclusive_scan(const Group& group, T value, Operation operation = Operation())
{
    return detail::scanGroup(group, value, operation, &group).inclusive;
}

template <class Group, class T, class Operation = plus<T>>
__device__ T exclusive_scan(const Group& group, T value, Operation operation = Operation())
{
    return detail::scanGroup(group, value, operation, &group).exclusive;
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
__device__ T inclusive_scan_update(const Group& group, Atomic&& destination, T value, Operation operation = Operation())
{
    const T inclusive = detail::scanGroup(group, value, operation, &group).inclusive;
    return operation(detail::updateWithTotal(group, destination, inclusive, operation), inclusive);
}

template <class Group, class Atomic, class T, class Operation = plus<T>>
__device__ T exclusive_scan_update(const Group& group, Atomic&& destination, T value, Operation operation = Operation())
{
    const detail::Scanned<T> scanned = detail::scanGroup(group, value, operation, &group);
    const T old = detail::updateWithTotal(group, destination, scanned.inclusive, operation);
    return group.size() > warpSize && group.thread_rank() == 0 ? old : T(operation(old, scanned.exclusive));
}

} // namespace cooperative_groups

} // namespace hip_compat
