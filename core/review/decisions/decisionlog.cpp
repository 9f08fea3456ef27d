// SPDX-License-Identifier: GPL-3.0-or-later
#include "decisionlog.h"

#include "core/base/util/lists.h"
#include "core/review/masking/maskedevents.h"
#include "fields.h"

#include <QSettings>
#include <QUuid>

namespace portside {

namespace {

// An event supersedes only events of the same finding, so findings that are unmatched get their own values back.
QMap<QString, QList<Event>> headsAmong(const QList<Event>& events)
{
    if (events.size() == 1)
        return {{events.first().field, events}};
    QSet<QString> superseded;
    for (const Event& event : events) {
        for (const QString& id : event.supersedes)
            superseded.insert(id);
    }
    QMap<QString, QList<Event>> heads;
    for (const Event& event : events) {
        if (!superseded.contains(event.id))
            heads[event.field].append(event);
    }
    for (QList<Event>& ofField : heads)
        std::ranges::sort(ofField, {}, &Event::id);
    return heads;
}

bool isAlias(const QString& field)
{
    static const QString prefix = alias::field + '/';
    return field.startsWith(prefix);
}

bool affirms(const Event& event)
{
    return !event.value.isEmpty() && event.value != alias::denied;
}

} // namespace

Change alias::between(const QString& one, const QString& other, const QString& value)
{
    const auto& [first, second] = std::minmax(one, other);
    return {first, QStringList{field, first, second}.join('/'), value};
}

QList<Attachment> attachmentsOf(const QList<Change>& changes)
{
    QHash<QString, Attachment> byHash;
    for (const Change& change : changes)
        byHash.insert(change.attachment.sha256, change.attachment);
    byHash.remove({});
    return byHash.values();
}

bool isConflict(const QList<Event>& heads)
{
    return std::ranges::any_of(heads, [&](const Event& head) {
        return isAlias(head.field) ? affirms(head) != affirms(heads.first())
                                   : !valuesAgree(head.value, heads.first().value);
    });
}

DecisionLog::DecisionLog(const QList<Event>& events)
{
    m_ids.reserve(events.size());
    for (const Event& event : events)
        add(event);
}

bool DecisionLog::add(const Event& event)
{
    if (m_ids.contains(event.id))
        return false;
    m_ids.insert(event.id);
    QList<Event>& ofSubject = m_events[event.subject];
    if (ofSubject.isEmpty())
        m_versions[idInSubject(event.subject)].append(event.subject);
    ofSubject.append(event);
    m_subjectsByKind[field::kindOf(event.field)].append(event.subject);
    if (!isAlias(event.field))
        return true;
    const bool holds = std::ranges::all_of(headsAmong(m_events[event.subject]).value(event.field), affirms);
    const QString partner = event.field.section('/', 2);
    for (const auto& [from, to] : {std::pair(event.subject, partner), {partner, event.subject}}) {
        if (holds)
            m_links[from].insert(to);
        else
            m_links[from].remove(to);
    }
    return true;
}

QList<Event> DecisionLog::record(const QList<Change>& changes, const QString& author)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<Event> events;
    for (const Change& change : changes) {

        const QList<Event> heads = headsOf(change.subject).value(change.field);
        // The same value with another fingerprint is a new event: someone has reviewed the change and confirmed it.
        const auto repeats = [&](const Event& head) {
            return head.value == change.value && head.fingerprint == change.fingerprint;
        };
        if (heads.isEmpty() ? change.value.isEmpty() : std::ranges::all_of(heads, repeats))
            continue;
        events.append({QUuid::createUuid().toString(QUuid::WithoutBraces), author, now, change.subject, change.field,
                       change.value, mapped(heads, &Event::id), change.fingerprint});
        add(events.last());
    }
    return events;
}

QList<Change> DecisionLog::inverseOf(const QList<Change>& changes) const
{
    return mapped(changes, [&](const Change& change) {
        const Event head = headsOf(change.subject).value(change.field).value(0);
        return Change{change.subject, change.field, head.value, head.fingerprint};
    });
}

QMap<QString, QList<Event>> DecisionLog::headsOf(const QString& subject) const
{
    return headsAmong(historyOf(subject));
}

QList<Event> DecisionLog::historyOf(const QString& subject) const
{
    QList<Event> events;
    if (m_ids.isEmpty())
        return events;
    for (const QString& alias : aliasesOf(subject)) {
        for (const QString& subject : m_versions.value(idInSubject(alias))) {
            if (resolve(subject) == alias)
                events += m_events[subject];
        }
    }
    return events;
}

QList<QList<Event>> DecisionLog::conflicts() const
{
    const auto firstAlias = [this](const QString& subject) { return aliasesOf(subject).first(); };
    QList<QList<Event>> all;
    for (const QString& subject : sortedUnique(mapped(m_events.keys(), firstAlias))) {
        for (const QList<Event>& heads : headsOf(subject)) {
            if (isConflict(heads))
                all.append(heads);
        }
    }
    return all;
}

QList<Event> DecisionLog::events() const
{
    QList<Event> all;
    for (const QList<Event>& ofSubject : m_events)
        all += ofSubject;
    return all;
}

QString DecisionLog::resolve(const QString& subject) const
{
    return m_links.contains(subject) ? subject : idInSubject(subject);
}

QStringList DecisionLog::aliasesOf(const QString& subject) const
{
    QStringList found{resolve(subject)};
    for (qsizetype next = 0; next < found.size(); ++next) {
        for (const QString& linked : m_links.value(found[next])) {
            if (!found.contains(linked))
                found.append(linked);
        }
    }
    found.sort();
    return found;
}

bool DecisionLog::areToldApart(const QString& one, const QString& other) const
{
    const Change link = alias::between(resolve(one), resolve(other), {});
    const QList<Event> heads = headsOf(link.subject).value(link.field);
    return !heads.isEmpty() &&
           std::ranges::all_of(heads, [](const Event& head) { return head.value == alias::denied; });
}

QStringList DecisionLog::subjectsWith(const QString& field) const
{
    QStringList subjects = sortedUnique(m_subjectsByKind.value(field::kindOf(field)));
    subjects.removeIf([&](const QString& subject) {
        const QList<Event> events = m_events[subject];
        return std::ranges::find(events, field, &Event::field) == events.end();
    });
    return subjects;
}

QSet<QString> DecisionLog::findingsWithAny(const QString& kind) const
{
    QSet<QString> ids;
    for (const QString& subject : m_subjectsByKind.value(kind)) {
        for (const QString& alias : aliasesOf(subject))
            ids.insert(idInSubject(alias));
    }
    return ids;
}

QStringList DecisionLog::valuesOf(const QString& field) const
{
    QSet<QString> values;
    const QStringList subjects = m_subjectsByKind.value(field::kindOf(field));
    for (const QString& subject : QSet(subjects.begin(), subjects.end())) {
        for (const Event& event : m_events[subject]) {
            if (event.field == field && !event.value.isEmpty())
                values.insert(event.value);
        }
    }
    return sortedUnique(values.values());
}

QString defaultAuthor()
{
    for (const QString& name :
         {qEnvironmentVariable("PORTSIDE_AUTHOR"), QSettings("portside", "portside").value(authorSetting).toString(),
          qEnvironmentVariable("USER"), qEnvironmentVariable("LOGNAME")}) {
        if (!name.trimmed().isEmpty())
            return name.trimmed();
    }
    return "unknown";
}

} // namespace portside
