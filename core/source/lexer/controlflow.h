// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

namespace portside {

/// The last token of the statement that starts at a token. That of an `if` takes in its `else`.
int endOfStatement(const SourceText& text, int first);

/// Whether a later token of a function can run after an earlier one, with no loop starting again. It cannot if it is in
/// the other branch of an `if`, in another case of a `switch`, or if a `return` comes first.
bool mayRunAfter(const SourceText& text, int earlier, int later);

} // namespace portside
