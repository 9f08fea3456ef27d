// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ast/facts.h"
#include "cursor.h"
#include "dialectrepairs.h"

#include <unordered_map>

namespace portside {

struct FileIdentity {
    Provenance provenance = Provenance::Missing;
    /// Relative to the repository or to the toolkit's include folder; otherwise absolute.
    QString path;
};

struct SourcePosition {
    const FileIdentity* file = nullptr;
    int offset = 0;

    bool inRepository() const { return file->provenance == Provenance::Repository; }
};

/// Tells whether each file of a translation unit belongs to the repository, the toolkit or neither.
class FileTable {
public:
    FileTable(const ParseRequest& request, DialectRepairs& repairs) : m_request(request), m_repairs(repairs) {}

    const ParseRequest& request() const { return m_request; }
    /// Positions in the repository are those of the texts before these repairs.
    DialectRepairs& repairs() { return m_repairs; }

    const FileIdentity& identify(CXFile file);
    FileIdentity identifyPath(const QString& path) const;
    /// Where the token is spelled, which may be in a macro's definition.
    SourcePosition spelledAt(CXSourceLocation location);
    /// Where the user wrote the token: in a macro's argument, or else where the macro is used.
    SourcePosition writtenAt(CXSourceLocation location);
    /// False for a token that comes from a macro's definition.
    bool isSpelledInPlace(CXSourceLocation location);
    const FileIdentity& fileOf(CXCursor cursor) { return *writtenAt(clang_getCursorLocation(cursor)).file; }

    /// Clang keeps no name for some expressions, so these read it from the source text. Each returns an empty string if
    /// there is no name.
    QString nameSpelledAt(CXCursor cursor, CXSourceLocation location);
    /// The name before the parentheses of a call, which may be qualified.
    QString calleeSpelledAt(CXCursor cursor, CXSourceLocation location);
    QString nameEndingAt(CXCursor cursor);
    /// The name of a member that libclang does not give: a dependent one, or a property such as `threadIdx.x`.
    QString memberSpelledIn(CXCursor access, CXCursor object);
    /// The path and the range of an expression in the repository. Nothing if a macro spells its start.
    std::optional<std::pair<QString, Range>> writtenRangeOf(CXCursor expression);

private:
    SourcePosition positionOf(CXFile file, unsigned offset);
    QString textAt(CXCursor cursor, CXSourceLocation location, int reach);
    QByteArray contentsOf(CXTranslationUnit unit, CXFile file);

    const ParseRequest& m_request;
    DialectRepairs& m_repairs;
    std::unordered_map<CXFile, FileIdentity> m_files;
    std::unordered_map<CXFile, QByteArray> m_contents;
};

} // namespace portside
