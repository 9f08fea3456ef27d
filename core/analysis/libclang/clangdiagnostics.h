// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cursor.h"

namespace portside {

/// An error, warning or note of Clang's.
struct ClangDiagnostic {
    QString text;
    /// The option that controls a warning, such as `-Wreturn-type`; empty for an error.
    QString option;
    /// False for a warning that a pragma raises to an error, as the project's own compiler may not give it.
    bool isError = false;
    CXSourceLocation location{};
    /// The first range that it highlights.
    CXSourceRange range{};
    std::vector<ClangDiagnostic> notes;
};

QList<ClangDiagnostic> diagnosticsOf(CXTranslationUnit unit);

} // namespace portside
