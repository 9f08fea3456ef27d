// Warp-level code in many spellings. Each kernel must compute on a 64-lane wavefront what it does on CUDA.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cub/warp/warp_scan.cuh>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace cg = cooperative_groups;

#define ALL_LANES 0xffffffffUL
#define EXCHANGE __shfl_xor_sync

struct Range {
    int low, high;
};

__device__ Range __shfl_up_sync(unsigned mask, Range range, unsigned delta)
{
    return {__shfl_up_sync(mask, range.low, delta), __shfl_up_sync(mask, range.high, delta)};
}

__global__ void overloads(const int* in, int* out)
{
    const Range below = __shfl_up_sync(~0u, Range{in[threadIdx.x], int(threadIdx.x)}, 3);
    const __half half = __shfl_up_sync(~0u, __int2half_rn(in[threadIdx.x]), 1);
    out[threadIdx.x] = below.low * 1000 + below.high + int(__half2float(half));
}

__global__ void widthsAndLargeOperands(const int* in, int* out)
{
    const int value = in[threadIdx.x] + threadIdx.x;
    int* own = out + 6 * threadIdx.x;
    own[0] = __shfl_sync(ALL_LANES, value, 37);
    own[1] = __shfl_sync(-1, value, -1, 8);
    own[2] = __shfl_down_sync(ALL_LANES, value, 33, 16);
    own[3] = EXCHANGE(ALL_LANES, value, 20, 8);
    own[4] = __shfl_up_sync(ALL_LANES, value, 5, 8);
    own[5] = __shfl_down_sync(ALL_LANES, value, warpSize / 2, warpSize);
}

__global__ void types(const int* in, double* out)
{
    const int value = in[threadIdx.x] + threadIdx.x;
    auto promoted = __shfl_xor_sync(~0u, static_cast<unsigned char>(value), 1);
    promoted += 300;
    const __nv_bfloat162 pair = __shfl_sync(~0u, __float22bfloat162_rn(make_float2(value, 2)), 31);
    out[threadIdx.x] = promoted + __shfl_down_sync(~0u, value / 3.0, 16) + __low2float(pair) +
                       double(__shfl_sync(~0u, 1ll << (value % 50), 0));
}

__global__ void setByOneLane(const int* in, int* out)
{
    int first;
    if (threadIdx.x % warpSize == 0)
        first = in[threadIdx.x] + threadIdx.x;
    out[threadIdx.x] = __shfl_sync(~0u, first, 0);
}

__global__ void votesInGroups(const int* in, unsigned* out)
{
    const unsigned group = 0xffu << (threadIdx.x & 24);
    const int value = in[threadIdx.x] % 3;
    int agree = 0;
    unsigned* own = out + 9 * threadIdx.x;
    own[0] = __ballot_sync(group, value);
    own[1] = __any_sync(group, value == 2) + 2 * __all_sync(group, value) + 4 * __uni_sync(group, threadIdx.x < 36);
    own[2] = __match_any_sync(group, value);
    own[3] = __match_any_sync(~0u, value ? -0.0 : 0.0);
    own[4] = __match_all_sync(group, threadIdx.x / 12, &agree) + agree;
    own[5] = __reduce_min_sync(group, value - 1);
    own[6] = __reduce_max_sync(~0u, unsigned(value - 1));
    own[7] = __reduce_xor_sync(group, in[threadIdx.x]);
    own[8] = __reduce_add_sync(~0u, in[threadIdx.x]);
}

__global__ void laneRegisters(unsigned* out)
{
    unsigned lane, lower, upper;
    asm("mov.u32 %0, %%laneid;" : "=r"(lane));
    asm volatile("mov.u32 %0, %%lanemask_le;" : "=r"(lower));
    asm("mov.u32 %0, %%lanemask_gt;" : "=r"(upper));
    out[threadIdx.y * blockDim.x + threadIdx.x] = lane + lower * 3 + upper;
}

template <int warpSize>
__device__ int ownWarpSize()
{
    return warpSize;
}

__global__ void shadowed(int* out)
{
    int total = ::warpSize + ownWarpSize<4>();
    {
        const int warpSize = 8;
        total += 100 * warpSize;
    }
    out[threadIdx.x] = total + 10000 * warpSize;
}

__global__ void cubDefaults(const int* in, int* out)
{
    __shared__ cub::WarpScan<int>::TempStorage storage[4];
    cub::WarpScan<int>(storage[threadIdx.x / CUB_PTX_WARP_THREADS]).InclusiveSum(in[threadIdx.x], out[threadIdx.x]);
}

__global__ void tiles(const int* in, int* out)
{
    const auto tile = cg::tiled_partition<32>(cg::this_thread_block());
    const int value = in[threadIdx.x];
    const Range range = cg::reduce(tile, Range{value, value}, [](Range a, Range b) {
        return Range{a.low < b.low ? a.low : b.low, a.high < b.high ? b.high : a.high};
    });
    int* own = out + 4 * threadIdx.x;
    own[0] = reduce(tile, value, cg::plus<int>());
    own[1] = cg::exclusive_scan(tile, value);
    own[2] = range.high - range.low;
    own[3] = (~tile.ballot(1) == 0) + 2 * __ffs(tile.ballot(value & 1));
}

__global__ void coalesced(const int* in, int* out)
{
    if (threadIdx.x % 3 == 0)
        return;
    const cg::coalesced_group active = cg::coalesced_threads();
    out[2 * threadIdx.x] = 100 * active.size() + active.thread_rank();
    out[2 * threadIdx.x + 1] = cg::reduce(active, in[threadIdx.x], cg::greater<int>()) +
                               1000 * cg::inclusive_scan(active, in[threadIdx.x]);
}

void launch(const int* in, int* out, unsigned* bits, double* reals)
{
    overloads<<<1, 128>>>(in, out);
    widthsAndLargeOperands<<<1, 128>>>(in, out);
    types<<<1, 128>>>(in, reals);
    setByOneLane<<<1, 96>>>(in, out);
    votesInGroups<<<1, 128>>>(in, bits);
    laneRegisters<<<1, dim3(32, 3)>>>(bits);
    shadowed<<<1, 64>>>(out);
    cubDefaults<<<1, 128>>>(in, out);
    tiles<<<1, 128>>>(in, out);
    coalesced<<<1, 128>>>(in, out);
}
