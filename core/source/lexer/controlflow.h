// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

namespace portside {

/// Whether a later token of a function can run after an earlier one, with no loop starting again. It cannot if it is in
/// the other branch of an `if`, in another case of a `switch`, or if a `return` comes first.
bool mayRunAfter(const SourceText& text, int earlier, int later);

} // namespace portside
