// SPDX-License-Identifier: GPL-3.0-or-later
#include "driver.h"
#include "views/code/codepane.h"
#include "views/common/preferences.h"
#include "views/common/style.h"
#include "views/common/theme.h"
#include "views/coverage/coveragemodel.h"
#include "views/help/helpwindow.h"
#include "views/review/filterbar.h"

#include <QAccessible>
#include <QCheckBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>
#include <QTextBrowser>
#include <QTreeView>

namespace portside::testing {

class DesktopTest : public QObject {
    Q_OBJECT

    const TestRepository m_repository{
        Files{{"a.cu", "void f() {\n  cudaCtxResetPersistingL2Cache();\n}\ncudaStream_t s;\n"},
              {"b.cu", "cudaEvent_t e;\n"}}};
    const QString m_project = m_repository.beside("repo.portside");

    bool open(Driver& driver) const
    {
        driver.window.openProject(m_project);
        return driver.waitForProject();
    }

    static void choose(const Driver& driver, const QString& command)
    {
        const QList<QAction*> actions = driver.window.findChildren<QAction*>();
        actions.at(mapped(actions, &QAction::iconText).indexOf(command))->trigger();
        QApplication::processEvents();
    }

    /// Returns the focusable widgets in tab order.
    static QList<QWidget*> tabStopsOf(QWidget& window)
    {
        QList<QWidget*> stops;
        for (QWidget* widget = window.nextInFocusChain(); widget != &window; widget = widget->nextInFocusChain()) {
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy())
                stops << widget;
        }
        return stops;
    }

    static QStringList unnamedTabStopsIn(QWidget& window)
    {
        QStringList nameless;
        for (QWidget* stop : tabStopsOf(window)) {
            if (QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name).isEmpty())
                nameless << QString("%1 in %2")
                                .arg(stop->metaObject()->className(), stop->parent()->metaObject()->className());
        }
        return nameless;
    }

