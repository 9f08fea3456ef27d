// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"

#include <QDeadlineTimer>
#include <QProcessEnvironment>

#include <stop_token>

namespace portside {

/// The absolute folders of `PATH`. A relative one could lead into the repository.
QStringList programFolders();

struct Bubblewrap {
    /// Empty if it is not installed or does not work here.
    QString program;
    Message whyNot;
};

/// Tries bubblewrap on a program of the system.
Bubblewrap findBubblewrap();

struct ProgramRun {
    bool succeeded = false;
    QString output;
    QString errors;
};

/// Runs a project's build tools, within one time limit for all of them. With bubblewrap they have no network, can write
/// only to `work`, and see only the system's folders and those in `readable`.
struct Sandbox {
    /// Empty to run without it.
    QString bubblewrap;
    QString work;
    /// One that holds the home folder stays hidden.
    QStringList readable;
    /// Takes the place of /usr/local/cuda, or of its nvcc, as many build files name that folder.
    QString toolkit;
    QProcessEnvironment environment;
    QDeadlineTimer deadline;
    std::stop_token stopToken;
    /// Every command so far, with what it printed.
    QString log;

    bool mustStop() const { return deadline.hasExpired() || stopToken.stop_requested(); }
    /// `NAME=VALUE` at the start of the command sets a variable. Nothing that the command starts outlives the call.
    ProgramRun run(const QStringList& command, const QString& folder);
};

} // namespace portside
