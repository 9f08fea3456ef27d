// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/dualbuild/dualbuild.h"
#include "fixtures.h"

namespace portside::testing {

inline TranslatedTree dualPatchOf(const ScanResult& scan, const QString& repository, FixChoice fixes = FixChoice::All)
{
    return dualBuildOf(translateTree(scan, Translation(scan, DecisionLog(), fixes), repository), scan, repository);
}

inline bool applyDualPatch(const ScanResult& scan, const TestRepository& repository, FixChoice fixes = FixChoice::All)
{
    writeAtomically(repository.beside("dual.patch"), dualPatchOf(scan, repository.root(), fixes).patch());
    return repository.git({"apply", repository.beside("dual.patch")});
}

} // namespace portside::testing
