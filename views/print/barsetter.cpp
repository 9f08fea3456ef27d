// SPDX-License-Identifier: GPL-3.0-or-later
#include "pageflow.h"

#include "core/base/util/lists.h"

namespace portside {
namespace {

constexpr qreal barPitch = 14;

void setBarChart(const BarChart& chart, qreal left, qreal width, PageFlow& flow)
{
    constexpr qreal gap = 6;
    constexpr qreal thickness = 8;
    // They differ in lightness too, for a greyscale print.
    constexpr std::array<QRgb, 5> colors{0x2f6fbd, 0x5cb577, 0x9c1720, 0xd9a520, 0xb4bbc4};
    const TextStyle style = TextStyle::of(10);
    const auto widest = [&](QString Bar::* text, qreal most) {
        return std::min(
            most, std::ranges::max(mapped(chart.bars, [&](const Bar& bar) { return style.widthOf(bar.*text); })) + 1);
    };
    const qreal labels = widest(&Bar::label, width * 0.58);
    const qreal figures = widest(&Bar::text, width * 0.55);
    const qreal length = std::max(gap, width - labels - figures - 2 * gap);
    TextStyle title = TextStyle::of(11, Tone::Plain, true);
    title.color = accent;
    flow.line(chart.title, title, left);
    qreal below = barPitch + 3;
    for (const Bar& bar : chart.bars) {
        flow.line(style.elided(bar.label, labels), style, left, below, bar.link);
        flow.line(style.elided(bar.text, figures), style, left + width - figures, below);
        QRectF part(flow.body().left() + left + labels + gap, flow.y() + below + 3, length, thickness);
        if (!bar.action.isEmpty())
            flow.pages().last().fills.append({part, QColor(0xe4e7eb)});
        for (const auto& [count, tone] : bar.parts) {
            if (count == 0)
                continue;
            part.setWidth(std::max(1.0, length * qreal(count) / qreal(bar.total)));
            flow.pages().last().fills.append({part, colors[size_t(tone)]});
            part.moveLeft(part.right());
        }
        below += barPitch;
    }
}

} // namespace

void setBars(const BarCharts& charts, PageFlow& flow)
{
    constexpr qreal between = 18;
    const qsizetype rows = std::ranges::max(mapped(charts, [](const BarChart& chart) { return chart.bars.size(); }));
    const qreal height = qreal(rows + 1) * barPitch + 6;
    const qreal pitch = (flow.body().width() + between) / qreal(charts.size());
    flow.space(4);
    flow.need(height);
    for (qsizetype index = 0; index < charts.size(); ++index) {
        if (!charts[index].bars.isEmpty())
            setBarChart(charts[index], qreal(index) * pitch, pitch - between, flow);
    }
    flow.advance(height);
}

} // namespace portside
