// SPDX-License-Identifier: GPL-3.0-or-later
#include "reviewpage.h"

#include "decisionform.h"
#include "decisionhistory.h"
#include "editor.h"
#include "explanation.h"
#include "filterbar.h"
#include "findinglist.h"
#include "hunkdialog.h"
#include "manualdialog.h"
#include "reviewactions.h"
#include "shownfile.h"
#include "triage.h"

#include "core/analysis/rules/rules.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/porting/translate/translation.h"
#include "core/review/decisions/ownedit.h"
#include "core/review/decisions/wording.h"
#include "core/source/lexer/edits.h"
#include "views/code/diffview.h"

#include "core/analysis/rules/macrobodies.h"
#include "core/project/handoff/handoff.h"
#include "views/common/alerts.h"
#include "views/common/panels.h"
#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QTabWidget>
#include <QTreeView>

namespace portside {

ReviewPage::ReviewPage(Session& session, QUndoStack& undoStack)
    : m_session(session), m_triage(new Triage(session, undoStack, this)), m_advisor(session), m_dualBuild(session),
      m_list(new FindingList(session, undoStack)), m_diff(new DiffView), m_explanation(new Explanation),
      m_ruleHelp(new QTextBrowser), m_history(new History), m_tabs(new QTabWidget), m_form(new DecisionForm),
      m_panels(new Panels("reviewPage", m_diff, [this] { return QList{m_diff->widthFor(2), m_diff->widthFor(1)}; }))
{
    layOut();
    m_menuActions = createReviewActions(*this);
    connect(m_list, &FindingList::selectionChanged, this, &ReviewPage::onSelectionChanged);
    connect(&session, &Session::scanStarted, this, &ReviewPage::onSelectionChanged);
    connect(&session, &Session::scanEnded, this, &ReviewPage::onSelectionChanged);
    connect(&session, &Session::decisionsChanged, this, &ReviewPage::showDecisions);
    connect(&session, &Session::decisionsChanged, this, &ReviewPage::showFixes);
    connect(m_explanation, &Explanation::occurrenceChosen, this, &ReviewPage::showOccurrence);
    connect(m_explanation, &Explanation::findingChosen, this, &ReviewPage::showFinding);
    connect(m_explanation, &Explanation::lineChosen, this, &ReviewPage::showLine);
    connect(m_diff->cudaPane(), &CodePane::markClicked, this, [this](const QString& finding, int occurrence) {
        m_list->select(finding);
        showOccurrence(occurrence);
    });
    connect(m_diff, &DiffView::choiceChanged, this, &ReviewPage::showFixes);
    connect(&m_dualBuild, &LiveDualBuild::changed, this, &ReviewPage::showFixes);
    connectDecisions();
    onSelectionChanged();
}

void ReviewPage::connectDecisions()
{
    connect(m_explanation, &Explanation::fixDecided, this, [this](const QString& field, const QString& value) {
        m_triage->push({changeOf(m_shown, field, value)}, field::labelOf(field));
        if (value == nameOf(FixState::Accepted))
            m_session.afterEdits(this, [this, field] { showAcceptedFix(field); });
    });
    connect(m_history, &History::removalRequested, this,
            [this](const QString& item) { m_triage->push({changeOf(m_shown, item, {})}, field::labelOf(item)); });
    connect(m_history, &History::copyRequested, this, &ReviewPage::saveEvidence);
    connect(m_form, &DecisionForm::edited, m_triage, &Triage::edit);
    connect(m_form, &DecisionForm::classChosen, this, [this](RemediationClass chosen) {
        if (!m_triage->classify(chosen))
            showDecisions();
    });
    connect(m_form, &DecisionForm::statusChosen, this, [this](Status chosen) {
        if (!m_triage->setStatus(chosen))
            showDecisions();
    });
    connect(m_form, &DecisionForm::suggestionAccepted, this, [this] { classifyAndAdvance({}); });
    connect(m_form, &DecisionForm::editingDone, this, qOverload<>(&QWidget::setFocus));
    connect(m_form, &DecisionForm::settlingWanted, this, [this] { Q_EMIT settlingWanted(m_shown.id); });
    connect(m_form, &DecisionForm::ownerWanted, this, [this] {
        m_form->setKnownOwners(sortedUnique(mapped(Team(m_session.log()).members(), &Team::Member::name) +
                                            m_session.log().valuesOf(field::owner)));
        m_advisor.suggestFor(m_shown);
    });
    connect(&m_advisor, &OwnerAdvisor::suggested, this, [this](const QString& id, const QList<OwnerSuggestion>& all) {
        if (id == m_shown.id)
            m_form->setOwnerSuggestions(all);
    });
}

void ReviewPage::layOut()
{
    m_ruleHelp->setFrameShape(QFrame::NoFrame);
    m_ruleHelp->setOpenLinks(false);
    m_ruleHelp->document()->setIndentWidth(18);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_explanation, tr("Finding"));
    m_ruleHelp->setAccessibleName(tr("Rule"));
    m_tabs->addTab(m_ruleHelp, tr("Rule"));
    m_tabs->addTab(m_history, {});

