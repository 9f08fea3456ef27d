// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "findingsmodel.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTreeView;

namespace portside {

/// The findings with their filter. It remembers the selection by id, so that survives a rescan or a regrouping.
class FindingList : public QWidget {
    Q_OBJECT

public:
    explicit FindingList(const Session& session);

    QTreeView* view() const { return m_view; }

    /// Null when there is none.
    const FindingsModel::Entry* current() const;
    QList<FindingsModel::Entry> selected() const;
    /// Clears the filter if that hides it.
    void select(const QString& finding);
    /// The id of the finding after (1) or before (-1) the selection; empty at the end.
    QString neighbour(int direction) const;

    void focusFilter();

Q_SIGNALS:
    void selectionChanged();

private:
    void arrange();
    void rememberSelection();
    void restoreSelection();

    const Session& m_session;
    FindingsModel* m_model;
    QLineEdit* m_filter;
    QComboBox* m_grouping;
    QTreeView* m_view;
    QLabel* m_count;
    QString m_currentId;
    QStringList m_selectedIds;
    QSet<QString> m_collapsed;
    bool m_restoring = false;
};

} // namespace portside
