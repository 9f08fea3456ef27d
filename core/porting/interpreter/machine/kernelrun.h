// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "globalmemory.h"

/// Runs bytecode. It judges nothing: whatever compares, traces or checks is an `Observer`.

namespace portside::sim {

using Extent = std::array<int, 3>;

constexpr std::int64_t volumeOf(const Extent& extent)
{
    return std::int64_t{extent[0]} * extent[1] * extent[2];
}

constexpr Extent indexIn(const Extent& extent, std::int64_t linear)
{
    return {int(linear % extent[0]), int(linear / extent[0] % extent[1]), int(linear / extent[0] / extent[1])};
}

/// The order in which threads run, wherever the hardware leaves it open.
enum class Order {
    /// Each warp runs until it must wait.
    Forward,
    /// The same from the last block, warp and lane to the first.
    Backward,
    /// The warps of a block take turns after every load, store and jump.
    Interleaved,
};

struct RunOptions {
    Extent grid{1, 1, 1};
    Extent block{1, 1, 1};
    int dynamicSharedBytes = 0;
    Order order = Order::Forward;
    /// Every byte of memory that was never written, and of other undefined values.
    std::uint8_t undefinedByte = 0;
    OutOfRange outOfRange = OutOfRange::AsOnNvidia;
    /// An instruction costs one step for each active lane, and a few for itself.
    std::int64_t maxSteps = 0;
    size_t maxPages = 0;
};

/// Where some lanes of one wavefront are.
struct Position {
    const Instruction* instruction = nullptr;
    /// These count linearly, x first.
    std::int64_t block = 0;
    int firstThread = 0;
    LaneMask lanes = 0;

    int thread() const { return firstThread + (lanes == 0 ? 0 : std::countr_zero(lanes)); }
};

struct Ending {
    enum class Kind { Finished, Trapped, Deadlocked, OutOfSteps, OutOfMemory, Unsupported, StoppedByObserver };
    Kind kind = Kind::Finished;
    /// Empty for `Finished`.
    Position position;
    std::int64_t steps = 0;
};

/// Those that return a value end the run with false.
class Observer {
public:
    virtual ~Observer() = default;

    /// A run of instructions without a jump, from `position` up to and with `last`.
    virtual void executed(const Position& /*position*/, const Instruction& /*last*/) {}
    /// Before a load, a store or an atomic operation, with the address in each lane.
    virtual bool accessing(const Position& /*position*/, const Word* /*addresses*/) { return true; }
    /// One lane has accessed an address outside every object. If the run goes on, a read gives an undefined value and
    /// a write is lost.
    virtual bool strayed(const Position& /*position*/, Word /*address*/, bool /*isWrite*/) { return true; }
    /// One lane has written global memory.
    virtual void wrote(const Position& /*position*/, Word /*address*/, int /*size*/) {}
    virtual void watched(const Position& /*position*/, const Word* /*values*/) {}
};

Ending runKernel(const Bytecode& code, const RunOptions& options, GlobalMemory& memory,
                 const std::vector<Observer*>& observers);

} // namespace portside::sim
