// SPDX-License-Identifier: GPL-3.0-or-later
#include "shellwords.h"

#include "core/base/util/lists.h"

#include <QRegularExpression>

#include <optional>

namespace portside {
namespace {

bool escapes(QChar next, QChar quote)
{
    return quote.isNull() || (quote == '"' && QStringView(u"\"\\$`\n").contains(next));
}

QStringList splitPosixCommand(const QString& command)
{
    QStringList arguments;
    bool inArgument = false;
    QChar quote;
    const auto current = [&]() -> QString& {
        return std::exchange(inArgument, true) ? arguments.last() : arguments.emplace_back();
    };
    for (qsizetype at = 0; at < command.size(); ++at) {
        const QChar c = command[at];
        if (c == '\\' && at + 1 < command.size() && escapes(command[at + 1], quote)) {
            if (command[++at] != '\n')
                current() += command[at];
        } else if (!quote.isNull() && c == quote) {
            quote = QChar();
        } else if (quote.isNull() && (c == '"' || c == '\'')) {
            quote = c;
            current();
        } else if (quote.isNull() && c.isSpace()) {
            inArgument = false;
        } else {
            current() += c;
        }
    }
    return arguments;
}

// As Microsoft's C runtime does: backslashes are special only before a quote, where each pair stands for one, and an
// odd one makes the quote a plain character.
QStringList splitWindowsCommand(const QString& command)
{
    QStringList arguments;
    bool inArgument = false;
    bool quoted = false;
    int plainQuotes = 0;
    qsizetype backslashes = 0;
    for (qsizetype at = 0; at < command.size(); ++at) {
        const QChar c = command[at];
        const qsizetype before = std::exchange(backslashes, c == '\\' ? backslashes + 1 : 0);
        if (!quoted && c.isSpace()) {
            inArgument = false;
            plainQuotes = 0;
            continue;
        }
        QString& argument = std::exchange(inArgument, true) ? arguments.last() : arguments.emplace_back();
        const QChar next = at + 1 < command.size() ? command[at + 1] : QChar(' ');
        // Generators also write "C:\include\" and mean the folder. A macro's value may hold such a quote.
        const bool endsFolder =
            c == '"' && before == 1 && quoted && next.isSpace() && plainQuotes == 0 && !argument.contains('=');
        if (c != '"') {
            argument += c;
        } else if (endsFolder) {
            quoted = false;
        } else {
            argument.chop((before + 1) / 2);
            const bool isDoubled = before % 2 == 0 && quoted && next == '"';
            if (before % 2 == 1 || isDoubled) {
                argument += c;
                ++plainQuotes;
                at += isDoubled ? 1 : 0;
            } else {
                quoted = !quoted;
            }
        }
    }
    return arguments;
}

} // namespace

QStringList splitCommand(const QString& command, Quoting quoting)
{
    return quoting == Quoting::Windows ? splitWindowsCommand(command) : splitPosixCommand(command);
}

QString joinCommand(const QStringList& arguments)
{
    static const QRegularExpression plain(R"(^[\w@%+=:,./-]+\z)");
    const auto quoted = [](QString argument) {
        return plain.match(argument).hasMatch() ? argument : '\'' + argument.replace('\'', R"('\'')") + '\'';
    };
    return mapped(arguments, quoted).join(' ');
}

QStringList splitCommaList(const QString& list)
{
    QStringList items{QString()};
    int depth = 0;
    bool quoted = false;
    for (qsizetype at = 0; at < list.size(); ++at) {
        const QChar c = list[at];
        quoted ^= c == '"';
        if (!quoted)
            depth += int(c == '(' || c == '[') - int(c == ')' || c == ']');
        if (c == '\\' && at + 1 < list.size() && list[at + 1] == ',')
            items.last() += list[++at];
        else if (c == ',' && depth <= 0 && !quoted)
            items.emplace_back();
        else
            items.last() += c;
    }
    items.removeAll(QString());
    return items;
}

} // namespace portside
