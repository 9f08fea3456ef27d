// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/porting/simulate/simulationfindings.h"
#include "tests/support/simulatedproject.h"

namespace portside::testing {
namespace {

QByteArray kernelThatAdds(const QByteArray& onGfx942)
{
    return R"(#include <cstdio>
__global__ void k(int* out) {
#ifdef __gfx942__
  out[threadIdx.x] = threadIdx.x + )" +
           onGfx942 + R"(;
#else
  out[threadIdx.x] = threadIdx.x + 1;
#endif
}
__global__ void other(int* out) { out[threadIdx.x] = 3; }
)";
}

} // namespace

class SimulationRunsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void raisesAFindingThatOnlyAgreementMakesGone()
    {
        REQUIRE_ROCM();
        SimulatedProject project(kernelThatAdds("2"));
        project.simulate();
        const Simulation first = project.resultOf("k");
        QCOMPARE(project.stateOf("k") + ' ' + project.stateOf("other"), "differs same");
        QCOMPARE(first.reference, "gfx1100");
        VERIFY_CONTAINS(first.notes.value(0).text(), "No CUDA toolkit");
        // The translation adds an #include above it.
        QCOMPARE(first.verdict.counterexample.location.toString(), "a.cu:4");
        QCOMPARE(first.finding, findingId(simulationRule, "a.cu:k"));
        const auto detection = [&] { return project.scan.finding(first.finding)->detection; };
        QCOMPARE(project.scan.finding(first.finding)->failsAs, Failure::SilentlyWrong);

        project.scan =
            project.project.storeCheck({project.scan.info.number, {{first.unit, first.target, CheckState::Passed}}});
        project.simulation.kernels = {"other"};
        project.simulate();
        QCOMPARE(detection(), Detection::New);
        project.rescan();
        QCOMPARE(detection(), Detection::Present);
        QCOMPARE(project.resultOf("k"), first);

        project.repository.write("a.cu", '\n' + kernelThatAdds("1"));
        VERIFY_CONTAINS(errorOf([&] { project.simulate(); }), "Scan again");
        project.rescan();
        VERIFY_CONTAINS(project.reasonOf("k"), "code or options have changed");
        project.simulate();
        QCOMPARE(detection(), Detection::NotExamined);
        project.simulation.kernels.clear();
        project.simulate();
        QCOMPARE(detection(), Detection::Gone);

        project.project.record(UserLaunch{"k"}.record(), "lead");
        VERIFY_CONTAINS(project.reasonOf("k"), "launch has changed");
        QCOMPARE(project.stateOf("other"), "same");
    }

    void oneBrokenKernelDoesNotCostTheOthers()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        SimulatedProject project(R"(#include <absent.h>
template <int N> __global__ void scale(int* out) { out[threadIdx.x] = N * threadIdx.x; }
template <int N> __global__ void unused(int* out) { *out = N; }
__device__ int helper() {
  return absentEverywhere();
}
__global__ void caller(int* out) { *out = helper(); }
__global__ void amdOnly(int* out) {
#ifdef __HIP__
  absentOnAmd();
#endif
  *out = 1;
}
__global__ void dialect(int* out) {
#ifdef __NVCC__
  __nanosleep(1);
  __stcs(out, __ldcs(out + 1) + __CUDA_ARCH__);
#else
  *out = out[1] + 860;
#endif
}
void launch(int* p) {
  absentOnHost(p);
  scale<3><<<1, 64>>>(p);
})",
                                 "-gencode arch=compute_86,code=sm_86 -gencode arch=compute_90,code=sm_90");
        project.options.cudaPath.clear();
        project.simulate();
        QCOMPARE(project.stateOf("scale<3>") + ' ' + project.stateOf("dialect"), "same same");
        // The translation gives __CUDA_ARCH__ the newest value, so the CUDA side must have it too.
        QCOMPARE(project.resultOf("scale<3>").reference, "sm_90");
        VERIFY_CONTAINS(mapped(project.resultOf("scale<3>").notes, &Message::text).join(' '), "absentOnHost");
        VERIFY_CONTAINS(project.reasonOf("caller"), "sm_90 and was left out. At a.cu:5, Clang says: use of undeclared");
        VERIFY_CONTAINS(project.reasonOf("amdOnly"), "gfx942 and was left out. At a.cu:10");
        VERIFY_CONTAINS(project.reasonOf("unused"), "never instantiated");
    }

    void goesOnAfterAKernelThatTakesTooLong()
    {
        REQUIRE_ROCM();
        SimulatedProject project(R"(__global__ void endless(int* out) { for (unsigned i = 0;; ++i) *out = i; }
__global__ void quick(int* out) { *out = 1; })");
        project.simulation.newLaunch = UserLaunch{.kernel = "endless", .arguments = {UserLaunch::Argument::ofZeros(4)}};
        project.simulation.simulator.timeLimit = std::chrono::seconds(3);
        project.simulate();
        VERIFY_CONTAINS(project.reasonOf("endless"), "did not finish within 3 seconds");
        QCOMPARE(project.stateOf("quick"), "same");

        // Another simulator gets the cached bitcode, and none of the cached verdicts.
        project.simulation.compilerLimits.time = {};
        project.simulation.simulator.program = "/bin/false";
        project.simulate();
        QCOMPARE(project.reasonOf("quick"), "The simulator crashed.");

        std::stop_source stop;
        stop.request_stop();
        project.simulation.stopToken = stop.get_token();
        QVERIFY(!project.simulate().scan);
    }

    void otherRandomNumbersConfirmTheFindingAboutSeeding()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        SimulatedProject project(R"(#include <curand_kernel.h>
__global__ void k(unsigned* out) {
  curandState state;
  curand_init(7, 0, 0, &state);
  out[threadIdx.x] = curand(&state);
}
void launch(unsigned* p) { k<<<1, 32>>>(p); })");
        project.options.cudaPath.clear();
        project.rescan();
        project.simulate();
        QCOMPARE(project.stateOf("k"), "differs");
        QCOMPARE(project.resultOf("k").finding, findingOf(project.scan, "api.changed", "curand_init")->id);
    }

    void changesNothingWithoutRocm()
    {
        SimulatedProject project(kernelThatAdds("1"));
        project.options.rocmPath = ScanOptions::noToolkit;
        project.simulation.newLaunch = UserLaunch{"k"};
        VERIFY_CONTAINS(project.simulate().result.notice.text(), "No ROCm headers");
        QVERIFY(project.project.lastScan().simulations.isEmpty());
        QCOMPARE(project.project.decisions().size(), 0);
    }

    void aCounterexampleConfirmsThePendingFindingThatExplainsIt()
    {
        SimulatedProject project(R"(__device__ float sum(float v) {
  v *= 2;
  for (int offset = 16; offset > 0; offset /= 2) v += __shfl_down(v, offset);
  return v;
}
__global__ void k(float* p) {
  *p = sum(*p);
}
#define LANE __lane_id()
)");
        const Finding hazard = *findingOf(project.scan, "wave.shuffle-range");
        const auto ruleAt = [&](int line) {
            const DecisionLog log = project.project.decisions();
            SimulationFindings findings(project.scan, log, project.repository.root());
            const Verdict verdict{.state = SimulationState::Differs,
                                  .counterexample = {.divergence = {{"a.cu", line}}}};
            const QString id =
                findings.add({"k", {"a.cu", 6}, {}, Target::defaultName(), verdict}, project.scan.kernels.first());
            return findings.findings().isEmpty() ? project.scan.finding(id)->rule : findings.findings().first().rule;
        };
        QCOMPARE(ruleAt(3), hazard.rule);
        QCOMPARE(ruleAt(2), hazard.rule);
        QCOMPARE(ruleAt(7), simulationRule);
        project.project.record({changeOf(hazard, field::status, nameOf(Status::FalsePositive)),
                                changeOf(hazard, field::reason, "It is meant.")},
                               "lead");
        QVERIFY(ruleAt(3) != hazard.rule);
    }
};

PORTSIDE_SUITE(SimulationRunsTest)

} // namespace portside::testing

#include "simulationruns.moc"
