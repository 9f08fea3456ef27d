// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <functional>

namespace portside {

struct WindowArguments {
    /// A repository, a project or nothing.
    QString path;
    /// The id of the finding to show, if any.
    QString finding;
    bool sample = false;
    /// If empty, the language comes from the preferences.
    QString language;
};

/// Runs a subcommand, or `openWindow` when there is none, and gives the exit status.
int runCommandLine(int argc, char** argv, const std::function<int(const WindowArguments&)>& openWindow);

} // namespace portside
