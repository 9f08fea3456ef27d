// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "bars.h"
#include "snapshot.h"

namespace portside {

/// The open findings by class, by owner and by folder. Each bar links to the filter that lists its findings, and shows
/// those that need a person before those that the translation handles.
QList<BarChart> findingChartsOf(const Snapshot& project);

} // namespace portside
