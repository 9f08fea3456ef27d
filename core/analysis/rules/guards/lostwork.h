// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "guardgroups.h"

namespace portside {

/// The chains of a scope that do work for the architecture `newest`, and have no replacement for it at `older`.
QList<IfChain> chainsThatLoseWork(const GuardScope& scope, GuardConditions& conditions, int newest, int older);

} // namespace portside
