// SPDX-License-Identifier: GPL-3.0-or-later
#include "cursor.h"

#include <QStringList>

namespace portside {
namespace {

// Constructors of templates are spelled with their parameters, as in `Tile<T>`.
QString plainNameOf(CXCursor declaration)
{
    const QString name = spellingOf(declaration);
    return name.startsWith("operator") ? name : name.section('<', 0, 0);
}

bool namesScope(CXCursor cursor)
{
    if (cursor.kind == CXCursor_EnumDecl)
        return clang_EnumDecl_isScoped(cursor);
    if (cursor.kind == CXCursor_Namespace && clang_Cursor_isInlineNamespace(cursor))
        return false;
    return cursor.kind != CXCursor_LinkageSpec && cursor.kind != CXCursor_UnexposedDecl &&
           !clang_Cursor_isAnonymous(cursor);
}

} // namespace

QString toString(CXString string)
{
    QString text = QString::fromUtf8(clang_getCString(string));
    clang_disposeString(string);
    return text;
}

QString spellingOf(CXCursor cursor)
{
    return toString(clang_getCursorSpelling(cursor));
}

QList<CXCursor> childrenOf(CXCursor parent)
{
    QList<CXCursor> children;
    visitChildren(parent, [&](CXCursor child) {
        children.append(child);
        return CXChildVisit_Continue;
    });
    return children;
}

bool hasChild(CXCursor parent, CXCursorKind kind)
{
    return std::ranges::any_of(childrenOf(parent), [&](CXCursor child) { return child.kind == kind; });
}

CXCursor withoutWrappers(CXCursor expression)
{
    while (expression.kind == CXCursor_UnexposedExpr || expression.kind == CXCursor_ParenExpr) {
        const QList<CXCursor> children = childrenOf(expression);
        if (children.size() != 1 || !clang_isExpression(children[0].kind))
            break;
        expression = children[0];
    }
    return expression;
}

CXSourceLocation startOf(CXCursor cursor)
{
    return clang_getRangeStart(clang_getCursorExtent(cursor));
}

bool isInTemplate(CXCursor cursor)
{
    for (; !clang_isInvalid(cursor.kind) && cursor.kind != CXCursor_TranslationUnit;
         cursor = clang_getCursorSemanticParent(cursor)) {
        if (cursor.kind == CXCursor_FunctionTemplate || cursor.kind == CXCursor_ClassTemplate ||
            cursor.kind == CXCursor_ClassTemplatePartialSpecialization)
            return true;
    }
    return false;
}

bool isFunction(CXCursor cursor)
{
    return cursor.kind == CXCursor_FunctionDecl || cursor.kind == CXCursor_FunctionTemplate ||
           cursor.kind == CXCursor_CXXMethod || cursor.kind == CXCursor_Constructor ||
           cursor.kind == CXCursor_Destructor || cursor.kind == CXCursor_ConversionFunction;
}

QList<CXCursor> expressionsIn(CXCursor parent)
{
    QList<CXCursor> children = childrenOf(parent);
    children.removeIf([](CXCursor child) { return !clang_isExpression(child.kind); });
    return children;
}

bool isTypeAlias(CXCursor cursor)
{
    return cursor.kind == CXCursor_TypedefDecl || cursor.kind == CXCursor_TypeAliasDecl;
}

bool isAliasOf(CXType type, const QString& name)
{
    for (CXCursor alias = clang_getTypeDeclaration(withoutReference(type)); isTypeAlias(alias);
         alias = clang_getTypeDeclaration(clang_getTypedefDeclUnderlyingType(alias))) {
        if (spellingOf(alias).startsWith(name))
            return true;
    }
    return false;
}

CXType withoutReference(CXType type)
{
    return type.kind == CXType_Invalid ? type : clang_getNonReferenceType(type);
}

CXSourceLocation endOf(CXCursor cursor)
{
    return clang_getRangeEnd(clang_getCursorExtent(cursor));
}

CXType canonicalTypeOf(CXCursor cursor)
{
    return clang_getCanonicalType(clang_getCursorType(cursor));
}

CXType withoutQualifiers(CXType type)
{
    return type.kind == CXType_Invalid ? type : clang_getUnqualifiedType(type);
}

std::optional<qint64> integerValueOf(CXCursor expression)
{
    const std::unique_ptr<void, decltype(&clang_EvalResult_dispose)> result(clang_Cursor_Evaluate(expression),
                                                                            clang_EvalResult_dispose);
    if (!result || clang_EvalResult_getKind(result.get()) != CXEval_Int)
        return std::nullopt;
    return clang_EvalResult_getAsLongLong(result.get());
}

int sharedBytesOf(CXCursor variable)
{
    if (!hasChild(variable, CXCursor_CUDASharedAttr))
        return -1;
    const bool sized = !clang_isInvalidDeclaration(variable) && clang_Cursor_getStorageClass(variable) != CX_SC_Extern;
    return sized ? int(std::clamp<long long>(clang_Type_getSizeOf(clang_getCursorType(variable)), 0, INT_MAX)) : 0;
}

QString scopeOf(CXCursor declaration)
{
    QStringList names;
    for (CXCursor parent = clang_getCursorSemanticParent(declaration); clang_isDeclaration(parent.kind);
         parent = clang_getCursorSemanticParent(parent)) {
        if (namesScope(parent))
            names.prepend(plainNameOf(parent));
    }
    return names.join("::");
}

QString qualifiedNameOf(CXCursor declaration)
{
    const QString scope = scopeOf(declaration);
    return scope.isEmpty() ? plainNameOf(declaration) : scope + "::" + plainNameOf(declaration);
}

} // namespace portside
