// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "reporter.h"

namespace portside {

/// Why renaming to the HIP equivalent is not enough, and on which targets.
struct EquivalentCaveat {
    Message reason;
    Failure failsAs = Failure::NeedsConfirming;
    QStringList targets;
    bool isHandled = false;
};

/// Returns nothing if renaming is enough, or if the name has no HIP equivalent.
std::optional<EquivalentCaveat> caveatOf(const ApiUse& use, const Program& program);
/// The name of the HIP equivalent.
QString hipNameOf(const ApiUse& use);
Location locationOf(const ApiUse& use, const QList<Message>& explanation);

} // namespace portside
