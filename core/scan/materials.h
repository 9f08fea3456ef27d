// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/model/manifest.h"
#include "core/rules/rules.h"

namespace portside {

/// What stands beside E / T, by kind and path.
QList<Material> listMaterials(const RuleInputs& inputs);

} // namespace portside
