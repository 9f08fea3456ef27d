// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "architecturechoice.h"
#include "core/analysis/rules/reporter.h"

namespace portside {

/// Reports a use of `__CUDA_ARCH__`, with the branch that the translation takes and why.
void reportArchitectureGuard(const Mention& mention, const ArchitectureChoice& choice, Reporter& reporter);

/// The values of `__CUDA_ARCH__` in the build that take the same branches as the translation does at an occurrence.
/// Nothing if the occurrence is not about that macro, or no such value exists.
QList<int> architecturesLikeHipAt(const Occurrence& occurrence);

} // namespace portside
