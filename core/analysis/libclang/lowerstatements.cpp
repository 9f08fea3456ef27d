// SPDX-License-Identifier: GPL-3.0-or-later
#include "bodybuilder.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

bool isTruthValue(CXCursor cursor)
{
    const bool assigns =
        cursor.kind == CXCursor_BinaryOperator && clang_getCursorBinaryOperatorKind(cursor) == CXBinaryOperator_Assign;
    const CXTypeKind type = canonicalTypeOf(cursor).kind;
    return clang_isExpression(cursor.kind) && !assigns &&
           (type == CXType_Bool || type == CXType_Dependent || type == CXType_Unexposed);
}

// libclang lists the parts of an `if` without their roles. Declarations and an init-statement precede the condition.
qsizetype positionOfCondition(const QList<CXCursor>& parts)
{
    const qsizetype first =
        std::ranges::find_if(parts, [](CXCursor part) { return clang_isExpression(part.kind); }) - parts.begin();
    const qsizetype rest = parts.size() - first;
    return first + int(rest > 3 || (rest == 3 && !isTruthValue(parts[first]) && isTruthValue(parts[first + 1])));
}

} // namespace

// A statement without a case of its own has no effect but that of its children, in their order.
int BodyBuilder::lowerStatement(CXCursor cursor)
{
    if (cursor.kind == CXCursor_VarDecl || cursor.kind == CXCursor_ParmDecl)
        return lowerDeclaration(cursor);
    if (cursor.kind == CXCursor_UnexposedDecl)
        return lowerBindings(cursor);
    if (cursor.kind == CXCursor_StaticAssert)
        return add(Op::Group, cursor, lowerAll(expressionsIn(cursor)));
    if (!clang_isStatement(cursor.kind))
        return nothing;
    const QList<CXCursor> children = childrenOf(cursor);
    const qsizetype last = children.size() - 1;
    const auto child = [&](qsizetype index) { return index >= 0 && index <= last ? lower(children[index]) : nothing; };
    const auto before = [&](qsizetype index) { return lowerAll(children.first(std::max<qsizetype>(index, 0))); };
    switch (cursor.kind) {
    case CXCursor_IfStmt: return lowerIf(cursor);
    case CXCursor_ForStmt: return lowerFor(cursor);
    case CXCursor_WhileStmt:
        return add(Op::Loop, cursor,
                   {last > 1 ? add(Op::Sequence, cursor, before(last)) : child(0), nothing, child(last)});
    case CXCursor_DoStmt: return add(Op::Loop, cursor, {child(1), nothing, child(0)});
    case CXCursor_CXXForRangeStmt: {
        const int range = child(last - 1);
        return add(Op::Group, cursor, {range, add(Op::Loop, cursor, {nothing, nothing, child(last)})});
    }
    case CXCursor_SwitchStmt: {
        QList<int> parts = before(last - 1);
        return add(Op::Group, cursor, parts << add(Op::Switch, cursor, {child(last - 1), child(last)}));
    }
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt: {
        // A range of cases has two values, and counts as a default.
        const int label = add(Op::Label, cursor, last == 1 ? QList{child(0)} : QList<int>());
        return add(Op::Group, cursor, {label, child(last)});
    }
    case CXCursor_LabelStmt:
        m_labels << spellingOf(cursor);
        return add(Op::Group, cursor, {add(Op::Label, cursor, {}, spellingOf(cursor)), child(last)});
    case CXCursor_GotoStmt: {
        const QString label = spellingOf(children.value(0, cursor));
        m_body.hasUnknownJumps |= m_labels.contains(label);
        return add(Op::Goto, cursor, {}, label);
    }
    case CXCursor_BreakStmt: return add(Op::Jump, cursor, {}, "break");
    case CXCursor_ContinueStmt: return add(Op::Jump, cursor, {}, "continue");
    case CXCursor_ReturnStmt: return add(Op::Return, cursor, {child(0)});
    case CXCursor_CXXCatchStmt: return add(Op::If, cursor, {nothing, child(last), nothing});
    case CXCursor_GCCAsmStmt: return lowerAssembly(cursor);
    case CXCursor_IndirectGotoStmt:
    case CXCursor_MSAsmStmt:
    case CXCursor_SEHTryStmt: m_body.hasUnknownJumps = true; [[fallthrough]];
    default: return add(Op::Group, cursor, lowerAll(children));
    }
}

int BodyBuilder::lowerIf(CXCursor cursor)
{
    const QList<CXCursor> children = childrenOf(cursor);
    const qsizetype condition = positionOfCondition(children);
    QList<int> prelude = lowerAll(children.first(condition));
    QList<int> parts;
    for (qsizetype index = condition; index < condition + 3; ++index)
        parts.append(index >= children.size()
                         ? nothing
                         : (index == condition ? lowerFolded(children[index]) : lower(children[index])));
    const int statement = add(Op::If, cursor, parts);
    return prelude.isEmpty() ? statement : add(Op::Group, cursor, prelude << statement);
}

// libclang omits the empty clauses of a `for`, so the role of each remaining clause is guessed from its form.
int BodyBuilder::lowerFor(CXCursor cursor)
{
    QList<int> head = mapped(childrenOf(cursor), [this](CXCursor child) { return lower(child); });
    const int body = head.isEmpty() ? nothing : head.takeLast();
    const auto mutates = [&](int index) {
        const Node& part = node(index);
        return part.op == Op::Assign || part.op == Op::Group || part.symbol == "," || part.symbol == "++" ||
               part.symbol == "--";
    };
    const int step = head.size() == 3 || (head.size() == 2 && mutates(head.last())) ? head.takeLast() : nothing;
    const int condition = head.size() == 2 || (head.size() == 1 && !mutates(head.last())) ? head.takeLast() : nothing;
    return add(Op::Group, cursor, head << add(Op::Loop, cursor, {condition, step, body}));
}

int BodyBuilder::lowerAssembly(CXCursor cursor)
{
    QList<int> outputs;
    for (unsigned index = 0; index < clang_Cursor_getGCCAssemblyNumOutputs(cursor); ++index) {
        CXString constraint{};
        CXCursor output = clang_getNullCursor();
        if (clang_Cursor_getGCCAssemblyOutput(cursor, index, &constraint, &output)) {
            clang_disposeString(constraint);
            outputs.append(lower(output));
        }
    }
    return add(Op::Assembly, cursor, outputs, toString(clang_Cursor_getGCCAssemblyTemplate(cursor)));
}

} // namespace portside
