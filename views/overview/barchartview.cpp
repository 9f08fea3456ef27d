// SPDX-License-Identifier: GPL-3.0-or-later
#include "barchartview.h"

#include "views/common/richtext.h"
#include "views/common/theme.h"
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace portside {
namespace {

class BarButton : public QAbstractButton {
public:
    explicit BarButton(Bar bar) : m_bar(std::move(bar))
    {
        setAccessibleName(m_bar.label + ": " + m_bar.text);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        setMinimumWidth(3 * fontMetrics().height());
        setFocusPolicy(Qt::NoFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const qreal thickness = fontMetrics().height() * 0.7;
        QRectF part(0, (height() - thickness) / 2, width(), thickness);
        QPainter painter(this);
        if (!m_bar.action.isEmpty())
            painter.fillRect(part, tintOf(Hue::Grey, palette(), 0.22F));
        for (const auto& [count, tone] : m_bar.parts) {
            part.setWidth(count > 0 ? std::max(2.0, width() * qreal(count) / qreal(m_bar.total)) : 0);
            painter.fillRect(part, tintOf(hueOf(tone), palette(), tone == Tone::Faint ? 0.4F : 0.85F));
            part.moveLeft(part.right());
        }
    }

private:
    Bar m_bar;
};

} // namespace

BarChartView::BarChartView(const BarChart& chart)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    QLabel* title = plainLabel(chart.title);
    title->setFont(scaledFont(font(), 1.15, QFont::DemiBold));
    grid->addWidget(title, 0, 0, 1, 3);
    for (const Bar& bar : chart.bars) {
        const int row = grid->rowCount();
        const auto choose = [this, link = bar.link] { Q_EMIT linkChosen(link); };
        auto* drawn = new BarButton(bar);
        QLabel* label = plainLabel(bar.label);
        if (bar.action.isEmpty()) {
            label->setTextFormat(Qt::RichText);
            label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
            label->setText(
                html::link(fontMetrics().elidedText(bar.label, Qt::ElideMiddle, 12 * fontMetrics().height()), "bar"));
            label->setToolTip(html::toolTip(bar.label));
            drawn->setCursor(Qt::PointingHandCursor);
            connect(label, &QLabel::linkActivated, this, choose);
            connect(drawn, &QAbstractButton::clicked, this, choose);
        } else {
            auto* button = new QPushButton(bar.action);
            button->setObjectName(bar.link);
            connect(button, &QPushButton::clicked, this, choose);
            grid->addWidget(button, row, 3);
        }
        grid->addWidget(label, row, 0);
        grid->addWidget(drawn, row, 1);
        grid->addWidget(plainLabel(bar.text), row, 2);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

} // namespace portside
