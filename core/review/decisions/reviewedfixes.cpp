// SPDX-License-Identifier: GPL-3.0-or-later
#include "reviewedfixes.h"

#include "decision.h"
#include "ownedit.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

QString fieldOf(const Fix& fix)
{
    return field::fix + '/' + fix.id;
}

// A fix counts as undecided while people disagree about it.
QString agreedValue(const QList<Event>& heads)
{
    const QStringList values = sortedUnique(mapped(heads, &Event::value));
    return values.size() == 1 ? values.first() : QString();
}

// Every instantiation of an optimised kernel must have given the same results with the fix, on every target.
bool isOffered(const Fix& fix, const ScanResult& scan)
{
    const auto agrees = [&](const Kernel& kernel) {
        return kernel.file != fix.file || !fix.kernels.contains(kernel.name) ||
               std::ranges::any_of(scan.simulations, [&](const Simulation& simulation) {
                   return simulation.kernel == kernel.fullName() && simulation.target == kernel.target &&
                          simulation.agreeingFixes.contains(fix.id);
               });
    };
    return fix.kernels.isEmpty() || std::ranges::all_of(scan.kernels, agrees);
}

ReviewedFix ownFix(const Finding& finding, const QString& field, const QString& value, const ScanResult& scan)
{
    OwnEdit own = OwnEdit::fromJson(value);
    if (!scan.files.contains(own.file) && !finding.enclosing.file.isEmpty())
        own.file = finding.enclosing.file;
    const std::optional<Edit> edit = own.locatedIn(scan.texts.value(scan.files.value(own.file).hash));
    const Fix fix{field.section('/', 1), Message::tr("A reviewer's manual edit"), own.file,
                  edit ? QList{*edit} : QList<Edit>()};
    return {finding.id, field, fix, edit ? FixState::Accepted : FixState::Stale, own.lines == OwnEdit::withheldLines};
}

} // namespace

bool ReviewedFix::isOwn() const
{
    return field::kindOf(field) == field::edit;
}

QList<ReviewedFix> fixesOf(const Finding& finding, const ScanResult& scan, const DecisionLog& log)
{
    QMap<QString, QList<Event>> heads = log.headsOf(finding.subject());
    QList<ReviewedFix> fixes;
    for (const Fix& fix : finding.fixes) {
        ReviewedFix& reviewed = fixes.emplace_back(ReviewedFix{finding.id, fieldOf(fix), fix});
        const QString value = agreedValue(heads.value(reviewed.field));
        for (const FixState state : {FixState::Accepted, FixState::Rejected})
            reviewed.state = value == nameOf(state) ? state : reviewed.state;
        if (reviewed.state == FixState::Offered && !isOffered(fix, scan))
            fixes.removeLast();
    }
    for (const Fix& fix : finding.fixes)
        heads.remove(fieldOf(fix));
    for (const QList<Event>& ofField : std::as_const(heads)) {
        const QString& name = ofField.first().field;
        const QString value = agreedValue(ofField);
        if (field::kindOf(name) == field::edit && !value.isEmpty())
            fixes.append(ownFix(finding, name, value, scan));
        else if (field::kindOf(name) == field::fix && value == nameOf(FixState::Accepted))
            fixes.append({finding.id,
                          name,
                          {name.section('/', 1), Message::tr("A fix that was accepted earlier")},
                          FixState::Stale});
    }
    // A finding is usually gone because its fix was applied to the code, so its stale fixes are hidden. So is a rule's
    // fix that the default translation has made needless.
    fixes.removeIf([&](const ReviewedFix& fix) {
        return fix.state == FixState::Stale &&
               (finding.detection == Detection::Gone || (!fix.isOwn() && finding.isHandledByDefault()));
    });
    return fixes;
}

QList<ReviewedFix> allFixes(const ScanResult& scan, const DecisionLog& log)
{
    QList<ReviewedFix> fixes;
    for (const Finding& finding : scan.findings)
        fixes += fixesOf(finding, scan, log);
    return fixes;
}

QList<ReviewedFix> decidedFixes(const ScanResult& scan, const DecisionLog& log)
{
    const QSet<QString> decided = log.findingsWithAny(field::fix) + log.findingsWithAny(field::edit);
    QList<ReviewedFix> fixes;
    for (const Finding& finding : scan.findings) {
        if (decided.contains(finding.id))
            fixes += fixesOf(finding, scan, log);
    }
    return fixes;
}

bool isHandledWithFixes(const Finding& finding, const QMap<QString, QList<Event>>& heads)
{
    QList<Fix> accepted = finding.fixes;
    accepted.removeIf(
        [&](const Fix& fix) { return agreedValue(heads.value(fieldOf(fix))) != nameOf(FixState::Accepted); });
    return !finding.occurrences.isEmpty() &&
           std::ranges::all_of(finding.occurrences, [&](const Occurrence& occurrence) {
               return occurrence.isHandled ||
                      std::ranges::any_of(accepted, [&](const Fix& fix) { return fixReaches(fix, occurrence); });
           });
}

QList<ReviewedFix> withAllParts(const QList<ReviewedFix>& fixes, const ScanResult& scan)
{
    QList<ReviewedFix> whole;
    QSet<QString> completed;
    for (const ReviewedFix& own : fixes) {
        if (!isShared(own, scan)) {
            whole.append(own);
        } else if (!completed.contains(own.fix.id)) {
            completed.insert(own.fix.id);
            for (const Fix& part : scan.sharedFixes) {
                if (part.id == own.fix.id)
                    whole.append({own.finding, own.field, part, own.state});
            }
        }
    }
    return whole;
}

bool isShared(const ReviewedFix& fix, const ScanResult& scan)
{
    return fix.state != FixState::Stale &&
           std::ranges::find(scan.sharedFixes, fix.fix.id, &Fix::id) != scan.sharedFixes.end();
}

QList<Change> decideFixes(const QList<const Finding*>& findings, FixState state, const ScanResult& scan)
{
    const QStringList sharedIds = sortedUnique(mapped(scan.sharedFixes, &Fix::id));
    QList<Change> changes;
    QSet<QString> decidedShared;
    for (const Finding* finding : findings) {
        QStringList fields;
        for (const Fix& fix : finding->fixes) {
            if (sharedIds.contains(fix.id))
                decidedShared << fix.id;
            else if (isOffered(fix, scan))
                fields << fieldOf(fix);
        }
        fields.removeDuplicates();
        changes += mapped(fields, [&](const QString& field) { return changeOf(*finding, field, nameOf(state)); });
    }
    for (const QString& id : std::as_const(decidedShared)) {
        for (const Finding& finding : scan.findings) {
            if (const auto part = std::ranges::find(finding.fixes, id, &Fix::id); part != finding.fixes.end())
                changes << changeOf(finding, fieldOf(*part), nameOf(state));
        }
    }
    return changes;
}

QList<Change> decideFixes(const Finding& finding, FixState state, const ScanResult& scan)
{
    return decideFixes(QList{&finding}, state, scan);
}

} // namespace portside
