// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "sharedsource.h"

#include <QSet>

namespace portside {

/// The function-like macros that a file defines.
QSet<QString> macrosWithParametersIn(const SourceText& text);

/// The source's edits, with an `#ifdef` around the lines of each that is for AMD alone. Its `#else` keeps those lines
/// for nvcc. `macros` are the project's function-like macros.
QList<Edit> guardedEditsOf(const SharedSource& source, const QSet<QString>& macros);

} // namespace portside
