// SPDX-License-Identifier: GPL-3.0-or-later
#include "findingsmodel.h"

#include "views/common/richtext.h"

namespace portside {
namespace {

constexpr QLatin1String renames("api.mapped");

} // namespace

FindingsModel::FindingsModel(const Session& session, QObject* parent)
    : QAbstractItemModel(parent), m_session(session), m_table(session.table())
{
    connect(&session, &Session::scanChanged, this, &FindingsModel::rebuild);
    connect(&session, &Session::decisionsChanged, this, &FindingsModel::refresh);
    rebuild();
}

void FindingsModel::arrange(Grouping grouping, const QString& filter)
{
    m_grouping = grouping;
    m_filter = filter;
    rebuild();
}

void FindingsModel::setFoldsCauses(bool folds)
{
    m_foldsCauses = folds;
    rebuild();
}

void FindingsModel::rebuild()
{
    beginResetModel();
    m_table = m_session.table();
    m_query = Query(m_filter, Team(m_session.log()), defaultAuthor());
    m_groups.clear();
    m_positions = QList<Position>(m_table.size());
    m_shownCount = 0;

    // Findings are sorted by severity, so the group that holds the most severe one comes first.
    QHash<std::pair<int, QString>, int> groupOf;
    // Each cause's position under its first heading, and under any other. There is seldom more than one.
    struct Placed {
        std::pair<int, QString> key;
        Position position;
    };
    std::vector<Placed> firstPlaces(size_t(m_table.size()));
    QHash<std::pair<int, std::pair<int, QString>>, Position> otherPlaces;
    for (int row = 0; row < m_table.size(); ++row) {
        if (!m_table.matches(row, m_query))
            continue;
        const std::pair<int, QString> key = groupKeyOf(m_table.at(row));
        // A cause spans rules, and is listed under that of its first finding.
        const bool spansHeadings = key.first >= 0 && (m_grouping == Grouping::Rule || m_grouping == Grouping::Failure);
        const std::pair<int, QString> sharedKey = spansHeadings ? std::pair<int, QString>() : key;
        const int cause = m_foldsCauses ? m_table.firstRowOfCause(row) : row;
        Placed& first = firstPlaces[size_t(cause)];
        if (first.position.group < 0)
            first.key = sharedKey;
        Position& position = first.key == sharedKey ? first.position : otherPlaces[{cause, sharedKey}];
        if (position.group < 0) {
            int& groupNumber = groupOf[key];
            if (groupNumber == 0) {
                m_groups.append({headingOf(m_table.at(row))});
                groupNumber = int(m_groups.size());
            }
            position = {groupNumber - 1, int(m_groups[groupNumber - 1].rows.size())};
            m_groups[position.group].rows.emplace_back();
        }
        m_positions[row] = position;
        m_groups[position.group].rows[position.row].append(row);
        ++m_shownCount;
    }
    endResetModel();
}

void FindingsModel::refresh()
{
    constexpr int mostInPlace = 1000;
    const FindingTable& table = m_session.table();
    QList<int> changed;
    for (int row = 0; row < table.size(); ++row) {
        if (&table.at(row) != &m_table.at(row))
            changed.append(row);
    }
    const auto moves = [&](int row) {
        return table.matches(row, m_query) != (m_positions[row].group >= 0) ||
               groupKeyOf(table.at(row)) != groupKeyOf(m_table.at(row));
    };
    // If every row changed, the team may have changed too, and the query depends on the team.
    if (changed.size() >= std::min(mostInPlace, table.size()) || std::ranges::any_of(changed, moves))
        return rebuild();
    m_table = table;
    for (const int row : std::as_const(changed)) {
        if (const QModelIndex index = indexOfTableRow(row); index.isValid())
            Q_EMIT dataChanged(index, index);
    }
}

// A finding whose fix has just been accepted stays in its group, so that the list does not move under the reviewer.
bool FindingsModel::isListedAsHandled(const ListedFinding& entry) const
{
    return (m_grouping == Grouping::Rule || m_grouping == Grouping::Failure) && entry.decision.isHandled &&
           entry.finding->isHandledByDefault();
}

// Under a grouping by what people decide, a finding stays in the group that it was put into.
bool FindingsModel::isListedAsUnbuilt(const ListedFinding& entry) const
{
    return entry.finding->built == Built::No && (m_grouping == Grouping::Rule || m_grouping == Grouping::Failure);
}

std::pair<int, QString> FindingsModel::groupKeyOf(const ListedFinding& entry) const
{
    if (entry.finding->detection == Detection::Gone)
        return {-1, {}};
    if (isListedAsUnbuilt(entry))
        return {-4, {}};
    if (isListedAsHandled(entry))
        return {-3, {}};
    switch (m_grouping) {
    case Grouping::Rule: return {0, entry.finding->rule};
    case Grouping::Class: return {int(entry.decision.remediationClass), {}};
    case Grouping::Status: return {int(entry.decision.status), {}};
    case Grouping::Criticality: return {int(entry.decision.criticality), {}};
    case Grouping::Layer: return {int(entry.finding->layer), {}};
    case Grouping::Failure: return {int(entry.finding->failsAs), entry.finding->rule == renames ? renames : QString()};
    case Grouping::Owner: return {0, entry.decision.owner};
    case Grouping::Port: return {entry.inPort ? int(*entry.inPort) : -2, {}};
    case Grouping::File: break;
    }
    const QList<Occurrence>& all = entry.finding->occurrences;
    const bool isInOneFile =
        !all.isEmpty() && std::ranges::count(all, all.first().file, &Occurrence::file) == all.size();
    return {0, isInOneFile ? all.first().file : QString()};
}

QString FindingsModel::headingOf(const ListedFinding& entry) const
{
    if (entry.finding->detection == Detection::Gone)
        return tr("Gone");
    if (isListedAsUnbuilt(entry))
        return tr("Not built");
    if (isListedAsHandled(entry))
        return tr("Handled by the translation");
    switch (m_grouping) {
    case Grouping::Rule: return entry.finding->rule;
    case Grouping::Class: return labelOf(entry.decision.remediationClass);
    case Grouping::Status: return labelOf(entry.decision.status);
    case Grouping::Criticality: return labelOf(entry.decision.criticality);
    case Grouping::Layer: return labelOf(entry.finding->layer);
    case Grouping::Failure:
        return entry.finding->rule == renames ? tr("only renamed") : labelOf(entry.finding->failsAs);
    case Grouping::Owner: return entry.decision.owner.isEmpty() ? tr("No owner") : entry.decision.owner;
    case Grouping::Port: return entry.inPort ? labelOf(*entry.inPort) : tr("No port: choose one in Project Settings");
    case Grouping::File: break;
    }
    const QString file = groupKeyOf(entry).second;
    return file.isEmpty() ? tr("Several files") : file;
}

QList<const ListedFinding*> FindingsModel::entries() const
{
    QList<const ListedFinding*> all;
    for (const Group& group : m_groups) {
        for (const auto& findings : group.rows) {
            for (const int row : findings)
                all.append(&m_table.at(row));
        }
    }
    return all;
}

QList<int> FindingsModel::tableRowsIn(const QItemSelectionRange& range) const
{
    QList<int> rows;
    for (int row = range.top(); range.parent().isValid() && row <= range.bottom(); ++row)
        std::ranges::copy(m_groups[range.parent().row()].rows[row], std::back_inserter(rows));
    return rows;
}

// An index's internal id is its group's row plus one, and zero for a heading.
const ListedFinding* FindingsModel::entryAt(const QModelIndex& index) const
{
    return index.isValid() && index.internalId() > 0
               ? &m_table.at(m_groups[qsizetype(index.internalId()) - 1].rows[index.row()].first())
               : nullptr;
}

QList<const ListedFinding*> FindingsModel::entriesAt(const QModelIndex& index) const
{
    QList<const ListedFinding*> entries;
    if (entryAt(index)) {
        for (const int row : m_groups[qsizetype(index.internalId()) - 1].rows[index.row()])
            entries.append(&m_table.at(row));
    }
    return entries;
}

const ListedFinding* FindingsModel::entryOf(const QString& finding) const
{
    const int row = m_table.rowOf(finding);
    return m_positions.value(row).group < 0 ? nullptr : &m_table.at(row);
}

QModelIndex FindingsModel::indexOf(const QString& finding) const
{
    return indexOfTableRow(m_table.rowOf(finding));
}

QModelIndex FindingsModel::indexOfTableRow(int row) const
{
    const Position position = m_positions.value(row);
    return position.group < 0 ? QModelIndex() : createIndex(position.row, 0, quintptr(position.group) + 1);
}

QModelIndex FindingsModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1) : QModelIndex();
}

QModelIndex FindingsModel::parent(const QModelIndex& child) const
{
    return entryAt(child) ? createIndex(int(child.internalId()) - 1, 0, quintptr{0}) : QModelIndex();
}

int FindingsModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return int(m_groups.size());
    return entryAt(parent) ? 0 : int(m_groups[parent.row()].rows.size());
}

int FindingsModel::columnCount(const QModelIndex& /*parent*/) const
{
    return 1;
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const ListedFinding* entry = entryAt(index);
    QString text = entry ? entry->finding->title.text() : m_groups[index.row()].heading;
    if (entry && !entry->finding->causeTitle.isEmpty() &&
        m_groups[qsizetype(index.internalId()) - 1].rows[index.row()].size() > 1)
        text = entry->finding->causeTitle.text();
    if (role == Qt::ToolTipRole)
        return html::toolTip(entry ? text + '\n' + labelOf(entry->finding->failsAs) : text);
    return role == Qt::DisplayRole ? text : QVariant();
}

Qt::ItemFlags FindingsModel::flags(const QModelIndex& index) const
{
    if (!index.isValid())
        return {};
    return index.internalId() > 0 ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemNeverHasChildren
                                  : Qt::ItemIsEnabled;
}

} // namespace portside
