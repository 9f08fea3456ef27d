// SPDX-License-Identifier: GPL-3.0-or-later
#include "script.h"

#include "core/base/model/lineindex.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool hasPythonSyntax(FileKind kind)
{
    return kind == FileKind::Python || kind == FileKind::Notebook || kind == FileKind::Bazel || kind == FileKind::Meson;
}

bool joinsLinesInBrackets(FileKind kind)
{
    return hasPythonSyntax(kind) || kind == FileKind::CMake;
}

bool isQuote(QChar c, FileKind kind)
{
    return kind != FileKind::Make && (c == '"' || (c == '\'' && kind != FileKind::CMake));
}

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text, int at)
{
    return pattern.match(text, at, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption |
                             QRegularExpression::DontCheckSubjectStringMatchOption);
}

} // namespace

Script::Script(FileKind kind, const QByteArray& text, QList<int> offsets)
    : m_kind(kind), m_code(QString::fromLatin1(text).replace("\r\n", " \n").replace('\r', '\n')),
      m_offsets(std::move(offsets))
{
    blank({0, byteOrderMarkSize(text)});
    static const QRegularExpression continuation(R"(\\ *\n)");
    int begin = 0;
    int depth = 0;
    for (int at = 0; at < m_code.size();) {
        const QChar c = m_code.at(at);
        if (c == '#') {
            at = skipComment(at);
        } else if (isQuote(c, kind)) {
            at = skipString(at);
        } else if (c == '\\') {
            at += std::max<int>(2, matchAt(continuation, m_code, at).capturedLength());
        } else {
            if (joinsLinesInBrackets(kind))
                depth =
                    std::max(0, depth + int(QStringView(u"([{").contains(c)) - int(QStringView(u")]}").contains(c)));
            if (c == '\n' && depth == 0)
                endStatement({std::exchange(begin, at), at});
            ++at;
        }
    }
    endStatement({begin, int(m_code.size())});
}

int Script::skipComment(int at)
{
    static const QRegularExpression directive(R"(#(SBATCH|PBS|BSUB|\$)\s)");
    static const QRegularExpression bracketed(R"(#\[(=*)\[.*?\]\1\])", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression line(R"(#[^\n]*)");

    // In a shell script or a URL, a # within a word does not start a comment.
    const bool withinWord =
        at > 0 && !m_code.at(at - 1).isSpace() && !joinsLinesInBrackets(m_kind) && m_kind != FileKind::Make;
    if (withinWord || matchAt(directive, m_code, at).hasMatch())
        return at + 1;
    int end = m_kind == FileKind::CMake ? matchAt(bracketed, m_code, at).capturedEnd() : -1;
    end = end < 0 ? matchAt(line, m_code, at).capturedEnd() : end;
    blank({at, end});
    return end;
}

// An unclosed quote is treated as an apostrophe.
int Script::skipString(int at)
{
    const QString triple(3, m_code.at(at));
    const bool isTriple = hasPythonSyntax(m_kind) && QStringView(m_code).mid(at).startsWith(triple);
    const QString quote = isTriple ? triple : triple.left(1);
    const int begin = at + int(quote.size());
    int end = begin;
    for (; end < m_code.size() && !QStringView(m_code).mid(end).startsWith(quote); ++end) {
        if (m_code.at(end) == '\\')
            end += QStringView(m_code).mid(end).startsWith(u"\\ \n") ? 2 : 1;
        else if (m_code.at(end) == '\n' && !isTriple && m_kind != FileKind::CMake)
            return begin;
    }
    if (end >= m_code.size())
        return begin;

    // Examples for the interactive prompt are documentation, wherever the string stands, unless it may be CUDA.
    static const QRegularExpression prompt(R"(\n *>>> )");
    if (isTriple && text({begin, end}).contains(prompt) && !text({begin, end}).contains("__")) {
        blank({begin, end});
        return end + int(quote.size());
    }

    int first = at;
    while (first > 0 && at - first < 2 && QStringView(u"rbfu").contains(m_code.at(first - 1).toLower()))
        --first;
    const QString prefix = text({first, at}).toLower();
    m_strings.append({{first, end + int(quote.size())}, {begin, end}, prefix.contains('r'), prefix.contains('f')});
    return m_strings.last().range.end;
}

void Script::endStatement(Range statement)
{
    while (statement.size() > 0 && m_code.at(statement.begin).isSpace())
        ++statement.begin;
    while (statement.size() > 0 && m_code.at(statement.end - 1).isSpace())
        --statement.end;
    if (hasPythonSyntax(m_kind) && !m_strings.isEmpty() && m_strings.last().range == statement)
        blank(m_strings.takeLast().range);
    else if (statement.size() > 0)
        m_statements.append(statement);
}

void Script::blank(Range range)
{
    std::replace_if(m_code.begin() + range.begin, m_code.begin() + range.end, [](QChar c) { return c != '\n'; }, ' ');
}

Range Script::statementAround(int offset) const
{
    const auto found = std::ranges::upper_bound(m_statements, offset, {}, &Range::end);
    return found == m_statements.end() ? Range() : *found;
}

int Script::indentOf(Range statement) const
{
    const int lineStart = statement.begin == 0 ? 0 : int(m_code.lastIndexOf('\n', statement.begin - 1)) + 1;
    // On the first line, an apparent indent can only be a blanked-out byte order mark.
    return lineStart == 0 ? 0 : statement.begin - lineStart;
}

qsizetype Script::endOfBlock(qsizetype index) const
{
    const int indent = indentOf(m_statements[index]);
    do {
        ++index;
    } while (index < m_statements.size() && indentOf(m_statements[index]) > indent);
    return index;
}

QString Script::functionAround(int offset) const
{
    static const QRegularExpression definition(R"((?:async\s+)?(?:def|class)\s+(\w+))");
    qsizetype index = m_statements.indexOf(statementAround(offset));
    while (index >= 0 && index + 1 < m_statements.size() && m_code.at(m_statements[index].begin) == '@')
        ++index;
    QStringList names;
    for (int limit = std::numeric_limits<int>::max(); isPython() && index >= 0 && limit > 0; --index) {
        if (indentOf(m_statements[index]) >= limit)
            continue;
        limit = indentOf(m_statements[index]);
        if (const auto match = matchAt(definition, m_code, m_statements[index].begin); match.hasMatch())
            names.prepend(match.captured(1));
    }
    return names.join('.');
}

Range Script::inFile(Range range) const
{
    if (m_offsets.isEmpty())
        return range;
    const auto offsetOf = [this](int at) { return m_offsets.value(at, m_offsets.last()); };
    return {offsetOf(range.begin), range.size() == 0 ? offsetOf(range.begin) : offsetOf(range.end - 1) + 1};
}

} // namespace portside
