// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace portside {

class CodePane;

/// Gives each row as many lines in one pane as it has in the other, by ending the shorter one with line separators.
void alignWrappedRows(CodePane& left, CodePane& right);

} // namespace portside
