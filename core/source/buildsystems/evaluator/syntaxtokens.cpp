// SPDX-License-Identifier: GPL-3.0-or-later
#include "syntaxtokens.h"

#include "core/base/util/slices.h"

#include <QHash>
#include <QRegularExpression>

namespace portside {
namespace {

class SyntaxLexer {
public:
    SyntaxLexer(const QString& source, BuildLanguage language) : m_source(source), m_language(language) {}

    QList<SyntaxToken> run()
    {
        while (m_at < m_source.size()) {
            const QChar c = m_source[m_at];
            if (c == '#') {
                takeWhile([](QChar each) { return each != '\n'; });
            } else if (c == '\n') {
                m_lineStart = ++m_at;
                if (m_brackets == 0 && !startsLine())
                    m_tokens.append({Kind::LineEnd});
            } else if (c.isSpace() || c == '\\') {
                m_at += c == '\\' ? 2 : 1;
            } else {
                if (startsLine() && m_language == BuildLanguage::Python)
                    indentTo(m_at - m_lineStart);
                readToken(c);
            }
        }
        m_tokens.append({Kind::LineEnd});
        indentTo(0);
        return m_tokens << SyntaxToken();
    }

private:
    using Kind = SyntaxToken::Kind;

    bool startsLine() const { return m_tokens.isEmpty() || m_tokens.last().kind == Kind::LineEnd; }
    bool isAtQuote() const { return m_at < m_source.size() && (m_source[m_at] == '"' || m_source[m_at] == '\''); }

    QString takeWhile(bool (*belongs)(QChar))
    {
        const qsizetype start = m_at;
        while (m_at < m_source.size() && belongs(m_source[m_at]))
            ++m_at;
        return m_source.mid(start, m_at - start);
    }

    void indentTo(qsizetype column)
    {
        for (; column < m_indents.last(); m_indents.removeLast())
            m_tokens.append({Kind::Dedent});
        if (column > m_indents.last()) {
            m_indents.append(column);
            m_tokens.append({Kind::Indent});
        }
    }

    void readToken(QChar first)
    {
        static const QRegularExpression symbol(R"(^(\.\.\.|->|(\*\*|//|<<|>>|[-+*/%&|^<>=!:])=?|.))");
        if (first.isDigit()) {
            const QString number = takeWhile([](QChar c) { return c.isLetterOrNumber() || c == '_' || c == '.'; });
            m_tokens.append({Kind::Number, number});
            return;
        }
        const QString word = takeWhile([](QChar c) { return c.isLetterOrNumber() || c == '_'; });
        if (isAtQuote() && word.size() <= 2 && word != "in" && word != "or" && word != "if" && word != "is") {
            readString(word.toLower());
        } else if (!word.isEmpty()) {
            m_tokens.append({Kind::Word, word});
        } else {
            const bool isPlain = QStringView(u",()[]{}").contains(first);
            const QString text =
                isPlain ? QString(first) : symbol.match(wholeCharactersOf(m_source, m_at, 3)).captured();
            m_brackets +=
                int(QStringView(u"([{").contains(first)) - int(m_brackets > 0 && QStringView(u")]}").contains(first));
            m_tokens.append({Kind::Symbol, text});
            m_at += std::max<qsizetype>(1, text.size());
        }
    }

    void readString(const QString& prefix)
    {
        static const QHash<QChar, QString> escapes{{'n', "\n"}, {'t', "\t"}, {'r', "\r"}, {'\\', "\\"},
                                                   {'\'', "'"}, {'"', "\""}, {'\n', ""}};
        const QStringView source(m_source);
        QString quote(3, source[m_at]);
        quote.truncate(source.mid(m_at).startsWith(quote) ? 3 : 1);
        const bool isRaw = prefix.contains('r') || (m_language == BuildLanguage::Meson && quote.size() == 3);
        QString text;
        for (m_at += quote.size(); m_at < source.size(); ++m_at) {
            const QChar c = source[m_at];
            if ((c == quote.front() && source.mid(m_at).startsWith(quote)) || (c == '\n' && quote.size() == 1))
                break;
            if (c != '\\' || m_at + 1 == source.size())
                text += c;
            else if (const QChar next = source[++m_at]; !isRaw && escapes.contains(next))
                text += escapes[next];
            else
                text.append(c).append(next);
        }
        m_at += quote.size();
        m_tokens.append({prefix.contains('f') ? Kind::FormatText : Kind::Text, text});
    }

    const QString& m_source;
    BuildLanguage m_language;
    QList<SyntaxToken> m_tokens;
    QList<qsizetype> m_indents{0};
    qsizetype m_at = 0;
    qsizetype m_lineStart = 0;
    int m_brackets = 0;
};

} // namespace

QList<SyntaxToken> syntaxTokensOf(const QString& source, BuildLanguage language)
{
    return SyntaxLexer(source, language).run();
}

} // namespace portside
