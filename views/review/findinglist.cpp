// SPDX-License-Identifier: GPL-3.0-or-later
#include "findinglist.h"

#include "findingdelegate.h"
#include "views/common/richtext.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeView>

namespace portside {

FindingList::FindingList(const Session& session)
    : m_session(session), m_model(new FindingsModel(session, this)), m_filter(new QLineEdit), m_grouping(new QComboBox),
      m_view(new QTreeView), m_count(plainLabel())
{
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setAccessibleName(tr("Filter findings"));
    m_filter->setClearButtonEnabled(true);
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("Group findings"));
    m_grouping->addItems({tr("By rule"), tr("By file"), tr("By owner"), tr("By class"), tr("By port")});

    m_view->setObjectName("findings");
    m_view->setAccessibleName(tr("Findings"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new FindingDelegate(m_view));
    m_view->setHeaderHidden(true);
    m_view->setIndentation(0);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_count->setContentsMargins(8, 3, 8, 3);
    setFocusProxy(m_view);

    auto* controls = new QHBoxLayout;
    controls->setContentsMargins(4, 3, 0, 3);
    controls->setSpacing(4);
    controls->addWidget(m_filter, 1);
    controls->addWidget(m_grouping);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(controls);
    layout->addWidget(m_view);
    layout->addWidget(m_count);

    connect(m_filter, &QLineEdit::textChanged, this, &FindingList::arrange);
    connect(m_filter, &QLineEdit::returnPressed, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &FindingList::arrange);
    connect(m_model, &FindingsModel::modelReset, this, &FindingList::restoreSelection);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FindingList::rememberSelection);
    connect(m_view, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { m_view->setExpanded(index, !m_view->isExpanded(index)); });
    connect(m_view, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_collapsed.insert(index.data().toString()); });
    connect(m_view, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_collapsed.remove(index.data().toString()); });
    restoreSelection();
}

const FindingsModel::Entry* FindingList::current() const
{
    return m_model->entryAt(m_model->indexOf(m_currentId));
}

QList<FindingsModel::Entry> FindingList::selected() const
{
    QList<FindingsModel::Entry> entries;
    for (const QString& id : m_selectedIds) {
        if (const FindingsModel::Entry* entry = m_model->entryAt(m_model->indexOf(id)))
            entries.append(*entry);
    }
    return entries;
}

void FindingList::select(const QString& finding)
{
    if (finding.isEmpty())
        return;
    if (!m_model->indexOf(finding).isValid())
        m_filter->clear();
    const QModelIndex index = m_model->indexOf(finding);
    m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    m_view->scrollTo(index);
}

QString FindingList::neighbour(int direction) const
{
    const auto step = [&](const QModelIndex& from) {
        return direction > 0 ? m_view->indexBelow(from) : m_view->indexAbove(from);
    };
    QModelIndex index = step(m_view->currentIndex());
    while (index.isValid() && (!m_model->entryAt(index) || m_view->selectionModel()->isSelected(index)))
        index = step(index);
    return index.isValid() ? m_model->entryAt(index)->finding->id : QString();
}

void FindingList::focusFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void FindingList::arrange()
{
    m_model->arrange(Grouping(m_grouping->currentIndex()), m_filter->text());
}

void FindingList::rememberSelection()
{
    if (m_restoring)
        return;
    m_selectedIds.clear();
    for (const QModelIndex& index : m_view->selectionModel()->selection().indexes())
        m_selectedIds.append(m_model->entryAt(index)->finding->id);
    const FindingsModel::Entry* focused = m_model->entryAt(m_view->currentIndex());
    if (focused && m_selectedIds.contains(focused->finding->id))
        m_currentId = focused->finding->id;
    else if (!m_selectedIds.contains(m_currentId))
        m_currentId = m_selectedIds.value(0);
    Q_EMIT selectionChanged();
}

void FindingList::restoreSelection()
{
    m_restoring = true;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex heading = m_model->index(row, 0);
        m_view->setExpanded(heading, !m_collapsed.contains(heading.data().toString()));
    }
    const QModelIndex focused = current() ? m_model->indexOf(m_currentId) : m_model->index(0, 0, m_model->index(0, 0));
    QItemSelection selection;
    for (const QString& id : std::as_const(m_selectedIds)) {
        if (const QModelIndex index = m_model->indexOf(id); index.isValid() && index != focused)
            selection.select(index, index);
    }
    if (m_model->entryAt(focused))
        selection.select(focused, focused);
    m_view->selectionModel()->setCurrentIndex(focused, QItemSelectionModel::NoUpdate);
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_restoring = false;

    const int total = int(m_session.scan()->findings.size());
    m_count->setText(m_model->shownCount() == total ? tr("Findings: %1").arg(total)
                                                    : tr("Findings: %1 of %2").arg(m_model->shownCount()).arg(total));
    rememberSelection();
}

} // namespace portside
