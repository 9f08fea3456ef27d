// SPDX-License-Identifier: GPL-3.0-or-later
#include "declaredfunctions.h"

namespace portside {

DeclaredFunctions::DeclaredFunctions(CXTranslationUnit unit, FileTable& files) : m_files(files)
{
    visitChildren(clang_getTranslationUnitCursor(unit), [this](CXCursor cursor) {
        if (!clang_isDeclaration(cursor.kind) || m_files.fileOf(cursor).provenance != Provenance::Repository)
            return CXChildVisit_Continue;
        if (!isFunction(cursor))
            return CXChildVisit_Recurse;
        m_functions.append(cursor);
        return CXChildVisit_Continue;
    });
}

std::optional<CXCursor> DeclaredFunctions::around(CXSourceLocation location) const
{
    const SourcePosition position = m_files.writtenAt(location);
    const auto found = std::ranges::find_if(m_functions, [&](CXCursor function) {
        const SourcePosition begin = m_files.writtenAt(startOf(function));
        return begin.file == position.file && begin.offset <= position.offset &&
               position.offset < m_files.writtenAt(endOf(function)).offset;
    });
    return found == m_functions.end() ? std::nullopt : std::optional(*found);
}

std::optional<CXCursor> DeclaredFunctions::namedAt(CXSourceLocation location) const
{
    const auto found = std::ranges::find_if(m_functions, [&](CXCursor function) {
        return clang_equalLocations(clang_getCursorLocation(function), location);
    });
    return found == m_functions.end() ? std::nullopt : std::optional(*found);
}

} // namespace portside
