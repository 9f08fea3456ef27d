// SPDX-License-Identifier: GPL-3.0-or-later
#include "decision.h"

#include "core/base/lists.h"

#include <QUuid>

namespace portside {
namespace {

Message whatChanged(const Basis& judged, const Finding& finding)
{
    if (finding.detection == Detection::Gone)
        return {};
    if (judged.code != finding.basis.code)
        return Message::tr("Its code has changed since it was resolved.");
    if (judged.flags != finding.basis.flags)
        return Message::tr("Its compiler options have changed since it was resolved.");
    if (judged.stack != finding.basis.stack)
        return Message::tr("Its targets or the catalog have changed since it was resolved.");
    return {};
}

QList<Event> itemsOf(const QMap<QString, QList<Event>>& heads, const QString& list)
{
    QList<Event> items;
    for (const QList<Event>& ofField : heads) {
        if (field::kindOf(ofField.first().field) == list && !ofField.first().value.isEmpty())
            items.append(ofField.first());
    }
    std::ranges::stable_sort(items, {}, &Event::time);
    return items;
}

} // namespace

QString field::newItemOf(const QString& list)
{
    return list + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString field::kindOf(const QString& field)
{
    return field.section('/', 0, 0);
}

QString field::labelOf(const QString& field)
{
    static const QHash<QString, Message> labels{{remediationClass, Message::tr("Class")},
                                                {status, Message::tr("Status")},
                                                {owner, Message::tr("Owner")},
                                                {criticality, Message::tr("Criticality")},
                                                {acceptancePath, Message::tr("Acceptance workload")},
                                                {revisitWhen, Message::tr("Revisit when")},
                                                {definition, Message::tr("Described by hand")},
                                                {evidence, Message::tr("Evidence")},
                                                {comment, Message::tr("Comment")},
                                                {fix, Message::tr("Fix")},
                                                {edit, Message::tr("Own edit")}};
    return labels.value(kindOf(field), Message::verbatim(field)).text();
}

Decision decisionOf(const Finding& finding, const DecisionLog& log)
{
    const QMap<QString, QList<Event>> heads = log.headsOf(finding.id);
    if (heads.isEmpty())
        return {};
    const auto head = [&](const QString& name) { return heads.value(name).value(0); };
    Decision decision{
        .remediationClass =
            parseName<RemediationClass>(head(field::remediationClass).value).value_or(RemediationClass::Unclassified),
        .status = parseName<Status>(head(field::status).value).value_or(Status::Open),
        .criticality = parseName<Criticality>(head(field::criticality).value).value_or(Criticality::Unassessed),
        .owner = head(field::owner).value,
        .inAcceptancePath = head(field::acceptancePath).value == "yes",
        .revisitWhen = head(field::revisitWhen).value,
        .evidence = itemsOf(heads, field::evidence),
        .comments = itemsOf(heads, field::comment)};
    if (decision.remediationClass == RemediationClass::Blocked)
        decision.blockedSince = head(field::remediationClass).time;
    for (const QList<Event>& rivals : heads) {
        if (sortedUnique(mapped(rivals, &Event::value)).size() > 1)
            decision.conflicts.insert(rivals.first().field, rivals);
    }
    if (decision.isResolved())
        decision.reopenedBecause = whatChanged(head(field::status).basis, finding);
    // While people disagree on its status, a finding does not count as resolved.
    if (!decision.reopenedBecause.isEmpty() || decision.conflicts.contains(field::status))
        decision.status = Status::Open;
    return decision;
}

} // namespace portside
