// SPDX-License-Identifier: GPL-3.0-or-later
#include "declarednames.h"

#include <set>

namespace portside {
namespace {

bool isOneOf(std::string_view spelling, std::initializer_list<std::string_view> spellings)
{
    return std::ranges::find(spellings, spelling) != spellings.end();
}

bool canEndType(const SourceText& source, int index)
{
    static const std::set<std::string_view> others{
        "return", "else",      "case",      "goto",     "do",       "new",     "delete",    "throw",    "sizeof",
        "const",  "volatile",  "struct",    "class",    "union",    "enum",    "typename",  "static",   "extern",
        "inline", "typedef",   "using",     "public",   "and",      "or",      "not",       "co_await", "co_return",
        "friend", "constexpr", "namespace", "operator", "template", "private", "protected", "virtual"};
    const std::string_view spelling = source.spelling(index);
    // Attributes such as __device__ come before the type.
    return source.isIdentifier(index) && !others.contains(spelling) && !spelling.ends_with("__");
}

// Only names, numbers and the punctuation of types lie between the brackets, which tells them from comparisons.
bool endsTemplateArguments(const SourceText& source, int closer)
{
    int depth = 0;
    for (int index = closer; index > 0; --index) {
        const std::string_view spelling = source.spelling(index);
        if (spelling == ">" || spelling == ">>")
            depth += int(spelling.size());
        else if (spelling == "<" && --depth == 0)
            return source.spelling(index - 1) != "template";
        else if (!source.isIdentifier(index) && !std::isdigit(uchar(spelling.front())) &&
                 !isOneOf(spelling, {"<", "::", ",", "*"}))
            return false;
    }
    return false;
}

// `T name`, `T* name`, `T<U>& name`. A product such as `a * name` is told apart by what precedes `a`.
bool followsType(const SourceText& source, int index)
{
    int before = index - 1;
    while (isOneOf(source.spelling(before), {"*", "&", "const", "__restrict__", "__restrict", "static", "inline"}))
        --before;
    if (source.token(before).inDirective != source.token(index).inDirective ||
        (source.token(index).inDirective &&
         (source.token(before - 1).startsLine || source.spelling(before - 1) == "define")))
        return false;
    if (isOneOf(source.spelling(before), {">", ">>"}))
        return endsTemplateArguments(source, before);
    if (!canEndType(source, before))
        return false;
    const bool hasOperator = before != index - 1;
    return !hasOperator || source.token(before).startsLine || source.isIdentifier(before - 1) ||
           isOneOf(source.spelling(before - 1), {";", "{", "}", "::"});
}

bool isDeclarator(const SourceText& source, int index)
{
    const std::string_view before = source.spelling(index - 1);
    const std::string_view after = source.spelling(index + 1);
    if (isOneOf(before, {"struct", "class", "union", "enum", "namespace"}))
        return isOneOf(after, {"{", ":", "final", "="});
    if (before == "using")
        return after == "=";
    if (before == "}")
        return after == ";" && !source.token(index).startsLine;
    if (before == "*" && source.spelling(index - 2) == "(" && after == ")")
        return source.spelling(index + 2) == "(";
    // A call on the line after a macro without arguments looks like a declaration, so require a function body
    // or a plain type.
    if (source.token(index).startsLine && after == "(" &&
        !isOneOf(before, {"void", "bool", "int", "size_t", "float", "double"}) &&
        source.spelling(source.closerOf(index + 1) + 1) != "{")
        return false;
    return isOneOf(after, {"(", "=", ";", ",", ")", "[", "{"}) && followsType(source, index);
}

// The `b` and `c` of `T a, *b = 0, c;`.
void appendFurtherDeclarators(const SourceText& source, int first, QList<int>& tokens)
{
    QList<int> names;
    int separator = source.argumentEnd(first) + 1;
    for (; source.spelling(separator) == ","; separator = source.argumentEnd(separator + 1) + 1) {
        const int name = separator + (isOneOf(source.spelling(separator + 1), {"*", "&"}) ? 2 : 1);
        if (!source.isIdentifier(name) || !isOneOf(source.spelling(name + 1), {",", ";", "=", "[", "(", "{"}))
            return;
        names.append(name);
    }
    if (source.spelling(separator) == ";")
        tokens += names;
}

void appendEnumerators(const SourceText& source, int keyword, QList<int>& tokens)
{
    int open = keyword + 1;
    while (source.isIdentifier(open) || isOneOf(source.spelling(open), {":", "::"}))
        ++open;
    const int closer = source.spelling(open) == "{" ? source.closerOf(open) : -1;
    for (int index = open + 1; index < closer; ++index) {
        if (source.isIdentifier(index) && isOneOf(source.spelling(index - 1), {"{", ","}))
            tokens.append(index);
    }
}

} // namespace

QList<int> declaringTokens(const SourceText& source)
{
    QList<int> tokens;
    for (int index = 0; index < source.tokenCount(); ++index) {
        if (!source.isIdentifier(index))
            continue;
        const Directive* directive = source.directiveOf(index);
        if (directive && directive->kind != DirectiveKind::Define)
            continue;
        if (source.spelling(index) == "enum") {
            appendEnumerators(source, index, tokens);
        } else if (directive && index == directive->operand()) {
            tokens.append(index);
        } else if (isDeclarator(source, index)) {
            tokens.append(index);
            if (isOneOf(source.spelling(index + 1), {",", "=", "["}))
                appendFurtherDeclarators(source, index, tokens);
        }
    }
    return tokens;
}

} // namespace portside
