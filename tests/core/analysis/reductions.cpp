// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

class ReductionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsOnlyTheCallsThatRocmComputesDifferently()
    {
        if (!hasCudaToolkit())
            QSKIP("There is no CUDA toolkit.");
        const QList<std::pair<QByteArray, bool>> calls{
            {"DeviceReduce::ArgMax(t, n, b, b, i, 9)", true},
            {"DeviceReduce::Max(t, n, h, h, 9)", false},
            {"DeviceReduce::Sum(t, n, b, b, 9)", false},
            {"DeviceSegmentedReduce::Min(t, n, h, h, 9, i, i)", true},
            {"DeviceSegmentedReduce::Min(t, n, f, f, 9, i, i)", false},
            {"DeviceSegmentedReduce::Reduce(t, n, h, h, 9, i, i, Add{}, 0.f)", true},
            {"DeviceSegmentedReduce::Reduce(t, n, h, f, 9, i, i, Add{}, 0.f)", false},
            {"DeviceScan::ExclusiveScan(t, n, f, f, cuda::std::plus<>{}, 0, 9)", true},
            {"DeviceScan::ExclusiveScan(t, n, f, f, cuda::std::plus<>{}, 0.f, 9)", false},
            {"DeviceScan::ExclusiveScan(t, n, f, cuda::std::plus<>{}, 0, 9)", true},
            {"DeviceScan::ExclusiveScan(t, n, f, f, Add{}, 0, 9)", false},
            {"DeviceScan::ExclusiveScan(t, n, l, l, add, 0, 9)", true},
            {"DeviceScan::ExclusiveScan(t, n, l, l, add, 0L, 9)", false},
            {"DeviceScan::ExclusiveScan(t, n, i, i, cuda::std::plus<>{}, 0, 9)", false},
            {"thrust::reduce(v.begin(), v.end(), 0LL, add)", true},
            {"thrust::reduce(v.begin(), v.end(), 0, add)", false},
            {"thrust::reduce(v.begin(), v.end(), 0LL)", false},
            {"thrust::reduce(v.begin(), v.end(), 0LL, cuda::std::plus<long long>())", false},
            {"thrust::reduce(v.begin(), v.end(), 0LL, cuda::maximum<>())", false},
            {"thrust::reduce(c, c + 9, 0, add)", false},
            {"thrust::reduce(thrust::device, f, f + 9, 0.0, add)", true},
            {"thrust::reduce(thrust::device, h, h + 9, 0.f, Add{})", false},
            {"thrust::reduce(thrust::host, f, f + 9, 0.0, add)", false},
            {"thrust::reduce(f, f + 9, 0.0, add)", false}};
        QByteArray code = "#include <cub/cub.cuh>\n#include <cuda_bf16.h>\n#include <thrust/device_vector.h>\n"
                          "#include <thrust/execution_policy.h>\n#include <thrust/reduce.h>\n"
                          "struct Add { __device__ float operator()(float a, float b) const { return a + b; } };\n"
                          "void run(void* t, size_t n, __nv_bfloat16* b, __half* h, float* f, int* i, long* l,\n"
                          "         thrust::device_vector<int>& v, thrust::device_ptr<char> c) {\n"
                          "using namespace cub;\ncuda::std::plus<> add;\n";
        QList<int> lines;
        for (const auto& [call, differs] : calls) {
            code += call + ";\n";
            if (differs)
                lines << int(code.count('\n'));
        }
        const TestRepository repository(Files{{"a.cu", code + "}\n"}});
        ScanOptions options = repository.options();
        options.cudaPath.clear();
        QCOMPARE(linesOf(*scanRepository(options), "library.reduction"), lines);
    }

    void aLogicalWarpOfAnOddWidthStaysOpen()
    {
        const auto isOpen = [](const QByteArray& width) {
            const ScanResult scan =
                TestRepository(Files{{"a.cu", "using Sum = cub::WarpReduce<int, " + width + ">;\n"}}).scan();
            const Finding* finding = findingOf(scan, "api.warp");
            return finding && !finding->isHandledByDefault();
        };
        QVERIFY(isOpen("24"));
        QVERIFY(!isOpen("16"));
        QVERIFY(!isOpen("8 + 24"));
    }
};

PORTSIDE_SUITE(ReductionsTest)

} // namespace portside::testing

#include "reductions.moc"
