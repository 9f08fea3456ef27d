#include "check.h"
#include "sweep.h"

// One block averages a window around each bin, with its whole frame in shared memory.
__global__ void smoothFrames(const float* in, float* out)
{
    extern __shared__ float frame[];
    const size_t start = size_t(blockIdx.x) * kBins;
    for (int bin = threadIdx.x; bin < kBins; bin += blockDim.x) {
#if __CUDA_ARCH__ >= 350
        frame[bin] = __ldg(in + start + bin);
#else
        frame[bin] = in[start + bin];
#endif
    }
    __syncthreads();

    for (int bin = threadIdx.x; bin < kBins; bin += blockDim.x) {
        float sum = 0.0f;
        for (int step = -kSmoothRadius; step <= kSmoothRadius; ++step)
            sum += frame[min(max(bin + step, 0), kBins - 1)];
        out[start + bin] = sum / (2 * kSmoothRadius + 1);
    }
}

void smooth(const float* in, float* out, int frames, cudaStream_t stream)
{
    const int sharedBytes = kBins * sizeof(float);
    CUDA_CHECK(cudaFuncSetAttribute(smoothFrames, cudaFuncAttributeMaxDynamicSharedMemorySize, sharedBytes));
    smoothFrames<<<frames, 512, sharedBytes, stream>>>(in, out);
    CUDA_CHECK(cudaGetLastError());
}
