// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/owneradvisor.h"
#include "core/project/session/session.h"

#include "core/project/session/livedualbuild.h"
#include <QWidget>

class QTabWidget;
class QTextBrowser;
class QUndoStack;

namespace portside {

class DecisionForm;
class DiffView;
class Explanation;
class FindingList;
class History;
class Panels;
class Triage;

/// The page for triage: the list of findings, the diff, the explanation and the decision form.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session& session, QUndoStack& undoStack);

    const Session& session() const { return m_session; }
    FindingList& list() const { return *m_list; }
    DiffView& diff() const { return *m_diff; }
    DecisionForm& form() const { return *m_form; }
    Triage& triage() const { return *m_triage; }
    Panels& panels() const { return *m_panels; }
    /// Returns the actions that show and collapse the panels.
    const QList<QAction*>& panelActions() const { return m_panelActions; }
    QString shownId() const { return m_shown.id; }
    /// Returns the widgets in which keys without a modifier act as shortcuts.
    QList<QWidget*> triageWidgets() const;
    /// Returns the actions of the Review menu, including separators.
    const QList<QAction*>& menuActions() const { return m_menuActions; }

    /// Records what has been typed and not yet confirmed.
    void commitTyping();
    void showFinding(const QString& id);
    /// Shows a line, and selects the finding about `name` on that line if there is one.
    void showSite(const CallSite& site, const QString& name);
    void showFiltered(const QString& filter);

    void stepOccurrence(int direction) { showOccurrence(m_occurrence + direction); }
    void nextTab();
    void openInEditor();
    void classifyAndAdvance(std::optional<RemediationClass> remediationClass);
    /// Sets the status, and moves to the next finding if the status resolves the selected ones.
    void setStatusAndAdvance(Status status);
    void splitOrRejoin();
    void editHunk();
    /// Shows the decision form, and focuses one of its fields.
    void editField(const QString& name);
    void acceptFixes();
    /// Puts the selected findings on the clipboard, as work items in Markdown.
    void copyAsIssue();
    /// Edits a manual finding, or adds one if `id` is empty.
    void editManualFinding(const QString& id);

Q_SIGNALS:
    /// One of this page's commands was triggered from another page, so this page should be shown.
    void wanted();
    /// The user wants to settle a conflict or a doubtful match of this finding.
    void settlingWanted(const QString& finding);

private:
    void layOut();
    void connectDecisions();
    void onSelectionChanged();
    void showDecisions();
    void showOccurrence(int occurrence);
    void showExplanation();
    void showLine(const SourceLine& line);
    void showFile(const QString& path, const QString& hash);
    void showFixes();
    void showAcceptedFix(const QString& field);
    QString emptyHint() const;
    void saveEvidence(const QString& sha256, const QString& name);

    Session& m_session;
    Triage* m_triage;
    OwnerAdvisor m_advisor;
    LiveDualBuild m_dualBuild;
    FindingList* m_list;
    DiffView* m_diff;
    Explanation* m_explanation;
    QTextBrowser* m_ruleHelp;
    History* m_history;
    QTabWidget* m_tabs;
    DecisionForm* m_form;
    Panels* m_panels;
    QList<QAction*> m_panelActions;
    QList<QAction*> m_menuActions;

    Finding m_shown;
    int m_occurrence = 0;
    /// The hash of the file in the diff.
    QString m_shownHash;
};

} // namespace portside
