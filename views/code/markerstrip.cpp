// SPDX-License-Identifier: GPL-3.0-or-later
#include "markerstrip.h"

#include "codepane.h"
#include "views/common/richtext.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace portside {

MarkerStrip::MarkerStrip(const CodePane* pane) : m_pane(pane)
{
    setFixedWidth(12);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Changes and findings in the file"));
}

void MarkerStrip::setMarkers(const QList<Marker>& markers)
{
    m_markers = markers;
    update();
}

// A marker lines up with the scroll bar's handle, or with its row if the whole file fits in the pane.
int MarkerStrip::yOf(int row) const
{
    const int rowHeight = m_pane->fontMetrics().lineSpacing();
    const int rows = m_pane->document()->lineCount();
    const int position = m_pane->document()->findBlockByNumber(row).firstLineNumber();
    const int arrow = m_pane->verticalScrollBar()->sizeHint().width();
    const int room = m_pane->viewport()->height();
    return rows * rowHeight <= room ? position * rowHeight + rowHeight * 3 / 4
                                    : arrow + int(qint64(room - 2 * arrow) * position / rows);
}

const MarkerStrip::Marker* MarkerStrip::markerAt(int y) const
{
    constexpr int reach = 6;
    const auto distance = [&](const Marker& marker) {
        return std::pair(std::abs(yOf(marker.row) - y), marker.finding.isEmpty());
    };
    const auto nearest = std::ranges::min_element(m_markers, {}, distance);
    return nearest != m_markers.end() && distance(*nearest).first <= reach ? &*nearest : nullptr;
}

void MarkerStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const Marker& marker : std::as_const(m_markers)) {
        const int y = yOf(marker.row);
        painter.fillRect(marker.finding.isEmpty() ? QRect(1, y - 1, 3, 2) : QRect(5, y - 2, 6, 4),
                         colorOf(marker.hue, palette()));
    }
}

void MarkerStrip::mousePressEvent(QMouseEvent* event)
{
    if (const Marker* marker = markerAt(event->pos().y()))
        Q_EMIT rowChosen(marker->row);
}

bool MarkerStrip::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Marker* marker = markerAt(help->y());
    QToolTip::showText(help->globalPos(),
                       marker && !marker->finding.isEmpty() ? html::toolTip(marker->finding) : QString(), this);
    return true;
}

} // namespace portside
