// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/window/mainwindow.h"
#include "app/window/workspace.h"
#include "tests/support/fixtures.h"
#include "views/review/findinglist.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QSettings>
#include <QTabWidget>
#include <QTimer>

namespace portside::testing {

/// The real window, used through the keyboard as a reviewer would.
class Driver {
public:
    Driver()
    {
        // Most tests edit files, and then say when to scan.
        QSettings().setValue("rescanOnSave", false);
        window.showNormal();
        window.resize(1366, 768);
    }

    template <typename Widget>
    Widget* find(const QString& name = {}) const
    {
        return window.findChild<Widget*>(name);
    }

    /// Waits until a project is open and scanned, then attaches a model tester to each of its models.
    bool waitForProject()
    {
        constexpr int timeoutMilliseconds = 300'000;
        if (!QTest::qWaitFor([&] { return window.session() && !window.session()->isScanning(); }, timeoutMilliseconds))
            return false;
        for (QAbstractItemModel* model : window.findChildren<QAbstractItemModel*>()) {
            if (QByteArray(model->metaObject()->className()).startsWith("portside::"))
                new QAbstractItemModelTester(model, model);
        }
        return activate();
    }

    bool activate()
    {
        window.activateWindow();
        // A window also counts as active while one of its dialogs is.
        return QTest::qWaitFor([this] { return QApplication::activeWindow() == &window; });
    }

    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        QApplication::processEvents();
    }

    static void enter(const QString& text)
    {
        QTest::keyClicks(QApplication::focusWidget(), text);
        press(Qt::Key_Return);
    }

    /// Runs `open`, and `answer` on the modal dialog that it shows.
    void inDialog(const std::function<void()>& open, const std::function<void(QDialog*)>& answer)
    {
        QTimer::singleShot(0, &window, [answer] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            dialog->activateWindow();
            if (QTest::qWaitFor([dialog] { return QApplication::activeWindow() == dialog; }))
                answer(dialog);
        });
        open();
        QApplication::processEvents();
        activate();
    }

    /// Shows each page, and each of its tabs.
    void onEveryTab(const std::function<void()>& look) const
    {
        for (QAction* page : find<Workspace>()->pageActions()) {
            page->trigger();
            QApplication::processEvents();
            look();
            for (QTabWidget* tabs : window.findChildren<QTabWidget*>()) {
                for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
                    tabs->setCurrentIndex(index);
                    QApplication::processEvents();
                    look();
                }
            }
        }
    }

    FindingList* list() const { return find<FindingList>(); }
    QString currentId() const { return list()->current()->finding->id; }
    Decision decision(const QString& id) const
    {
        return decisionOf(*window.session()->scan()->finding(id), window.session()->log());
    }

    MainWindow window;
};

} // namespace portside::testing
