// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/finding.h"

#include <QDateTime>
#include <QHash>
#include <QMap>
#include <QSet>

namespace portside {

/// One edit of one field of one finding. Events are only ever added.
struct Event {
    QString id;
    QString author;
    /// The time is for display. It never decides between events, because clocks differ.
    QDateTime time;
    /// The event's subject: a finding, or a reserved name for something else, such as a dependency or the team.
    QString subject;
    QString field;
    /// An empty value clears the field.
    QString value;
    /// The events whose value the author saw and replaced.
    QStringList supersedes;
    /// The state of the finding when the author made the edit.
    Fingerprint fingerprint;
    PORTSIDE_FIELDS_STORED_AS("id, author, time, finding, field, value, supersedes, basis", id, author, time, subject,
                              field, value, supersedes, fingerprint)
};

/// A file that the project keeps a copy of.
struct Attachment {
    QString sha256;
    QByteArray bytes;
};

/// An edit that is not yet an event.
struct Change {
    QString subject;
    QString field;
    QString value;
    Fingerprint fingerprint;
    Attachment attachment;
};

/// An alias says that two subjects are the same finding, which then has the events of both, or that they are not.
namespace alias {
inline const QString field = "same_as";
inline const QString denied = "no";
/// `value` is `denied`, or describes the rename for people to read. Linking a subject to itself separates it from
/// earlier findings with the same id.
Change between(const QString& one, const QString& other, const QString& value);
} // namespace alias

/// All events, and the state that follows from them. That state does not depend on the order in which they are added.
class DecisionLog {
public:
    explicit DecisionLog(const QList<Event>& events = {});

    /// Ignores an event that is already in the log, and returns false for it.
    bool add(const Event& event);

    bool contains(const QString& event) const { return m_ids.contains(event); }
    qsizetype size() const { return m_ids.size(); }
    /// Returns all events, in no order.
    QList<Event> events() const;

    /// Turns changes into events and adds them. A change that would change nothing gives no event.
    QList<Event> record(const QList<Change>& changes, const QString& author);
    /// Returns the changes that would restore the current values after `changes`.
    QList<Change> inverseOf(const QList<Change>& changes) const;

    /// Returns each field's heads, the events that nothing supersedes, sorted by id. Heads that disagree are a
    /// conflict.
    QMap<QString, QList<Event>> headsOf(const QString& subject) const;
    /// Returns the value of the first head, or an empty string if the field is not set.
    QString valueOf(const QString& subject, const QString& field) const
    {
        return headsOf(subject).value(field).value(0).value;
    }
    /// Returns the subjects that have an event for the field, sorted.
    QStringList subjectsWith(const QString& field) const;
    /// Whether some subject has an event for a field of this kind, which is its name up to any slash.
    bool hasAny(const QString& kind) const { return m_subjectsByKind.contains(kind); }
    /// Returns the ids of the findings that an event of this kind may apply to.
    QSet<QString> findingsWithAny(const QString& kind) const;
    /// Every value that a field has had on any finding, sorted.
    QStringList valuesOf(const QString& field) const;
    /// Returns the events of the subject and of its aliases.
    QList<Event> historyOf(const QString& subject) const;
    /// Returns the heads of every field that is in conflict.
    QList<QList<Event>> conflicts() const;

    /// Returns the name under which a subject's events count. That is its finding id, unless the log records that the
    /// id has passed to this function from another.
    QString resolve(const QString& subject) const;
    /// Returns all subjects that are the same finding as this one, including itself, sorted.
    QStringList aliasesOf(const QString& subject) const;
    bool areOne(const QString& one, const QString& other) const { return aliasesOf(one).contains(resolve(other)); }
    /// Whether a person has said that they are different findings, and nobody says otherwise.
    bool areToldApart(const QString& one, const QString& other) const;

private:
    QHash<QString, QList<Event>> m_events;
    QSet<QString> m_ids;
    /// Has a key for every subject that an alias event names.
    QHash<QString, QSet<QString>> m_links;
    /// Maps a finding id to the subjects with that id that have events.
    QHash<QString, QStringList> m_versions;
    /// A subject is listed once for each event.
    QHash<QString, QStringList> m_subjectsByKind;
};

/// Returns the distinct attachments of the changes.
QList<Attachment> attachmentsOf(const QList<Change>& changes);

/// Whether heads disagree.
bool isConflict(const QList<Event>& heads);

/// Returns the author to use when none is given: PORTSIDE_AUTHOR, the name in the preferences, or the login name.
QString defaultAuthor();
/// The key of the name in the user's settings.
constexpr const char* authorSetting = "author";

} // namespace portside