    m_form->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_panelActions = {m_panels->add(m_list, "findings", tr("Findings"), Qt::LeftDockWidgetArea),
                      m_panels->add(m_tabs, "details", tr("Details"), Qt::RightDockWidgetArea),
                      m_panels->add(m_form, "decision", tr("Decision"), Qt::RightDockWidgetArea)};
    m_panels->restore();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_panels);
    const auto chooseFocus = [this] {
        setFocusProxy(m_list->parentWidget()->isHidden() ? static_cast<QWidget*>(m_diff) : m_list);
    };
    connect(m_panelActions.first(), &QAction::toggled, this, chooseFocus);
    chooseFocus();
}

QList<QWidget*> ReviewPage::triageWidgets() const
{
    return {m_list->view(), m_diff->cudaPane(), m_diff->hipPane(), m_tabs};
}

void ReviewPage::nextTab()
{
    m_tabs->setCurrentIndex((m_tabs->currentIndex() + 1) % m_tabs->count());
}

void ReviewPage::openInEditor()
{
    if (const QString& path = m_diff->contents().path; !path.isEmpty())
        editor::open(m_session.options().repository + '/' + path, m_diff->selectedLines().first, this);
}

void ReviewPage::saveEvidence(const QString& sha256, const QString& name)
{
    if (const QString path = QFileDialog::getSaveFileName(this, tr("Save a Copy"), name); !path.isEmpty())
        m_session.exportAttachment(sha256, path);
}

void ReviewPage::showFiltered(const QString& filter)
{
    m_list->filterBar().setFilter(filter);
}

void ReviewPage::editManualFinding(const QString& id)
{
    ManualFinding start;
    if (const QString& path = m_diff->contents().path; !path.isEmpty() && m_diff->isAncestorOf(focusWidget()))
        start.places << locationText(path, m_diff->selectedLines().first);
    if (const auto change = askForManualFinding(ManualFinding::find(id, m_session.log()).value_or(start), id, this)) {
        m_triage->push({*change}, field::labelOf(field::definition));
        m_session.afterEdits(this, [this, id = change->subject] { m_list->select(id); });
    }
}

void ReviewPage::showFinding(const QString& id)
{
    m_list->select(id);
}

void ReviewPage::showSite(const CallSite& site, const QString& name)
{
    const std::shared_ptr<const ScanResult> scan = m_session.scan();
    const auto isThere = [&](const Occurrence& occurrence) {
        return occurrence.file == site.file && occurrence.line == site.line && occurrence.symbol == name;
    };
    for (const Finding& finding : scan->findings) {
        if (const auto found = std::ranges::find_if(finding.occurrences, isThere); found != finding.occurrences.end()) {
            m_list->select(finding.id);
            showOccurrence(int(found - finding.occurrences.begin()));
            return;
        }
    }
    showLine({site.file, site.line});
}

void ReviewPage::showLine(const SourceLine& line)
{
    showFile(line.file, m_session.scan()->files.value(line.file).hash);
    m_diff->goToLine(line.line);
}

void ReviewPage::commitTyping()
{
    m_form->commit();
}

void ReviewPage::onSelectionChanged()
{
    const auto selected = [this] { return mapped(m_list->selected(), &ListedFinding::finding); };
    // An edit invalidates the list's findings, and committing typed text is an edit, so the selection is read again.
    const auto isSame = [](const Finding* one, const Finding* other) { return one == other || one->id == other->id; };
    if (!std::ranges::equal(selected(), m_triage->targets(), isSame)) {
        commitTyping();
        m_form->setOwnerSuggestions({});
    }
    m_triage->setTargets(selected());
    showDecisions();

    const ListedFinding* current = m_list->current();
    if (!current) {
        m_shown = {};
        m_explanation->setHint(emptyHint());
        m_ruleHelp->clear();
        m_diff->setContents({});
        m_diff->setMarks({}, {});
        return;
    }
    // A rescan or regrouping that leaves the finding unchanged must not scroll the diff.
    const bool inPlace = current->finding->id == m_shown.id && current->finding->occurrences == m_shown.occurrences;
    m_shown = *current->finding;
    if (inPlace) {
        showExplanation();
        const Occurrence occurrence = m_shown.occurrences.value(m_occurrence);
        const QString path = m_diff->contents().path;
        if (path != occurrence.file && m_session.scan()->files.contains(path))
            showFile(path, m_session.scan()->files.value(path).hash);
        else
            showFile(occurrence.file, occurrence.fileHash);
    } else {
        m_ruleHelp->setMarkdown(ruleHelp(m_shown.rule));
        showOccurrence(0);
        // The call of a macro shows none of the code in question.
        if (const Step first = m_shown.occurrences.value(0).steps.value(0); MacroBodies::isStepIntoMacro(first))
            showLine({first.file, first.line});
    }
}

