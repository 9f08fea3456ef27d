// SPDX-License-Identifier: GPL-3.0-or-later
#include "missingreturns.h"

namespace portside {
namespace {

bool hasPlainZero(CXType written)
{
    const CXType type = clang_getCanonicalType(written);
    const bool isScalar = (type.kind > CXType_Void && type.kind <= CXType_LastBuiltin) || type.kind == CXType_Pointer ||
                          type.kind == CXType_Enum;
    // The parameter of a template stands for a value in nearly all device code. If not, the build fails.
    const bool isParameter = toString(clang_getTypeSpelling(type)).startsWith("type-parameter-") &&
                             type.kind == CXType_Unexposed && !toString(clang_getTypeSpelling(type)).contains(':');
    return written.kind != CXType_Auto &&
           (isScalar || isParameter || (type.kind == CXType_Record && clang_isPODType(type)));
}

} // namespace

void addMissingReturns(const QList<ClangDiagnostic>& diagnostics, const QList<CXCursor>& functions, FileTable& files,
                       QList<FileFacts>& facts)
{
    for (const ClangDiagnostic& diagnostic : diagnostics) {
        const bool isAboutReturn =
            diagnostic.option == "-Wreturn-type" && diagnostic.text.contains("does not return a value");
        const CXSourceLocation location = diagnostic.location;
        const SourcePosition brace = files.writtenAt(location);
        const auto file = std::ranges::find(facts, brace.file->path, &FileFacts::path);
        if (!isAboutReturn || !brace.inRepository() || file == facts.end())
            continue;
        // A lambda is not among the functions, and a macro's brace may close functions of any type.
        const auto function = std::ranges::find_if(functions, [&](CXCursor each) {
            const SourcePosition end = files.writtenAt(endOf(each));
            return end.file == brace.file && end.offset == brace.offset + 1;
        });
        file->missingReturns.append({brace.offset, function != functions.end() &&
                                                       files.spelledAt(location).offset == brace.offset &&
                                                       hasPlainZero(clang_getCursorResultType(*function))});
    }
}

} // namespace portside
