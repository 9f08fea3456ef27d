// PyTorch's cross-lane operations. On ROCm they span the whole wavefront and ignore the mask.
#pragma once

#include "gpu.h"

#ifdef USE_ROCM
#define PORTSIDE_ACROSS_LANES(operation, mask, ...) operation(__VA_ARGS__)
__device__ inline unsigned ACTIVE_MASK() { return 0xffffffff; }
__device__ inline void WARP_SYNC(unsigned = 0xffffffff) {}
__device__ inline unsigned long long WARP_BALLOT(int predicate) { return __ballot(predicate); }
#else
#define PORTSIDE_ACROSS_LANES(operation, mask, ...) operation##_sync(mask, __VA_ARGS__)
__device__ inline unsigned ACTIVE_MASK() { return __activemask(); }
__device__ inline void WARP_SYNC(unsigned mask = 0xffffffff) { __syncwarp(mask); }
__device__ inline unsigned WARP_BALLOT(int predicate, unsigned mask = 0xffffffff) { return __ballot_sync(mask, predicate); }
#endif

#define PORTSIDE_SHUFFLE(name, operation, Lane)                                                                         \
    template <typename T> __device__ T name(T value, Lane lane, int width = warpSize, unsigned mask = 0xffffffff)      \
    {                                                                                                                  \
        if constexpr (std::is_same_v<T, c10::Half> || std::is_same_v<T, c10::BFloat16>)                                \
            return PORTSIDE_ACROSS_LANES(operation, mask, float(value), lane, width);                                  \
        else                                                                                                           \
            return PORTSIDE_ACROSS_LANES(operation, mask, value, lane, width);                                         \
    }
PORTSIDE_SHUFFLE(WARP_SHFL, __shfl, int)
PORTSIDE_SHUFFLE(WARP_SHFL_XOR, __shfl_xor, int)
PORTSIDE_SHUFFLE(WARP_SHFL_UP, __shfl_up, unsigned)
PORTSIDE_SHUFFLE(WARP_SHFL_DOWN, __shfl_down, unsigned)
#undef PORTSIDE_SHUFFLE
#undef PORTSIDE_ACROSS_LANES

template <typename T> __device__ T doLdg(const T* address) { return *address; }

namespace at::native::cuda_utils {

template <typename T> __device__ T WarpReduceSum(T value)
{
    for (int distance = C10_WARP_SIZE / 2; distance > 0; distance /= 2)
        value += WARP_SHFL_DOWN(value, distance);
    return value;
}

// The first thread gets the sum. `shared` has an element for each warp.
template <typename T> __device__ T BlockReduceSum(T value, T* shared)
{
    const int thread = threadIdx.x;
    value = WarpReduceSum(value);
    __syncthreads();
    if (thread % C10_WARP_SIZE == 0)
        shared[thread / C10_WARP_SIZE] = value;
    __syncthreads();
    value = thread < int(blockDim.x) / C10_WARP_SIZE ? shared[thread % C10_WARP_SIZE] : T(0);
    return thread < C10_WARP_SIZE ? WarpReduceSum(value) : value;
}

} // namespace at::native::cuda_utils
