// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "guardconditions.h"

namespace portside {

/// A function that depends on `__CUDA_ARCH__`, or outside functions, an `#if` chain or a macro that does.
struct GuardScope {
    Place place;
    bool isFunction = false;
    /// Those of its chains that depend on the architecture.
    QList<IfChain> chains;
};

/// Scopes that must agree on the architecture, because one uses what another declares for some architectures only.
using GuardGroup = QList<GuardScope>;

/// `uses` are the places that spell `__CUDA_ARCH__`.
QList<GuardGroup> findGuardGroups(const Program& program, const GuardConditions& conditions, const QList<Place>& uses);

} // namespace portside
