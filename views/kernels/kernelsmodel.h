// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/simulation.h"
#include "core/porting/kernels/kernelgroups.h"

#include <QAbstractItemModel>

namespace portside {

/// Has a row for each kernel. If the kernel has several instantiations, launches or targets, each has a row under it,
/// and the kernel's own row shows the worst.
class KernelsModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column {
        Name,
        Place,
        TargetName,
        Simulated,
        Block,
        Waves,
        IdleLanes,
        StaticLds,
        DynamicLds,
        Vgprs,
        Sgprs,
        Spills,
        Workgroups,
        LimitedBy,
        Level,
        ColumnCount
    };
    /// Sorts figures as numbers, with the unknown ones first, and simulations from the best state to the worst.
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;
    ~KernelsModel() override { freeRows(); }

    /// The lists are of the same length.
    void setFits(const QList<KernelFit>& fits, const QList<Simulation>& simulations);
    const QList<KernelFit>& fits() const { return m_fits; }
    const QList<Simulation>& simulations() const { return m_simulations; }

    /// The position in `fits` of what a row shows, or -1.
    int fitAt(const QModelIndex& index) const;
    QModelIndex indexOfFit(int fit) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role = Qt::DisplayRole) const override;

private:
    void freeRows();
    QString nameAt(const QModelIndex& index) const;

    QList<KernelFit> m_fits;
    QList<Simulation> m_simulations;
    QList<KernelGroup> m_groups;
    bool m_hasWgpRows = false;
};

/// Returns the block size, as in `16×16`, or a dash if it is not known.
QString blockText(const Kernel& kernel);
QString levelText(Portability level);

} // namespace portside
