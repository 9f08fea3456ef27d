// SPDX-License-Identifier: GPL-3.0-or-later
#include "interpreter.h"

#include <QScopedValueRollback>

namespace portside {
namespace {

void mergeValue(Value& mine, const Value& other, int threads)
{
    mine = either(mine, other);
    if (!mine.has(Trait::Shared))
        mine.limitUniformity(threads);
}

bool differs(const Value& mine, const Value& other)
{
    return mine.identity != other.identity || mine.number != other.number || mine.traits != other.traits ||
           mine.members != other.members;
}

} // namespace

void Interpreter::restore(const PathState& state)
{
    m_frame->variables = state.variables;
    m_globals = state.globals;
    m_frame->isReachable = state.isReachable;
}

void Interpreter::join(const PathState& other, int threads)
{
    if (other.isReachable != m_frame->isReachable) {
        if (other.isReachable)
            restore(other);
        return;
    }
    QList<Value>& variables = m_frame->variables;
    for (qsizetype index = 0; !variables.isSharedWith(other.variables) && index < variables.size(); ++index) {
        if (differs(std::as_const(variables)[index], other.variables[index]))
            mergeValue(variables[index], other.variables[index], threads);
    }
    for (const QString& name :
         m_globals.isSharedWith(other.globals) ? QStringList() : m_globals.keys() + other.globals.keys()) {
        const Value untouched{.identity = qHash(name)};
        Value mine = m_globals.value(name, untouched);
        if (const Value others = other.globals.value(name, untouched); differs(mine, others)) {
            mergeValue(mine, others, threads);
            m_globals.insert(name, mine);
        }
    }
}

void Interpreter::catchJumps(const QString& keyword, const std::function<void()>& statements)
{
    const QList<PathState> outer = m_frame->jumps.take(keyword);
    statements();
    for (const PathState& path : std::exchange(m_frame->jumps[keyword], outer))
        join(path);
}

void Interpreter::runJump(const Node& node)
{
    if (!placeOf(node.place).isCompiledForAmd())
        return;
    if (node.symbol != "throw")
        m_frame->jumps[node.symbol] << state();
    m_frame->isReachable = false;
}

void Interpreter::runLabel(const Node& node)
{
    if (node.symbol.isEmpty() && m_frame->switched)
        join(*m_frame->switched);
    for (const PathState& path : m_frame->jumps.take(node.symbol))
        join(path);
    // A later `goto` may lead back here.
    m_frame->isReachable |= !node.symbol.isEmpty();
}

bool Interpreter::mayEnterAt(const Node& statement, qint64 value)
{
    if (statement.op == Op::Label)
        return statement.children.isEmpty() || evaluate(child(statement, 0)).fixed().value_or(value) == value;
    return statement.op == Op::Group &&
           std::ranges::any_of(statement.children, [&](int part) { return mayEnterAt(nodeAt(part), value); });
}

// A dispatch on a known value must not pair that value with the constants of the other cases.
void Interpreter::runCases(const Node& body, const Value& value)
{
    const std::optional<qint64> known = value.fixed();
    if (!known || body.op != Op::Group) {
        evaluate(body);
        return;
    }
    bool isRunning = false;
    for (qsizetype index = 0; index < body.children.size() && !m_frame->hasReturned; ++index) {
        isRunning = (isRunning && m_frame->isReachable) || mayEnterAt(child(body, index), *known);
        if (isRunning)
            evaluate(child(body, index));
    }
}

void Interpreter::runSwitch(const Node& node)
{
    const Node& test = child(node, 0);
    const Value value = evaluate(test);
    if (value.has(Trait::Capability))
        operate(test, "==", value, unknown());
    const qsizetype outerBranches = m_at.branches.size();
    runConditionally([&] {
        m_at.guard |= value.traits & Trait::Varying;
        const QScopedValueRollback switched(m_frame->switched, std::optional(state()));
        runSide(test, value, DivergentBranch::Side::AnyCase,
                [&] { catchJumps("break", [&] { runCases(child(node, 1), value); }); });
        endJumpsAfter(outerBranches);
    });
}

} // namespace portside
