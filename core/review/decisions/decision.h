// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "fields.h"

namespace portside {

inline bool resolves(Status status)
{
    return status != Status::Open && status != Status::InProgress;
}

/// What people have decided about one finding, derived from the log.
struct Decision {
    RemediationClass remediationClass = RemediationClass::Unclassified;
    Status status = Status::Open;
    /// The last reason given. It is kept when the finding reopens.
    QString reason;
    Criticality criticality = Criticality::Unassessed;
    /// The assigned owner, or else the owner from a path rule.
    QString owner;
    bool inAcceptancePath = false;
    /// This is valid only while the finding is classed as blocked.
    QDateTime blockedSince;
    QString revisitWhen;
    QString ticket;
    /// Both lists are sorted oldest first.
    QList<Event> evidence;
    QList<Event> comments;
    /// This is set if the finding is open again because its resolution no longer holds.
    Message reopenedBecause;
    /// The conflicting events of each field that people set to different values without seeing each other's edits.
    QMap<QString, QList<Event>> conflicts;

    /// Whether the translation, with the accepted fixes, removes the hazard at every occurrence. The finding stays open
    /// all the same.
    bool isHandled = false;

    bool isResolved() const { return resolves(status); }
    /// Returns the evidence as people typed it.
    QStringList evidenceTexts() const;
};

Decision decisionOf(const Finding& finding, const DecisionLog& log);

/// Returns a typed link without its credentials. Throws an `Error` unless it is empty or a web address.
QString ticketLink(const QString& typed);

/// For status and evidence, use the functions in closure.h instead.
inline Change changeOf(const Finding& finding, const QString& field, const QString& value)
{
    return {finding.subject(), field, value, finding.fingerprint};
}

/// Whether someone still has work to do on it.
inline bool isPending(const Finding& finding, const Decision& decision)
{
    return finding.detection != Detection::Gone && !decision.isResolved();
}

/// Whether the translation does all the work, as the finding is handled or is a plain rename.
inline bool isTranslated(const Finding& finding, const Decision& decision)
{
    return decision.isHandled || finding.suggestedClass == RemediationClass::Automatic;
}

/// The decided class, or else the suggested one.
inline RemediationClass effectiveClass(const Finding& finding, const Decision& decision)
{
    const bool isDecided = decision.remediationClass != RemediationClass::Unclassified;
    return isDecided ? decision.remediationClass : finding.suggestedClass;
}

inline bool isBlocker(const Finding& finding, const Decision& decision)
{
    return isPending(finding, decision) && effectiveClass(finding, decision) == RemediationClass::Blocked;
}

inline bool needsReason(Status status)
{
    return status == Status::AcceptedRisk || status == Status::FalsePositive;
}

} // namespace portside
