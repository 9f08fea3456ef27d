// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "buildvalue.h"
#include "core/source/buildsystems/shell/buildreading.h"
#include "syntaxparser.h"

namespace portside {

/// Evaluates the part of Python or Meson that build scripts use, without any effect outside itself. What it cannot
/// tell is an unknown value, and never an error. A subclass supplies the language's functions.
class BuildEvaluator {
public:
    BuildEvaluator(BuildReading& reading, BuildLanguage language) : m_reading(reading), m_language(language) {}
    virtual ~BuildEvaluator() = default;
    Q_DISABLE_COPY_MOVE(BuildEvaluator)

protected:
    using Value = BuildValue;
    using Values = QList<BuildValue>;
    using Kind = BuildValue::Kind;

    /// The value of a dotted name that the script does not define.
    virtual Value externalValue(const QString& name) = 0;
    virtual Value callExternal(const QString& name, const CallArguments& arguments) = 0;
    /// Calls a method of a path or an object that the script does not define.
    virtual Value callExternalMethod(const Value& self, const QString& name, const CallArguments& arguments) = 0;
    virtual Value importName(const QString& name) { return externalValue(name); }
    virtual Value externalAttribute(const Value&, const QString& name) { return Value::unknown(name); }

    BuildReading& reading() const { return m_reading; }
    StepBudget& budget() const { return m_reading.budget(); }
    /// Runs a file, whose variables become the attributes of `scope`.
    void runFile(const QString& path, const Value& scope);
    const Value& scope() const { return m_scope; }
    void leaveFile() { m_jump = "return"; }
    /// Leaves the innermost `try` block for its handler. Outside one it does nothing, as a failed check for something
    /// that only the real machine has must not end the reading.
    void raise() { m_jump = m_openTries > 0 ? "raise" : ""; }
    Value call(const Value& function, CallArguments arguments);
    Value callMethod(const Value& self, const QString& name, CallArguments arguments);
    Value attributeOf(const Value& value, const QString& name);
    /// Whether a name or a string in the code matches.
    bool mentions(const SyntaxNode* code, const QRegularExpression& pattern);

    // In buildoperators.cpp.
    Value newObject(const QString& type, const QHash<QString, Value>& attributes = {});
    Value newList(const Values& items);
    Value newList(const QStringList& texts, Kind kind = Kind::Text);
    /// From pairs of a key and a value.
    Value newDict(const Values& pairs = {});
    Values pairsOf(const Value& dict);
    std::optional<Value> itemOf(const Value& container, const Value& key);
    void setItem(const Value& container, const Value& key, const Value& value);
    /// The items of a list and of the lists in it, or the value itself, without any `None`.
    Values flattened(const Value& value);
    QStringList textsOf(const Value& value);
    Value operate(const QString& operation, const Value& left, const Value& right);
    /// Negative, zero or positive. An unknown value is the greater, as versions are assumed to be recent.
    int compare(const Value& left, const Value& right);

private:
    using Node = const SyntaxNode*;

    Value evaluate(Node node);
    Value evaluateStatement(const SyntaxNode& node);
    Value evaluateCall(const SyntaxNode& node);
    Value evaluateAssignment(const SyntaxNode& node);
    void evaluateLoop(const SyntaxNode& node);
    Values evaluateItems(const QList<Node>& nodes);
    /// Runs `code` in a scope, and returns what it yields.
    Values runIn(const Value& scope, Node code);
    void assign(Node target, const Value& value);
    Value callFunction(const Value& function, CallArguments arguments);

    qsizetype indexOf(const Value& container, const Value& item);
    Value slice(const Value& value, const Value& start, const Value& end, const Value& step);
    Value formatted(const QString& pattern, const QRegularExpression& field, const CallArguments& arguments);
    // In buildmethods.cpp.
    Value callTextMethod(const QString& text, const QString& name, const CallArguments& arguments);
    Value callListMethod(const Value& list, const QString& name, const CallArguments& arguments);
    Value callDictMethod(const Value& dict, const QString& name, const CallArguments& arguments);

    BuildReading& m_reading;
    BuildLanguage m_language;
    std::deque<SyntaxNode> m_nodes;
    std::deque<BuildObject> m_objects;
    Value m_scope;
    Values m_yielded;
    /// The keyword of the jump that is under way, if any.
    QString m_jump;
    Value m_returned;
    int m_openTries = 0;
};

} // namespace portside
