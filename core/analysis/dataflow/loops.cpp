// SPDX-License-Identifier: GPL-3.0-or-later
#include "arithmetic.h"
#include "interpreter.h"

#include <QScopedValueRollback>

#include <bit>

namespace portside {
namespace {

// The last value of a counter that doubles or counts up while it is below `limit`.
qint64 lastBelow(qint64 limit, bool doubles)
{
    return doubles && limit > 1 ? qint64(std::bit_floor(quint64(limit - 1))) : std::max<qint64>(limit, 1) - 1;
}

quint32 coordinateOfLoop(int depth)
{
    constexpr int deepestTrackedLoop = 23;
    return coordinate::loop << std::clamp(depth, 0, deepestTrackedLoop);
}

} // namespace

bool Interpreter::changesInLoop(const Value& value) const
{
    // Not every operation keeps the coordinates.
    return value.has(Trait::Changing) &&
           (value.coordinates < coordinate::loop || value.coordinates >= coordinateOfLoop(m_at.loopDepth - 1));
}

bool Interpreter::namesLoopVariable(const Node& node) const
{
    if (node.op == Op::Variable)
        return changesInLoop(m_frame->variables.value(node.value));
    return node.op != Op::Constant &&
           std::ranges::any_of(node.children, [&](int index) { return namesLoopVariable(nodeAt(index)); });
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
    else if (node.op == Op::Call && !child(node, 0).symbol.isEmpty() && child(node, 1).op == Op::Variable &&
             node.type.kind == CodeType::Kind::Void)
        others << &node;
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
        m_at.isRecording(update))
        m_recorder.stride(update, evaluateMuted(amount));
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

// `target` is a member or a global that a loop assigns to, or a call in the loop that may change its object.
void Interpreter::markAsChanging(const Node& target)
{
    const QScopedValueRollback muted(m_at.muted, m_at.muted + 1);
    const auto changing = [this](Value value) {
        value.traits |= Trait::Changing;
        value.coordinates |= coordinateOfLoop(m_at.loopDepth - 1);
        return value;
    };
    if (target.op != Op::Call) {
        const Value value = evaluate(target);
        if (value.number || target.type.kind == CodeType::Kind::Integer)
            assign(target, changing(value.number ? either(value, unknown()) : value), target);
        return;
    }
    const qint64 variable = child(target, 1).value;
    Value object = m_frame->variables[variable];
    if (!object.members)
        return;
    const PathState before = state();
    const Recorder::Mark mark = m_recorder.mark();
    evaluate(target);
    m_recorder.rewind(mark);
    const Value after = m_frame->variables[variable];
    restore(before);
    for (const QString& name : object.members->keys()) {
        const Value old = object.member(name);
        if (const Value changed = after.member(name);
            changed.identity != old.identity || changed.addend != old.addend) {
            Value member = changing(either(old, changed));
            member.largest.reset();
            object = object.withMember(name, member);
        }
    }
    m_frame->variables[variable] = object;
}

void Interpreter::runLoop(const Node& node)
{
    const quint32 ownCoordinate = coordinateOfLoop(m_at.loopDepth);
    const QScopedValueRollback depth(m_at.loopDepth, m_at.loopDepth + 1);
    QMultiMap<int, const Node*> updates;
    QList<const Node*> others;
    collectUpdates(node, updates, others);
    for (const Node* target : std::as_const(others))
        markAsChanging(*target);
    for (const int variable : updates.uniqueKeys()) {
        Value counter = counterOf(variable, *updates.value(variable), node);
        if (updates.count(variable) > 1) {
            counter.number.reset();
            counter.step.reset();
        }
        counter.coordinates |= ownCoordinate;
        m_frame->variables[variable] = counter;
    }

    const Recorder::Mark start = m_recorder.enterLoop();
    const Node& test = child(node, 0);
    const Value condition = evaluate(test);
    bool retries = false;
    bool repeats = true;
    const qsizetype outerBranches = m_at.branches.size();
    runConditionally([&] {
        m_at.guard |= condition.traits & Trait::BoundsThreads;
        Value entry = condition;
        entry.traits.setFlag(Trait::Changing, false);
        catchJumps("break", [&] {
            runSide(test, entry, DivergentBranch::Side::Then, [&] {
                catchJumps("continue", [&] { evaluate(child(node, 2)); });
                repeats = m_frame->isReachable;
            });
            endJumpsAfter(outerBranches);
            const QScopedValueRollback variables(m_frame->variables);
            evaluate(child(node, 1));
            const Recorder::Mark end = m_recorder.mark();
            retries = end.exchanges > start.exchanges && evaluateMuted(test).has(Trait::LockAttempt);
            m_recorder.rewind(end);
        });
    });
    if (repeats && !(condition.is(0) && !condition.has(Trait::Changing)))
        m_recorder.repeatLoop(node, test, condition, retries, start);
    m_recorder.leaveLoop(start);

    for (const int variable : updates.uniqueKeys()) {
        m_frame->variables[variable].number.reset();
        m_frame->variables[variable].largest.reset();
        m_frame->variables[variable].coordinates &= ~ownCoordinate;
    }
}

} // namespace portside
