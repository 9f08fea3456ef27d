// SPDX-License-Identifier: GPL-3.0-or-later
#include "bodybuilder.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

bool isLocal(CXCursor variable)
{
    const CXCursor scope = clang_getCursorSemanticParent(variable);
    return variable.kind == CXCursor_ParmDecl || isFunction(scope) ||
           clang_Cursor_hasVarDeclGlobalStorage(variable) == 0;
}

// libclang leaves an implicit `this` out.
bool isThis(CXCursor object)
{
    return clang_Cursor_isNull(object) || withoutWrappers(object).kind == CXCursor_CXXThisExpr ||
           (withoutWrappers(object).kind == CXCursor_UnexposedExpr && childrenOf(withoutWrappers(object)).isEmpty());
}

bool isDefaultedCopy(CXCursor function)
{
    return function.kind == CXCursor_Constructor && clang_CXXMethod_isDefaulted(function) &&
           (clang_CXXConstructor_isCopyConstructor(function) || clang_CXXConstructor_isMoveConstructor(function));
}

QList<CXCursor> argumentsOf(CXCursor call)
{
    QList<CXCursor> arguments;
    for (int index = 0; index < clang_Cursor_getNumArguments(call); ++index)
        arguments.append(clang_Cursor_getArgument(call, unsigned(index)));
    return arguments;
}

// Clang represents the `<<<...>>>` of a kernel launch as a nested call to a configuration function.
std::optional<CXCursor> configurationOf(const QList<CXCursor>& childrenOfCall)
{
    static const QRegularExpression configure(
        "^(__(cuda|hip)PushCallConfiguration|(cuda|hip)ConfigureCall|cudaLaunchDevice|cudaGetParameterBuffer)$");
    if (childrenOfCall.size() < 2)
        return std::nullopt;
    const CXCursor call = withoutWrappers(childrenOfCall[1]);
    if (call.kind != CXCursor_CallExpr)
        return std::nullopt;
    const CXCursor callee = withoutWrappers(childrenOf(call).value(0, call));
    return configure.match(spellingOf(childrenOf(callee).value(0, callee))).hasMatch() ? std::optional(call)
                                                                                       : std::nullopt;
}

} // namespace

int BodyBuilder::lowerExpression(CXCursor cursor)
{
    const auto operands = [&](qsizetype count) {
        QList<int> lowered = mapped(expressionsIn(cursor), [this](CXCursor child) { return lower(child); });
        lowered.resize(count, nothing);
        return lowered;
    };
    switch (cursor.kind) {
    case CXCursor_IntegerLiteral:
    case CXCursor_CharacterLiteral:
    case CXCursor_CXXBoolLiteralExpr:
    case CXCursor_UnaryExpr: return lowerLiteral(cursor);
    case CXCursor_StringLiteral: return nothing;
    case CXCursor_ParenExpr:
    case CXCursor_UnexposedExpr: return lowerUnexposed(cursor);
    case CXCursor_DeclRefExpr: {
        // In an instantiation, a template parameter that names a function has no referenced cursor. Its child is the
        // template argument.
        const CXCursor target = clang_getCursorReferenced(cursor);
        return clang_isInvalid(target.kind) ? lowerUnexposed(cursor) : lowerReference(cursor, target);
    }
    case CXCursor_MemberRefExpr: return lowerMember(cursor);
    case CXCursor_CallExpr: return lowerCall(cursor);
    case CXCursor_ArraySubscriptExpr: return add(Op::Index, cursor, operands(2));
    case CXCursor_ConditionalOperator: return add(Op::Conditional, cursor, operands(3));
    case CXCursor_InitListExpr: return lowerAggregate(cursor);
    case CXCursor_CXXThisExpr: return add(Op::Unary, cursor, {lowerSelf(cursor)}, "&");
    case CXCursor_CXXThrowExpr:
        return add(Op::Group, cursor, lowerAll(childrenOf(cursor)) << add(Op::Jump, cursor, {}, "throw"));
    case CXCursor_StmtExpr: return add(Op::Sequence, cursor, lowerAll(childrenOf(childrenOf(cursor).value(0, cursor))));
    case CXCursor_CompoundLiteralExpr: return add(Op::Sequence, cursor, lowerAll(expressionsIn(cursor)));
    // A pointer to an object carries its members.
    case CXCursor_CXXNewExpr:
        return add(typeOf(clang_getCursorType(cursor)).name.isEmpty() ? Op::Group : Op::Sequence, cursor,
                   lowerAll(expressionsIn(cursor)));
    case CXCursor_LambdaExpr: return add(Op::Lambda, cursor, lowerAll(childrenOf(cursor)));
    case CXCursor_UnaryOperator:
        return add(Op::Unary, cursor, operands(1),
                   toString(clang_getUnaryOperatorKindSpelling(clang_getCursorUnaryOperatorKind(cursor))));
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator: {
        const CXBinaryOperatorKind kind = clang_getCursorBinaryOperatorKind(cursor);
        const bool assigns = kind >= CXBinaryOperator_Assign && kind <= CXBinaryOperator_OrAssign;
        return add(assigns ? Op::Assign : Op::Binary, cursor, operands(2),
                   toString(clang_getBinaryOperatorKindSpelling(kind)));
    }
    case CXCursor_CStyleCastExpr:
    case CXCursor_CXXStaticCastExpr:
    case CXCursor_CXXReinterpretCastExpr:
    case CXCursor_CXXConstCastExpr:
    case CXCursor_CXXFunctionalCastExpr: {
        const QList<CXCursor> parts = expressionsIn(cursor);
        return add(Op::Cast, cursor, {parts.isEmpty() ? nothing : lower(parts.last())});
    }
    // The value of any other expression is unknown, and its operands are evaluated.
    default: return add(Op::Group, cursor, lowerAll(childrenOf(cursor)));
    }
}

