#include "check.h"
#include "sweep.h"
#include "warp.cuh"

// One warp scales one frame to a mean of 1.
__global__ void normalizeFrames(float* data, int frames)
{
    const int frame = (blockIdx.x * blockDim.x + threadIdx.x) / warpSize;
    if (frame >= frames)
        return;
    float* row = data + size_t(frame) * kBins;

    float sum = 0.0f;
    for (int bin = laneId(); bin < kBins; bin += warpSize)
        sum += row[bin];
    const float scale = kBins / warpSum(sum);

    for (int bin = laneId(); bin < kBins; bin += warpSize)
        row[bin] *= scale;
}

void normalize(float* data, int frames, cudaStream_t stream)
{
    const int framesPerBlock = 4;
    const int blocks = (frames + framesPerBlock - 1) / framesPerBlock;
    normalizeFrames<<<blocks, framesPerBlock * WARP_SIZE, 0, stream>>>(data, frames);
    CUDA_CHECK(cudaGetLastError());
}
