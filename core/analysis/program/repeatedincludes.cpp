// SPDX-License-Identifier: GPL-3.0-or-later
#include "repeatedincludes.h"

#include <QRegularExpression>

namespace portside {
namespace {

/// The headers that a file has included so far.
class IncludedHeaders {
public:
    explicit IncludedHeaders(const SourceText& text) : m_text(text) {}

    /// Returns false if the header is sure to be included already at the offset.
    bool add(const QByteArray& header, int offset)
    {
        if (std::ranges::any_of(m_reach.values(header), [&](Range range) { return range.contains(offset); }))
            return false;
        Range reach{offset, INT_MAX};
        for (const Branch& branch : m_text.branches()) {
            if (branch.body.contains(offset))
                reach.end = std::min(reach.end, branch.body.end);
        }
        m_reach.insert(header, reach);
        return true;
    }

private:
    const SourceText& m_text;
    QMultiHash<QByteArray, Range> m_reach;
};

/// The whole line with its end, if it holds nothing but the directive and a comment that ends there.
std::optional<Range> lineOfInclude(const SourceText& text, const IncludeLine& include)
{
    static const QRegularExpression comment(R"(^\s*(//[^\\]*|/\*.*\*/\s*)?$)");
    const Range line = text.lines().rangeOf(text.lines().lineOf(include.start));
    const qsizetype lineFeed = text.bytes().indexOf('\n', include.range.end);
    if (lineFeed < 0 || !text.text(Range{line.begin, include.start}).trimmed().isEmpty() ||
        !text.text(Range{include.range.end, int(lineFeed)}).contains(comment))
        return std::nullopt;
    return Range{line.begin, int(lineFeed) + 1};
}

} // namespace

QList<Edit> withoutRepeatedIncludes(const SourceText& text, const QList<Edit>& edits)
{
    static const QRegularExpression inserted(R"(#include <([^>]+)>\r?\n)");
    IncludedHeaders included(text);
    QList<Edit> kept;
    for (Edit edit : edits) {
        const auto include =
            std::ranges::find(text.includes(), Range{edit.range.begin - 1, edit.range.end + 1}, &IncludeLine::range);
        if (edit.isRename && include != text.includes().end()) {
            const std::optional<Range> line = lineOfInclude(text, *include);
            if (!included.add(edit.replacement, include->start) && line &&
                (kept.isEmpty() || kept.last().range.end <= line->begin))
                edit = {*line, {}};
        } else if (edit.range.size() == 0 && edit.replacement.startsWith("#include <")) {
            for (const QRegularExpressionMatch& match : inserted.globalMatch(QString::fromUtf8(edit.replacement))) {
                if (!included.add(match.captured(1).toUtf8(), edit.range.begin))
                    edit.replacement.replace(match.captured().toUtf8(), "");
            }
        }
        if (edit.range.size() > 0 || !edit.replacement.isEmpty())
            kept.append(edit);
    }
    return kept;
}

} // namespace portside
