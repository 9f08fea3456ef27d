// SPDX-License-Identifier: GPL-3.0-or-later
#include "sidebyside.h"

#include "core/source/lexer/edits.h"

namespace portside {
namespace {

// The line of the translation that starts where a line of the original does; 0 when an edit runs across that start.
int matchingLine(const SideBySide& diff, const QList<Edit>& edits, const QList<Range>& results, int line)
{
    const int offset = diff.cuda.lines.rangeOf(line).begin;
    // Whole lines inserted at the start of a line come before that line. Any other edit there is part of the line.
    const auto isBefore = [&](const Edit& edit) {
        const bool wholeLines = edit.replacement.endsWith('\n') || edit.replacement.endsWith('\r');
        return edit.range.begin < offset || (edit.range.end == offset && wholeLines);
    };
    const qsizetype count = std::ranges::partition_point(edits, isBefore) - edits.begin();
    if (count > 0 && edits[count - 1].range.end > offset)
        return 0;
    const int moved = count == 0 ? offset : offset - edits[count - 1].range.end + results[count - 1].end;
    const int candidate = diff.hip.lines.lineOf(moved);
    return diff.hip.lines.rangeOf(candidate).begin == moved ? candidate : 0;
}

void alignRows(SideBySide& diff, const QList<Edit>& edits, const QList<Range>& results)
{
    int left = 1;
    int right = 1;
    const auto fillUpTo = [&](int leftEnd, int rightEnd) {
        while (left < leftEnd || right < rightEnd) {
            diff.cuda.lineOfRow.append(left < leftEnd ? left++ : 0);
            diff.hip.lineOfRow.append(right < rightEnd ? right++ : 0);
        }
    };
    for (int line = 1; line <= diff.cuda.lines.lineCount(); ++line) {
        if (const int match = matchingLine(diff, edits, results, line))
            fillUpTo(line, match);
    }
    fillUpTo(diff.cuda.lines.lineCount() + 1, diff.hip.lines.lineCount() + 1);
}

QList<RowChange> changesByLine(const DiffSide& side)
{
    // Line 0 is the blank filler that is shown opposite an added or removed line.
    QList<RowChange> changes(side.lines.lineCount() + 1, RowChange::None);
    changes[0] = RowChange::Changed;
    for (const LineSpan& span : side.renamed)
        changes[span.line] = RowChange::Renamed;
    for (const LineSpan& span : side.changed)
        changes[span.line] = RowChange::Changed;
    return changes;
}

} // namespace

QList<LineSpan> spansOf(const LineIndex& lines, Range range)
{
    QList<LineSpan> spans;
    for (int line = lines.lineOf(range.begin); range.size() > 0 && line <= lines.lineOf(range.end - 1); ++line) {
        const Range whole = lines.rangeOf(line);
        const int start = lines.columnOf(std::clamp(range.begin, whole.begin, whole.end));
        spans.append({line, start - 1, lines.columnOf(std::clamp(range.end, whole.begin, whole.end)) - start});
    }
    return spans;
}

SideBySide alignTranslation(const QByteArray& original, const QList<Edit>& edits)
{
    const EditedText edited = applyEdits(original, edits);
    SideBySide diff{.cuda = {original, LineIndex(original)}, .hip = {edited.bytes, LineIndex(edited.bytes)}};
    alignRows(diff, edits, edited.ranges);
    for (qsizetype index = 0; index < edits.size(); ++index) {
        const auto spans = edits[index].isRename ? &DiffSide::renamed : &DiffSide::changed;
        diff.cuda.*spans += spansOf(diff.cuda.lines, edits[index].range);
        diff.hip.*spans += spansOf(diff.hip.lines, edited.ranges[index]);
    }
    const QList<RowChange> left = changesByLine(diff.cuda);
    const QList<RowChange> right = changesByLine(diff.hip);
    for (qsizetype row = 0; row < diff.cuda.lineOfRow.size(); ++row)
        diff.rows.append(std::max(left[diff.cuda.lineOfRow[row]], right[diff.hip.lineOfRow[row]]));
    return diff;
}

} // namespace portside
