// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/evidence/records.h"

class QWidget;

namespace portside {

/// The items that were changed. None when the user backs out.
QList<Change> askToFill(const Record& record, const DecisionLog& log, QWidget* parent);

} // namespace portside
