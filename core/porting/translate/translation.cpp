// SPDX-License-Identifier: GPL-3.0-or-later
#include "translation.h"

#include "core/source/lexer/edits.h"

namespace portside {

Translation::Translation(const ScanResult& scan, const DecisionLog& log, FixChoice choice)
{
    if (choice == FixChoice::None)
        return;
    for (const ReviewedFix& fix : choice == FixChoice::All ? allFixes(scan, log) : decidedFixes(scan, log)) {
        if (fix.state == FixState::Stale)
            m_leftOut.append(fix);
        else if (fix.state == FixState::Accepted ||
                 (fix.state == FixState::Offered && choice == FixChoice::All && fix.fix.kernels.isEmpty()))
            add(fix);
    }
}

// A fix is applied completely or not at all. Two findings may ask for the same edit, as in a macro that both use.
void Translation::add(const ReviewedFix& fix)
{
    QList<Edit>& taken = (fix.isOwn() ? m_ownEdits : m_ruleEdits)[fix.fix.file];
    QList<Edit> fresh = fix.fix.edits;
    fresh.removeIf([&](const Edit& edit) { return taken.contains(edit); });
    const bool clashes = std::ranges::any_of(fresh, [&](const Edit& edit) { return overlapsAny(edit.range, taken); });
    (clashes ? m_leftOut : m_applied).append(fix);
    if (!clashes)
        taken += fresh;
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
    return overlaid(overlaid(file.edits, m_ruleEdits.value(file.path)), m_ownEdits.value(file.path));
}

} // namespace portside
