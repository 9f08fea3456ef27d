// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/compile/currentchecks.h"
#include "core/porting/simulate/userlaunch.h"
#include "core/project/status/snapshot.h"
#include "core/review/decisions/simulationresult.h"
#include "fixtures.h"

namespace portside::testing {

/// A project whose simulations are made by hand, so that it needs neither ROCm nor the simulator.
struct HandSimulated : Reviewer {
    /// Two instantiations of `total` and the kernel `spread` share a shuffle, on line 2. `fill` has no finding.
    static inline const QByteArray source = R"(__device__ int swap(int v) {
  return __shfl_xor_sync(0xffffffff, v, 1);
}
template <int N> __global__ void total(int* out) {
  out[threadIdx.x] = swap(out[threadIdx.x]) * N;
}
__global__ void spread(int* out) {
  out[threadIdx.x] = swap(threadIdx.x);
}
__global__ void fill(int* out) { out[threadIdx.x] = 1; }
void run(int* out) {
  total<2><<<1, 64>>>(out);
  total<2><<<1, 128>>>(out);
  total<3><<<1, 64>>>(out);
  spread<<<1, 64>>>(out);
  fill<<<1, 64>>>(out);
  cudaCtxResetPersistingL2Cache();
}
)";

    explicit HandSimulated(const QByteArray& text = source, const QString& author = "lead")
        : Reviewer(Files{{"a.cu", text}}, author)
    {
    }

    Finding shuffle() { return *findingOf(project.lastScan(), "wave.sync-mask"); }

    Change editOfShuffle() { return ownEditOf(shuffle(), "a.cu", source, 2, "  return __shfl_xor(v, 1);"); }

    /// A `same` for each instantiation, whose trials reached the given lines.
    QList<Simulation> allSame(const QList<int>& lines = {2, 5, 8, 10}, FixChoice fixes = FixChoice::Accepted)
    {
        const ScanResult scan = project.lastScan();
        const DecisionLog log = project.decisions();
        QMap<QString, Simulation> all;
        for (const Kernel& kernel : scan.kernels) {
            all[kernel.fullName() + kernel.target] = {
                .kernel = kernel.fullName(),
                .definition = {kernel.file, kernel.line},
                .unit = kernel.unit,
                .target = kernel.target,
                .verdict = {.state = SimulationState::Same,
                            .trials = 4,
                            .linesReached = mapped(lines, [](int line) { return SourceLine{"a.cu", line}; })},
                .reference = "sm_80",
                .fixes = fixes,
                .time = QDateTime::currentDateTimeUtc(),
                .sourcesHash = currentSourcesHash({.unit = kernel.unit}, scan, scan.sourcesHashes()),
                .fixesHash = fixesHashes(scan, Translation(scan, log, fixes)).value(kernel.unit),
                .launchesHash = launchesHashOf(kernel.fullName(), log)};
        }
        return all.values();
    }

    Simulation same(const QString& kernel)
    {
        const QList<Simulation> all = allSame();
        const auto found = std::ranges::find(all, kernel, &Simulation::kernel);
        if (found == all.end())
            throw Error(Message::verbatim("There is no kernel " + kernel));
        return *found;
    }

    /// A counterexample that the shuffle explains.
    Simulation differing(const QString& kernel)
    {
        Simulation simulation = same(kernel);
        simulation.finding = shuffle().id;
        simulation.verdict.state = SimulationState::Differs;
        simulation.verdict.reason = Message::verbatim("out[32] is 33 in CUDA and 0 in HIP.");
        simulation.verdict.counterexample = {.launch = {{1, 1, 1}, {64, 1, 1}},
                                             .element = "out[32]",
                                             .cudaValue = "33",
                                             .hipValue = "0",
                                             .blockIndex = {0, 0, 0},
                                             .threadIndex = {32, 0, 0},
                                             .location = {"a.cu", simulation.definition.line + 1},
                                             .wrong = 32,
                                             .written = 64,
                                             .divergence = {{"a.cu", 2}, "__shfl_xor_sync", 0, {{"1", "0", true}}}};
        return simulation;
    }

    Simulation unsupported(const QString& kernel)
    {
        Simulation simulation = same(kernel);
        simulation.verdict = {.reason = Message::verbatim("tex2D is not supported by the simulator.")};
        return simulation;
    }

    void store(const QList<Simulation>& simulations)
    {
        project.storeSimulation({project.lastScan().info.number, simulations});
    }

    Snapshot snapshot(const QString& filter = {})
    {
        return {"p", project.lastScan(), project.decisions(), project.options(), {}, filter};
    }
};

} // namespace portside::testing
