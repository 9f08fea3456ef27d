// SPDX-License-Identifier: GPL-3.0-or-later
#include "interpreter.h"

#include <QScopedValueRollback>

namespace portside {
namespace {

constexpr Traits guardTraits =
    Trait::Varying | Trait::SelectsOneLane | Trait::BoundsThreads | Trait::WithinWarp | Trait::OncePerWarp;

Traits guardOfElse(const Value& condition)
{
    return (condition.traits & (Trait::Varying | Trait::BoundsThreads | Trait::OncePerWarp))
        .setFlag(Trait::SelectsOneLane,
                 condition.has(Trait::SkipsOneLane) || (condition.has(Trait::LaneIndex | Trait::ThreadIndex)));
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
    const QScopedValueRollback guard(m_at.guard);
    const QScopedValueRollback lanes(m_at.lanes);
    statements();
    join(before);
}

Value Interpreter::runBranch(const Node& branch, Traits guard, int lanes)
{
    const QScopedValueRollback conditionalDepth(m_frame->conditionalDepth, m_frame->conditionalDepth + 1);
    const QScopedValueRollback guarded(m_at.guard, m_at.guard | guard);
    const QScopedValueRollback width(m_at.lanes, lanes == 0 ? m_at.lanes : lanes);
    const QScopedValueRollback path(m_at.path, m_at.path + QList<const void*>{&branch});
    return evaluate(branch);
}

qint64 Interpreter::threadBoundOf(const Node& test)
{
    if (test.op != Op::Binary || test.symbol != "<" || !m_recorder.needsThreadBound())
        return m_at.threadBound;
    const QScopedValueRollback variables(m_frame->variables);
    const Value bound = evaluateMuted(child(test, 1));
    return bound.has(Trait::AmdSpecific | Trait::Changing) ? 0 : bound.fixed().value_or(0);
}

qint64 Interpreter::activeLanesUnder(const Node& test)
{
    if (test.op != Op::Binary || test.symbol != "<")
        return m_at.activeLanes;
    const QScopedValueRollback variables(m_frame->variables);
    const Value index = evaluateMuted(child(test, 0));
    const Value bound = evaluateMuted(child(test, 1));
    const bool countsLanes = index.stepAlongX() == 1 && index.addend.at32 == 0 && !bound.has(Trait::Changing);
    return countsLanes ? bound.fixed().value_or(m_at.activeLanes) : m_at.activeLanes;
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
        const QScopedValueRollback choice(m_at.isChoice, isChoice);
        return evaluate(test);
    }();
    m_recorder.branchOn(condition);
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
            const QScopedValueRollback ruledOut(m_at.isRuledOut, true);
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
    const std::optional<CrossLaneOp> opBefore = m_recorder.takeWholeWarpOp();
    Value first;
    Value second;
    runSide(test, condition, DivergentBranch::Side::Then, [&] {
        const QScopedValueRollback bound(m_at.threadBound,
                                         condition.has(Trait::BoundsThreads) ? threadBoundOf(test) : m_at.threadBound);
        const QScopedValueRollback lanes(m_at.activeLanes,
                                         condition.has(Trait::WithinWarp) ? activeLanesUnder(test) : m_at.activeLanes);
        first = runBranch(child(node, 1), condition.traits & guardTraits, thenLanes);
    });
    const PathState afterFirst = state();
    restore(before);
    const std::optional<CrossLaneOp> opInFirst = m_recorder.takeWholeWarpOp();
    runSide(test, condition, DivergentBranch::Side::Else,
            [&] { second = runBranch(child(node, 2), guardOfElse(condition), elseLanes); });
    noteJumps(node, condition);
    m_recorder.joinSides(test, opBefore, opInFirst, [&] { return splitsWarp(test); });

    if (lastStatementOf(child(node, 1)).op == Op::Return) {
        m_at.guard |= guardOfElse(condition);
        m_at.lanes = elseLanes == 0 ? m_at.lanes : elseLanes;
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
        m_recorder.constantUse(node, extent);
        value.extents.append(extent.fixed().value_or(0));
        value.sources += extent.sources;
        value.origin = placeOf(node.place);
    }
    m_recorder.sharedVariable(node);
    if (value.has(Trait::BuiltinWarpSize) && placeOf(node.place).text().contains("constexpr "))
        m_recorder.constantUse(node, value);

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
    for (qsizetype index = m_frame->outerBranches; m_frame->result && index < m_at.branches.size(); ++index)
        value.limitUniformity(m_at.branches.at(index).sameForThreads);
    if (m_frame->isReachable || !m_frame->result)
        m_frame->result = m_frame->result ? either(*m_frame->result, value) : value;
    m_frame->jumps["return"] << state();
    m_frame->isReachable = false;
    m_frame->hasReturned = m_frame->conditionalDepth == 0;
}

} // namespace portside
