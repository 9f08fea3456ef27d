// SPDX-License-Identifier: GPL-3.0-or-later
#include "badges.h"

#include "icons.h"
#include "theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>

namespace portside {
namespace {

constexpr qreal side = 16;
constexpr QRectF disc(2.5, 2.5, 11, 11);

/// `draw` works in a square of `side`, with pen and brush in the hue's colour.
QIcon badge(Hue hue, const std::function<void(QPainter&, const QColor& paper)>& draw)
{
    return paintedIcon([=](QPainter& painter, const QRectF& rect, QIcon::Mode mode) {
        const QPalette palette = QApplication::palette();
        const bool selected = mode == QIcon::Selected;
        const QColor color = selected ? palette.highlightedText().color() : colorOf(hue, palette);
        const qreal scale = std::min(rect.width(), rect.height()) / side;
        painter.translate(rect.center() - QPointF(side, side) * scale / 2);
        painter.scale(scale, scale);
        painter.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(color);
        draw(painter, (selected ? palette.highlight() : palette.base()).color());
    });
}

void drawCross(QPainter& painter, const QColor& color)
{
    painter.setPen(QPen(color, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(QList<QLineF>{{5.7, 5.7, 10.3, 10.3}, {5.7, 10.3, 10.3, 5.7}});
}

} // namespace

QIcon classBadge(RemediationClass remediationClass, bool isDecided)
{
    return badge(hueOf(remediationClass), [=](QPainter& painter, const QColor& paper) {
        const bool unclassified = remediationClass == RemediationClass::Unclassified;
        const bool filled = isDecided && !unclassified;
        if (!filled)
            painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(1.5, 1.5, 13, 13), 3, 3);
        QFont font = QApplication::font();
        font.setPixelSize(10);
        font.setBold(filled);
        painter.setFont(font);
        if (filled)
            painter.setPen(paper);
        painter.drawText(QRectF(0, 0, side, side), Qt::AlignCenter,
                         unclassified ? "?" : QString::number(int(remediationClass)));
    });
}

QIcon failureBadge(Failure failure)
{
    return badge(hueOf(failure), [=](QPainter& painter, const QColor& paper) {
        switch (failure) {
        case Failure::SilentlyWrong:
            painter.drawPolygon(QPolygonF({{8, 2}, {14.5, 13.5}, {1.5, 13.5}}));
            painter.setPen(QPen(paper, 1.7, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(QLineF(8, 6, 8, 9.2));
            painter.drawPoint(QPointF(8, 11.8));
            break;
        case Failure::DoesNotBuild:
            painter.drawEllipse(disc);
            drawCross(painter, paper);
            break;
        case Failure::FailsAtRunTime: painter.drawPolygon(QPolygonF({{8, 2.5}, {13.5, 8}, {8, 13.5}, {2.5, 8}})); break;
        case Failure::Slower: painter.drawPolygon(QPolygonF({{3.5, 4.5}, {12.5, 4.5}, {8, 12.5}})); break;
        case Failure::NeedsConfirming:
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(QPointF(8, 8), 3.2, 3.2);
            break;
        }
    });
}

QIcon stateBadge(UnitState state)
{
    return badge(hueOf(state), [=](QPainter& painter, const QColor& paper) {
        constexpr int quarter = 90 * 16;
        const int quarters = std::array{4, 2, 1, 4, 0}[size_t(state)];
        if (quarters > 0)
            painter.drawPie(disc, quarter, -quarters * quarter);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(disc);
        if (state == UnitState::Failed)
            drawCross(painter, paper);
    });
}

} // namespace portside
