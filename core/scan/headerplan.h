// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/inventory/unitplanner.h"

namespace portside {

/// System headers to parse once for several units.
struct SharedHeaders {
    /// The options that can affect them.
    CompilerFlags flags;
    QStringList headers;
    QList<const PlannedUnit*> units;
};

/// Chooses what to precompile. A unit is given only headers that it includes anyway, under the same options,
/// so it sees the names that it would see in a plain parse. A unit that would gain nothing is in no group.
QList<SharedHeaders> planSharedHeaders(const QList<const PlannedUnit*>& units, const QString& repository);

} // namespace portside
