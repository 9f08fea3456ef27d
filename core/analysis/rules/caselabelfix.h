// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// If a name that HIP lacks is a case label, offers to keep the label for NVIDIA only. HIP never returns a value that
/// it does not define, so the switch behaves the same. The statements after the label stay.
void offerToSkipCaseLabel(const ApiUse& use, Reporter& reporter);

} // namespace portside
