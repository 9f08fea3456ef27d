// SPDX-License-Identifier: GPL-3.0-or-later
#include "enclosingcode.h"

namespace portside {
namespace {

bool isAnyOf(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

/// The next token outside a directive.
int tokenAfter(const SourceText& text, int index)
{
    do
        ++index;
    while (text.token(index).inDirective);
    return index;
}

/// The closer of a bracket, or any other token itself.
int endOfGroup(const SourceText& text, int index)
{
    return isAnyOf(text.spelling(index), {"(", "[", "{"}) ? std::max(index, text.closerOf(index)) : index;
}

int endOfTemplateHead(const SourceText& text, int keyword, int limit)
{
    int depth = 0;
    int index = keyword;
    do {
        index = endOfGroup(text, tokenAfter(text, index));
        const std::string_view word = text.spelling(index);
        depth += word == "<" ? 1 : (isAnyOf(word, {">", ">>", ">>>"}) ? -int(word.size()) : 0);
    } while (depth > 0 && index < limit);
    return index;
}

/// What comes before a brace or a semicolon in a declaration.
struct DeclarationHead {
    enum class Opens { Namespace, Class, Body, Initializer };

    DeclarationHead(const SourceText& text, int first, int end)
    {
        bool isClass = false;
        bool isAssigned = false;
        bool hasMemberInitializers = false;
        bool isNamespace = text.token(end - 1).kind == TokenKind::String;
        for (int index = first; index < end; index = tokenAfter(text, endOfGroup(text, index))) {
            const std::string_view word = text.spelling(index);
            const std::string_view before = text.spelling(index - 1);
            if (word == "template" && text.spelling(index + 1) == "<")
                index = endOfTemplateHead(text, index, end);
            isNamespace |= word == "namespace";
            isClass |= isAnyOf(word, {"struct", "class", "union"}) && before != "enum";
            isAssigned |= word == "=" && before != "operator" && name.isEmpty();
            hasMemberInitializers |= word == ":" && !name.isEmpty();
            isDeviceCode |= isAnyOf(word, {"__global__", "__device__"});
            if (word == "(" && !hasMemberInitializers && !isAssigned &&
                !isAnyOf(before, {"__align__", "alignas", "__attribute__", "__declspec", "__launch_bounds__",
                                  "__cluster_dims__", "decltype", "noexcept", "struct", "class"}) &&
                !isAnyOf(text.spelling(index - 2), {"struct", "class"}))
                name = text.isIdentifier(index - 1)
                           ? text.text(index - 1)
                           : text.text(text.rangeOf(index - (before == ")" ? 3 : 2), index - 1));
        }
        const bool initializesMember = hasMemberInitializers && !isAnyOf(text.spelling(end - 1), {")", "}", "..."});
        if (isNamespace)
            opens = Opens::Namespace;
        else if (!name.isEmpty() && !initializesMember)
            opens = Opens::Body;
        else if (name.isEmpty() && isClass && !isAssigned)
            opens = Opens::Class;
    }

    Opens opens = Opens::Initializer;
    QString name;
    bool isDeviceCode = false;
};

/// A macro such as `INSTANTIATE(float)` on lines of its own needs no semicolon.
bool endsMacroCall(const SourceText& text, int first, int index)
{
    const int next = tokenAfter(text, index);
    return text.spelling(first + 1) == "(" && text.closerOf(first + 1) == index && text.text(first).isUpper() &&
           text.token(next).startsLine && text.isIdentifier(next);
}

class StatementFinder {
public:
    StatementFinder(const SourceText& text, int token) : m_text(text), m_token(token) {}

    std::optional<EnclosingStatement> inBlock(int open)
    {
        readBlock(open, 0);
        return m_found;
    }

private:
    using Kind = EnclosingStatement::Kind;
    static constexpr int maxDepth = 500;

    int after(int index) const { return tokenAfter(m_text, index); }

    /// Inner statements are offered before those around them.
    void offer(int first, int last, Kind kind = Kind::Statement)
    {
        if (!m_found && first <= m_token && m_token <= last)
            m_found = {first, last, kind};
    }

    void readBlock(int open, int depth)
    {
        const int close = m_text.closerOf(open);
        for (int first = after(open); open < m_token && first <= m_token && m_token < close;)
            first = after(readStatement(first, close, depth + 1));
    }

    /// These return the last token of the statement.
    int readStatement(int first, int limit, int depth)
    {
        const std::string_view word = m_text.spelling(first);
        if (first >= limit || depth > maxDepth)
            return limit;
        if (word == "{") {
            readBlock(first, depth);
            return endOfGroup(m_text, first);
        }
        if (isAnyOf(word, {"else", "try", "do"})) {
            const int last = readStatement(after(first), limit, depth + 1);
            return word == "do" ? readCondition(after(last)) : last;
        }
        if (isAnyOf(word, {"if", "for", "while", "switch", "catch"}))
            return readStatement(after(readCondition(first)), limit, depth + 1);
        return readSimpleStatement(first, limit, depth);
    }

    int readCondition(int keyword)
    {
        const int open = m_text.spelling(after(keyword)) == "constexpr" ? after(after(keyword)) : after(keyword);
        const int close = endOfGroup(m_text, open);
        offer(open + 1, close - 1, m_text.spelling(keyword) == "for" ? Kind::ForHeader : Kind::Condition);
        return close;
    }

    int readSimpleStatement(int first, int limit, int depth)
    {
        const std::string_view ending = isAnyOf(m_text.spelling(first), {"case", "default"}) ? ":" : ";";
        int last = endOfGroup(m_text, first);
        while (m_text.spelling(last) != ending && after(last) < limit)
            last = endOfGroup(m_text, after(last));
        // A dispatch macro takes its launches in a lambda.
        for (int index = first; index < std::min(last, m_token); ++index) {
            if (m_text.spelling(index) == "{" && isAnyOf(m_text.spelling(index - 1), {")", "]"})) {
                readBlock(index, depth);
                index = endOfGroup(m_text, index);
            }
        }
        offer(first, last);
        return last;
    }

    const SourceText& m_text;
    int m_token;
    std::optional<EnclosingStatement> m_found;
};

} // namespace

std::optional<EnclosingDeclaration> declarationAround(const SourceText& text, int token)
{
    using Opens = DeclarationHead::Opens;
    int first = tokenAfter(text, -1);
    for (int index = first; index < text.tokenCount() && first <= token; index = tokenAfter(text, index)) {
        const std::string_view word = text.spelling(index);
        const int start = std::exchange(index, endOfGroup(text, index));
        const bool endsAccess = word == ":" && isAnyOf(text.spelling(start - 1), {"public", "protected", "private"});
        if (word != "{" && word != "}" && word != ";" && !endsAccess && !endsMacroCall(text, first, index))
            continue;
        const DeclarationHead head(text, first, start);
        const bool opensScope = word == "{" && (head.opens == Opens::Namespace || head.opens == Opens::Class);
        // A brace has no closer if the branches of an `#if` each open it.
        if (word == "}" || endsAccess || (word == "{" && index == start) ||
            (opensScope && start < token && token < index))
            index = start;
        else if (word == "{" && (head.opens == Opens::Class || head.opens == Opens::Initializer))
            continue;
        else if (token <= index && !opensScope)
            return EnclosingDeclaration{first, index, word == "{" ? start : -1, head.name, head.isDeviceCode};
        first = tokenAfter(text, index);
    }
    return std::nullopt;
}

std::optional<EnclosingStatement> statementAround(const SourceText& text, int body, int token)
{
    return StatementFinder(text, token).inBlock(body);
}

} // namespace portside
