// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/program/program.h"
#include "core/base/model/finding.h"

#include <memory>

namespace portside {

/// A location in a source file: the file and a byte range.
struct Place {
    const ProgramFile* file = nullptr;
    Range range;

    bool operator==(const Place&) const = default;
    friend size_t qHash(const Place& place, size_t seed = 0)
    {
        return qHashMulti(seed, place.file, place.range.begin, place.range.end);
    }
    bool isCompiledForAmd() const { return file && file->isCompiledForAmd(range.begin); }
    /// The index of its first token.
    int token() const { return file->text().tokenAt(range.begin); }
    /// The source text, on one line and shortened if it is long.
    QString text() const;
};

/// An integer's value for each of the two wavefront sizes.
struct Number {
    qint64 at32 = 0;
    qint64 at64 = 0;

    bool operator==(const Number&) const = default;
    qint64 at(int lanes) const { return lanes == 64 ? at64 : at32; }
};

/// What is known about a value apart from its number.
enum class Trait {
    /// Differs between threads.
    Varying = 1 << 0,
    /// Grows by one from a thread to the next.
    ThreadIndex = 1 << 1,
    LaneIndex = 1 << 2,
    WarpIndex = 1 << 3,
    /// Comes from `blockDim`.
    BlockSize = 1 << 4,
    /// Depends on the wavefront size.
    DependsOnWaveSize = 1 << 5,
    /// Comes from the built-in `warpSize`, which ROCm 7 does not allow in constant expressions.
    BuiltinWarpSize = 1 << 6,
    /// Comes from a macro that is defined only in the device compilation pass.
    DevicePassOnly = 1 << 7,
    /// The project gives the AMD build its own value or type for it.
    AmdSpecific = 1 << 8,
    /// One bit for each lane of the wavefront.
    LaneMask = 1 << 9,
    /// A 32-bit constant shifted by a lane's number.
    ShiftedByLane = 1 << 10,
    /// Read from memory.
    Loaded = 1 << 11,
    /// Changes from one loop iteration to the next. Its number is then its maximum.
    Changing = 1 << 12,
    /// Came in through a parameter, so other callers may pass another value.
    Passed = 1 << 13,
    /// The major or minor compute capability.
    Capability = 1 << 14,
    DevicePointer = 1 << 15,
    Shared = 1 << 16,
    Volatile = 1 << 17,
    /// Is the address of a variable, and carries that variable's value.
    AddressOf = 1 << 18,
    /// The outcome of an atomic operation that tries to take a lock.
    LockAttempt = 1 << 19,
    /// These say which threads pass a condition.
    SelectsOneLane = 1 << 20,
    SkipsOneLane = 1 << 21,
    BoundsThreads = 1 << 22,
    WithinWarp = 1 << 23,
    /// A run of bits that was made by shifting a 32-bit constant.
    ShiftedConstant = 1 << 24,
    /// An array element exactly as it was read.
    Element = 1 << 25,
    /// The population count of a lane mask.
    LaneCount = 1 << 26,
    /// A thread index that was masked, or reduced by `%`, to stay below 32.
    LowLane = 1 << 27,
    /// `Value::largest` is only a bound, as from `min`, and the value may never reach it.
    Capped = 1 << 28,
    /// The unchanged result of an approximate division.
    Approximate = 1 << 29,
    /// A condition that tests for one lane, and so picks a thread in every warp.
    OncePerWarp = 1 << 30,
};
Q_DECLARE_FLAGS(Traits, Trait)
Q_DECLARE_OPERATORS_FOR_FLAGS(Traits)

/// A constant that went into a value, and that could be the warp size or be derived from it.
struct Source {
    enum class Role { Whole, Factor, Divisor, Term };

    qint64 value = 0;
    /// Where the function writes it, as a literal or by name.
    Place written;
    /// The name of the macro or constant that holds it; empty for a literal.
    QString name;
    Place definition;
    /// Its role in the first arithmetic operation that used it.
    Role role = Role::Whole;
    /// A hash of the other operand of that operation.
    size_t partner = 0;

