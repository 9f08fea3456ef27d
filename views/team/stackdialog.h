// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisionlog.h"

class QWidget;

namespace portside {

/// The pins that the user changed; none when the user backs out.
QList<Change> askForStack(const DecisionLog& log, QWidget* parent);

} // namespace portside