// An unexposed expression is an implicit conversion, a default argument, or what Clang kept of an expression with an
// error.
int BodyBuilder::lowerUnexposed(CXCursor cursor)
{
    const QList<CXCursor> children = expressionsIn(cursor);
    if (children.size() <= 1)
        return children.isEmpty() ? nothing : lower(children[0]);
    // A member such as `threadIdx.x` is a property, so the AST also holds the call to its getter.
    const CXCursor first = withoutWrappers(children[0]);
    if (first.kind == CXCursor_MemberRefExpr &&
        clang_equalRanges(clang_getCursorExtent(first), clang_getCursorExtent(cursor)))
        return lower(first);
    const CXSourceLocation start = clang_getRangeStart(clang_getCursorExtent(cursor));
    const QString callee = m_files.calleeSpelledAt(cursor, start);
    if (callee.isEmpty())
        return add(Op::Group, cursor, lowerAll(children));
    const bool keptCallee = clang_equalLocations(clang_getRangeStart(clang_getCursorExtent(children[0])), start);
    QList<int> parts{keptCallee ? lower(children[0]) : nothing, nothing};
    for (const CXCursor argument : children.mid(keptCallee ? 1 : 0))
        parts.append(lower(argument));
    const int call = add(Op::Call, cursor, parts, callee);
    node(call).spelled = spelledPlace(start);
    return call;
}

int BodyBuilder::lowerLiteral(CXCursor cursor)
{
    // An instantiation has a literal where the template has the name of a parameter.
    const bool isSize = cursor.kind == CXCursor_UnaryExpr;
    const int index = add(isSize ? Op::Group : Op::Literal, cursor, {},
                          isSize ? QString() : m_files.nameSpelledAt(cursor, clang_getCursorLocation(cursor)));
    fold(index, cursor);
    return index;
}

int BodyBuilder::lowerFolded(CXCursor cursor)
{
    const int index = lower(cursor);
    fold(index, cursor);
    return index;
}

void BodyBuilder::fold(int index, CXCursor cursor)
{
    if (const std::optional<qint64> value =
            index == nothing || node(index).hasValue ? std::nullopt : integerValueOf(cursor))
        setValue(index, *value);
}

void BodyBuilder::setValue(int index, qint64 value)
{
    if (index != nothing && node(index).op != Op::Variable) {
        node(index).value = value;
        node(index).hasValue = true;
    }
}

