// SPDX-License-Identifier: GPL-3.0-or-later
#include "reviewpage.h"

#include "decisionform.h"
#include "explanation.h"
#include "findinglist.h"
#include "history.h"
#include "hunkdialog.h"
#include "manualdialog.h"
#include "shownfile.h"

#include "core/base/lists.h"
#include "core/review/ownedit.h"
#include "core/rules/rules.h"
#include "core/translate/edits.h"
#include "core/translate/translation.h"
#include "views/code/diffview.h"
#include "views/common/badges.h"
#include "views/common/decisioncommand.h"

#include <QAction>
#include <QBoxLayout>
#include <QInputDialog>
#include <QSplitter>
#include <QTabWidget>
#include <QTreeView>

namespace portside {

ReviewPage::ReviewPage(Session& session, QUndoStack& undoStack)
    : m_session(session), m_undoStack(undoStack), m_list(new FindingList(session)), m_diff(new DiffView),
      m_explanation(new Explanation), m_ruleHelp(new QTextBrowser), m_history(new History), m_tabs(new QTabWidget),
      m_form(new DecisionForm)
{
    layOut();
    createActions();
    connect(m_list, &FindingList::selectionChanged, this, &ReviewPage::onSelectionChanged);
    connect(&session, &Session::scanStarted, this, &ReviewPage::onSelectionChanged);
    connect(&session, &Session::scanEnded, this, &ReviewPage::onSelectionChanged);
    connect(&session, &Session::decisionsChanged, this, &ReviewPage::showDecisions);
    connect(&session, &Session::decisionsChanged, this, &ReviewPage::showFixes);
    connect(m_explanation, &Explanation::fixDecided, this, [this](const QString& field, const QString& value) {
        m_undoStack.push(new DecisionCommand(m_session, {changeOf(m_shown, field, value)}, field::labelOf(field)));
    });
    connect(m_explanation, &Explanation::occurrenceChosen, this, &ReviewPage::showOccurrence);
    connect(m_explanation, &Explanation::stepChosen, this, [this](const Step& step) {
        showFile(step.file, m_session.scan()->files.value(step.file).hash);
        m_diff->goToLine(step.line);
    });
    connect(m_diff->cudaPane(), &CodePane::markClicked, this, [this](const QString& finding, int occurrence) {
        m_list->select(finding);
        showOccurrence(occurrence);
    });
    connect(m_diff, &DiffView::choiceChanged, this, &ReviewPage::showFixes);
    connect(m_history, &History::removalRequested, this, [this](const QString& item) { edit(item, {}); });
    connect(m_form, &DecisionForm::edited, this, &ReviewPage::edit);
    connect(m_form, &DecisionForm::classChosen, this, &ReviewPage::classify);
    connect(m_form, &DecisionForm::suggestionAccepted, this, [this] { classifyAndAdvance({}); });
    connect(m_form, &DecisionForm::editingDone, m_list, qOverload<>(&QWidget::setFocus));
    onSelectionChanged();
}

void ReviewPage::layOut()
{
    m_ruleHelp->setFrameShape(QFrame::NoFrame);
    m_ruleHelp->setOpenLinks(false);
    m_ruleHelp->document()->setIndentWidth(18);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_explanation, tr("Finding"));
    m_tabs->addTab(m_ruleHelp, tr("Rule"));
    m_tabs->addTab(m_history, {});

    auto* details = new QWidget;
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(m_tabs, 1);
    column->addWidget(m_form);

    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_list);
    splitter->addWidget(m_diff);
    splitter->addWidget(details);
    splitter->setStretchFactor(1, 1);
    const int em = fontMetrics().height();
    splitter->setSizes({18 * em, 50 * em, 19 * em});
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(splitter);
    setFocusProxy(m_list);
}

QAction* ReviewPage::addPageAction(const QString& text, const QList<QKeySequence>& keys,
                                   const std::function<void()>& run)
{
    QAction* action = m_menuActions.emplace_back(new QAction(text, this));
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, run);
    return action;
}

// A bare key is a command in the list and the diff only, so that it stays a character in the form.
QAction* ReviewPage::addTriageAction(const QString& text, const QList<QKeySequence>& keys,
                                     const std::function<void()>& run)
{
    QAction* action = addPageAction(text, keys, run);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    m_list->view()->addAction(action);
    m_diff->addAction(action);
    m_tabs->addAction(action);
    return action;
}

