// SPDX-License-Identifier: GPL-3.0-or-later
#include "pageflow.h"

#include "views/common/theme.h"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QTextLayout>

namespace portside {

namespace {

TextStyle styleOf(const QStringList& families, int pixels, Tone tone, bool isBold)
{
    // These colours are dark enough for a greyscale print, where the words and the font weight carry the meaning.
    static constexpr std::array<QRgb, 5> inks{0x1a1d21, 0x14632b, 0xb01822, 0x7a5200, 0x5d656e};
    QFont font(families);
    font.setPixelSize(pixels);
    font.setBold(isBold || tone == Tone::Bad);
    font.setHintingPreference(QFont::PreferNoHinting);
    return {font, inks[size_t(tone)], std::round(pixels * 1.4)};
}

} // namespace

TextStyle TextStyle::of(int pixels, Tone tone, bool isBold)
{
    return styleOf(QStringList{"Noto Sans", "DejaVu Sans"} + chineseFonts(), pixels, tone, isBold);
}

TextStyle TextStyle::code(Tone tone)
{
    return styleOf({"DejaVu Sans Mono", "monospace"}, 9, tone, false);
}

// A ligature would hide "finding" from a search of the PDF, so only the scripts that need shaping get it.
QFont TextStyle::fontFor(const QString& text) const
{
    static const QRegularExpression shaped(R"([^\p{Latin}\p{Greek}\p{Cyrillic}\p{Han}\p{Common}])");
    QFont fitting = font;
    fitting.setStyleStrategy(text.contains(shaped) ? QFont::PreferDefault : QFont::PreferNoShaping);
    return fitting;
}

qreal TextStyle::widthOf(const QString& text) const
{
    return QFontMetricsF(fontFor(text)).horizontalAdvance(text);
}

QString TextStyle::elided(const QString& text, qreal width) const
{
    return QFontMetricsF(fontFor(text)).elidedText(text.simplified(), Qt::ElideMiddle, width);
}

QStringList TextStyle::wrap(const QString& text, qreal width) const
{
    static const QRegularExpression control(R"([\x00-\x09\x0b-\x1f\x7f\x{2028}\x{2029}])");
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStringList lines;
    for (const QString& paragraph : QString(text).replace(control, " ").split('\n')) {
        QTextLayout layout(paragraph, fontFor(paragraph));
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            lines << paragraph.mid(line.textStart(), line.textLength());
        }
        layout.endLayout();
    }
    return lines;
}

PageFlow::PageFlow(QSize paper, QSet<QString> anchors)
    : m_body(QRectF({}, paper).adjusted(62, 50, -62, -62)), m_anchors(std::move(anchors))
{
    newPage();
}

void PageFlow::newPage()
{
    m_pages.emplace_back();
    m_y = m_body.top();
}

void PageFlow::need(qreal height)
{
    if (height > room() && !isAtTop())
        newPage();
}

void PageFlow::line(const QString& text, const TextStyle& style, qreal x, qreal below, const QString& link)
{
    if (text.trimmed().isEmpty())
        return;
    const bool isLink = m_anchors.contains(link) || link.startsWith("https://") || link.startsWith("http://");
    const QPointF corner(m_body.left() + x, m_y + below);
    m_pages.last().texts.append({corner + QPointF(0, style.leading * 0.76), text, style.fontFor(text),
                                 isLink && !style.font.bold() ? accent : style.color});
    if (isLink)
        m_pages.last().links.append({{corner, QSizeF(style.widthOf(text), style.leading)}, link});
}

void PageFlow::fill(qreal height, const QColor& color, qreal below)
{
    m_pages.last().fills.append({{m_body.left(), m_y + below, m_body.width(), height}, color});
}

void PageFlow::paragraph(const QString& text, const TextStyle& style, qreal indent, const QString& link)
{
    for (const QString& each : style.wrap(text, m_body.width() - indent)) {
        need(style.leading);
        line(each, style, indent, 0, link);
        advance(style.leading);
    }
}

} // namespace portside
