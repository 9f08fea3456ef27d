// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/session.h"

#include <QMainWindow>

class QStackedWidget;
class QUndoGroup;

namespace portside {

class ExportMenu;
class HelpMenu;
class TargetPicker;
class Workspace;

/// Menus, toolbar and status bar, around the welcome page or one project.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens a project file. For a repository, opens the project beside it or offers to create one. It shows
    /// the finding if an id is given.
    void openPath(const QString& path, const QString& finding = {});
    /// With `options`, creates the project and scans. The current project stays open until the new one has loaded.
    void openProject(const QString& path, const std::optional<ScanOptions>& options = {},
                     const std::optional<ConfigurePlan>& configure = {});
    void openSample();

    /// Returns null while the welcome page is shown.
    Session* session() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void createFileMenu();
    void createRecentMenu(QMenu* parent);
    void createCheckMenu(QMenu* parent);
    void createSimulateMenu(QMenu* parent);
    void createOtherMenus();
    void createToolBar();
    void addTools(const QList<QAction*>& actions);

    void newProject(const QString& repository);
    void editSettings();
    void runAction(const QString& name);
    void showExport(const QString& path, const QStringList& notes);
    void switchToOpened();
    void adopt(std::unique_ptr<Session> opened);
    /// Returns false if the user chooses to keep the project open.
    bool closeProject();
    void updateActions();

    QStackedWidget* m_stack;
    Workspace* m_workspace = nullptr;
    QWidget* m_scanStatus = nullptr;
    std::unique_ptr<Session> m_opening;
    QUndoGroup* m_undoGroup;
    QToolBar* m_toolBar = nullptr;
    TargetPicker* m_targets;
    QMenu* m_checkMenu = nullptr;
    QMenu* m_simulateMenu = nullptr;
    QAction* m_simulatePort = nullptr;
    QMenu* m_importMenu = nullptr;
    ExportMenu* m_exportMenu = nullptr;
    QMenu* m_viewMenu = nullptr;
    QMenu* m_reviewMenu = nullptr;
    QMenu* m_teamMenu = nullptr;
    HelpMenu* m_helpMenu = nullptr;
    QAction* m_locate = nullptr;
    QList<QAction*> m_startActions;
    QAction* m_rescan = nullptr;
    QAction* m_settings = nullptr;
    QAction* m_close = nullptr;
};

} // namespace portside
