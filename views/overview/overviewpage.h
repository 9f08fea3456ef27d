// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/status/overview.h"
#include "views/common/sessionpage.h"

class QLabel;
class QScrollArea;

namespace portside {

class ChartPlot;
class LinkedTables;

/// The page that shows how far the port has come, what blocks it and what to do next.
class OverviewPage : public SessionPage {
    Q_OBJECT

public:
    explicit OverviewPage(Session& session);

Q_SIGNALS:
    void filterChosen(const QString& filter);
    void unitsChosen(const QString& filter);
    void pageChosen(const QString& name);
    void actionWanted(const QString& name);

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh() override;
    void showOverview();
    void showBars();
    void showObstacles();
    void showTables();
    void follow(const QString& link);

    std::optional<Overview> m_overview;
    QLabel* m_headline;
    QWidget* m_path;
    QScrollArea* m_charts;
    LinkedTables* m_obstacles;
    LinkedTables* m_left;
    LinkedTables* m_right;
    ChartPlot* m_trend;
};

} // namespace portside
