// SPDX-License-Identifier: GPL-3.0-or-later
#include "findingsmodel.h"

#include "views/common/richtext.h"

namespace portside {

FindingsModel::FindingsModel(const Session& session, QObject* parent) : QAbstractItemModel(parent), m_session(session)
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

void FindingsModel::rebuild()
{
    beginResetModel();
    m_scan = m_session.scan();
    m_query = Query(m_filter, Team(m_session.log()), defaultAuthor());
    m_groups.clear();
    m_placeOf.clear();
    // Findings come in the order of review, so the group that holds the most dangerous one comes first.
    QHash<QString, int> groupOf;
    for (const Finding& finding : m_scan->findings) {
        const ListedFinding entry = ListedFinding::of(finding, *m_scan, m_session.log());
        if (!m_query.matches(entry))
            continue;
        const QString heading = headingOf(entry);
        if (!groupOf.contains(heading)) {
            groupOf.insert(heading, int(m_groups.size()));
            m_groups.append({heading});
        }
        QList<ListedFinding>& entries = m_groups[groupOf[heading]].entries;
        m_placeOf.insert(finding.id, {groupOf[heading], int(entries.size())});
        entries.append(entry);
    }
    endResetModel();
}

void FindingsModel::refresh(const QStringList& findings)
{
    bool regroup = false;
    QMap<int, QList<int>> rowsByGroup;
    for (const QString& id : findings) {
        const QModelIndex changed = indexOf(id);
        if (!changed.isValid()) {
            // The id that a listed finding had before a rename comes along with its own.
            const auto isListed = [this](const QString& alias) { return m_placeOf.contains(idInSubject(alias)); };
            regroup |= std::ranges::none_of(m_session.log().aliasesOf(id), isListed);
            continue;
        }
        Group& group = m_groups[changed.parent().row()];
        ListedFinding& entry = group.entries[changed.row()];
        entry = ListedFinding::of(*entry.finding, *m_scan, m_session.log());
        regroup |= headingOf(entry) != group.heading || !m_query.matches(entry);
        rowsByGroup[changed.parent().row()].append(changed.row());
    }
    if (regroup)
        return rebuild();
    for (const auto& [group, rows] : rowsByGroup.asKeyValueRange()) {
        const QModelIndex heading = index(group, 0);
        Q_EMIT dataChanged(index(std::ranges::min(rows), 0, heading), index(std::ranges::max(rows), 0, heading));
    }
}

QString FindingsModel::headingOf(const ListedFinding& entry) const
{
    if (entry.finding->detection == Detection::Gone)
        return tr("Gone");
    switch (m_grouping) {
    case Grouping::Rule: return entry.finding->rule;
    case Grouping::Class: return labelOf(entry.decision.remediationClass);
    case Grouping::Status: return labelOf(entry.decision.status);
    case Grouping::Criticality: return labelOf(entry.decision.criticality);
    case Grouping::Layer: return labelOf(entry.finding->layer);
    case Grouping::Failure: return labelOf(entry.finding->failsAs);
    case Grouping::Owner: return entry.decision.owner.isEmpty() ? tr("No owner") : entry.decision.owner;
    case Grouping::Port: return entry.inPort ? labelOf(*entry.inPort) : tr("No port: name one in the settings");
    case Grouping::File: break;
    }
    const QStringList files = entry.finding->files();
    return files.size() == 1 ? files.first() : tr("Several files");
}

QList<ListedFinding> FindingsModel::entries() const
{
    QList<ListedFinding> all;
    for (const Group& group : m_groups)
        all += group.entries;
    return all;
}

// An index's internal id is its group's row plus one, and zero for a heading.
const ListedFinding* FindingsModel::entryAt(const QModelIndex& index) const
{
    return index.isValid() && index.internalId() > 0 ? &m_groups[qsizetype(index.internalId()) - 1].entries[index.row()]
                                                     : nullptr;
}

QModelIndex FindingsModel::indexOf(const QString& finding) const
{
    const auto place = m_placeOf.constFind(finding);
    return place == m_placeOf.constEnd() ? QModelIndex() : createIndex(place->second, 0, quintptr(place->first) + 1);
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
    return entryAt(parent) ? 0 : int(m_groups[parent.row()].entries.size());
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
    const QString text = entry ? entry->finding->title.text() : m_groups[index.row()].heading;
    if (role == Qt::ToolTipRole)
        return html::toolTip(entry ? text + '\n' + labelOf(entry->finding->failsAs) : text);
    return role == Qt::DisplayRole ? text : QVariant();
}

Qt::ItemFlags FindingsModel::flags(const QModelIndex& index) const
{
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsSelectable, entryAt(index) != nullptr);
}

} // namespace portside
