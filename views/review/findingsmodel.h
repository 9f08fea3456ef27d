// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/session/session.h"
#include "core/review/query/query.h"

#include <QAbstractItemModel>
#include <QItemSelectionRange>

namespace portside {

enum class Grouping { Failure, Rule, File, Owner, Class, Status, Criticality, Layer, Port };

/// Findings under group headings. It holds a snapshot, so its pointers stay valid until it next changes.
class FindingsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit FindingsModel(const Session& session, QObject* parent = nullptr);

    void arrange(Grouping grouping, const QString& filter);
    /// Whether the findings of one cause share a row, if they are under the same heading.
    void setFoldsCauses(bool folds);
    bool foldsCauses() const { return m_foldsCauses; }

    /// Returns the first finding of the row, or null for a group heading.
    const ListedFinding* entryAt(const QModelIndex& index) const;
    QList<const ListedFinding*> entriesAt(const QModelIndex& index) const;
    /// Returns null if the finding is not shown.
    const ListedFinding* entryOf(const QString& finding) const;
    QModelIndex indexOf(const QString& finding) const;
    /// The table that is shown, and the rows in it of the findings in a range.
    const FindingTable& table() const { return m_table; }
    QList<int> tableRowsIn(const QItemSelectionRange& range) const;
    QModelIndex indexOfTableRow(int row) const;
    /// Returns the shown findings in row order.
    QList<const ListedFinding*> entries() const;
    const Query& query() const { return m_query; }
    int shownCount() const { return m_shownCount; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Group {
        QString heading;
        /// For each of the group's rows, its findings' rows in `m_table`.
        QList<QVarLengthArray<int, 1>> rows;
    };

    struct Position {
        int group = -1;
        int row = -1;
    };

    void rebuild();
    void refresh();
    /// Returns a key that is equal for entries under the same heading, and is cheaper to compute than the heading.
    std::pair<int, QString> groupKeyOf(const ListedFinding& entry) const;
    bool isListedAsHandled(const ListedFinding& entry) const;
    bool isListedAsUnbuilt(const ListedFinding& entry) const;
    QString headingOf(const ListedFinding& entry) const;

    const Session& m_session;
    FindingTable m_table;
    Grouping m_grouping = Grouping::Failure;
    bool m_foldsCauses = true;
    QString m_filter;
    Query m_query;
    QList<Group> m_groups;
    /// Holds the position of each row of `m_table`.
    QList<Position> m_positions;
    int m_shownCount = 0;
};

} // namespace portside
