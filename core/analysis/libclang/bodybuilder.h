// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "cursor.h"
#include "filetable.h"

#include <functional>

namespace portside {

/// Converts (lowers) one function from Clang's AST to a `Body`. lowering.cpp handles declarations and types,
/// lowerstatements.cpp statements, lowerexpressions.cpp expressions, and lowerobjects.cpp the making of objects.
class BodyBuilder {
public:
    /// Returns the key of a referenced function, and makes sure that a template instantiation is lowered too.
    using KeyOfCallee = std::function<QString(CXCursor function)>;

    BodyBuilder(FileTable& files, KeyOfCallee keyOfCallee) : m_files(files), m_keyOfCallee(std::move(keyOfCallee)) {}

    Body build(CXCursor function);

private:
    /// Each of these returns the index of the new node.
    int lower(CXCursor cursor);
    int lowerStatement(CXCursor cursor);
    int lowerDeclaration(CXCursor variable);
    int lowerIf(CXCursor cursor);
    int lowerFor(CXCursor cursor);
    int lowerAssembly(CXCursor cursor);
    int lowerExpression(CXCursor cursor);
    int lowerUnexposed(CXCursor cursor);
    int lowerLiteral(CXCursor cursor);
    int lowerReference(CXCursor reference, CXCursor target);
    int lowerConstant(CXCursor reference, CXCursor constant, CXCursor initialiser);
    int lowerFunctionReference(CXCursor reference, CXCursor function);
    int lowerMember(CXCursor cursor);
    int lowerCall(CXCursor cursor);
    int lowerConstructor(CXCursor constructor, int statements);
    int lowerAggregate(CXCursor list);
    int lowerBindings(CXCursor declaration);
    int newVariable();
    int addVariable(CXCursor cursor, int number);
    /// `*this`, written or implied at the cursor.
    int lowerSelf(CXCursor cursor);
    int assignMember(int object, CXCursor field, CXCursor value);
    int lowerFolded(CXCursor cursor);
    QList<int> lowerAll(const QList<CXCursor>& cursors);

    int add(Op op, CXCursor cursor, const QList<int>& children = {}, const QString& symbol = {});
    Node& node(int index) { return m_body.nodes[index]; }
    void fold(int index, CXCursor cursor);
    void setValue(int index, qint64 value);
    int variableNumber(CXCursor variable);
    CodePlace placeOf(const SourcePosition& begin, int end);
    CodePlace spelledPlace(CXSourceLocation location);
    CodeType typeOf(CXType type);

    /// Node 0 of every body is an `Op::Nothing`, which represents an absent child.
    static constexpr int nothing = 0;

    FileTable& m_files;
    KeyOfCallee m_keyOfCallee;
    Body m_body;
    QList<CXCursor> m_variables;
    /// The lowered initialiser of each constant, by its declaration.
    QHash<const void*, int> m_initialisers;
    QStringList m_labels;
    /// The variables that refer to an element of an array.
    QList<int> m_aliases;
    /// For a reference to another variable, that one's number.
    QHash<int, int> m_referents;
    int m_depth = 0;
};

} // namespace portside
