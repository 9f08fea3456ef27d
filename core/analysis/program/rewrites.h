// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"
#include "core/source/lexer/sourcetext.h"

namespace portside {

/// The edits that adapt the arguments of the call at the token `name` to the HIP equivalent, as
/// rewrites.csv and casts.csv of the catalog say. They leave the text of the arguments alone, so that renames inside
/// them still apply. Empty when the call has no such row, or does not match its form.
QList<Edit> argumentEditsFor(const SourceText& text, int name);

} // namespace portside
