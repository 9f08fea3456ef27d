// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisionlog.h"

#include "core/base/lists.h"

#include <QUuid>

namespace portside {

DecisionLog::DecisionLog(const QList<Event>& events)
{
    for (const Event& event : events)
        add(event);
}

void DecisionLog::add(const Event& event)
{
    if (m_ids.contains(event.id))
        return;
    m_ids.insert(event.id);
    m_events[event.finding].append(event);
    for (const QString& id : event.supersedes)
        m_superseded.insert(id);
}

QList<Event> DecisionLog::record(const QList<Change>& changes, const QString& author)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<Event> events;
    for (const Change& change : changes) {
        const QList<Event> heads = headsOf(change.finding).value(change.field);
        // The same value on another basis is news: someone looked again and still holds it.
        const auto repeats = [&](const Event& head) {
            return head.value == change.value && head.basis == change.basis;
        };
        if (heads.isEmpty() ? change.value.isEmpty() : std::ranges::all_of(heads, repeats))
            continue;
        events.append({QUuid::createUuid().toString(QUuid::WithoutBraces), author, now, change.finding, change.field,
                       change.value, mapped(heads, &Event::id), change.basis});
        add(events.last());
    }
    return events;
}

QList<Change> DecisionLog::inverseOf(const QList<Change>& changes) const
{
    return mapped(changes, [&](const Change& change) {
        const Event head = headsOf(change.finding).value(change.field).value(0);
        return Change{change.finding, change.field, head.value, head.basis};
    });
}

QMap<QString, QList<Event>> DecisionLog::headsOf(const QString& finding) const
{
    QMap<QString, QList<Event>> heads;
    for (const Event& event : historyOf(finding)) {
        if (!m_superseded.contains(event.id))
            heads[event.field].append(event);
    }
    for (QList<Event>& ofField : heads)
        std::ranges::sort(ofField, {}, &Event::id);
    return heads;
}

QStringList DecisionLog::subjectsWith(const QString& field) const
{
    QStringList subjects;
    for (auto events = m_events.begin(); events != m_events.end(); ++events) {
        if (std::ranges::find(*events, field, &Event::field) != events->end())
            subjects.append(events.key());
    }
    return sortedUnique(subjects);
}

QStringList DecisionLog::valuesOf(const QString& field) const
{
    QSet<QString> values;
    for (const QList<Event>& events : m_events) {
        for (const Event& event : events) {
            if (event.field == field && !event.value.isEmpty())
                values.insert(event.value);
        }
    }
    return sortedUnique(values.values());
}

QString defaultAuthor()
{
    for (const char* variable : {"PORTSIDE_AUTHOR", "USER", "LOGNAME"}) {
        if (QString name = qEnvironmentVariable(variable).trimmed(); !name.isEmpty())
            return name;
    }
    return "unknown";
}

} // namespace portside
