// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "guardgroups.h"

namespace portside {

/// The chains of a scope that do work for the architecture `newest`, and have no replacement for it at `older`.
QList<IfChain> chainsThatLoseWork(const GuardScope& scope, GuardConditions& conditions, int newest, int older);

/// Whether the host's branch of a scope names a pointer or a member that the branch for `newest` does not. That may be
/// the host's copy of the data, which a GPU cannot read.
bool readsHostCopy(const GuardScope& scope, GuardConditions& conditions, int newest);

} // namespace portside
