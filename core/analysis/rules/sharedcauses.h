// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/finding.h"
#include "core/base/model/kernel.h"

namespace portside {

/// Gives the findings that one change would settle the same cause. The first of them in the list leads it.
void assignCauses(QList<Finding>& findings, const QList<Kernel>& kernels);

/// Orders places by how much they tell a reader: the project's own code and build before its tests, and those before
/// its CI scripts and containers.
int remotenessOf(const QString& path);

} // namespace portside
