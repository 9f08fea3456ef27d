// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/compile/currentchecks.h"

namespace portside {

/// Says how many of the required units were examined, overall and for CUDA units alone.
QString coverageText(const ScanResult& scan);

/// Tells the partial units without errors, by where their options come from, from those with errors. Empty if no unit
/// is partial.
QString partialUnitsText(const ScanResult& scan);

/// Says how many units are in each state.
QString unitsText(const ScanResult& scan);

/// Lists the counts of calls, replacements, unsupported uses, unknown identifiers and parse failures.
QString countsText(const Counts& counts);

/// Says how many special paths there are of each kind.
QString specialPathsText(const ScanResult& scan);

/// Says for each target how many units passed the check, failed it or were not run.
QStringList checksText(const ScanResult& scan, const CurrentChecks& checks);
/// Adds to `checksText` the compiler and the findings that cause the most units to fail.
QString checkSummary(const ScanResult& scan, const DecisionLog& log);
/// Says what became of the findings in the team's port. Empty if the project has no port.
QString portText(const Port& port);
/// Returns a few lines of plain text: coverage, counts by rule, and the scan's notes.
QString scanSummary(const ScanResult& scan);

} // namespace portside
