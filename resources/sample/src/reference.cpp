#include "sweep.h"

#include <algorithm>
#include <numeric>

Expected computeOnCpu(const std::vector<float>& readings, const std::vector<float>& weights, int frames)
{
    Expected expected{std::vector<float>(readings.size()), {}, std::vector<float>(size_t(frames) * kBands)};
    for (int frame = 0; frame < frames; ++frame) {
        const float* in = &readings[size_t(frame) * kBins];
        float* out = &expected.cleaned[size_t(frame) * kBins];
        for (int bin = 0; bin < kBins; ++bin) {
            for (int step = -kSmoothRadius; step <= kSmoothRadius; ++step)
                out[bin] += in[std::clamp(bin + step, 0, kBins - 1)] / (2 * kSmoothRadius + 1);
        }
        const double mean = std::accumulate(out, out + kBins, 0.0) / kBins;
        for (int bin = 0; bin < kBins; ++bin) {
            out[bin] /= mean;
            if (out[bin] > kPeakLevel)
                expected.peaks.push_back(frame * kBins + bin);
        }
        for (int band = 0; band < kBands; ++band)
            expected.bands[frame * kBands + band] = std::inner_product(out, out + kBins, &weights[size_t(band) * kBins], 0.0);
    }
    return expected;
}
