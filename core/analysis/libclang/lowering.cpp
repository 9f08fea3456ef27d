// SPDX-License-Identifier: GPL-3.0-or-later
#include "lowering.h"

#include "bodybuilder.h"
#include "core/base/model/kernel.h"
#include "core/base/model/kernelname.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"

#include <QSet>

namespace portside {
namespace {

// Compile-time recursion can instantiate a template without end.
constexpr int maxInstantiations = 128;
constexpr int maxNesting = 250;

bool isFloat(CXType type)
{
    static const QRegularExpression narrow(R"(\b(__half2?|__(nv|hip)_bfloat162?|float[24])$)");
    if (type.kind == CXType_Record)
        return narrow.match(toString(clang_getTypeSpelling(type))).hasMatch();
    return type.kind == CXType_Float || type.kind == CXType_Double || type.kind == CXType_Half ||
           type.kind == CXType_Float16;
}

bool isInteger(CXType type)
{
    return (type.kind > CXType_Bool && type.kind <= CXType_Int128) || type.kind == CXType_Enum;
}

QList<qint64> extentsOf(CXType type)
{
    QList<qint64> extents;
    for (type = clang_getCanonicalType(type); clang_getArrayElementType(type).kind != CXType_Invalid;
         type = clang_getArrayElementType(type))
        extents.append(clang_getArraySize(type));
    return extents;
}

Body::Kind kindOf(CXCursor function)
{
    if (isInTemplate(function))
        return Body::Kind::Template;
    return clang_Cursor_isNull(clang_getSpecializedCursorTemplate(function)) ? Body::Kind::Plain
                                                                             : Body::Kind::Instantiation;
}

} // namespace

Body BodyBuilder::build(CXCursor function)
{
    m_body.nodes.append(Node());
    m_body.name = qualifiedNameOf(function);
    m_body.kind = kindOf(function);
    const SourcePosition name = m_files.writtenAt(clang_getCursorLocation(function));
    m_body.place = placeOf(name, name.offset + 1);
    m_body.result = typeOf(clang_getCursorResultType(function));
    for (const CXCursor child : childrenOf(function)) {
        m_body.isKernel |= child.kind == CXCursor_CUDAGlobalAttr;
        m_body.isDeviceFunction |= child.kind == CXCursor_CUDADeviceAttr;
        if (child.kind == CXCursor_ParmDecl)
            m_body.parameters.append(lowerDeclaration(child));
        else if (clang_isStatement(child.kind))
            m_body.root = lower(child);
    }
    m_body.isConstructor =
        function.kind == CXCursor_Constructor || clang_getTemplateCursorKind(function) == CXCursor_Constructor;
    if (m_body.isConstructor)
        m_body.root = lowerConstructor(function, m_body.root);
    m_body.variableCount = int(m_variables.size());
    if (m_body.isKernel && m_body.kind == Body::Kind::Instantiation && !clang_isInvalidDeclaration(function))
        m_body.instantiation = kernelNameOf(toString(clang_Cursor_getMangling(function)));
    return m_body;
}

int BodyBuilder::lower(CXCursor cursor)
{
    if (m_depth > maxNesting) {
        m_body.isCutShort = true;
        return nothing;
    }
    ++m_depth;
    const int index = clang_isExpression(cursor.kind) ? lowerExpression(cursor) : lowerStatement(cursor);
    --m_depth;
    return index;
}

QList<int> BodyBuilder::lowerAll(const QList<CXCursor>& cursors)
{
    QList<int> indexes = mapped(cursors, [this](CXCursor cursor) { return lower(cursor); });
    indexes.removeAll(nothing);
    return indexes;
}

int BodyBuilder::lowerDeclaration(CXCursor variable)
{
    const CXType type = clang_getCursorType(variable);
    const CXCursor initialiser = clang_Cursor_getVarDeclInitializer(variable);
    const int number = variableNumber(variable);
    QList<int> children{clang_isExpression(initialiser.kind) ? lower(initialiser) : nothing};
    if (clang_isConstQualifiedType(type))
        fold(children[0], initialiser);
    // A reference to a number in an array is lowered as a pointer, so that each use is an access to that array.
    const CXType referred = clang_getCanonicalType(withoutReference(type));
    const bool isAlias = type.kind == CXType_LValueReference && variable.kind == CXCursor_VarDecl &&
                         node(children[0]).op == Op::Index && (isInteger(referred) || isFloat(referred));
    if (isAlias) {
        children[0] = add(Op::Unary, initialiser, {children[0]}, "&");
        m_aliases << number;
    } else if (type.kind == CXType_LValueReference && variable.kind == CXCursor_VarDecl &&
               node(children[0]).op == Op::Variable && !clang_isConstQualifiedType(referred)) {
        m_referents.insert(number, int(node(children[0]).value));
    }

    // libclang lists the array extents innermost first. For an array behind a typedef, only their values are known.
    const QList<qint64> extents = extentsOf(type);
    QList<CXCursor> written = extents.isEmpty() ? QList<CXCursor>() : expressionsIn(variable);
    written.removeIf([&](CXCursor expression) {
        return clang_equalLocations(clang_getCursorLocation(expression), clang_getCursorLocation(initialiser));
    });
    for (qsizetype index = 0; index < extents.size(); ++index) {
        children.append(written.size() >= extents.size() ? lower(written[written.size() - 1 - index])
                                                         : add(Op::Group, variable));
        if (extents[index] >= 0)
            setValue(children.last(), extents[index]);
    }

    const int index = add(Op::Declare, variable, children, spellingOf(variable));
    const CXSourceLocation start = clang_getRangeStart(clang_getCursorExtent(variable));
    const CodePlace typeSpelled = spelledPlace(start);
    Node& declare = node(index);
    declare.value = number;
    declare.sharedBytes = sharedBytesOf(variable);
    if (isAlias)
        declare.type = {.kind = CodeType::Kind::Pointer,
                        .leadsToVolatile = clang_isVolatileQualifiedType(referred) != 0};
    if (declare.type.alias.file < 0 && typeSpelled.range.begin != declare.place.range.begin)
        declare.type.alias = typeSpelled;
    return index;
}

int BodyBuilder::add(Op op, CXCursor cursor, const QList<int>& children, const QString& symbol)
{
    const CXSourceRange extent = clang_getCursorExtent(cursor);
    const SourcePosition begin = m_files.writtenAt(clang_getRangeStart(extent));
    const SourcePosition end = m_files.writtenAt(clang_getRangeEnd(extent));
    Node added{.op = op,
               .symbol = symbol,
               .place = placeOf(begin, end.file == begin.file ? end.offset : 0),
               .children = children};
    if (!clang_isStatement(cursor.kind)) {
        added.type = typeOf(clang_getCursorType(cursor));
        added.spelled = spelledPlace(clang_getCursorLocation(cursor));
    }
    m_body.nodes.append(added);
    return int(m_body.nodes.size()) - 1;
}

int BodyBuilder::variableNumber(CXCursor variable)
{
    // Two cursors for one declaration can differ in how they were reached, so compare the declaration itself.
    const auto known =
        std::ranges::find(m_variables, variable.data[0], [](const CXCursor& cursor) { return cursor.data[0]; });
    const int number = int(known - m_variables.begin());
    if (number == m_variables.size())
        m_variables.append(variable);
    return number;
}

CodePlace BodyBuilder::placeOf(const SourcePosition& begin, int end)
{
    if (!begin.inRepository())
        return {};
    if (!m_body.files.contains(begin.file->path))
        m_body.files.append(begin.file->path);
    return {int(m_body.files.indexOf(begin.file->path)), {begin.offset, std::max(end, begin.offset + 1)}};
}

CodePlace BodyBuilder::spelledPlace(CXSourceLocation location)
{
    return placeOf(m_files.spelledAt(location), 0);
}

CodeType BodyBuilder::typeOf(CXType type)
{
    using Kind = CodeType::Kind;
    CodeType lowered;
    if (type.kind == CXType_Invalid)
        return lowered;
    const CXType written = withoutReference(type);
    const CXType plain = clang_getCanonicalType(written);
    lowered.isOutput = type.kind == CXType_LValueReference && !clang_isConstQualifiedType(plain);
    lowered.isDeduced = written.kind == CXType_Auto;
    if (isInteger(plain) || isFloat(plain) || plain.kind == CXType_Record || plain.kind == CXType_Pointer)
        lowered.bytes = int(std::clamp<long long>(clang_Type_getSizeOf(plain), 0, INT_MAX));
    if (plain.kind == CXType_Pointer || !extentsOf(plain).isEmpty()) {
        CXType target = plain.kind == CXType_Pointer ? clang_getPointeeType(plain) : plain;
        lowered.kind = plain.kind == CXType_Pointer ? Kind::Pointer : Kind::Array;
        lowered.leadsToVolatile = clang_isVolatileQualifiedType(target);
        while (!extentsOf(target).isEmpty())
            target = clang_getArrayElementType(target);
        lowered.leadsToFloat = isFloat(target);
        lowered.elementBytes = quint8(isInteger(target) || isFloat(target) ? clang_Type_getSizeOf(target) : 0);
        lowered.name = target.kind == CXType_Record ? typeOf(target).name : QString();
    } else if (isInteger(plain)) {
        lowered.kind = Kind::Integer;
        lowered.bits = quint8(8 * std::max(0LL, clang_Type_getSizeOf(plain)));
        lowered.isUnsigned = plain.kind <= CXType_UInt128;
        for (CXCursor alias = clang_getTypeDeclaration(written);
             isTypeAlias(alias) && m_files.fileOf(alias).provenance == Provenance::Repository;
             alias = clang_getTypeDeclaration(clang_getTypedefDeclUnderlyingType(alias)))
            lowered.alias = spelledPlace(clang_getCursorLocation(alias));
    } else if (plain.kind == CXType_Record) {
        lowered.name = toString(clang_getTypeSpelling(withoutQualifiers(plain))).left(120);
    } else if (plain.kind == CXType_Void || plain.kind == CXType_Bool || isFloat(plain)) {
        lowered.kind = plain.kind == CXType_Void ? Kind::Void : (plain.kind == CXType_Bool ? Kind::Bool : Kind::Float);
    }
    return lowered;
}

QList<Body> lowerFunctions(const QList<CXCursor>& functions, FileTable& files, QList<CXCursor>& instantiations)
{
    QList<std::pair<CXCursor, QString>> pending;
    QHash<const void*, QString> keys;
    QHash<const void*, int> instantiationCounts;
    const auto keyOf = [&](CXCursor function) {
        const CXCursor definition = clang_getCursorDefinition(function);
        const bool isDefined = !clang_Cursor_isNull(definition);
        const CXCursor known = isDefined ? definition : function;
        if (const auto found = keys.constFind(known.data[0]); found != keys.constEnd())
            return *found;
        // The overloads for host and device share a USR.
        const QString key = hashOfParts({toString(clang_getCursorUSR(known)), spellingOf(known),
                                         hasChild(known, CXCursor_CUDADeviceAttr) ? "device" : ""});
        const void* pattern = clang_getSpecializedCursorTemplate(known).data[0];
        if (isDefined && files.fileOf(known).provenance == Provenance::Repository &&
            (!pattern || ++instantiationCounts[pattern] <= maxInstantiations))
            pending.append({known, key});
        return *keys.insert(known.data[0], key);
    };
    for (const CXCursor function : functions)
        keyOf(function);

    QList<Body> bodies;
    QList<const void*> patterns;
    while (!pending.isEmpty()) {
        const auto [function, key] = pending.takeFirst();
        bodies.append(BodyBuilder(files, keyOf).build(function));
        bodies.last().key = key;
        if (bodies.last().kind == Body::Kind::Instantiation)
            instantiations.append(function);
        patterns << clang_getSpecializedCursorTemplate(function).data[0];
    }
    for (qsizetype index = 0; index < bodies.size(); ++index)
        bodies[index].lacksSiblings = instantiationCounts.value(patterns[index]) > maxInstantiations;
    return bodies;
}

} // namespace portside
