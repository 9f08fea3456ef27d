// SPDX-License-Identifier: GPL-3.0-or-later
#include "hunk.h"

#include "core/source/lexer/edits.h"

#include "core/base/model/lineindex.h"

#include <QStringList>

namespace portside {
namespace {

QString withLineFeeds(const QByteArray& bytes)
{
    return QString::fromUtf8(bytes).replace("\r\n", "\n").replace('\r', '\n');
}

} // namespace

Hunk hunkAt(const QByteArray& text, const QList<Edit>& edits, int firstLine, int lastLine)
{
    const LineIndex lines(text);
    const Range range{lines.rangeOf(firstLine).begin, lines.rangeOf(lastLine).end};
    QList<Edit> inside;
    for (Edit edit : edits) {
        if (!edit.range.overlaps(range))
            continue;
        const int first = std::min(firstLine, lines.lineOf(edit.range.begin));
        const int last = std::max(lastLine, lines.lineOf(edit.range.end));
        if (first < firstLine || last > lastLine)
            return hunkAt(text, edits, first, last);
        edit.range = {edit.range.begin - range.begin, edit.range.end - range.begin};
        inside.append(edit);
    }
    const QByteArray original = text.mid(range.begin, range.size());
    return {firstLine, lastLine, range, withLineFeeds(original), withLineFeeds(applyEdits(original, inside).bytes)};
}

} // namespace portside
