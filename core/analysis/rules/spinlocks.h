// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Reports the locks that two lanes of one wavefront may spin on together.
void checkSpinLocks(const Trace& trace, const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
