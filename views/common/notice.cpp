// SPDX-License-Identifier: GPL-3.0-or-later
#include "notice.h"

#include <QPainter>

namespace portside {

Notice::Notice(Hue hue) : m_hue(hue)
{
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setFocusPolicy(Qt::NoFocus);
    setWordWrap(true);
    setContentsMargins(10, 5, 8, 5);
    hide();
}

void Notice::setLines(const QStringList& lines)
{
    setText(lines.join('\n'));
    setVisible(!lines.isEmpty());
}

void Notice::paintEvent(QPaintEvent* event)
{
    {
        QPainter painter(this);
        painter.fillRect(rect(), tintOf(m_hue, palette(), 0.13F));
        painter.fillRect(0, 0, 3, height(), colorOf(m_hue, palette()));
    }
    QLabel::paintEvent(event);
}

} // namespace portside