QString ReviewPage::emptyHint() const
{
    const ScanResult& scan = *m_session.scan();
    if (!scan.findings.isEmpty())
        return tr("Select a finding in the list. If the list is empty, change the filter.");
    if (m_session.isScanning())
        return tr("Scanning. Findings appear here as units finish.");
    return scan.info.number == 0
               ? tr("This project has no scan yet. Press F5 to scan the repository.")
               : tr("The scan found nothing. The Coverage page shows what it did and did not examine.");
}

void ReviewPage::showDecisions()
{
    m_form->setEntries(m_list->selected());
    const ListedFinding* current = m_list->current();
    const Decision decision = current ? current->decision : Decision();
    m_history->setDecision(decision, current ? readableHistoryOf(*current->finding, m_session.log()) : QList<Event>());
    const qsizetype notes = decision.evidence.size() + decision.comments.size();
    m_tabs->setTabText(m_tabs->indexOf(m_history),
                       notes > 0 ? tr("History · %n note(s)", nullptr, int(notes)) : tr("History"));
}

void ReviewPage::showOccurrence(int occurrence)
{
    if (m_shown.id.isEmpty())
        return;
    const int count = std::max(1, int(m_shown.occurrences.size()));
    m_occurrence = (occurrence + count) % count;
    const Occurrence shown = m_shown.occurrences.value(m_occurrence);
    showExplanation();
    showFile(shown.file, shown.fileHash);
    m_diff->goToLine(shown.line, shown.column);
}

void ReviewPage::showExplanation()
{
    const Port& port = m_session.scan()->port;
    const CurrentSimulations& simulations = m_session.simulations();
    Explanation::Results results{m_session.checks().errorsOf(m_shown.id), port.origin, port.verdicts.value(m_shown.id),
                                 simulations.confirming(m_shown.id)};
    for (const Kernel* kernel : m_session.table().kernelsOf(m_shown.id)) {
        if (m_shown.targets.contains(kernel->target))
            results.ofItsKernels.append(simulations.of(*kernel));
    }
    results.canCloseBySimulation =
        m_session.table().simulations().canClose(m_shown) && !decisionOf(m_shown, m_session.log()).isResolved();
    results.isHandled = decisionOf(m_shown, m_session.log()).isHandled;
    constexpr qsizetype mostOfCause = 30;
    const QList<const ListedFinding*> row = m_list->currentRow();
    const qsizetype first = std::min(row.indexOf(m_list->current()) - mostOfCause / 2, row.size() - mostOfCause);
    results.causeSize = int(row.size());
    results.ofCause = mapped(row.mid(std::max<qsizetype>(0, first), mostOfCause), [](const ListedFinding* each) {
        return std::pair(each->finding->id, each->finding->title.text());
    });
    m_explanation->setFinding(m_shown, m_occurrence, FixPreview(m_shown, m_session.scan(), m_session.log()), results);
}

void ReviewPage::showFixes()
{
    if (m_shown.id.isEmpty())
        return;
    showExplanation();
    showFile(QString(m_diff->contents().path), QString(m_shownHash));
}

void ReviewPage::acceptFixes()
{
    m_triage->decideFixes(FixState::Accepted);
    m_session.afterEdits(this, [this] { showAcceptedFix({}); });
}

