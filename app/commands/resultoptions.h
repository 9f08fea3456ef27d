// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "resultcommands.h"

#include <CLI/CLI.hpp>

/// The options of the subcommands for benchmarks and evidence.

namespace portside {

/// One option for each field, such as --gpu and --batch-size.
void addRunFields(CLI::App* command, QMap<RunField, QString>& fields);

void define(CLI::App* command, RunsArguments& arguments);
void define(CLI::App* command, CompareArguments& arguments);
void define(CLI::App* command, CriteriaArguments& arguments);
void define(CLI::App* command, TestsArguments& arguments);
void define(CLI::App* command, ValidateArguments& arguments);
void define(CLI::App* command, RecordArguments& arguments);

} // namespace portside
