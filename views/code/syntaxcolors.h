// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QPalette>

namespace portside {

/// The colour of one of KSyntaxHighlighting's styles; invalid for one that stays plain.
QColor syntaxColor(const QByteArray& style, const QPalette& palette);

} // namespace portside
