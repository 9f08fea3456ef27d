// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"

namespace portside {

/// Gives the findings that one change would settle the same cause. The first of them in the list leads it.
void assignCauses(ScanResult& scan);

} // namespace portside
