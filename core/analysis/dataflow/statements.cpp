// SPDX-License-Identifier: GPL-3.0-or-later
#include "arithmetic.h"
#include "interpreter.h"

#include <QScopedValueRollback>

#include <bit>

namespace portside {
namespace {

constexpr Traits guardTraits = Trait::Varying | Trait::SelectsOneLane | Trait::BoundsThreads | Trait::WithinWarp;

Traits guardOfElse(const Value& condition)
{
    return (condition.traits & (Trait::Varying | Trait::BoundsThreads))
        .setFlag(Trait::SelectsOneLane,
                 condition.has(Trait::SkipsOneLane) || (condition.has(Trait::LaneIndex | Trait::ThreadIndex)));
}

// The last value of a counter that doubles or counts up while it is below `limit`.
qint64 lastBelow(qint64 limit, bool doubles)
{
    return doubles && limit > 1 ? qint64(std::bit_floor(quint64(limit - 1))) : std::max<qint64>(limit, 1) - 1;
}

} // namespace

Value Interpreter::runGroup(const Node& node)
{
    Traits traits;
    Value list;
    for (qsizetype index = 0; index < node.children.size() && !m_frame->hasReturned; ++index) {
        const Value value = evaluate(child(node, index));
        traits |= value.traits & (Trait::Varying | Trait::Loaded | Trait::AmdSpecific);
        const bool isScalar = node.op == Op::List && node.children.size() == 1 && node.type.name.isEmpty();
        if (isScalar || (node.op == Op::Sequence && index + 1 == node.children.size()))
            return value;
        if (node.op == Op::List && index < 3)
            list = list.withMember(QString("xyz"[index]), value);
    }
    Value result = unknown(traits);
    result.members = list.members;
    return result;
}

void Interpreter::runConditionally(const std::function<void()>& statements)
{
    const PathState before = state();
    const QScopedValueRollback conditionalDepth(m_frame->conditionalDepth, m_frame->conditionalDepth + 1);
    const QScopedValueRollback guard(m_guard);
    const QScopedValueRollback lanes(m_lanes);
    statements();
    join(before);
}

Value Interpreter::runBranch(const Node& branch, Traits guard, int lanes)
{
    const QScopedValueRollback conditionalDepth(m_frame->conditionalDepth, m_frame->conditionalDepth + 1);
    const QScopedValueRollback guarded(m_guard, m_guard | guard);
    const QScopedValueRollback width(m_lanes, lanes == 0 ? m_lanes : lanes);
    const QScopedValueRollback path(m_path, m_path + QList<const void*>{&branch});
    return evaluate(branch);
}

qint64 Interpreter::threadBoundOf(const Node& test)
{
    if (test.op != Op::Binary || test.symbol != "<" || !std::ranges::any_of(m_hasWarpSlots, std::identity()))
        return m_threadBound;
    const QScopedValueRollback variables(m_frame->variables);
    const Value bound = evaluateMuted(child(test, 1));
    return bound.has(Trait::AmdSpecific | Trait::Changing) ? 0 : bound.fixed().value_or(0);
}

// Only where that is certain: a test of a warp's index or of data may well be the same in all its lanes.
bool Interpreter::splitsWarp(const Node& test)
{
    const Node& node = withoutCasts(test);
    if (node.op == Op::Unary && node.symbol == "!")
        return splitsWarp(child(node, 0));
    static const QStringList comparisons{"==", "!=", "<", "<=", ">", ">="};
    const bool compares = node.op == Op::Binary && comparisons.contains(node.symbol);
    const QScopedValueRollback variables(m_frame->variables);
    const Value left = evaluateMuted(compares ? child(node, 0) : node);
    const std::optional<qint64> limit = compares ? evaluateMuted(child(node, 1)).fixed() : 0;
    if (!limit || left.has(Trait::Loaded))
        return false;
    const qint64 boundary = *limit + int(node.symbol == "<=" || node.symbol == ">");
    const bool picksLanes = !compares || node.symbol.endsWith("==") || node.symbol == "!=" || boundary % 32 != 0;
    return picksLanes && left.has(Trait::LaneIndex | Trait::LowLane | Trait::ThreadIndex) && left.addend.at32 == 0;
}

Value Interpreter::runBranches(const Node& node)
{
    const Node& test = child(node, 0);
    const bool isChoice = child(node, 2).op != Op::Nothing && node.type.kind != CodeType::Kind::Void;
    const Value condition = [&] {
        const QScopedValueRollback choice(m_choice, isChoice ? &test : nullptr);
        return evaluate(test);
    }();
    m_lockTestCount += condition.has(Trait::LockAttempt) ? 1 : 0;
    const std::optional<Number> truth = condition.has(Trait::Changing) ? std::nullopt : condition.number;
    const bool isDecided = truth && (truth->at32 != 0) == (truth->at64 != 0);
    const int thenLanes = truth && !isDecided ? (truth->at32 != 0 ? 32 : 64) : 0;
    const int elseLanes = thenLanes == 0 ? 0 : 96 - thenLanes;

    if (isDecided) {
        // Another caller may take the branch that these arguments rule out, so run it too and discard its effect on the
        // variables.
        if (condition.has(Trait::Passed) || !test.hasValue) {
            const PathState before = state();
            const QScopedValueRollback result(m_frame->result);
            const QScopedValueRollback jumps(m_frame->jumps);
            runBranch(child(node, truth->at32 != 0 ? 2 : 1), {}, 0);
            restore(before);
        }
        // A variable may have been changed out of sight, so the code after a `return` is examined too.
        const bool isCertain = condition.has(Trait::Passed) || test.hasValue;
        const QScopedValueRollback depth(m_frame->conditionalDepth, m_frame->conditionalDepth + int(!isCertain));
        Value chosen = evaluate(child(node, truth->at32 != 0 ? 1 : 2));
        chosen.traits |= condition.traits & Trait::Passed;
        return chosen;
    }

    const PathState before = state();
    const std::optional<CrossLaneOp> opBefore = std::exchange(m_wholeWarpOp, std::nullopt);
    Value first;
    Value second;
    runSide(test, condition, DivergentBranch::Side::Then, [&] {
        const QScopedValueRollback bound(m_threadBound,
                                         condition.has(Trait::BoundsThreads) ? threadBoundOf(test) : m_threadBound);
        first = runBranch(child(node, 1), condition.traits & guardTraits, thenLanes);
    });
    const PathState afterFirst = state();
    restore(before);
    const std::optional<CrossLaneOp> opInFirst = std::exchange(m_wholeWarpOp, std::nullopt);
    runSide(test, condition, DivergentBranch::Side::Else,
            [&] { second = runBranch(child(node, 2), guardOfElse(condition), elseLanes); });
    noteJumps(node, condition);
    if (const std::optional<CrossLaneOp> opInSecond = m_wholeWarpOp;
        opInFirst && opInSecond && isRecording(node) && splitsWarp(test))
        m_trace.splitWarps.append({siteOf(test), *opInFirst, *opInSecond});
    if (!m_wholeWarpOp)
        m_wholeWarpOp = opInFirst ? opInFirst : opBefore;

    if (lastStatementOf(child(node, 1)).op == Op::Return) {
        m_guard |= guardOfElse(condition);
        m_lanes = elseLanes == 0 ? m_lanes : elseLanes;
    }
    join(afterFirst, condition.sameForThreads());
    if (node.op == Op::If)
        return {};
    Value result = either(first, second);
    result.limitUniformity(condition.sameForThreads());
    result.traits |= condition.traits & (Trait::Varying | Trait::AmdSpecific);
    if (thenLanes != 0 && first.number && second.number) {
        const Number number = thenLanes == 32 ? Number{first.number->at32, second.number->at64}
                                              : Number{second.number->at32, first.number->at64};
        return Value::ofNumber(number, Trait::DependsOnWaveSize | Trait::AmdSpecific);
    }
    return result;
}

void Interpreter::runDeclaration(const Node& node)
{
    const Place name = placeOf(node.spelled);
    const Node& initialiser = child(node, 0);
    Value value = initialiser.op == Op::Nothing ? unknown() : evaluate(initialiser);
    if (node.children.size() > 1 || node.sharedBytes >= 0) {
        const Value list = std::exchange(value, unknown(node.sharedBytes >= 0 ? Trait::Shared : Traits()));
        for (const Value& element : list.members ? *list.members : QMap<QString, Value>())
            value = value.withElement(element);
    }
    for (qsizetype index = 1; index < node.children.size(); ++index) {
        const Value extent = evaluate(child(node, index));
        requireConstant(node, extent);
        value.extents.append(extent.fixed().value_or(0));
        value.sources += extent.sources;
        value.origin = placeOf(node.place);
    }
    if (node.sharedBytes >= 0 && isRecording(node))
        m_trace.sharedVariables.append({placeOf(node.place), node.symbol, node.sharedBytes});
    if (value.has(Trait::BuiltinWarpSize) && placeOf(node.place).text().contains("constexpr "))
        requireConstant(node, value);

    value = convert(node, value, node.type, node.symbol);
    const bool namesWidth = value.is(32) && !value.has(Trait::Passed);
    if (namesWidth || (name.file && !name.isCompiledForAmd() && !placeOf(node.place).isCompiledForAmd()))
        value = m_shared.constants.ofNamed(value, node.symbol, placeOf(initialiser.place), name);
    else
        value = value.linked(Link::Kind::Named, node.symbol, placeOf(node.place));
    if (value.number)
        value.origin = placeOf(initialiser.place);
    m_frame->variables[node.value] = value;
}

void Interpreter::runReturn(const Node& node)
{
    Value value = convert(node, evaluate(child(node, 0)), m_frame->body.result);
    if (const Place place = placeOf(node.place);
        place.file && !place.isCompiledForAmd() && !value.has(Trait::DevicePassOnly))
        value = unknown(Trait::AmdSpecific);
    for (qsizetype index = m_frame->outerBranches; m_frame->result && index < m_branches.size(); ++index)
        value.limitUniformity(m_branches.at(index).sameForThreads);
    if (m_frame->isReachable || !m_frame->result)
        m_frame->result = m_frame->result ? either(*m_frame->result, value) : value;
    m_frame->jumps["return"] << state();
    m_frame->isReachable = false;
    m_frame->hasReturned = m_frame->conditionalDepth == 0;
}

void Interpreter::collectUpdates(const Node& node, QMultiMap<int, const Node*>& updates,
                                 QList<const Node*>& others) const
{
    const bool updatesChild =
        node.op == Op::Assign || (node.op == Op::Unary && (node.symbol == "++" || node.symbol == "--"));
    if (updatesChild && child(node, 0).op == Op::Variable)
        updates.insert(int(child(node, 0).value), &node);
    else if (updatesChild && (child(node, 0).op == Op::Member || child(node, 0).op == Op::Global))
        others << &child(node, 0);
    for (const int index : node.op == Op::Constant ? QList<int>() : node.children)
        collectUpdates(nodeAt(index), updates, others);
}

std::optional<Value> Interpreter::boundOf(int variable, const Node& condition)
{
    if (condition.op != Op::Binary)
        return std::nullopt;
    if (condition.symbol == "&&") {
        const std::optional<Value> first = boundOf(variable, child(condition, 0));
        return first ? first : boundOf(variable, child(condition, 1));
    }
    const Node& left = withoutCasts(child(condition, 0));
    if (left.op != Op::Variable || left.value != variable ||
        (condition.symbol != "<" && condition.symbol != "<=" && condition.symbol != "!="))
        return std::nullopt;
    return applyBinary("+", evaluateMuted(child(condition, 1)),
                       Value::ofNumber(condition.symbol == "<=" ? Number{1, 1} : Number()), {});
}

// Finds the maximum of a loop counter: the initial value if it decreases, or just below its bound if it increases.
Value Interpreter::counterOf(int variable, const Node& update, const Node& loop)
{
    const Node& rightSide = child(update, 1);
    const bool isSpelledOut = update.symbol == "=" && rightSide.op == Op::Binary &&
                              child(rightSide, 0).op == Op::Variable && child(rightSide, 0).value == variable;
    const QString op = isSpelledOut ? rightSide.symbol : update.symbol.chopped(1);
    const Node& amount = isSpelledOut ? child(rightSide, 1) : rightSide;
    Value counter = m_frame->variables[variable];
    counter.sources.removeIf([&](const Source& source) { return source.name == child(update, 0).symbol; });
    counter.traits |= Trait::Changing;
    if (counter.number && (op == "/" || op == ">>" || op == "-"))
        return counter;

    const bool doubles =
        op == "*" || op == "<<" || (op == "+" && amount.op == Op::Variable && amount.value == variable);
    if (op == "+" && counter.has(Trait::Varying) && update.op == Op::Assign && amount.op != Op::Index &&
        isRecording(update))
        m_trace.strides.append({siteOf(update), evaluateMuted(amount)});
    const std::optional<Value> bound =
        counter.number && (doubles || op == "+") ? boundOf(variable, child(loop, 0)) : std::nullopt;
    if (bound && bound->number) {
        counter = *bound;
        counter.number =
            counter.addend = {lastBelow(bound->number->at32, doubles), lastBelow(bound->number->at64, doubles)};
        counter.traits |= Trait::Changing;
        counter.origin = placeOf(child(child(loop, 0), 1).place);
        return counter;
    }
    // Only a step of whole warps would preserve the lane index, so the counter no longer counts as one.
    Value changed =
        unknown(counter.traits & ~Traits(Trait::LaneIndex) & ~Traits(op == "+" ? Traits() : Trait::ThreadIndex));
    changed.bits = counter.bits;
    changed.coordinates = counter.coordinates;
    if (counter.step && (op == "+" || op == "-") && evaluateMuted(amount).stepAlongX() == 0)
        changed.step = counter.step;
    changed.uniformity = {counter.uniformity.threads};
    changed.trail = counter.number ? nullptr : counter.trail;
    return changed;
}

void Interpreter::runLoop(const Node& node)
{
    constexpr int deepestTrackedLoop = 23;
    const quint32 ownCoordinate = coordinate::loop << std::min(m_loopDepth, deepestTrackedLoop);
    const QScopedValueRollback depth(m_loopDepth, m_loopDepth + 1);
    QMultiMap<int, const Node*> updates;
    QList<const Node*> others;
    collectUpdates(node, updates, others);
    for (const Node* target : std::as_const(others)) {
        const QScopedValueRollback muted(m_muted, m_muted + 1);
        if (const Value value = evaluate(*target); value.number)
            assign(*target, either(value, unknown()), *target);
    }
    for (const int variable : updates.uniqueKeys()) {
        Value counter = counterOf(variable, *updates.value(variable), node);
        if (updates.count(variable) > 1) {
            counter.number.reset();
            counter.step.reset();
        }
        counter.coordinates |= ownCoordinate;
        m_frame->variables[variable] = counter;
    }

    const int atomicsBefore = m_atomicCount;
    const int testsBefore = m_lockTestCount;
    order(Access::Kind::LoopStart);
    const Node& test = child(node, 0);
    const Value condition = evaluate(test);
    bool waits = condition.has(Trait::LockAttempt);
    const qsizetype outerBranches = m_branches.size();
    runConditionally([&] {
        m_guard |= condition.traits & Trait::BoundsThreads;
        Value entry = condition;
        entry.traits.setFlag(Trait::Changing, false);
        catchJumps("break", [&] {
            runSide(test, entry, DivergentBranch::Side::Then,
                    [&] { catchJumps("continue", [&] { evaluate(child(node, 2)); }); });
            endJumpsAfter(outerBranches);
            const QScopedValueRollback variables(m_frame->variables);
            evaluate(child(node, 1));
            const QScopedValueRollback atomics(m_atomicCount);
            waits |= m_atomicCount > atomicsBefore && evaluateMuted(test).has(Trait::LockAttempt);
        });
    });
    order(Access::Kind::LoopEnd);

    // A loop that also releases the lock lets every lane through in turn.
    waits |= m_lockTestCount > testsBefore && (test.op == Op::Nothing || condition.number);
    if (waits && m_atomicCount == atomicsBefore + 1 && !m_guard.testFlag(Trait::SelectsOneLane) && isRecording(node)) {
        m_trace.spins.append(siteOf(test.op == Op::Nothing ? node : test));
    }
    for (const int variable : updates.uniqueKeys()) {
        m_frame->variables[variable].number.reset();
        m_frame->variables[variable].largest.reset();
        m_frame->variables[variable].coordinates &= ~ownCoordinate;
    }
}

void Interpreter::order(Access::Kind kind)
{
    QList<Access>& accesses = m_trace.accesses;
    const std::optional<Access::Kind> last = accesses.isEmpty() ? std::nullopt : std::optional(accesses.last().kind);
    if (!m_frame->onDevice || (kind == Access::Kind::Barrier && last == kind))
        return;
    if (kind == Access::Kind::LoopEnd && last == Access::Kind::LoopStart)
        accesses.removeLast();
    else
        accesses.append({kind});
}

} // namespace portside
