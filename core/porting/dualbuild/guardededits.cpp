// SPDX-License-Identifier: GPL-3.0-or-later
#include "guardededits.h"

#include "core/source/lexer/edits.h"
#include "core/source/lexer/hipguards.h"
#include "sharedconditions.h"

namespace portside {
namespace {

/// Finds the whole lines around an edit that a directive can precede and follow.
class GuardableLines {
public:
    GuardableLines(const SourceText& text, const QSet<QString>& macros, const QList<Edit>& edits)
        : m_text(text), m_unsplittable(text.hipGuards())
    {
        for (const Edit& edit : edits)
            m_unsplittable << edit.range;
        addTokensAndComments();
        addMacroCalls(macros);
        addConditionalChains();
    }

    Range around(Range range) const
    {
        for (Range before{-1, -1}; range != before;) {
            before = range;
            range = wholeLines(range);
            for (const Range span : m_unsplittable) {
                const auto splits = [&](int offset) { return span.begin < offset && offset < span.end; };
                if (splits(range.begin) || splits(range.end))
                    range = {std::min(range.begin, span.begin), std::max(range.end, span.end)};
            }
            for (const QList<Range>& chain : m_chains) {
                if (std::ranges::any_of(chain, [&](Range directive) { return directive.overlaps(range); }))
                    range = {std::min(range.begin, chain.first().begin), std::max(range.end, chain.last().end)};
            }
        }
        return range;
    }

private:
    bool startsLine(int offset) const
    {
        const QByteArrayView before = QByteArrayView(m_text.bytes()).first(offset);
        return offset <= byteOrderMarkSize(m_text.bytes()) ||
               (before.endsWith('\n') && !before.endsWith("\\\n") && !before.endsWith("\\\r\n"));
    }

    Range wholeLines(Range range) const
    {
        while (!startsLine(range.begin))
            --range.begin;
        while (range.end < m_text.bytes().size() && !startsLine(range.end))
            ++range.end;
        return range;
    }

    void addIfSeveralLines(Range range)
    {
        if (m_text.lines().lineOf(range.begin) != m_text.lines().lineOf(range.end))
            m_unsplittable << range;
    }

    void addTokensAndComments()
    {
        static const QRegularExpression comment(R"(//[^\n]*|/\*.*?\*/)",
                                                QRegularExpression::DotMatchesEverythingOption);
        for (int token = 0, gap = 0; token <= m_text.tokenCount(); ++token) {
            const int end = int(m_text.bytes().size());
            const Range range = token < m_text.tokenCount() ? m_text.token(token).range : Range{end, end};
            if (const QByteArray between = m_text.bytes().mid(gap, range.begin - gap); between.contains("/*")) {
                for (const QRegularExpressionMatch& match : comment.globalMatch(QString::fromLatin1(between)))
                    addIfSeveralLines({gap + int(match.capturedStart()), gap + int(match.capturedEnd())});
            }
            addIfSeveralLines(range);
            gap = range.end;
        }
    }

    // MSVC's preprocessor takes no directive among a macro's arguments.
    void addMacroCalls(const QSet<QString>& macros)
    {
        for (int token = 0; token < m_text.tokenCount(); ++token) {
            if (!m_text.isIdentifier(token) || m_text.spelling(token + 1) != "(" || m_text.token(token).inDirective)
                continue;
            const QString name = m_text.text(token);
            const int closer = m_text.closerOf(token + 1);
            if (closer > 0 && (name == name.toUpper() || name == "assert" || macros.contains(name)))
                addIfSeveralLines(m_text.rangeOf(token, closer));
        }
    }

    void addConditionalChains()
    {
        QList<QList<Range>> open;
        for (const Directive& directive : m_text.directives()) {
            if (directive.kind == DirectiveKind::If)
                open.emplace_back();
            if (open.isEmpty() || directive.kind > DirectiveKind::Endif)
                continue;
            open.last() << m_text.rangeOf(directive.first, directive.end - 1);
            if (directive.kind == DirectiveKind::Endif)
                m_chains << open.takeLast();
        }
    }

