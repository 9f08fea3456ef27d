// Cooperative groups beyond what HIP has. Every kernel must be `same` after translation.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <cuda/atomic>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace cg = cooperative_groups;

// It converts to a number, which a shuffle must not make use of.
struct Sample {
    double weight;
    short tag;
    __device__ operator int() const { return tag; }
};

__global__ void labels(const int* in, int* out)
{
    const auto tile = cg::tiled_partition<32>(cg::this_thread_block());
    const int value = in[threadIdx.x];
    const cg::coalesced_group peers = cg::labeled_partition(tile, value % 5);
    const cg::coalesced_group side = cg::binary_partition(cg::tiled_partition<16>(tile), value & 2);
    const cg::coalesced_group pair = cg::tiled_partition(peers, 2);
    int* own = out + 10 * threadIdx.x;
    own[0] = peers.thread_rank() + 100 * peers.size();
    own[1] = peers.meta_group_rank() + 100 * peers.meta_group_size();
    own[2] = cg::reduce(peers, value, cg::plus<int>()) + 10000 * cg::exclusive_scan(peers, value);
    own[3] = side.meta_group_rank() + 10 * side.meta_group_size() + 100 * side.size();
    own[4] = side.shfl_down(value, 2) + 100 * side.shfl_up(value, 3) + 10000 * side.shfl(value, 0);
    own[5] = side.ballot(value & 4) + 0x10000 * side.match_any(value % 3);
    own[6] = pair.size() + 10 * pair.meta_group_rank() + 1000 * pair.meta_group_size() + 100000 * pair.shfl(value, 0);
    own[7] = cg::labeled_partition(side, out + value % 2).size() + 100 * side.any(value > 50) + 200 * side.all(value);
    own[8] = cg::invoke_one_broadcast(peers, [](int a) { return a + 1; }, value);
    cg::invoke_one(side, [&] { own[9] = 7; });
}

__global__ void shuffles(const int* in, int* out)
{
    const cg::thread_block_tile<8> tile = cg::tiled_partition<8>(cg::this_thread_block());
    const int value = in[threadIdx.x];
    constexpr int lanes = tile.size();
    const Sample sample = tile.shfl_down(Sample{value * 0.5, short(threadIdx.x)}, 3);
    const float3 point = tile.shfl_xor(make_float3(value, 1, threadIdx.x), 5);
    const __half half = tile.shfl_up(__float2half(value % 64), 1);
    const __nv_bfloat162 pair = __shfl_sync(~0u, __floats2bfloat162_rn(3, value % 64), 7);
    int* own = out + 6 * threadIdx.x;
    own[0] = int(2 * sample.weight) + 1000 * sample.tag;
    own[1] = int(point.x + point.y + 1000 * point.z);
    own[2] = int(__half2float(half) + 100 * __high2float(pair));
    own[3] = *tile.shfl(in + threadIdx.x, lanes + 1) + sizeof(tile.shfl(char(value), 0));
    int matches = 0;
    own[4] = tile.match_all(threadIdx.x / 16, matches) + 256 * tile.match_any(value % 2) + 65536 * tile.ballot(value & 2);
    own[5] = matches + 2 * tile.any(value > 55) + 4 * tile.all(value > 3);
}

// The tiles take different numbers of turns, so none may wait for another.
template <unsigned Size>
__global__ void wideTiles(const int* in, int* out)
{
    __shared__ cg::block_tile_memory<256> scratch;
    __shared__ int passed[256];
    const cg::thread_block block = cg::this_thread_block(scratch);
    const auto tile = cg::tiled_partition<Size>(block);
    int value = in[threadIdx.x] % 100;
    for (unsigned turn = 0; turn <= tile.meta_group_rank(); ++turn) {
        passed[threadIdx.x] = value;
        tile.sync();
        value = passed[threadIdx.x ^ (Size - 1)] + 1;
        cg::sync(tile);
    }
    int* own = out + 5 * threadIdx.x;
    own[0] = cg::reduce(tile, value, cg::plus<int>()) + tile.meta_group_size();
    own[1] = cg::inclusive_scan(tile, value);
    own[2] = cg::exclusive_scan(tile, value, cg::greater<int>());
    own[3] = tile.shfl(value, Size - 3) + 1000 * tile.any(threadIdx.x == 70) + 2000 * tile.all(threadIdx.x != 200);
    own[4] = cg::tiled_partition<Size / 2>(tile).meta_group_rank();
}

