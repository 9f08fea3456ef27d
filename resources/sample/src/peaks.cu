#include "check.h"
#include "sweep.h"
#include "warp.cuh"

// Lists the readings above the peak level, with one atomic operation a warp.
__global__ void __launch_bounds__(256, 4) listPeaks(const float* data, int size, int* peaks, int* count)
{
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    const int lane = threadIdx.x % WARP_SIZE;
    const bool isPeak = index < size && data[index] > kPeakLevel;

    const unsigned found = __ballot_sync(FULL_MASK, isPeak);
    int first = 0;
    if (lane == 0)
        first = atomicAdd(count, __popc(found));
    first = __shfl_sync(FULL_MASK, first, 0);

    if (isPeak)
        peaks[first + __popc(found & ((1u << lane) - 1))] = index;
}

void findPeaks(const float* data, int frames, int* peaks, int* count, cudaStream_t stream)
{
    const int size = frames * kBins;
    CUDA_CHECK(cudaMemsetAsync(count, 0, sizeof(int), stream));
    listPeaks<<<(size + 255) / 256, 256, 0, stream>>>(data, size, peaks, count);
    CUDA_CHECK(cudaGetLastError());
}
