// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/joinedfacts.h"
#include "core/analysis/program/program.h"
#include "core/base/model/scanresult.h"
#include "core/source/compiledb/unitplanner.h"

namespace portside {

/// Sets whether the build compiles each finding and each unit that is not required, and sorts the findings again.
void markBuiltCode(ScanResult& result, const ScanPlan& plan, const JoinedFacts& facts, const Program& program);

} // namespace portside
