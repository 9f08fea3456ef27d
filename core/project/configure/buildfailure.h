// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "configureplan.h"

namespace portside {

/// The lines of a build tool's output that say why it failed, as one line.
QString causeOfFailure(const ProgramRun& run);

/// What to try against that cause.
Message adviceForFailure(const QString& cause, const ConfigurePlan& plan);

} // namespace portside
