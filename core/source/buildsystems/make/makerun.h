// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "makefile.h"

namespace portside {

/// What following a makefile has found, besides the reading's commands.
struct MakeOutcome {
    /// How many of the commands belong to the default goal. They come first.
    qsizetype defaultCommands = 0;
    /// As `Makefile::choices`, for every makefile that was read.
    QStringList choices;
};

/// Follows the reading's top file as `make -n -B ARGUMENTS` would, into the makefiles that it starts. It then follows
/// the other goals, for the sources that the default goal does not compile.
MakeOutcome followMakefile(BuildReading& reading, const QStringList& arguments);

} // namespace portside
