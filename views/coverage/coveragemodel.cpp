// SPDX-License-Identifier: GPL-3.0-or-later
#include "coveragemodel.h"

#include "core/base/model/terms.h"
#include "core/base/util/lists.h"
#include "core/project/status/overview.h"
#include "views/common/badges.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

#include <QApplication>

namespace portside {
namespace {

// A partial unit's reasons end with its own errors. Put those first, or a cause shared by all units would hide them.
QString causesOf(const Unit& unit)
{
    QStringList causes = mapped(unit.reasons, &Message::text);
    if (unit.state == UnitState::Partial)
        std::ranges::reverse(causes);
    return causes.join(" · ");
}

QString textOf(const Unit& unit, int column)
{
    switch (column) {
    case CoverageModel::State: return labelOf(unit.state);
    case CoverageModel::Options: return unit.id.isEmpty() ? QString() : labelOf(unit.optionsFrom);
    case CoverageModel::Errors: return unit.method == Method::Ast ? QString::number(unit.errorCount) : QString();
    case CoverageModel::File: return unit.file;
    case CoverageModel::Configuration:
        return unit.id.isEmpty() ? CoverageModel::tr("in no unit") : termFor(unit.configuration).text();
    case CoverageModel::Language: return unit.id.isEmpty() ? QString() : nameOf(unit.dialect);
    default: return causesOf(unit);
    }
}

} // namespace

void CoverageModel::setScan(const ScanResult& scan)
{
    beginResetModel();
    m_rows = scan.units;
    const QStringList unitFiles = sortedUnique(mapped(scan.units, &Unit::file));
    for (const FileRecord& file : scan.files) {
        const bool unread = file.state > UnitState::Partial && file.kind == FileKind::Source;
        if (!unread || std::ranges::binary_search(unitFiles, file.path))
            continue;
        const Message tokensOnly =
            Message::tr("This file was not parsed as part of any unit, so only its tokens were examined.");
        m_rows.append(
            {.file = file.path, .state = file.state, .reasons = {file.reason.isEmpty() ? tokensOnly : file.reason}});
    }
    endResetModel();
}

void CoverageModel::setChecks(const CurrentChecks& checks, const QStringList& targets)
{
    m_targets = targets;
    m_checks.clear();
    for (const Unit& unit : std::as_const(m_rows)) {
        m_tags.insert(unit.id, unit.id.isEmpty() ? QString() : ' ' + tagsOf(unit, targets, checks).join(' ') + ' ');
        if (!unit.id.isEmpty() && unit.isRequired)
            m_checks.insert(unit.id,
                            mapped(targets, [&](const QString& target) { return checks.of(unit.id, target).state; }));
    }
    if (!m_rows.isEmpty())
        Q_EMIT dataChanged(index(0, Check), index(rowCount() - 1, Check));
}

QString CoverageModel::checkTextOf(const Unit& unit) const
{
    const QList<CheckState> states = m_checks.value(unit.id);
    if (sortedUnique(states).size() == 1)
        return labelOf(states.first());
    QStringList parts;
    for (qsizetype index = 0; index < states.size(); ++index)
        parts << m_targets[index] + ' ' + labelOf(states[index]);
    return parts.join(", ");
}

int CoverageModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int CoverageModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CoverageModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Unit& unit = m_rows[index.row()];
    if (role == tagsRole)
        return m_tags.value(unit.id);
    if (index.column() == State && role == Qt::DecorationRole)
        return stateBadge(unit.state);
    if (index.column() == State && role == sortRole)
        return std::array{4, 1, 2, 0, 3}[size_t(unit.state)];
    if (index.column() == Errors && role == sortRole)
        return unit.errorCount;
    if (index.column() == Errors && role == Qt::ForegroundRole && unit.errorCount > 0)
        return colorOf(Hue::Red, QApplication::palette());
    if (index.column() == Check && role == Qt::ForegroundRole) {
        const QList<CheckState> states = m_checks.value(unit.id);
        const Hue hue = states.contains(CheckState::Failed)
                            ? Hue::Red
                            : (states.contains(CheckState::NotRun) ? Hue::Grey : Hue::Green);
        return colorOf(hue, QApplication::palette());
    }
    const QString text = index.column() == Check ? checkTextOf(unit) : textOf(unit, index.column());
    if (role == Qt::ToolTipRole)
        return html::toolTip(text);
    return role == Qt::DisplayRole || role == sortRole ? text : QVariant();
}

QVariant CoverageModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("State"), tr("Options"),       tr("Errors"),   tr("AMD check"),
                       tr("File"),  tr("Configuration"), tr("Language"), tr("Why not parsed")}
        .value(section);
}

} // namespace portside
