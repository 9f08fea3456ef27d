// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "scratchbuild.h"

namespace portside {

struct BuildRun {
    /// The run of the build tool itself.
    ProgramRun run;
    /// One for each source that a command compiles, with the checkout's paths.
    QList<CompileCommand> commands;
};

/// Runs one build's CMake configure, Meson setup, Make dry run or setup.py in the scratch copy.
BuildRun runBuild(const ConfigurePlan& plan, const ConfigurableBuild& build, ScratchBuild& scratch);

} // namespace portside
