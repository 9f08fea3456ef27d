// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bars.h"
#include "checklist.h"

namespace portside {

/// How far the whole project has come from checkout to evidence, whatever the filter.
struct Progress {
    struct Count {
        qsizetype done = 0;
        qsizetype failed = 0;
        qsizetype all = 0;

        bool isComplete() const { return all > 0 && done == all; }
        bool isUntried() const { return done + failed == 0; }
    };

    Progress(const Snapshot& project, const CurrentChecks& checks, const QList<ChecklistItem>& checklist);

    /// A bar for each step, with the next thing to do there.
    BarChart path() const;

    /// These three count the required units. A unit compiles if it does so for every target.
    Count setUp;
    Count examined;
    Count compiles;
    /// Each instantiation of a kernel counts once, and is the same if it is so on every target.
    Count same;
    /// The findings that the translation does not settle, and those of them that have a class or are resolved.
    Count triaged;
    /// The conditions of the verdict that need a GPU.
    Count validated;
    /// Whether a result in `compiles` or `same` rests on fixes that nobody has accepted.
    bool usesUnacceptedFixes = false;
    /// Whether some kernel has not been through the simulator as it is now.
    bool isSimulationDue = false;

private:
    QString m_failedUnits;
    QString m_pageOfMissingRuns = "evidence";
};

} // namespace portside
