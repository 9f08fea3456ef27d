// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/status/bars.h"
#include <QWidget>

namespace portside {

/// Shows a title and a row for each bar. A bar leads to its link by its button, or by a click if it has none.
class BarChartView : public QWidget {
    Q_OBJECT

public:
    explicit BarChartView(const BarChart& chart);

Q_SIGNALS:
    void linkChosen(const QString& link);
};

} // namespace portside
