// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "configureplan.h"

namespace portside {

struct ConfigureOutcome {
    /// Whether the database was written. If not, an earlier one is left as it was.
    bool isRecorded = false;
    /// What the user should know about this run, beyond what is kept with the database.
    QList<Message> notes;
};

/// Runs the plan on a scratch copy of the repository, and keeps the compile commands at `database`, with the generated
/// headers and a log next to it. This is the only place where Portside runs anything from a repository.
ConfigureOutcome configureRepository(const ConfigurePlan& plan, const QString& repository, const QString& database,
                                     const std::stop_token& stopToken);

} // namespace portside
