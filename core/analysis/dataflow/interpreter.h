// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "codeindex.h"
#include "constants.h"
#include "flow.h"
#include "recorder.h"

#include <unordered_map>

namespace portside {

/// The state that all traces share.
struct Exploration {
    const CodeIndex& index;
    QRegularExpression recordedCalls{"^$"};
    /// What any function may find in a global, in constant memory or in a member of some class.
    QHash<QString, Value> storedValues;
    Flow flow;
    Constants constants{index.program()};
    QSet<const StoredBody*> visited;
    /// The templates of which an instantiation has been traced.
    QSet<Place> instantiated;
    /// Keyed by a hash of the body and the arguments, so that nothing is traced twice.
    QHash<size_t, Trace*> tracesBySignature;
    QHash<size_t, QList<Value>> hostResults;
    /// How many nodes the traces of each function have evaluated, over all its instantiations and arguments.
    QHash<Place, qint64> spent;
    size_t lastIdentity = 0;
    std::unordered_map<const StoredBody*, Body> unpacked;
    qsizetype unpackedNodes = 0;

    const Body& bodyOf(const StoredBody& stored);
    /// Frees the unpacked bodies if there are too many. Call it only between traces, as a running trace refers to them.
    void limitMemory();
};

/// What is worth knowing of a value in another function or kernel: the numbers that a warp's size may be behind. It is
/// blank if there are none.
Value notablePartOf(const Value& value);

/// Traces a function from its start, unless that has been done with the same arguments.
Trace& traceFrom(Exploration& exploration, const Code& code, const QList<Value>& arguments, const Value& callee,
                 int lanes = 0);

/// Runs code on abstract values, and tells a `Recorder` what it does. Each loop body runs once, and both branches of an
/// `if` run. interpreter.cpp handles expressions, memory.cpp array accesses, statements.cpp branches and declarations,
/// loops.cpp loops, joins.cpp jumps and the places where paths meet, branchdivergence.cpp the branches that split a
/// wavefront, calls.cpp launches and calls within the repository, and intrinsics.cpp the toolkit's functions and
/// variables.
class Interpreter {
public:
    Interpreter(Exploration& exploration, Trace& trace, int lanes)
        : m_shared(exploration), m_trace(trace), m_at{.lanes = lanes}, m_recorder(trace, m_at)
    {
    }

    void run(const Code& code, const QList<Value>& arguments, const Value& callee);
    /// Fills `Exploration::storedValues`, and records nothing.
    void runForStores(const Code& code);

private:
    /// All that an assignment can change, on one path through the code.
    struct PathState {
        QList<Value> variables;
        QHash<QString, Value> globals;
        bool isReachable = true;
    };

    struct Frame {
        const Body& body;
        QList<Value> variables;
        /// The function as a value. Its members are the template arguments.
        Value callee;
        std::optional<Value> result;
        bool hasReturned = false;
        /// How many branches and loops of unknown outcome enclose the current statement.
        int conditionalDepth = 0;
        /// How many of `Position::branches` are the callers'.
        qsizetype outerBranches = 0;
        /// False after a jump. The code there is still examined, but adds nothing where paths meet.
        bool isReachable = true;
        /// The paths that have jumped ahead, by their keyword or label.
        QHash<QString, QList<PathState>> jumps;
        /// The state at the start of the innermost `switch`.
        std::optional<PathState> switched;
    };

    const Node& nodeAt(int index) const { return m_frame->body.nodes[index]; }
    const Node& child(const Node& node, qsizetype position) const { return nodeAt(node.children.value(position)); }
    Place placeOf(const CodePlace& place) const { return m_at.code.placeOf(place); }
    Value unknown(Traits traits = {});

    Value evaluate(const Node& node);
    Value evaluateUnfolded(const Node& node);
    Value evaluateLiteral(const Node& node);
    Value evaluateConstant(const Node& node);
    Value evaluateVariable(const Node& node);
    Value evaluateGlobal(const Node& node);
    Value evaluateUnary(const Node& node);
    Value evaluateAssignment(const Node& node);
    Value evaluateMuted(const Node& node);
    Value operate(const Node& node, const QString& op, const Value& left, const Value& right);
    Value access(const Node& node, const Value& array, const Value& index, Access::Kind kind);
    Value convert(const Node& node, Value value, const CodeType& type, const QString& name = {});
    void assign(const Node& target, const Value& value, const Node& assignment);
    const Node& withoutCasts(const Node& node) const;

