// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

namespace portside {

/// The first token of a call such as `cub::DeviceScan::Sum(…)` or `pool[i]->release(…)`, given that of its name.
int startOfCall(const SourceText& text, int name);

/// Whether the tokens from `first` to `last` are all of a statement but its semicolon, so that their value is unused.
bool isWholeStatement(const SourceText& text, int first, int last);

/// The first token of the statement or declaration that holds a token, if no brace lies between them.
int startOfStatement(const SourceText& text, int index);

/// The first token of the body of a `#define`.
int bodyOfMacro(const SourceText& text, const Directive& define);

/// For each lambda around a token that has any, the words between its captures and its parameters, such as
/// `__host__ __device__` or a macro for that.
QStringList specifiersOfLambdasAround(const SourceText& text, int token);

} // namespace portside
