// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/finding.h"

#include <QDateTime>
#include <QHash>
#include <QSet>

namespace portside {

/// One edit of one field of one finding. Events are only ever added.
struct Event {
    QString id;
    QString author;
    /// For people to read. It never decides between events, as clocks differ.
    QDateTime time;
    /// Its id. Dependencies and translator runs have fields too, under names that no finding has.
    QString finding;
    QString field;
    /// Empty clears the field.
    QString value;
    /// The events whose value the author saw and replaced.
    QStringList supersedes;
    /// What the author judged.
    Basis basis;
    PORTSIDE_FIELDS(Event, id, author, time, finding, field, value, supersedes, basis)
};

/// An edit that is not yet an event.
struct Change {
    QString finding;
    QString field;
    QString value;
    Basis basis;
};

/// All events, and the state that follows from them. That state does not depend on the order in which they are added.
class DecisionLog {
public:
    explicit DecisionLog(const QList<Event>& events = {});

    /// An event that is already there is ignored.
    void add(const Event& event);

    /// Turns changes into events and adds them. A change that would change nothing gives no event.
    QList<Event> record(const QList<Change>& changes, const QString& author);
    /// The changes that would bring back today's values after `changes`.
    QList<Change> inverseOf(const QList<Change>& changes) const;

    /// For each field, the events that nothing supersedes, ordered by id. Heads that disagree are a conflict.
    QMap<QString, QList<Event>> headsOf(const QString& finding) const;
    /// Of the first head; empty when the field is not set.
    QString valueOf(const QString& finding, const QString& field) const
    {
        return headsOf(finding).value(field).value(0).value;
    }
    /// Those with an event for the field, sorted.
    QStringList subjectsWith(const QString& field) const;
    /// Every value that a field has had on any finding, sorted.
    QStringList valuesOf(const QString& field) const;
    /// In the order in which they were added.
    QList<Event> historyOf(const QString& finding) const { return m_events.value(finding); }

private:
    QHash<QString, QList<Event>> m_events;
    QSet<QString> m_ids;
    QSet<QString> m_superseded;
};

/// Who edits when no name is given: PORTSIDE_AUTHOR, else the login name.
QString defaultAuthor();

} // namespace portside
