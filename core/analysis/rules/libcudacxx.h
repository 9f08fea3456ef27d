// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Translates and reports the uses of libcu++ that the support headers provide. Returns the places of their names and
/// headers.
QSet<Place> replaceLibcudacxx(const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
