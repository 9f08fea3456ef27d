// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include <QRegularExpression>

namespace portside {
namespace {

// HIP's members of these structs have CUDA's names, in the order of the alphabet.
bool isReordered(CXCursor type)
{
    static const QRegularExpression reordered(
        "^(cuda(MemsetParams|AccessPolicyWindow|KernelNodeParams|GraphEdgeData_st|GraphInstantiateParams_st)|"
        "CU(accessPolicyWindow|DA_MEMSET_NODE_PARAMS|graphEdgeData)_st)$");
    return type.kind == CXCursor_StructDecl && spellingOf(type).contains(reordered);
}

bool isZero(CXCursor value)
{
    const CXCursor plain = withoutWrappers(value);
    return plain.kind == CXCursor_CXXNullPtrLiteralExpr || plain.kind == CXCursor_GNUNullExpr ||
           (plain.kind == CXCursor_IntegerLiteral && integerValueOf(plain) == 0);
}

/// Empty if a macro, a template's arguments or an `#if` hides where the values start.
QList<Edit> designatorsFor(const SourceText& text, int open, CXCursor type, qsizetype values)
{
    QList<CXCursor> members = childrenOf(clang_getCursorDefinition(type));
    members.removeIf([](CXCursor member) { return member.kind != CXCursor_FieldDecl; });
    QList<Edit> edits;
    for (int first = open + 1; first < text.closerOf(open); first = text.argumentEnd(first) + 2) {
        if (edits.size() == members.size() || text.token(first).inDirective != text.token(open).inDirective)
            return {};
        const int offset = text.token(first).range.begin;
        edits.append({{offset, offset}, '.' + spellingOf(members[edits.size()]).toUtf8() + " = "});
    }
    return edits.size() == values ? edits : QList<Edit>();
}

} // namespace

void repairMemberOrder(CXCursor cursor, FileTable& files)
{
    const bool isList = cursor.kind == CXCursor_InitListExpr;
    if (!isList && cursor.kind != CXCursor_VarDecl && cursor.kind != CXCursor_CXXFunctionalCastExpr)
        return;
    const CXCursor type = clang_getTypeDeclaration(canonicalTypeOf(cursor));
    if (!isReordered(type))
        return;
    // In a template, the list may have no type of its own.
    const QList<CXCursor> parts = isList ? QList{cursor} : expressionsIn(cursor);
    if (parts.isEmpty() || parts.last().kind != CXCursor_InitListExpr)
        return;
    const SourcePosition brace = files.spelledAt(startOf(parts.last()));
    const QList<CXCursor> values = expressionsIn(parts.last());
    if (!brace.inRepository() || std::ranges::all_of(values, isZero))
        return;
    const SourceText& text = files.repairs().originalOf(brace.file->path);
    const int open = text.tokenAt(brace.offset);
    if (text.spelling(open) == "{" && text.spelling(open + 1) != ".")
        files.repairs().add(brace.file->path, {DialectUse::Kind::ReorderedMembers,
                                               text.rangeOf(open, std::max(open, text.closerOf(open))),
                                               designatorsFor(text, open, type, values.size())});
}

} // namespace portside
