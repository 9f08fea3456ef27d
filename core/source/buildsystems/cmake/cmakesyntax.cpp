// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakesyntax.h"

#include <QRegularExpression>
#include <QSet>
#include <QVersionNumber>

namespace portside {
namespace {

class CMakeParser {
public:
    explicit CMakeParser(const QString& text) : m_text(QString(text).replace("\r\n", "\n")) {}

    std::optional<CMakeCode> run()
    {
        CMakeCode code;
        for (skipBlanks(); !atEnd(); skipBlanks()) {
            const qsizetype start = m_position;
            while (peek().isLetterOrNumber() || peek() == '_')
                ++m_position;
            CMakeCall call{m_text.mid(start, m_position - start).toLower()};
            skipBlanks();
            if (call.name.isEmpty() || peek() != '(' || !readArguments(call.arguments))
                return std::nullopt;
            call.range = {int(start), int(m_position)};
            code.append(call);
        }
        return code;
    }

private:
    bool atEnd() const { return m_position >= m_text.size(); }
    QChar peek(qsizetype ahead = 0) const
    {
        return m_position + ahead < m_text.size() ? m_text[m_position + ahead] : QChar();
    }

    /// Returns the text that it passed over, without `end`.
    QString readThrough(const QString& end)
    {
        const qsizetype found = m_text.indexOf(end, m_position);
        const qsizetype stop = found < 0 ? m_text.size() : found;
        const qsizetype start = std::exchange(m_position, stop + end.size());
        return m_text.mid(start, stop - start);
    }

    std::optional<QString> readBracket()
    {
        qsizetype level = 0;
        while (peek() == '[' && peek(level + 1) == '=')
            ++level;
        if (peek() != '[' || peek(level + 1) != '[')
            return std::nullopt;
        m_position += level + (peek(level + 2) == '\n' ? 3 : 2);
        return readThrough(']' + QString(level, '=') + ']');
    }

    void skipBlanks()
    {
        while (peek().isSpace() || peek() == '#') {
            if (m_text[m_position++] == '#' && !readBracket())
                readThrough("\n");
        }
    }

    void skipQuoted()
    {
        for (++m_position; !atEnd() && peek() != '"';)
            m_position += peek() == '\\' ? 2 : 1;
        ++m_position;
    }

    // Quotes within such an argument, as in -DNAME="a b", stay part of it, and so does Make's $(NAME).
    void skipUnquoted()
    {
        while (!atEnd() && !peek().isSpace() && peek() != '(' && peek() != ')' && peek() != '#') {
            if (peek() == '"')
                skipQuoted();
            else if (peek() == '$' && peek(1) == '(')
                readThrough(")");
            else
                m_position += peek() == '\\' ? 2 : 1;
        }
    }

    bool readArguments(QList<CMakeArgument>& arguments)
    {
        ++m_position;
        int depth = 1;
        for (skipBlanks(); !atEnd(); skipBlanks()) {
            const qsizetype start = m_position;
            if (peek() == '(' || peek() == ')') {
                depth += m_text[m_position++] == '(' ? 1 : -1;
                if (depth == 0)
                    return true;
                arguments.append({m_text.mid(start, 1)});
            } else if (peek() == '"') {
                skipQuoted();
                arguments.append({m_text.mid(start + 1, m_position - start - 2), CMakeArgument::Kind::Quoted});
            } else if (const std::optional<QString> text = readBracket()) {
                arguments.append({*text, CMakeArgument::Kind::Bracket});
            } else {
                skipUnquoted();
                arguments.append({m_text.mid(start, m_position - start)});
            }
            arguments.last().offset = int(start);
        }
        return false;
    }

    QString m_text;
    qsizetype m_position = 0;
};

bool measureBlocks(CMakeCode& code)
{
    static const QSet<QString> blocks{"if", "foreach", "while", "function", "macro", "block"};
    QList<std::pair<QString, qsizetype>> open;
    for (qsizetype index = 0; index < code.size(); ++index) {
        const QString name = code[index].name;
        const bool isBranch = name == "elseif" || name == "else";
        const QString kind = isBranch ? "if" : name.mid(name.startsWith("end") ? 3 : 0);
        if (!blocks.contains(kind))
            continue;
        if (name != kind) {
            if (open.isEmpty() || open.last().first != kind)
                return false;
            const qsizetype start = open.takeLast().second;
            code[start].blockLength = index - start;
        }
        if (name == kind || isBranch)
            open.append({kind, index});
    }
    return open.isEmpty();
}

} // namespace

std::optional<CMakeCode> parseCMake(const QString& text)
{
    std::optional<CMakeCode> code = CMakeParser(text).run();
    return code && measureBlocks(*code) ? code : std::nullopt;
}

QStringList splitCMakeList(const QString& list, Qt::SplitBehavior behaviour)
{
    if (!list.contains('[') && !list.contains("\\;"))
        return list.isEmpty() ? QStringList() : list.split(';', behaviour);
    QStringList items{QString()};
    int depth = 0;
    for (qsizetype index = 0; index < list.size(); ++index) {
        depth += int(list[index] == '[') - int(list[index] == ']');
        if (QStringView(list).mid(index, 2) == u"\\;")
            items.last() += list[++index];
        else if (list[index] == ';' && depth == 0)
            items.append(QString());
        else
            items.last() += list[index];
    }
    if (behaviour == Qt::SkipEmptyParts)
        items.removeAll(QString());
    return items;
}

bool isCMakeFalse(const QString& value)
{
    static const QStringList constants{"", "0", "OFF", "NO", "FALSE", "N", "IGNORE", "NOTFOUND"};
    return constants.contains(value, Qt::CaseInsensitive) || value.endsWith("-NOTFOUND");
}

int compareCMakeVersions(const QString& left, const QString& right)
{
    return QVersionNumber::compare(QVersionNumber::fromString(left).normalized(),
                                   QVersionNumber::fromString(right).normalized());
}

QString patternOfCMakeRegex(const QString& regex)
{
    QString pattern = "(?s)";
    for (qsizetype index = 0; index < regex.size(); ++index) {
        const QChar character = regex[index];
        if (character == '\\') {
            pattern += QRegularExpression::escape(regex.mid(++index, 1));
        } else if (character == '[') {
            // A backslash is an ordinary character in a set, and so is a bracket that comes first.
            const qsizetype found = regex.indexOf(']', index + (regex.mid(index + 1, 1) == "^" ? 3 : 2));
            const qsizetype end = found < 0 ? regex.size() : found;
            pattern += '[' + regex.mid(index + 1, end - index).replace('\\', "\\\\").replace('[', "\\[");
            index = end;
        } else if (character == '$') {
            pattern += "\\z";
        } else {
            pattern += character == '{' ? QString("\\{") : QString(character);
        }
    }
    return pattern;
}

QString cIdentifierOf(QString text)
{
    static const QRegularExpression other(R"(\W|^(?=\d))");
    return text.replace(other, "_");
}

} // namespace portside
