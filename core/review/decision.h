// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "decisionlog.h"

namespace portside {

/// The names of fields, as events store them.
namespace field {
inline const QString remediationClass = "class";
inline const QString status = "status";
inline const QString owner = "owner";
inline const QString criticality = "criticality";
inline const QString acceptancePath = "acceptance_path";
inline const QString revisitWhen = "revisit_when";
/// Holds a `ManualFinding`.
inline const QString definition = "definition";
inline const QString evidence = "evidence";
inline const QString comment = "comment";
/// Lists. An item of the first is named by the id of a rule's fix; one of the second holds an `OwnEdit`.
inline const QString fix = "fix";
inline const QString edit = "edit";

/// Each item of a list is a field of its own, so that two people adding to one list never conflict.
QString newItemOf(const QString& list);
/// The list that a field is an item of, or else the field itself.
QString kindOf(const QString& field);
/// In the reader's language.
QString labelOf(const QString& field);
} // namespace field

/// What people have decided about one finding, derived from the log.
struct Decision {
    RemediationClass remediationClass = RemediationClass::Unclassified;
    Status status = Status::Open;
    Criticality criticality = Criticality::Unassessed;
    QString owner;
    bool inAcceptancePath = false;
    /// Valid only while it is classed as blocked.
    QDateTime blockedSince;
    QString revisitWhen;
    /// The oldest first.
    QList<Event> evidence;
    QList<Event> comments;
    /// Set when it was resolved on a basis that no longer holds, which makes it open again.
    Message reopenedBecause;
    /// The rival events of each field that people set to different values without seeing each other's.
    QMap<QString, QList<Event>> conflicts;

    bool isResolved() const { return status != Status::Open && status != Status::InProgress; }
};

Decision decisionOf(const Finding& finding, const DecisionLog& log);

inline Change changeOf(const Finding& finding, const QString& field, const QString& value)
{
    return {finding.id, field, value, finding.basis};
}

} // namespace portside
