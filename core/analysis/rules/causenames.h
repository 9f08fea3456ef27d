// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/finding.h"

namespace portside {

/// Gives each cause of several findings the id of its most telling one, and a title. `causes` has the indexes of their
/// findings in review order, and `changes` what each finding needs.
void nameCauses(QList<Finding>& findings, const QList<QList<qsizetype>>& causes, const QList<QStringList>& changes);

} // namespace portside
