// SPDX-License-Identifier: GPL-3.0-or-later
#include "ptxinstruction.h"
#include "warpoperations.h"

namespace portside::sim {

namespace {

/// The forms from before `.sync` work among the active lanes.
Reg memberMask(PtxInstruction& in, bool isSynced, size_t index)
{
    return isSynced ? in.read(index, ptxU32) : activeMask(in.code);
}

void lowerShuffle(PtxInstruction& in)
{
    const bool isSynced = in.take("sync");
    const auto mode = ShuffleMode(in.takeOneOf("up down bfly idx"));
    in.takeOneOf("b32");
    const ShuffleResult result = shuffleSync(in.code, mode, memberMask(in, isSynced, 4), in.read(1, ptxU32),
                                             in.read(2, ptxU32), in.read(3, ptxU32));
    in.writeWithPredicate(ptxU32, result.value, result.isInRange);
}

void lowerVote(PtxInstruction& in)
{
    const bool isSynced = in.take("sync");
    const auto mode = VoteMode(in.takeOneOf("all any uni ballot"));
    const PtxType type = in.takeIntegerType(1);
    in.write(type, voteSync(in.code, mode, memberMask(in, isSynced, 2), in.read(1, ptxPredicate)));
}

void lowerMatch(PtxInstruction& in)
{
    in.takeOneOf("sync");
    const bool needsAll = in.takeOneOf("any all") == 1;
    const PtxType type = in.takeIntegerType(32);
    const Reg peers = matchSync(in.code, needsAll, in.read(2, ptxU32), in.read(1, type));
    in.writeWithPredicate(ptxU32, peers, needsAll ? compare(in.code, holds::ifGreater, i32, false, peers, {}) : Reg());
}

void lowerWarpReduction(PtxInstruction& in)
{
    using enum IntegerOp;
    in.takeOneOf("sync");
    const IntegerOp op = std::array{Add, Minimum, Maximum, And, Or, Xor}[in.takeOneOf("add min max and or xor")];
    const bool isSigned = in.takeOneOf("s32 u32 b32") == 0;
    in.write(ptxU32, reduceSync(in.code, op, isSigned, in.read(2, ptxU32), in.read(1, ptxU32)));
}

void lowerElection(PtxInstruction& in)
{
    in.takeOneOf("sync");
    const Reg lane = in.code.special(Special::Lane);
    const Reg leader = reduceSync(in.code, IntegerOp::Minimum, false, in.read(1, ptxU32), lane);
    in.writeWithPredicate(ptxU32, leader, compare(in.code, holds::ifEqual, i32, false, leader, lane));
}

void lowerActiveMask(PtxInstruction& in)
{
    in.takeOneOf("b32");
    in.write(ptxU32, activeMask(in.code));
}

void lowerBarrierReduction(PtxInstruction& in)
{
    enum Reduction { Count, All, Any };
    const int reduction = in.takeOneOf("popc and or");
    const PtxType type = in.takeIntegerType(1);
    const auto isZero = [&](Reg value) { return compare(in.code, holds::ifEqual, i32, false, value, {}); };
    const bool hasCount = in.operandCount() > 3;
    const Reg predicate = in.read(hasCount ? 3 : 2, ptxPredicate);
    const Reg votes = in.code.barrier(in.read(1, ptxU32), hasCount ? in.read(2, ptxU32) : Reg(),
                                      reduction == All ? isZero(predicate) : predicate);
    in.write(type, reduction == Count ? votes : reduction == All ? isZero(votes) : isZero(isZero(votes)));
}

void lowerBarrier(PtxInstruction& in)
{
    enum Action { Sync, Arrive, Reduce };
    in.take("cta");
    in.take("aligned");
    const int action = in.takeOneOf("sync arrive red");
    if (action == Reduce)
        lowerBarrierReduction(in);
    else if (action == Arrive)
        in.code.arrive(in.read(0, ptxU32), in.read(1, ptxU32));
    else if (in.take("warp"))
        syncWarp(in.code, in.read(0, ptxU32));
    else
        in.code.barrier(in.read(0, ptxU32), in.operandCount() > 1 ? in.read(1, ptxU32) : Reg());
}

/// Memory is sequentially consistent here.
void lowerFence(PtxInstruction& in)
{
    in.takeAnyOf("sc acq_rel acquire release");
    in.takeOneOf("cta gl gpu sys");
}

/// For instructions that affect only timing and profiling.
void lowerPause(PtxInstruction& in)
{
    in.takeAnyOf("u32 mask");
    in.read(0, ptxU32);
}

/// A kernel is simulated alone, so there is none to wait for or to start.
void lowerGridDependency(PtxInstruction& in)
{
    in.takeAnyOf("wait launch_dependents");
}

void lowerStop(PtxInstruction& in)
{
    in.finish();
    in.code.stop(in.opcode() == "exit" ? Opcode::Exit : Opcode::Trap, "trap");
}

} // namespace

PtxHandlers ptxSynchronizationHandlers()
{
    static constexpr auto handlers = std::to_array<PtxHandler>({
        {"shfl", lowerShuffle},
        {"vote", lowerVote},
        {"match", lowerMatch},
        {"redux", lowerWarpReduction},
        {"elect", lowerElection},
        {"activemask", lowerActiveMask},
        {"bar barrier", lowerBarrier},
        {"membar fence", lowerFence},
        {"nanosleep pmevent", lowerPause},
        {"griddepcontrol", lowerGridDependency},
        {"exit trap brkpt", lowerStop},
    });
    return handlers;
}

} // namespace portside::sim
