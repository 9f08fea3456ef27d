// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/program.h"
#include "core/base/model/finding.h"

namespace portside {

/// In a repository that has merged a single-source patch, marks the occurrences that the patch deals with as handled.
void markMergedOccurrences(QList<Finding>& findings, const Program& program);

} // namespace portside
