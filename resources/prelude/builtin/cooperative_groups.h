#pragma once
#include "portside_language.h"

namespace cooperative_groups {

struct thread_group {
    __device__ void sync() const;
    __device__ unsigned size() const;
    __device__ unsigned num_threads() const;
    __device__ unsigned thread_rank() const;
};
struct thread_block : thread_group {
    __device__ dim3 group_index() const;
    __device__ dim3 thread_index() const;
    __device__ dim3 group_dim() const;
    __device__ dim3 dim_threads() const;
    __device__ int barrier_arrive() const;
    __device__ void barrier_wait(int) const;
};
struct grid_group : thread_group {
    __device__ dim3 thread_index() const;
    __device__ dim3 block_index() const;
    __device__ dim3 dim_threads() const;
    __device__ dim3 dim_blocks() const;
    __device__ unsigned long long num_blocks() const;
    __device__ unsigned long long block_rank() const;
    __device__ int barrier_arrive() const;
    __device__ void barrier_wait(int) const;
};
struct cluster_group : thread_group {
    __device__ unsigned block_rank() const;
};

#define PORTSIDE_LANE_GROUP                                    \
    __device__ unsigned meta_group_rank() const;               \
    __device__ unsigned meta_group_size() const;               \
    __device__ unsigned ballot(int) const;                     \
    __device__ int any(int) const;                             \
    __device__ int all(int) const;                             \
    template <typename T> __device__ T shfl(T, int) const;      \
    template <typename T> __device__ T shfl_up(T, int) const;   \
    template <typename T> __device__ T shfl_down(T, int) const; \
    template <typename T> __device__ T shfl_xor(T, int) const;
struct coalesced_group : thread_group {
    PORTSIDE_LANE_GROUP
};
template <unsigned Size, typename Parent = void> struct thread_block_tile : thread_group {
    PORTSIDE_LANE_GROUP
};

__device__ thread_block this_thread_block();
__device__ grid_group this_grid();
__device__ cluster_group this_cluster();
__device__ coalesced_group coalesced_threads();
__device__ coalesced_group binary_partition(const thread_group&, bool);
__device__ void sync(const thread_group&);
template <unsigned Size> __device__ thread_block_tile<Size> tiled_partition(const thread_group&);
template <typename T> struct plus {};
template <typename T> struct less {};
template <typename T> struct greater {};
template <typename T, typename Operation> __device__ T reduce(const thread_group&, T, Operation);

} // namespace cooperative_groups
