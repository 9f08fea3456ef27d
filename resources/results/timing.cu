// SPDX-License-Identifier: GPL-3.0-or-later
// Times the sample's three kernels, and prints each launch as a row of Portside's plain CSV.
// usage: timing LAUNCHES FRAMES...
#include "check.h"
#include "sweep.h"

#include <random>

constexpr int kWarmUps = 3;

template <typename T>
static T* deviceArray(size_t size)
{
    T* array = nullptr;
    CUDA_CHECK(cudaMalloc(&array, size * sizeof(T)));
    return array;
}

// The sample's input: noise, with one strong carrier in each frame.
static float* makeReadings(int frames)
{
    std::mt19937 random(32);
    std::uniform_real_distribution<float> noise(0.5f, 1.5f);
    std::vector<float> readings(size_t(frames) * kBins);
    for (float& reading : readings)
        reading = noise(random);
    for (int frame = 0; frame < frames; ++frame)
        readings[size_t(frame) * kBins + random() % kBins] += 100.0f;
    float* copy = deviceArray<float>(readings.size());
    CUDA_CHECK(cudaMemcpy(copy, readings.data(), readings.size() * sizeof(float), cudaMemcpyHostToDevice));
    return copy;
}

template <typename Stage>
static void timeStage(const char* kernel, int frames, int launches, Stage stage)
{
    cudaEvent_t start, stop;
    CUDA_CHECK(cudaEventCreate(&start));
    CUDA_CHECK(cudaEventCreate(&stop));
    for (int launch = -kWarmUps; launch < launches; ++launch) {
        CUDA_CHECK(cudaEventRecord(start));
        stage();
        CUDA_CHECK(cudaEventRecord(stop));
        CUDA_CHECK(cudaEventSynchronize(stop));
        float milliseconds = 0;
        CUDA_CHECK(cudaEventElapsedTime(&milliseconds, start, stop));
        if (launch >= 0)
            std::printf("%s,%d,%.2f\n", kernel, frames, milliseconds * 1000);
    }
    CUDA_CHECK(cudaEventDestroy(start));
    CUDA_CHECK(cudaEventDestroy(stop));
}

int main(int argc, char** argv)
{
    std::printf("name,size,time (us)\n");
    for (int argument = 2; argument < argc; ++argument) {
        const int launches = std::atoi(argv[1]);
        const int frames = std::atoi(argv[argument]);
        float* readings = makeReadings(frames);
        float* cleaned = deviceArray<float>(size_t(frames) * kBins);
        int* peaks = deviceArray<int>(size_t(frames) * kBins);
        int* count = deviceArray<int>(1);
        timeStage("smoothFrames", frames, launches, [&] { smooth(readings, cleaned, frames, nullptr); });
        timeStage("normalizeFrames", frames, launches, [&] { normalize(cleaned, frames, nullptr); });
        timeStage("listPeaks", frames, launches, [&] { findPeaks(cleaned, frames, peaks, count, nullptr); });
        for (void* array : {(void*)readings, (void*)cleaned, (void*)peaks, (void*)count})
            CUDA_CHECK(cudaFree(array));
    }
}