// The bits are compared, so the order of the additions counts.
__global__ void roundsAlike(const int* in, int* out)
{
    const auto wide = cg::tiled_partition<128>(cg::this_thread_block());
    const float value = 1.0f / (in[threadIdx.x] % 50 + 51);
    const auto some = cg::binary_partition(cg::tiled_partition<32>(wide), threadIdx.x % 3 == 0);
    out[3 * threadIdx.x] = __float_as_int(cg::reduce(wide, value, cg::plus<float>()));
    out[3 * threadIdx.x + 1] = __float_as_int(cg::exclusive_scan(wide, value));
    out[3 * threadIdx.x + 2] = __float_as_int(cg::reduce(some, value, cg::plus<float>()));
}

__device__ int sumOf(cg::thread_group group, int* values, int value)
{
    values[group.thread_rank()] = value;
    group.sync();
    for (unsigned rank = 0; rank < group.size(); ++rank)
        value += values[rank];
    group.sync();
    return value;
}

__global__ void members(const int* in, int* out)
{
    __shared__ int values[96];
    const auto grid = cg::this_grid();
    const auto block = cg::this_thread_block();
    const int value = in[block.thread_rank()];
    int* own = out + 6 * grid.thread_rank();
    own[0] = grid.block_rank() + 10 * grid.num_blocks() + 100 * grid.block_index().y + 1000 * grid.dim_blocks().x;
    own[1] = grid.thread_index().y + 100 * grid.dim_threads().x + 10000 * block.dim_threads().y + block.group_dim().x;
    own[2] = grid.thread_rank() * 0x40000000u >> 32;
    own[3] = sumOf(block, values, value);
    own[4] = sumOf(cg::tiled_partition(block, 8), values + block.thread_rank() / 8 * 8, value);
    block.barrier_wait(block.barrier_arrive());
    own[5] = sumOf(cg::this_thread(), values + block.thread_rank(), value);
}

__global__ void updates(const int* in, int* out)
{
    const auto tile = cg::tiled_partition<16>(cg::this_thread_block());
    const int value = in[threadIdx.x];
    int* totals = out + 256 + 4 * tile.meta_group_rank();
    cg::reduce_update_async(tile, cuda::atomic_ref<int>(totals[0]), value, cg::greater<int>());
    cg::reduce_store_async(tile, totals + 1, value, cg::bit_xor<int>());
    out[2 * threadIdx.x] = cg::exclusive_scan_update(tile, cuda::atomic_ref<int>(totals[2]), value);
    out[2 * threadIdx.x + 1] = cg::inclusive_scan_update(tile, cuda::atomic_ref<int>(totals[2]), value);
}

__global__ void copies(const int* in, int* out)
{
    __shared__ int words[200];
    __shared__ char bytes[77];
    const auto block = cg::this_thread_block();
    cg::memcpy_async(block, words, in, 150 * sizeof(int));
    cg::memcpy_async(block, words + 150, 50, in + 300, 70);
    cg::memcpy_async(block, bytes, reinterpret_cast<const char*>(in) + 3, 77);
    cg::wait_prior<1>(block);
    out[threadIdx.x] = words[199 - threadIdx.x];
    cg::wait(block);
    out[128 + threadIdx.x] = bytes[threadIdx.x % 77] + words[threadIdx.x];
}

void launch(const int* in, int* out)
{
    labels<<<1, 96>>>(in, out);
    shuffles<<<1, 96>>>(in, out);
    wideTiles<64><<<1, 256>>>(in, out);
    wideTiles<128><<<1, 256>>>(in, out);
    roundsAlike<<<1, 256>>>(in, out);
    members<<<dim3(2, 2), dim3(24, 4)>>>(in, out);
    updates<<<1, 128>>>(in, out);
    copies<<<1, 128>>>(in, out);
}
