// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QColor>
#include <QString>

class QLabel;

/// Pieces of rich text. Each takes plain text and escapes it, so that no name, path or comment is read as markup.
namespace portside::html {

QString text(const QString& plain);
QString bold(const QString& plain);
QString code(const QString& plain);
QString colored(const QString& plain, const QColor& color);
QString link(const QString& plain, const QString& target);
/// Tool tips guess whether they were given markup. This leaves them nothing to guess.
QString toolTip(const QString& plain);

/// These take rich text.
QString paragraph(const QString& rich);
/// Of a table with a label and its value in each. Nothing for an empty value.
QString row(const QString& plainLabel, const QString& rich);

} // namespace portside::html

namespace portside {

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {});

} // namespace portside
