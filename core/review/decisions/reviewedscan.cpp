// SPDX-License-Identifier: GPL-3.0-or-later
#include "reviewedscan.h"

#include "core/base/util/error.h"
#include "fields.h"
#include "manualfinding.h"
#include "pathrules.h"
#include "split.h"

namespace portside {
namespace {

void dropRenamedDuplicates(ScanResult& scan, const DecisionLog& log)
{
    if (!log.hasAny(alias::field))
        return;
    QHash<QString, QList<Finding*>> versions;
    for (Finding& finding : scan.findings) {
        if (const QStringList aliases = log.aliasesOf(finding.subject()); aliases.size() > 1)
            versions[aliases.first()].append(&finding);
    }
    QSet<QString> former;
    for (const QList<Finding*>& ofOne : std::as_const(versions)) {
        Finding* latest = std::ranges::max(
            ofOne, {}, [](const Finding* each) { return std::pair(each->isReported(), each->lastSeen); });
        for (const Finding* other : ofOne) {
            if (other == latest || other->isReported())
                continue;
            former.insert(other->id);
            if (latest->detection == Detection::New && other->lastSeen + 1 == latest->lastSeen)
                latest->detection =
                    other->fingerprint.code == latest->fingerprint.code ? Detection::Present : Detection::Changed;
        }
    }
    scan.findings.removeIf([&](const Finding& finding) { return former.contains(finding.id); });
}

} // namespace

QList<Change> movedSplits(ScanResult stored, const DecisionLog& log)
{
    dropRenamedDuplicates(stored, log);
    return applySplits(stored, log);
}

ScanResult reviewedScan(ScanResult stored, const DecisionLog& log)
{
    dropRenamedDuplicates(stored, log);
    applySplits(stored, log);
    // Modify the findings only if necessary: they are shared with the stored scan, and copying many is slow.
    if (const QList<Finding> added = manualFindings(stored, log); !added.isEmpty())
        stored.findings += added;
    if (const PathRules rules(log); !rules.all().isEmpty()) {
        for (Finding& finding : stored.findings)
            finding.ownerByRule = rules.ownerOf(finding);
    }
    if (!std::ranges::is_sorted(std::as_const(stored.findings), reviewedBefore))
        std::ranges::stable_sort(stored.findings, reviewedBefore);
    return stored;
}

bool reshapesScan(const Event& event)
{
    static const QStringList kinds{field::definition, field::splitFrom, field::anchor, alias::field};
    return event.subject == PathRules::subject || kinds.contains(field::kindOf(event.field));
}

QList<Finding> doubtfulMatchesOf(const Finding& finding, const ScanResult& reviewed, const DecisionLog& log)
{
    const auto isDecision = [](const Event& event) { return field::kindOf(event.field) != alias::field; };
    QList<Finding> candidates;
    for (const QString& id : finding.isReported() ? finding.resembles : QStringList()) {
        const Finding* earlier = reviewed.finding(id);
        if (earlier && !earlier->isReported() && !log.areToldApart(finding.subject(), earlier->subject()) &&
            std::ranges::any_of(log.historyOf(earlier->subject()), isDecision))
            candidates.append(*earlier);
    }
    return candidates;
}

Change identify(const Finding& finding, const Finding& earlier, bool isSame, const DecisionLog& log)
{
    Change link = alias::between(log.resolve(finding.subject()), log.resolve(earlier.subject()),
                                 isSame ? earlier.key + " → " + finding.key : alias::denied);
    link.fingerprint.code = earlier.enclosing.body;
    return link;
}

QList<Change> denyMatch(const Finding& finding, const QString& formerId, const DecisionLog& log)
{
    QList<Change> denials;
    const QString own = log.resolve(finding.subject());
    for (const QString& other : log.aliasesOf(own)) {
        const Change denial = alias::between(own, other, alias::denied);
        if (other != own && other.startsWith(formerId) && !log.valueOf(own, denial.field).isEmpty())
            denials.append(denial);
    }
    return denials;
}

int countDecidedButNotScanned(const ScanResult& reviewed, const DecisionLog& log)
{
    QSet<QString> decided;
    for (const QString& name : {field::remediationClass, field::status, field::owner, field::criticality}) {
        for (const QString& subject : log.subjectsWith(name))
            decided.insert(log.aliasesOf(subject).first());
    }
    for (const Finding& finding : reviewed.findings)
        decided.remove(log.aliasesOf(finding.subject()).first());
    // Manual and split findings can be removed by hand, so their absence does not indicate another commit.
    for (const QString& subject : log.subjectsWith(field::definition) + log.subjectsWith(field::splitFrom))
        decided.remove(subject);
    return int(decided.size());
}

const Finding* findingKnownAs(const QString& id, const ScanResult& reviewed, const DecisionLog& log)
{
    const QStringList aliases = log.aliasesOf(id);
    const auto found = std::ranges::find_if(
        reviewed.findings, [&](const Finding& finding) { return aliases.contains(log.resolve(finding.subject())); });
    return found == reviewed.findings.end() ? reviewed.finding(idInSubject(id)) : &*found;
}

const Finding& requireFinding(const QString& typed, const QString& project, const ScanResult& reviewed,
                              const DecisionLog& log)
{
    const QString id = typed.trimmed().toLower();
    const auto matches = [&](const Finding& finding) { return !id.isEmpty() && finding.id.startsWith(id); };
    const auto count = std::ranges::count_if(reviewed.findings, matches);
    if (count == 1)
        return *std::ranges::find_if(reviewed.findings, matches);
    if (const Finding* renamed = count == 0 ? findingKnownAs(id, reviewed, log) : nullptr)
        return *renamed;
    const Message message = count == 0 ? Message::tr("%1 has no finding \"%2\". An export lists the ids.")
                                       : Message::tr("Several findings in %1 have an id that starts with \"%2\".");
    throw Error(message.with(project, typed));
}

} // namespace portside