void ReviewPage::createActions()
{
    addPageAction(tr("&Next Finding"), {Qt::Key_F6}, [this] { m_list->select(m_list->neighbour(1)); });
    addPageAction(tr("&Previous Finding"), {QKeySequence(Qt::SHIFT | Qt::Key_F6)},
                  [this] { m_list->select(m_list->neighbour(-1)); });
    addPageAction(tr("Next Occurrence"), {Qt::Key_F7}, [this] { showOccurrence(m_occurrence + 1); });
    addPageAction(tr("Previous Occurrence"), {QKeySequence(Qt::SHIFT | Qt::Key_F7)},
                  [this] { showOccurrence(m_occurrence - 1); });
    addPageAction(tr("Next Change"), {QKeySequence(Qt::ALT | Qt::Key_Down)}, [this] { m_diff->goToChange(1); });
    addPageAction(tr("Previous Change"), {QKeySequence(Qt::ALT | Qt::Key_Up)}, [this] { m_diff->goToChange(-1); });
    addTriageAction(tr("Switch Between &Translation and Port"), {Qt::Key_P}, [this] { m_diff->togglePort(); });
    addPageAction(tr("&Filter Findings"), {QKeySequence(Qt::CTRL | Qt::Key_L)}, [this] { m_list->focusFilter(); });
    addPageAction({}, {}, [] {})->setSeparator(true);
    addTriageAction(tr("&Accept Suggested Class"), {Qt::Key_Return, Qt::Key_Enter}, [this] { classifyAndAdvance({}); });
    for (const RemediationClass value : valuesOf<RemediationClass>().mid(1)) {
        addTriageAction(tr("Class: %1").arg(labelOf(value)), {QKeySequence(Qt::Key_0 + int(value))}, [this, value] {
            classifyAndAdvance(value);
        })->setIcon(classBadge(value));
    }
    addTriageAction(tr("Assign &Owner"), {Qt::Key_O}, [this] { m_form->editOwner(); });
    addPageAction({}, {}, [] {})->setSeparator(true);
    addTriageAction(tr("Accept Fi&x"), {Qt::Key_A}, [this] { decideFixes(FixState::Accepted); });
    addTriageAction(tr("&Reject Fix"), {Qt::Key_R}, [this] { decideFixes(FixState::Rejected); });
    addTriageAction(tr("&Edit HIP Lines…"), {Qt::Key_E}, [this] { editHunk(); });
    addPageAction({}, {}, [] {})->setSeparator(true);
    addPageAction(tr("A&dd Finding…"), {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_N)},
                  [this] { describeByHand({}); });
    QAction* redescribe =
        addTriageAction(tr("Edit Added F&inding…"), {Qt::Key_F2}, [this] { describeByHand(QString(m_shown.id)); });
    redescribe->setEnabled(false);
    connect(m_list, &FindingList::selectionChanged, redescribe, [this, redescribe] {
        redescribe->setEnabled(m_list->current() && m_list->current()->finding->rule == ManualFinding::rule);
    });
    m_list->view()->setContextMenuPolicy(Qt::ActionsContextMenu);
}

