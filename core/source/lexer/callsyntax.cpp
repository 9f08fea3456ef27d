// SPDX-License-Identifier: GPL-3.0-or-later
#include "callsyntax.h"

#include "tokenspans.h"

#include <set>

namespace portside {
namespace {

/// Whether the token is a name that belongs to the same declaration or expression as the one at `next`.
bool isNameBefore(const SourceText& text, int index, int next)
{
    static const std::set<std::string_view> keywords{
        "return", "else", "do", "case", "throw", "co_return", "co_yield", "and", "or", "not", "sizeof", "new", "using"};
    const Directive* directive = text.directiveOf(index);
    return text.isIdentifier(index) && !keywords.contains(text.spelling(index)) &&
           directive == text.directiveOf(next) && !(directive && directive->operand() == index);
}

bool declaresFunction(const SourceText& text, int name)
{
    const int closer = text.closerOf(name + 1);
    const bool hasBody =
        closer >= 0 && text.spelling(closer + 1) == "{" && text.directiveOf(closer + 1) == text.directiveOf(name);
    const bool hasParameter = text.isIdentifier(name + 3) && isNameBefore(text, name + 2, name + 3);
    return isNameBefore(text, name - 1, name) || hasBody || hasParameter;
}

} // namespace

NameRole roleOfName(const SourceText& text, int index)
{
    if (const Directive* directive = text.directiveOf(index)) {
        if (directive->kind != DirectiveKind::Define || text.isMacroParameter(index))
            return NameRole::Foreign;
        if (directive->operand() == index)
            return NameRole::Macro;
    }
    const std::string_view before = text.spelling(index - 1);
    if (before == "." || before == "->" || before == "##" || text.spelling(index + 1) == "##")
        return NameRole::Foreign;
    const bool followsTemplate =
        text.spelling(index - 2) == ">" && text.token(index - 2).range.end == text.token(index - 1).range.begin;
    if (before == "::" && (isNameBefore(text, index - 2, index) || followsTemplate)) {
        int first = index - 1;
        while (text.spelling(first) == "::" || isNameBefore(text, first, index))
            --first;
        return text.spelling(first) == "using" ? NameRole::Using : NameRole::Foreign;
    }
    if (text.spelling(index + 1) != "(")
        return NameRole::Mention;
    return declaresFunction(text, index) ? NameRole::Function : NameRole::Call;
}

bool isInClassScope(const SourceText& text, int index)
{
    if (const int function = text.guessFunctionAround(index); function >= 0 && text.spelling(function - 1) == "::")
        return true;
    bool followsClassKey = false;
    for (int token = 0; token < index; ++token) {
        const std::string_view spelling = text.spelling(token);
        if (spelling == "{" && text.closerOf(token) < index)
            token = std::max(token, text.closerOf(token));
        else if (spelling == "{" && followsClassKey)
            return true;
        followsClassKey = spelling == "struct" || spelling == "class" || spelling == "union" ||
                          (followsClassKey && spelling != "{" && spelling != "(" && spelling != ";");
    }
    return false;
}

QString outermostNamespaceOf(const SourceText& text, int index)
{
    for (int token = 0; token < index; ++token) {
        if (text.spelling(token) != "namespace" || !text.isIdentifier(token + 1))
            continue;
        int open = token + 2;
        while (text.spelling(open) == "::")
            open += 2;
        if (text.spelling(open) == "{" && text.closerOf(open) > index)
            return text.text(token + 1);
    }
    return {};
}

bool isTestedFor(const SourceText& text, int index)
{
    const auto isEquality = [&](int token) { return text.spelling(token) == "==" || text.spelling(token) == "!="; };
    const int before = startOfQualifiedName(text, index) - 1;
    return isEquality(before) || isEquality(index + 1) || text.spelling(before) == "case";
}

bool isWholeOperand(const SourceText& text, int first, int last)
{
    int index = first;
    for (; index <= last; ++index) {
        const std::string_view spelling = text.spelling(index);
        if (spelling == ")" || spelling == "]" || spelling == "}" || text.token(index).inDirective)
            return false;
        if (spelling == "(" || spelling == "[" || spelling == "{")
            index = std::max(index, text.closerOf(index));
    }
    // An operand that ends before a parenthesis is the name of a macro, without its arguments.
    return first <= last && index == last + 1 && text.spelling(index) != "(";
}

} // namespace portside
