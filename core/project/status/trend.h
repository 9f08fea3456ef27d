// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/results/charts/chart.h"
#include "core/review/matching/scanchanges.h"

namespace portside {

/// Charts the number of open findings at each scan, at the end of each day with an event that could resolve or reopen
/// one, and now. `last` is the last scan, with the decisions laid over it.
Chart trendChart(const QList<ScanFindings>& scans, const ScanResult& last, const DecisionLog& log, int openNow);

} // namespace portside
