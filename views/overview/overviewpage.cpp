// SPDX-License-Identifier: GPL-3.0-or-later
#include "overviewpage.h"

#include "barchartview.h"
#include "linkedtables.h"
#include "views/benchmarks/chartplot.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace portside {
namespace {

Listing firstRowsOf(const Listing& listing, const QString& linkToAll)
{
    constexpr qsizetype most = 10;
    Listing first{listing.columns, listing.rows.mid(0, most)};
    if (listing.rows.size() > most) {
        QList<Cell> more(listing.columns.size());
        more.first() = {OverviewPage::tr("And %1 more.").arg(listing.rows.size() - most), {}, Tone::Plain, linkToAll};
        first.rows.append({more});
    }
    return first;
}

QSplitter* splitterOf(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& sizes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

OverviewPage::OverviewPage(Session& session)
    : SessionPage(session), m_headline(plainLabel()), m_path(new QWidget), m_charts(new QScrollArea),
      m_obstacles(new LinkedTables(tr("What stands in the way"))), m_left(new LinkedTables(tr("Checklist"))),
      m_right(new LinkedTables(tr("Counts"))), m_trend(new ChartPlot)
{
    m_headline->setFont(scaledFont(font(), 1.4, QFont::DemiBold));
    m_headline->setWordWrap(true);
    m_charts->setWidgetResizable(true);
    m_charts->setBackgroundRole(QPalette::Base);
    m_charts->setAccessibleName(tr("Charts"));
    (new QVBoxLayout(m_path))->setContentsMargins(0, 0, 0, 4);
    for (LinkedTables* tables : {m_obstacles, m_left, m_right})
        connect(tables, &LinkedTables::linkChosen, this, &OverviewPage::follow);
    setFocusProxy(m_obstacles);
    auto* reports = new QPushButton(tr("Re&ports…"));
    connect(reports, &QPushButton::clicked, this, [this] { follow("action:reports"); });

    auto* status = new QWidget;
    auto* column = new QVBoxLayout(status);
    column->addWidget(m_path);
    column->addWidget(splitterOf(Qt::Horizontal, m_obstacles, m_charts, {16000, 9000}), 1);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(status, tr("Status"));
    tabs->addTab(
        splitterOf(Qt::Horizontal, m_left, splitterOf(Qt::Vertical, m_right, m_trend, {30000, 11000}), {10000, 11000}),
        tr("All Tables"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(reports);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(tabs, 1);
}

void OverviewPage::follow(const QString& link)
{
    const QString kind = link.section(':', 0, 0);
    const QString value = link.section(':', 1);
    if (kind == "page")
        Q_EMIT pageChosen(value);
    else if (kind == "units")
        Q_EMIT unitsChosen(value);
    else if (kind == "action")
        Q_EMIT actionWanted(value);
    else
        Q_EMIT filterChosen(value);
}

void OverviewPage::refresh()
{
    if (session().scan()->info.number == 0)
        return m_headline->setText(tr("No finished scan yet. Press F5 to scan."));
    session().read(
        [project = session().shownSnapshot()](Project& file) {
            Snapshot whole = project;
            whole.earlierScans = file.findingsOfScans();
            return Overview(whole);
        },
        this,
        [this](const Overview& overview) {
            m_overview = overview;
            showOverview();
        });
}

void OverviewPage::showOverview()
{
    m_headline->setText(m_overview->verdict);
    showBars();
    showObstacles();
    showTables();
}

void OverviewPage::showBars()
{
    const auto viewOf = [this](const BarChart& chart) {
        auto* view = new BarChartView(chart);
        connect(view, &BarChartView::linkChosen, this, &OverviewPage::follow);
        return view;
    };
    // A button that is replaced may have opened the dialog that is still running, so it is deleted later.
    for (QWidget* old : m_path->findChildren<BarChartView*>()) {
        old->hide();
        old->deleteLater();
    }
    m_path->layout()->addWidget(viewOf(m_overview->progress.path()));

    auto* charts = new QWidget;
    auto* column = new QVBoxLayout(charts);
    column->setSpacing(10);
    for (const BarChart& chart : std::as_const(m_overview->charts))
        column->addWidget(viewOf(chart));
    QLabel* legend = plainLabel(m_overview->charts.isEmpty() ? m_overview->counts : m_overview->legend);
    legend->setWordWrap(true);
    column->insertWidget(0, legend);
    column->addStretch(1);
    m_charts->setWidget(charts);
}

void OverviewPage::showObstacles()
{
    const Overview& overview = *m_overview;
    const Progress& progress = overview.progress;
    QString aboutCauses;
    if (progress.compiles.failed > 0)
        aboutCauses = tr("%n unit(s) failed to compile for AMD.", nullptr, int(progress.compiles.failed));
    else if (overview.worstCauses.rows.isEmpty())
        aboutCauses = tr("No open finding in the examined code is known to block the port or to change its results.");
    if (!progress.examined.isComplete())
        aboutCauses += ' ' + tr("%n unit(s) could not be examined in full, and may hide more.", nullptr,
                                int(progress.examined.all - progress.examined.done));
    const qsizetype unchecked = progress.compiles.all - progress.compiles.done - progress.compiles.failed;
    m_obstacles->setTables(
        {{tr("Blockers and risks"), firstRowsOf(overview.worstCauses, "findings:" + filters::open + filters::forPeople),
          aboutCauses.trimmed()},
         {tr("What does not build"),
          firstRowsOf(overview.buildFailures,
                      progress.compiles.failed > 0 ? "units:" : "findings:is:pending -is:handled fails:build"),
          unchecked > 0 ? tr("The check has not run on %n unit(s), so more may fail.", nullptr, int(unchecked))
                        : QString()}});
}

void OverviewPage::showTables()
{
    const Overview& overview = *m_overview;
    m_left->setTables({{tr("What stands in the way"), overview.obstacles},
                       {tr("Checklist"), overview.checklist},
                       {tr("Coverage"), overview.coverage},
                       {tr("Target check"), overview.checks},
                       {tr("Kernels simulated on the CPU"), overview.simulations},
                       {tr("Counterexamples"), firstRowsOf(overview.counterexamples, "page:kernels")},
                       {tr("Why kernels were not simulated"), firstRowsOf(overview.notSimulated, "page:kernels")},
                       {tr("Benchmarks against their criteria"), overview.criteria}});
    m_right->setTables({{tr("By class"), overview.classes}, {tr("By layer"), overview.layers, overview.counts}});
    Chart trend = overview.trend;
    trend.y.title = tr("Open");
    m_trend->setChart(trend);
}

void OverviewPage::changeEvent(QEvent* event)
{
    SessionPage::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_overview)
        showOverview();
}

} // namespace portside
