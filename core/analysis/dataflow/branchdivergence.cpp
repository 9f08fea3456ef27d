// SPDX-License-Identifier: GPL-3.0-or-later
#include "interpreter.h"

namespace portside {

void Interpreter::enterSide(const Node& test, const Value& condition, DivergentBranch::Side side)
{
    const int threads = condition.sameForThreads();
    if (threads == Uniformity::wavefront || !m_frame->onDevice)
        return;
    const bool picksThreads = threads > 1 || withoutCasts(test).symbol == "==";
    m_branches.append({placeOf(test.place), condition.identity + size_t(condition.addend.at32), side, threads,
                       picksThreads && condition.has(Trait::Changing)});
}

// What a jump adds to the branches outlasts the side that it is in.
void Interpreter::runSide(const Node& test, const Value& condition, DivergentBranch::Side side,
                          const std::function<void()>& statements)
{
    const qsizetype outer = m_branches.size();
    enterSide(test, condition, side);
    const qsizetype added = m_branches.size() - outer;
    statements();
    m_branches.remove(outer, added);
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
    if (choice.op != Op::If || condition.sameForThreads() == Uniformity::wavefront || !m_frame->onDevice)
        return;
    for (const int position : {1, 2}) {
        const Node& last = lastStatementOf(child(choice, position));
        if (last.op != Op::Return && (last.op != Op::Jump || last.symbol == "throw"))
            continue;
        enterSide(child(choice, 0), condition, position == 1 ? Side::Else : Side::Then);
        m_branches.last().endsWithLoop = last.op != Op::Return;
        m_branches.last().takesTurns = false;
    }
}

void Interpreter::endJumpsAfter(qsizetype outerBranches)
{
    const auto ended =
        std::ranges::remove_if(m_branches.begin() + outerBranches, m_branches.end(), &DivergentBranch::endsWithLoop);
    m_branches.erase(ended.begin(), ended.end());
}

void Interpreter::noteGroupWait(const Node& call, int tileSize)
{
    size_t details = qHashMulti(0, 'g', tileSize);
    for (const DivergentBranch& branch : std::as_const(m_branches))
        details = qHashMulti(details, branch.condition, int(branch.side));
    if (!m_branches.isEmpty() && isFirstRecord(call, details))
        m_trace.groupWaits.append({siteOf(call), tileSize, m_branches});
}

} // namespace portside