void ReviewPage::describeByHand(const QString& id)
{
    ManualFinding start;
    if (const QString& path = m_diff->contents().path; !path.isEmpty() && m_diff->isAncestorOf(focusWidget()))
        start.places << path + ':' + QString::number(m_diff->selectedLines().first);
    if (const auto change = askForManualFinding(ManualFinding::find(id, m_session.log()).value_or(start), id, this)) {
        m_undoStack.push(new DecisionCommand(m_session, {*change}, field::labelOf(field::definition)));
        m_list->select(change->finding);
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
    showFile(site.file, scan->files.value(site.file).hash);
    m_diff->goToLine(site.line);
}

void ReviewPage::commitTyping()
{
    m_form->commit();
}

void ReviewPage::onSelectionChanged()
{
    const QList<Finding> selected =
        mapped(m_list->selected(), [](const FindingsModel::Entry& entry) { return *entry.finding; });
    if (mapped(selected, &Finding::id) != mapped(m_targets, &Finding::id))
        commitTyping();
    m_targets = selected;
    showDecisions();

    const FindingsModel::Entry* current = m_list->current();
    if (!current) {
        m_shown = {};
        m_explanation->setHint(emptyHint());
        m_ruleHelp->clear();
        m_diff->setContents({});
        return;
    }
    // A rescan or a regrouping that leaves the finding in place must not move the reader.
    const bool inPlace = current->finding->id == m_shown.id && current->finding->occurrences == m_shown.occurrences;
    m_shown = *current->finding;
    if (inPlace) {
        showExplanation();
        const Occurrence occurrence = m_shown.occurrences.value(m_occurrence);
        showFile(occurrence.file, occurrence.fileHash);
    } else {
        m_ruleHelp->setMarkdown(ruleHelp(m_shown.rule));
        showOccurrence(0);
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
    m_form->setKnownOwners(m_session.log().valuesOf(field::owner));
    const FindingsModel::Entry* current = m_list->current();
    const Decision decision = current ? current->decision : Decision();
    m_history->setDecision(decision, current ? m_session.log().historyOf(current->finding->id) : QList<Event>());
    const qsizetype notes = decision.evidence.size() + decision.comments.size();
    m_tabs->setTabText(m_tabs->indexOf(m_history), notes > 0 ? tr("History · notes: %1").arg(notes) : tr("History"));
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
    m_explanation->setFinding(m_shown, m_occurrence, FixPreview(m_shown, m_session.scan(), m_session.log()),
                              {m_session.checks().errorsOf(m_shown.id), port.origin, port.verdicts.value(m_shown.id)});
}

void ReviewPage::showFixes()
{
    if (m_shown.id.isEmpty())
        return;
    showExplanation();
    showFile(QString(m_diff->contents().path), QString(m_shownHash));
}

void ReviewPage::showFile(const QString& path, const QString& hash)
{
    m_shownHash = hash;
    const ScanResult& scan = *m_session.scan();
    m_diff->offerPort(scan.port.origin);
    m_diff->setContents(contentsOf(path, hash, scan, m_session.log(), m_diff->showsPort()));
    m_diff->cudaPane()->setMarks(marksIn(path, hash, scan, m_diff->alignment().cuda.lines));
    m_diff->hipPane()->setMarks(m_diff->showsPort() ? marksInPort(path, scan, m_diff->alignment().hip.lines)
                                                    : QList<Mark>());
    m_diff->cudaPane()->setCurrentMark(m_shown.id, m_occurrence);
}

void ReviewPage::edit(const QString& field, const QString& value)
{
    const QList<Change> changes =
        mapped(m_targets, [&](const Finding& finding) { return changeOf(finding, field, value); });
    m_undoStack.push(new DecisionCommand(m_session, changes, field::labelOf(field)));
}

void ReviewPage::decideFixes(FixState state)
{
    QList<Change> changes;
    for (const Finding& finding : std::as_const(m_targets))
        changes += portside::decideFixes(finding, state);
    m_undoStack.push(new DecisionCommand(m_session, changes, field::labelOf(field::fix)));
}

void ReviewPage::editHunk()
{
    if (m_diff->showsPort())
        m_diff->togglePort();
    // Copies, as a scan may end while the dialog is open.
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
    // The new text was made from that of the earlier edits of these lines, so it takes their place.
    for (const ReviewedFix& earlier : allFixes(*scan, m_session.log())) {
        if (earlier.isOwn() && earlier.fix.file == shown.path && overlapsAny(hunk.range, earlier.fix.edits))
            changes.append({earlier.finding, earlier.field});
    }
    m_undoStack.push(new DecisionCommand(m_session, changes, field::labelOf(field::edit)));
}

bool ReviewPage::classify(std::optional<RemediationClass> remediationClass)
{
    QList<Change> changes;
    QList<Finding> blockers;
    for (const Finding& finding : std::as_const(m_targets)) {
        const RemediationClass chosen = remediationClass.value_or(finding.suggestedClass);
        changes.append(changeOf(finding, field::remediationClass, nameOf(chosen)));
        if (chosen == RemediationClass::Blocked && decisionOf(finding, m_session.log()).revisitWhen.isEmpty())
            blockers.append(finding);
    }
    if (!blockers.isEmpty()) {
        bool confirmed = false;
        const QString condition =
            QInputDialog::getText(this, tr("Currently Blocked"), tr("When should someone look at this again?"),
                                  QLineEdit::Normal, {}, &confirmed);
        if (!confirmed) {
            showDecisions();
            return false;
        }
        for (const Finding& finding : std::as_const(blockers))
            changes.append(changeOf(finding, field::revisitWhen, condition.trimmed()));
    }
    m_undoStack.push(new DecisionCommand(m_session, changes, field::labelOf(field::remediationClass)));
    return true;
}

void ReviewPage::classifyAndAdvance(std::optional<RemediationClass> remediationClass)
{
    // Asked first, as the edit may move the findings to another group.
    const QString next = m_list->neighbour(1);
    if (classify(remediationClass))
        m_list->select(next);
}

} // namespace portside
