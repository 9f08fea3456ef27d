// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildchanges.h"

#include "cmakeswitch.h"
#include "makeswitch.h"
#include "mesonswitch.h"
#include "setupswitch.h"

namespace portside {

BuildChanges buildChangesFor(const ScanResult& scan, const QString& repository)
{
    BuildChanges changes;
    changes += cmakeChangesFor(scan, repository);
    changes += mesonChangesFor(scan, repository);
    changes += makeChangesFor(scan, repository);
    changes += setupChangesFor(scan, repository);
    return changes;
}

} // namespace portside
