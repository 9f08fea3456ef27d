// SPDX-License-Identifier: GPL-3.0-or-later
#include "lexer.h"

#include "core/base/model/lineindex.h"

#include <array>
#include <string_view>

namespace portside {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordByte(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_' || c == '$' || quint8(c) >= 0x80;
}

bool isLineEnd(char c)
{
    return c == '\n' || c == '\r';
}

class Lexer {
public:
    explicit Lexer(const QByteArray& text) : m_text(text.constData(), text.size()), m_at(byteOrderMarkSize(text)) {}

    QList<Token> run()
    {
        while (skipToToken()) {
            if (m_startsLine)
                m_inDirective = peek() == '#';
            const size_t begin = m_at;
            const TokenKind kind = readToken();
            m_tokens.append({{int(begin), int(m_at)}, kind, std::exchange(m_startsLine, false), m_inDirective});
        }
        return m_tokens;
    }

private:
    char peek(size_t ahead = 0) const { return m_at + ahead < m_text.size() ? m_text[m_at + ahead] : '\0'; }
    bool atEnd() const { return m_at >= m_text.size(); }

    void skipPast(std::string_view terminator, size_t from)
    {
        const size_t found = m_text.find(terminator, from);
        m_at = found == std::string_view::npos ? m_text.size() : found + terminator.size();
    }

    // Compilers allow blanks between the backslash and the line end.
    bool skipSplice()
    {
        if (peek() != '\\')
            return false;
        size_t ahead = 1;
        while (peek(ahead) == ' ' || peek(ahead) == '\t')
            ++ahead;
        if (!isLineEnd(peek(ahead)))
            return false;
        m_at += ahead + (peek(ahead) == '\r' && peek(ahead + 1) == '\n' ? 2 : 1);
        return true;
    }

    bool skipToToken()
    {
        while (!atEnd()) {
            const char c = peek();
            if (c == '/' && peek(1) == '*') {
                skipPast("*/", m_at + 2);
            } else if (c == '/' && peek(1) == '/') {
                while (!atEnd() && !isLineEnd(peek()))
                    m_at += skipSplice() ? 0 : 1;
            } else if (quint8(c) <= ' ') {
                m_startsLine |= isLineEnd(c);
                ++m_at;
            } else if (!skipSplice()) {
                return true;
            }
        }
        return false;
    }

    TokenKind readToken()
    {
        const char c = peek();
        if ((c == '<' || c == '"') && expectsHeaderName() && readDelimited(c == '<' ? '>' : '"', false))
            return TokenKind::HeaderName;
        if (isDigit(c) || (c == '.' && isDigit(peek(1))))
            return readNumber();
        if (isWordByte(c))
            return readWord();
        if ((c == '"' || c == '\'') && readDelimited(c, true))
            return c == '"' ? TokenKind::String : TokenKind::Character;
        return readPunctuator();
    }

    bool expectsHeaderName() const
    {
        if (!m_inDirective || m_startsLine || m_tokens.size() < 2)
            return false;
        const auto back = [&](qsizetype distance) {
            const Range range = m_tokens[m_tokens.size() - distance].range;
            return m_text.substr(range.begin, range.size());
        };
        return (back(2) == "#" && (back(1) == "include" || back(1) == "include_next")) ||
               (back(2) == "__has_include" && back(1) == "(");
    }

    // An apostrophe in `#error don't` opens no literal, so an unclosed one consumes nothing.
    bool readDelimited(char closer, bool hasEscapes)
    {
        const size_t begin = m_at++;
        while (!atEnd() && !isLineEnd(peek())) {
            if (skipSplice())
                continue;
            const char c = m_text[m_at++];
            if (c == closer)
                return true;
            if (c == '\\' && hasEscapes)
                ++m_at;
        }
        m_at = begin;
        return false;
    }

    TokenKind readNumber()
    {
        for (++m_at;; ++m_at) {
            const char c = peek();
            const bool exponentSign = (c == '+' || c == '-') && QByteArrayView("eEpP").contains(m_text[m_at - 1]);
            if (!isWordByte(c) && c != '.' && !exponentSign && !(c == '\'' && isWordByte(peek(1))))
                return TokenKind::Number;
        }
    }

    TokenKind readWord()
    {
        const size_t begin = m_at;
        while (isWordByte(peek()))
            ++m_at;
        if (peek() != '"' && peek() != '\'')
            return TokenKind::Identifier;
        std::string_view prefix = m_text.substr(begin, m_at - begin);
        const bool raw = prefix.ends_with('R');
        prefix.remove_suffix(raw ? 1 : 0);
        if (!prefix.empty() && prefix != "u8" && prefix != "u" && prefix != "U" && prefix != "L")
            return TokenKind::Identifier;
        const char quote = peek();
        if (raw ? quote != '"' || !readRawString() : !readDelimited(quote, true))
            return TokenKind::Identifier;
        return quote == '"' ? TokenKind::String : TokenKind::Character;
    }

    bool readRawString()
    {
        constexpr size_t longestDelimiter = 16;
        const std::string_view head = m_text.substr(m_at + 1, longestDelimiter + 1);
        const size_t size = head.find_first_of("() \\\r\n");
        if (size == std::string_view::npos || head[size] != '(')
            return false;
        skipPast(')' + std::string(head.substr(0, size)) + '"', m_at + size + 2);
        return true;
    }

    TokenKind readPunctuator()
    {
        static constexpr std::array<std::string_view, 24> compounds{"<<=", ">>=", "...", "##", "::", "->", "++", "--",
                                                                    "<<",  ">>",  "<=",  ">=", "==", "!=", "&&", "||",
                                                                    "+=",  "-=",  "*=",  "/=", "%=", "&=", "|=", "^="};
        const std::string_view rest = m_text.substr(m_at, 3);
        if (const char c = rest[0]; c == ',' || c == ';' || c == '(' || c == ')') {
            ++m_at;
            return TokenKind::Punctuator;
        }
        const auto found = std::ranges::find_if(compounds, [&](auto compound) { return rest.starts_with(compound); });
        m_at += found == compounds.end() ? 1 : found->size();
        return TokenKind::Punctuator;
    }

    std::string_view m_text;
    size_t m_at;
    bool m_startsLine = true;
    bool m_inDirective = false;
    QList<Token> m_tokens;
};

bool isRaw(const QByteArray& text, const Token& token)
{
    const qsizetype quote = text.indexOf('"', token.range.begin);
    return quote > token.range.begin && text[quote - 1] == 'R';
}

} // namespace

QList<Token> tokenize(const QByteArray& text)
{
    return Lexer(text).run();
}

Range stringContents(const QByteArray& text, const Token& token)
{
    const int quote = int(text.indexOf('"', token.range.begin));
    const int opener = isRaw(text, token) ? int(text.indexOf('(', quote)) - quote + 1 : 1;
    return {quote + opener, std::max(quote + opener, token.range.end - opener)};
}

QByteArray stringValue(const QByteArray& text, const Token& token)
{
    const Range contents = stringContents(text, token);
    if (isRaw(text, token))
        return text.mid(contents.begin, contents.size());
    QByteArray value;
    for (int at = contents.begin; at < contents.end; ++at) {
        if (text[at] != '\\') {
            value += text[at];
            continue;
        }
        const char escaped = text[++at];
        if (!isLineEnd(escaped))
            value += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped == 'r' ? '\r' : escaped;
    }
    return value;
}

} // namespace portside