    bool operator==(const Source&) const = default;
};

/// One step in a value's history, such as being passed as an argument. Each link points to the previous one.
struct Link {
    enum class Kind { Named, Argument, TemplateArgument, Mask, Allocation, Capability };

    Kind kind;
    QString name;
    std::optional<Number> number;
    Place place;
    std::shared_ptr<const Link> earlier;
};

/// Bits that say what an index was computed from. An array element has the bits of its index.
namespace coordinate {
/// Shifted by 0, 1 or 2 for x, y and z.
constexpr quint32 thread = 1 << 0;
constexpr quint32 block = 1 << 3;
/// The row and the column that one flat index is split into.
constexpr quint32 quotient = 1 << 6;
constexpr quint32 remainder = 1 << 7;
constexpr quint32 ofThreads = 0xff;
/// Shifted by the depth of the loop whose counter it is.
constexpr quint32 loop = 1 << 8;
} // namespace coordinate

/// Which neighbouring threads of a block have the same value.
struct Uniformity {
    static constexpr int wavefront = 64;

    /// The threads agree in aligned runs of this length, a power of two up to `wavefront`. 0 leaves it to `Varying`.
    qint8 threads = 0;
    /// Whether the value grows by one from each run to the next, as `threadIdx.x / 32` does.
    bool countsRuns = false;
};

/// An abstract value: what the analysis knows about an expression without running the program.
struct Value {
    std::optional<Number> number;
    Traits traits;
    /// The width of its integer type under HIP; 0 when that is unknown.
    int bits = 0;
    /// Two values with the same identity differ only by their addends.
    size_t identity = 0;
    Number addend;
    QList<Source> sources;
    std::shared_ptr<const Link> trail;
    /// Where the value was made: the shift that built a mask, or the initial value of a loop counter.
    Place origin;
    /// The extents of an array, outermost first.
    QList<qint64> extents;
    std::shared_ptr<const QMap<QString, Value>> members;
    /// If the value is a function, the key of its body.
    QString function;
    /// For a varying value, how much it grows from one `threadIdx.x` to the next. For a pointer, this is in elements.
    std::optional<qint64> step;
    quint32 coordinates = 0;
    /// For `blockIdx` times a constant, that constant.
    qint32 perBlock = 0;
    Uniformity uniformity;
    /// For a value without a number, the largest constant that it may be.
    std::optional<qint64> largest;
    /// For the address of a local variable, its function and its number there.
    std::pair<const void*, int> pointee{nullptr, 0};

    static Value ofNumber(Number number, Traits traits = {});

    static constexpr int maxSources = 6;

    bool has(Traits any) const { return bool(traits & any); }
    /// Whether the value is still default-constructed, as opposed to being marked unknown.
    bool isBlank() const { return identity == 0 && !number && !traits && !members && function.isEmpty(); }
    /// The value's number, if it is the same for both wavefront sizes.
    std::optional<qint64> fixed() const;
    std::optional<qint64> numberOrLargest(int lanes) const { return number ? number->at(lanes) : largest; }
    std::optional<qint64> stepAlongX() const { return has(Trait::Varying) ? step : 0; }
    /// How many neighbouring threads are known to have the same value.
    int sameForThreads() const;
    /// Notes that the value depends on something that is the same for only so many threads.
    void limitUniformity(int threads);
    bool is(qint64 constant) const { return fixed() == constant; }
    Value member(const QString& name) const;
    Value withMember(const QString& name, const Value& value) const;
    /// An array remembers only the lane masks and lane indexes among its elements, in the member `[]`.
    Value withElement(const Value& element) const;
    /// Adds a link if anything about the value could end up in a finding.
    Value linked(Link::Kind kind, const QString& name, const Place& place) const;
    /// The value's history as the steps of a finding, the earliest first.
    QList<Step> steps() const;
    /// A hash that is equal for values that no rule could tell apart.
    size_t signature() const;
};

/// Merges the values of two branches into what is known of a value that may come from either.
Value either(const Value& left, const Value& right);

Step stepAt(const Message& text, const Place& place);

} // namespace portside
