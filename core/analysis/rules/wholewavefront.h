// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Offers a fix on the finding with this key for each kernel that could use all lanes of a wavefront in place of 32.
void offerWholeWavefront(const RuleInputs& inputs, const QString& key, Reporter& reporter);

} // namespace portside
