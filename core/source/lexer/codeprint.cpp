// SPDX-License-Identifier: GPL-3.0-or-later
#include "codeprint.h"

#include "core/base/util/lists.h"
#include <QSet>

namespace portside {
namespace {

/// An inclusive range of token indexes.
struct Tokens {
    int first = 0;
    int last = -1;
};

bool endsStatement(const SourceText& text, int index)
{
    const std::string_view spelling = text.spelling(index);
    const bool endsDirective =
        (text.token(index).inDirective || text.token(index + 1).inDirective) && text.token(index + 1).startsLine;
    return spelling.empty() || spelling == ";" || spelling == "{" || spelling == "}" || endsDirective;
}

Tokens statementAround(const SourceText& text, Range range)
{
    constexpr int reach = 200;
    const Tokens inner{text.tokenAt(range.begin), text.tokenAt(range.end - 1)};
    Tokens statement = inner;
    while (statement.first > inner.first - reach && !endsStatement(text, statement.first - 1))
        --statement.first;
    while (statement.last < inner.last + reach && !endsStatement(text, statement.last))
        ++statement.last;
    return statement;
}

QStringList printOf(const SourceText& text, Tokens tokens, const QStringList& names)
{
    const QStringList masked = mapped(names, [](const QString& name) { return name.section(':', -1); });
    QStringList print;
    for (int index = tokens.first; index <= tokens.last && index < text.tokenCount(); ++index) {
        // A formatter breaks long strings in two.
        const QString spelling = text.text(index);
        if (spelling.startsWith('"') && !print.isEmpty() && print.last().endsWith('"'))
            print.last() = print.last().chopped(1) + spelling.mid(1);
        else
            print.append(text.isIdentifier(index) && masked.contains(spelling) ? QString("@") : spelling);
    }
    return print;
}

/// Also gives the token of the function's name, or -1.
std::pair<Tokens, int> scopeAround(const SourceText& text, Range range)
{
    constexpr int following = 40;
    const Tokens statement = statementAround(text, {range.begin, range.begin + 1});
    const Directive* directive = text.directiveOf(text.tokenAt(range.begin));
    if (directive && directive->kind == DirectiveKind::Define)
        return {{directive->operand() + 1, directive->end - 1}, -1};

    // For a range in a function's signature, the statement ends where the body starts.
    const int function = text.guessFunctionAround(statement.last);
    int brace = function < 0 ? -1 : text.closerOf(function + 1);
    while (brace >= 0 && text.spelling(brace) != "{")
        ++brace;
    if (const int end = brace < 0 ? -1 : text.closerOf(brace); end >= 0)
        return {{function, end}, function};
    return {{statement.first, statement.last + following}, -1};
}

} // namespace

QString normalisedStatement(const SourceText& text, Range range, const QStringList& names)
{
    return range.size() == 0 ? QString() : printOf(text, statementAround(text, range), names).join(QString());
}

QStringList normalisedScope(const SourceText& text, Range range, const QString& name)
{
    return normalisedScopes(text, {range}, name).first();
}

QList<QStringList> normalisedScopes(const SourceText& text, const QList<Range>& ranges, const QString& name)
{
    QSet<std::pair<int, int>> seen;
    QList<QStringList> prints;
    for (const Range range : ranges) {
        const auto [tokens, function] = scopeAround(text, range);
        if (!seen.contains({tokens.first, tokens.last}))
            prints << printOf(text, tokens, function < 0 ? QStringList{name} : QStringList{name, text.text(function)});
        seen.insert({tokens.first, tokens.last});
    }
    return prints;
}

QStringList normalisedBranch(const SourceText& text, Range range)
{
    const int token = text.tokenAt(range.begin);
    for (const Branch& branch : text.branches()) {
        if (branch.directive.first <= token && token < branch.directive.end)
            return printOf(text, {branch.directive.first, text.tokenAt(branch.body.end) - 1}, {});
    }
    return {};
}

QStringList normalisedFile(const SourceText& text)
{
    return printOf(text, {0, text.tokenCount() - 1}, {});
}

} // namespace portside
