// SPDX-License-Identifier: GPL-3.0-or-later
#include "sourcestrings.h"

namespace portside {
namespace {

// Each escape is two bytes, and so is what takes its place.
QByteArray unescapedInPlace(QByteArray text)
{
    for (qsizetype at = text.indexOf('\\'); at >= 0 && at + 1 < text.size(); at = text.indexOf('\\', at + 2)) {
        const char escaped = text[at + 1];
        if (escaped == 'n')
            text.replace(at, 2, "\n ");
        else if (escaped == 't' || escaped == 'r')
            text.replace(at, 2, "  ");
        else if (escaped != '\n' && escaped != '\r')
            text[at] = ' ';
    }
    return text;
}

bool isDeviceCode(const QByteArray& code)
{
    static const QRegularExpression definition(R"(\b__(global|device)__\b[^;{}]*\)[^;{}]*\{.*\})",
                                               QRegularExpression::DotMatchesEverythingOption);
    return code.contains("__") && definition.match(QString::fromLatin1(code)).hasMatch();
}

QString holderOf(const SourceText& text, int first)
{
    int index = first - 1;
    while (index >= 0 && index > first - 6 && !text.isIdentifier(index) && text.spelling(index) != ",")
        --index;
    return text.isIdentifier(index) ? text.text(index) : QString();
}

} // namespace

QList<SourceString> findSourceStrings(const SourceFile& file)
{
    const SourceText& text = file.text;
    QList<SourceString> strings;
    QHash<QString, int> uses;
    for (int index = 0; index < text.tokenCount(); ++index) {
        const int first = index;
        const int begin = text.token(first).range.begin;
        QByteArray code;
        for (; text.token(index).kind == TokenKind::String; ++index) {
            const Range contents = stringContents(text.bytes(), text.token(index));
            const QByteArray bytes = text.bytes().mid(contents.begin, contents.size());
            const bool isRaw = text.text(Range{text.token(index).range.begin, contents.begin}).contains('R');
            code = code.leftJustified(contents.begin - begin) + (isRaw ? bytes : unescapedInPlace(bytes));
        }
        if (!isDeviceCode(code))
            continue;
        const QString holder = holderOf(text, first);
        const int use = ++uses[holder];
        strings.append({use > 1 || holder.isEmpty() ? holder + QString::number(use) : holder,
                        text.rangeOf(first, index - 1), QByteArray(begin, ' ') + code});
    }
    return strings;
}

} // namespace portside
