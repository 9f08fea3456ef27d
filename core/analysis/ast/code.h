// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/range.h"

#include <QStringList>

/// These types hold functions as small trees of plain values, which is all that the data-flow analysis needs from
/// Clang's AST.
namespace portside {

struct CodePlace {
    /// An index into the body's files; -1 outside the repository.
    int file = -1;
    Range range;
    PORTSIDE_FIELDS(file, range)
};

struct CodeType {
    enum class Kind : quint8 { Other, Void, Bool, Integer, Float, Pointer, Array };

    Kind kind = Kind::Other;
    /// The width of an integer type; 0 for other types.
    quint8 bits = 0;
    bool isUnsigned = false;
    bool isDeduced = false;
    /// True for a non-const reference, through which the callee can write.
    bool isOutput = false;
    /// These three describe the element type of a pointer or array. The size is that of a number; else 0.
    quint8 elementBytes = 0;
    bool leadsToFloat = false;
    bool leadsToVolatile = false;
    /// The name of a class type, or of the class that a pointer points to.
    QString name;
    /// Where the repository's typedef or macro defines an integer type.
    CodePlace alias;
    /// The size of the type; 0 when it is unknown.
    int bytes = 0;
    PORTSIDE_FIELDS(kind, bits, isUnsigned, isDeduced, isOutput, elementBytes, leadsToFloat, leadsToVolatile, name,
                    alias, bytes)
};

/// The kinds of node. Each comment says what `symbol` and `value` hold, and lists the children in square brackets. An
/// absent child is a `Nothing`.
enum class Op : quint8 {
    Nothing,
    /// `value` is the number. In an instantiation, `symbol` is the template parameter that the literal replaces.
    Literal,
    /// A named constant from outside the function: [initialiser].
    Constant,
    /// A template parameter that no instantiation has replaced.
    TemplateParameter,
    /// A parameter, a local or `*this`; `value` numbers it within the body.
    Variable,
    /// A variable of the repository from outside the function.
    Global,
    /// A variable or enumerator from outside the repository, such as `threadIdx`.
    Builtin,
    /// `symbol` is the key of its body: [Binding...].
    Function,
    /// A value for the template parameter `symbol`: [value].
    Binding,
    /// [object]
    Member,
    /// [array, index]
    Index,
    /// `symbol` is the operator: [operand], or [left, right].
    Unary,
    Binary,
    Assign,
    /// [condition, then, else], as an expression and as a statement.
    Conditional,
    If,
    /// An explicit cast: [operand].
    Cast,
    /// `symbol` is the qualified name: [callee, object, argument...].
    Call,
    /// [callee, grid, block, shared bytes, argument...]
    Launch,
    /// `value` is as for `Variable`: [initialiser, array extent...].
    Declare,
    /// [condition, step, body]
    Loop,
    /// [value, body]
    Switch,
    /// A `case` with its [value], a `default`, or with a `symbol`, the target of a `goto`.
    Label,
    /// `symbol` is `break`, `continue` or `throw`.
    Jump,
    /// `symbol` is the label.
    Goto,
    /// [value]
    Return,
    /// An `asm` statement. `symbol` is its text: [output...].
    Assembly,
    Lambda,
    /// A braced initialiser list.
    List,
    /// Its children run in order, and the last gives its value.
    Sequence,
    /// Anything else. Its children run in order.
    Group,
};

struct Node {
    Op op = Op::Nothing;
    QString symbol;
    /// The constant that Clang folds the expression to, unless `op` gives it another meaning.
    qint64 value = 0;
    bool hasValue = false;
    /// For a `Declare` or `Global`, the variable's size in shared memory; -1 when it is not `__shared__`. It is 0 for
    /// `extern` and for a size that depends on a template parameter.
    int sharedBytes = -1;
    CodeType type;
    /// Where the user wrote the node. For code that a macro expands to, this is where the macro is used.
    CodePlace place;
    /// Where its literal or name is spelled, which may be in a macro's definition.
    CodePlace spelled;
    /// Indexes into the body's nodes. Children always come before their parent.
    QList<int> children;
    PORTSIDE_FIELDS(op, symbol, value, hasValue, sharedBytes, type, place, spelled, children)
};

struct Body {
    enum class Kind : quint8 { Plain, Template, Instantiation };

    /// Identifies the function. It is the same in every unit, and different for each overload and instantiation.
    QString key;
    /// The qualified name, without parameters or template arguments.
    QString name;
    /// For an instantiation of a kernel, the name with its template arguments.
    QString instantiation;
    Kind kind = Kind::Plain;
    bool isKernel = false;
    /// True for a `__device__` function.
    bool isDeviceFunction = false;
    /// The location of the function's name. A template shares it with its instantiations.
    CodePlace place;
    CodeType result;
    QStringList files;
    QList<Node> nodes;
    /// `Declare` nodes, whose initialisers are the default arguments.
    QList<int> parameters;
    int root = 0;
    int variableCount = 0;
    /// Whether code was left out for being nested too deeply.
    bool isCutShort = false;
    /// The variable that stands for `*this`; -1 if the code has no use for it.
    int self = -1;
    bool isConstructor = false;
    /// Whether its template has more instantiations than were lowered.
    bool lacksSiblings = false;
    /// Whether control can go where the nodes do not say, as with a `goto` that leads back.
    bool hasUnknownJumps = false;
    PORTSIDE_FIELDS(key, name, instantiation, kind, isKernel, isDeviceFunction, place, result, files, nodes, parameters,
                    root, variableCount, isCutShort, self, isConstructor, lacksSiblings, hasUnknownJumps)
};

} // namespace portside
