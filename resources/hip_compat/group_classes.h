// SPDX-License-Identifier: MIT-0
// The grid, the block and coalesced groups.
#pragma once

#include "thread_scope.h"
#include "warp.h"

#include <hip/hip_runtime.h>

#include <type_traits>

namespace hip_compat {

namespace detail {

template <class T>
using Plain = typename std::decay<T>::type;

// Any type that can be copied as bytes moves word by word, without a conversion. A lane whose value no other lane reads
// may pass an uninitialised one.
template <class T>
__device__ Plain<T> valueOfLane(T& value, int lane)
{
    int words[(sizeof(T) + sizeof(int) - 1) / sizeof(int)] = {};
    Plain<T> result(value);
    __builtin_memcpy(words, &result, sizeof(T));
    for (int& word : words)
        word = __shfl(word, lane, warpSize);
    __builtin_memcpy(static_cast<void*>(&result), words, sizeof(T));
    return result;
}

// The lane of the member with a rank, or this lane if there is no such member.
__device__ inline unsigned laneOfRank(unsigned members, unsigned rank)
{
    if (rank >= unsigned(__builtin_popcount(members)))
        return laneId();
    unsigned lane = 0;
    for (unsigned step = warpSize / 2; step > 0; step /= 2)
        lane += unsigned(__builtin_popcount(members & ((1u << (lane + step)) - 1))) <= rank ? step : 0;
    return lane;
}

// Turns a bit for each lane into a bit for each rank.
__device__ inline unsigned ranksOfLanes(unsigned members, unsigned lanes)
{
    unsigned ranks = 0;
    for (unsigned rank = 0; members != 0; members &= members - 1, ++rank)
        ranks |= (lanes >> __builtin_ctz(members) & 1) << rank;
    return ranks;
}

__device__ inline unsigned rankInBlock()
{
    return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline unsigned threadsInBlock()
{
    return blockDim.x * blockDim.y * blockDim.z;
}

__device__ inline unsigned long long blockRankInGrid()
{
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
}

__device__ inline unsigned long long blocksInGrid()
{
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
}

enum class GroupKind { Lanes, Block, Grid };

// The threads of a group, and its place among the groups that its parent was split into.
struct GroupData {
    GroupKind kind;
    unsigned lanes;
    unsigned metaRank;
    unsigned metaSize;
};

} // namespace detail

namespace cooperative_groups {

class thread_group {
public:
    __device__ explicit thread_group(const detail::GroupData& group) : data(group) {}

    static constexpr cuda::thread_scope thread_scope = cuda::thread_scope_device;

    __device__ unsigned long long num_threads() const
    {
        if (data.kind == detail::GroupKind::Lanes)
            return __builtin_popcount(data.lanes);
        return detail::threadsInBlock() * (data.kind == detail::GroupKind::Grid ? detail::blocksInGrid() : 1);
    }

    __device__ unsigned long long size() const { return num_threads(); }

    __device__ unsigned long long thread_rank() const
    {
        if (data.kind == detail::GroupKind::Lanes)
            return __builtin_popcount(data.lanes & laneMaskLt());
        const unsigned long long block = data.kind == detail::GroupKind::Grid ? detail::blockRankInGrid() : 0;
        return block * detail::threadsInBlock() + detail::rankInBlock();
    }

    __device__ void sync() const
    {
        if (data.kind == detail::GroupKind::Lanes)
            syncwarp();
        else if (data.kind == detail::GroupKind::Block)
            __syncthreads();
        else
            __ockl_grid_sync();
    }

    detail::GroupData data;
};

class grid_group : public thread_group {
public:
    __device__ grid_group() : thread_group({detail::GroupKind::Grid, 0, 0, 1}) {}

    using arrival_token = unsigned;

    __device__ bool is_valid() const { return __ockl_grid_is_valid(); }

    __device__ void sync() const { __ockl_grid_sync(); }

    // Every thread has to wait before it arrives again, so the wait can do both.
    __device__ arrival_token barrier_arrive() const { return 0; }

    __device__ void barrier_wait(arrival_token&&) const { sync(); }

    __device__ static unsigned long long num_threads() { return detail::blocksInGrid() * detail::threadsInBlock(); }

    __device__ static unsigned long long size() { return num_threads(); }

    __device__ static unsigned long long thread_rank()
    {
        return detail::blockRankInGrid() * detail::threadsInBlock() + detail::rankInBlock();
    }

    __device__ static unsigned long long num_blocks() { return detail::blocksInGrid(); }

    __device__ static unsigned long long block_rank() { return detail::blockRankInGrid(); }

    __device__ static dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }

    __device__ static dim3 group_dim() { return dim_blocks(); }

    __device__ static dim3 block_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }

    __device__ static dim3 dim_threads()
    {
        return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
    }

