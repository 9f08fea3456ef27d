// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QList>
#include <QString>

#include <clang-c/Index.h>

namespace portside {

/// Takes ownership of the string.
QString toString(CXString string);
QString spellingOf(CXCursor cursor);

template <typename Visitor>
void visitChildren(CXCursor parent, Visitor visitor)
{
    const auto call = [](CXCursor cursor, CXCursor, CXClientData data) {
        return (*static_cast<Visitor*>(data))(cursor);
    };
    clang_visitChildren(parent, call, &visitor);
}

QList<CXCursor> childrenOf(CXCursor parent);
bool hasChild(CXCursor parent, CXCursorKind kind);
QList<CXCursor> expressionsIn(CXCursor parent);
/// Skips implicit casts, parentheses and temporaries.
CXCursor withoutWrappers(CXCursor expression);
CXSourceLocation startOf(CXCursor cursor);
CXSourceLocation endOf(CXCursor cursor);
CXType canonicalTypeOf(CXCursor cursor);
/// Whether the cursor is a template, or lies in one and not in an instantiation.
bool isInTemplate(CXCursor cursor);
bool isFunction(CXCursor cursor);
bool isTypeAlias(CXCursor cursor);
/// Whether the type is a typedef whose name starts with `name`, or an alias of one.
bool isAliasOf(CXType type, const QString& name);
/// Use these two in place of libclang's, which crash on the invalid types that code with errors has.
CXType withoutReference(CXType type);
CXType withoutQualifiers(CXType type);
std::optional<qint64> integerValueOf(CXCursor expression);
/// The size of a `__shared__` variable. It is 0 for `extern` and for a size that is not known yet, and -1 for a
/// variable that is not in shared memory.
int sharedBytesOf(CXCursor variable);
/// The named namespaces and classes around a declaration, joined by `::`.
QString scopeOf(CXCursor declaration);
QString qualifiedNameOf(CXCursor declaration);

} // namespace portside
