// SPDX-License-Identifier: GPL-3.0-or-later
#include "workspace.h"

#include "importflow.h"
#include "views/benchmarks/benchmarkspage.h"
#include "views/benchmarks/pairpanel.h"
#include "views/common/icons.h"
#include "views/common/layoutmemory.h"
#include "views/coverage/coveragepage.h"
#include "views/dependencies/dependenciespage.h"
#include "views/dependencies/dependencypanel.h"
#include "views/evidence/evidencepage.h"
#include "views/kernels/kerneldetails.h"
#include "views/kernels/kernelspage.h"
#include "views/overview/overviewpage.h"
#include "views/review/filterbar.h"
#include "views/review/findinglist.h"
#include "views/review/reviewpage.h"

#include "views/common/panels.h"
#include <QActionGroup>
#include <QHBoxLayout>
#include <QStackedWidget>
#include <QToolBar>

namespace portside {

Workspace::Workspace(std::unique_ptr<Session> session)
    : m_session(std::move(session)), m_pageList(new QToolBar), m_pageActions(new QActionGroup(this)),
      m_pages(new QStackedWidget), m_review(new ReviewPage(*m_session, m_undoStack)),
      m_dependencies(new DependenciesPage(*m_session, m_undoStack)),
      m_benchmarks(new BenchmarksPage(*m_session, m_undoStack)),
      m_imports(new ImportFlow(*m_session, m_undoStack, this))
{
    m_pageList->setOrientation(Qt::Vertical);
    m_pageList->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    m_pageList->setIconSize({22, 22});
    auto* rule = new QFrame;
    rule->setFrameStyle(QFrame::VLine | QFrame::Plain);
    rule->setForegroundRole(QPalette::Mid);
    rule->setFixedWidth(1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_pageList);
    layout->addWidget(rule);
    layout->addWidget(m_pages, 1);
    setFocusProxy(m_review);

    auto* coverage = new CoveragePage(*m_session, m_undoStack);
    addOverview(coverage);
    addPage(m_review, "review", tr("Review"), Qt::Key_2);
    addPage(coverage, "coverage", tr("Coverage"), Qt::Key_3);
    addPage(m_dependencies, "dependencies", tr("Dependencies"), Qt::Key_4);
    auto* kernels = new KernelsPage(*m_session, m_undoStack);
    addPage(kernels, "kernels", tr("Kernels"), Qt::Key_5);
    addResultPages();
    int widest = 0;
    for (const QAction* action : pageActions())
        widest = std::max(widest, fontMetrics().horizontalAdvance(action->text() + "xx"));
    for (QAction* action : pageActions())
        m_pageList->widgetForAction(action)->setFixedWidth(widest);
    m_pages->setCurrentWidget(m_review);
    pageActions()[m_pages->currentIndex()]->setChecked(true);
    connect(&kernels->details(), &KernelDetails::findingChosen, this,
            [this](const QString& id) { openReview().showFinding(id); });
    connect(&kernels->details(), &KernelDetails::lineChosen, this,
            [this](const SourceLine& line) { openReview().showSite({line.file, line.line}, {}); });
    connect(coverage, &CoveragePage::findingChosen, this, [this](const QString& id) { openReview().showFinding(id); });

    const auto updatePageList = [this] {
        m_pageList->setHidden(m_review->panels().focusMode()->isChecked() && m_pages->currentWidget() == m_review);
    };
    connect(m_review->panels().focusMode(), &QAction::toggled, this, updatePageList);
    connect(m_pages, &QStackedWidget::currentChanged, this, updatePageList);
    connect(m_review, &ReviewPage::wanted, this, [this] { openReview(); });
    connect(&m_dependencies->panel(), &DependencyPanel::siteChosen, this,
            [this](const CallSite& site, const QString& name) { openReview().showSite(site, name); });
}

void Workspace::addOverview(CoveragePage* coverage)
{
    auto* overview = new OverviewPage(*m_session);
    addPage(overview, "overview", tr("Overview"), Qt::Key_1);
    connect(overview, &OverviewPage::filterChosen, this,
            [this](const QString& filter) { openReview().showFiltered(filter); });
    connect(overview, &OverviewPage::pageChosen, this, &Workspace::showPageNamed);
    connect(overview, &OverviewPage::unitsChosen, this, [this, coverage](const QString& filter) {
        coverage->showUnits(filter);
        showPage(coverage);
    });
    connect(overview, &OverviewPage::actionWanted, this, &Workspace::actionWanted);
}

void Workspace::addResultPages()
{
    const auto showFinding = [this](const QString& id) { openReview().showFinding(id); };
    addPage(m_benchmarks, "benchmarks", tr("Benchmarks"), Qt::Key_6);
    connect(m_benchmarks, &BenchmarksPage::importWanted, this, [this] { m_imports->start(importerOf("benchmark")); });
    connect(&m_benchmarks->pairPanel(), &PairPanel::findingChosen, this, showFinding);
    connect(&m_benchmarks->pairPanel(), &PairPanel::locationChosen, this,
            [this](const CallSite& place) { openReview().showSite(place, {}); });
    connect(m_imports, &ImportFlow::runImported, this, [this](const QString& name) {
        m_benchmarks->showRun(name);
        showPage(m_benchmarks);
    });

    auto* evidence = new EvidencePage(*m_session, m_undoStack);
    addPage(evidence, "evidence", tr("Evidence"), Qt::Key_7);
    connect(evidence, &EvidencePage::importWanted, this, [this] { m_imports->start(importerOf("tests")); });
    connect(evidence, &EvidencePage::findingChosen, this, showFinding);
}

// The pages refer to the session, so they must be deleted first.
Workspace::~Workspace()
{
    commitTyping();
    m_pages->disconnect(this);
    delete m_pages;
}

void Workspace::commitTyping()
{
    m_review->commitTyping();
    m_dependencies->panel().commit();
}

ReviewPage& Workspace::openReview()
{
    showPage(m_review);
    return *m_review;
}

void Workspace::showPage(QWidget* page)
{
    pageActions()[m_pages->indexOf(page)]->trigger();
}

void Workspace::showPageNamed(const QString& name)
{
    if (auto* page = m_pages->findChild<QWidget*>(name + "Page", Qt::FindDirectChildrenOnly))
        showPage(page);
}

QString Workspace::pageName() const
{
    return m_pages->currentWidget()->objectName().remove("Page");
}

Bookmark Workspace::bookmark() const
{
    return {pageName(), m_review->list().filterBar().filter(), m_review->shownId()};
}

void Workspace::resume(const Bookmark& bookmark)
{
    if (m_session->scan()->info.number == 0)
        return;
    if (m_session->scan()->finding(bookmark.finding))
        m_review->showFinding(bookmark.finding);
    if (!bookmark.filter.isEmpty())
        m_review->showFiltered(bookmark.filter);
    showPageNamed(bookmark.page);
}

QList<QAction*> Workspace::pageActions() const
{
    return m_pageActions->actions();
}

void Workspace::addPage(QWidget* page, const QString& name, const QString& title, Qt::Key digit)
{
    page->setObjectName(name + "Page");
    m_pages->addWidget(page);
    rememberLayoutOf(*page);
    QAction* action = m_pageActions->addAction(lineIcon(name), title);
    action->setCheckable(true);
    action->setShortcut(Qt::ALT | digit);
    action->setToolTip(title + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    m_pageList->addAction(action);
    connect(action, &QAction::triggered, page, [this, page] {
        m_pages->setCurrentWidget(page);
        page->setFocus();
    });
}

} // namespace portside
