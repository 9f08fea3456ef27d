// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelsmodel.h"

#include "core/base/util/files.h"
#include "core/base/util/freeing.h"
#include "core/base/util/lists.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

#include "core/base/model/target.h"
#include <QApplication>

namespace portside {
namespace {

const QString unknown = "–";

bool isFigure(int column)
{
    return column >= KernelsModel::Block && column <= KernelsModel::Workgroups;
}

// The last numeric column is centred, or it would touch the text in the next column.
int alignmentOf(int column)
{
    if (column == KernelsModel::Workgroups)
        return Qt::AlignCenter;
    return int((isFigure(column) ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

std::optional<int> figureOf(const KernelFit& fit, int column)
{
    const KernelResources used = fit.resources.value_or(KernelResources());
    switch (column) {
    case KernelsModel::Block: return fit.kernel.threads();
    case KernelsModel::Waves: return fit.wavefronts();
    case KernelsModel::IdleLanes: return fit.idleLanes();
    case KernelsModel::StaticLds: return fit.staticLdsBytes();
    case KernelsModel::DynamicLds: return fit.kernel.dynamicLdsBytes;
    case KernelsModel::Vgprs: return used.vgprs;
    case KernelsModel::Sgprs: return used.sgprs;
    case KernelsModel::Spills:
        return used.vgprSpills ? std::optional(*used.vgprSpills + used.sgprSpills.value_or(0)) : std::nullopt;
    default: return fit.occupancy.workgroups;
    }
}

QString textOf(const KernelFit& fit, int column)
{
    const std::optional<int> figure = figureOf(fit, column);
    switch (column) {
    case KernelsModel::Name: return fit.kernel.fullName();
    case KernelsModel::Place: return shortLocationText(fit.kernel.file, fit.kernel.line);
    case KernelsModel::TargetName: return targetLabel(fit.kernel.target);
    case KernelsModel::Block: return blockText(fit.kernel);
    case KernelsModel::Waves: return figure ? QString("%1 → %2").arg(fit.warps().value_or(0)).arg(*figure) : unknown;
    case KernelsModel::LimitedBy: return fit.limiter() ? labelOf(*fit.limiter()) : unknown;
    case KernelsModel::Level: return levelText(fit.grade.level);
    default:
        return figure ? (column == KernelsModel::Workgroups && fit.isUpperBound() ? "≤ " : "") +
                            QLocale().toString(*figure)
                      : unknown;
    }
}

// A colour only repeats what the cell's number or text already says.
std::optional<Hue> hueOfCell(const KernelFit& fit, int column)
{
    if (column == KernelsModel::Level)
        return std::array{Hue::Orange, Hue::Blue, Hue::Green, Hue::Green}[size_t(fit.grade.level)];
    if (column == KernelsModel::Workgroups || column == KernelsModel::LimitedBy) {
        if (fit.occupancy.workgroups == 0)
            return Hue::Red;
        return fit.occupancy.isLowOn(fit.target) ? std::optional(Hue::Amber) : std::nullopt;
    }
    const bool isWaste = column == KernelsModel::IdleLanes || column == KernelsModel::Spills;
    return isWaste && figureOf(fit, column) > 0 ? std::optional(Hue::Amber) : std::nullopt;
}

QVariant simulatedData(const Verdict& verdict, int role)
{
    switch (role) {
    case Qt::DisplayRole: return labelOf(verdict.state);
    case KernelsModel::sortRole: return int(verdict.state);
    case Qt::ToolTipRole:
        return html::toolTip(verdict.reason.isEmpty() ? labelOf(verdict.state) : verdict.reason.text());
    case Qt::ForegroundRole: return colorOf(hueOf(verdict.state), QApplication::palette());
    default: return {};
    }
}

} // namespace

QString blockText(const Kernel& kernel)
{
    QList<int> extents = kernel.block;
    while (extents.size() > 1 && extents.last() == 1)
        extents.removeLast();
    return extents.isEmpty() ? unknown : mapped(extents, [](int extent) { return QString::number(extent); }).join("×");
}

QString levelText(Portability level)
{
    return QString::number(int(level) + 1) + ' ' + labelOf(level);
}

void KernelsModel::freeRows()
{
    freeInBackground(m_fits);
    freeInBackground(m_simulations);
    freeInBackground(m_groups);
}

void KernelsModel::setFits(const QList<KernelFit>& fits, const QList<Simulation>& simulations)
{
    beginResetModel();
    freeRows();
    m_fits = fits;
    m_simulations = simulations;
    m_groups = kernelGroupsOf(fits, simulations);
    m_hasWgpRows = std::ranges::any_of(fits, [](const KernelFit& fit) { return fit.target.isInWgpMode(); });
    endResetModel();
}

// The id of an index is 0 for a kernel's row, and otherwise one more than the row of its kernel.
QModelIndex KernelsModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex KernelsModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : index(int(child.internalId()) - 1, 0);
}

int KernelsModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return int(m_groups.size());
    const qsizetype count = parent.internalId() == 0 && parent.column() == 0 ? m_groups[parent.row()].fits.size() : 0;
    return count > 1 ? int(count) : 0;
}

int KernelsModel::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

int KernelsModel::fitAt(const QModelIndex& index) const
{
    if (!index.isValid())
        return -1;
    return index.internalId() == 0 ? m_groups[index.row()].worst : m_groups[index.parent().row()].fits[index.row()];
}

QModelIndex KernelsModel::indexOfFit(int fit) const
{
    for (int row = 0; row < m_groups.size(); ++row) {
        if (const QList<int>& fits = m_groups[row].fits; fits.contains(fit))
            return fits.size() > 1 ? index(int(fits.indexOf(fit)), 0, index(row, 0)) : index(row, 0);
    }
    return {};
}

QString KernelsModel::nameAt(const QModelIndex& index) const
{
    if (index.internalId() != 0)
        return m_groups[index.parent().row()].labels[index.row()];
    const Kernel& kernel = m_fits[fitAt(index)].kernel;
    const qsizetype count = m_groups[index.row()].fits.size();
    return count > 1 ? tr("%1 (worst of %2)").arg(kernel.name).arg(count) : kernel.fullName();
}

QVariant KernelsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const KernelFit& fit = m_fits[fitAt(index)];
    const int column = index.column();
    if (column == Simulated)
        return simulatedData(m_simulations[fitAt(index)].verdict, role);
    if (column == Name && role == Qt::DisplayRole)
        return nameAt(index);
    switch (role) {
    case Qt::DisplayRole: return textOf(fit, column);
    case sortRole: return isFigure(column) ? QVariant(figureOf(fit, column).value_or(-1)) : textOf(fit, column);
    case Qt::ToolTipRole: return html::toolTip(column == Place ? fit.kernel.file : textOf(fit, column));
    case Qt::TextAlignmentRole: return alignmentOf(column);
    case Qt::ForegroundRole: {
        const std::optional<Hue> hue = hueOfCell(fit, column);
        return hue ? colorOf(*hue, QApplication::palette()) : QVariant();
    }
    default: return {};
    }
}

QVariant KernelsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const QList<std::pair<QString, QString>> headers{
        {tr("Kernel"), tr("The kernel, with its template arguments")},
        {tr("Location"), tr("Where it is defined")},
        {tr("Target"), tr("The AMD architecture")},
        {tr("Simulated"), tr("Whether HIP gave the same results as CUDA when both were simulated on the CPU")},
        {tr("Block"), tr("Threads per block")},
        {tr("Waves"), tr("Warps per block on NVIDIA → wavefronts on the target")},
        {tr("Idle"), tr("Lanes of the last wavefront that have no thread")},
        {tr("LDS"), tr("Static shared memory, in bytes")},
        {tr("Dyn. LDS"), tr("Dynamic shared memory that the launch adds, in bytes")},
        {tr("VGPRs"), tr("Vector registers, from the check")},
        {tr("SGPRs"), tr("Scalar registers, from the check")},
        {tr("Spills"), tr("Vector and scalar registers spilled, from the check")},
        {m_hasWgpRows ? tr("Per CU/WGP") : tr("Per CU"),
         tr("Resident workgroups per compute unit, or per workgroup processor on RDNA. ≤ marks an upper bound, where a "
            "value is unknown.")},
        {tr("Limited by"), tr("The resource that limits occupancy")},
        {tr("Portability"), tr("From 1, hard-coded for one vendor, to 4, tuned and measured on both")}};
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::ToolTipRole)
        return headers.value(section).second;
    return role == Qt::DisplayRole ? headers.value(section).first : QVariant();
}

} // namespace portside
