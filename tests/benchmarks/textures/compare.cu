// SPDX-License-Identifier: GPL-3.0-or-later
// Compares the textures of resources/hip_compat with NVIDIA's texture unit. docs/textures.md has the commands.
// With nvcc, it runs each case both ways on the GPU, and records the hardware's results in the file that it is given.
// With a host compiler, it runs the software on the CPU, and compares it with that file.
#include <hip_compat/array_copies.h>
#include <hip_compat/surfaces.h>
#include <hip_compat/texture_fetch.h>

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

struct Result {
    std::vector<unsigned> words;
    /// If it is not 0, the words are floats that may differ by this much.
    float tolerance = 0;
};

using Results = std::map<std::string, Result>;

#ifdef __CUDACC__
template <typename Body>
__global__ void eachThread(int count, Body body)
{
    if (const int index = blockIdx.x * blockDim.x + threadIdx.x; index < count)
        body(index);
}

template <typename Body>
void launch(int count, Body body)
{
    eachThread<<<(count + 255) / 256, 256>>>(count, body);
}

namespace hardware {
#define HOST(name) cuda##name
#define DEVICE(name) ::name
#include "cases.cuh"
#undef HOST
#undef DEVICE
} // namespace hardware
#else
template <typename Body>
void launch(int count, Body body)
{
    for (int index = 0; index < count; ++index)
        body(index);
}
#endif

namespace software {
#define HOST(name) hip_compat::name
#define DEVICE(name) hip_compat::name
#include "cases.cuh"
} // namespace software

double distance(unsigned one, unsigned other)
{
    float a, b;
    std::memcpy(&a, &one, 4);
    std::memcpy(&b, &other, 4);
    return one == other ? 0 : std::isnan(a - b) ? INFINITY : std::fabs(double(a) - b);
}

/// A hash of the words that must be equal, or else 24 of those that may differ.
std::vector<unsigned> recordOf(const Result& result)
{
    std::vector<unsigned> record;
    unsigned hash = 2166136261;
    for (const unsigned word : result.words)
        hash = (hash ^ word ^ word >> 15) * 16777619;
    for (size_t index = 0; index < 24 && result.tolerance > 0; ++index)
        record.push_back(result.words[index * (result.words.size() / 24) + index % 4]);
    return record.empty() ? std::vector<unsigned>{hash} : record;
}

#ifdef __CUDACC__
int main(int, char** arguments)
{
    std::ofstream file(arguments[1]);
    for (const auto& [name, result] : hardware::runCases(200)) {
        file << name << ':' << std::hex;
        for (const unsigned word : recordOf(result))
            file << ' ' << word;
        file << '\n';
    }
    const Results expected = hardware::runCases(20000);
    int failures = 0;
    for (const auto& [name, result] : software::runCases(20000)) {
        const std::vector<unsigned>& words = expected.at(name).words;
        size_t equal = 0;
        double worst = words.size() == result.words.size() ? 0 : INFINITY;
        for (size_t index = 0; index < std::min(words.size(), result.words.size()); ++index) {
            equal += words[index] == result.words[index];
            worst = std::max(worst, distance(words[index], result.words[index]));
        }
        const bool agrees = result.tolerance > 0 ? worst <= result.tolerance : words == result.words;
        failures += !agrees;
        std::printf("%s %s: %zu of %zu equal, largest difference %.3g\n", agrees ? "ok" : "FAILED", name.c_str(), equal,
                    words.size(), worst);
    }
    for (const int dimensions : {2, 3}) {
        for (const hipTextureFilterMode filter : {hipFilterModePoint, hipFilterModeLinear})
            std::printf("%dD, filter mode %d: hardware %.3f ms, software %.3f ms\n", dimensions, filter,
                        hardware::timeFetches(dimensions, filter), software::timeFetches(dimensions, filter));
    }
    return failures > 0 || cudaDeviceSynchronize() != cudaSuccess;
}
#else
int main(int, char** arguments)
{
    Results results = software::runCases(200);
    std::ifstream file(arguments[1]);
    int failures = 0;
    for (std::string name, line; std::getline(file, name, ':') && std::getline(file, line); results.erase(name)) {
        std::istringstream recorded(line);
        const Result& result = results.at(name);
        for (const unsigned word : recordOf(result)) {
            unsigned expected = 0;
            recorded >> std::hex >> expected;
            if (word != expected && !(result.tolerance > 0 && distance(word, expected) <= result.tolerance))
                failures += std::printf("%s: %x, but the GPU gave %x\n", name.c_str(), word, expected);
        }
    }
    for (const auto& [name, result] : results)
        failures += std::printf("%s is not recorded\n", name.c_str());
    return failures > 0;
}
#endif
