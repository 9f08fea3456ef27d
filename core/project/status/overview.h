// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "progress.h"

namespace portside {

/// Returns the tags by which the overview counts a unit, such as `is:cuda`, `is:partial` or `is:gfx942-not-run`.
QStringList tagsOf(const Unit& unit, const QStringList& targets, const CurrentChecks& checks);

/// Says whether the port is ready and what blocks it. The window and the reports show these same tables. A cell's link
/// is `findings:FILTER`, `units:TAGS`, `page:NAME` or `action:NAME`.
struct Overview {
    explicit Overview(const Snapshot& project);

    QList<ChecklistItem> conditions;
    Progress progress;
    QString verdict;
    Listing worstCauses;
    Listing buildFailures;
    QList<BarChart> charts;
    /// How to read the charts.
    QString legend;
    /// A text such as "40 findings: 31 open, 7 resolved, 2 gone."
    QString counts;
    Listing checklist;
    Listing obstacles;
    Listing classes;
    Listing layers;
    /// The required units, by how well they were examined.
    Listing coverage;
    Listing checks;
    /// The kernels by the state of their simulation, those with a counterexample, and why others were not run. The last
    /// is empty if nothing was simulated.
    Listing simulations;
    Listing counterexamples;
    Listing notSimulated;
    Listing criteria;
    Chart trend;

private:
    Overview(const Snapshot& project, const CurrentChecks& current);
};

} // namespace portside
