// SPDX-License-Identifier: GPL-3.0-or-later
#include "findinglist.h"

#include "core/base/util/lists.h"
#include "filetree.h"
#include "filterbar.h"
#include "findingdelegate.h"
#include "views/common/icons.h"
#include "views/common/notice.h"
#include "views/common/richtext.h"

#include <QAction>
#include <QBoxLayout>
#include <QResizeEvent>
#include <QScrollBar>
#include <QSplitter>

namespace portside {

namespace {

class ListView : public QTreeView {
protected:
    // Repaint the whole viewport, because Qt would measure every selected row, visible or not.
    QRegion visualRegionForSelection(const QItemSelection& /*selection*/) const override { return viewport()->rect(); }

    // Keep the current row visible, because a reopened project selects its finding before the list has its final size.
    void resizeEvent(QResizeEvent* event) override
    {
        const bool wasInSight = QRect({}, event->oldSize()).intersects(visualRect(currentIndex()));
        QTreeView::resizeEvent(event);
        // Titles wrap, so the heights of the rows depend on the width.
        if (event->size().width() != event->oldSize().width())
            scheduleDelayedItemsLayout();
        if (wasInSight)
            scrollTo(currentIndex());
    }
};

} // namespace

FindingList::FindingList(Session& session, QUndoStack& undoStack)
    : m_session(session), m_model(new FindingsModel(session, this)),
      m_showFiles(new QAction(lineIcon("tree"), tr("File &Tree"), this)),
      m_filterBar(new FilterBar(session, undoStack, m_showFiles)), m_problem(new Notice),
      m_files(new FileTree(session)), m_view(new ListView), m_count(plainLabel())
{
    layOut();
    m_showFiles->setCheckable(true);
    m_showFiles->setShortcut(Qt::CTRL | Qt::Key_B);
    m_showFiles->setToolTip(tr("File tree (Ctrl+B)"));
    connect(m_showFiles, &QAction::toggled, this, [this](bool shows) {
        m_files->setVisible(shows);
        (shows ? m_files : m_view)->setFocus();
    });
    connect(m_files, &FileTree::filterChosen, m_filterBar, &FilterBar::setFilter);
    connect(m_files, &FileTree::activated, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_filterBar, &FilterBar::changed, this, &FindingList::arrange);
    connect(m_filterBar, &FilterBar::editingDone, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_model, &FindingsModel::modelAboutToBeReset, this, &FindingList::rememberPosition);
    connect(m_model, &FindingsModel::modelReset, this, &FindingList::restoreSelection);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &FindingList::rememberSelection);
    connect(m_view, &QTreeView::clicked, this,
            [this](const QModelIndex& index) { m_view->setExpanded(index, !m_view->isExpanded(index)); });
    connect(m_view, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { m_collapsed.insert(index.data().toString()); });
    connect(m_view, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { m_collapsed.remove(index.data().toString()); });
    connect(&session, &Session::scanEnded, this, [this] {
        // A finding that someone is working on stays selected.
        m_isChosen = m_isChosen && current() && isPending(*current()->finding, current()->decision);
        if (!m_isChosen) {
            restoreSelection();
            m_view->scrollTo(m_view->currentIndex());
        }
    });
    restoreSelection();
}

void FindingList::layOut()
{
    m_view->setObjectName("findings");
    m_view->setAccessibleName(tr("Findings"));
    m_view->setModel(m_model);
    m_view->setItemDelegate(new FindingDelegate(m_view));
    m_view->setHeaderHidden(true);
    m_view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_view->setIndentation(0);
    m_view->setExpandsOnDoubleClick(false);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_count->setContentsMargins(8, 3, 8, 3);
    setFocusProxy(m_view);

    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_files);
    splitter->addWidget(m_view);
    splitter->setSizes({1000, 2000});
    m_files->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_filterBar);
    layout->addWidget(m_problem);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_count);
}

const ListedFinding* FindingList::current() const
{
    return m_model->entryOf(m_currentId);
}

QList<const ListedFinding*> FindingList::selected() const
{
    return mapped(m_selectedRows, [this](int row) { return &m_model->table().at(row); });
}

void FindingList::setFoldsCauses(bool folds)
{
    if (folds == m_model->foldsCauses())
        return;
    m_selectedRows.clear();
    m_model->setFoldsCauses(folds);
}

