// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "checklist.h"

namespace portside {

/// The open causes that block the port, are critical, or may go wrong when the code runs, by name and worst first.
Listing worstCausesOf(const Snapshot& project);
/// The units that failed the check with their first errors, and the open causes that will keep the build files or
/// unchecked code from building.
Listing buildFailuresOf(const Snapshot& project, const CurrentChecks& checks);

} // namespace portside
