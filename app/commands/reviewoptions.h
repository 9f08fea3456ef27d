// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "commands.h"

#include <CLI/CLI.hpp>

/// The options of the subcommands that a team reviews with.
namespace portside {

void define(CLI::App* command, ReviewArguments& arguments);
void define(CLI::App* command, ListArguments& arguments);
void define(CLI::App* command, ChangesArguments& arguments);
void define(CLI::App* command, SyncArguments& arguments);
void define(CLI::App* command, TeamArguments& arguments);
void define(CLI::App* command, StackArguments& arguments);

} // namespace portside
