// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

namespace portside {
namespace {

bool isPlan(CXType type)
{
    return clang_getCanonicalType(type).kind == CXType_Int && isAliasOf(type, "cufftHandle");
}

bool isPlan(CXCursor expression)
{
    return isPlan(clang_getCursorType(withoutWrappers(expression)));
}

void castForPlan(CXCursor expression, const QByteArray& type, FileTable& files)
{
    if (const auto written = files.writtenRangeOf(expression)) {
        const Range range = written->second;
        files.repairs().add(written->first,
                            {DialectUse::Kind::PlanAsNumber,
                             range,
                             {{{range.begin, range.begin}, '(' + type + ")("}, {{range.end, range.end}, ")"}}});
    }
}

void noteIntegerPlan(CXCursor expression, FileTable& files)
{
    if (const auto written = files.writtenRangeOf(expression))
        files.repairs().add(written->first, {DialectUse::Kind::PlanInInteger, written->second, {}});
}

// A constant, such as -1, marks a plan that is not made yet.
void convertPlan(CXCursor value, CXType type, FileTable& files)
{
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    if (!clang_isExpression(value.kind) || value.kind == CXCursor_InitListExpr || type.kind == CXType_Auto ||
        (kind != CXType_Int && kind != CXType_UInt) || isPlan(value) == isPlan(type))
        return;
    if (const std::optional<qint64> number = integerValueOf(value); !number)
        noteIntegerPlan(value, files);
    else if (*number != 0 && isPlan(type))
        castForPlan(value, "hipfftHandle", files);
}

void examinePlanOperator(CXCursor cursor, FileTable& files)
{
    const QList<CXCursor> operands = expressionsIn(cursor);
    const CXBinaryOperatorKind op = clang_getCursorBinaryOperatorKind(cursor);
    if (operands.size() != 2 || isPlan(operands[0]) == isPlan(operands[1]))
        return;
    const CXCursor plan = operands[isPlan(operands[0]) ? 0 : 1];
    const std::optional<qint64> number = integerValueOf(operands[isPlan(operands[0]) ? 1 : 0]);
    const bool isTestForNull = (op == CXBinaryOperator_EQ || op == CXBinaryOperator_NE) && number == 0;
    if (op == CXBinaryOperator_Assign)
        convertPlan(operands[1], clang_getCursorType(operands[0]), files);
    else if (op >= CXBinaryOperator_LT && op <= CXBinaryOperator_NE && number && !isTestForNull)
        castForPlan(plan, "long long", files);
}

} // namespace

void repairFftPlan(CXCursor cursor, FileTable& files)
{
    const CXType type = clang_getCursorType(cursor);
    if (cursor.kind == CXCursor_VarDecl) {
        convertPlan(clang_Cursor_getVarDeclInitializer(cursor), type, files);
    } else if (cursor.kind == CXCursor_FieldDecl && isPlan(type) && !expressionsIn(cursor).isEmpty()) {
        convertPlan(expressionsIn(cursor).last(), type, files);
    } else if (cursor.kind == CXCursor_Constructor) {
        // Each member in the initialiser list is followed by its value.
        const QList<CXCursor> parts = childrenOf(cursor);
        for (qsizetype index = 1; index < parts.size(); ++index) {
            if (parts[index - 1].kind == CXCursor_MemberRef)
                convertPlan(parts[index], clang_getCursorType(clang_getCursorReferenced(parts[index - 1])), files);
        }
    } else if (cursor.kind == CXCursor_BinaryOperator) {
        examinePlanOperator(cursor, files);
    } else if ((cursor.kind == CXCursor_CStyleCastExpr || cursor.kind == CXCursor_CXXReinterpretCastExpr) &&
               isPlan(clang_getPointeeType(type)) && !expressionsIn(cursor).isEmpty()) {
        const CXType storage = clang_getPointeeType(clang_getCursorType(withoutWrappers(expressionsIn(cursor).last())));
        if (const CXTypeKind kind = clang_getCanonicalType(storage).kind;
            (kind == CXType_Int || kind == CXType_UInt) && !isPlan(storage))
            noteIntegerPlan(cursor, files);
    }
}

} // namespace portside
