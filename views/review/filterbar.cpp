// SPDX-License-Identifier: GPL-3.0-or-later
#include "filterbar.h"

#include "core/base/util/lists.h"
#include "core/review/query/load.h"
#include "core/review/query/savedviews.h"
#include "findingsmodel.h"
#include "views/common/decisioncommand.h"
#include "views/common/formdialog.h"
#include "views/common/icons.h"
#include "views/common/tables.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

namespace portside {

FilterBar::FilterBar(Session& session, QUndoStack& undoStack, QAction* fileTree)
    : m_session(session), m_undoStack(undoStack), m_filter(filterEdit(tr("Filter (Ctrl+L)"))),
      m_facetButton(new QToolButton), m_facets(new QMenu(this)), m_views(new QComboBox), m_grouping(new QComboBox)
{
    m_filter->setObjectName("filter");
    m_filter->setToolTip(tr("Words, and terms such as owner:me, path:src/kernels or -status:closed"));
    m_facetButton->setIcon(lineIcon("filter"));
    m_facetButton->setToolTip(tr("Filter by rule, class, owner and more (Ctrl+Shift+L)"));
    m_facetButton->setAccessibleName(tr("Filter by"));
    m_facetButton->setMenu(m_facets);
    m_facetButton->setPopupMode(QToolButton::InstantPopup);
    m_facetButton->setStyleSheet("QToolButton::menu-indicator { image: none }");
    m_views->setObjectName("views");
    m_views->setAccessibleName(tr("Saved views"));
    m_views->setPlaceholderText(tr("Custom filter"));
    m_grouping->setObjectName("grouping");
    m_grouping->setAccessibleName(tr("Group findings"));
    m_grouping->addItems({tr("By failure"), tr("By rule"), tr("By file"), tr("By owner"), tr("By class"),
                          tr("By status"), tr("By criticality"), tr("By layer"), tr("By port")});
    auto* treeButton = new QToolButton;
    treeButton->setDefaultAction(fileTree);
    for (QToolButton* button : {m_facetButton, treeButton}) {
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::NoFocus);
    }

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 3, 0, 3);
    grid->setSpacing(3);
    grid->addWidget(m_filter, 0, 0, 1, 2);
    grid->addWidget(m_facetButton, 0, 2);
    grid->addWidget(treeButton, 1, 2);
    int column = 0;
    for (QComboBox* box : {m_views, m_grouping}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMaxVisibleItems(24);
        grid->addWidget(box, 1, column);
        grid->setColumnStretch(column++, 1);
        box->view()->installEventFilter(this);
    }

    connect(m_filter, &QLineEdit::textChanged, this, &FilterBar::changed);
    connect(m_filter, &QLineEdit::textChanged, this, &FilterBar::fillViews);
    connect(m_filter, &QLineEdit::returnPressed, this, &FilterBar::editingDone);
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Down})
        new QShortcut(key, m_filter, this, &FilterBar::editingDone, Qt::WidgetShortcut);
    connect(m_grouping, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    connect(m_facets, &QMenu::aboutToShow, this, &FilterBar::fillFacets);
    connect(m_views, &QComboBox::activated, this, [this](int index) {
        if (const QVariant filter = m_views->itemData(index); filter.isValid())
            setFilter(filter.toString());
        else
            saveView();
    });
    connect(&session, &Session::decisionsChanged, this, &FilterBar::fillViews);
    fillViews();
}

QString FilterBar::filter() const
{
    return m_filter->text();
}

void FilterBar::setFilter(const QString& filter)
{
    m_filter->setText(filter);
}

Grouping FilterBar::grouping() const
{
    return Grouping(m_grouping->currentIndex());
}

void FilterBar::editFilter()
{
    m_filter->setFocus();
    m_filter->selectAll();
}

void FilterBar::showFacets()
{
    m_facetButton->showMenu();
}

void FilterBar::showViews()
{
    m_views->setFocus();
    m_views->showPopup();
}

// The focus returns to the list later, or the Enter that closes a popup would also classify a finding.
bool FilterBar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Hide)
        QMetaObject::invokeMethod(this, &FilterBar::editingDone, Qt::QueuedConnection);
    return QWidget::eventFilter(watched, event);
}

void FilterBar::nextGrouping()
{
    m_grouping->setCurrentIndex((m_grouping->currentIndex() + 1) % m_grouping->count());
}

void FilterBar::saveView()
{
    const QList<SavedView> views = savedViews(m_session.log());
    const auto own = std::ranges::find_if(
        views, [&](const SavedView& view) { return !view.isBuiltIn && view.filter == filter().trimmed(); });
    FormDialog dialog(tr("Saved View"), this);
    QLineEdit* name =
        dialog.addText(tr("&Name"), own == views.end() ? QString() : own->name, tr("The whole team sees it"));
    QLineEdit* text = dialog.addText(tr("&Filter"), filter());
    dialog.require(name);
    dialog.require(text);
    if (own != views.end())
        dialog.offerRemoval();
    const int result = dialog.exec();
    if (result != QDialog::Rejected) {
        const SavedView view =
            result == FormDialog::removed ? SavedView{own->name} : SavedView{name->text(), text->text()};
        m_undoStack.push(new DecisionCommand(m_session, {view.saved()}, tr("Saved view")));
        setFilter(view.filter);
    }
    fillViews();
}

void FilterBar::fillViews()
{
    m_views->clear();
    for (const SavedView& view : savedViews(m_session.log()))
        m_views->addItem(view.name, view.filter);
    m_views->insertSeparator(m_views->count());
    m_views->addItem(tr("Save or Remove…"));
    m_views->setCurrentIndex(m_views->findData(filter().trimmed().isEmpty() ? QString("") : filter().trimmed()));
}

QStringList FilterBar::valuesInProject(const QString& facet) const
{
    QStringList values;
    if (facet == "rule")
        values = mapped(m_session.scan()->findings, &Finding::rule);
    else if (facet == "owner")
        values = mapped(loadsOf(*m_session.scan(), m_session.log()), &Load::owner);
    values.removeAll(QString());
    return sortedUnique(values);
}

void FilterBar::fillFacets()
{
    qDeleteAll(m_facets->findChildren<QMenu*>());
    m_facets->clear();
    for (const Query::Facet& facet : Query::facets()) {
        const QStringList values = facet.values + valuesInProject(facet.name);
        const QStringList asked = Query::valuesIn(filter(), facet.name);
        QMenu* menu = values.isEmpty() ? nullptr : m_facets->addMenu(facet.label.text());
        for (const QString& value : values) {
            const QString label = facet.values.contains(value) ? translatedName(value.toUtf8()) : value;
            QAction* action =
                menu->addAction(QString(label).replace('&', "&&"), this, [this, name = facet.name, value, asked] {
                    QStringList toggled = asked;
                    if (toggled.removeAll(value) == 0)
                        toggled.append(value);
                    setFilter(Query::with(filter(), name, toggled));
                });
            action->setCheckable(true);
            action->setChecked(asked.contains(value));
        }
    }
    m_facets->addSeparator();
    m_facets->addAction(tr("Clear the Filter"), m_filter, &QLineEdit::clear);
}

} // namespace portside
