// SPDX-License-Identifier: GPL-3.0-or-later
#include "markdown.h"

#include <QRegularExpression>

namespace portside::markdown {

QString text(const QString& plain)
{
    // A backslash does not stop a mention or a link, but a code span does. It also suits the names of functions.
    static const QRegularExpression special(R"([\\`*_\[\]<>|&~$@#]|://|www\.|^[-+=]|^\d+[.)]|![0-9])");
    static const QRegularExpression punctuation(R"([.,:;]*$)");
    QStringList words = plain.simplified().split(' ');
    for (QString& word : words) {
        if (const qsizetype end = punctuation.match(word).capturedStart(); word.contains(special))
            word = code(word.left(end)) + word.mid(end);
    }
    return words.join(' ');
}

QString code(const QString& plain)
{
    QString fence = "`";
    while (plain.contains(fence))
        fence += '`';
    const QString space = plain.contains('`') ? " " : "";
    return fence + space + plain.simplified().replace('|', "\\|") + space + fence;
}

QString block(const QString& plain, const QString& language)
{
    QString fence = "```";
    while (plain.contains(fence))
        fence += '`';
    return fence + language + '\n' + plain + '\n' + fence;
}

} // namespace portside::markdown
