// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "decisionlog.h"

/// The names of fields, as events store them.
namespace portside::field {

inline const QString remediationClass = "class";
inline const QString status = "status";
/// Why the finding is an accepted risk or a false positive.
inline const QString reason = "reason";
inline const QString owner = "owner";
inline const QString criticality = "criticality";
inline const QString acceptancePath = "acceptance_path";
inline const QString revisitWhen = "revisit_when";
/// A link to the issue tracker, as `ticketLink` returns it.
inline const QString ticket = "ticket";
/// Holds a `ManualFinding`.
inline const QString definition = "definition";
/// Holds the subject of the finding that this one was an occurrence of.
inline const QString splitFrom = "split_from";

/// The remaining fields are lists. An item of `evidence` holds a `Proof`.
inline const QString evidence = "evidence";
inline const QString comment = "comment";
/// An item is named by the id of a rule's fix.
inline const QString fix = "fix";
/// An item holds an `OwnEdit`.
inline const QString edit = "edit";
/// An item says where an occurrence that was split off has been seen.
inline const QString anchor = "anchor";

/// Each item of a list is a field of its own, so that two people adding to one list never conflict.
QString newItemOf(const QString& list);
/// Returns the list that a field is an item of, or else the field itself.
QString kindOf(const QString& field);
/// Returns the items of a list that are set, oldest first. For an item in conflict, it picks a head that sets it.
QList<Event> itemsOf(const QMap<QString, QList<Event>>& heads, const QString& list);
/// Returns the field's label in the user's language.
QString labelOf(const QString& field);

} // namespace portside::field