    const SourceText& m_text;
    QList<Range> m_unsplittable;
    /// The directives of each `#if` chain. A guard holds all of them or none.
    QList<QList<Range>> m_chains;
};

// New lines that are inserted after a line's indentation need no copy of that line.
Edit atStartOfLine(const SourceText& text, const Edit& edit)
{
    const int start = text.lines().rangeOf(text.lines().lineOf(edit.range.begin)).begin;
    const QByteArray indentation = text.bytes().mid(start, edit.range.begin - start);
    if (edit.range.size() > 0 || !indentation.trimmed().isEmpty() || !edit.replacement.endsWith('\n' + indentation))
        return edit;
    return {{start, start}, indentation + edit.replacement.chopped(indentation.size()), false, edit.suitsNvcc};
}

QList<Range> rangesToGuard(const SourceText& text, const QSet<QString>& macros, const QList<Edit>& edits)
{
    const GuardableLines lines(text, macros, edits);
    QList<Range> ranges;
    for (const Edit& edit : edits) {
        if (edit.suitsNvcc)
            continue;
        const bool addsLines = edit.range.size() == 0 && edit.replacement.endsWith('\n');
        const int end = std::min(std::max(edit.range.end, edit.range.begin + 1), int(text.bytes().size()));
        Range range = lines.around(addsLines ? edit.range : Range{edit.range.begin, end});
        // A line or two between guards costs no more than the directives would.
        while (!ranges.isEmpty() && text.lines().lineOf(range.begin) <= text.lines().lineOf(ranges.last().end) + 1) {
            const Range joined{std::min(range.begin, ranges.last().begin), std::max(range.end, ranges.last().end)};
            if (range.begin > ranges.last().end && lines.around(joined) != joined)
                break;
            range = joined;
            ranges.removeLast();
        }
        ranges << range;
    }
    return ranges;
}

} // namespace

QSet<QString> macrosWithParametersIn(const SourceText& text)
{
    QSet<QString> macros;
    for (const Directive& directive : text.directives()) {
        if (directive.kind == DirectiveKind::Define && text.takesParameters(directive))
            macros << text.text(directive.operand());
    }
    return macros;
}

// The file's own lines become the HIP branch, so that the compiler's errors there map back to them.
QList<Edit> guardedEditsOf(const SharedSource& source, const QSet<QString>& macros)
{
    const SourceText& text = source.text;
    QList<Edit> edits = withSharedConditions(text, source.edits);
    edits.removeIf([&](const Edit& edit) { return anyContains(text.hipGuards(), edit.range.begin); });
    if (std::ranges::all_of(edits, &Edit::suitsNvcc))
        return edits;
    for (Edit& edit : edits)
        edit = atStartOfLine(text, edit);

    const QByteArray lineEnd = text.lines().lineEnd();
    const QByteArray opening =
        QByteArray("#ifdef ") + (source.isInExtension ? "USE_ROCM " : "__HIP_PLATFORM_AMD__ ") + hipGuardMark + lineEnd;
    QList<Edit> guarded;
    qsizetype next = 0;
    for (const Range range : rangesToGuard(text, macros, edits)) {
        while (next < edits.size() && edits[next].range.begin < range.begin)
            guarded << edits[next++];
        guarded.append({{range.begin, range.begin}, opening});
        QList<Edit> ofCuda;
        const auto isInside = [&](const Edit& edit) {
            return edit.range.begin < range.end || (edit.range.begin == range.end && !edit.suitsNvcc);
        };
        // Lines that are added at one place for both vendors and for AMD alone are independent of each other.
        const auto atEnd = std::ranges::equal_range(edits.begin() + next, edits.end(), Range{range.end, range.end},
                                                    std::less(), &Edit::range);
        std::ranges::stable_partition(atEnd, std::not_fn(&Edit::suitsNvcc));
        for (; next < edits.size() && isInside(edits[next]); ++next) {
            guarded << edits[next];
            if (const Edit& edit = edits[next]; edit.suitsNvcc)
                ofCuda.append({{edit.range.begin - range.begin, edit.range.end - range.begin}, edit.replacement});
        }
        const QByteArray lines = text.bytes().mid(range.begin, range.size());
        const QByteArray lastLineEnd = lines.isEmpty() || lines.endsWith('\n') ? QByteArray() : lineEnd;
        const QByteArray forCuda =
            lines.isEmpty() ? QByteArray() : "#else" + lineEnd + applyEdits(lines, ofCuda).bytes + lastLineEnd;
        guarded.append({{range.end, range.end}, lastLineEnd + forCuda + "#endif" + lineEnd});
    }
    return guarded + edits.mid(next);
}

} // namespace portside
