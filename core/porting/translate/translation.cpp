// SPDX-License-Identifier: GPL-3.0-or-later
#include "translation.h"

#include "core/base/util/lists.h"
#include "core/source/catalog/supportheaders.h"
#include "core/source/lexer/edits.h"

namespace portside {

namespace {

QStringList supportHeadersOf(const QList<Edit>& edits)
{
    return supportHeadersDeclaring(supportNamesIn(mapped(edits, &Edit::replacement).join(' ')));
}

// A fix may replace all the default edits that needed a support header.
QList<Edit> withFixes(const FileRecord& file, const QList<Edit>& fixes)
{
    QList<Edit> edits = overlaid(file.edits, fixes);
    if (fixes.isEmpty())
        return edits;
    const QStringList needed = supportHeadersOf(edits);
    for (const QString& header : supportHeadersOf(file.edits)) {
        const QByteArray include = "#include \"" + supportHeaderPath(file.path, header).toUtf8() + '"';
        if (!needed.contains(header))
            edits.removeIf(
                [&](const Edit& edit) { return edit.range.size() == 0 && edit.replacement.contains(include); });
    }
    return edits;
}

} // namespace

Translation::Translation(const ScanResult& scan, const DecisionLog& log, FixChoice choice)
{
    if (choice == FixChoice::None)
        return;
    QList<ReviewedFix> fixes = choice == FixChoice::All ? allFixes(scan, log) : decidedFixes(scan, log);
    QHash<QString, bool> isSharedFixApplied;
    for (auto first = fixes.begin(), end = first; first != fixes.end(); first = end) {
        // The parts of a fix that spans files share their field.
        const auto ofNextFinding =
            std::find_if(first, fixes.end(), [&](const ReviewedFix& fix) { return fix.finding != first->finding; });
        const QString field = first->field;
        end = std::stable_partition(first, ofNextFinding, [&](const ReviewedFix& fix) { return fix.field == field; });
        const QList<ReviewedFix> parts(first, end);
        const bool isChosen =
            first->state == FixState::Accepted ||
            (first->state == FixState::Offered && choice == FixChoice::All && first->fix.kernels.isEmpty());
        if (first->state == FixState::Stale)
            m_leftOut.append(*first);
        else if (isChosen && !isShared(*first, scan))
            addTogether(parts);
        else if (isChosen && !isSharedFixApplied.contains(field))
            isSharedFixApplied.insert(field, addTogether(withAllParts(parts, scan)));
        else if (isChosen)
            (isSharedFixApplied[field] ? m_applied : m_leftOut) += parts;
    }
}

void Translation::add(const ReviewedFix& fix)
{
    addTogether({fix});
}

// A fix is applied completely or not at all. Two findings may ask for the same edit, as in a macro that both use.
bool Translation::addTogether(const QList<ReviewedFix>& parts)
{
    QHash<QString, QList<Edit>>& taken = parts.first().isOwn() ? m_ownEdits : m_ruleEdits;
    QHash<QString, QList<Edit>> fresh;
    bool clashes = false;
    for (const ReviewedFix& part : parts) {
        const QList<Edit> ofFile = taken.value(part.fix.file);
        QList<Edit>& edits = fresh[part.fix.file] = part.fix.edits;
        edits.removeIf([&](const Edit& edit) { return ofFile.contains(edit); });
        clashes |= std::ranges::any_of(edits, [&](const Edit& edit) { return overlapsAny(edit.range, ofFile); });
    }
    (clashes ? m_leftOut : m_applied) += parts;
    if (clashes)
        return false;
    for (const auto& [path, edits] : fresh.asKeyValueRange())
        taken[path] += edits;
    return true;
}

bool Translation::handles(const QString& finding, const Occurrence& occurrence) const
{
    return occurrence.isHandled || std::ranges::any_of(m_applied, [&](const ReviewedFix& fix) {
               return fix.finding == finding && fixReaches(fix.fix, occurrence);
           });
}

// A reviewer edits the text after the renames and fixes, so the reviewer's edit already contains those that it
// overlaps.
QList<Edit> Translation::editsOf(const FileRecord& file) const
{
    return overlaid(withFixes(file, m_ruleEdits.value(file.path)), m_ownEdits.value(file.path));
}

} // namespace portside
