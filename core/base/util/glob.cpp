// SPDX-License-Identifier: GPL-3.0-or-later
#include "glob.h"

#include <QHash>

namespace portside {
namespace {

// Qt's own wildcard conversion has no `**`.
QRegularExpression expressionOfGlob(const QString& pattern)
{
    static const QRegularExpression ends(R"(^\.?/|/+$)");
    static const QRegularExpression piece(R"(\*\*/|\*\*|\[[^\]/]+\]|.)");
    const QString typed = pattern.trimmed().replace('\\', '/');
    const QString body = QString(typed).remove(ends);
    const bool anchored = body.contains('/') || typed.startsWith('/') || typed.startsWith("./");

    QString expression = anchored ? "^" : "(^|/)";
    for (const QRegularExpressionMatch& match : piece.globalMatch(body)) {
        QString text = match.captured();
        if (text == "**/")
            expression += "(.*/)?";
        else if (text == "**")
            expression += ".*";
        else if (text == "*" || text == "?")
            expression += text == "*" ? "[^/]*" : "[^/]";
        else if (text.startsWith('[') && text.size() > 1)
            expression += text.replace("[!", "[^");
        else
            expression += QRegularExpression::escape(text);
    }
    return QRegularExpression(expression + "(/|$)");
}

} // namespace

// Callers make a glob for each path that they test, and compiling it costs far more than matching. Copies of an
// expression share the compiled form.
Glob::Glob(const QString& pattern)
{
    thread_local QHash<QString, QRegularExpression> compiled;
    if (!compiled.contains(pattern))
        compiled.insert(pattern, expressionOfGlob(pattern));
    m_expression = compiled.value(pattern);
}

NamePattern::NamePattern(const QString& pattern)
    : m_expression(
          QRegularExpression::anchoredPattern(QRegularExpression::escape(pattern.trimmed()).replace(R"(\*)", ".*")),
          QRegularExpression::CaseInsensitiveOption)
{
}

} // namespace portside
