// SPDX-License-Identifier: GPL-3.0-or-later
#include "decision.h"
#include "reviewedfixes.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/review/evidence/weighing.h"
#include "proof.h"
#include "retest.h"
#include <QUrl>

namespace portside {
namespace {

// People on different commits may each confirm the same status, and it holds if any of their confirmations does.
Message whyReopened(QList<Event> judgements, const Finding& finding, const DecisionLog& log)
{
    Message newest = whatChanged(judgements.first().fingerprint, finding, log);
    const QList<Event> history = newest.isEmpty() ? QList<Event>() : log.historyOf(finding.subject());
    for (qsizetype next = 0; next < judgements.size(); ++next) {
        const Event judgement = judgements[next];
        if (whatChanged(judgement.fingerprint, finding, log).isEmpty())
            return {};
        for (const Event& earlier : history) {
            if (judgement.supersedes.contains(earlier.id) && earlier.value == judgement.value &&
                !judgements.contains(earlier))
                judgements.append(earlier);
        }
    }
    return newest;
}

Message whatIsMissing(const Decision& decision, const Finding& finding, const DecisionLog& log)
{
    if (decision.status == Status::Closed) {
        const QList<Proof> proofs =
            mapped(decision.evidence, [](const Event& item) { return Proof::fromJson(item.value); });
        if (std::ranges::none_of(proofs, [&](const Proof& proof) { return fits(proof.kind, finding); }))
            return Message::tr("None of its remaining evidence can close it.");
        return objectionToEvidence(proofs, finding, log);
    }
    return needsReason(decision.status) && decision.reason.isEmpty() ? Message::tr("Its reason was removed.")
                                                                     : Message();
}

} // namespace

QStringList Decision::evidenceTexts() const
{
    return mapped(evidence, [](const Event& item) { return Proof::fromJson(item.value).text; });
}

QString ticketLink(const QString& typed)
{
    const QUrl url(typed.trimmed());
    if (!typed.trimmed().isEmpty() && (url.host().isEmpty() || (url.scheme() != "https" && url.scheme() != "http")))
        throw Error(
            Message::tr("The ticket \"%1\" is not a link. Give its address, starting with https://.").with(typed));
    return url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded);
}

Decision decisionOf(const Finding& finding, const DecisionLog& log)
{
    const QMap<QString, QList<Event>> heads = log.headsOf(finding.subject());
    if (heads.isEmpty())
        return {.owner = finding.ownerByRule, .isHandled = finding.isHandledByDefault()};
    const auto head = [&](const QString& name) { return heads.value(name).value(0); };
    const QString owner = head(field::owner).value;
    Decision decision{
        .remediationClass =
            parseName<RemediationClass>(head(field::remediationClass).value).value_or(RemediationClass::Unclassified),
        .status = parseName<Status>(head(field::status).value).value_or(Status::Open),
        .reason = head(field::reason).value,
        .criticality = parseName<Criticality>(head(field::criticality).value).value_or(Criticality::Unassessed),
        .owner = owner.isEmpty() ? finding.ownerByRule : owner,
        .inAcceptancePath = head(field::acceptancePath).value == "yes",
        .revisitWhen = head(field::revisitWhen).value,
        .ticket = head(field::ticket).value,
        .evidence = field::itemsOf(heads, field::evidence),
        .comments = field::itemsOf(heads, field::comment),
        .isHandled = isHandledWithFixes(finding, heads)};
    if (decision.remediationClass == RemediationClass::Blocked)
        decision.blockedSince = head(field::remediationClass).time;
    for (const QList<Event>& rivals : heads) {
        if (isConflict(rivals))
            decision.conflicts.insert(rivals.first().field, rivals);
    }

    // While people disagree on its status, a finding does not count as resolved.
    if (decision.conflicts.contains(field::status))
        decision.status = Status::Open;
    if (decision.isResolved())
        decision.reopenedBecause = whyReopened(heads[field::status], finding, log);
    if (decision.reopenedBecause.isEmpty())
        decision.reopenedBecause = whatIsMissing(decision, finding, log);
    if (!decision.reopenedBecause.isEmpty())
        decision.status = Status::Open;
    return decision;
}

} // namespace portside
