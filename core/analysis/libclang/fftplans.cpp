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

// A container or another template hides that its `int` is a plan, so only a declared one counts.
bool isDeclaredInteger(CXType type)
{
    return type.kind == CXType_Int || type.kind == CXType_UInt;
}

bool isIntegerVariable(CXCursor expression)
{
    const CXCursor plain = withoutWrappers(expression);
    return (plain.kind == CXCursor_DeclRefExpr || plain.kind == CXCursor_MemberRefExpr) &&
           isDeclaredInteger(clang_getCursorType(plain));
}

// A constant, such as -1, marks a plan that is not made yet.
void convertPlan(CXCursor value, CXType type, FileTable& files)
{
    if (!clang_isExpression(value.kind) || (!isPlan(type) && !isDeclaredInteger(type)))
        return;
    if (value.kind == CXCursor_InitListExpr)
        value = expressionsIn(value).value(0, value);
    if (isPlan(value) == isPlan(type))
        return;
    const std::optional<qint64> number = integerValueOf(value);
    if (isPlan(type) && number.value_or(0) != 0)
        castForPlan(value, "hipfftHandle", files);
    else if (!number && (isPlan(value) || isIntegerVariable(value)))
        noteIntegerPlan(value, files);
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
    if (op == CXBinaryOperator_Assign && (isPlan(operands[0]) || isIntegerVariable(operands[0])))
        convertPlan(operands[1], clang_getCursorType(operands[0]), files);
    else if (op >= CXBinaryOperator_LT && op <= CXBinaryOperator_NE && number && !isTestForNull)
        castForPlan(plan, "long long", files);
}

} // namespace

void repairFftPlan(CXCursor cursor, CXCursor function, FileTable& files)
{
    const CXType type = clang_getCursorType(cursor);
    // A pointer that is cast from a number is no constant expression.
    if (cursor.kind == CXCursor_VarDecl && !clang_isConstQualifiedType(type)) {
        convertPlan(clang_Cursor_getVarDeclInitializer(cursor), type, files);
    } else if ((cursor.kind == CXCursor_FieldDecl || cursor.kind == CXCursor_ParmDecl) && isPlan(type) &&
               !expressionsIn(cursor).isEmpty()) {
        convertPlan(expressionsIn(cursor).last(), type, files);
    } else if (cursor.kind == CXCursor_ReturnStmt && !expressionsIn(cursor).isEmpty()) {
        convertPlan(expressionsIn(cursor).first(), clang_getCursorResultType(function), files);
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
        if (isDeclaredInteger(storage))
            noteIntegerPlan(cursor, files);
    }
}

} // namespace portside
