// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "filetable.h"

namespace portside {

/// Every declaration of a function in the repository's files, in the order of the source, even one that Clang rejects.
/// Instantiations follow their templates. It holds nothing from inside a function.
class DeclaredFunctions {
public:
    DeclaredFunctions(CXTranslationUnit unit, FileTable& files);

    const QList<CXCursor>& all() const { return m_functions; }
    std::optional<CXCursor> around(CXSourceLocation location) const;
    std::optional<CXCursor> namedAt(CXSourceLocation location) const;

private:
    FileTable& m_files;
    QList<CXCursor> m_functions;
};

} // namespace portside
