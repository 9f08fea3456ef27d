// SPDX-License-Identifier: GPL-3.0-or-later
#include "whatif.h"

#include "views/common/plotting.h"
#include "views/common/richtext.h"
#include "views/common/theme.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace portside {
namespace {

constexpr int kibibyte = 1024;

QSpinBox* spinBox(const QString& name, int step)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setSingleStep(step);
    box->setGroupSeparatorShown(true);
    return box;
}

/// Its first graph is the curve, and its second the chosen point.
QCustomPlot* stepPlot(const QString& name, const QString& xLabel)
{
    auto* plot = new QCustomPlot;
    plot->setObjectName(name);
    plot->setAccessibleName(xLabel);
    plot->xAxis->setLabel(xLabel);
    plot->addGraph()->setLineStyle(QCPGraph::lsStepRight);
    plot->addGraph()->setLineStyle(QCPGraph::lsNone);
    return plot;
}

void setRange(QCPAxis* axis, double end, double step)
{
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setTickStep(step);
    axis->setTicker(ticker);
    axis->setSubTicks(false);
    axis->setRange(0, end * 1.04);
}

void followPalette(QCustomPlot* plot, const QPalette& palette)
{
    plot->setBackground(palette.base());
    for (QCPAxis* axis : {plot->xAxis, plot->yAxis}) {
        axis->setBasePen(colorOf(Hue::Grey, palette));
        axis->setTickPen(colorOf(Hue::Grey, palette));
        axis->setTickLabelColor(palette.text().color());
        axis->setLabelColor(palette.text().color());
        axis->grid()->setPen(tintOf(Hue::Grey, palette, 0.2F));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    QColor fill = colorOf(Hue::Blue, palette);
    plot->graph(0)->setPen(QPen(fill, 2));
    fill.setAlphaF(0.12F);
    plot->graph(0)->setBrush(fill);
    plot->graph(1)->setScatterStyle({QCPScatterStyle::ssDisc, colorOf(Hue::Orange, palette), 9});
}

} // namespace

WhatIf::WhatIf()
    : m_threads(spinBox("threads", 64)), m_lds(spinBox("lds", kibibyte)), m_vgprs(spinBox("vgprs", 8)),
      m_verdict(plainLabel()), m_byThreads(stepPlot("byThreads", tr("Threads per block"))),
      m_byLds(stepPlot("byLds", tr("LDS per block, KiB")))
{
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_vgprs->setSpecialValueText(tr("unknown"));
    auto* controls = new QHBoxLayout;
    for (const auto& [text, box] :
         {std::pair(tr("&What if: threads"), m_threads), {tr("&LDS bytes"), m_lds}, {tr("V&GPRs"), m_vgprs}}) {
        auto* label = new QLabel(text);
        label->setBuddy(box);
        controls->addWidget(label);
        controls->addWidget(box);
        controls->addSpacing(8);
        connect(box, &QSpinBox::valueChanged, this, &WhatIf::redraw);
    }
    controls->addStretch();
    auto* plots = new QHBoxLayout;
    plots->addWidget(m_byThreads);
    plots->addWidget(m_byLds);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 0, 0);
    layout->addLayout(controls);
    layout->addLayout(plots, 1);
    layout->addWidget(m_verdict);
    setDemand({}, m_target);
}

void WhatIf::setDemand(const Demand& demand, const Target& target)
{
    constexpr int usualBlock = 256;
    constexpr int mostVgprs = 256;
    m_target = target;
    m_start = demand;
    const std::array blockers{QSignalBlocker(m_threads), QSignalBlocker(m_lds), QSignalBlocker(m_vgprs)};
    m_threads->setRange(1, std::max(target.maxThreadsPerWorkgroup, demand.threads.value_or(0)));
    m_threads->setSingleStep(target.wavefront);
    m_threads->setValue(demand.threads.value_or(usualBlock));
    m_lds->setRange(0, std::max(target.ldsBytesPerWorkgroup, demand.ldsBytes.value_or(0)));
    m_lds->setValue(demand.ldsBytes.value_or(0));
    m_vgprs->setRange(0, mostVgprs);
    m_vgprs->setValue(demand.vgprs.value_or(0));
    redraw();
}

Demand WhatIf::chosen() const
{
    return {m_threads->value(), m_lds->value(), m_vgprs->value(), m_start.agprs, m_start.sgprs};
}

void WhatIf::redraw()
{
    const auto draw = [this](QCustomPlot* plot, std::optional<int> Demand::* varied, int end, int step, double unit) {
        Demand demand = chosen();
        plot->graph(1)->setData({*(demand.*varied) / unit}, {double(*occupancyOf(demand, m_target).wavefronts)});
        plot->graph(0)->data()->clear();
        for (int value = 0; value <= end; value += step) {
            demand.*varied = value;
            plot->graph(0)->addData(value / unit, *occupancyOf(demand, m_target).wavefronts);
        }
        setRange(plot->xAxis, std::max(end, *(chosen().*varied)) / unit, end / unit / 4);
        setRange(plot->yAxis, m_target.wavefrontSlots(), m_target.wavefrontSlots() / 4.0);
        plot->yAxis->setLabel(m_target.isInWgpMode() ? tr("Wavefronts per WGP") : tr("Wavefronts per CU"));
        followPalette(plot, palette());
        plot->replot(QCustomPlot::rpQueuedReplot);
    };
    draw(m_byThreads, &Demand::threads, m_target.maxThreadsPerWorkgroup, m_target.wavefront, 1);
    draw(m_byLds, &Demand::ldsBytes, m_target.ldsBytesPerWorkgroup, kibibyte / 8, kibibyte);
    const Occupancy occupancy = occupancyOf(chosen(), m_target);
    m_verdict->setText(
        tr("%1: %n workgroup(s), filling %2 of %3 wavefront slots. Limited by: %4.", nullptr, *occupancy.workgroups)
            .arg(targetLabel(m_target.architecture))
            .arg(*occupancy.wavefronts)
            .arg(m_target.wavefrontSlots())
            .arg(labelOf(occupancy.limiter)));
}

void WhatIf::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        redraw();
}

} // namespace portside
