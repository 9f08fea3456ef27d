// SPDX-License-Identifier: GPL-3.0-or-later
#include "interpreter.h"

namespace portside {

void Interpreter::enterSide(const Node& test, const Value& condition, DivergentBranch::Side side)
{
    const int threads = condition.sameForThreads();
    if (threads == Uniformity::wavefront || !m_at.onDevice)
        return;
    const bool picksThreads = threads > 1 || withoutCasts(test).symbol == "==";
    m_at.branches.append(
        {placeOf(test.place), condition.identity + size_t(condition.addend.at32), side, threads,
         picksThreads && condition.has(Trait::Changing),
         threads > 1 || condition.has(Trait::ThreadIndex | Trait::LaneIndex | Trait::WarpIndex | Trait::Loaded)});
}

// What a jump adds to the branches outlasts the side that it is in.
void Interpreter::runSide(const Node& test, const Value& condition, DivergentBranch::Side side,
                          const std::function<void()>& statements)
{
    const qsizetype outer = m_at.branches.size();
    enterSide(test, condition, side);
    const qsizetype added = m_at.branches.size() - outer;
    statements();
    m_at.branches.remove(outer, added);
}

const Node& Interpreter::lastStatementOf(const Node& branch) const
{
    const Node* last = &branch;
    while (last->op == Op::Group && !last->children.isEmpty())
        last = &nodeAt(last->children.last());
    return *last;
}

void Interpreter::noteJumps(const Node& choice, const Value& condition)
{
    using Side = DivergentBranch::Side;
    if (choice.op != Op::If || condition.sameForThreads() == Uniformity::wavefront || !m_at.onDevice)
        return;
    for (const int position : {1, 2}) {
        const Node& last = lastStatementOf(child(choice, position));
        if (last.op != Op::Return && (last.op != Op::Jump || last.symbol == "throw"))
            continue;
        enterSide(child(choice, 0), condition, position == 1 ? Side::Else : Side::Then);
        m_at.branches.last().endsWithLoop = last.op != Op::Return;
        m_at.branches.last().takesTurns = false;
    }
}

void Interpreter::endJumpsAfter(qsizetype outerBranches)
{
    const auto ended = std::ranges::remove_if(m_at.branches.begin() + outerBranches, m_at.branches.end(),
                                              &DivergentBranch::endsWithLoop);
    m_at.branches.erase(ended.begin(), ended.end());
}

} // namespace portside
