// SPDX-License-Identifier: GPL-3.0-or-later
#include "dualbuild.h"

#include "core/porting/buildfiles/buildchanges.h"

namespace portside {

TranslatedTree dualBuildOf(const TranslatedTree&, const ScanResult& scan, const QString& repository)
{
    const BuildChanges build = buildChangesFor(scan, repository);
    return {.files = build.files, .notes = build.notes};
}

} // namespace portside
