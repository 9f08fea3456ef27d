// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/buildsystems/recordedbuild.h"
#include "driver.h"
#include "views/coverage/coveragepage.h"
#include "views/settings/projectdialog.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace portside::testing {

class ConfigureFlowTest : public QObject {
    Q_OBJECT

    static Files makeProject()
    {
        return {{"Makefile", "app: k.cu\n\tnvcc -DSIZE=$(shell echo 4)$(MORE) -o $@ $<\n"},
                {"k.cu", "int size = SIZE;\n"},
                {".gitmodules", "[submodule \"lib\"]\npath = extern/lib\nurl = ../lib\n"}};
    }

private Q_SLOTS:
    void configuresFromTheNewProjectDialog()
    {
        const TestRepository repository(makeProject());
        Driver driver;
        driver.window.openPath(repository.root());
        auto* dialog = driver.find<ProjectDialog>();
        auto* button = dialog->findChild<QPushButton*>("configure");
        QTRY_VERIFY(button->isVisible() && button->isEnabled());
        dialog->findChild<QLineEdit*>("configureArguments")->setText("MORE=2");
        const QString shown = mapped(dialog->findChildren<QLabel*>(), &QLabel::text).join('\n');
        for (const char* part : {"Built with Make (Makefile)", "not checked out: extern/lib", "make -n -B -f Makefile",
                                 "MORE=2", "andbox"})
            VERIFY_CONTAINS(shown, part);

        button->click();
        QVERIFY(driver.waitForProject());
        QVERIFY(driver.window.session()->scan()->units[0].command.contains("-DSIZE=42"));
    }

    void runsNothingUntilTheButtonOnCoverageIsPressed()
    {
        const TestRepository repository(makeProject());
        Driver driver;
        driver.window.openPath(repository.root());
        auto* dialog = driver.find<ProjectDialog>();
        QTRY_VERIFY(dialog->findChild<QPushButton*>("configure")->isVisible());
        QTest::keyClick(dialog->findChild<QLineEdit*>("configureArguments"), Qt::Key_Return);
        QVERIFY(driver.waitForProject());
        const Session* session = driver.window.session();
        VERIFY_CONTAINS(driver.find<QLabel>("scanStatus")->text(), "Partial: 1 with ");

        Driver::press(Qt::Key_3, Qt::AltModifier);
        auto* button = driver.find<CoveragePage>()->findChild<QPushButton*>("configure");
        QTRY_VERIFY(button->isVisible() && button->isEnabled());
        QVERIFY(!QFile::exists(folderOf(recordedDatabaseOf(session->path()))));
        button->click();
        QVERIFY(!button->isEnabled());
        QVERIFY(driver.waitForProject());
        QCOMPARE(session->scan()->units[0].optionsFrom, OptionsSource::Database);
        QCOMPARE(session->scan()->units[0].errorCount, 0);

        repository.write("Makefile", "app: k.cu\n\tnvcc -DSIZE=5 -o $@ $<\n");
        Driver::press(Qt::Key_F5);
        QVERIFY(driver.waitForProject());
        QVERIFY(session->scan()->units[0].command.contains("-DSIZE=4"));
        VERIFY_CONTAINS(mapped(driver.find<CoveragePage>()->findChildren<QLabel*>(), &QLabel::text).join(' '),
                        "is stale");
    }
};

PORTSIDE_SUITE(ConfigureFlowTest)

} // namespace portside::testing

#include "configureflow.moc"