    __device__ static dim3 thread_index()
    {
        return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                    blockIdx.z * blockDim.z + threadIdx.z);
    }
};

__device__ inline grid_group this_grid()
{
    return grid_group();
}

class multi_grid_group {
public:
    __device__ bool is_valid() const { return __ockl_multi_grid_is_valid(); }

    __device__ void sync() const { __ockl_multi_grid_sync(); }

    __device__ unsigned long long num_threads() const { return __ockl_multi_grid_size(); }

    __device__ unsigned long long size() const { return num_threads(); }

    __device__ unsigned long long thread_rank() const { return __ockl_multi_grid_thread_rank(); }

    __device__ unsigned num_grids() const { return __ockl_multi_grid_num_grids(); }

    __device__ unsigned grid_rank() const { return __ockl_multi_grid_grid_rank(); }
};

__device__ inline multi_grid_group this_multi_grid()
{
    return multi_grid_group();
}

class thread_block : public thread_group {
public:
    __device__ thread_block() : thread_group({detail::GroupKind::Block, 0, 0, 1}) {}

    static constexpr cuda::thread_scope thread_scope = cuda::thread_scope_block;

    struct arrival_token {};

    __device__ static void sync() { __syncthreads(); }

    // As in CUDA, the wait does both.
    __device__ arrival_token barrier_arrive() const { return {}; }

    __device__ void barrier_wait(arrival_token&&) const { sync(); }

    __device__ static unsigned num_threads() { return detail::threadsInBlock(); }

    __device__ static unsigned size() { return num_threads(); }

    __device__ static unsigned thread_rank() { return detail::rankInBlock(); }

    __device__ static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }

    __device__ static dim3 thread_index() { return dim3(threadIdx.x, threadIdx.y, threadIdx.z); }

    __device__ static dim3 dim_threads() { return dim3(blockDim.x, blockDim.y, blockDim.z); }

    __device__ static dim3 group_dim() { return dim_threads(); }
};

// As in CUDA from sm_80 on, it is empty: tiles of several warps bring their own shared memory.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

template <template <unsigned> class Memory, unsigned MaxBlockSize>
__device__ thread_block this_thread_block(Memory<MaxBlockSize>&)
{
    return thread_block();
}
__device__ inline thread_block this_thread_block()
{
    return thread_block();
}

// Any lanes of one warp.
class coalesced_group : public thread_group {
public:
    __device__ coalesced_group(unsigned lanes, unsigned metaRank, unsigned metaSize)
        : thread_group({detail::GroupKind::Lanes, lanes, metaRank, metaSize})
    {
    }

    static constexpr cuda::thread_scope thread_scope = cuda::thread_scope_block;

    __device__ void sync() const { syncwarp(); }

    __device__ unsigned num_threads() const { return __builtin_popcount(data.lanes); }

    __device__ unsigned size() const { return num_threads(); }

    __device__ unsigned thread_rank() const { return __builtin_popcount(data.lanes & laneMaskLt()); }

    __device__ unsigned meta_group_rank() const { return data.metaRank; }

    __device__ unsigned meta_group_size() const { return data.metaSize; }

    template <class T>
    __device__ detail::Plain<T> shfl(T&& value, int rank) const
    {
        return detail::valueOfLane(value, detail::laneOfRank(data.lanes, rank & (warpSize - 1)));
    }

    template <class T>
    __device__ detail::Plain<T> shfl_down(T&& value, unsigned delta) const
    {
        return shfl(value, delta < size() - thread_rank() ? thread_rank() + delta : thread_rank());
    }

    template <class T>
    __device__ detail::Plain<T> shfl_up(T&& value, unsigned delta) const
    {
        return shfl(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
    }

    __device__ int any(int predicate) const { return any_sync(data.lanes, predicate); }

    __device__ int all(int predicate) const { return all_sync(data.lanes, predicate); }

    __device__ unsigned ballot(int predicate) const
    {
        return detail::ranksOfLanes(data.lanes, ballot_sync(data.lanes, predicate));
    }

    template <class T>
    __device__ unsigned match_any(T value) const
    {
        return detail::ranksOfLanes(data.lanes, match_any_sync(data.lanes, value));
    }

    template <class T>
    __device__ unsigned match_all(T value, int& predicate) const
    {
        return detail::ranksOfLanes(data.lanes, match_all_sync(data.lanes, value, &predicate));
    }
};

__device__ inline coalesced_group coalesced_threads()
{
    return coalesced_group(activemask(), 0, 1);
}

template <class Group>
__device__ void sync(const Group& group)
{
    group.sync();
}

template <class Group>
__device__ auto thread_rank(const Group& group) -> decltype(group.thread_rank())
{
    return group.thread_rank();
}

template <class Group>
__device__ auto group_size(const Group& group) -> decltype(group.num_threads())
{
    return group.num_threads();
}

} // namespace cooperative_groups

} // namespace hip_compat
