// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "trialplanner.h"

namespace portside::sim {

/// One run of one side of a trial, with the memory that it leaves.
class Execution : private InitialMemory, private Observer {
public:
    struct Options {
        Order order = Order::Forward;
        std::uint8_t undefinedByte = 0;
        std::int64_t maxSteps = 0;
        /// By default, as the side's hardware does.
        std::optional<OutOfRange> outOfRange;
        Observer* observer = nullptr;
    };

    Execution(const LoadedKernel& side, Trial& trial, const Options& options);

    const Ending& ending() const { return m_ending; }
    bool hasFinished() const { return m_ending.kind == Ending::Kind::Finished; }
    /// For a run that has not finished. `side` names it, and starts the sentence.
    Message describeEnding(const Message& side) const;
    GlobalMemory& memory() { return m_memory; }
    /// By position, whether some thread ran each instruction.
    const std::vector<bool>& reached() const { return m_executed; }

private:
    Word fill(Word address, Type access, PageBytes& bytes) override;
    void executed(const Position& position, const Instruction& last) override;
    bool accessing(const Position& position, const Word* addresses) override;
    bool strayed(const Position& position, Word address, bool isWrite) override;
    QString nameOfObjectAt(Word address) const;

    const LoadedKernel& m_side;
    Trial& m_trial;
    GlobalMemory m_memory{*this};
    std::vector<bool> m_executed;
    /// By position, the end of the longest run of instructions that started there.
    std::vector<const Instruction*> m_executedUpTo;
    /// With a place for the side's name.
    std::function<Message(const Message&)> m_memoryFault;
    Ending m_ending;
};

SourceLine lineOf(const Bytecode& code, const Instruction& instruction);
/// Whether it stands for code that was left out, or for PTX on the AMD side, which only code generation rejects.
bool doesNotCompile(const Bytecode& code, const Instruction& instruction);
/// Says what the interpreter lacks, for an `Unsupported` or a `DepthLimit` instruction.
Message describeUnsupported(const Bytecode& code, const Instruction& instruction);
Extent extentOf(const QList<int>& extents);

} // namespace portside::sim
