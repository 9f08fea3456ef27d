// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/compile/currentchecks.h"
#include "core/porting/simulate/currentsimulations.h"
#include "core/results/benchmarks/sources.h"

namespace portside {

struct Reason {
    Message text;
    /// The id of the finding that it is about, if any.
    QString finding;
};

/// How portable a kernel is. Each level needs those below it.
struct Grade {
    Portability level = Portability::HardCoded;
    /// Why the kernel has this level, and what it lacks for the next one.
    QList<Reason> reasons;
};

class Grader {
public:
    Grader(const ScanResult& scan, const DecisionLog& log);

    /// `check` is the check of the unit that contains the kernel.
    Grade of(const Kernel& kernel, const UnitCheck& check) const;

private:
    void addBenchmarks(Grade& grade, const Kernel& kernel) const;

    /// The findings that tie a kernel to one vendor, and that neither a decision nor an accepted fix has dealt with.
    QHash<QString, const Finding*> m_ties;
    QHash<QString, UnitState> m_unitStates;
    CurrentSimulations m_simulations;
    /// The units whose last check compiled a different set of fixes from the accepted ones.
    QSet<QString> m_checkedWithOtherFixes;
    /// The valid benchmark runs.
    QList<Run> m_runs;
    /// For each bare kernel name, the index of each run that times such a kernel, and the kernel's signature in that
    /// run.
    QMultiHash<QString, std::pair<qsizetype, Signature>> m_timings;
};

} // namespace portside
