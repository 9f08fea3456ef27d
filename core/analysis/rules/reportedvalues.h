// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/dataflow/value.h"

namespace portside {

/// Whether a token is in the arguments of a statement that prints or logs.
bool isPrinted(const SourceText& text, int token);

/// Whether the statement that holds a token assigns to a member which all of the program only sets and prints. Programs
/// keep their device's properties in such members for a log.
bool isStoredForPrinting(const SourceText& text, int token, const Program& program);

} // namespace portside
