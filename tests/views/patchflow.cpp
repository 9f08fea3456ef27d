// SPDX-License-Identifier: GPL-3.0-or-later
#include "driver.h"
#include "views/code/diffview.h"
#include "views/common/notice.h"
#include "views/patch/patchdialog.h"

#include <QComboBox>
#include <QSignalSpy>
#include <QStandardItemModel>

namespace portside::testing {
namespace {

const Files kernelWithPtx{{"Makefile", "a: a.cu\n\tnvcc a.cu -o a\n"},
                          {"a.cu", "__global__ void k(unsigned* p) {\n"
                                   "    asm(\"mov.u32 %0, %%laneid;\" : \"=r\"(*p));\n}\n"
                                   "void f(void* p) { cudaFree(p); }\n"}};

} // namespace

class PatchFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRightPaneShowsTheDualBuild()
    {
        const TestRepository repository(kernelWithPtx);
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), repository.options());
        QVERIFY(driver.waitForProject());
        const auto right = [&] { return driver.find<DiffView>()->hipPane()->toPlainText(); };
        driver.list()->select(findingOf(*driver.window.session()->scan(), "ptx.inline")->id);
        VERIFY_CONTAINS(right(), "hipFree");
        Driver::press(Qt::Key_D);
        QTRY_VERIFY(right().contains("#ifdef __HIP_PLATFORM_AMD__"));
        VERIFY_CONTAINS(right(), "cudaFree");
        Driver::press(Qt::Key_D);
        VERIFY_CONTAINS(right(), "hipFree");
    }

    void listsTheFilesBeforeItSaves()
    {
        const TestRepository repository(kernelWithPtx);
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), repository.options());
        QVERIFY(driver.waitForProject());
        PatchDialog dialog(*driver.window.session(), &driver.window);
        const auto* files = dialog.findChild<QStandardItemModel*>();
        QTRY_VERIFY(files->rowCount() > 0);
        QCOMPARE(files->item(1)->text(), "Makefile");
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("patchSize")->text(), "changes 4 of 4 line");
        QSignalSpy exported(driver.window.session(), &Session::exported);
        dialog.save(repository.beside("dual.patch"));
        QVERIFY(exported.wait());
        QVERIFY(repository.git({"apply", "--check", repository.beside("dual.patch")}));
        VERIFY_CONTAINS(readBytes(repository.beside("dual.patch.md")), "Nothing ran on an AMD GPU");

        dialog.findChild<QComboBox*>()->setCurrentIndex(1);
        QTRY_VERIFY(files->rowCount() > 0);
        QCOMPARE(files->findItems("Makefile").size(), 0);

        repository.write("a.cu", "\n");
        dialog.findChild<QComboBox*>()->setCurrentIndex(0);
        QTRY_VERIFY(dialog.findChild<Notice*>()->text().contains("Scan again"));
        QCOMPARE(files->rowCount(), 0);
    }
};

PORTSIDE_SUITE(PatchFlowTest)

} // namespace portside::testing

#include "patchflow.moc"
