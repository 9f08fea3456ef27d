// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/review/decisions/reviewedfixes.h"
#include "tests/support/simulatedproject.h"

namespace portside::testing {

class WarpTranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
    }

    void computesWhatCudaDoesOnBothWidths()
    {
        SimulatedProject project(readBytes(sourcePath("tests/kernels/warps.cu")), "-arch=sm_80");
        project.options.cudaPath.clear();
        project.options.targets = QStringList{"gfx942", "gfx1100"};
        project.rescan();
        project.simulate();
        QCOMPARE(project.scan.simulations.size(), 20);
        for (const Simulation& simulation : std::as_const(project.scan.simulations))
            QVERIFY2(simulation.verdict.state == SimulationState::Same,
                     qPrintable(simulation.kernel + ": " + simulation.verdict.reason.text()));
    }

    void aReductionWithLanesOutsideItsMaskIsNoCounterexample()
    {
        SimulatedProject project("__global__ void k(const int* in, int* out) { out[threadIdx.x] = "
                                 "__reduce_add_sync(0xffff, in[threadIdx.x]); }\n"
                                 "void f(int* p, int* q) { k<<<1, 64>>>(p, q); }\n",
                                 "-arch=sm_80");
        project.options.cudaPath.clear();
        project.rescan();
        project.simulate();
        QVERIFY(!project.resultOf("k").verdict.hasCounterexample());
    }

    void offersTheWholeWavefrontOnlyWhereTheSimulatorAgrees()
    {
        const QByteArray sum =
            "  int v = in[threadIdx.x];\n"
            "  for (int gap = warpSize / 2; gap > 0; gap /= 2) v += __shfl_down_sync(~0u, v, gap);\n";
        SimulatedProject project("__global__ void total(const int* in, int* out) {\n" + sum +
                                 "  if (threadIdx.x % warpSize == 0) atomicAdd(out, v);\n}\n"
                                 "__global__ void perWarp(const int* in, int* out) {\n" +
                                 sum +
                                 "  if (threadIdx.x % warpSize == 0) out[threadIdx.x / warpSize] = v;\n}\n"
                                 "__global__ void oddBlock(const int* in, int* out) {\n" +
                                 sum +
                                 "  if (threadIdx.x % warpSize == 0) atomicAdd(out, v);\n}\n"
                                 "void f(int* p, int* q) { total<<<1, 128>>>(p, q); perWarp<<<1, 128>>>(p, q); "
                                 "oddBlock<<<1, 96>>>(p, q); }\n");
        project.options.cudaPath.clear();
        project.rescan();
        const auto offered = [&] {
            return mapped(fixesOf(*findingOf(project.scan, "api.warp"), project.scan, project.project.decisions()),
                          [](const ReviewedFix& fix) { return fix.fix.kernels.value(0); });
        };
        const auto usesWavefront = [&](FixChoice choice) {
            const QList<Edit> edits =
                Translation(project.scan, project.project.decisions(), choice).editsOf(project.scan.files["a.cu"]);
            return mapped(edits, &Edit::replacement).contains("__shfl_down(");
        };
        QCOMPARE(offered(), QStringList());
        QVERIFY(decideFixes(*findingOf(project.scan, "api.warp"), FixState::Accepted, project.scan).isEmpty());

        project.simulate();
        QCOMPARE(offered(), {"total"});
        QVERIFY(!usesWavefront(FixChoice::All));

        project.project.record(decideFixes(*findingOf(project.scan, "api.warp"), FixState::Accepted, project.scan), {});
        QVERIFY(usesWavefront(FixChoice::Accepted));
        project.simulate();
        QCOMPARE(project.stateOf("total"), "same");
    }
};

PORTSIDE_SUITE(WarpTranslationTest)

} // namespace portside::testing

#include "warptranslation.moc"
