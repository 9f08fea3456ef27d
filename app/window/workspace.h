// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/session.h"
#include "views/welcome/recentprojects.h"

#include <QUndoStack>
#include <QWidget>

class QActionGroup;
class QStackedWidget;
class QToolBar;

namespace portside {

class BenchmarksPage;
class CoveragePage;
class DependenciesPage;
class ImportFlow;
class ReviewPage;

/// The pages of one open project, with the list that switches between them.
class Workspace : public QWidget {
    Q_OBJECT

public:
    explicit Workspace(std::unique_ptr<Session> session);
    ~Workspace() override;

    Session& session() const { return *m_session; }
    /// The caller must keep the session alive until the workspace is destroyed.
    Session* releaseSession() { return m_session.release(); }
    QUndoStack& undoStack() { return m_undoStack; }
    ReviewPage& reviewPage() const { return *m_review; }
    BenchmarksPage& benchmarksPage() const { return *m_benchmarks; }
    ImportFlow& imports() const { return *m_imports; }
    /// Switches to the Review page and returns it.
    ReviewPage& openReview();
    QList<QAction*> pageActions() const;
    /// Returns the name of the current page, such as `review`.
    QString pageName() const;

    Bookmark bookmark() const;
    void resume(const Bookmark& bookmark);
    /// Records what has been typed on any page and not yet confirmed.
    void commitTyping();

Q_SIGNALS:
    /// The name is `reports`, `patch`, `settings`, `check` or `simulate`.
    void actionWanted(const QString& name);

private:
    void addPage(QWidget* page, const QString& name, const QString& title, Qt::Key digit);

    void addOverview(CoveragePage* coverage);
    void addResultPages();
    void showPage(QWidget* page);
    void showPageNamed(const QString& name);

    std::unique_ptr<Session> m_session;
    QUndoStack m_undoStack;
    QToolBar* m_pageList;
    QActionGroup* m_pageActions;
    QStackedWidget* m_pages;
    ReviewPage* m_review;
    DependenciesPage* m_dependencies;
    BenchmarksPage* m_benchmarks;
    ImportFlow* m_imports;
};

} // namespace portside
