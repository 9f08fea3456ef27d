// SPDX-License-Identifier: GPL-3.0-or-later
#include "driver.h"
#include "views/common/notice.h"
#include "views/coverage/coveragepage.h"
#include "views/settings/projectdialog.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTextBrowser>

namespace portside::testing {

class ProjectFlowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void createsAProjectAndExplainsItsCoverage()
    {
        const TestRepository repository({{"a.cpp", "int a = SIZE;"}, {"b.cpp", "int b = missing;"}});
        repository.writeDatabase({"c++ -O2 a.cpp", "c++ -O3 b.cpp"});
        Driver driver;
        driver.window.openPath(repository.root());
        auto* dialog = driver.find<ProjectDialog>();
        QVERIFY(mapped(dialog->findChildren<QLabel*>(), &QLabel::text).contains("Using compile_commands.json"));
        dialog->findChild<QLineEdit*>("cudaPath")->setText(repository.path("nowhere"));
        dialog->accept();
        VERIFY_CONTAINS(dialog->findChild<Notice*>()->text(), "nowhere");

        dialog->findChild<QLineEdit*>("cudaPath")->setText("none");
        dialog->findChild<QPlainTextEdit*>("extraArguments")->setPlainText("a.* -DSIZE=1\n");
        dialog->accept();
        QVERIFY(driver.waitForProject());
        QCOMPARE(driver.window.session()->path(), repository.beside("repo.portside"));

        Driver::press(Qt::Key_3, Qt::AltModifier);
        const CoveragePage* page = driver.find<CoveragePage>();
        QVERIFY(page->isVisible());
        VERIFY_CONTAINS(driver.find<QLabel>("scanStatus")->text(), "1 / 2");
        for (const char* part : {"undeclared identifier 'missing'", "c++ -O3 b.cpp", "clang version"})
            VERIFY_CONTAINS(page->findChild<QTextBrowser*>()->toPlainText(), part);

        repository.write("b.cpp", "int b;");
        Driver::press(Qt::Key_F5);
        QVERIFY(driver.waitForProject());
        VERIFY_CONTAINS(driver.find<QLabel>("scanStatus")->text(), "2 / 2");
    }

    void keepsTheOpenProjectThroughFailureAndCancel()
    {
        const TestRepository repository(Files{{"a.cu", "cudaStream_t s;"}});
        Driver driver;
        driver.window.openProject(repository.beside("p.portside"), repository.options());
        QVERIFY(driver.waitForProject());
        const auto scan = driver.window.session()->scan();

        driver.window.session()->startScan(repository.options());
        driver.window.session()->cancel();
        QVERIFY(driver.waitForProject());
        driver.window.openPath(repository.path("a.cu"));
        QTRY_VERIFY(driver.find<QMessageBox>());
        VERIFY_CONTAINS(driver.find<QMessageBox>()->text(), "a.cu is not a Portside project");
        QCOMPARE(driver.window.session()->scan(), scan);
    }
};

PORTSIDE_SUITE(ProjectFlowTest)

} // namespace portside::testing

#include "projectflow.moc"
