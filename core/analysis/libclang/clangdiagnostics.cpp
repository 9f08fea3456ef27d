// SPDX-License-Identifier: GPL-3.0-or-later
#include "clangdiagnostics.h"

namespace portside {
namespace {

std::vector<ClangDiagnostic> diagnosticsIn(CXDiagnosticSet set)
{
    std::vector<ClangDiagnostic> diagnostics;
    for (unsigned index = 0; index < clang_getNumDiagnosticsInSet(set); ++index) {
        CXDiagnostic each = clang_getDiagnosticInSet(set, index);
        const QString option = toString(clang_getDiagnosticOption(each, nullptr));
        diagnostics.push_back(
            {.text = toString(clang_getDiagnosticSpelling(each)),
             .option = option,
             .isError = clang_getDiagnosticSeverity(each) >= CXDiagnostic_Error && !option.startsWith("-W"),
             .location = clang_getDiagnosticLocation(each),
             .range = clang_getDiagnosticRange(each, 0),
             .notes = diagnosticsIn(clang_getChildDiagnostics(each))});
        clang_disposeDiagnostic(each);
    }
    return diagnostics;
}

} // namespace

QList<ClangDiagnostic> diagnosticsOf(CXTranslationUnit unit)
{
    const std::vector<ClangDiagnostic> diagnostics = diagnosticsIn(clang_getDiagnosticSetFromTU(unit));
    return {diagnostics.begin(), diagnostics.end()};
}

} // namespace portside
