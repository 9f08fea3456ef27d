// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/finding.h"

namespace portside {

/// What a cause of several findings asks to be decided, given its leading finding and the change that this needs. Empty
/// where that finding's own title says it.
Message causeTitleFor(const Finding& leading, const QString& change);

} // namespace portside
