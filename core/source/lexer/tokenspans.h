// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

namespace portside {

struct TemplateArguments {
    int count = 1;
    /// The offset of the closing `>`, which may be the first half of a `>>`. It is -1 if there is none.
    int end = -1;
};

/// The bracket that the one at `closer` closes, or -1.
int openerOf(const SourceText& text, int closer);

/// The arguments that follow the `<` at `open`.
TemplateArguments templateArgumentsAt(const SourceText& text, int open);

/// The first token of the expression whose member is named at a token, as `a` in `a.b[i]->member`; -1 if it cannot be
/// told.
int objectOfMemberAt(const SourceText& text, int member);

/// The first token of `a::b::name`, given the token of the name.
int startOfQualifiedName(const SourceText& text, int name);

} // namespace portside
