// SPDX-License-Identifier: GPL-3.0-or-later
#include "sourcetext.h"

namespace portside {
namespace {

DirectiveKind kindOf(std::string_view name)
{
    if (name == "if" || name == "ifdef" || name == "ifndef")
        return DirectiveKind::If;
    if (name == "elif" || name == "elifdef" || name == "elifndef")
        return DirectiveKind::Elif;
    if (name == "else")
        return DirectiveKind::Else;
    if (name == "endif")
        return DirectiveKind::Endif;
    if (name == "include" || name == "include_next")
        return DirectiveKind::Include;
    return name == "define" ? DirectiveKind::Define : DirectiveKind::Other;
}

int depthChange(std::string_view spelling)
{
    if (spelling == "(" || spelling == "[" || spelling == "{")
        return 1;
    return spelling == ")" || spelling == "]" || spelling == "}" ? -1 : 0;
}

// `#ifndef X` or `#if !defined(X)`, followed at once by `#define X` with no value to speak of.
bool isIncludeGuard(const SourceText& source, const Directive& test)
{
    const int name = test.end - (source.spelling(test.end - 1) == ")" ? 2 : 1);
    const bool negated = source.spelling(test.first + 1) == "ifndef" || source.spelling(test.operand()) == "!";
    const bool opensFile = test.first == 0 || (test.first == 3 && source.spelling(2) == "once");
    return negated && opensFile && source.spelling(test.end + 1) == "define" &&
           source.spelling(test.end + 2) == source.spelling(name);
}

} // namespace

SourceText::SourceText(const QByteArray& bytes) : m_bytes(bytes), m_lines(bytes), m_tokens(tokenize(bytes))
{
    readDirectives();
    readBranches();
}

const Token& SourceText::token(int index) const
{
    static const Token none;
    return index >= 0 && index < tokenCount() ? m_tokens[index] : none;
}

std::string_view SourceText::spelling(int index) const
{
    const Range range = token(index).range;
    return {m_bytes.constData() + range.begin, size_t(range.size())};
}

SourceText SourceText::withoutTokens(const QByteArray& bytes)
{
    SourceText text;
    text.m_bytes = bytes;
    text.m_lines = LineIndex(bytes);
    return text;
}

QString SourceText::text(Range range) const
{
    return QString::fromUtf8(m_bytes.mid(range.begin, range.size()));
}

int SourceText::tokenAt(int offset) const
{
    const auto found = std::ranges::upper_bound(m_tokens, offset, {}, [](const Token& t) { return t.range.end; });
    return int(found - m_tokens.begin());
}

int SourceText::closerOf(int open) const
{
    int depth = 0;
    for (int index = open; index < tokenCount(); ++index) {
        depth += depthChange(spelling(index));
        if (depth <= 0)
            return index == open ? -1 : index;
    }
    return -1;
}

QList<int> SourceText::argumentsAt(int open) const
{
    const int closer = spelling(open) == "(" ? closerOf(open) : -1;
    if (closer <= open + 1)
        return {};
    QList<int> starts{open + 1};
    int depth = 0;
    for (int index = open + 1; index < closer; ++index) {
        depth += depthChange(spelling(index));
        if (depth == 0 && spelling(index) == ",")
            starts.append(index + 1);
    }
    return starts;
}

int SourceText::argumentEnd(int first) const
{
    int last = first;
    for (int depth = 0; last < tokenCount(); ++last) {
        depth += depthChange(spelling(last));
        if (depth < 0 || (depth == 0 && (spelling(last) == "," || spelling(last) == ";")))
            break;
    }
    return last - 1;
}

const Directive* SourceText::directiveOf(int tokenIndex) const
{
    if (!token(tokenIndex).inDirective)
        return nullptr;
    return &*std::ranges::upper_bound(m_directives, tokenIndex, {}, &Directive::end);
}

bool SourceText::takesParameters(const Directive& define) const
{
    const int name = define.operand();
    return spelling(name + 1) == "(" && token(name + 1).range.begin == token(name).range.end;
}

bool SourceText::isMacroParameter(int index) const
{
    const Directive* define = directiveOf(index);
    if (!define || define->kind != DirectiveKind::Define || !takesParameters(*define))
        return false;
    return std::ranges::any_of(argumentsAt(define->operand() + 1),
                               [&](int parameter) { return spelling(parameter) == spelling(index); });
}

bool SourceText::isConditional(int offset) const
{
    return std::ranges::any_of(
        m_branches, [&](const Branch& branch) { return !branch.isIncludeGuard && branch.body.contains(offset); });
}

void SourceText::readDirectives()
{
    for (int index = 0; index < tokenCount(); ++index) {
        if (!token(index).inDirective || !token(index).startsLine)
            continue;
        Directive directive{.first = index, .end = index + 1};
        while (directive.end < tokenCount() && !token(directive.end).startsLine)
            ++directive.end;
        if (directive.end > index + 1)
            directive.kind = kindOf(spelling(index + 1));
        m_directives.append(directive);

        const Token& name = token(directive.operand());
        if (directive.kind == DirectiveKind::Include && name.kind == TokenKind::HeaderName) {
            m_includes.append({.header = text(Range{name.range.begin + 1, name.range.end - 1}).replace('\\', '/'),
                               .angled = m_bytes[name.range.begin] == '<',
                               .range = name.range});
        }
    }
}

void SourceText::readBranches()
{
    QList<int> open;
    for (const Directive& directive : std::as_const(m_directives)) {
        const bool continues = directive.kind == DirectiveKind::Elif || directive.kind == DirectiveKind::Else;
        int previous = -1;
        if ((continues || directive.kind == DirectiveKind::Endif) && !open.isEmpty()) {
            previous = open.takeLast();
            m_branches[previous].body.end = token(directive.first).range.begin;
        }
        if (directive.kind == DirectiveKind::If || (continues && previous >= 0)) {
            m_branches.append({.directive = directive,
                               .body = {token(directive.end - 1).range.end, int(m_bytes.size())},
                               .parent = open.isEmpty() ? -1 : open.last(),
                               .previous = previous,
                               .isIncludeGuard = !continues && isIncludeGuard(*this, directive)});
            open.append(int(m_branches.size()) - 1);
        }
    }
}

} // namespace portside
