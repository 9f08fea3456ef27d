// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/fixes.h"
#include "core/session/session.h"

#include <QUndoStack>
#include <QWidget>

class QTabWidget;
class QTextBrowser;

namespace portside {

class DecisionForm;
class DiffView;
class Explanation;
class FindingList;
class History;

/// What is wrong here, what should it become, who owns it?
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session& session, QUndoStack& undoStack);

    /// For the window's menu, with separators.
    const QList<QAction*>& menuActions() const { return m_menuActions; }

    /// Records what has been typed and not yet confirmed.
    void commitTyping();
    void showFinding(const QString& id);
    /// Selects the finding about a name at a place, if there is one, and shows the line.
    void showSite(const CallSite& site, const QString& name);

private:
    void layOut();
    void createActions();
    QAction* addPageAction(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& run);
    QAction* addTriageAction(const QString& text, const QList<QKeySequence>& keys, const std::function<void()>& run);

    void onSelectionChanged();
    void showDecisions();
    void showOccurrence(int occurrence);
    void showExplanation();
    void showFile(const QString& path, const QString& hash);
    void showFixes();
    QString emptyHint() const;

    void edit(const QString& field, const QString& value);
    void decideFixes(FixState state);
    void editHunk();
    /// Adds one when the id is empty.
    void describeByHand(const QString& id);
    /// With no class, each finding gets its suggested one. False when the user backs out.
    bool classify(std::optional<RemediationClass> remediationClass);
    void classifyAndAdvance(std::optional<RemediationClass> remediationClass);

    Session& m_session;
    QUndoStack& m_undoStack;
    FindingList* m_list;
    DiffView* m_diff;
    Explanation* m_explanation;
    QTextBrowser* m_ruleHelp;
    History* m_history;
    QTabWidget* m_tabs;
    DecisionForm* m_form;
    QList<QAction*> m_menuActions;

    /// What the form shows, and so what its edits apply to.
    QList<Finding> m_targets;
    Finding m_shown;
    int m_occurrence = 0;
    /// Of the file in the diff.
    QString m_shownHash;
};

} // namespace portside