int BodyBuilder::lowerReference(CXCursor reference, CXCursor target)
{
    // In a template, a name may still refer to several overloads. Prefer the first one that the repository declares.
    if (target.kind == CXCursor_OverloadedDeclRef) {
        CXCursor chosen = clang_getOverloadedDecl(target, 0);
        for (unsigned index = clang_getNumOverloadedDecls(target); index-- > 0;) {
            if (const CXCursor overload = clang_getOverloadedDecl(target, index);
                m_files.fileOf(overload).provenance == Provenance::Repository)
                chosen = overload;
        }
        target = chosen;
    }
    if (isFunction(target))
        return lowerFunctionReference(reference, target);
    const QString name = spellingOf(target);
    if (target.kind == CXCursor_NonTypeTemplateParameter)
        return add(Op::TemplateParameter, reference, {}, name);
    if (m_files.fileOf(target).provenance != Provenance::Repository) {
        const int index = add(Op::Builtin, reference, {}, name);
        fold(index, reference);
        return index;
    }
    if (target.kind == CXCursor_EnumConstantDecl)
        return lowerConstant(reference, target, expressionsIn(target).value(0, clang_getNullCursor()));
    if (isLocal(target)) {
        const int number = variableNumber(target);
        const int index = add(Op::Variable, reference, {}, name);
        node(index).value = m_referents.value(number, number);
        return m_aliases.contains(number) ? add(Op::Unary, reference, {index}, "*") : index;
    }
    const CXCursor initialiser = clang_Cursor_getVarDeclInitializer(clang_getCursorDefinition(target));
    if (clang_isConstQualifiedType(clang_getCursorType(target)) &&
        (clang_isExpression(initialiser.kind) || integerValueOf(reference)))
        return lowerConstant(reference, target,
                             clang_isExpression(initialiser.kind) ? initialiser
                                                                  : clang_Cursor_getVarDeclInitializer(target));
    const int index = add(Op::Global, reference, {}, qualifiedNameOf(target));
    node(index).sharedBytes = sharedBytesOf(target);
    node(index).spelled = spelledPlace(clang_getCursorLocation(target));
    return index;
}

int BodyBuilder::lowerConstant(CXCursor reference, CXCursor constant, CXCursor initialiser)
{
    const bool isTable = typeOf(clang_getCursorType(constant)).kind == CodeType::Kind::Array;
    if (!m_initialisers.contains(constant.data[0])) {
        m_initialisers.insert(constant.data[0], nothing);
        const int lowered = clang_isExpression(initialiser.kind) && !isTable ? lower(initialiser) : nothing;
        m_initialisers.insert(constant.data[0], lowered);
    }
    const int index = add(Op::Constant, reference, {m_initialisers[constant.data[0]]}, spellingOf(constant));
    node(index).spelled = spelledPlace(clang_getCursorLocation(constant));
    fold(index, reference);
    return index;
}

// Binds the non-type template arguments that are written at the call to the non-type parameters, in order.
int BodyBuilder::lowerFunctionReference(CXCursor reference, CXCursor function)
{
    const CXCursor pattern =
        function.kind == CXCursor_FunctionTemplate ? function : clang_getSpecializedCursorTemplate(function);
    const bool isOwn = m_files.fileOf(function).provenance == Provenance::Repository;
    QList<CXCursor> written = clang_Cursor_isNull(reference) ? QList<CXCursor>() : expressionsIn(reference);
    written.removeIf([&](CXCursor child) {
        return m_files.writtenAt(clang_getCursorLocation(child)).offset <
               m_files.writtenAt(clang_getCursorLocation(reference)).offset;
    });
    QList<int> bindings;
    for (const CXCursor parameter :
         pattern.kind == CXCursor_FunctionTemplate ? childrenOf(pattern) : QList<CXCursor>()) {
        if (parameter.kind != CXCursor_NonTypeTemplateParameter)
            continue;
        const QList<CXCursor> values =
            written.isEmpty() ? (isOwn ? expressionsIn(parameter) : QList<CXCursor>()) : QList{written.takeFirst()};
        if (!values.isEmpty())
            bindings.append(add(Op::Binding, values.last(), {lowerFolded(values.last())}, spellingOf(parameter)));
    }
    return add(Op::Function, reference, bindings, isOwn ? m_keyOfCallee(function) : QString());
}

