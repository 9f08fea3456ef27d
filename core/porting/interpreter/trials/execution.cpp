// SPDX-License-Identifier: GPL-3.0-or-later
#include "execution.h"

#include "core/porting/interpreter/machine/addresses.h"

#include <QRegularExpression>

namespace portside::sim {

SourceLine lineOf(const Bytecode& code, const Instruction& instruction)
{
    const CodeLocation& location = code.locations[instruction.location];
    return {location.file, location.line};
}

bool doesNotCompile(const Bytecode& code, const Instruction& instruction)
{
    // No AMD instruction has a dot in its name.
    static const QRegularExpression ptxInstruction(R"(^(?!llvm\.)[\w.{]*\.)");
    if (instruction.opcode != Opcode::Unsupported)
        return false;
    const QString& name = code.names[instruction.detail];
    return name == leftOutFunction || (code.runsInLockstep && name.contains(ptxInstruction));
}

Message describeUnsupported(const Bytecode& code, const Instruction& instruction)
{
    const QString& name = code.names[instruction.detail];
    const QString line = lineOf(code, instruction).toString();
    if (name == leftOutFunction)
        return Message::tr("%1 does not compile, at %2.").with(code.locations[instruction.location].function, line);
    if (doesNotCompile(code, instruction))
        return Message::tr("The inline PTX %1 does not compile for AMD, at %2.").with(name, line);
    return (instruction.opcode == Opcode::DepthLimit ? Message::tr("%1 recurses too deeply for the simulator, at %2.")
                                                     : Message::tr("%1 is not supported by the simulator, at %2."))
        .with(name, line);
}

Extent extentOf(const QList<int>& extents)
{
    return {extents.value(0, 1), extents.value(1, 1), extents.value(2, 1)};
}

Execution::Execution(const LoadedKernel& side, Trial& trial, const Options& options)
    : m_side(side), m_trial(trial), m_executed(side.code.instructions.size()), m_executedUpTo(m_executed.size())
{
    const size_t megabytes = trial.isGiven ? 1024 : 64;
    // The launch's size was computed with CUB's `TempStorage`. The port's host code computes it with hipCUB's.
    const bool isSizeUnknown = side.usesRocprim && !trial.isGiven && trial.launch.sharedBytes > 0;
    const RunOptions run{
        extentOf(trial.launch.grid),
        extentOf(trial.launch.block),
        std::max(trial.launch.sharedBytes, isSizeUnknown ? 64 << 10 : 0),
        options.order,
        options.undefinedByte,
        options.outOfRange.value_or(side.code.runsInLockstep ? OutOfRange::AsOnAmd : OutOfRange::AsOnNvidia),
        options.maxSteps,
        (megabytes << 20) / pageSize};
    std::vector<Observer*> observers{this};
    if (options.observer)
        observers.push_back(options.observer);
    m_ending = runKernel(side.code, run, m_memory, observers);
}

Word Execution::fill(Word address, Type access, PageBytes& bytes)
{
    return m_trial.inputs.fill(m_side, address, access, bytes);
}

void Execution::executed(const Position& position, const Instruction& last)
{
    const Instruction* const start = m_side.code.instructions.data();
    const Instruction*& upTo = m_executedUpTo[position.instruction - start];
    if (!upTo || upTo < &last) {
        upTo = &last;
        std::fill(m_executed.begin() + (position.instruction - start), m_executed.begin() + (&last - start) + 1, true);
    }
}

// NVIDIA's hardware faults on a misaligned access, and AMD's does not.
bool Execution::accessing(const Position& position, const Word* addresses)
{
    Word combined = 0;
    if (!m_side.code.runsInLockstep)
        forEachLane(position.lanes, [&](int lane) { combined |= addresses[lane]; });
    if (combined % position.instruction->alignment == 0)
        return true;
    m_memoryFault = [](const Message& side) { return Message::tr("%1 makes a misaligned access.").with(side); };
    return false;
}

bool Execution::strayed(const Position& /*position*/, Word address, bool isWrite)
{
    // Kernels often read past a shared array and discard the value. If they use it, it shows in their results.
    if (!isWrite && (address::isShared(address) || address::isPrivate(address)))
        return true;
    m_memoryFault = [isWrite, object = nameOfObjectAt(address),
                     isPrivate = address::isPrivate(address)](const Message& side) {
        if (isPrivate)
            return Message::tr("%1 writes outside a local array.").with(side);
        if (object.isEmpty())
            return Message::tr("%1 uses a null or invalid pointer.").with(side);
        return (isWrite ? Message::tr("%1 writes outside %2.") : Message::tr("%1 reads outside %2."))
            .with(side, object);
    };
    return false;
}

QString Execution::nameOfObjectAt(Word address) const
{
    const Word index = (address - address::firstShared) >> address::sharedWindowBits;
    if (!address::isShared(address) || index >= m_side.code.sharedObjects.size())
        return m_trial.inputs.nameOfObject(address);
    return index == 0 ? "extern __shared__" : m_side.code.sharedObjects[index].name;
}

Message Execution::describeEnding(const Message& side) const
{
    const Instruction& instruction = *m_ending.position.instruction;
    switch (m_ending.kind) {
    case Ending::Kind::StoppedByObserver: return m_memoryFault(side);
    case Ending::Kind::Unsupported: return describeUnsupported(m_side.code, instruction);
    case Ending::Kind::OutOfSteps: return Message::tr("%1 does not finish within the limit of steps.").with(side);
    case Ending::Kind::OutOfMemory: return Message::tr("%1 touches more memory than the limit allows.").with(side);
    case Ending::Kind::Deadlocked: return Message::tr("%1 waits for threads that never arrive.").with(side);
    default: break;
    }
    const QString& cause = m_side.code.names[instruction.detail];
    if (cause == "assert")
        return Message::tr("%1 fails an assertion.").with(side);
    if (cause == "unreachable")
        return Message::tr("%1 reaches undefined behaviour, such as the end of a function that lacks its return.")
            .with(side);
    if (cause == "function pointer")
        return Message::tr("%1 calls through a pointer that leads to no function.").with(side);
    return (m_side.code.runsInLockstep
                ? Message::tr("%1 traps. HIP does so when the mask of a *_sync function differs from the active lanes.")
                : Message::tr("%1 traps."))
        .with(side);
}

} // namespace portside::sim
