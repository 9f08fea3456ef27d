// SPDX-License-Identifier: GPL-3.0-or-later
#include "edits.h"

namespace portside {

EditedText applyEdits(const QByteArray& original, const QList<Edit>& edits)
{
    EditedText edited;
    int copied = 0;
    for (const Edit& edit : edits) {
        edited.bytes += original.mid(copied, edit.range.begin - copied);
        const int begin = int(edited.bytes.size());
        edited.bytes += edit.replacement;
        edited.ranges.append({begin, int(edited.bytes.size())});
        copied = edit.range.end;
    }
    edited.bytes += original.mid(copied);
    return edited;
}

int originalOffset(int offset, const QList<Edit>& edits, const EditedText& edited)
{
    const qsizetype last =
        std::ranges::upper_bound(edited.ranges, offset, {}, &Range::begin) - edited.ranges.begin() - 1;
    if (last < 0)
        return offset;
    return edited.ranges[last].contains(offset) ? edits[last].range.begin
                                                : edits[last].range.end + offset - edited.ranges[last].end;
}

bool overlapsAny(Range range, const QList<Edit>& edits)
{
    return std::ranges::any_of(edits, [&](const Edit& edit) { return edit.range.overlaps(range); });
}

QList<Edit> withoutOverlaps(QList<Edit> edits)
{
    std::ranges::stable_sort(edits, std::less(), &Edit::range);
    QList<Edit> kept;
    for (const Edit& edit : std::as_const(edits)) {
        const auto sameRange = std::ranges::lower_bound(std::as_const(kept), edit.range, std::less(), &Edit::range);
        const bool isRepeated = std::find(sameRange, kept.cend(), edit) != kept.cend();
        if (kept.isEmpty() || (kept.last().range.end <= edit.range.begin && !isRepeated))
            kept.append(edit);
    }
    return kept;
}

QList<Edit> overlaid(QList<Edit> below, const QList<Edit>& above)
{
    below.removeIf([&](const Edit& edit) { return overlapsAny(edit.range, above); });
    below += above;
    std::ranges::stable_sort(below, std::less(), &Edit::range);
    return below;
}

} // namespace portside
