// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/compile/currentchecks.h"

#include <QAbstractTableModel>

namespace portside {

/// Lists every unit, and the source files that belong to no unit.
class CoverageModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { State, Options, Errors, Check, File, Configuration, Language, Why, ColumnCount };
    /// Sorts states from the least examined to the best, and other columns by their text.
    static constexpr int sortRole = Qt::UserRole;
    /// A unit's tags, with a space on either side of each.
    static constexpr int tagsRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    void setScan(const ScanResult& scan);
    void setChecks(const CurrentChecks& checks, const QStringList& targets);
    /// For a file that belongs to no unit, returns a placeholder with an empty id.
    const Unit& unitAt(int row) const { return m_rows[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    QString checkTextOf(const Unit& unit) const;

    QList<Unit> m_rows;
    QStringList m_targets;
    /// Maps a unit's id to its check state for each target.
    QHash<QString, QList<CheckState>> m_checks;
    QHash<QString, QString> m_tags;
};

} // namespace portside
