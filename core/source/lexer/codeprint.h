// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sourcetext.h"

/// These reduce code to its tokens, so that moving or reformatting it does not change the result. The given names,
/// which may be qualified, are masked, so renaming them does not change it either.
namespace portside {

/// The tokens of the statement around a range.
QString normalisedStatement(const SourceText& text, Range range, const QStringList& names);

/// The tokens of the function or macro around a range, without its name. Outside both, the tokens of the statement and
/// a few that follow it.
QStringList normalisedScope(const SourceText& text, Range range, const QString& name);
/// The same for many ranges, with each scope once.
QList<QStringList> normalisedScopes(const SourceText& text, const QList<Range>& ranges, const QString& name);

/// The tokens of the `#if` or `#elif` that holds a range, with its branch. Empty for a range anywhere else.
QStringList normalisedBranch(const SourceText& text, Range range);

QStringList normalisedFile(const SourceText& text);

} // namespace portside
