// SPDX-License-Identifier: GPL-3.0-or-later
#include "bodybuilder.h"

namespace portside {
namespace {

QList<CXCursor> fieldsOf(CXType type)
{
    QList<CXCursor> fields;
    const auto add = [](CXCursor field, CXClientData list) {
        static_cast<QList<CXCursor>*>(list)->append(field);
        return CXVisit_Continue;
    };
    clang_Type_visitFields(clang_getCanonicalType(type), add, &fields);
    return fields;
}

bool hasElements(CXType type)
{
    type = clang_getCanonicalType(type);
    return type.kind == CXType_Record || clang_getArrayElementType(type).kind != CXType_Invalid;
}

} // namespace

int BodyBuilder::newVariable()
{
    m_variables.append(clang_getNullCursor());
    return int(m_variables.size()) - 1;
}

int BodyBuilder::addVariable(CXCursor cursor, int number)
{
    const int index = add(Op::Variable, cursor, {}, spellingOf(cursor));
    node(index).value = number;
    return index;
}

int BodyBuilder::lowerSelf(CXCursor cursor)
{
    if (m_body.self < 0)
        m_body.self = newVariable();
    const int index = addVariable(cursor, m_body.self);
    node(index).symbol = "this";
    node(index).type = {.name = m_body.name.section("::", 0, -2)};
    return index;
}

int BodyBuilder::assignMember(int object, CXCursor field, CXCursor value)
{
    const int member = add(Op::Member, field, {object}, spellingOf(field));
    return add(Op::Assign, value, {member, lower(value)}, "=");
}

// Each initialiser follows a reference to its member or base. The other members get their default initialisers.
int BodyBuilder::lowerConstructor(CXCursor constructor, int statements)
{
    QList<int> bases;
    QList<int> members;
    QStringList initialised;
    const QList<CXCursor> parts = childrenOf(constructor);
    for (qsizetype index = 1; index < parts.size(); ++index) {
        const CXCursor named = parts[index - 1];
        const CXCursor value = parts[index];
        if (named.kind == CXCursor_MemberRef && clang_isExpression(value.kind)) {
            members << assignMember(lowerSelf(named), named, value);
            initialised << spellingOf(named);
        } else if (clang_isReference(named.kind) && withoutWrappers(value).kind == CXCursor_CallExpr) {
            bases << add(Op::Assign, value, {lowerSelf(named), lower(value)}, "=");
        }
    }
    QList<int> defaults;
    for (const CXCursor field : fieldsOf(clang_getCursorType(clang_getCursorSemanticParent(constructor)))) {
        const QList<CXCursor> values = expressionsIn(field);
        if (!values.isEmpty() && !initialised.contains(spellingOf(field)) && !clang_Cursor_isBitField(field) &&
            clang_getArrayElementType(clang_getCursorType(field)).kind == CXType_Invalid)
            defaults << assignMember(lowerSelf(field), field, values.last());
    }
    // A default may use a member that the list sets, and the other way round is rare.
    return add(Op::Group, constructor, bases + members + defaults << statements);
}

// A list for one of the project's structs fills the members of a temporary.
int BodyBuilder::lowerAggregate(CXCursor list)
{
    const CXType type = canonicalTypeOf(list);
    const QList<CXCursor> values = expressionsIn(list);
    if (type.kind != CXType_Record ||
        m_files.fileOf(clang_getTypeDeclaration(type)).provenance != Provenance::Repository)
        return add(Op::List, list, lowerAll(values));

    const auto temporary = [&, number = newVariable()] { return addVariable(list, number); };
    QList<CXCursor> fields = fieldsOf(type);
    QList<int> steps;
    for (const CXCursor value : values) {
        const QList<CXCursor> designated = childrenOf(value);
        if (designated.size() == 2 && designated[0].kind == CXCursor_MemberRef) {
            steps << assignMember(temporary(), designated[0], designated[1]);
            fields.clear();
            continue;
        }
        // Without its own braces, a member takes an unknown number of values.
        if (!fields.isEmpty() && hasElements(clang_getCursorType(fields[0])) &&
            !hasElements(clang_getCursorType(value)))
            fields.clear();
        steps << (fields.isEmpty() ? lower(value) : assignMember(temporary(), fields.takeFirst(), value));
    }
    return add(Op::Sequence, list, steps << temporary());
}

// A structured binding of a struct copies each member to a variable.
int BodyBuilder::lowerBindings(CXCursor declaration)
{
    const QList<CXCursor> values = expressionsIn(declaration);
    if (values.isEmpty())
        return nothing;
    QList<CXCursor> names = childrenOf(declaration);
    names.removeIf([](CXCursor child) { return child.kind != CXCursor_UnexposedDecl; });
    const QList<CXCursor> fields = fieldsOf(withoutReference(clang_getCursorType(values.last())));
    const int whole = newVariable();
    QList<int> steps{add(Op::Assign, declaration, {addVariable(values.last(), whole), lower(values.last())}, "=")};
    for (qsizetype index = 0; names.size() == fields.size() && index < names.size(); ++index) {
        const int member =
            add(Op::Member, names[index], {addVariable(values.last(), whole)}, spellingOf(fields[index]));
        steps << add(Op::Assign, names[index], {addVariable(names[index], variableNumber(names[index])), member}, "=");
    }
    return add(Op::Group, declaration, steps);
}

} // namespace portside
