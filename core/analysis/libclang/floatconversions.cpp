// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include "core/source/lexer/callsyntax.h"
#include <QRegularExpression>

namespace portside {
namespace {

bool isFloatOrDouble(CXCursor expression)
{
    const CXTypeKind kind = canonicalTypeOf(expression).kind;
    return kind == CXType_Float || kind == CXType_Double;
}

/// The integer's name in CUDA's conversion functions, if HIP's conversions do not clamp to it; else empty.
QByteArray nameOfUnclampedInteger(CXTypeKind kind)
{
    switch (kind) {
    case CXType_Char_S:
    case CXType_SChar: return "char";
    case CXType_UChar: return "uchar";
    case CXType_Short: return "short";
    case CXType_UShort: return "ushort";
    case CXType_ULong:
    case CXType_ULongLong: return "ull";
    default: return {};
    }
}

/// The object whose conversion function an expression calls; else a null cursor.
CXCursor convertedObjectIn(CXCursor expression)
{
    const CXCursor call = withoutWrappers(expression);
    if (call.kind != CXCursor_CallExpr || clang_getCursorReferenced(call).kind != CXCursor_ConversionFunction)
        return clang_getNullCursor();
    return expressionsIn(expressionsIn(call).value(0, call)).value(0, clang_getNullCursor());
}

// A variable that is assigned again may have been clamped.
bool isEverAssigned(CXCursor variable, CXCursor function)
{
    bool isAssigned = false;
    visitChildren(function, [&](CXCursor each) {
        isAssigned |= clang_getCursorBinaryOperatorKind(each) == CXBinaryOperator_Assign &&
                      clang_equalCursors(clang_getCursorReferenced(withoutWrappers(expressionsIn(each).value(0, each))),
                                         variable);
        return CXChildVisit_Recurse;
    });
    return isAssigned;
}

// Most such values are never negative, so only a difference that nothing clamps counts. One that is taken from a
// constant, as in `1 - t`, usually mirrors a range.
bool mayBeNegative(CXCursor written, CXCursor function, int depth = 0)
{
    constexpr int deepest = 16;
    static const QRegularExpression keepsSign("^(f?min|round|rint|nearbyint|floor|ceil|trunc)f?$");
    const CXCursor expression = withoutWrappers(written);
    const QList<CXCursor> operands = expressionsIn(expression);
    const auto isNegative = [&](CXCursor each) { return mayBeNegative(each, function, depth + 1); };
    if (depth > deepest || !isFloatOrDouble(expression))
        return false;
    if (expression.kind == CXCursor_CallExpr)
        return spellingOf(expression).contains(keepsSign) && std::ranges::any_of(operands.mid(1), isNegative);
    if (expression.kind == CXCursor_DeclRefExpr) {
        const CXCursor variable = clang_getCursorReferenced(expression);
        return isNegative(clang_Cursor_getVarDeclInitializer(variable)) && !isEverAssigned(variable, function);
    }
    if (expression.kind != CXCursor_BinaryOperator || operands.size() != 2)
        return false;
    const CXCursorKind left = withoutWrappers(operands[0]).kind;
    const CXBinaryOperatorKind op = clang_getCursorBinaryOperatorKind(expression);
    if (op == CXBinaryOperator_Sub)
        return left != CXCursor_FloatingLiteral && left != CXCursor_IntegerLiteral;
    // Two such factors are often one square, and two such terms an interpolation.
    return isNegative(operands[0]) != (op != CXBinaryOperator_Div && isNegative(operands[1]));
}

void wrapOperand(CXCursor operand, DialectUse::Kind kind, const QByteArray& function, FileTable& files)
{
    const auto written = files.writtenRangeOf(operand);
    if (!written)
        return;
    const auto [begin, end] = written->second;
    const SourceText& text = files.repairs().originalOf(written->first);
    DialectUse use{kind, written->second};
    if (text.closerOf(text.tokenAt(begin)) == text.tokenAt(end - 1) && text.bytes().mid(begin - 1, 1) == ")")
        use.edits = {{{begin, begin}, function}};
    else if (isWholeOperand(text, text.tokenAt(begin), text.tokenAt(end - 1)))
        use.edits = {{{begin, begin}, function + '('}, {{end, end}, ")"}};
    files.repairs().add(written->first, use);
}

} // namespace

// An explicit cast has an implicit one inside it. The toolkit's 16-bit floats have a conversion function for each
// integer, while Portside's own declarations of them convert to `float` first.
void repairFloatConversion(CXCursor cursor, CXCursor function, FileTable& files)
{
    if (cursor.kind != CXCursor_UnexposedExpr)
        return;
    const QByteArray integer = nameOfUnclampedInteger(canonicalTypeOf(cursor).kind);
    const QList<CXCursor> operands = integer.isEmpty() ? QList<CXCursor>() : expressionsIn(cursor);
    if (operands.size() != 1)
        return;
    const CXCursor operand = operands.first();
    const CXCursor object = convertedObjectIn(operand);
    const QString source = spellingOf(clang_getTypeDeclaration(canonicalTypeOf(object)));
    if (source == "__half" || source == "__nv_bfloat16") {
        if (isFloatOrDouble(operand) || canonicalTypeOf(withoutWrappers(operand)).kind == canonicalTypeOf(cursor).kind)
            wrapOperand(object, DialectUse::Kind::HalfToInteger,
                        (source == "__half" ? "hip_compat::half2" : "hip_compat::bfloat162") + integer + "_rz", files);
        return;
    }
    if ((integer != "uchar" && integer != "ull") || !isFloatOrDouble(operand))
        return;
    const bool isOnDevice = hasChild(function, CXCursor_CUDADeviceAttr) || hasChild(function, CXCursor_CUDAGlobalAttr);
    if (isOnDevice && !integerValueOf(cursor) && mayBeNegative(operand, function))
        wrapOperand(operand, DialectUse::Kind::NegativeToUnsigned, "hip_compat::clamp_negative", files);
}

} // namespace portside
