// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildchanges.h"

namespace portside {

BuildChanges buildChangesFor(const ScanResult&, const QString&)
{
    return {};
}

} // namespace portside
