// SPDX-License-Identifier: GPL-3.0-or-later
#include "driver.h"
#include "tests/support/fixtures.h"
#include "tests/support/kernels.h"
#include "views/code/diffview.h"
#include "views/kernels/kerneldetails.h"
#include "views/review/explanation.h"

#include <QLabel>
#include <QSpinBox>
#include <QTreeView>

namespace portside::testing {
namespace {

const QByteArray cuda = R"(__global__ void total(float* v) {
  __shared__ float tile[8192];
  for (int gap = 16; gap > 0; gap /= 2)
    *v += __shfl_down_sync(0xffffffff, *v, gap);
  tile[threadIdx.x / warpSize] = *v; __syncthreads(); *v = tile[blockIdx.x];
}
void run(float* v, int n) { total<<<n, 256>>>(v); }
)" + switching("f");

QString firstRowOf(const QTreeView* view)
{
    QStringList cells;
    for (int column = 0; column < view->model()->columnCount(); ++column)
        cells << view->model()->index(0, column).data().toString();
    return cells.join('|');
}

} // namespace

class CheckFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void checksCancelsAndShowsTheKernel()
    {
        const TestRepository repository(Files{{"a.cu", cuda}});
        ScanOptions options = repository.options();
        options.rocmPath = rocmPath();
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), options);
        QVERIFY(driver.waitForProject());
        Driver::press(Qt::Key_5, Qt::AltModifier);
        QTRY_VERIFY(firstRowOf(driver.find<QTreeView>("kernels")).contains("|256|8 → 4|0|"));
        QTRY_VERIFY(firstRowOf(driver.find<QTreeView>("kernels")).contains("|–|–|–|≤ 2|LDS|2 parameterised"));
        driver.find<QSpinBox>("lds")->setValue(16384);
        VERIFY_CONTAINS(driver.find<QLabel>("verdict")->text(), "4 workgroups, filling 16 of 32");
        const QString mask = findingId("wave.sync-mask", "a.cu:total");
        Q_EMIT driver.find<KernelDetails>()->anchorClicked(QUrl("finding:" + mask));
        QCOMPARE(driver.currentId(), mask);
        driver.list()->select(findingId("api.unsupported", "cudaErrorLossyQuery"));

        REQUIRE_ROCM();
        const auto check = [&](bool cancels) {
            Driver::press(Qt::Key_F8);
            if (cancels)
                driver.window.session()->cancel();
            return QTest::qWaitFor([&] { return !driver.window.session()->isBusy(); }, 300'000);
        };
        const auto units = [&] { return firstRowOf(driver.find<QTreeView>("units")); };
        QVERIFY(check(true));
        VERIFY_CONTAINS(units(), "|not run|");
        QVERIFY(check(false));
        VERIFY_CONTAINS(units(), "|failed|");
        VERIFY_CONTAINS(driver.find<Explanation>()->toPlainText(), "undeclared identifier");
        Driver::press(Qt::Key_A);
        VERIFY_CONTAINS(units(), "|not run|");
        QVERIFY(check(false));
        VERIFY_CONTAINS(units(), "|passed|");
        Driver::press(Qt::Key_5, Qt::AltModifier);
        QTRY_VERIFY(firstRowOf(driver.find<QTreeView>("kernels")).contains("|0|2|LDS|"));
    }

    void showsThePortInTheRightPane()
    {
        const TestRepository repository(Files{{"a.cu", cuda}});
        const TestRepository port(
            Files{{"a.hip", "#include <hip/hip_runtime.h>\n" + QByteArray(cuda).replace("0xffffffff", "~0ull")}});
        ScanOptions options = repository.options();
        options.portFolder = port.root();
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), options);
        QVERIFY(driver.waitForProject());
        driver.list()->select(findingId("wave.shuffle-range", "a.cu:total"));
        VERIFY_CONTAINS(driver.find<Explanation>()->toPlainText(), "still present a.hip:");
        VERIFY_CONTAINS(driver.find<DiffView>()->hipPane()->toPlainText(), "~0ull");
        Driver::press(Qt::Key_P);
        VERIFY_CONTAINS(driver.find<DiffView>()->hipPane()->toPlainText(), "0xffffffff");
    }
};

PORTSIDE_SUITE(CheckFlowTest)

} // namespace portside::testing

#include "checkflow.moc"
