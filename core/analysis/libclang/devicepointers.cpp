// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool isDevicePointerType(CXType type)
{
    return isAliasOf(type, "CUdeviceptr");
}

/// Whether an expression is a pointer in HIP. All arithmetic is done on integers, as in CUDA, so its results are not.
bool isDevicePointer(CXCursor written)
{
    const CXCursor expression = withoutWrappers(written);
    const CXType type = clang_getCursorType(expression);
    if (!isDevicePointerType(type))
        return false;
    if (expression.kind == CXCursor_DeclRefExpr && type.kind == CXType_Auto)
        return isDevicePointer(clang_Cursor_getVarDeclInitializer(clang_getCursorReferenced(expression)));
    if (expression.kind == CXCursor_ConditionalOperator)
        return std::ranges::any_of(expressionsIn(expression).mid(1), isDevicePointer);
    return expression.kind != CXCursor_BinaryOperator ||
           clang_getCursorBinaryOperatorKind(expression) == CXBinaryOperator_Assign;
}

bool isWholeNumber(CXType type)
{
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return kind > CXType_Bool && kind <= CXType_Int128;
}

class PointerCaster {
public:
    explicit PointerCaster(FileTable& files) : m_files(files) {}

    void castOperands(CXCursor cursor)
    {
        const QList<CXCursor> operands = expressionsIn(cursor);
        if (operands.size() != 2 || (!isDevicePointer(operands[0]) && !isDevicePointer(operands[1])))
            return;
        const QString op = toString(clang_getBinaryOperatorKindSpelling(clang_getCursorBinaryOperatorKind(cursor)));
        const auto isPointerOrNull = [](CXCursor each) { return isDevicePointer(each) || integerValueOf(each) == 0; };
        if (op == "=") {
            convert(operands[1], clang_getCursorType(operands[0]));
        } else if (cursor.kind == CXCursor_CompoundAssignOperator) {
            update(operands[0], op.chopped(1), operands[1]);
            makeNumber(operands[1]);
        } else if (op != "," && op != "&&" && op != "||" &&
                   !((op == "==" || op == "!=") && std::ranges::all_of(operands, isPointerOrNull))) {
            makeNumber(operands[0]);
            makeNumber(operands[1]);
        }
    }

    // A template's parameter follows its argument, and so needs no cast.
    void castArguments(CXCursor call)
    {
        const CXCursor function = clang_getCursorReferenced(call);
        const int count = clang_Cursor_getNumArguments(call);
        if (count != clang_Cursor_getNumArguments(function) ||
            !clang_Cursor_isNull(clang_getSpecializedCursorTemplate(function)))
            return;
        for (int index = 0; index < count; ++index) {
            convert(clang_Cursor_getArgument(call, unsigned(index)),
                    clang_getCursorType(clang_Cursor_getArgument(function, unsigned(index))));
        }
    }

    void convert(CXCursor value, CXType type)
    {
        if (!clang_isExpression(value.kind) || value.kind == CXCursor_InitListExpr || !isWholeNumber(type) ||
            type.kind == CXType_Auto)
            return;
        if (!isDevicePointerType(type))
            makeNumber(value);
        else if (!isDevicePointer(value) && integerValueOf(value) != 0)
            cast(value, "hipDeviceptr_t");
    }

private:
    void makeNumber(CXCursor expression)
    {
        if (isDevicePointer(expression))
            cast(expression, "unsigned long long");
    }

    void cast(CXCursor expression, const QByteArray& type)
    {
        const auto text = m_files.writtenRangeOf(expression);
        if (!text)
            return;
        const auto& [path, range] = *text;
        const CXCursorKind kind = withoutWrappers(expression).kind;
        const SourceText& source = m_files.repairs().originalOf(path);
        const bool isBracketed = source.closerOf(source.tokenAt(range.begin)) == source.tokenAt(range.end - 1);
        const bool needsBrackets =
            !isBracketed && (kind == CXCursor_BinaryOperator || kind == CXCursor_ConditionalOperator);
        DialectUse use{DialectUse::Kind::DevicePointer,
                       range,
                       {{{range.begin, range.begin}, '(' + type + (needsBrackets ? ")(" : ")")}}};
        if (needsBrackets)
            use.edits.append({{range.end, range.end}, ")"});
        m_files.repairs().add(path, use);
    }

    // `p += n` is spelled out as an assignment, if naming `p` twice does no harm.
    void update(CXCursor pointer, const QString& op, CXCursor operand)
    {
        static const QRegularExpression plain(R"(^\*?\w+(\.\w+|->\w+|\[\w+\])*$)");
        const auto left = m_files.writtenRangeOf(pointer);
        const auto right = m_files.writtenRangeOf(operand);
        if (!isDevicePointer(pointer) || !left || !right)
            return;
        const QString name = m_files.repairs().originalOf(left->first).text(left->second);
        const QString start = QString(" = (hipDeviceptr_t)((unsigned long long)%1 %2 (").arg(name, op);
        const int end = right->second.end;
        if (name.contains(plain)) {
            m_files.repairs().add(left->first,
                                  {DialectUse::Kind::DevicePointer,
                                   {left->second.begin, end},
                                   {{{left->second.end, right->second.begin}, start.toUtf8()}, {{end, end}, "))"}}});
        }
    }

    FileTable& m_files;
};

} // namespace

void repairDevicePointer(CXCursor cursor, CXCursor function, FileTable& files)
{
    PointerCaster caster(files);
    if (cursor.kind == CXCursor_VarDecl)
        caster.convert(clang_Cursor_getVarDeclInitializer(cursor), clang_getCursorType(cursor));
    else if (cursor.kind == CXCursor_BinaryOperator || cursor.kind == CXCursor_CompoundAssignOperator)
        caster.castOperands(cursor);
    else if (cursor.kind == CXCursor_CallExpr)
        caster.castArguments(cursor);
    else if (cursor.kind == CXCursor_ReturnStmt && !expressionsIn(cursor).isEmpty())
        caster.convert(expressionsIn(cursor).first(), clang_getCursorResultType(function));
}

} // namespace portside
