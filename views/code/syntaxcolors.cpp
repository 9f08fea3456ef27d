// SPDX-License-Identifier: GPL-3.0-or-later
#include "syntaxcolors.h"

#include "views/common/theme.h"

#include <QHash>

namespace portside {

QColor syntaxColor(const QByteArray& style, const QPalette& palette)
{
    static const QHash<QByteArray, Hue> hues{
        {"Keyword", Hue::Purple},     {"ControlFlow", Hue::Purple}, {"Attribute", Hue::Purple},
        {"DataType", Hue::Blue},      {"BuiltIn", Hue::Teal},       {"Extension", Hue::Teal},
        {"Preprocessor", Hue::Amber}, {"Import", Hue::Green},       {"String", Hue::Green},
        {"Char", Hue::Green},         {"SpecialChar", Hue::Teal},   {"VerbatimString", Hue::Green},
        {"DecVal", Hue::Orange},      {"BaseN", Hue::Orange},       {"Float", Hue::Orange},
        {"Constant", Hue::Orange},    {"Comment", Hue::Grey},       {"Documentation", Hue::Grey},
        {"Annotation", Hue::Grey},    {"CommentVar", Hue::Grey}};
    return hues.contains(style) ? colorOf(hues[style], palette) : QColor();
}

} // namespace portside
