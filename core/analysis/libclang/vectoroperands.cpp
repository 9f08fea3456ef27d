// SPDX-License-Identifier: GPL-3.0-or-later
#include "dialectfinders.h"

#include "vectortypes.h"
#include <QRegularExpression>

namespace portside {
namespace {

CXType valueTypeOf(CXCursor cursor)
{
    return withoutQualifiers(clang_getCanonicalType(withoutReference(clang_getCursorType(cursor))));
}

// One that uses a number of the members' type once for each member is taken to do what HIP's does.
bool worksLikeHipsOperator(CXCursor function, unsigned number, CXType vector)
{
    const QList<CXType> members = fieldTypesOf(vector);
    const CXCursor definition = clang_getCursorDefinition(function);
    const CXCursor parameter = clang_Cursor_getArgument(definition, number);
    qsizetype uses = 0;
    visitChildren(definition, [&](CXCursor each) {
        uses +=
            int(each.kind == CXCursor_DeclRefExpr && clang_equalCursors(clang_getCursorReferenced(each), parameter));
        return CXChildVisit_Recurse;
    });
    return uses == members.size() && valueTypeOf(parameter).kind == clang_getCanonicalType(members.first()).kind;
}

Range writtenExtentOf(CXCursor expression, FileTable& files)
{
    return {files.writtenAt(startOf(expression)).offset, files.writtenAt(endOf(expression)).offset};
}

// HIP's operator is more specialised than a template for any type, and needs no conversion to the project's class.
bool losesForTwoVectors(CXCursor call, CXCursor function, FileTable& files)
{
    const auto isVector = [&](CXCursor each) { return vectorSizeOf(valueTypeOf(each), files) > 0; };
    const auto isGivenVector = [&](unsigned index) {
        const CXCursor argument = withoutWrappers(clang_Cursor_getArgument(call, index));
        const bool isConverted = clang_getCursorReferenced(argument).kind == CXCursor_Constructor &&
                                 clang_Cursor_getNumArguments(argument) == 1 &&
                                 clang_equalRanges(clang_getCursorExtent(argument),
                                                   clang_getCursorExtent(clang_Cursor_getArgument(argument, 0)));
        return isVector(isConverted ? withoutWrappers(clang_Cursor_getArgument(argument, 0)) : argument);
    };
    return isGivenVector(0) && isGivenVector(1) &&
           (!clang_Cursor_isNull(clang_getSpecializedCursorTemplate(function)) ||
            !isVector(clang_Cursor_getArgument(function, 0)) || !isVector(clang_Cursor_getArgument(function, 1)));
}

} // namespace

void repairVectorOperand(CXCursor call, FileTable& files)
{
    static const QRegularExpression arithmetic(R"(^operator([-+*/%]=?)$)");
    const CXCursor function = clang_getCursorReferenced(call);
    if (function.kind != CXCursor_FunctionDecl || clang_Cursor_getNumArguments(call) != 2)
        return;
    const QString op = arithmetic.match(spellingOf(function)).captured(1);
    if (op.isEmpty() || files.fileOf(function).provenance != Provenance::Repository)
        return;
    const SourcePosition start = files.writtenAt(startOf(call));
    if (!start.inRepository())
        return;
    if (losesForTwoVectors(call, function, files))
        files.repairs().add(start.file->path, {DialectUse::Kind::VectorOperator, writtenExtentOf(call, files)});
    for (const unsigned number : {0U, 1U}) {
        const CXType wanted = valueTypeOf(clang_Cursor_getArgument(function, number));
        const CXType vector = valueTypeOf(clang_Cursor_getArgument(function, 1 - number));
        const bool isNumber = wanted.kind >= CXType_Bool && wanted.kind <= CXType_Double;
        if (!isNumber || vectorSizeOf(vector, files) == 0 ||
            valueTypeOf(withoutWrappers(clang_Cursor_getArgument(call, number))).kind == wanted.kind ||
            worksLikeHipsOperator(function, number, vector))
            continue;
        const Range left = writtenExtentOf(clang_Cursor_getArgument(call, 0), files);
        const Range right = writtenExtentOf(clang_Cursor_getArgument(call, 1), files);
        const auto [begin, end] = number == 0 ? left : right;
        DialectUse use{DialectUse::Kind::VectorOperand, {begin, end}};
        // Otherwise a macro holds the operator.
        if (left.end < right.begin &&
            files.repairs().originalOf(start.file->path).text(Range{left.end, right.begin}).trimmed() == op)
            use.edits = {{{begin, begin}, "static_cast<" + toString(clang_getTypeSpelling(wanted)).toUtf8() + ">("},
                         {{end, end}, ")"}};
        files.repairs().add(start.file->path, use);
    }
}

} // namespace portside