int BodyBuilder::lowerMember(CXCursor cursor)
{
    const CXCursor target = clang_getCursorReferenced(cursor);
    if (target.kind == CXCursor_VarDecl || target.kind == CXCursor_EnumConstantDecl)
        return lowerReference(cursor, target);
    const CXCursor object = expressionsIn(cursor).value(0, clang_getNullCursor());
    QString name = spellingOf(cursor);
    if (name.isEmpty())
        name = m_files.memberSpelledIn(cursor, withoutWrappers(object));
    return add(Op::Member, cursor, {isThis(object) ? lowerSelf(cursor) : lower(object)}, name);
}

int BodyBuilder::lowerCall(CXCursor cursor)
{
    const QList<CXCursor> children = expressionsIn(cursor);
    const CXCursor target = clang_getCursorReferenced(cursor);
    QList<CXCursor> arguments = clang_Cursor_getNumArguments(cursor) < 0 ? children : argumentsOf(cursor);
    // Before C++17, a temporary is passed on by a copy that may be elided, for which libclang names no constructor.
    if (((!isFunction(target) && children.size() == 1) || isDefaultedCopy(target)) && arguments.size() == 1)
        return lower(arguments[0]);
    const auto lowerEach = [this](const QList<CXCursor>& cursors) {
        return mapped(cursors, [this](CXCursor each) { return lower(each); });
    };
    if (target.kind == CXCursor_Constructor || children.isEmpty() || clang_Cursor_getNumArguments(cursor) < 0) {
        const QString type = typeOf(clang_getCursorType(cursor)).name;
        const int callee = isFunction(target) ? lowerFunctionReference(clang_getNullCursor(), target) : nothing;
        return add(Op::Call, cursor, QList{callee, nothing} + lowerEach(arguments), type);
    }

    if (const std::optional<CXCursor> configuration = configurationOf(children)) {
        QList<int> shape = mapped(argumentsOf(*configuration), [this](CXCursor each) { return lowerFolded(each); });
        shape.resize(3, nothing);
        return add(Op::Launch, cursor, QList{lower(children[0])} + shape + lowerEach(arguments), spellingOf(target));
    }

    // For an overloaded operator, the callee is the second child, after the first operand.
    const bool isOperator = !arguments.isEmpty() && clang_equalCursors(children[0], arguments[0]);
    if (isOperator && arguments.size() == 2 && spellingOf(target) == "operator=")
        return add(Op::Assign, cursor, lowerEach(arguments), "=");
    const CXCursor reference = withoutWrappers(children.value(isOperator ? 1 : 0, cursor));
    int object = nothing;
    if (reference.kind == CXCursor_MemberRefExpr) {
        const CXCursor written = expressionsIn(reference).value(0, clang_getNullCursor());
        object = isThis(written) ? lowerSelf(reference) : lower(written);
    } else if (isOperator && target.kind == CXCursor_CXXMethod) {
        object = lower(arguments.takeFirst());
    }

    const CXCursor named = isFunction(target) ? target : clang_getCursorReferenced(reference);
    const CXCursor first = named.kind == CXCursor_OverloadedDeclRef ? clang_getOverloadedDecl(named, 0) : named;
    const bool isUnresolvedMethod = reference.kind == CXCursor_MemberRefExpr && !isFunction(first);
    const int callee = isFunction(target) ? lowerFunctionReference(reference, target)
                                          : (isUnresolvedMethod ? nothing : lower(reference));
    QString name = isFunction(first) ? qualifiedNameOf(first) : m_files.nameEndingAt(reference);
    // With per-thread default streams, the toolkit's macros expand to functions such as cudaMemcpy_ptds.
    if (name.startsWith("cu") && (name.endsWith("_ptds") || name.endsWith("_ptsz")))
        name.chop(5);
    const int call = add(Op::Call, cursor, QList{callee, object} + lowerEach(arguments), name);
    node(call).spelled = spelledPlace(clang_getCursorLocation(reference));
    return call;
}

} // namespace portside
