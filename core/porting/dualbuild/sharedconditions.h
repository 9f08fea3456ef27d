// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/edit.h"
#include "core/source/lexer/sourcetext.h"

namespace portside {

/// Rewrites the edits of `#if` conditions so that each vendor's build takes its own branch from the same line. No guard
/// can stand around such a line.
QList<Edit> withSharedConditions(const SourceText& text, const QList<Edit>& edits);

} // namespace portside
