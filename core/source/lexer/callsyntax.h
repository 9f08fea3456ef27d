// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

namespace portside {

enum class NameRole {
    /// It may call a global function.
    Call,
    /// It may name one in some other way.
    Mention,
    /// The file declares a function or a macro of this name, or takes it from a namespace with `using`.
    Function,
    Macro,
    Using,
    /// A member, a name in a namespace, a macro's parameter, part of a pasted name, or an operand of a directive.
    Foreign,
};

/// Guesses what an identifier does from the tokens around it.
NameRole roleOfName(const SourceText& text, int index);

/// Whether a token is in a class, or in a member function that is defined outside its class.
bool isInClassScope(const SourceText& text, int index);

/// The name of the outermost named namespace around a token; empty at global scope.
QString outermostNamespaceOf(const SourceText& text, int index);

/// Whether a token, with its qualifiers, is a `case` label or an operand of `==` or `!=`.
bool isTestedFor(const SourceText& text, int index);

/// Whether the tokens from `first` to `last` can be wrapped as one argument of a call.
bool isWholeOperand(const SourceText& text, int first, int last);

} // namespace portside
