// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include <QRegularExpression>

namespace portside {

// HIP's members of these structs have CUDA's names, in the order of the alphabet.
void repairMemberOrder(CXCursor list, FileTable& files)
{
    static const QRegularExpression reordered(
        "^(cuda(MemsetParams|AccessPolicyWindow|KernelNodeParams|GraphEdgeData_st|GraphInstantiateParams_st)|"
        "CU(accessPolicyWindow|DA_MEMSET_NODE_PARAMS|graphEdgeData)_st)$");
    const CXCursor type = clang_getTypeDeclaration(canonicalTypeOf(list));
    const auto written = type.kind == CXCursor_StructDecl && spellingOf(type).contains(reordered)
                             ? files.writtenRangeOf(list)
                             : std::nullopt;
    if (!written)
        return;
    const SourceText& text = files.repairs().originalOf(written->first);
    const int open = text.tokenAt(written->second.begin);
    const QList<CXCursor> values = expressionsIn(list);
    const auto isZero = [&](CXCursor value) {
        return integerValueOf(value) == 0 || withoutWrappers(value).kind == CXCursor_CXXNullPtrLiteralExpr ||
               withoutWrappers(value).kind == CXCursor_GNUNullExpr || integerValueOf(withoutWrappers(value)) == 0;
    };
    if (text.spelling(open + 1) == "." || std::ranges::all_of(values, isZero))
        return;
    QList<CXCursor> members = childrenOf(clang_getCursorDefinition(type));
    members.removeIf([](CXCursor member) { return member.kind != CXCursor_FieldDecl; });
    DialectUse use{DialectUse::Kind::ReorderedMembers, written->second, {}};
    for (qsizetype index = 0; index < std::min(values.size(), members.size()); ++index) {
        const SourcePosition start = files.writtenAt(startOf(values[index]));
        const int first = text.tokenAt(start.offset);
        use.edits.append({{start.offset, start.offset}, '.' + spellingOf(members[index]).toUtf8() + " = "});
        // A macro may stand for several values.
        const bool isOwnValue = text.spelling(first - 1) == (index == 0 ? "{" : ",") &&
                                (index == 0 || use.edits[index - 1].range.begin < start.offset);
        if (!isOwnValue || text.spelling(open) != "{") {
            use.edits.clear();
            break;
        }
    }
    files.repairs().add(written->first, use);
}

} // namespace portside
