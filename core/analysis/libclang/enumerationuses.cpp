// SPDX-License-Identifier: GPL-3.0-or-later
#include "enumerationuses.h"

#include <QRegularExpression>

namespace portside {
namespace {

using UseKind = EnumerationUse::Kind;

bool isExplicitCast(CXCursor cursor)
{
    return cursor.kind == CXCursor_CStyleCastExpr || cursor.kind == CXCursor_CXXStaticCastExpr ||
           cursor.kind == CXCursor_CXXFunctionalCastExpr;
}

CXTypeKind typeKindOf(CXCursor expression)
{
    return canonicalTypeOf(expression).kind;
}

bool isIntegerLiteral(CXCursor expression)
{
    return expression.kind == CXCursor_IntegerLiteral || expression.kind == CXCursor_CXXBoolLiteralExpr;
}

/// Empty unless the expression is an enumerator, with any casts.
QString enumeratorIn(CXCursor expression)
{
    expression = withoutWrappers(expression);
    while (isExplicitCast(expression) && !expressionsIn(expression).isEmpty())
        expression = withoutWrappers(expressionsIn(expression).last());
    const bool isNamed = expression.kind == CXCursor_DeclRefExpr &&
                         clang_getCursorReferenced(expression).kind == CXCursor_EnumConstantDecl;
    return isNamed ? spellingOf(expression) : QString();
}

} // namespace

QString EnumerationUseFinder::enumerationOf(CXType type)
{
    type = clang_getCanonicalType(type);
    if (type.kind != CXType_Enum)
        return {};
    const CXCursor declaration = clang_getTypeDeclaration(type);
    return m_files.fileOf(declaration).provenance == Provenance::Toolkit ? spellingOf(declaration) : QString();
}

QString EnumerationUseFinder::enumerationOf(CXCursor expression)
{
    expression = withoutWrappers(expression);
    while (isExplicitCast(expression) && typeKindOf(expression) != CXType_Enum && !expressionsIn(expression).isEmpty())
        expression = withoutWrappers(expressionsIn(expression).last());
    // In C, an enumerator is an int.
    if (const CXCursor named = clang_getCursorReferenced(expression);
        expression.kind == CXCursor_DeclRefExpr && named.kind == CXCursor_EnumConstantDecl)
        expression = clang_getCursorSemanticParent(named);
    return enumerationOf(clang_getCursorType(expression));
}

QString EnumerationUseFinder::enumerationBehind(CXCursor expression)
{
    expression = withoutWrappers(expression);
    if (const CXType type = canonicalTypeOf(expression); type.kind == CXType_Enum) {
        const CXCursor own = clang_getTypeDeclaration(type);
        const CXCursor first =
            m_files.fileOf(own).provenance == Provenance::Repository ? childrenOf(own).value(0, own) : own;
        const QList<CXCursor> values =
            first.kind == CXCursor_EnumConstantDecl ? expressionsIn(first) : QList<CXCursor>();
        return values.isEmpty() ? QString() : enumerationOf(values.first());
    }
    for (const auto& [variable, enumeration] : std::as_const(m_holders)) {
        if (expression.kind == CXCursor_DeclRefExpr &&
            clang_equalCursors(clang_getCursorReferenced(expression), variable))
            return enumeration;
    }
    return {};
}

QString EnumerationUseFinder::enumerationIn(CXCursor expression)
{
    const QString direct = enumerationOf(expression);
    return direct.isEmpty() ? enumerationBehind(expression) : direct;
}

// Programs gather their own error codes with the toolkit's in one integer, so those are not followed.
bool EnumerationUseFinder::noteHolder(CXCursor variable, CXCursor value)
{
    static const QRegularExpression status("(?i)error|status|result");
    const CXTypeKind type = typeKindOf(variable);
    if (type <= CXType_Bool || type > CXType_Int128 || !clang_isExpression(value.kind))
        return false;
    const QString enumeration = enumerationIn(value);
    const auto isKnown = [&](const auto& holder) { return clang_equalCursors(holder.first, variable); };
    if (enumeration.isEmpty() || enumeration.contains(status) || std::ranges::any_of(m_holders, isKnown))
        return false;
    m_holders.append({variable, enumeration});
    return true;
}

// The callee may have been examined already, so it is examined again with what its parameters hold.
void EnumerationUseFinder::examineArguments(CXCursor call)
{
    const CXCursor callee = clang_getCursorDefinition(clang_getCursorReferenced(call));
    const int count = clang_Cursor_getNumArguments(call);
    if (count != clang_Cursor_getNumArguments(callee) || m_files.fileOf(callee).provenance != Provenance::Repository)
        return;
    bool hasNewHolder = false;
    for (int index = 0; index < count; ++index)
        hasNewHolder |= noteHolder(clang_Cursor_getArgument(callee, unsigned(index)),
                                   clang_Cursor_getArgument(call, unsigned(index)));
    if (hasNewHolder) {
        visitChildren(callee, [&](CXCursor child) {
            examine(child);
            return CXChildVisit_Recurse;
        });
    }
}

// They give the value 0.
void EnumerationUseFinder::examineEmptyBraces(CXCursor cursor)
{
    if (const QString enumeration = enumerationOf(clang_getCursorType(cursor)); !enumeration.isEmpty())
        add(cursor, {.kind = UseKind::EmptyBraces, .enumeration = enumeration, .value = 0, .isReplaceable = true});
}

bool EnumerationUseFinder::isSpelledInPlace(CXCursor cursor)
{
    return m_files.isSpelledInPlace(startOf(cursor));
}

void EnumerationUseFinder::add(CXCursor place, EnumerationUse use, CXCursor value)
{
    const CXSourceRange extent = clang_getCursorExtent(place);
    const SourcePosition begin = m_files.writtenAt(clang_getRangeStart(extent));
    const SourcePosition end = m_files.writtenAt(clang_getRangeEnd(extent));
    const bool isWhole = end.file == begin.file && end.offset > begin.offset;
    use.range = {begin.offset, isWhole ? end.offset : begin.offset + 1};
    use.isIndirect = !clang_Cursor_isNull(value) && enumerationOf(value).isEmpty();
    use.isReplaceable &= !use.isIndirect && isWhole && isSpelledInPlace(place);
    if (begin.inRepository())
        m_sink(*begin.file, use);
}

void EnumerationUseFinder::examineConversion(const QString& enumeration, CXCursor operand, bool isInPlace)
{
    operand = withoutWrappers(operand);
    if (!enumerationOf(operand).isEmpty())
        return;
    if (const QList<CXCursor> parts = expressionsIn(operand);
        operand.kind == CXCursor_ConditionalOperator && parts.size() == 3) {
        examineConversion(enumeration, parts[1], isInPlace);
        examineConversion(enumeration, parts[2], isInPlace);
        return;
    }
    const bool isBool = typeKindOf(operand) == CXType_Bool && !isIntegerLiteral(operand);
    add(operand, {.kind = isBool ? UseKind::FromBool : UseKind::FromInteger,
                  .enumeration = enumeration,
                  .value = isBool ? std::nullopt : integerValueOf(operand),
                  .isReplaceable = isInPlace && (isBool || isIntegerLiteral(operand))});
}

void EnumerationUseFinder::examineOperator(CXCursor cursor)
{
    const CXBinaryOperatorKind kind = clang_getCursorBinaryOperatorKind(cursor);
    const bool isLogical = kind == CXBinaryOperator_LAnd || kind == CXBinaryOperator_LOr;
    const QList<CXCursor> operands = expressionsIn(cursor);
    if (kind == CXBinaryOperator_Assign && operands.size() == 2 && operands[0].kind == CXCursor_DeclRefExpr)
        noteHolder(clang_getCursorReferenced(operands[0]), operands[1]);
    if (isLogical || kind == CXBinaryOperator_Assign || kind == CXBinaryOperator_Comma || operands.size() != 2)
        return;
    const QString left = enumerationIn(operands[0]);
    const QString right = enumerationIn(operands[1]);
    const QString enumeration = left.isEmpty() ? right : left;
    QString op = enumeration.isEmpty() ? QString() : toString(clang_getBinaryOperatorKindSpelling(kind));
    const bool isComparison = kind >= CXBinaryOperator_LT && kind <= CXBinaryOperator_NE;
    // Enumerators may be compared with each other and combined as flags, and `status |= call()` gathers failures.
    const bool keepsMeaning =
        (!left.isEmpty() && !right.isEmpty() && (isComparison || op == "|" || op == "&")) || op == "|=";
    if (enumeration.isEmpty() || keepsMeaning)
        return;
    const CXCursor own = withoutWrappers(operands[left.isEmpty() ? 1 : 0]);
    const QString enumerator = left.isEmpty() || right.isEmpty() ? enumeratorIn(own) : QString();
    if (!isComparison) {
        add(cursor, {.kind = UseKind::Arithmetic, .enumeration = enumeration, .enumerator = enumerator}, own);
        return;
    }
    // Success is 0 in every library, and so the same test under HIP.
    if (integerValueOf(own) == 0 && spellingOf(own).endsWith("success", Qt::CaseInsensitive))
        return;
    const CXCursor other = withoutWrappers(operands[left.isEmpty() ? 0 : 1]);
    // In a template or after an error, the other side may well be of the same enumeration.
    if (const CXTypeKind type = canonicalTypeOf(other).kind;
        type == CXType_Dependent || type == CXType_Unexposed || type == CXType_Auto)
        return;
    const bool isEquality = op == "==" || op == "!=";
    if (left.isEmpty() && !isEquality)
        op[0] = op[0] == '<' ? '>' : '<';
    add(other,
        {UseKind::Comparison,
         {},
         enumeration,
         op,
         integerValueOf(other),
         isEquality && isIntegerLiteral(other),
         enumerator},
        own);
}

void EnumerationUseFinder::examineSwitch(CXCursor cursor)
{
    const QList<CXCursor> conditions = expressionsIn(cursor);
    const QString enumeration = conditions.isEmpty() ? QString() : enumerationIn(conditions.last());
    if (enumeration.isEmpty())
        return;
    visitChildren(cursor, [&](CXCursor child) {
        if (child.kind == CXCursor_CaseStmt) {
            const CXCursor label = withoutWrappers(expressionsIn(child).value(0, child));
            if (enumerationIn(label).isEmpty())
                add(label, {UseKind::Comparison, {}, enumeration, "==", integerValueOf(label), isIntegerLiteral(label)},
                    conditions.last());
        }
        return child.kind == CXCursor_SwitchStmt ? CXChildVisit_Continue : CXChildVisit_Recurse;
    });
}

void EnumerationUseFinder::examine(CXCursor cursor)
{
    if (cursor.kind == CXCursor_BinaryOperator || cursor.kind == CXCursor_CompoundAssignOperator) {
        examineOperator(cursor);
    } else if (cursor.kind == CXCursor_SwitchStmt) {
        examineSwitch(cursor);
    } else if (cursor.kind == CXCursor_ArraySubscriptExpr ||
               (cursor.kind == CXCursor_CallExpr && clang_Cursor_getNumArguments(cursor) == 2 &&
                spellingOf(cursor) == "operator[]")) {
        // A map takes the enumeration itself as its key.
        const CXCursor index = expressionsIn(cursor).value(expressionsIn(cursor).size() - 1, cursor);
        if (const QString enumeration = enumerationIn(index);
            !enumeration.isEmpty() && (cursor.kind == CXCursor_ArraySubscriptExpr || typeKindOf(index) != CXType_Enum))
            add(cursor, {.kind = UseKind::Index, .enumeration = enumeration}, index);
    } else if (cursor.kind == CXCursor_CallExpr) {
        examineArguments(cursor);
    } else if (cursor.kind == CXCursor_VarDecl) {
        noteHolder(cursor, clang_Cursor_getVarDeclInitializer(cursor));
    } else if (cursor.kind == CXCursor_InitListExpr && expressionsIn(cursor).isEmpty()) {
        examineEmptyBraces(cursor);
    } else if (isExplicitCast(cursor) || cursor.kind == CXCursor_UnexposedExpr) {
        const CXTypeKind type = typeKindOf(cursor);
        const QList<CXCursor> operands =
            type == CXType_Enum || type == CXType_Bool ? expressionsIn(cursor) : QList<CXCursor>();
        if (operands.size() != 1)
            return;
        if (const QString target = enumerationOf(clang_getCursorType(cursor)); !target.isEmpty())
            examineConversion(target, operands[0], isExplicitCast(cursor) && isSpelledInPlace(cursor));
        else if (const QString source = enumerationIn(operands[0]); type == CXType_Bool && !source.isEmpty())
            add(cursor, {UseKind::Comparison, {}, source, "!=", 0}, operands[0]);
    }
}

} // namespace portside
