// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Reports the uses of built-ins that belong to a rule, and replaces them in the translation.
void reportBuiltinUses(const QString& rule, const RuleInputs& inputs, Reporter& reporter);

} // namespace portside
