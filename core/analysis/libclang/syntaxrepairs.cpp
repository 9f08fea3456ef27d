// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/source/lexer/statementbounds.h"
#include "core/source/lexer/tokenspans.h"
#include "dialectfinders.h"

#include <QRegularExpression>

namespace portside {
namespace {

using DialectKind = DialectUse::Kind;

DialectUse insertionBefore(const SourceText& text, int token, DialectKind kind, const QByteArray& words)
{
    const Range range = text.token(token).range;
    return {kind, range, {{{range.begin, range.begin}, words}}};
}

DialectUse removalOf(const SourceText& text, int token, DialectKind kind)
{
    const Range range = text.token(token).range;
    return {kind, range, {{{range.begin, range.end + int(text.bytes().mid(range.end, 1) == " ")}, {}}}};
}

bool mayInherit(const std::optional<CXCursor>& function)
{
    return function && !clang_CXXMethod_isStatic(*function) &&
           hasChild(clang_getCursorSemanticParent(*function), CXCursor_CXXBaseSpecifier);
}

// A base that depends on a template parameter is looked up in its primary template.
bool inheritsMember(CXCursor record, const QString& name, int depth = 0)
{
    constexpr int deepestBase = 16;
    return std::ranges::any_of(childrenOf(record), [&](CXCursor child) {
        if (child.kind != CXCursor_CXXBaseSpecifier)
            return depth > 0 &&
                   (child.kind == CXCursor_FieldDecl || child.kind == CXCursor_VarDecl || isFunction(child)) &&
                   spellingOf(child) == name;
        // The base's own name comes before its template arguments.
        const QList<CXCursor> names = childrenOf(child);
        const auto base = std::ranges::find_if(names, [](CXCursor each) { return each.kind != CXCursor_NamespaceRef; });
        return base != names.end() && depth < deepestBase &&
               inheritsMember(clang_getCursorDefinition(*base), name, depth + 1);
    });
}

std::optional<DialectUse> repairOfUnknownName(const SourceText& text, int name, const std::optional<CXCursor>& function)
{
    // Without `typename`, `Traits<T>::Value* p` is a product.
    static const QRegularExpression pointerType(R"(^\w[\w:<>,\s]*::\s*\w+\s*[*&]$)");
    const int start = startOfStatement(text, name);
    if (start < name && text.spelling(start) != "return" && function && isInTemplate(*function) &&
        text.text(text.rangeOf(start, name - 1)).contains(pointerType))
        return insertionBefore(text, start, DialectKind::Typename, "typename ");
    if (mayInherit(function) && inheritsMember(clang_getCursorSemanticParent(*function), text.text(name)))
        return insertionBefore(text, name, DialectKind::This, "this->");
    return std::nullopt;
}

// Clang may point at the start of the qualified name, and not at the template.
std::optional<DialectUse> repairOfTemplateName(const SourceText& text, int first, const QString& message)
{
    static const QRegularExpression quoted(R"((\w+)'(?: as a dependent template name)?$)");
    const QString name = quoted.match(message).captured(1);
    for (int index = first; index < text.tokenCount() && text.spelling(index) != ";"; ++index) {
        const std::string_view before = text.spelling(index - 1);
        if (text.text(index) == name && text.spelling(index + 1) == "<" &&
            (before == "." || before == "->" || before == "::"))
            return insertionBefore(text, index, DialectKind::MissingTemplate, "template ");
    }
    return std::nullopt;
}

// An operand is `%0`, `%n0` or `%[name]`, and `%=` is a unique number. Anything else names a register.
std::optional<DialectUse> repairOfPtx(const SourceText& text, int token)
{
    static const QRegularExpression percent(R"(%%|%(?![a-z]?\d)(?=[A-Za-z_]))");
    while (text.token(token - 1).kind == TokenKind::String)
        --token;
    DialectUse use{DialectKind::PtxSyntax, text.token(token).range};
    for (; text.token(token).kind == TokenKind::String; ++token) {
        const Range range = text.token(token).range;
        const QString literal = QString::fromLatin1(text.bytes().mid(range.begin, range.size()));
        for (const QRegularExpressionMatch& match : percent.globalMatch(literal)) {
            if (const int at = range.begin + int(match.capturedStart()); match.capturedLength() == 1)
                use.edits.append({{at, at}, "%"});
        }
    }
    return use.edits.isEmpty() ? std::nullopt : std::optional(use);
}

std::optional<DialectUse> repairAt(const ClangDiagnostic& diagnostic, const DeclaredFunctions& functions,
                                   const SourceText& text, int offset)
{
    const QString& message = diagnostic.text;
    const int token = text.tokenAt(offset);
    if (diagnostic.option == "-Wregister" && text.spelling(token) == "register")
        return removalOf(text, token, DialectKind::Register);
    if (diagnostic.option == "-Wmissing-template-arg-list-after-template-kw" && text.spelling(token - 1) == "template")
        return removalOf(text, token - 1, DialectKind::NeedlessTemplate);
    if (diagnostic.option == "-Wreserved-user-defined-literal")
        return DialectUse{DialectKind::LiteralSuffix, {offset, offset + 1}, {{{offset, offset}, " "}}};
    if (!diagnostic.isError)
        return std::nullopt;
    if (message.startsWith("missing 'typename'") || message.endsWith("did you forget 'typename'?"))
        return insertionBefore(text, token, DialectKind::Typename, "typename ");
    if (message.startsWith("missing 'template' keyword") || message.startsWith("use 'template' keyword"))
        return repairOfTemplateName(text, token, message);
    if (message.startsWith("invalid % escape") || message.startsWith("invalid operand number"))
        return repairOfPtx(text, token);
    if (message == "expected ')'" && text.token(token).kind == TokenKind::String && text.spelling(token - 1) == ")" &&
        text.spelling(token + 1) == "(" && text.token(openerOf(text, token - 1) - 1).kind == TokenKind::String)
        return insertionBefore(text, token, DialectKind::PtxSyntax, ", ");
    if (const Directive* pragma = text.directiveOf(token - 1);
        pragma && message.endsWith("to follow '#pragma unroll'") && text.spelling(pragma->operand()) == "unroll" &&
        !text.text(text.rangeOf(pragma->first, token - 1)).contains('\n')) {
        const Range range = text.rangeOf(pragma->first, token - 1);
        return DialectUse{DialectKind::StrayUnroll, range, {{range, {}}}};
    }
    if (message.startsWith("explicit qualification required") && mayInherit(functions.around(diagnostic.location)))
        return insertionBefore(text, token, DialectKind::This, "this->");
    if (message.startsWith("use of undeclared identifier"))
        return repairOfUnknownName(text, token, functions.around(diagnostic.location));
    return std::nullopt;
}

bool isArgumentOfMacro(const SourceText& text, int offset)
{
    const int token = text.tokenAt(offset);
    for (int index = startOfStatement(text, token); index < token; ++index) {
        const QString name = text.text(index);
        if (text.isIdentifier(index) && name == name.toUpper() && text.spelling(index + 1) == "(" &&
            text.closerOf(index + 1) > token)
            return true;
    }
    return false;
}

} // namespace

bool repairSyntax(const ClangDiagnostic& diagnostic, bool lacksHeaders, const DeclaredFunctions& functions,
                  FileTable& files)
{
    const SourcePosition position = files.spelledAt(diagnostic.location);
    if (!position.inRepository())
        return false;
    const QString& path = position.file->path;
    const std::optional<DialectUse> use =
        repairAt(diagnostic, functions, files.repairs().originalOf(path), position.offset);
    // To Clang, the arguments of a macro from a missing header look like a function's parameters.
    if (use && use->kind == DialectKind::Typename && lacksHeaders &&
        isArgumentOfMacro(files.repairs().originalOf(path), position.offset))
        return false;
    // Clang takes an object of an unknown type for a dependent one.
    if (use && use->kind == DialectKind::MissingTemplate && lacksHeaders) {
        if (const std::optional<CXCursor> function = functions.around(diagnostic.location);
            function && !isInTemplate(*function))
            return false;
    }
    return use && files.repairs().add(path, *use) && diagnostic.isError;
}

} // namespace portside
