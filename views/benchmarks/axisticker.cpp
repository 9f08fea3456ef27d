// SPDX-License-Identifier: GPL-3.0-or-later
#include "axisticker.h"

#include "core/bench/units.h"

#include <cmath>

namespace portside {

QVector<double> AxisTicker::categoryTicks(const QCPRange& range) const
{
    const bool isUpright = m_drawn.orientation() == Qt::Vertical;
    const int length = isUpright ? m_drawn.axisRect()->height() : m_drawn.axisRect()->width();
    const double room = std::max(length, 200) / (QFontMetrics(m_drawn.tickLabelFont()).height() *
                                                 (isUpright ? 1.0 : (m_drawn.tickLabelRotation() == 0 ? 6 : 2.5)));
    // An export asks before the plot has its size, and a bar without its name says nothing.
    constexpr double alwaysNamed = 21;
    const double shown = std::min<double>(range.size(), m_axis.categories.size());
    const auto step = isUpright && shown <= alwaysNamed ? 1 : qsizetype(std::ceil(shown / room));
    QVector<double> ticks;
    for (qsizetype index = 0; index < m_axis.categories.size(); index += std::max<qsizetype>(step, 1))
        ticks << index;
    return ticks;
}

QVector<double> AxisTicker::createTickVector(double tickStep, const QCPRange& range)
{
    if (!m_axis.categories.isEmpty())
        return categoryTicks(range);
    const double decades = m_axis.isLog ? std::log10(range.upper / range.lower) : 0;
    if (decades < 0.9)
        return QCPAxisTicker::createTickVector(m_axis.isCount ? std::ceil(tickStep) : tickStep, range);
    const int step = int(std::ceil(decades / 7));
    QVector<double> ticks;
    for (int power = int(std::floor(std::log10(range.lower) / step)) * step; power <= std::log10(range.upper) + step;
         power += step) {
        for (const double digit :
             decades < (m_drawn.orientation() == Qt::Vertical ? 3.6 : 2.6) ? QList<double>{1, 2, 5} : QList<double>{1})
            ticks << digit * std::pow(10.0, power);
    }
    return ticks;
}

QString AxisTicker::getTickLabel(double tick, const QLocale& /*locale*/, QChar /*formatChar*/, int /*precision*/)
{
    if (m_axis.categories.isEmpty())
        return units::format(tick, m_axis.unit);
    const int room = m_drawn.parentPlot()->viewport().width() / (m_drawn.orientation() == Qt::Vertical ? 3 : 4);
    return QFontMetrics(m_drawn.tickLabelFont())
        .elidedText(m_axis.categories.value(qRound(tick)).simplified(), Qt::ElideMiddle, room);
}

} // namespace portside
