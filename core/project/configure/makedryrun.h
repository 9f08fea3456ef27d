// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "scratchbuild.h"

namespace portside {

struct DryRun {
    ProgramRun run;
    /// Each simple command that make would run, with its folder. They have no `file`.
    QList<CompileCommand> commands;
};

/// Runs a `make` command without its recipes, at every level of recursion. The recipes of headers that do not exist are
/// then run, as the sources need those.
DryRun dryRunMake(ScratchBuild& scratch, const QStringList& command, const QString& folder);

} // namespace portside