    PathState state() const { return {m_frame->variables, m_globals, m_frame->isReachable}; }
    void restore(const PathState& state);
    /// Merges another path into the current one. `threads` is the uniformity of the condition that parted them.
    void join(const PathState& other, int threads = Uniformity::wavefront);
    /// Runs the statements, and then joins the paths that left them with the keyword.
    void catchJumps(const QString& keyword, const std::function<void()>& statements);
    void runJump(const Node& node);
    void runLabel(const Node& node);
    void runSwitch(const Node& node);
    void runCases(const Node& body, const Value& value);
    bool mayEnterAt(const Node& statement, qint64 value);

    /// The key in `Exploration::storedValues` of a global or a member.
    QString storedName(const Node& node) const;
    void store(const Node& target, const Value& value);

    Value runGroup(const Node& node);
    Value runBranches(const Node& node);
    qint64 threadBoundOf(const Node& test);
    qint64 activeLanesUnder(const Node& test);
    bool splitsWarp(const Node& test);
    Value runBranch(const Node& branch, Traits guard, int lanes);
    void runDeclaration(const Node& node);
    void runReturn(const Node& node);
    void runLoop(const Node& node);
    /// These two are about the innermost loop.
    bool changesInLoop(const Value& value) const;
    bool namesLoopVariable(const Node& node) const;
    void runConditionally(const std::function<void()>& statements);
    void collectUpdates(const Node& node, QMultiMap<int, const Node*>& updates, QList<const Node*>& others) const;
    void markAsChanging(const Node& target);
    Value counterOf(int variable, const Node& update, const Node& loop);
    std::optional<Value> boundOf(int variable, const Node& condition);

    /// Runs the statements of one side of a condition, and notes if the threads of a wavefront may part there.
    void runSide(const Node& test, const Value& condition, DivergentBranch::Side side,
                 const std::function<void()>& statements);
    void enterSide(const Node& test, const Value& condition, DivergentBranch::Side side);
    /// If one side of an `if` jumps away, what follows belongs to the other side.
    void noteJumps(const Node& choice, const Value& condition);
    void endJumpsAfter(qsizetype outerBranches);
    const Node& lastStatementOf(const Node& branch) const;

    Value evaluateFunction(const Node& node);
    Value evaluateCall(const Node& node);
    /// Returns the function's result, followed by the final values of each parameter and of the object.
    QList<Value> enter(const Code& code, const QList<Value>& arguments, const Value& callee, const Value& object = {});
    Value callOwnFunction(const Node& call, const Code& code, QList<Value> arguments, const Value& callee,
                          const Value& object);
    QList<Value> bindArguments(const Node& call, qsizetype first, const Code& code, QList<Value> arguments);
    void launch(const Node& node, const Node& kernelName, const Value& kernel, Launch shape, qsizetype firstArgument);
    void writeThrough(const Node& argument, const Value& value);

    Value evaluateBuiltin(const Node& node);
    Value evaluateMember(const Node& node);
    void runAssembly(const Node& node);
    Value callExternalFunction(const Node& call, const Value& callee, const Value& object,
                               const QList<Value>& arguments);
    std::optional<Value> callLaneFunction(const Node& call, const QString& name, const QList<Value>& arguments);
    std::optional<Value> callGroupFunction(const Node& call, const QString& name, const Value& callee,
                                           const Value& object, const QList<Value>& arguments);
    std::optional<Value> callRuntime(const Node& call, const QString& name, const QList<Value>& arguments);
    Value laneNumber(const Node& node);
    Value laneMask(const Node& node, const QString& name);
    void runCrossLaneOp(const Node& node, const CrossLaneOp& operation);

    Exploration& m_shared;
    const Trace& m_trace;
    Position m_at;
    Recorder m_recorder;
    Frame* m_frame = nullptr;
    QList<const StoredBody*> m_stack;
    QHash<QString, Value> m_globals;
    QHash<QString, Value> m_constants;
    bool m_collectsStores = false;
    int m_depth = 0;
    /// How many more nodes this trace may evaluate before it stops entering calls.
    qint64 m_budget = 400'000;
};

} // namespace portside