private Q_SLOTS:
    void initTestCase()
    {
        Project(m_project, Project::IfMissing::Create).storeScan(m_repository.options(), m_repository.scan());
    }

    void cleanup() { QSettings().clear(); }

    void aProjectOpensWhereItWasLeft()
    {
        QString id;
        {
            Driver driver;
            QVERIFY(open(driver));
            Driver::press(Qt::Key_L, Qt::ControlModifier);
            Driver::enter("rule:api.mapped");
            Driver::press(Qt::Key_F6);
            id = driver.currentId();
            Driver::press(Qt::Key_3, Qt::AltModifier);
            driver.window.close();
        }
        Driver driver;
        QVERIFY(open(driver));
        QCOMPARE(recentProjects(), QStringList{m_project});
        QCOMPARE(driver.find<Workspace>()->pageName(), "coverage");
        QCOMPARE(driver.list()->filterBar().filter(), "rule:api.mapped");
        QTRY_COMPARE(driver.currentId(), id);
    }

    void theCurrentFindingStaysVisibleWhenTheListShrinks()
    {
        Driver driver;
        QVERIFY(open(driver));
        driver.list()->select(driver.list()->shown().last()->finding->id);
        QTreeView* view = driver.list()->view();
        const auto row = [&] { return view->visualRect(view->currentIndex()); };
        view->setFixedHeight(row().center().y());
        QTRY_VERIFY(view->viewport()->rect().contains(row()));
    }

    void aUnitsOwnErrorsComeFirstInCoverage()
    {
        const TestRepository broken{Files{{"a.cu", "void f() { undeclared(); }\n"}}};
        const ScanResult scan = broken.scan();
        QVERIFY(scan.units.first().reasons.size() > 1);
        CoverageModel model(nullptr);
        model.setScan(scan);
        QVERIFY(model.index(0, CoverageModel::ColumnCount - 1).data().toString().startsWith("Clang reported 1 error:"));
    }

    void aMovedSplitterStaysUntilTheLayoutIsReset()
    {
        const auto splitterOf = [](const Driver& driver) {
            Driver::press(Qt::Key_4, Qt::AltModifier);
            return driver.find<QWidget>("dependenciesPage")->findChild<QSplitter*>();
        };
        QList<int> usual;
        QList<int> moved;
        {
            Driver driver;
            QVERIFY(open(driver));
            usual = splitterOf(driver)->sizes();
            QWidget* handle = splitterOf(driver)->handle(1);
            QTest::mousePress(handle, Qt::LeftButton, {}, {1, 50});
            QTest::mouseMove(handle, {81, 50});
            QTest::mouseRelease(handle, Qt::LeftButton, {}, {1, 50});
            moved = splitterOf(driver)->sizes();
            QVERIFY(moved != usual);
        }
        Driver driver;
        QVERIFY(open(driver));
        QCOMPARE(splitterOf(driver)->sizes(), moved);
        choose(driver, "Reset Layout");
        QCOMPARE(splitterOf(driver)->sizes(), usual);
    }

    void zoomAndThemeApplyAtOnceAndAreKept()
    {
        Driver driver;
        QVERIFY(open(driver));
        const auto size = [&] { return driver.find<CodePane>()->font().pointSizeF(); };
        const qreal usual = size();
        Driver::press(Qt::Key_Plus, Qt::ControlModifier);
        Driver::press(Qt::Key_Plus, Qt::ControlModifier);
        QCOMPARE(size(), usual + 2);
        choose(driver, "Dark");
        QVERIFY(driver.window.palette().base().color().lightness() < 64);
        QCOMPARE(Preferences::load().codeZoom, 2);
        QCOMPARE(Preferences::load().theme, Theme::Dark);
        Driver::press(Qt::Key_0, Qt::ControlModifier);
        QCOMPARE(size(), usual);
    }

    void anEmptyCheckBoxShowsInTheDarkTheme()
    {
        Style style;
        QCheckBox box;
        box.setStyle(&style);
        box.setPalette(paletteOf(Theme::Dark));
        const QImage image = box.grab().toImage();
        int lightest = 0;
        for (int x = 0; x < image.width(); ++x)
            lightest = std::max(lightest, image.pixelColor(x, image.height() / 2).lightness());
        QVERIFY(lightest > box.palette().window().color().lightness() + 64);
    }

    void aDroppedRepositoryOpensItsProject()
    {
        Driver driver;
        const auto drop = [&](const QString& path) {
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(path)});
            QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            QApplication::sendEvent(&driver.window, &enter);
            QDropEvent event({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
            return enter.isAccepted() && QApplication::sendEvent(&driver.window, &event);
        };
        QVERIFY(!drop(m_repository.path("a.cu")));
        QVERIFY(drop(m_repository.root()));
        QVERIFY(driver.waitForProject());
        QCOMPARE(driver.window.session()->path(), m_project);
    }

    void helpOpensAtTheRuleOrThePageInView()
    {
        Driver driver;
        QVERIFY(open(driver));
        const auto shown = [&] { return driver.find<HelpWindow>()->findChild<QTextBrowser*>()->toPlainText(); };
        Driver::press(Qt::Key_F1, Qt::ShiftModifier);
        QVERIFY(shown().startsWith(driver.list()->current()->finding->rule + "\nWhat breaks."));
        QVERIFY(QTest::qWaitForWindowActive(driver.find<HelpWindow>()));
        QVERIFY(driver.activate());
        Driver::press(Qt::Key_5, Qt::AltModifier);
        Driver::press(Qt::Key_F1);
        QCOMPARE(shown().section('\n', 0, 0), "Kernels");
        driver.find<HelpWindow>()->findChild<QLineEdit*>()->setText("Slurm array");
        VERIFY_CONTAINS(shown(), "--shard");
        QVERIFY2(!shown().contains("-|-"), "A table was left as its source");
        QCOMPARE(unnamedTabStopsIn(*driver.find<HelpWindow>()), {});
    }

    void aKeyTypedInAnOpenMenuDoesNotTriage()
    {
        Driver driver;
        QVERIFY(open(driver));
        const QString id = driver.currentId();
        QMenu menu(&driver.window);
        QAction* item = menu.addAction("&Index");
        item->setCheckable(true);
        menu.popup({});
        QTest::keyClick(driver.window.windowHandle(), 'i');
        QVERIFY(item->isChecked());
        QCOMPARE(driver.decision(id).status, Status::Open);
        QVERIFY(driver.activate());
        QTest::keyClick(driver.window.windowHandle(), 'i');
        QCOMPARE(driver.decision(id).status, Status::InProgress);
    }

    void noShortcutIsAssignedTwice()
    {
        Driver driver;
        QVERIFY(open(driver));
        QStringList keys;
        driver.inDialog([] { Driver::press(Qt::Key_F1, Qt::ControlModifier); },
                        [&](QDialog* dialog) {
                            const QAbstractItemModel* model = dialog->findChild<QTreeView*>()->model();
                            for (int row = 0; row < model->rowCount(); ++row)
                                keys << model->index(row, 0).data().toString();
                            dialog->reject();
                        });
        QVERIFY(keys.contains("F6") && keys.contains("Alt+7") && keys.contains("F9"));
        QCOMPARE(keys.removeDuplicates(), 0);
    }

    void everyTabStopHasAnAccessibleNameAndNoneTrapsTheFocus()
    {
        Driver driver;
        QCOMPARE(unnamedTabStopsIn(driver.window), {});
        driver.window.openSample();
        QVERIFY(driver.waitForProject());
        QStringList faults;
        driver.onEveryTab([&] {
            faults += unnamedTabStopsIn(driver.window);
            for (QWidget* stop : tabStopsOf(driver.window)) {
                stop->setFocus();
                // In a text browser, Tab visits every link before it leaves the widget.
                for (int left = stop->inherits("QTextBrowser") ? 100 : 1; left > 0 && stop->hasFocus(); --left)
                    Driver::press(Qt::Key_Tab);
                if (stop->hasFocus() && tabStopsOf(driver.window).size() > 1)
                    faults << "Tab stays in " + stop->accessibleName();
            }
        });
        for (const char* command : {"Preferences…", "Project Settings…", "About Portside", "Add Finding…"}) {
            driver.inDialog([&] { choose(driver, command); },
                            [&](QDialog* dialog) {
                                faults += unnamedTabStopsIn(*dialog);
                                dialog->reject();
                            });
        }
        QCOMPARE(sortedUnique(faults).join("; "), "");
    }
};

PORTSIDE_SUITE(DesktopTest)

} // namespace portside::testing

#include "desktop.moc"
