// SPDX-License-Identifier: GPL-3.0-or-later
#include "patch.h"

#include "core/base/model/lineindex.h"
#include "core/base/util/error.h"
#include "core/base/util/message.h"

#include <QScopeGuard>

#include <git2.h>

namespace portside {
namespace {

using Patch = std::unique_ptr<git_patch, decltype(&git_patch_free)>;

Patch compare(const QString& path, const std::optional<QByteArray>& before, const QByteArray& after, unsigned flags,
              unsigned contextLines)
{
    static const int initialised = git_libgit2_init();
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    options.flags = GIT_DIFF_FORCE_TEXT | flags;
    options.context_lines = contextLines;
    git_patch* patch = nullptr;
    const QByteArray name = path.toUtf8();
    if (initialised < 0 ||
        git_patch_from_buffers(&patch, before ? before->constData() : nullptr, before ? before->size() : 0, name,
                               after.constData(), after.size(), name, &options) != 0)
        throw Error(Message::tr("Cannot make a patch for %1.").with(path));
    return {patch, git_patch_free};
}

// Splits a line into words and single other characters.
QList<Range> piecesOf(const QByteArray& text, Range line)
{
    const auto isWord = [&](int offset) {
        return std::isalnum(uchar(text[offset])) || text[offset] == '_' || text[offset] < 0;
    };
    QList<Range> pieces;
    for (int offset = line.begin; offset < line.end; ++offset) {
        if (offset > line.begin && isWord(offset) && isWord(offset - 1))
            ++pieces.last().end;
        else
            pieces.append({offset, offset + 1});
    }
    return pieces;
}

void compareLines(const QByteArray& before, Range left, const QByteArray& after, Range right, QList<Edit>& edits)
{
    QList<Range> old = piecesOf(before, left);
    QList<Range> now = piecesOf(after, right);
    const auto textOf = [&](Range range) { return after.mid(range.begin, range.size()); };
    const auto agree = [&](Range one, Range other) { return before.mid(one.begin, one.size()) == textOf(other); };
    if (old.size() == now.size()) {
        for (qsizetype index = 0; index < old.size(); ++index) {
            if (!agree(old[index], now[index]))
                edits.append({old[index], textOf(now[index])});
        }
        return;
    }
    while (!old.isEmpty() && !now.isEmpty() && agree(old.first(), now.first())) {
        left.begin = old.takeFirst().end;
        right.begin = now.takeFirst().end;
    }
    while (!old.isEmpty() && !now.isEmpty() && agree(old.last(), now.last())) {
        left.end = old.takeLast().begin;
        right.end = now.takeLast().begin;
    }
    edits.append({left, textOf(right)});
}

} // namespace

QByteArray unifiedDiff(const QString& path, const std::optional<QByteArray>& before, const QByteArray& after)
{
    // The format has no way to create an empty file.
    if (before.value_or(QByteArray()) == after)
        return {};
    const Patch patch = compare(path, before, after, 0, 3);
    git_buf buffer{};
    const auto release = qScopeGuard([&] { git_buf_dispose(&buffer); });
    if (git_patch_to_buf(&buffer, patch.get()) != 0)
        throw Error(Message::tr("Cannot make a patch for %1.").with(path));
    // Drop git's own header. With it, paths would be relative to the top of the checkout, and the scanned folder may be
    // below that.
    const QByteArray text(buffer.ptr, qsizetype(buffer.size));
    QByteArray diff = text.mid(text.indexOf("\n--- ") + 1);
    // A file name that contains spaces must be followed by a tab.
    if (const qsizetype first = diff.indexOf('\n'); path.contains(' '))
        diff.insert(diff.indexOf('\n', first + 1), '\t').insert(first, '\t');
    return diff;
}

LineChanges lineChangesBetween(const QByteArray& before, const QByteArray& after)
{
    const Patch patch = compare("size", before, after, 0, 0);
    LineChanges lines;
    const git_diff_hunk* hunk = nullptr;
    for (size_t index = 0; git_patch_get_hunk(&hunk, nullptr, patch.get(), index) == 0; ++index) {
        lines.added += hunk->new_lines;
        lines.removed += hunk->old_lines;
        lines.changed += std::max(hunk->new_lines, hunk->old_lines);
    }
    return lines;
}

QByteArray withLinesOf(const QByteArray& text, const QByteArray& other)
{
    const Patch patch = compare("union", text, other, GIT_DIFF_IGNORE_WHITESPACE | GIT_DIFF_PATIENCE, 0);
    const QByteArray carriageReturn = LineIndex(text).lineEnd().chopped(1);
    const QByteArrayList wanted = other.split('\n');
    QByteArrayList lines = text.split('\n');
    const git_diff_hunk* hunk = nullptr;
    for (size_t index = git_patch_num_hunks(patch.get()); index-- > 0;) {
        git_patch_get_hunk(&hunk, nullptr, patch.get(), index);
        // For an empty side of a hunk, git gives the line before the hunk.
        const int at = hunk->old_start + std::max(0, hunk->old_lines - 1);
        for (int line = hunk->new_lines; line-- > 0;)
            lines.insert(at, wanted[hunk->new_start - 1 + line] + carriageReturn);
    }
    return lines.join('\n');
}

QList<Edit> editsBetween(const QByteArray& before, const QByteArray& after, const QList<Edit>& renames)
{
    const Patch patch = compare("port", before, after, GIT_DIFF_IGNORE_WHITESPACE_EOL, 0);
    const LineIndex left(before);
    const LineIndex right(after);
    const auto startOf = [](const LineIndex& lines, int line, const QByteArray& text) {
        return line > lines.lineCount() ? int(text.size()) : lines.rangeOf(line).begin;
    };
    QList<Edit> edits;
    const git_diff_hunk* hunk = nullptr;
    for (size_t index = 0; git_patch_get_hunk(&hunk, nullptr, patch.get(), index) == 0; ++index) {
        // For an empty side of a hunk, git gives the line before the hunk.
        const int old = hunk->old_start + (hunk->old_lines == 0 ? 1 : 0);
        const int now = hunk->new_start + (hunk->new_lines == 0 ? 1 : 0);
        const int paired = std::min(hunk->old_lines, hunk->new_lines);
        for (int line = 0; line < paired; ++line)
            compareLines(before, left.rangeOf(old + line), after, right.rangeOf(now + line), edits);
        if (hunk->old_lines == hunk->new_lines)
            continue;
        // The last line may have no line end, so the edit starts at the end of the previous line's text.
        const bool isAtEnd = old + paired > 1 && now + paired > 1 &&
                             (old + paired > left.lineCount() || now + paired > right.lineCount());
        const int from = isAtEnd ? left.rangeOf(old + paired - 1).end : startOf(left, old + paired, before);
        const int added = isAtEnd ? right.rangeOf(now + paired - 1).end : startOf(right, now + paired, after);
        edits.append({{from, startOf(left, old + hunk->old_lines, before)},
                      after.mid(added, startOf(right, now + hunk->new_lines, after) - added)});
    }
    for (Edit& edit : edits) {
        const auto same = std::ranges::lower_bound(renames, edit.range, std::less(), &Edit::range);
        edit.isRename = same != renames.end() && *same == Edit{edit.range, edit.replacement, true};
    }
    return edits;
}

} // namespace portside
