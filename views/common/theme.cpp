// SPDX-License-Identifier: GPL-3.0-or-later
#include "theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QStyle>

namespace portside {
namespace {

constexpr const char* codeClass = "portside::CodePane";

QPalette paletteFrom(const QColor& window, const QColor& base, const QColor& text, const QColor& highlight)
{
    const QColor faint((text.red() + base.red()) / 2, (text.green() + base.green()) / 2,
                       (text.blue() + base.blue()) / 2);
    QPalette palette(window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, colorOf(Hue::Grey, palette));
    palette.setColor(QPalette::Link, colorOf(Hue::Blue, palette));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    return palette;
}

} // namespace

QStringList themeNames()
{
    return {QCoreApplication::translate("Theme", "System default"), QCoreApplication::translate("Theme", "Light"),
            QCoreApplication::translate("Theme", "Dark")};
}

QStringList chineseFonts()
{
    return {"Noto Sans CJK SC", "Droid Sans Fallback"};
}

QPalette paletteOf(Theme theme)
{
    static const QPalette system = QApplication::palette();
    if (theme == Theme::System)
        return system;
    return theme == Theme::Light ? paletteFrom(0xf2f3f5, 0xffffff, 0x1f2328, 0x2f6fbd)
                                 : paletteFrom(0x2b2e33, 0x1e2024, 0xdde1e6, 0x2b5c9b);
}

void applyTheme(Theme theme)
{
    QPalette palette = paletteOf(theme);
    QApplication::setPalette(palette);
    // The style marks a checked button by darkening it, which does not show on a dark window.
    if (isDark(palette))
        palette.setColor(QPalette::Button, palette.button().color().lighter(150));
    QApplication::setPalette(palette, "QToolButton");
}

bool isDark(const QPalette& palette)
{
    return palette.base().color().lightness() < 128;
}

QColor colorOf(Hue hue, const QPalette& palette)
{
    static constexpr std::array<QRgb, 8> light{0x656d76, 0x1a7f37, 0x0b7285, 0x0b5fc4,
                                               0x7b45c9, 0x8f6400, 0xbc4c00, 0xcf222e};
    static constexpr std::array<QRgb, 8> dark{0x9aa3ad, 0x62c575, 0x4fc3cf, 0x6cb2ff,
                                              0xc39bf5, 0xdcb646, 0xf59550, 0xff7b72};
    return (isDark(palette) ? dark : light)[size_t(hue)];
}

QColor tintOf(Hue hue, const QPalette& palette, float strength)
{
    const QColor color = colorOf(hue, palette);
    const QColor base = palette.base().color();
    return QColor::fromRgbF(std::lerp(base.redF(), color.redF(), strength),
                            std::lerp(base.greenF(), color.greenF(), strength),
                            std::lerp(base.blueF(), color.blueF(), strength));
}

Hue hueOf(RemediationClass remediationClass)
{
    return std::array{
        Hue::Grey, Hue::Green, Hue::Amber, Hue::Blue, Hue::Teal, Hue::Purple, Hue::Red}[size_t(remediationClass)];
}

Hue hueOf(Failure failure)
{
    return std::array{Hue::Red, Hue::Orange, Hue::Purple, Hue::Teal, Hue::Grey}[size_t(failure)];
}

Hue hueOf(UnitState state)
{
    return std::array{Hue::Green, Hue::Amber, Hue::Orange, Hue::Red, Hue::Grey}[size_t(state)];
}

Hue hueOf(SimulationState state)
{
    return std::array{Hue::Green, Hue::Grey, Hue::Red, Hue::Red, Hue::Red}[size_t(state)];
}

Hue hueOf(Tone tone)
{
    return std::array{Hue::Blue, Hue::Green, Hue::Red, Hue::Amber, Hue::Grey}[size_t(tone)];
}

QFont codeFont()
{
    return QApplication::font(codeClass);
}

void applyCodeZoom(int points)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(std::max(4.0, QApplication::font().pointSizeF() + points));
    QApplication::setFont(font, codeClass);
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

} // namespace portside
