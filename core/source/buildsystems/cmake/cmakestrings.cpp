// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakestrings.h"

#include <QCryptographicHash>

namespace portside {
namespace {

QString replaceMatches(CMakeState& state, const QString& text, const QRegularExpression& pattern,
                       const std::function<QString(const QRegularExpressionMatch&)>& replacementFor)
{
    constexpr int costOfMatch = 50;
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        const QString replacement = replacementFor(match);
        state.charge(costOfMatch + replacement.size());
        result += text.mid(done, match.capturedStart() - done) + replacement;
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

void regexCommand(CMakeState& state, const QStringList& arguments)
{
    const QString action = arguments.value(0);
    const QRegularExpression pattern = state.regex(arguments.value(1));
    const qsizetype output = action == "REPLACE" ? 3 : 2;
    const QString input = arguments.mid(output + 1).join(QString());
    state.setMatches(pattern.match(input));
    QStringList found;
    const QString replaced = replaceMatches(state, input, pattern, [&](const QRegularExpressionMatch& match) {
        static const QRegularExpression escape(R"(\\(.))");
        found.append(match.captured());
        // CMake stops at an empty match, where PCRE finds one more at the end of the text.
        if (action != "REPLACE" || (found.size() > 1 && match.capturedLength() == 0))
            return QString();
        return replaceMatches(state, arguments.value(2), escape, [&](const QRegularExpressionMatch& each) {
            const QString character = each.captured(1);
            return character[0].isDigit() ? match.captured(character.toInt()) : character == "n" ? "\n" : character;
        });
    });
    state.set(arguments.value(output), action == "REPLACE" ? replaced
                                       : action == "MATCH" ? found.value(0)
                                                           : found.join(';'));
}

/// For the subcommands of the form `string(ACTION input output)`.
std::optional<QString> convertedString(const QString& action, const QString& input)
{
    static const QRegularExpression generatorExpression(R"((\$<(?:[^<>]++|(?1))*>))");
    if (action == "TOUPPER" || action == "TOLOWER")
        return action == "TOUPPER" ? input.toUpper() : input.toLower();
    if (action == "LENGTH")
        return QString::number(input.size());
    if (action == "STRIP")
        return input.trimmed();
    if (action == "MAKE_C_IDENTIFIER")
        return cIdentifierOf(input);
    if (action == "HEX")
        return QString::fromLatin1(input.toUtf8().toHex());
    return action == "GENEX_STRIP" ? std::optional(QString(input).remove(generatorExpression)) : std::nullopt;
}

void stringCommand(CMakeState& state, const QStringList& arguments)
{
    const QString action = arguments.value(0);
    const QString first = arguments.value(1);
    const QString second = arguments.value(2);
    const auto textFrom = [&](qsizetype index) { return arguments.mid(index).join(QString()); };
    if (const std::optional<QString> converted = convertedString(action, first)) {
        state.set(second, converted);
    } else if (action == "REGEX") {
        regexCommand(state, arguments.mid(1));
    } else if (action == "APPEND") {
        state.append(first, textFrom(2));
    } else if (action == "PREPEND" || action == "CONCAT") {
        state.set(first, textFrom(2) + (action == "PREPEND" ? state.value(first) : QString()));
    } else if (action == "REPLACE") {
        QString text = textFrom(4);
        state.charge(first.isEmpty() ? 0 : text.count(first) * second.size());
        state.set(arguments.value(3), first.isEmpty() ? text : text.replace(first, second));
    } else if (action == "JOIN") {
        state.charge(arguments.size() * first.size());
        state.set(second, arguments.mid(3).join(first));
    } else if (action == "REPEAT") {
        state.charge(first.size() * std::max(0, second.toInt()));
        state.set(arguments.value(3), first.repeated(second.toInt()));
    } else if (action == "SUBSTRING") {
        state.set(arguments.value(4), first.mid(second.toInt(), arguments.value(3).toInt()));
    } else if (action == "FIND") {
        state.set(arguments.value(3),
                  QString::number(arguments.value(4) == "REVERSE" ? first.lastIndexOf(second) : first.indexOf(second)));
    } else if (action == "COMPARE") {
        const int order = second.compare(arguments.value(3));
        const bool holds = first == "NOTEQUAL" ? order != 0
                                               : first.contains(order < 0   ? "LESS"
                                                                : order > 0 ? "GREATER"
                                                                            : "EQUAL");
        state.set(arguments.value(4), holds ? "1" : "0");
    } else if (action == "CONFIGURE") {
        state.set(second, configureCMakeTemplate(state, first, arguments.mid(3)));
    } else if (action == "ASCII") {
        state.set(arguments.last(), QString(QChar(uchar(first.toInt()))));
    } else if (action == "MD5" || action.startsWith("SHA")) {
        const auto algorithm = action == "MD5"    ? QCryptographicHash::Md5
                               : action == "SHA1" ? QCryptographicHash::Sha1
                                                  : QCryptographicHash::Sha256;
        state.set(first, QString::fromLatin1(QCryptographicHash::hash(second.toUtf8(), algorithm).toHex()));
    } else {
        // A time stamp or a random text must be the same in every scan.
        state.isGuessing = true;
        state.set(action == "RANDOM" ? arguments.last() : first, action == "JSON" ? "" : "1");
    }
}

/// Evaluates the expression of math(EXPR). Overflow wraps around, and a division by zero gives zero.
class CMakeArithmetic {
public:
    explicit CMakeArithmetic(const QString& expression)
    {
        constexpr qsizetype longest = 2000;
        static const QRegularExpression token(R"(0[xX][\da-fA-F]+|\d+|<<|>>|\S)");
        for (const QRegularExpressionMatch& match : token.globalMatch(expression.left(longest)))
            m_tokens.append(match.captured());
    }

    qint64 evaluate(int lowest = 1)
    {
        static const QHash<QString, int> precedence{{"|", 1}, {"^", 2}, {"&", 3}, {"<<", 4}, {">>", 4},
                                                    {"+", 5}, {"-", 5}, {"*", 6}, {"/", 6},  {"%", 6}};
        qint64 value = operand();
        while (precedence.value(m_tokens.value(0)) >= lowest) {
            const QString operation = m_tokens.takeFirst();
            value = apply(operation[0].toLatin1(), value, evaluate(precedence[operation] + 1));
        }
        return value;
    }

private:
    qint64 operand()
    {
        const QString token = m_tokens.isEmpty() ? QString() : m_tokens.takeFirst();
        if (token == "-" || token == "+")
            return apply(token[0].toLatin1(), 0, operand());
        if (token == "~")
            return ~operand();
        if (token != "(")
            return token.toLongLong(nullptr, token.contains('x', Qt::CaseInsensitive) ? 16 : 10);
        const qint64 value = evaluate();
        m_tokens = m_tokens.mid(1);
        return value;
    }

    static qint64 apply(char operation, qint64 left, qint64 right)
    {
        switch (operation) {
        case '|': return left | right;
        case '^': return left ^ right;
        case '&': return left & right;
        case '<': return left << (right & 63);
        case '>': return left >> (right & 63);
        case '+': return qint64(quint64(left) + quint64(right));
        case '-': return qint64(quint64(left) - quint64(right));
        case '*': return qint64(quint64(left) * quint64(right));
        case '/': return right == -1 ? qint64(0 - quint64(left)) : right == 0 ? 0 : left / right;
        default: return right == 0 || right == -1 ? 0 : left % right;
        }
    }

    QStringList m_tokens;
};

void mathCommand(CMakeState& state, const QStringList& arguments)
{
    const qint64 value = CMakeArithmetic(arguments.value(2)).evaluate();
    state.set(arguments.value(1),
              arguments.contains("HEXADECIMAL") ? "0x" + QString::number(quint64(value), 16) : QString::number(value));
}

} // namespace

QString configureCMakeTemplate(CMakeState& state, const QString& text, const QStringList& options)
{
    static const QRegularExpression define(R"(#([ \t]*)cmakedefine(01)?[ \t]+(\w+)([^\r\n]*))");
    static const QRegularExpression atReference(R"(@([\w/.+-]+)@)");
    static const QRegularExpression anyReference(R"((?|@([\w/.+-]+)@|\$\{([\w/.+-]+)\}))");
    const auto substitute = [&](const QString& input) {
        return replaceMatches(state, input, options.contains("@ONLY") ? atReference : anyReference,
                              [&](const QRegularExpressionMatch& match) {
                                  QString value = state.value(match.captured(1));
                                  return options.contains("ESCAPE_QUOTES") ? value.replace('"', "\\\"") : value;
                              });
    };
    return substitute(replaceMatches(state, text, define, [&](const QRegularExpressionMatch& match) -> QString {
        const QString name = match.captured(3);
        const QString directive = '#' + match.captured(1) + "define " + name + match.captured(4);
        if (match.hasCaptured(2))
            return directive + (state.isOn(name) ? " 1" : " 0");
        return state.isOn(name) ? directive : "/* #undef " + name + " */";
    }));
}

CMakeCommands cmakeStringCommands()
{
    return {{"string", stringCommand}, {"math", mathCommand}};
}

} // namespace portside
