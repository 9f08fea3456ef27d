// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/decisionlog.h"

/// The project that made an event keeps it whole, and all others get it masked under the same id.
namespace portside {

class Masker;

/// A reviewer's own code edit that needs masking becomes one that cannot be applied, as it is no longer what they
/// wrote.
Event maskedEvent(Event event, Masker& masker);

/// Whether they are one event, though either may have been masked, on any machine and by any release.
bool isSameEvent(const Event& one, const Event& other);

/// Whether two values of events are the same, or one is what the other becomes in a sync file.
bool valuesAgree(const QString& one, const QString& other);

} // namespace portside
