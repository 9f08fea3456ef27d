// SPDX-License-Identifier: GPL-3.0-or-later
#include "pageflow.h"
#include "views/benchmarks/chartplot.h"
#include "views/common/theme.h"

#include <QBuffer>
#include <QPdfWriter>

namespace portside {

namespace {

void paintChart(const Chart& chart, const QRectF& area, QCPPainter& painter)
{
    ChartPlot plot;
    plot.setFont(TextStyle::of(10).font);
    plot.setPalette(paletteOf(Theme::Light));
    plot.setChart(chart);
    plot.fitLegend(int(area.width()));
    painter.save();
    painter.translate(area.topLeft());
    plot.toPainter(&painter, int(area.width()), int(area.height()));
    painter.restore();
}

void paint(const Page& page, QCPPainter& painter)
{
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    for (const auto& [rectangle, color] : page.fills)
        painter.fillRect(rectangle, color);
    for (const TextMark& mark : page.texts) {
        painter.setFont(mark.font);
        painter.setPen(mark.color);
        painter.drawText(mark.origin, mark.text);
    }
    for (const auto& [area, chart] : page.charts)
        paintChart(chart, area, painter);
}

} // namespace

void paintPage(const Page& page, QPaintDevice* device, const QTransform& transform)
{
    QCPPainter painter(device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform);
    paint(page, painter);
}

QByteArray pdfOf(const Pages& pages, const std::function<void()>& betweenPages)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(pages.title);
    writer.setCreator("Portside " PORTSIDE_VERSION);
    writer.setResolution(96);
    writer.setPageLayout({pages.paper, QPageLayout::Portrait, {}});
    QCPPainter painter(&writer);
    for (const Page& page : pages.pages) {
        if (&page != &pages.pages.first())
            writer.newPage();
        paint(page, painter);
        betweenPages();
    }
    painter.end();
    return withLinks(buffer.data(), pages);
}

} // namespace portside
