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
    m_words = filter.simplified().split(' ', Qt::SkipEmptyParts);
    rebuild();
}

void FindingsModel::rebuild()
{
    beginResetModel();
    m_scan = m_session.scan();
    m_groups.clear();
    m_placeOf.clear();
    // Findings come in the order of review, so the group that holds the most dangerous one comes first.
    QHash<QString, int> groupOf;
    for (const Finding& finding : m_scan->findings) {
        Entry entry{&finding, decisionOf(finding, m_session.log())};
        if (!m_scan->port.origin.isEmpty())
            entry.inPort = m_scan->port.verdicts.value(finding.id).state;
        if (!passesFilter(entry))
            continue;
        const QString heading = headingOf(entry);
        if (!groupOf.contains(heading)) {
            groupOf.insert(heading, int(m_groups.size()));
            m_groups.append({heading});
        }
        QList<Entry>& entries = m_groups[groupOf[heading]].entries;
        m_placeOf.insert(finding.id, {groupOf[heading], int(entries.size())});
        entries.append(entry);
    }
    endResetModel();
}

void FindingsModel::refresh(const QStringList& findings)
{
    bool regroup = false;
    for (const QString& id : findings) {
        const QModelIndex changed = indexOf(id);
        if (!changed.isValid()) {
            regroup = true;
            continue;
        }
        Group& group = m_groups[changed.parent().row()];
        Entry& entry = group.entries[changed.row()];
        entry.decision = decisionOf(*entry.finding, m_session.log());
        regroup |= headingOf(entry) != group.heading || !passesFilter(entry);
        Q_EMIT dataChanged(changed, changed);
    }
    if (regroup)
        rebuild();
}

QString FindingsModel::headingOf(const Entry& entry) const
{
    if (entry.finding->detection == Detection::Gone)
        return tr("Gone");
    switch (m_grouping) {
    case Grouping::Rule: return entry.finding->rule;
    case Grouping::Class: return labelOf(entry.decision.remediationClass);
    case Grouping::Owner: return entry.decision.owner.isEmpty() ? tr("No owner") : entry.decision.owner;
    case Grouping::Port: return entry.inPort ? labelOf(*entry.inPort) : tr("No port: name one in the settings");
    case Grouping::File: break;
    }
    const QStringList files = entry.finding->files();
    return files.size() == 1 ? files.first() : tr("Several files");
}

bool FindingsModel::passesFilter(const Entry& entry) const
{
    if (m_words.isEmpty())
        return true;
    const Finding& finding = *entry.finding;
    const QStringList facets{finding.id,
                             finding.rule,
                             finding.title.text(),
                             labelOf(finding.failsAs),
                             labelOf(finding.detection),
                             entry.inPort ? labelOf(*entry.inPort) : QString(),
                             entry.decision.owner,
                             labelOf(entry.decision.remediationClass),
                             labelOf(entry.decision.status),
                             labelOf(entry.decision.criticality)};
    const QString text = (facets + finding.files() + finding.symbols()).join('\n');
    return std::ranges::all_of(m_words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

// An index's internal id is its group's row plus one, and zero for a heading.
const FindingsModel::Entry* FindingsModel::entryAt(const QModelIndex& index) const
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
    const Entry* entry = entryAt(index);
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
