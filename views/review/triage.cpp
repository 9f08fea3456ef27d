// SPDX-License-Identifier: GPL-3.0-or-later
#include "triage.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/review/decisions/reviewedscan.h"
#include "core/review/decisions/split.h"
#include "statusdialog.h"
#include "views/common/alerts.h"
#include "views/common/decisioncommand.h"

#include <QInputDialog>

namespace portside {

Triage::Triage(Session& session, QUndoStack& undoStack, QWidget* page)
    : QObject(page), m_session(session), m_undoStack(undoStack), m_page(page), m_advisor(session)
{
    connect(&m_advisor, &OwnerAdvisor::chosen, this, &Triage::assignOwners);
    connect(&m_advisor, &OwnerAdvisor::failed, this, [this](const QString& message) { showError(m_page, message); });
}

void Triage::setTargets(const QList<const Finding*>& findings)
{
    m_targets = findings;
    m_scanOfTargets = m_session.scan();
}

QList<Finding> Triage::copiedTargets() const
{
    return mapped(m_targets, [](const Finding* finding) { return *finding; });
}

void Triage::push(const QList<Change>& changes, const QString& text)
{
    m_undoStack.push(new DecisionCommand(m_session, changes, text));
}

bool Triage::attempt(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error& error) {
        showError(m_page, error.message());
        return false;
    }
}

void Triage::edit(const QString& field, const QString& value)
{
    attempt([&] {
        const bool isEvidence = field::kindOf(field) == field::evidence && !value.isEmpty();
        const Proof proof = isEvidence ? Proof::read(value, evidenceFolders(m_session)) : Proof();
        const QString spelled = field == field::owner    ? Team(m_session.log()).nameFor({value})
                                : field == field::ticket ? ticketLink(value)
                                                         : value;
        QList<Change> changes;
        for (const Finding* finding : std::as_const(m_targets))
            changes += isEvidence ? addEvidence(*finding, {proof}, m_session.log())
                                  : QList{changeOf(*finding, field, spelled)};
        push(changes, field::labelOf(field));
    });
}

bool Triage::classify(std::optional<RemediationClass> remediationClass)
{
    return classifyFindings(m_targets, remediationClass);
}

bool Triage::classifyFindings(const QList<const Finding*>& findings, std::optional<RemediationClass> remediationClass)
{
    QList<Change> changes;
    QList<Finding> blockers;
    for (const Finding* finding : findings) {
        const RemediationClass chosen = remediationClass.value_or(finding->suggestedClass);
        changes.append(changeOf(*finding, field::remediationClass, nameOf(chosen)));
        if (chosen == RemediationClass::Blocked && decisionOf(*finding, m_session.log()).revisitWhen.isEmpty())
            blockers.append(*finding);
    }
    if (!blockers.isEmpty()) {
        bool confirmed = false;
        const QString question =
            findings.size() == 1
                ? tr("When should someone look at this again?")
                : tr("When should someone look at the %n blocked finding(s) again?", nullptr, int(blockers.size()));
        const QString condition =
            QInputDialog::getText(m_page, tr("Currently Blocked"), question, QLineEdit::Normal, {}, &confirmed);
        if (!confirmed)
            return false;
        for (const Finding& finding : std::as_const(blockers))
            changes.append(changeOf(finding, field::revisitWhen, condition.trimmed()));
    }
    push(changes, field::labelOf(field::remediationClass));
    return true;
}

void Triage::acceptSuggestions(const QList<const ListedFinding*>& entries)
{
    QList<const Finding*> findings;
    for (const ListedFinding* entry : entries) {
        if (entry->decision.remediationClass == RemediationClass::Unclassified &&
            entry->finding->detection != Detection::Gone &&
            !entry->decision.conflicts.contains(field::remediationClass))
            findings.append(entry->finding);
    }
    if (classifyFindings(findings, {}))
        showStatus(tr("Accepted %n suggestion(s). Press Ctrl+Z to undo.", nullptr, int(findings.size())));
}

bool Triage::setStatus(Status status)
{
    // This is a copy, because a scan may end while the dialog is open.
    const QList<Finding> findings = copiedTargets();
    std::optional<Justification> justification;
    const auto decide = [&] {
        justification = askForJustification(status, findings, m_session, m_page);
        QList<Change> changes;
        for (const Finding& finding : justification ? findings : QList<Finding>())
            changes += changeStatus(status, finding, *justification, m_session.log());
        push(changes, field::labelOf(field::status));
    };
    return attempt(decide) && justification;
}

void Triage::stepCriticality(int direction)
{
    const auto stepped = [&](const Finding& finding) {
        const int level = int(decisionOf(finding, m_session.log()).criticality) + direction;
        return changeOf(finding, field::criticality,
                        nameOf(Criticality(std::clamp(level, 0, int(Criticality::Critical)))));
    };
    push(mapped(copiedTargets(), stepped), field::labelOf(field::criticality));
}

void Triage::decideFixes(FixState state)
{
    push(portside::decideFixes(m_targets, state, *m_session.scan()), field::labelOf(field::fix));
}

void Triage::denyMatches()
{
    QList<Change> changes;
    for (const Finding* finding : std::as_const(m_targets))
        changes += denyMatch(*finding, {}, m_session.log());
    push(changes, field::labelOf(alias::field));
}

void Triage::assignSuggestedOwners()
{
    QList<Finding> unowned = copiedTargets();
    unowned.removeIf([this](const Finding& finding) { return !needsOwner(finding, m_session.log()); });
    showStatus(tr("Reading CODEOWNERS and git blame…"));
    m_advisor.chooseFor(unowned);
}

void Triage::assignOwners(const QHash<QString, QString>& owners)
{
    const QList<Change> changes = portside::assignOwners(owners, *m_session.scan(), m_session.log());
    push(changes, field::labelOf(field::owner));
    showStatus(changes.isEmpty()
                   ? tr("CODEOWNERS and git blame suggest no owner for the selected unowned findings.")
                   : tr("Assigned an owner to %n finding(s). Press Ctrl+Z to undo.", nullptr, int(changes.size())));
}

QString Triage::splitOrRejoin(const Finding& finding, int occurrence)
{

    QString id = finding.splitFrom;
    attempt([&] {
        if (!id.isEmpty())
            return push({rejoin(finding)}, tr("Rejoin"));
        const Split split = splitOff(finding, occurrence, *m_session.scan(), m_session.log());
        id = split.part.id;
        push(split.changes, tr("Split"));
    });
    return id;
}

} // namespace portside
