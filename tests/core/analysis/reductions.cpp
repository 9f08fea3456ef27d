// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/checked.h"

namespace portside::testing {

class ReductionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsOnlyTheCallsThatHipCubComputesDifferently()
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
            {"DeviceScan::ExclusiveScan(t, n, i, i, cuda::std::plus<>{}, 0, 9)", false}};
        QByteArray code = "#include <cub/cub.cuh>\n#include <cuda_bf16.h>\n"
                          "struct Add { __device__ float operator()(float a, float b) const { return a + b; } };\n"
                          "void run(void* t, size_t n, __nv_bfloat16* b, __half* h, float* f, int* i) {\n";
        QList<int> lines;
        for (const auto& [call, differs] : calls) {
            code += "cub::" + call + ";\n";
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
