// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/session/session.h"
#include "core/team/query.h"

#include <QAbstractItemModel>

namespace portside {

enum class Grouping { Rule, File, Owner, Class, Status, Criticality, Layer, Failure, Port };

/// Findings under group headings. It holds a snapshot, so its pointers stay valid until the next reset.
class FindingsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit FindingsModel(const Session& session, QObject* parent = nullptr);

    void arrange(Grouping grouping, const QString& filter);

    /// Null for a heading.
    const ListedFinding* entryAt(const QModelIndex& index) const;
    QModelIndex indexOf(const QString& finding) const;
    /// In the order of their rows.
    QList<ListedFinding> entries() const;
    const Query& query() const { return m_query; }
    int shownCount() const { return int(m_placeOf.size()); }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Group {
        QString heading;
        QList<ListedFinding> entries;
    };

    void rebuild();
    void refresh(const QStringList& findings);
    QString headingOf(const ListedFinding& entry) const;

    const Session& m_session;
    std::shared_ptr<const ScanResult> m_scan;
    Grouping m_grouping = Grouping::Rule;
    QString m_filter;
    Query m_query;
    QList<Group> m_groups;
    /// The group and row of each finding.
    QHash<QString, std::pair<int, int>> m_placeOf;
};

} // namespace portside
