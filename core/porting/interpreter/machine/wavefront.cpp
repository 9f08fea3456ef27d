// SPDX-License-Identifier: GPL-3.0-or-later
#include "wavefront.h"

#include <algorithm>
#include <utility>

namespace portside::sim {

Wavefront::Wavefront(RunState& run, BlockState& block, int firstThread)
    : m_run(run), m_code(run.code), m_block(block), m_firstThread(firstThread),
      m_live(lowBits(std::min(m_code.lanes, int(volumeOf(run.options.block)) - firstThread))), m_ready{{0, m_live}},
      m_registers(size_t(m_code.registerCount) * m_code.lanes),
      m_privateMemory(size_t(m_code.privateBytes) * m_code.lanes, run.options.undefinedByte)
{
}

bool Wavefront::canRun() const
{
    // In lockstep, a barrier stops the lanes in other branches too.
    return (!m_ready.empty() || !m_yielded.empty()) && (!m_code.runsInLockstep || m_atBarrier.empty());
}

void Wavefront::run()
{
    if (m_ready.empty()) {
        for (const Group& group : std::exchange(m_yielded, {}))
            makeReady(group);
    }
    m_isSpinning = false;
    while (!m_ready.empty() && canRun()) {
        const Group group = m_ready.back();
        m_ready.pop_back();
        if (!runGroup(group))
            break;
    }
}

void Wavefront::makeReady(Group group)
{
    if (group.lanes == 0)
        return;
    auto next = m_ready.end();
    while (next != m_ready.begin() && (next - 1)->counter < group.counter)
        --next;
    if (next != m_ready.begin() && (next - 1)->counter == group.counter)
        (next - 1)->lanes |= group.lanes;
    else
        m_ready.insert(next, group);
}

LaneMask Wavefront::lanesWhere(Reg condition, LaneMask lanes) const
{
    const Word* values = row(condition);
    LaneMask result = 0;
    forEachLane(lanes, [&](int lane) { result |= LaneMask{values[lane] != 0} << lane; });
    return result;
}

bool Wavefront::runGroup(Group group)
{
    constexpr int stepsPerInstruction = 4;
    const bool takesTurns = m_run.options.order == Order::Interleaved;
    // The group joins the next one when it gets there.
    const int end = m_ready.empty() ? -1 : m_ready.back().counter;
    const Instruction* const first = &m_code.instructions[group.counter];
    const Instruction* last = first;
    for (; last->opcode < Opcode::SyncedCrossLane || last->opcode == Opcode::Watch; ++last) {
        execute(*last, last->guard.isConstant() ? group.lanes : lanesWhere(last->guard, group.lanes));
        if (group.counter + (last - first) + 1 == end ||
            (takesTurns && (last->opcode == Opcode::Load || last->opcode == Opcode::Store)))
            break;
    }

    m_run.steps += (last - first + 1) * (std::popcount(group.lanes) + stepsPerInstruction);
    if (m_run.steps > m_run.options.maxSteps)
        throw RunEnded(Ending::Kind::OutOfSteps, positionOf(*last, group.lanes));
    for (Observer* observer : m_run.observers)
        observer->executed(positionOf(*first, group.lanes), *last);

    const int counter = group.counter + int(last - first);
    LaneMask lanes = last->guard.isConstant() ? group.lanes : lanesWhere(last->guard, group.lanes);
    if (last->opcode == Opcode::Branch)
        lanes = lanesWhere(last->operands[0], lanes);
    makeReady({counter + 1, group.lanes & ~lanes});
    if (lanes == 0)
        return true;

    switch (last->opcode) {
    case Opcode::Jump:
    case Opcode::Branch: return jump(*last, lanes) && !takesTurns;
    case Opcode::SyncedCrossLane:
        m_atSyncedOperation.push_back({counter, lanes});
        releaseSyncedLanes();
        return true;
    case Opcode::Barrier:
    case Opcode::Arrive:
    case Opcode::GridBarrier: arriveAtBarrier(*last, {counter, lanes}); return true;
    case Opcode::Exit:
        m_live &= ~lanes;
        releaseSyncedLanes();
        return true;
    case Opcode::Trap: throw RunEnded(Ending::Kind::Trapped, positionOf(*last, lanes));
    case Opcode::Unsupported:
    case Opcode::DepthLimit: throw RunEnded(Ending::Kind::Unsupported, positionOf(*last, lanes));
    default: makeReady({counter + 1, lanes}); return !takesTurns;
    }
}

bool Wavefront::jump(const Instruction& instruction, LaneMask lanes)
{
    constexpr int patience = 8;
    if (instruction.mayWait) {
        const bool isIdle = std::exchange(m_memoryChangesSeen, m_run.memoryChanges) == m_run.memoryChanges;
        m_idleIterations = isIdle ? m_idleIterations + 1 : 0;
    }
    if (m_idleIterations < patience) {
        makeReady({instruction.detail, lanes});
        return true;
    }
    m_idleIterations = 0;
    m_isSpinning = true;
    if (m_code.runsInLockstep)
        makeReady({instruction.detail, lanes});
    else
        m_yielded.push_back({instruction.detail, lanes});
    return !m_code.runsInLockstep;
}

void Wavefront::execute(const Instruction& instruction, LaneMask lanes)
{
    const auto& operands = instruction.operands;
    switch (instruction.opcode) {
    case Opcode::Compute:
        return m_code.computations[instruction.detail](
            resultRow(instruction), {row(operands[0]), row(operands[1]), row(operands[2]), row(operands[3])}, lanes);
    case Opcode::ReadSpecial: return readSpecial(instruction, lanes);
    case Opcode::Copy:
    case Opcode::Fill: return copyOrFill(instruction, lanes);
    case Opcode::CrossLane: return runCrossLane({{int(&instruction - m_code.instructions.data()), lanes}});
    case Opcode::Watch:
        for (Observer* observer : m_run.observers)
            observer->watched(positionOf(instruction, lanes), row(operands[0]));
        return;
    default: return access(instruction, lanes);
    }
}

void Wavefront::readSpecial(const Instruction& instruction, LaneMask lanes)
{
    const RunOptions& options = m_run.options;
    const auto valueIn = [&](int lane) -> Word {
        const int axis = instruction.detail % 3;
        switch (Special(instruction.detail < int(Special::Lane) ? instruction.detail - axis : instruction.detail)) {
        case Special::ThreadX: return indexIn(options.block, m_firstThread + lane)[axis];
        case Special::BlockX: return indexIn(options.grid, m_block.index)[axis];
        case Special::BlockSizeX: return options.block[axis];
        case Special::GridSizeX: return options.grid[axis];
        case Special::Lane: return lane;
        case Special::Wavefront: return m_firstThread / m_code.lanes;
        case Special::DynamicSharedBytes: return options.dynamicSharedBytes;
        case Special::Clock:
            // It runs fast, so that a loop that waits for some time ends, and at a rate that changes from run to run.
            return Word(m_run.steps + 1) * (1000 + options.undefinedByte);
        default: return Word(options.outOfRange);
        }
    };
    Word* result = resultRow(instruction);
    forEachLane(lanes, [&](int lane) { result[lane] = valueIn(lane); });
}

void Wavefront::runCrossLane(const std::vector<Group>& groups)
{
    // The groups may be at different instructions, and so hold their operands in different registers.
    std::array<std::array<Word, maxLanes>, maxOperands> values;
    Participants participants{{values[0].data(), values[1].data(), values[2].data(), values[3].data()}, 0, undefined()};
    for (const Group& group : groups) {
        participants.lanes |= group.lanes;
        for (int operand = 0; operand < maxOperands; ++operand) {
            const Word* source = row(m_code.instructions[group.counter].operands[operand]);
            forEachLane(group.lanes, [&](int lane) { values[operand][lane] = source[lane]; });
        }
    }
    for (const Group& group : groups) {
        const Instruction& instruction = m_code.instructions[group.counter];
        const auto& resultOf = m_code.crossLaneOperations[instruction.detail].resultOf;
        Word* result = resultRow(instruction);
        forEachLane(group.lanes, [&](int lane) { result[lane] = resultOf(participants, lane); });
    }
}

void Wavefront::releaseSyncedLanes()
{
    const auto masksAt = [this](const Group& group) { return row(m_code.instructions[group.counter].operands.back()); };
    const auto nameAt = [this](const Group& group) -> const std::string& {
        return m_code.crossLaneOperations[m_code.instructions[group.counter].detail].name;
    };
    for (const Group& group : m_atSyncedOperation) {
        for (LaneMask untried = group.lanes; untried != 0;) {
            const Word mask = masksAt(group)[std::countr_zero(untried)];
            std::vector<Group> members;
            LaneMask arrived = 0;
            for (const Group& other : m_atSyncedOperation) {
                LaneMask lanes = 0;
                forEachLane(nameAt(other) == nameAt(group) ? other.lanes : 0,
                            [&, masks = masksAt(other)](int lane) { lanes |= LaneMask{masks[lane] == mask} << lane; });
                members.push_back({other.counter, lanes});
                arrived |= lanes;
            }
            untried &= ~arrived;
            if ((mask & m_live & ~arrived) != 0)
                continue;
            runCrossLane(members);
            for (const Group& member : members)
                makeReady({member.counter + 1, member.lanes});
            for (Group& other : m_atSyncedOperation)
                other.lanes &= ~arrived;
        }
    }
    std::erase_if(m_atSyncedOperation, [](const Group& group) { return group.lanes == 0; });
}

void Wavefront::arriveAtBarrier(const Instruction& instruction, Group group)
{
    const int lane = std::countr_zero(group.lanes);
    group.barrier = instruction.opcode == Opcode::GridBarrier
                        ? BlockState::gridBarrier
                        : int(row(instruction.operands[0])[lane] % BlockState::gridBarrier);
    BlockState::Barrier& barrier = m_block.barriers[group.barrier];
    barrier.expected = int(row(instruction.operands[1])[lane]);
    barrier.arrived += std::popcount(m_code.runsInLockstep ? m_live : group.lanes);
    barrier.votes += std::popcount(lanesWhere(instruction.operands[2], group.lanes));
    if (instruction.opcode == Opcode::Arrive)
        makeReady({group.counter + 1, group.lanes});
    else
        m_atBarrier.push_back(group);
}

void Wavefront::releaseBarrier(int number, Word votes)
{
    std::erase_if(m_atBarrier, [&](const Group& group) {
        if (group.barrier != number)
            return false;
        if (const Instruction& instruction = m_code.instructions[group.counter]; !instruction.result.isConstant())
            forEachLane(group.lanes, [&](int lane) { resultRow(instruction)[lane] = votes; });
        makeReady({group.counter + 1, group.lanes});
        return true;
    });
}

Position Wavefront::waitingPosition() const
{
    const Group& group = m_atSyncedOperation.empty() ? m_atBarrier.front() : m_atSyncedOperation.front();
    return positionOf(m_code.instructions[group.counter], group.lanes);
}

} // namespace portside::sim
