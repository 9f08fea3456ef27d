// SPDX-License-Identifier: GPL-3.0-or-later
#include "definitions.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

Definition::Parameter parameterAt(const SourceText& text, int first)
{
    static const QStringList partOfType{"int", "long", "short", "char", "double", "unsigned", "const"};
    QStringList words;
    for (int index = first; index <= text.argumentEnd(first) && text.spelling(index) != "="; ++index)
        words.append(text.text(index));
    const bool endsInWord = text.isIdentifier(first + int(words.size()) - 1);
    if (!words.contains("*") && !words.contains("&"))
        words.removeAll("const");
    words.removeAll("struct");
    words.removeAll("enum");
    const bool isNamed =
        endsInWord && words.size() > 1 && !partOfType.contains(words.last()) && words[words.size() - 2] != "::";
    const QString name = isNamed ? words.takeLast() : QString();
    while (!words.isEmpty() && (words.last() == "const" || words.last().startsWith("__restrict")))
        words.removeLast();
    return {words, name};
}

// Reads the tokens from `first` up to the brace at `open` as a function's signature, if they are one.
std::optional<Definition> headAt(const SourceText& text, int first, int open)
{
    int closer = open - 1;
    while (closer > first && (text.spelling(closer) == "const" || text.spelling(closer) == "noexcept"))
        --closer;
    int parenthesis = first + 1;
    while (parenthesis < closer && (text.spelling(parenthesis) != "(" || text.closerOf(parenthesis) != closer))
        ++parenthesis;
    // Statements turn up here in the body of a function whose own signature was not recognised.
    static const QStringList statements{"if", "constexpr", "for", "while", "switch", "catch"};
    if (parenthesis >= closer || statements.contains(text.text(parenthesis - 1)))
        return std::nullopt;
    int name = parenthesis - 1;
    for (int index = std::max(first, parenthesis - 3); index < parenthesis; ++index)
        name = text.spelling(index) == "operator" ? index : name;
    Definition definition{.name = text.text(text.rangeOf(name, parenthesis - 1)).remove(' '),
                          .parameters =
                              mapped(text.argumentsAt(parenthesis), [&](int each) { return parameterAt(text, each); }),
                          .first = first,
                          .nameToken = name,
                          .open = open};
    if (text.spelling(name - 1) == "::")
        definition.scope = text.text(name - 2);
    const QString specifiers = text.text(Range{text.token(first).range.begin, text.token(name).range.begin});
    static const QRegularExpression isLocal("static|inline|constexpr", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression isFixed(R"(\b(template|extern|virtual|friend|__global__)\b|::\s*$)");
    definition.isTemplate = text.spelling(first) == "template";
    definition.canBecomeTemplate = specifiers.contains(isLocal) && !specifiers.contains(isFixed);
    return definition;
}

} // namespace

QList<Definition> definitionsIn(const SourceText& text)
{
    QList<Definition> definitions;
    QStringList scopes;
    int first = 0;
    for (int index = 0; index < text.tokenCount(); ++index) {
        const std::string_view spelling = text.spelling(index);
        if (text.token(index).inDirective) {
            first = index + 1;
            continue;
        }
        if (spelling == "{") {
            std::optional<Definition> head = headAt(text, first, index);
            if (head && text.closerOf(index) > 0) {
                index = head->close = text.closerOf(index);
                head->canBecomeTemplate &= !scopes.join(' ').contains("extern");
                head->scope.prepend(scopes.join(' '));
                definitions.append(*head);
            } else {
                scopes.append(first < index ? text.text(text.rangeOf(first, index - 1)).simplified() : QString());
            }
        } else if (spelling == "}" && !scopes.isEmpty()) {
            scopes.removeLast();
        }
        const std::string_view before = text.spelling(index - 1);
        const bool endsAccess = spelling == ":" && (before == "public" || before == "protected" || before == "private");
        if (spelling == "{" || spelling == "}" || spelling == ";" || endsAccess)
            first = index + 1;
    }
    return definitions;
}

} // namespace portside
