// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool isDevicePointerType(CXType type)
{
    for (CXCursor alias = clang_getTypeDeclaration(clang_getNonReferenceType(type)); isTypeAlias(alias);
         alias = clang_getTypeDeclaration(clang_getTypedefDeclUnderlyingType(alias))) {
        if (spellingOf(alias).startsWith("CUdeviceptr"))
            return true;
    }
    return false;
}

/// What an expression is in HIP, once the edits are made.
enum class PointerForm { Other, Handle, Bytes };

PointerForm formOf(CXCursor written)
{
    const CXCursor expression = withoutWrappers(written);
    const CXBinaryOperatorKind op = clang_getCursorBinaryOperatorKind(expression);
    if (expression.kind != CXCursor_BinaryOperator || op == CXBinaryOperator_Assign)
        return isDevicePointerType(clang_getCursorType(expression)) ? PointerForm::Handle : PointerForm::Other;
    const auto isPointer = [](CXCursor operand) { return formOf(operand) != PointerForm::Other; };
    const bool isSum = (op == CXBinaryOperator_Add || op == CXBinaryOperator_Sub) &&
                       std::ranges::count_if(expressionsIn(expression), isPointer) == 1;
    return isSum ? PointerForm::Bytes : PointerForm::Other;
}

bool isWholeNumber(CXType type)
{
    const CXTypeKind kind = clang_getCanonicalType(type).kind;
    return kind > CXType_Bool && kind <= CXType_Int128;
}

class PointerCaster {
public:
    explicit PointerCaster(FileTable& files) : m_files(files) {}

    void castOperands(CXCursor cursor, CXCursor left, CXCursor right)
    {
        const QString op = toString(clang_getBinaryOperatorKindSpelling(clang_getCursorBinaryOperatorKind(cursor)));
        static const QRegularExpression keepsPointers("^([=!<>]=|[<>,]|&&|\\|\\|)$");
        if (op == "=") {
            convert(right, clang_getCursorType(left));
        } else if (op == "+=" || op == "-=") {
            advance(left, op, right);
        } else if (cursor.kind == CXCursor_BinaryOperator && !op.contains(keepsPointers)) {
            for (const CXCursor operand : {left, right}) {
                if (op != "+" && op != "-" && formOf(operand) != PointerForm::Other)
                    cast(operand, "unsigned long long");
                else if (formOf(operand) == PointerForm::Handle)
                    cast(operand, "char*");
            }
        }
    }

    void convert(CXCursor value, CXType type)
    {
        const bool isPointer = formOf(value) != PointerForm::Other;
        if (isDevicePointerType(type) && !isPointer && integerValueOf(value) != 0)
            cast(value, "hipDeviceptr_t");
        else if (!isDevicePointerType(type) && type.kind != CXType_Auto && isPointer)
            cast(value, "unsigned long long");
    }

private:
    /// Nothing if a macro spells an end of the expression.
    std::optional<std::pair<QString, Range>> textOf(CXCursor expression)
    {
        const SourcePosition begin = m_files.writtenAt(startOf(expression));
        const SourcePosition end = m_files.writtenAt(clang_getRangeEnd(clang_getCursorExtent(expression)));
        if (!begin.inRepository() || end.file != begin.file || end.offset <= begin.offset ||
            !m_files.isSpelledInPlace(startOf(expression)))
            return std::nullopt;
        return std::pair(begin.file->path, Range{begin.offset, end.offset});
    }

    void cast(CXCursor expression, const QByteArray& type)
    {
        const auto text = textOf(expression);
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

    // `p += n` becomes `p = (char*)p + (n)`, if naming `p` twice does no harm.
    void advance(CXCursor pointer, const QString& op, CXCursor distance)
    {
        static const QRegularExpression plain(R"(^\*?\w+(\.\w+|->\w+|\[\w+\])*$)");
        const auto left = textOf(pointer);
        const auto right = textOf(distance);
        if (formOf(pointer) != PointerForm::Handle || !left || !right)
            return;
        const QString name = m_files.repairs().originalOf(left->first).text(left->second);
        const int end = right->second.end;
        if (name.contains(plain)) {
            m_files.repairs().add(left->first, {DialectUse::Kind::DevicePointer,
                                                {left->second.begin, end},
                                                {{{left->second.end, right->second.begin},
                                                  QString(" = (char*)%1 %2 (").arg(name, op.left(1)).toUtf8()},
                                                 {{end, end}, ")"}}});
        }
    }

    FileTable& m_files;
};

} // namespace

void repairDevicePointer(CXCursor cursor, FileTable& files)
{
    const CXType type = clang_getCursorType(cursor);
    // Whatever involves a CUdeviceptr is 64 bits wide.
    if (!isWholeNumber(type) || clang_Type_getSizeOf(type) != 8)
        return;
    if (cursor.kind == CXCursor_VarDecl) {
        if (const CXCursor value = clang_Cursor_getVarDeclInitializer(cursor);
            clang_isExpression(value.kind) && value.kind != CXCursor_InitListExpr)
            PointerCaster(files).convert(value, type);
    } else if (const QList<CXCursor> operands = expressionsIn(cursor); operands.size() == 2) {
        PointerCaster(files).castOperands(cursor, operands[0], operands[1]);
    }
}

} // namespace portside
