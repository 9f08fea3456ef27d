// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/lineindex.h"
#include "lexer.h"

#include <QSet>

#include <string_view>

namespace portside {

enum class DirectiveKind { If, Elif, Else, Endif, Include, Define, Other };

struct Directive {
    DirectiveKind kind = DirectiveKind::Other;
    /// The index of the `#` token, and of the first token after the directive.
    int first = 0;
    int end = 0;

    /// The index of the first token after the directive's name.
    int operand() const { return first + 2; }
};

/// One branch of an `#if` chain.
struct Branch {
    Directive directive;
    /// From the end of its directive to the start of the next branch's directive.
    Range body;
    /// The index of the previous branch in the chain; -1 for the first.
    int previous = -1;
    bool isIncludeGuard = false;
};

struct IncludeLine {
    QString header;
    bool angled = false;
    /// The header's name, with its brackets or quotes.
    Range range;
    /// The offset of its `#`.
    int start = 0;
};

/// A source file as tokens and preprocessor structure, with no branch chosen and no macro expanded.
class SourceText {
public:
    SourceText() = default;
    explicit SourceText(const QByteArray& bytes);
    /// For a file that is not C or C++.
    static SourceText withoutTokens(const QByteArray& bytes);

    const QByteArray& bytes() const { return m_bytes; }
    const LineIndex& lines() const { return m_lines; }
    const QList<Directive>& directives() const { return m_directives; }
    const QList<Branch>& branches() const { return m_branches; }
    const QList<IncludeLine>& includes() const { return m_includes; }
    /// The guards of a merged single-source patch. Only their CUDA branches have tokens.
    const QList<Range>& hipGuards() const { return m_hipGuards; }

    int tokenCount() const { return int(m_tokens.size()); }
    /// Any index is valid: outside the file it gives an empty `End` token.
    Token token(int index) const;
    std::string_view spelling(int index) const;
    QString text(int index) const { return text(token(index).range); }
    QString text(Range range) const;
    bool isIdentifier(int index) const { return token(index).kind == TokenKind::Identifier; }
    /// Whether `<<<` starts at a token.
    bool startsLaunch(int index) const
    {
        return spelling(index) == "<<" && spelling(index + 1) == "<" && spelling(index - 1) != "operator";
    }
    /// The first token that ends after `offset`.
    int tokenAt(int offset) const;
    /// The bytes from one token to another, both included.
    Range rangeOf(int first, int last) const { return {token(first).range.begin, token(last).range.end}; }

    /// The bracket that closes the one at `open`, or -1.
    int closerOf(int open) const;
    /// The first token of each argument in the parentheses that open at `open`.
    QList<int> argumentsAt(int open) const;
    /// The last token of the argument that starts at `first`.
    int argumentEnd(int first) const;
    /// Guesses the function whose body contains a token. Returns the token of its name, or -1 when there is none.
    int guessFunctionAround(int tokenIndex) const;

    const Directive* directiveOf(int tokenIndex) const;
    /// Whether a `#define` defines a function-like macro.
    bool takesParameters(const Directive& define) const;
    /// Whether a token in a macro's body is one of its parameters.
    bool isMacroParameter(int index) const;
    /// Whether the argument that starts at `first` mentions a parameter of the enclosing macro.
    bool argumentUsesMacroParameter(int first) const;
    /// Whether some `#if` other than an include guard encloses the offset.
    bool isConditional(int offset) const;

    /// Names that are undefined in every `#if` of the file, whatever else is assumed.
    void setUndefinedMacros(const QSet<QString>& names) { m_undefinedMacros = names; }
    bool isUndefinedMacro(const QString& name) const { return m_undefinedMacros.contains(name); }

private:
    /// Tokens are the largest part of a scan's memory. Offsets reach 256 MiB, far beyond the largest source.
    struct PackedToken {
        quint32 begin : 28;
        quint32 kind : 4;
        quint32 end : 28;
        quint32 startsLine : 1;
        quint32 inDirective : 1;
    };

    void pairBrackets();
    void findFunctions();
    void readDirectives();
    void readBranches();

    QByteArray m_bytes;
    LineIndex m_lines;
    QList<PackedToken> m_tokens;
    /// For each opening bracket in order, its token and the token that closes it.
    QList<std::pair<int, int>> m_brackets;
    /// For each outermost function in order, the token of its name and its last token.
    QList<std::pair<int, int>> m_functions;
    /// The bodies of the outermost `#if` branches, in order, not counting an include guard.
    QList<Range> m_conditional;
    QList<Directive> m_directives;
    QList<Branch> m_branches;
    QList<IncludeLine> m_includes;
    QList<Range> m_hipGuards;
    QSet<QString> m_undefinedMacros;
};

} // namespace portside
