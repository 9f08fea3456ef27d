// SPDX-License-Identifier: GPL-3.0-or-later
#include "reviewedfixes.h"

#include "decision.h"
#include "ownedit.h"

#include "core/base/util/hash.h"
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

// A fix may merely insert text before or after the occurrence, so an edit earlier on its line or at its end counts too.
bool fixReaches(const Fix& fix, const Occurrence& occurrence)
{
    const int lineStart = occurrence.range.begin - (occurrence.column - 1);
    return fix.file == occurrence.file && std::ranges::any_of(fix.edits, [&](const Edit& edit) {
               return edit.range.end >= lineStart && edit.range.begin <= occurrence.range.end;
           });
}

QList<Change> decideFixes(const Finding& finding, FixState state, const ScanResult& scan)
{
    QList<Fix> offered = finding.fixes;
    offered.removeIf([&](const Fix& fix) { return !isOffered(fix, scan); });
    QStringList fields = mapped(offered, fieldOf);
    fields.removeDuplicates();
    QList<Change> changes =
        mapped(fields, [&](const QString& field) { return changeOf(finding, field, nameOf(state)); });
    // A fix that spans files has its rule's hash as its id, and is decided for all findings that offer it.
    const Fix shared{hashOfParts({finding.rule})};
    for (const Finding& other : fields.contains(fieldOf(shared)) ? scan.findings : QList<Finding>()) {
        if (other.id != finding.id && std::ranges::count(other.fixes, shared.id, &Fix::id) > 0)
            changes << changeOf(other, fieldOf(shared), nameOf(state));
    }
    return changes;
}

} // namespace portside
