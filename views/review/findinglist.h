// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findingsmodel.h"

#include <QWidget>

class QLabel;
class QTreeView;
class QUndoStack;

namespace portside {

class FileTree;
class FilterBar;
class Notice;

/// The list of findings with its filter. It remembers the selection by id, so that it survives a rescan or regrouping.
class FindingList : public QWidget {
    Q_OBJECT

public:
    FindingList(Session& session, QUndoStack& undoStack);

    QTreeView* view() const { return m_view; }
    FilterBar& filterBar() const { return *m_filterBar; }
    QAction* fileTreeAction() const { return m_showFiles; }

    /// Returns null if no finding is current.
    const ListedFinding* current() const;
    QList<const ListedFinding*> selected() const;
    /// Returns the findings in the current finding's row, which have one cause.
    QList<const ListedFinding*> currentRow() const { return m_model->entriesAt(m_model->indexOf(m_currentId)); }
    /// Returns the findings that match the filter.
    QList<const ListedFinding*> shown() const { return m_model->entries(); }

    void setFoldsCauses(bool folds);
    /// Selects a finding with its row, and clears the filter if the filter hides it.
    void select(const QString& finding);
    /// The id of the finding after (1) or before (-1) the selection; empty at the end.
    QString neighbour(int direction) const;

Q_SIGNALS:
    void selectionChanged();

private:
    void layOut();
    void arrange();
    void rememberSelection();
    void rememberPosition();
    void restoreSelection();
    QModelIndex indexToFocus() const;
    /// Where the list now shows a finding of `m_scanOfRows`.
    QModelIndex indexOfRow(int row) const;

    const Session& m_session;
    FindingsModel* m_model;
    QAction* m_showFiles;
    FilterBar* m_filterBar;
    Notice* m_problem;
    FileTree* m_files;
    QTreeView* m_view;
    QLabel* m_count;
    QString m_currentId;
    /// The next two lists hold positions among this scan's findings.
    std::shared_ptr<const ScanResult> m_scanOfRows;
    QList<int> m_selectedRows;
    /// The findings to select if the current one leaves the list: those after it, then those before it.
    QList<int> m_fallbackRows;
    int m_scrolled = 0;
    QSet<QString> m_collapsed;
    /// Whether the selection is to stay where it is when the list changes.
    bool m_isChosen = false;
    bool m_restoring = false;
    bool m_arranging = false;
};

} // namespace portside
