// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

namespace portside {

/// The last token of the statement that starts at a token. That of an `if` takes in its `else`.
int endOfStatement(const SourceText& text, int first);

/// Whether a later token of a function can run after an earlier one. It cannot if a `return` comes first or, outside
/// a loop, if it is in the other branch of an `if` or in another case of a `switch`.
bool mayRunAfter(const SourceText& text, int earlier, int later);

} // namespace portside
