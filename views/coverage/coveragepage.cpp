// SPDX-License-Identifier: GPL-3.0-or-later
#include "coveragepage.h"

#include "core/base/model/terms.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/project/export/summary.h"
#include "core/source/buildsystems/recordedbuild.h"
#include "core/source/compiledb/shellwords.h"
#include "coveragemodel.h"
#include "specialpathstab.h"
#include "translatortab.h"
#include "views/common/notice.h"
#include "views/common/richtext.h"
#include "views/common/tables.h"
#include "views/settings/configurepanel.h"

#include "core/base/model/target.h"
#include <QBoxLayout>
#include <QLineEdit>
#include <QSortFilterProxyModel>
#include <QSplitter>
#include <QStyledItemDelegate>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeView>

namespace portside {
namespace {

class PathElidingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

QString provenanceOf(const ScanInfo& info)
{
    QStringList parts{CoveragePage::tr("Scan %1 on %2")
                          .arg(info.number)
                          .arg(QLocale().toString(info.time.toLocalTime(), QLocale::ShortFormat))};
    if (!info.commit.isEmpty())
        parts << (info.dirty ? CoveragePage::tr("commit %1 with local changes") : CoveragePage::tr("commit %1"))
                     .arg(info.commit.left(10));
    for (auto tool = info.tools.begin(); tool != info.tools.end(); ++tool)
        parts << Message::tr("%1: %2").with(termFor(tool.key()), tool.value()).text();
    return parts.join(" · ");
}

QString checkHtml(const UnitCheck& check)
{
    QStringList lines{html::text((QStringList{labelOf(check.state), check.reason.text()}).join(". "))};
    if (check.commands.isEmpty())
        return lines.first() +
               html::text(check.reason.isEmpty() ? CoveragePage::tr("Press F8 to run the check.") : QString());
    lines.first() += html::text(CoveragePage::tr("%1, HIP %2 headers, fixes: %3, on %4")
                                    .arg(check.compiler, check.rocm, labelOf(check.fixes),
                                         QLocale().toString(check.time.toLocalTime(), QLocale::ShortFormat)));
    for (const Message& note : check.notes)
        lines << html::text(note.text());
    for (const CompileError& error : check.errors)
        lines << html::link(locationText(error.file, error.line), "finding:" + error.finding) + ' ' +
                     html::text(error.text);
    for (const QStringList& command : check.commands)
        lines << html::code(joinCommand(command));
    return lines.join("<br>");
}

} // namespace

CoveragePage::CoveragePage(Session& session, QUndoStack& undoStack)
    : m_session(session), m_model(new CoverageModel(this)), m_filter(filterEdit(tr("Filter by state, path or cause"))),
      m_tabs(new QTabWidget), m_headline(plainLabel()), m_provenance(plainLabel()), m_notes(new Notice),
      m_configure(new ConfigurePanel), m_view(sortedView(m_model, tr("Units"), {6, 5, 3, 6, 17, 6, 4})),
      m_details(new QTextBrowser)
{
    m_headline->setFont(scaledFont(font(), 1.4, QFont::DemiBold));
    m_provenance->setWordWrap(true);

    sorterOf(m_view)->setSortRole(CoverageModel::sortRole);
    m_view->setObjectName("units");
    m_view->setItemDelegateForColumn(CoverageModel::File, new PathElidingDelegate(m_view));
    m_view->sortByColumn(CoverageModel::State, Qt::AscendingOrder);
    m_details->setAccessibleName(tr("Unit details"));
    m_details->setPlaceholderText(tr("Select a unit to see its command and diagnostics."));
    m_details->document()->setDocumentMargin(8);
    m_details->setOpenLinks(false);
    setFocusProxy(m_view);

    auto* top = new QHBoxLayout;
    top->addWidget(m_headline, 3);
    top->addWidget(m_filter, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(m_details);
    splitter->setSizes({600, 400});
    auto* specialPaths = new SpecialPathsTab(session);
    auto* runs = new TranslatorTab(session, undoStack);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(splitter, tr("&Units"));
    m_tabs->addTab(specialPaths, {});
    m_tabs->addTab(runs, tr("HIPIFY ru&ns"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(m_provenance);
    layout->addWidget(m_notes);
    layout->addWidget(m_configure);
    layout->addWidget(m_tabs, 1);

    for (const QTreeView* view : {specialPaths->view(), runs->view()})
        connect(m_filter, &QLineEdit::textChanged, sorterOf(view), &QSortFilterProxyModel::setFilterFixedString);
    connect(m_filter, &QLineEdit::textChanged, this, &CoveragePage::filterUnits);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CoveragePage::showUnit);
    connect(&session, &Session::scanChanged, this, &CoveragePage::showScan);
    for (const auto signal :
         {&Session::scanStarted, &Session::scanEnded, &Session::checkStarted, &Session::simulationStarted})
        connect(&session, signal, this, &CoveragePage::offerToConfigure);
    for (const auto signal : {&Session::checkEnded, &Session::simulationEnded})
        connect(&session, signal, this, &CoveragePage::offerToConfigure);
    connect(m_configure, &ConfigurePanel::requested, this,
            [&session](const ConfigurePlan& plan) { session.startScan(session.options(), Force::No, plan); });
    connect(&session, &Session::decisionsChanged, this, &CoveragePage::showChecks);
    connect(m_details, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { Q_EMIT findingChosen(link.path()); });
    showScan();
}

void CoveragePage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    offerToConfigure();
}

// A team's own database that lists everything that is built leaves nothing to gain.
void CoveragePage::offerToConfigure()
{
    m_configure->setEnabled(!m_session.isBusy());
    if (!isVisible() || m_session.isBusy())
        return;
    const auto lacksEntry = [](const Unit& unit) {
        return unit.isRequired && unit.state != UnitState::Excluded && unit.built != Built::No &&
               unit.optionsFrom != OptionsSource::Database;
    };
    const ScanResult& scan = *m_session.scan();
    const bool helps = scan.inputs.database.isEmpty() || isRecordedDatabase(m_session.options().database) ||
                       std::ranges::any_of(scan.units, lacksEntry);
    m_configure->setOptions(helps ? m_session.options() : ScanOptions());
}

void CoveragePage::showUnits(const QString& filter)
{
    m_tabs->setCurrentIndex(0);
    m_filter->setText(filter);
}

void CoveragePage::filterUnits()
{
    const QString text = m_filter->text();
    const bool asksForTags = text.startsWith("is:");
    const auto having = [](const QString& tag) { return "(?=.* " + QRegularExpression::escape(tag) + " )"; };
    sorterOf(m_view)->setFilterRole(asksForTags ? CoverageModel::tagsRole : Qt::DisplayRole);
    sorterOf(m_view)->setFilterRegularExpression(
        asksForTags ? mapped(text.simplified().split(' '), having).join(QString()) : QRegularExpression::escape(text));
}

void CoveragePage::showScan()
{
    const ScanResult& scan = *m_session.scan();
    m_model->setScan(scan);
    const bool finished = scan.info.number > 0;
    m_headline->setText(finished ? coverageText(scan) : tr("No finished scan yet"));
    m_notes->setLines(mapped(scan.info.notes, &Message::text));
    m_tabs->setTabText(1, tr("&Special paths (%1)").arg(scan.specialPaths.size()));
    m_view->setCurrentIndex(m_view->model()->index(0, 0));
    showChecks();
}

void CoveragePage::showChecks()
{
    const ScanResult& scan = *m_session.scan();
    m_model->setChecks(m_session.checks(), scan.info.targets);
    QStringList lines{unitsText(scan), partialUnitsText(scan), countsText(scan.info.counts)};
    lines << checksText(scan, m_session.checks()) << portText(scan.port) << provenanceOf(scan.info);
    lines.removeAll(QString());
    m_provenance->setText(scan.info.number > 0 ? lines.join('\n')
                                               : tr("Units appear here during a scan. Press F5 to start one."));
    showUnit();
}

void CoveragePage::showUnit()
{
    const QModelIndex index = sorterOf(m_view)->mapToSource(m_view->currentIndex());
    if (!index.isValid()) {
        m_details->clear();
        return;
    }
    const Unit& unit = m_model->unitAt(index.row());
    QString rows;
    const auto addRow = [&](const QString& label, const QString& text, QString (*format)(const QString&)) {
        rows += html::row(label, text.isEmpty() ? text : format(text));
    };
    addRow(tr("File"), unit.file, html::text);
    addRow(tr("State"), (QStringList{labelOf(unit.state)} + mapped(unit.reasons, &Message::text)).join('\n'),
           html::text);
    addRow(tr("Options from"), unit.id.isEmpty() ? QString() : labelOf(unit.optionsFrom), html::text);
    addRow(tr("Method"), unit.tool.isEmpty() ? QString() : labelOf(unit.method) + " · " + unit.tool, html::text);
    addRow(tr("Diagnostics"), mapped(unit.diagnostics, &Diagnostic::toString).join('\n'), html::code);
    for (const QString& target : unit.isRequired && !unit.id.isEmpty() ? m_session.scan()->info.targets : QStringList())
        rows +=
            html::row(tr("Check for %1").arg(targetLabel(target)), checkHtml(m_session.checks().of(unit.id, target)));
    addRow(tr("Command"), joinCommand(unit.command), html::code);
    addRow(tr("Clang arguments"), joinCommand(unit.arguments), html::code);
    m_details->setHtml("<table>" + rows + "</table>");
}

} // namespace portside
