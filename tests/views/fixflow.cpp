// SPDX-License-Identifier: GPL-3.0-or-later
#include "driver.h"
#include "tests/support/kernels.h"
#include "views/code/diffview.h"
#include "views/review/explanation.h"
#include "views/review/fixpreview.h"

#include <QTextDocumentFragment>

namespace portside::testing {

class FixFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void acceptsRejectsAndEditsByKeyboard()
    {
        const TestRepository repository(Files{{"a.cu", R"(__global__ void total(float* v) {
  for (int gap = 16; gap > 0; gap /= 2)
    *v += __shfl_down_sync(0xffffffff, *v, gap);
  v[threadIdx.x / warpSize] = *v;
}
)" + switching("f")}});
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), repository.options());
        QVERIFY(driver.waitForProject());
        const auto hip = [&] { return driver.find<DiffView>()->hipPane()->toPlainText(); };
        const auto explanation = [&] { return driver.find<Explanation>()->toPlainText(); };

        driver.list()->select(findingId("api.unsupported", "cudaErrorLossyQuery"));
        VERIFY_CONTAINS(explanation(), "#ifndef __HIP_PLATFORM_AMD__");
        QVERIFY(!hip().contains("#ifndef"));
        Driver::press(Qt::Key_A);
        VERIFY_CONTAINS(hip(), "#ifndef");
        QTRY_VERIFY(explanation().contains("handled by the translation"));
        Driver::press(Qt::Key_R);
        QVERIFY(!hip().contains("#ifndef"));

        driver.list()->select(findingId("wave.sync-mask", "a.cu:total"));
        VERIFY_CONTAINS(explanation(), "with plain renaming: does not build");

        const auto edit = [&](const QString& line) {
            driver.inDialog([] { Driver::press(Qt::Key_E); },
                            [&](QDialog* dialog) {
                                dialog->findChild<QPlainTextEdit*>("hipLines")->setPlainText(line);
                                dialog->accept();
                            });
        };
        edit("    *v += __shfl_down(*v, gap);");
        VERIFY_CONTAINS(hip(), "gap /= 2)\n    *v += __shfl_down(*v, gap);\n  v[");
        edit("    *v += __shfl_down(*v, gap, 32);");
        VERIFY_CONTAINS(hip(), "gap /= 2)\n    *v += __shfl_down(*v, gap, 32);\n  v[");
        Driver::press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(hip(), "__shfl_down(*v, gap);");
        Driver::press(Qt::Key_Z, Qt::ControlModifier);
        VERIFY_CONTAINS(hip(), "0xffffffff");
    }

    void thePreviewShowsWhatAFixAddsAtTheEndOfALine()
    {
        const TestRepository repository(
            Files{{"a.cu", "void f(int e) { switch (e) {\ncase cudaErrorLossyQuery:\n; } }\n"}});
        const auto scan = std::make_shared<const ScanResult>(repository.scan());
        const FixPreview preview(*findingOf(*scan, "api.unsupported"), scan, DecisionLog());
        VERIFY_CONTAINS(QTextDocumentFragment::fromHtml(preview.toHtml({})).toPlainText(), "#endif");
    }
};

PORTSIDE_SUITE(FixFlowTest)

} // namespace portside::testing

#include "fixflow.moc"
