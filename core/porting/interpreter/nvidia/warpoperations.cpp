// SPDX-License-Identifier: GPL-3.0-or-later
#include "warpoperations.h"

namespace portside::sim {

namespace {

/// Nothing if it is out of range.
std::optional<int> shuffleSource(ShuffleMode mode, int lane, Word offset, Word bounds)
{
    const int distance = int(offset % 32);
    const int segment = int(bounds >> 8 & 31);
    const int limit = (lane & segment) | (int(bounds % 32) & ~segment);
    const int source = mode == ShuffleMode::Up          ? lane - distance
                       : mode == ShuffleMode::Down      ? lane + distance
                       : mode == ShuffleMode::Butterfly ? lane ^ distance
                                                        : (lane & segment) | (distance & ~segment);
    return (mode == ShuffleMode::Up ? source >= limit : source <= limit) ? std::optional(source) : std::nullopt;
}

LaneMask lanesHolding(const Participants& lanes, Word value)
{
    LaneMask result = 0;
    forEachLane(lanes.lanes, [&](int lane) { result |= LaneMask{lanes.operands[0][lane] == value} << lane; });
    return result;
}

} // namespace

ShuffleResult shuffleSync(Assembler& code, ShuffleMode mode, Reg mask, Reg value, Reg lane, Reg bounds)
{
    const auto shuffle = [mode](const Participants& lanes, int own) {
        const int source = shuffleSource(mode, own, lanes.operands[1][own], lanes.operands[2][own]).value_or(own);
        return lanes.has(source) ? lanes.operands[0][source] : lanes.undefined & lowBits(32);
    };
    const auto isInRange = [mode](Word own, Word offset, Word limits) {
        return shuffleSource(mode, int(own), offset, limits).has_value();
    };
    return {code.syncedCrossLane({"shfl" + std::to_string(int(mode)), shuffle}, mask, value, lane, bounds),
            code.compute(isInRange, code.special(Special::Lane), lane, bounds)};
}

Reg voteSync(Assembler& code, VoteMode mode, Reg mask, Reg predicate)
{
    const auto vote = [mode](const Participants& lanes, int) -> Word {
        const LaneMask ayes = lanes.lanes & ~lanesHolding(lanes, 0);
        if (mode == VoteMode::Ballot)
            return ayes;
        return mode == VoteMode::Any ? ayes != 0 : ayes == lanes.lanes || (mode == VoteMode::Uniform && ayes == 0);
    };
    return code.syncedCrossLane({"vote" + std::to_string(int(mode)), vote}, mask, predicate);
}

Reg matchSync(Assembler& code, bool needsAll, Reg mask, Reg value)
{
    const auto match = [needsAll](const Participants& lanes, int own) {
        const LaneMask peers = lanesHolding(lanes, lanes.operands[0][own]);
        return needsAll && peers != lanes.lanes ? 0 : peers;
    };
    return code.syncedCrossLane({needsAll ? "match.all" : "match.any", match}, mask, value);
}

Reg reduceSync(Assembler& code, IntegerOp op, bool isSigned, Reg mask, Reg value)
{
    const auto reduce = [=](const Participants& lanes, int own) -> Word {
        // CUDA leaves the result undefined if a lane that takes part is not in the member mask.
        if ((lanes.lanes & ~lanes.operands[3][own]) != 0)
            return lanes.undefined & lowBits(32);
        Word result = lanes.operands[0][own];
        forEachLane(lanes.lanes & ~(LaneMask{1} << own),
                    [&](int lane) { result = applyInteger(op, 32, isSigned, result, lanes.operands[0][lane]); });
        return result;
    };
    return code.syncedCrossLane({"redux" + std::to_string(int(op)), reduce}, mask, value);
}

void syncWarp(Assembler& code, Reg mask)
{
    code.syncedCrossLane({"bar.warp", [](const Participants&, int) { return Word{0}; }}, mask);
}

Reg activeMask(Assembler& code)
{
    return code.crossLane({"activemask", [](const Participants& lanes, int) { return lanes.lanes; }});
}

} // namespace portside::sim
