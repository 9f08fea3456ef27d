// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/simulatedproject.h"

namespace portside::testing {
namespace {

const QByteArray functorsAndBuiltins = R"(#include <cub/block/block_reduce.cuh>
#include <cuda/functional>
#include <cuda/std/tuple>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/memory.h>
__global__ void peak(float* values) {
  using Reduce = cub::BlockReduce<float, 256>;
  __shared__ Reduce::TempStorage scratch;
  cuda::std::pair<float, float> both;
  both = cuda::std::make_pair(Reduce(scratch).Reduce(values[threadIdx.x], cuda::maximum<>{}),
                              Reduce(scratch).Reduce(values[threadIdx.x], cuda::std::plus<>{}));
  const auto first = cuda::proclaim_return_type<float>([](cuda::std::tuple<float, int> t) { return cuda::std::get<0>(t); });
  *values = thrust::plus<float>()(both.first, first(thrust::make_tuple(both.second, 1)));
}
int same(thrust::pointer<int, thrust::host_system_tag> p) { return *thrust::make_transform_iterator(p, cuda::std::identity()); }
__global__ void builtins(int* p, double4_32a* d) {
  __nv_atomic_add(p, 1, __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
  *d = make_double4_32a(__nv_atomic_load_n(p, __NV_ATOMIC_ACQUIRE), syncthreads_count(true), 0, 0);
  __barrier_sync(0);
}
)";

const QByteArray hostThreads = R"(#include <hip_compat/barrier.h>
#include <cassert>
#include <thread>
namespace cuda = hip_compat::cuda;
int main() {
  int values[3] = {};
  cuda::atomic<int*> next(values);
  cuda::atomic<double> sum(0.5);
  cuda::barrier<cuda::thread_scope_system> barrier(2);
  const auto work = [&] {
    *next++ = 1;
    for (int turn = 1; turn <= 20; ++turn) {
      sum += 1;
      barrier.arrive_and_wait();
      assert(sum >= 2 * turn);
    }
  };
  std::thread other(work);
  work();
  other.join();
  assert(sum == 40.5 && next == values + 2 && values[1] == 1 && cuda::atomic_ref<int>(values[2]).fetch_max(4) == 0);
}
)";

} // namespace

/// Sets the support headers for cooperative groups and libcu++ beside CUDA's own.
class GroupTranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        REQUIRE_ROCM();
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
    }

    void computesWhatCudaDoesOnBothWidths_data()
    {
        QTest::addColumn<QList<int>>("riskyWaits");
        QTest::newRow("groups.cu") << QList<int>();
        QTest::newRow("libcudacxx.cu") << QList<int>{39, 119, 123};
    }

    void computesWhatCudaDoesOnBothWidths()
    {
        QFETCH(QList<int>, riskyWaits);
        SimulatedProject project(readBytes(sourcePath(QString("tests/kernels/") + QTest::currentDataTag())),
                                 "-std=c++17 -arch=sm_80");
        project.options.cudaPath.clear();
        project.options.targets = QStringList{"gfx942", "gfx1100"};
        const ScanResult scan = *scanRepository(project.options);
        project.scan = project.project.storeScan(project.options, scan);
        for (const Finding& finding : scan.findings)
            QVERIFY2(finding.isHandledByDefault() || finding.layer == Layer::Build ||
                         finding.failsAs != Failure::DoesNotBuild,
                     qPrintable(finding.title.text()));
        QCOMPARE(linesOf(scan, "wave.implicit-sync"), riskyWaits);

        project.simulate();
        QCOMPARE(project.scan.simulations.size(), 16);
        for (const Simulation& simulation : std::as_const(project.scan.simulations))
            QVERIFY2(simulation.verdict.state == SimulationState::Same,
                     qPrintable(simulation.kernel + ": " + simulation.verdict.reason.text()));
    }

    void aWaitForTheOtherWarpOfAWavefrontIsReportedAndHangs()
    {
        SimulatedProject project(R"(#include <cuda_awbarrier_primitives.h>
__device__ void await(__mbarrier_t* b) { for (const auto token = __mbarrier_arrive(b); !__mbarrier_test_wait(b, token);); }
__global__ void k(int* out) {
  __shared__ __mbarrier_t barrier;
  if (threadIdx.x == 0) __mbarrier_init(&barrier, 64);
  __syncthreads();
  switch (threadIdx.x / 32) {
  case 0: await(&barrier); out[threadIdx.x] = 1; break;
  default: await(&barrier); out[threadIdx.x] = 2;
  }
}
void f(int* p) { k<<<1, 64>>>(p); }
)",
                                 "-arch=sm_80");
        project.options.cudaPath.clear();
        project.rescan();
        QCOMPARE(linesOf(project.scan, "wave.implicit-sync"), QList<int>{2});
        project.simulate();
        QCOMPARE(project.stateOf("k"), "hangs");
    }

    void aTileWhoseWarpsMeetFromTwoBranchesIsReportedAndHangs()
    {
        SimulatedProject project(R"(#include <cooperative_groups.h>
namespace cg = cooperative_groups;
template <int Split> __global__ void k(int* out) {
  __shared__ int value;
  const auto tile = cg::tiled_partition<128>(cg::this_thread_block());
  if (threadIdx.x < Split) { tile.sync(); out[threadIdx.x] = value; }
  else { if (threadIdx.x == 127) value = 7; cg::sync(tile); }
}
void f(int* p) { k<32><<<1, 128>>>(p); k<64><<<1, 128>>>(p); }
)",
                                 "-std=c++17 -arch=sm_80");
        project.options.cudaPath.clear();
        project.rescan();
        QCOMPARE(linesOf(project.scan, "wave.implicit-sync"), QList<int>{7});
        project.simulate();
        QCOMPARE(project.stateOf("k<32>"), "hangs");
        QCOMPARE(project.stateOf("k<64>"), "same");
    }

    void codeForNewerArchitecturesIsKept()
    {
        Checked project({{"a.cu", "#include <cuda/pipeline>\n__global__ void k() {\n#if __CUDA_ARCH__ >= 700\n"
                                  "  cuda::make_pipeline().producer_commit();\n#endif\n}\n"}},
                        "-std=c++17 -arch=sm_80");
        project.options.cudaPath.clear();
        const ScanResult scan = *scanRepository(project.options);
        QCOMPARE(keysOf(scan, "api.unknown"), QStringList());
        VERIFY_CONTAINS(project.repository.translated(scan, "a.cu"), "#if defined(__HIP_DEVICE_COMPILE__)");
    }

    void functorsWorkWithCubAndThrust()
    {
        Checked project({{"a.cu", functorsAndBuiltins}}, "-std=c++17 -arch=sm_80");
        project.options.cudaPath.clear();
        project.rescan();
        const Finding* library = findingOf(project.scan, "library.substitute", "libcu++");
        QVERIFY(library->isHandledByDefault());
        QVERIFY(!mapped(library->occurrences, &Occurrence::line).contains(13));
        project.check();
        QCOMPARE(project.causes("a.cu"), QStringList());
        QCOMPARE(nameOf(project.of("a.cu").state), "passed");
    }

    void atomicsAndBarriersWorkInHostCode()
    {
        const TestRepository repository({{"a.cpp", hostThreads}});
        QVERIFY(repository.run(
            "c++", {"-std=c++11", "-pthread", "-Wall", "-Wextra", "-Werror", "-I", sourcePath("resources"), "a.cpp"}));
        QVERIFY(repository.run(repository.path("a.out"), {}));
    }
};

PORTSIDE_SUITE(GroupTranslationTest)

} // namespace portside::testing

#include "grouptranslation.moc"
