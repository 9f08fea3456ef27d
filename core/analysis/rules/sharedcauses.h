// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/finding.h"
#include "core/base/model/kernel.h"

namespace portside {

/// Gives the findings that one change would settle the same cause. The first of them in the list leads it.
void assignCauses(QList<Finding>& findings, const QList<Kernel>& kernels);

} // namespace portside
