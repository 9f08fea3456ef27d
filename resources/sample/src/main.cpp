#include "check.h"
#include "sweep.h"

#include <algorithm>
#include <cmath>
#include <random>

constexpr int kFrames = 256;

// Noise, with one strong carrier in each frame.
static std::vector<float> makeReadings()
{
    std::mt19937 random(32);
    std::uniform_real_distribution<float> noise(0.5f, 1.5f);
    std::vector<float> readings(size_t(kFrames) * kBins);
    std::generate(readings.begin(), readings.end(), [&] { return noise(random); });
    for (int frame = 0; frame < kFrames; ++frame)
        readings[size_t(frame) * kBins + random() % kBins] += 100.0f;
    return readings;
}

static std::vector<float> makeWeights()
{
    std::vector<float> weights(size_t(kBands) * kBins);
    for (int bin = 0; bin < kBins; ++bin)
        weights[size_t(bin / (kBins / kBands)) * kBins + bin] = 1.0f;
    return weights;
}

template <typename T>
static T* managedCopy(const std::vector<T>& values)
{
    T* copy = nullptr;
    CUDA_CHECK(cudaMallocManaged(&copy, values.size() * sizeof(T)));
    std::copy(values.begin(), values.end(), copy);
    return copy;
}

static bool report(const char* stage, bool agrees)
{
    std::printf("%-8s %s\n", stage, agrees ? "agrees with the CPU" : "DIFFERS from the CPU");
    return agrees;
}

static bool near(const std::vector<float>& expected, const float* actual, float tolerance)
{
    return std::equal(expected.begin(), expected.end(), actual,
                      [=](float a, float b) { return std::abs(a - b) <= tolerance * std::abs(a); });
}

int main()
{
    selectDevice();
    const Expected expected = computeOnCpu(makeReadings(), makeWeights(), kFrames);
    float* readings = managedCopy(makeReadings());
    float* weights = managedCopy(makeWeights());
    float* cleaned = managedCopy(std::vector<float>(expected.cleaned.size()));
    float* bands = managedCopy(std::vector<float>(expected.bands.size()));
    int* peaks = managedCopy(std::vector<int>(expected.cleaned.size()));
    int* peakCount = managedCopy(std::vector<int>(1));

    cudaStream_t stream;
    cudaEvent_t finished;
    CUDA_CHECK(cudaStreamCreate(&stream));
    CUDA_CHECK(cudaEventCreate(&finished, cudaEventBlockingSync));
    awaitCapture();
    smooth(readings, cleaned, kFrames, stream);
    normalize(cleaned, kFrames, stream);
    findPeaks(cleaned, kFrames, peaks, peakCount, stream);
    sumBands(cleaned, weights, bands, kFrames, stream);
    CUDA_CHECK(cudaEventRecord(finished, stream));
    CUDA_CHECK(cudaEventSynchronize(finished));

    std::sort(peaks, peaks + *peakCount);
    bool agrees = report("cleaning", near(expected.cleaned, cleaned, 1e-4f));
    agrees &= report("peaks", std::equal(expected.peaks.begin(), expected.peaks.end(), peaks, peaks + *peakCount));
    agrees &= report("bands", near(expected.bands, bands, 1e-2f));
    return agrees ? 0 : 1;
}
