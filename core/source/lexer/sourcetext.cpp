// SPDX-License-Identifier: GPL-3.0-or-later
#include "sourcetext.h"

#include "core/base/util/lists.h"
#include "hipguards.h"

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
    const char only = spelling.size() == 1 ? spelling[0] : ' ';
    if (only == '(' || only == '[' || only == '{')
        return 1;
    return only == ')' || only == ']' || only == '}' ? -1 : 0;
}

// An include guard is `#ifndef X` or `#if !defined(X)`, followed at once by `#define X` with no value or with 1.
bool isIncludeGuard(const SourceText& source, const Directive& test)
{
    const int name = test.end - (source.spelling(test.end - 1) == ")" ? 2 : 1);
    const bool negated = source.spelling(test.first + 1) == "ifndef" || source.spelling(test.operand()) == "!";
    const bool opensFile = test.first == 0 || (test.first == 3 && source.spelling(2) == "once");
    const int value = test.end + 3;
    const bool hasValue =
        value < source.tokenCount() && !source.token(value).startsLine && source.spelling(value) != "1";
    return negated && opensFile && source.spelling(test.end + 1) == "define" &&
           source.spelling(test.end + 2) == source.spelling(name) && !hasValue;
}

} // namespace

SourceText::SourceText(const QByteArray& bytes) : m_bytes(bytes), m_lines(bytes)
{
    QList<Token> tokens = tokenize(bytes);
    m_hipGuards = removeHipGuards(bytes, tokens);
    m_tokens = mapped(tokens, [](const Token& each) {
        return PackedToken{quint32(each.range.begin), quint32(each.kind), quint32(each.range.end), each.startsLine,
                           each.inDirective};
    });
    pairBrackets();
    m_brackets.squeeze();
    findFunctions();
    readDirectives();
    readBranches();
}

Token SourceText::token(int index) const
{
    if (index < 0 || index >= tokenCount())
        return {};
    const PackedToken packed = m_tokens[index];
    return {{packed.begin, packed.end}, TokenKind(packed.kind), packed.startsLine != 0, packed.inDirective != 0};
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
    const auto found = std::ranges::upper_bound(m_tokens, offset, {}, [](PackedToken each) { return int(each.end); });
    return int(found - m_tokens.begin());
}

int SourceText::closerOf(int open) const
{
    const auto pair = std::ranges::lower_bound(m_brackets, open, {}, &std::pair<int, int>::first);
    return pair != m_brackets.end() && pair->first == open ? pair->second : -1;
}

int SourceText::guessFunctionAround(int tokenIndex) const
{
    const auto function = std::ranges::lower_bound(m_functions, tokenIndex, {}, &std::pair<int, int>::second);
    return function != m_functions.end() && function->first < tokenIndex ? function->first : -1;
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

bool SourceText::argumentUsesMacroParameter(int first) const
{
    const int last = argumentEnd(first);
    for (int index = first; index <= last; ++index) {
        if (isMacroParameter(index))
            return true;
    }
    return false;
}

bool SourceText::isConditional(int offset) const
{
    const auto around = std::ranges::upper_bound(m_conditional, offset, {}, &Range::end);
    return around != m_conditional.end() && around->contains(offset);
}

void SourceText::pairBrackets()
{
    QList<qsizetype> open;
    for (int index = 0; index < tokenCount(); ++index) {
        if (const int change = depthChange(spelling(index)); change > 0) {
            open.append(m_brackets.size());
            m_brackets.append({index, -1});
        } else if (change < 0 && !open.isEmpty()) {
            m_brackets[open.takeLast()].second = index;
        }
    }
}

// A function is a name followed by parentheses and a body. A body that is never closed runs to the end of the file.
void SourceText::findFunctions()
{
    for (int index = 0; index < tokenCount(); ++index) {
        if (token(index).inDirective || !isIdentifier(index) || spelling(index + 1) != "(")
            continue;
        int brace = closerOf(index + 1) + 1;
        while (brace > 0 && (spelling(brace) == "const" || spelling(brace) == "noexcept"))
            ++brace;
        if (brace <= 0 || spelling(brace) != "{")
            continue;
        const int closer = closerOf(brace);
        m_functions.append({index, closer < 0 ? tokenCount() : closer});
        index = m_functions.last().second;
    }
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

        const Token name = token(directive.operand());
        if (directive.kind == DirectiveKind::Include && name.kind == TokenKind::HeaderName) {
            m_includes.append({.header = text(Range{name.range.begin + 1, name.range.end - 1}).replace('\\', '/'),
                               .angled = m_bytes.at(name.range.begin) == '<',
                               .range = name.range,
                               .start = token(index).range.begin});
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
                               .previous = previous,
                               .isIncludeGuard = !continues && isIncludeGuard(*this, directive)});
            open.append(int(m_branches.size()) - 1);
        }
    }
    for (const Branch& branch : std::as_const(m_branches)) {
        if (!branch.isIncludeGuard && (m_conditional.isEmpty() || m_conditional.last().end < branch.body.end))
            m_conditional.append(branch.body);
    }
}

} // namespace portside
