// SPDX-License-Identifier: GPL-3.0-or-later
#include "tokenspans.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool isNameInExpression(const SourceText& text, int index)
{
    static const QRegularExpression keyword("^(return|else|case|do|if|while|for|switch|throw|sizeof|and|or|not)$");
    const Directive* directive = text.directiveOf(index);
    return text.isIdentifier(index) && !keyword.match(text.text(index)).hasMatch() &&
           !(directive && index <= directive->operand());
}

} // namespace

int openerOf(const SourceText& text, int closer)
{
    for (int index = closer, depth = 0; index >= 0; --index) {
        const std::string_view word = text.spelling(index);
        depth += int(word == ")" || word == "]" || word == "}") - int(word == "(" || word == "[" || word == "{");
        if (depth == 0)
            return index;
    }
    return -1;
}

TemplateArguments templateArgumentsAt(const SourceText& text, int open)
{
    TemplateArguments arguments;
    for (int index = open + 1, depth = 1; index < text.tokenCount() && text.spelling(index) != ";"; ++index) {
        const std::string_view word = text.spelling(index);
        if (word == "(")
            index = std::max(index, text.closerOf(index));
        arguments.count += int(word == "," && depth == 1);
        if ((word == ">" || word == ">>") && depth <= int(word.size()))
            return {arguments.count, text.token(index).range.begin + depth - 1};
        depth += word == "<" ? 1 : (word == ">" || word == ">>" ? -int(word.size()) : 0);
    }
    return arguments;
}

int objectOfMemberAt(const SourceText& text, int member)
{
    int first = member;
    while (text.spelling(first - 1) == "." || text.spelling(first - 1) == "->") {
        int last = first - 2;
        for (; text.spelling(last) == ")" || text.spelling(last) == "]"; last = first - 1) {
            first = openerOf(text, last);
            // Parentheses after others may as well follow a cast or a condition.
            if (first < 0 || text.spelling(first - 1) == ">" ||
                (text.spelling(first) == "(" && text.spelling(first - 1) == ")"))
                return -1;
        }
        if (isNameInExpression(text, last))
            first = startOfQualifiedName(text, last);
        else if (text.spelling(first) != "(")
            return -1;
    }
    return text.spelling(first - 1) == "::" || text.spelling(first - 1) == "##" ? -1 : first;
}

int startOfQualifiedName(const SourceText& text, int name)
{
    while (text.spelling(name - 1) == "::" && isNameInExpression(text, name - 2))
        name -= 2;
    return text.spelling(name - 1) == "::" && text.spelling(name - 2) != ">" ? name - 1 : name;
}

} // namespace portside
