// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"
#include "statementwriter.h"

namespace portside {

/// The edits that put the code in the statement's place. They leave the operands in which other edits may lie where
/// they are. Throws an `Error` if the code cannot stand there.
QList<Edit> statementEdits(const ProgramFile& file, const AsmStatement& statement, const StatementCode& code);
/// The edit that declares the carry flag after the brace that opens a function.
Edit carryDeclarationEdit(const SourceText& text, int brace);

} // namespace portside
