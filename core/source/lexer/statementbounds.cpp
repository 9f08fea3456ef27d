// SPDX-License-Identifier: GPL-3.0-or-later
#include "statementbounds.h"
#include "tokenspans.h"

namespace portside {
namespace {

/// The token of code that the compiler reads before this one. An `#else` branch follows what precedes its `#if`.
int codeBefore(const SourceText& text, int token)
{
    const QList<Branch>& branches = text.branches();
    int before = token - 1;
    while (const Directive* directive = text.token(token).inDirective ? nullptr : text.directiveOf(before)) {
        const auto branch =
            std::ranges::find(branches, directive->first, [](const Branch& each) { return each.directive.first; });
        before = branch == branches.end() || branch->previous < 0 ? directive->first - 1
                                                                  : branches[branch->previous].directive.first;
    }
    return before;
}

bool startsStatement(const SourceText& text, int first)
{
    const int before = codeBefore(text, first);
    const std::string_view last = text.spelling(before);
    if (last == ")") {
        const std::string_view keyword = text.spelling(openerOf(text, before) - 1);
        return keyword == "if" || keyword == "constexpr" || keyword == "for" || keyword == "while";
    }
    if (last != ";" && last != ":")
        return last == "{" || last == "}" || last == "else" || last == "do";
    // A colon may be that of a conditional, and a semicolon that of a `for`.
    for (int index = before - 1;
         index >= 0 && text.spelling(index) != "{" && text.spelling(index) != "}" && text.spelling(index) != ";";
         --index) {
        if (last == ":" ? text.spelling(index) == "?"
                        : text.spelling(index) == "for" && text.closerOf(index + 1) > first)
            return false;
    }
    return true;
}

bool isLastOfStatement(const SourceText& text, int last)
{
    // The last statement of `({ … })` gives its value.
    const bool isValue = text.spelling(last + 2) == "}" && text.spelling(last + 3) == ")" &&
                         text.spelling(openerOf(text, last + 2) - 1) == "(";
    return text.spelling(last + 1) == ";" && !isValue;
}

} // namespace

int startOfCall(const SourceText& text, int name)
{
    const int first = startOfQualifiedName(text, name);
    const bool isMember = text.spelling(first - 1) == "." || text.spelling(first - 1) == "->";
    return isMember ? objectOfMemberAt(text, first) : first;
}

bool isWholeStatement(const SourceText& text, int first, int last)
{
    const Directive* macro = text.directiveOf(first);
    const bool startsMacro = macro && macro->kind == DirectiveKind::Define && first == bodyOfMacro(text, *macro);
    return first >= 0 && isLastOfStatement(text, last) && (startsMacro || startsStatement(text, first));
}

int startOfStatement(const SourceText& text, int index)
{
    const Directive* macro = text.directiveOf(index);
    const int limit = macro ? bodyOfMacro(text, *macro) : 0;
    const auto endsAnother = [&](int token) {
        const std::string_view word = text.spelling(token);
        return word == ";" || word == "{" || word == "}" || word == ":" || (!macro && text.token(token).inDirective);
    };
    while (index > limit && !endsAnother(index - 1))
        --index;
    return index;
}

int bodyOfMacro(const SourceText& text, const Directive& define)
{
    const int name = define.operand();
    return std::max(name, text.takesParameters(define) ? text.closerOf(name + 1) : name) + 1;
}

QStringList specifiersOfLambdasAround(const SourceText& text, int token)
{
    QStringList specifiers;
    for (int captures = std::max(text.guessFunctionAround(token), 0); captures < token; ++captures) {
        if (text.spelling(captures) != "]" || !text.isIdentifier(captures + 1))
            continue;
        int open = captures + 1;
        QStringList words;
        while (text.isIdentifier(open))
            words << text.text(open++);
        while (open < token && text.spelling(open) != "{" && text.spelling(open) != ";")
            open = std::max(open, text.spelling(open) == "(" ? text.closerOf(open) : open) + 1;
        if (open < token && text.spelling(open) == "{" && text.closerOf(open) > token)
            specifiers << words.join(' ');
    }
    return specifiers;
}

} // namespace portside
