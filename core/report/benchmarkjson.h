// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/scanresult.h"
#include "core/review/decisionlog.h"

class QJsonObject;

namespace portside {

/// Adds `benchmarks`, `runs` and `criteria`.
void addBenchmarks(QJsonObject& root, const ScanResult& scan, const DecisionLog& log);

} // namespace portside
