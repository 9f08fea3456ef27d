// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "lexer.h"

namespace portside {

/// The comment that marks an `#ifdef` of a single-source patch. Its first branch is the translation of its `#else`.
inline const QByteArray hipGuardMark = "// hip_compat";

/// Removes the directives and the HIP branch of each such guard, which leaves the tokens that the file had before the
/// patch. Returns the guards' ranges.
QList<Range> removeHipGuards(const QByteArray& text, QList<Token>& tokens);

} // namespace portside