void FindingList::select(const QString& finding)
{
    if (finding.isEmpty())
        return;
    if (!m_model->indexOf(finding).isValid())
        m_filterBar->setFilter({});
    const QModelIndex index = m_model->indexOf(finding);
    if (index.isValid())
        m_currentId = finding;
    {
        const QScopedValueRollback restoring(m_restoring, true);
        m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
    rememberSelection();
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

void FindingList::arrange()
{
    const QScopedValueRollback arranging(m_arranging, true);
    m_model->arrange(m_filterBar->grouping(), m_filterBar->filter());
    const Message problem = m_model->query().problem();
    m_problem->setLines(problem.isEmpty() ? QStringList() : QStringList{problem.text()});
    m_files->setFilter(m_filterBar->filter());
}

void FindingList::rememberPosition()
{
    QList<int> rows;
    for (int group = 0; !m_arranging && group < m_model->rowCount(); ++group) {
        const QModelIndex heading = m_model->index(group, 0);
        rows += m_model->tableRowsIn(
            {m_model->index(0, 0, heading), m_model->index(m_model->rowCount(heading) - 1, 0, heading)});
    }
    const auto here = std::ranges::find(rows, m_model->table().rowOf(m_currentId));
    m_fallbackRows = here == rows.end()
                         ? QList<int>()
                         : QList<int>(here, rows.end()) + QList<int>(std::reverse_iterator(here), rows.rend());
    m_scrolled = m_arranging ? 0 : m_view->verticalScrollBar()->value();
}

QModelIndex FindingList::indexOfRow(int row) const
{
    return m_scanOfRows == m_model->table().scan() ? m_model->indexOfTableRow(row)
                                                   : m_model->indexOf(m_scanOfRows->findings[row].id);
}

QModelIndex FindingList::indexToFocus() const
{
    for (const ListedFinding* entry : m_isChosen ? QList<const ListedFinding*>() : shown()) {
        if (isPending(*entry->finding, entry->decision) && !isTranslated(*entry->finding, entry->decision))
            return m_model->indexOf(entry->finding->id);
    }
    for (const QString& id : QStringList{m_currentId} + mapped(m_session.log().aliasesOf(m_currentId), idInSubject)) {
        if (const QModelIndex index = m_model->indexOf(id); index.isValid())
            return index;
    }
    for (const int row : m_fallbackRows) {
        if (const QModelIndex index = indexOfRow(row); index.isValid())
            return index;
    }
    return m_model->index(0, 0, m_model->index(0, 0));
}

void FindingList::rememberSelection()
{
    if (m_restoring)
        return;
    m_isChosen = true;
    const FindingTable& table = m_model->table();
    m_scanOfRows = table.scan();
    m_fallbackRows.clear();
    m_selectedRows.clear();
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection())
        m_selectedRows += m_model->tableRowsIn(range);
    const auto isSelected = [&](const QString& id) { return m_selectedRows.contains(table.rowOf(id)); };
    const ListedFinding* focused = m_model->entryAt(m_view->currentIndex());
    if (focused && isSelected(focused->finding->id) && m_model->indexOf(m_currentId) != m_view->currentIndex())
        m_currentId = focused->finding->id;
    else if (!isSelected(m_currentId))
        m_currentId = m_selectedRows.isEmpty() ? QString() : table.at(m_selectedRows.first()).finding->id;
    Q_EMIT selectionChanged();
}

void FindingList::restoreSelection()
{
    m_restoring = true;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        const QModelIndex heading = m_model->index(row, 0);
        m_view->setExpanded(heading, !m_collapsed.contains(heading.data().toString()));
    }
    const QModelIndex focused = indexToFocus();
    QModelIndexList wanted{focused};
    for (const int row : m_isChosen ? m_selectedRows : QList<int>()) {
        if (const QModelIndex index = indexOfRow(row); index != wanted.last())
            wanted << index;
    }
    wanted.removeIf([this](const QModelIndex& index) { return !m_model->entryAt(index); });
    std::ranges::sort(wanted, {}, [](const QModelIndex& index) { return std::pair(index.internalId(), index.row()); });
    wanted.erase(std::unique(wanted.begin(), wanted.end()), wanted.end());

    // Select contiguous ranges, because Qt is slow with thousands of single rows.
    QList<std::pair<QModelIndex, QModelIndex>> runs;
    for (const QModelIndex& index : std::as_const(wanted)) {
        if (!runs.isEmpty() && runs.last().second.internalId() == index.internalId() &&
            runs.last().second.row() + 1 == index.row())
            runs.last().second = index;
        else
            runs.append({index, index});
    }
    QItemSelection selection;
    for (const auto& [first, last] : std::as_const(runs))
        selection.select(first, last);
    m_view->doItemsLayout();
    m_view->verticalScrollBar()->setValue(m_scrolled);
    m_view->selectionModel()->setCurrentIndex(focused, QItemSelectionModel::NoUpdate);
    m_view->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    m_restoring = false;

    const int total = int(m_session.scan()->findings.size());
    const QString count = m_model->shownCount() == total
                              ? tr("%n finding(s)", nullptr, total)
                              : tr("%1 of %n finding(s)", nullptr, total).arg(m_model->shownCount());
    const auto handled =
        int(std::ranges::count_if(shown(), [](const ListedFinding* entry) { return entry->decision.isHandled; }));
    m_count->setText(handled == 0 ? count : count + " · " + tr("%n handled", nullptr, handled));
    // While a first scan adds findings, the selection moves to the first that needs a person, unless someone chose one.
    const bool isChosen = m_isChosen || (!m_session.isScanning() && m_session.scan()->info.number > 0);
    rememberSelection();
    m_isChosen = isChosen;
}

} // namespace portside