void ReviewPage::showAcceptedFix(const QString& field)
{
    const ScanResult& scan = *m_session.scan();
    const Occurrence here = m_shown.occurrences.value(m_occurrence);
    QList<SourceLine> lines;
    for (const ReviewedFix& each : withAllParts(fixesOf(m_shown, scan, m_session.log()), scan)) {
        if (each.state != FixState::Accepted || (!field.isEmpty() && each.field != field))
            continue;
        const LineIndex index(scan.texts.value(scan.files.value(each.fix.file).hash));
        for (const Edit& edit : each.fix.edits) {
            if (const SourceLine line{each.fix.file, index.lineOf(edit.range.begin)};
                lines.isEmpty() || lines.last() != line)
                lines << line;
        }
    }
    if (lines.isEmpty())
        return;
    const SourceLine nearest = std::ranges::min(lines, {}, [&](const SourceLine& each) {
        return std::pair(each.file != here.file, std::abs(each.line - here.line));
    });
    if (m_diff->rightPane() == DiffView::RightPane::Port)
        m_diff->setRightPane(DiffView::RightPane::Translation);
    showLine(nearest);
    showStatus(tr("The fix changes %n line(s). The diff shows %1; Alt+Down goes to the next change.", nullptr,
                  int(lines.size()))
                   .arg(nearest.toString()));
}

void ReviewPage::editField(const QString& name)
{
    m_panels->reveal(m_form);
    m_form->editField(name);
}

void ReviewPage::copyAsIssue()
{
    commitTyping();
    const QStringList ids = mapped(m_list->selected(), [](const ListedFinding* entry) { return entry->finding->id; });
    if (ids.isEmpty())
        return;
    m_session.read(
        [project = m_session.snapshot(), ids](Project&) { return markdownOf(project, ids); }, this,
        [](const QString& text) {
            QGuiApplication::clipboard()->setText(text);
            showStatus(tr("Copied as Markdown. Paste it into a new issue, then press T to record the issue's link."));
        });
}

void ReviewPage::showFile(const QString& path, const QString& hash)
{
    m_shownHash = hash;
    const ScanResult& scan = *m_session.scan();
    m_diff->offerPort(scan.port.origin);
    const DiffView::RightPane rightPane = m_diff->rightPane();
    m_diff->setContents(contentsOf(path, hash, scan, m_session.translation(), rightPane,
                                   rightPane == DiffView::RightPane::DualBuild ? m_dualBuild.patch() : nullptr));
    m_diff->setMarks(marksIn(path, hash, m_session.table(), m_diff->alignment().cuda.lines),
                     rightPane == DiffView::RightPane::Port ? marksInPort(path, scan, m_diff->alignment().hip.lines)
                                                            : QList<Mark>());
    m_diff->cudaPane()->setCurrentMark(m_shown.id, m_occurrence);
}

void ReviewPage::editHunk()
{
    m_diff->setRightPane(DiffView::RightPane::Translation);
    // These are copies, because a scan may end while the dialog is open.
    const DiffContents shown = m_diff->contents();
    const Finding finding = m_shown;
    const std::shared_ptr<const ScanResult> scan = m_session.scan();
    if (finding.id.isEmpty() || scan->files.value(shown.path).hash != m_shownHash)
        return;
    const auto [firstLine, lastLine] = m_diff->selectedLines();
    const Hunk hunk = hunkAt(shown.text, shown.edits, firstLine, lastLine);
    HunkDialog dialog(shown.path, hunk, this);
    if (dialog.exec() != QDialog::Accepted || dialog.hipText() == hunk.hip)
        return;

    const OwnEdit own = OwnEdit::of(shown.path, shown.text, hunk.firstLine, hunk.lastLine, dialog.hipText());
    QList<Change> changes{changeOf(finding, field::newItemOf(field::edit), own.toJson())};
    // The new text already includes the earlier edits of these lines, so it replaces them.
    for (const ReviewedFix& earlier : decidedFixes(*scan, m_session.log())) {
        if (earlier.isOwn() && earlier.fix.file == shown.path && overlapsAny(hunk.range, earlier.fix.edits))
            changes.append(changeOf(*scan->finding(earlier.finding), earlier.field, {}));
    }
    m_triage->push(changes, field::labelOf(field::edit));
}

void ReviewPage::classifyAndAdvance(std::optional<RemediationClass> remediationClass)
{
    // Find the next finding first, because the edit may move the selected ones to another group.
    const QString next = m_list->neighbour(1);
    if (m_triage->classify(remediationClass))
        m_list->select(next);
}

void ReviewPage::setStatusAndAdvance(Status status)
{
    const QString next = m_list->neighbour(1);
    if (m_triage->setStatus(status) && resolves(status))
        m_list->select(next);
}

void ReviewPage::splitOrRejoin()
{
    const QString id = m_triage->splitOrRejoin(Finding(m_shown), m_occurrence);
    m_session.afterEdits(this, [this, id] { m_list->select(id); });
}

} // namespace portside
