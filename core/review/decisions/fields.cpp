// SPDX-License-Identifier: GPL-3.0-or-later
#include "fields.h"

#include <QUuid>

#include <atomic>

namespace portside::field {

QString newItemOf(const QString& list)
{
    // The items of one edit have the same time, so a serial number keeps them in order.
    static std::atomic<int> serial;
    return list + QString("/%1-").arg(serial++, 6, 10, QChar('0')) + QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QString kindOf(const QString& field)
{
    return field.left(field.indexOf('/'));
}

QList<Event> itemsOf(const QMap<QString, QList<Event>>& heads, const QString& list)
{
    QList<Event> items;
    for (const QList<Event>& ofField : heads) {
        const auto set = std::ranges::find_if(ofField, [](const Event& head) { return !head.value.isEmpty(); });
        if (set != ofField.end() && kindOf(set->field) == list)
            items.append(*set);
    }
    std::ranges::stable_sort(items, {}, &Event::time);
    return items;
}

QString labelOf(const QString& field)
{
    static const QHash<QString, Message> labels{{remediationClass, Message::tr("Class")},
                                                {status, Message::tr("Status")},
                                                {reason, Message::tr("Reason")},
                                                {owner, Message::tr("Owner")},
                                                {criticality, Message::tr("Criticality")},
                                                {acceptancePath, Message::tr("Acceptance workload")},
                                                {revisitWhen, Message::tr("Revisit when")},
                                                {ticket, Message::tr("Ticket")},
                                                {definition, Message::tr("Manual finding")},
                                                {splitFrom, Message::tr("Split off from")},
                                                {alias::field, Message::tr("Same finding")},
                                                {evidence, Message::tr("Evidence")},
                                                {comment, Message::tr("Comment")},
                                                {fix, Message::tr("Fix")},
                                                {edit, Message::tr("Manual edit")}};
    return labels.value(kindOf(field), Message::verbatim(field)).text();
}

} // namespace portside::field
