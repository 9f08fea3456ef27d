// SPDX-License-Identifier: GPL-3.0-or-later
#include "richtext.h"

#include "theme.h"

#include <QApplication>
#include <QLabel>

namespace portside {

QString html::text(const QString& plain)
{
    return plain.toHtmlEscaped().replace('\n', "<br>");
}

QString html::bold(const QString& plain)
{
    return "<b>" + text(plain) + "</b>";
}

QString html::code(const QString& plain)
{
    return "<span style=\"white-space: pre-wrap; font-family: '" + codeFont().family() + "'\">" + text(plain) +
           "</span>";
}

QString html::colored(const QString& plain, const QColor& color)
{
    return "<span style=\"color: " + color.name() + "\">" + text(plain) + "</span>";
}

QString html::link(const QString& plain, const QString& target)
{
    return "<a style=\"text-decoration: none\" href=\"" + target.toHtmlEscaped() + "\">" +
           colored(plain, colorOf(Hue::Blue, QApplication::palette())) + "</a>";
}

QString html::toolTip(const QString& plain)
{
    return "<qt>" + text(plain) + "</qt>";
}

QString html::row(const QString& plainLabel, const QString& rich)
{
    return rich.isEmpty() ? QString()
                          : "<tr><td style=\"padding: 0 14px 4px 0; white-space: nowrap\">" + bold(plainLabel) +
                                "</td><td style=\"padding-bottom: 4px\">" + rich + "</td></tr>";
}

QString html::paragraph(const QString& rich)
{
    return "<p style=\"margin: 0 0 6px 0\">" + rich + "</p>";
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

} // namespace portside
