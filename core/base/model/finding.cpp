// SPDX-License-Identifier: GPL-3.0-or-later
#include "finding.h"

#include "core/base/util/hash.h"
#include "core/base/util/lists.h"

namespace portside {

bool Finding::isHandledByDefault() const
{
    return !occurrences.isEmpty() && std::ranges::all_of(occurrences, &Occurrence::isHandled);
}

QStringList Finding::files() const
{
    return sortedUnique(mapped(occurrences, &Occurrence::file));
}

QStringList Finding::symbols() const
{
    return sortedUnique(mapped(occurrences, &Occurrence::symbol));
}

// A fix may merely insert text before or after the occurrence, so an edit earlier on its line or at its end counts too.
bool editReaches(const Edit& edit, const Occurrence& occurrence)
{
    const int lineStart = occurrence.range.begin - (occurrence.column - 1);
    return edit.range.end >= lineStart && edit.range.begin <= occurrence.range.end;
}

bool fixReaches(const Fix& fix, const Occurrence& occurrence)
{
    return fix.file == occurrence.file &&
           std::ranges::any_of(fix.edits, [&](const Edit& edit) { return editReaches(edit, occurrence); });
}

QString findingId(const QString& rule, const QString& key)
{
    return hashOfParts({rule, key});
}

QString idInSubject(const QString& subject)
{
    constexpr int hashLength = 16;
    const bool hasBody = subject.size() == 2 * hashLength + 1 && subject[hashLength] == '@' && !subject.contains('/');
    return hasBody ? subject.left(hashLength) : subject;
}

QString codeHashOf(const QList<Occurrence>& occurrences)
{
    QStringList hashes = mapped(occurrences, &Occurrence::code);
    hashes.sort();
    return hashOfParts(hashes);
}

Detection detectionOf(const Finding& now, const Finding* before)
{
    if (!before || before->detection == Detection::Gone)
        return Detection::New;
    return before->fingerprint.code == now.fingerprint.code ? Detection::Present : Detection::Changed;
}

bool reviewedBefore(const Finding& left, const Finding& right)
{
    const auto rank = [](const Finding& finding) {
        return std::tuple(finding.detection == Detection::Gone, finding.built == Built::No,
                          finding.isHandledByDefault(), finding.failsAs,
                          finding.suggestedClass == RemediationClass::Automatic, finding.causeId() != finding.id,
                          std::cref(finding.rule), std::cref(finding.key));
    };
    return rank(left) < rank(right);
}

} // namespace portside
