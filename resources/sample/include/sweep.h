#pragma once

#include <cuda_runtime.h>

#include <vector>

constexpr int kBins = 20480;
constexpr int kBands = 32;
constexpr int kSmoothRadius = 4;
constexpr float kPeakLevel = 3.0f;

void selectDevice();
void awaitCapture();

// Each stage takes `frames` rows of kBins readings in device memory.
void smooth(const float* in, float* out, int frames, cudaStream_t stream);
void normalize(float* data, int frames, cudaStream_t stream);
void findPeaks(const float* data, int frames, int* peaks, int* count, cudaStream_t stream);
void sumBands(const float* data, const float* weights, float* bands, int frames, cudaStream_t stream);

struct Expected {
    std::vector<float> cleaned;
    std::vector<int> peaks;
    std::vector<float> bands;
};

Expected computeOnCpu(const std::vector<float>& readings, const std::vector<float>& weights, int frames);
