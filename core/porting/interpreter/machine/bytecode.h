// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

/// A kernel as the interpreter runs it: one list of scalar instructions, with every call inlined. The blocks of a loop
/// are contiguous and end in one backward jump, so running the lanes at the lowest position first makes them
/// reconverge where the hardware does.

namespace portside::sim {

/// One scalar of one lane, extended with zeros.
using Word = std::uint64_t;
using LaneMask = std::uint64_t;
inline constexpr int maxLanes = 64;

constexpr Word lowBits(int count)
{
    return count >= 64 ? ~Word{0} : (Word{1} << count) - 1;
}

constexpr std::int64_t signExtended(Word value, int bits)
{
    return std::int64_t(value << (64 - bits)) >> (64 - bits);
}

template <typename Visitor>
void forEachLane(LaneMask lanes, const Visitor& visit)
{
    for (; lanes != 0; lanes &= lanes - 1)
        visit(std::countr_zero(lanes));
}

/// The type of a scalar. A pointer is an integer.
struct Type {
    enum class Kind : std::uint8_t { Integer, Float, BFloat };
    Kind kind = Kind::Integer;
    int bits = 32;

    static constexpr Type integer(int bits) { return {Kind::Integer, bits}; }
    constexpr int bytes() const { return (bits + 7) / 8; }
    constexpr bool isFloat() const { return kind != Kind::Integer; }
    bool operator==(const Type&) const = default;
};

inline constexpr Type i8 = Type::integer(8);
inline constexpr Type i16 = Type::integer(16);
inline constexpr Type i32 = Type::integer(32);
inline constexpr Type i64 = Type::integer(64);
inline constexpr Type f16{Type::Kind::Float, 16};
inline constexpr Type bf16{Type::Kind::BFloat, 16};
inline constexpr Type f32{Type::Kind::Float, 32};
inline constexpr Type f64{Type::Kind::Float, 64};

/// A register, or with a negative index a constant. The default is the constant 0.
struct Reg {
    int index = -1;

    bool isConstant() const { return index < 0; }
};

enum class Special : std::uint8_t {
    ThreadX,
    ThreadY,
    ThreadZ,
    BlockX,
    BlockY,
    BlockZ,
    BlockSizeX,
    BlockSizeY,
    BlockSizeZ,
    GridSizeX,
    GridSizeY,
    GridSizeZ,
    Lane,
    /// The index of the warp or wavefront in its block.
    Wavefront,
    DynamicSharedBytes,
    Clock,
    /// The run's `OutOfRange`.
    OutOfRange,
};

/// Whose results a run gives where C++ defines none: for a shift by the width or more, and for a negative float that is
/// converted to an unsigned integer.
enum class OutOfRange : std::uint8_t { AsOnNvidia, AsOnAmd, AsOnAmdExceptShiftsByWidth };

/// The same kind of register for the axis 0, 1 or 2.
constexpr Special alongAxis(Special x, int axis)
{
    return Special(int(x) + axis);
}

inline constexpr int maxOperands = 4;
/// For each operand, its value in every lane.
using OperandRows = std::array<const Word*, maxOperands>;

/// What a cross-lane operation sees.
struct Participants {
    OperandRows operands;
    /// The operands of other lanes must not be read.
    LaneMask lanes = 0;
    /// Stands for a value that the hardware leaves undefined. It changes from run to run.
    Word undefined = 0;

    bool has(Word lane) const { return lane < maxLanes && (lanes >> lane & 1) != 0; }
};

using Computation = std::function<void(Word* result, const OperandRows& operands, LaneMask lanes)>;
/// Gives the new value in memory.
using AtomicUpdate = std::function<Word(Word old, Word first, Word second)>;

struct CrossLaneOperation {
    /// Lanes that wait for each other must be at operations of the same name.
    std::string name;
    std::function<Word(const Participants&, int lane)> resultOf;
};

enum class Opcode : std::uint8_t {
    Compute,
    ReadSpecial,
    /// Operands: the address.
    Load,
    /// Operands: the address and the value.
    Store,
    /// Operands: the address and those of the update. The result is the old value.
    Atomic,
    /// Operands: the destination, the source and the size.
    Copy,
    /// Operands: the destination, the byte and the size.
    Fill,
    /// Among the lanes that are active.
    CrossLane,
    /// The last operand is a mask of lanes, which wait for each other first.
    SyncedCrossLane,
    /// Operands: the barrier's number, the count of threads or 0 for all, and a predicate. The result is the number of
    /// threads whose predicate is set.
    Barrier,
    /// Counts towards a barrier and goes on.
    Arrive,
    GridBarrier,
    /// Shows its operand to the observers, and changes nothing.
    Watch,
    Jump,
    /// Jumps in the lanes whose operand is not 0.
    Branch,
    Exit,
    Trap,
    /// Something that the interpreter lacks.
    Unsupported,
    /// A recursion that is deeper than was inlined.
    DepthLimit,
};

struct Instruction {
    Opcode opcode = Opcode::Exit;
    /// Of a memory access or a watched value.
    Type type;
    /// What the address of a memory access is said to be a multiple of.
    int alignment = 1;
    /// Marks an access through which threads may wait for each other, and the backward jump of a loop that has one.
    bool mayWait = false;
    Reg result;
    std::array<Reg, maxOperands> operands;
    /// Unless it is a constant, the instruction runs only in the lanes where this is not 0.
    Reg guard;
    /// The target of a jump, a `Special`, or an index into the table that the opcode uses.
    int detail = 0;
    /// An index into `locations`.
    int location = 0;
};

/// The innermost line of the repository that an instruction was inlined from.
struct CodeLocation {
    QString file;
    int line = 0;
    QString function;
};

/// A variable in shared or private memory.
struct LocalObject {
    QString name;
    /// Within the block's or the thread's memory.
    int offset = 0;
    int size = 0;
};

struct Bytecode {
    int lanes = 32;
    /// Whether the lanes of a wavefront share one program counter, as on AMD, or make progress on their own.
    bool runsInLockstep = false;
    std::vector<Instruction> instructions;
    int registerCount = 0;
    /// Each constant is repeated `maxLanes` times.
    std::vector<Word> constants;
    std::vector<Computation> computations;
    std::vector<AtomicUpdate> atomicUpdates;
    std::vector<CrossLaneOperation> crossLaneOperations;
    /// For `Watch`, `Trap` and `Unsupported`.
    std::vector<QString> names;
    /// The first stands for none.
    std::vector<CodeLocation> locations{{}};
    /// The first is dynamic shared memory, whose size the launch gives.
    std::vector<LocalObject> sharedObjects{{}};
    std::vector<LocalObject> privateObjects;
    int sharedBytes = 0;
    int privateBytes = 0;
};

} // namespace portside::sim
