// SPDX-License-Identifier: GPL-3.0-or-later
#include "arithmetic.h"

#include <bit>
#include <numeric>

namespace portside {
namespace {

constexpr Traits inheritedTraits = Trait::Varying | Trait::DependsOnWaveSize | Trait::BuiltinWarpSize |
                                   Trait::DevicePassOnly | Trait::AmdSpecific | Trait::Loaded | Trait::Changing |
                                   Trait::Passed | Trait::Capability | Trait::LockAttempt;
constexpr Traits pointerTraits = Trait::DevicePointer | Trait::Shared | Trait::Volatile;
constexpr Traits indexTraits = Trait::ThreadIndex | Trait::LaneIndex;
constexpr Traits maskTraits = Trait::LaneMask | Trait::ShiftedByLane | Trait::ShiftedConstant;

// Uses unsigned arithmetic, so that an overflow in the analysed code is not undefined behaviour here.
std::optional<qint64> fold(const QString& op, qint64 a, qint64 b)
{
    using Bits = quint64;
    const bool divisible = b != 0 && (b != -1 || a != std::numeric_limits<qint64>::min());
    const bool shiftable = b >= 0 && b < 64;
    const bool orEqual = op.endsWith('=');
    switch (op.isEmpty() ? 0 : op[0].unicode()) {
    case '+': return qint64(Bits(a) + Bits(b));
    case '-': return qint64(Bits(a) - Bits(b));
    case '*': return qint64(Bits(a) * Bits(b));
    case '/': return divisible ? std::optional(a / b) : std::nullopt;
    case '%': return divisible ? std::optional(a % b) : std::nullopt;
    case '^': return a ^ b;
    case '&': return op == "&" ? a & b : a != 0 && b != 0;
    case '|': return op == "|" ? a | b : a != 0 || b != 0;
    case '=': return a == b;
    case '!': return a != b;
    case '<':
        return op != "<<" ? std::optional<qint64>(a < b || (orEqual && a == b))
                          : (shiftable ? std::optional(qint64(Bits(a) << b)) : std::nullopt);
    case '>':
        return op != ">>" ? std::optional<qint64>(a > b || (orEqual && a == b))
                          : (shiftable ? std::optional(a >> b) : std::nullopt);
    case 'm': return op == "min" ? std::min(a, b) : std::max(a, b);
    default: return std::nullopt;
    }
}

std::optional<Number> fold(const QString& op, const Value& left, const Value& right, const CodeType& type)
{
    for (const Value* side : {&left, &right}) {
        const bool exact = side->fixed() && !side->has(Trait::Changing);
        if (exact && ((op == "&&" && side->is(0)) || (op == "||" && !side->is(0))))
            return op == "&&" ? Number{0, 0} : Number{1, 1};
    }
    // Only the maximum of a loop counter is known. That does not decide a comparison, nor bound the result of
    // subtracting the counter or dividing by it.
    const bool reverses = right.has(Trait::Changing) && (op == "-" || op == "/" || op == "%");
    if (!left.number || !right.number || reverses ||
        (type.kind == CodeType::Kind::Bool && (left.has(Trait::Changing) || right.has(Trait::Changing))))
        return std::nullopt;
    // `16 >> i` is largest in the first iteration.
    const Number second = op == ">>" && right.has(Trait::Changing) ? Number() : *right.number;
    const auto at32 = fold(op, left.number->at32, second.at32);
    const auto at64 = fold(op, left.number->at64, second.at64);
    const qint64 kept = type.bits == 32 && type.isUnsigned ? qint64{0xffffffff} : -1;
    return at32 && at64 ? std::optional(Number{*at32 & kept, *at64 & kept}) : std::nullopt;
}

Traits traitsOfCondition(const QString& op, const Value& left, const Value& right)
{
    const bool indexOnLeft = left.has(Trait::Varying) && !right.has(Trait::Varying | Trait::LaneIndex);
    const Value& index = indexOnLeft ? left : right;
    const Value& bound = indexOnLeft ? right : left;
    if (op == "==" || op == "!=") {
        const bool oneLane =
            index.has(indexTraits) && (!bound.has(Trait::Varying) || bound.has(Trait::LaneMask | Trait::Loaded));
        return oneLane ? Traits(op == "==" ? Trait::SelectsOneLane : Trait::SkipsOneLane)
                             .setFlag(Trait::OncePerWarp, index.has(Trait::LaneIndex))
                       : Traits();
    }
    const bool wholeWave = bound.number && bound.number->at64 >= 64;
    const bool withinWarp =
        index.has(indexTraits) && bound.number && bound.number->at32 <= 32 && op.startsWith(indexOnLeft ? '<' : '>');
    return Traits()
        .setFlag(Trait::BoundsThreads, index.has(Trait::Varying) && !wholeWave)
        .setFlag(Trait::WithinWarp, withinWarp);
}

Traits traitsOfMask(const QString& op, const Value& left, const Value& right)
{
    const Traits both = (left.traits | right.traits) & maskTraits;
    const auto picksBits = [](const Value& side) {
        return side.fixed() && *side.fixed() >= 0 && *side.fixed() < 0xffffffff;
    };
    if (op == "&")
        return picksBits(left) || picksBits(right) ? Traits() : both;
    if (op == "|" || op == "^" || (op == "-" && right.is(1)))
        return both;
    if (op != "<<" && op != ">>")
        return {};
    if (left.number && left.bits <= 32 && right.has(Trait::Varying) && !right.has(Trait::Loaded))
        return Trait::ShiftedByLane;
    if (left.is(0xffffffff) || left.is(-1) || (left.is(1) && op == "<<"))
        return Trait::ShiftedConstant;
    // Shifting by a warp's offset is how ported code picks its 32 lanes out of 64.
    return op == "<<" || right.has(Trait::LaneIndex) || right.is(1) ? left.traits & maskTraits : Traits();
}

bool staysInLowLanes(const QString& op, const Value& left, const Value& right)
{
    const std::optional<qint64> constant = right.has(Trait::AmdSpecific) ? std::nullopt : right.fixed();
    if (!constant || *constant < 0)
        return false;
    if (op == "+" || op == "|" || op == "^")
        return left.has(Trait::LowLane) && *constant < 32;
    return left.has(Trait::ThreadIndex) && ((op == "&" && *constant < 32) || (op == "%" && *constant <= 32));
}

qint32 perBlockOf(const QString& op, const Value& left, const Value& right)
{
    constexpr quint32 blocks = coordinate::block * 0b111;
    const Value& factor = left.number ? left : right;
    const Value& index = left.number ? right : left;
    const bool scales = op == "*" && (index.coordinates & blocks) != 0 && !index.has(Trait::Varying) &&
                        !factor.has(Trait::AmdSpecific | Trait::Changing);
    return scales ? qint32(factor.fixed().value_or(0)) : 0;
}

Traits traitsOf(const QString& op, const Value& left, const Value& right)
{
    const Traits both = left.traits | right.traits;
    Traits traits = both & inheritedTraits;
    if (isComparison(op))
        return (traits | traitsOfCondition(op, left, right)) & ~Traits(Trait::Capability);
    if ((op == "&&" || op == "||") && !(left.has(Trait::Varying) && right.has(Trait::Varying)))
        traits |= both & Trait::OncePerWarp;
    if (op == "&&")
        return traits | (both & (Trait::SelectsOneLane | Trait::BoundsThreads | Trait::WithinWarp));
    if (op == "||")
        return traits | (both & Trait::SkipsOneLane);
    traits |= traitsOfMask(op, left, right);
    // What is written to a stream does not become part of it.
    if (op == "<<" && !left.has(Trait::Capability))
        traits &= ~Traits(Trait::Capability);
    traits.setFlag(Trait::LowLane, staysInLowLanes(op, left, right));
    if (!both.testFlag(Trait::Varying))
        traits |= both & Trait::BlockSize;
    if (op == "+" || op == "-" || (op == "^" && right.number))
        return traits | (both & pointerTraits) |
               (both.testFlag(Trait::Loaded) && !(both & pointerTraits) ? Traits() : both & indexTraits);

    const std::optional<Number> group = groupSizeOf(op, right);
    if (group && group->at32 == 32 && left.has(Trait::ThreadIndex)) {
        const bool isLane = op == "%" || (op == "&" && right.number->at32 == 31);
        traits |= isLane ? Trait::LaneIndex : Trait::WarpIndex;
        traits.setFlag(Trait::DependsOnWaveSize, right.has(Trait::DependsOnWaveSize));
    }
    return traits;
}

QList<Source> sourcesOf(const QString& op, const Value& left, const Value& right)
{
    QList<Source> sources;
    for (const Value* side : {&left, &right}) {
        const Value& other = side == &left ? right : left;
        for (Source source : side->sources) {
            const bool divides = side == &right && (op == "/" || op == "%" || op == ">>" || op == "&");
            if (source.role == Source::Role::Whole) {
                source.role = divides ? Source::Role::Divisor
                                      : (op == "*" || op == "<<" ? Source::Role::Factor : Source::Role::Term);
                source.partner = qHashMulti(other.identity, other.addend.at32);
            }
            if (sources.size() < Value::maxSources && !sources.contains(source))
                sources.append(source);
        }
    }
    return sources;
}

std::optional<qint64> stepOf(const QString& op, const Value& left, const Value& right)
{
    const std::optional<qint64> first = left.stepAlongX();
    const std::optional<qint64> second = right.stepAlongX();
    const auto constantOf = [](const Value& side) { return side.has(Trait::Changing) ? std::nullopt : side.fixed(); };
    if (!first || !second)
        return std::nullopt;
    if (*first == 0 && *second == 0)
        return 0;
    if (op == "+" || op == "-")
        return fold(op, *first, *second);
    if ((op == "*" || op == "<<") && constantOf(right))
        return fold(op, *first, *right.fixed());
    return op == "*" && constantOf(left) ? fold(op, *left.fixed(), *second) : std::nullopt;
}

quint32 coordinatesOf(const QString& op, const Value& left, const Value& right)
{
    const quint32 both = left.coordinates | right.coordinates;
    if ((left.coordinates & coordinate::ofThreads) == 0)
        return both;
    return both | (op == "/" || op == ">>" ? coordinate::quotient : 0) |
           (op == "%" || op == "&" ? coordinate::remainder : 0);
}

Uniformity runsOf(qint64 threads, bool countsRuns = false)
{
    return {qint8(std::gcd(threads, qint64{Uniformity::wavefront})), countsRuns && threads < Uniformity::wavefront};
}

// Follows a thread's rank through the arithmetic that finds its warp or its tile, and through tests of those.
Uniformity uniformityOf(const QString& op, const Value& left, const Value& right)
{
    const Uniformity ofBoth = runsOf(std::min(left.sameForThreads(), right.sameForThreads()));
    const bool isRankOnLeft = left.uniformity.countsRuns;
    const Value& rank = isRankOnLeft ? left : right;
    const Value& other = isRankOnLeft ? right : left;
    if (!rank.uniformity.countsRuns || other.sameForThreads() < Uniformity::wavefront)
        return ofBoth;
    const qint64 run = quint8(rank.uniformity.threads);
    if (op == "+" && !other.number && (other.coordinates & coordinate::block) != 0)
        return rank.uniformity;
    if (!other.number || other.has(Trait::Changing))
        return ofBoth;

    const qint64 constant = qint32(other.number->at32);
    if (isComparison(op) && op != "==" && op != "!=") {
        const bool includesConstant = op == "<=" || op == ">";
        return runsOf((constant + int(includesConstant == isRankOnLeft)) * run);
    }
    if ((op == "+" || (isRankOnLeft && (op == "-" || op == "%"))) && constant * run % Uniformity::wavefront == 0)
        return rank.uniformity;
    if (op == "&")
        return (constant + 1) * run % Uniformity::wavefront == 0 && std::has_single_bit(quint64(constant + 1))
                   ? rank.uniformity
                   : runsOf(constant * run);
    if (const std::optional<Number> size = groupSizeOf(op, right); size && isRankOnLeft && op != "%")
        return runsOf(qint32(size->at32) * run, std::has_single_bit(quint64(size->at32)));
    return ofBoth;
}

void addLargest(Value& result, const QString& op, const Value& left, const Value& right)
{
    const std::optional<qint64> first = left.numberOrLargest(32);
    const std::optional<qint64> second = right.numberOrLargest(32);
    if (first >= 0 && second >= 0 &&
        (op == "*" || op == "+" || op == "min" || op == "max" || (op == "/" && right.number))) {
        result.largest = fold(op, *first, *second);
        result.traits |= (left.traits | right.traits) & Trait::Capped;
    } else if (op == "min" && (left.number || right.number)) {
        result.largest = left.number ? first : second;
        result.traits |= Trait::Capped;
    }
}

const Value& moreInformative(const Value& left, const Value& right)
{
    const auto rank = [](const Value& side) {
        return std::tuple(side.trail != nullptr, side.has(Trait::LaneMask | Trait::Capability | Trait::DevicePointer),
                          side.has(Trait::DependsOnWaveSize), !side.sources.isEmpty());
    };
    return rank(right) > rank(left) ? right : left;
}

} // namespace

bool isComparison(const QString& op)
{
    return op == "==" || op == "!=" || op == "<" || op == "<=" || op == ">" || op == ">=";
}

std::optional<Number> groupSizeOf(const QString& op, const Value& divisor)
{
    if (!divisor.number || divisor.has(Trait::Changing))
        return std::nullopt;
    const auto sizeOf = [&](qint64 value) -> qint64 {
        if (op == ">>")
            return value >= 0 && value < 16 ? qint64{1} << value : 0;
        if (op == "&")
            return qint32(value) < 0 ? -qint64{qint32(value)} : qint64{qint32(value)} + 1;
        return op == "%" || op == "/" ? value : 0;
    };
    const Number size{sizeOf(divisor.number->at32), sizeOf(divisor.number->at64)};
    return size.at32 > 0 ? std::optional(size) : std::nullopt;
}

Value applyBinary(const QString& op, const Value& left, const Value& right, const CodeType& type)
{
    if (op == ",")
        return right;
    Value result{.number = fold(op, left, right, type),
                 .traits = traitsOf(op, left, right),
                 .trail = moreInformative(left, right).trail,
                 .step = stepOf(op, left, right),
                 .coordinates = coordinatesOf(op, left, right),
                 .perBlock = perBlockOf(op, left, right),
                 .uniformity = uniformityOf(op, left, right)};
    // A lane mask is 64 bits wide under HIP although Clang saw 32 bits, and so is a value computed from it.
    const bool widened = result.has(Trait::LaneMask) && (left.bits == 64 || right.bits == 64);
    result.bits = widened ? 64
                          : (result.has(Trait::AmdSpecific)
                                 ? 0
                                 : std::max<int>(type.bits, type.bits ? 0 : std::max(left.bits, right.bits)));
    if (type.kind != CodeType::Kind::Bool)
        result.sources = sourcesOf(op, left, right);
    result.origin = left.origin.file ? left.origin : right.origin;
    if (!result.number && !result.has(Trait::Changing))
        addLargest(result, op, left, right);
    if (op == "min" || op == "max")
        result.traits |= (left.traits | right.traits) & Trait::Approximate;
    if (result.number) {
        result.addend = *result.number;
    } else if (op == "+" || ((op == "-" || op == "^") && right.number)) {
        const auto sum = [&](qint64 a, qint64 b) { return *fold(op == "-" ? "-" : "+", a, b); };
        result.identity = left.identity + right.identity;
        result.addend = {sum(left.addend.at32, right.addend.at32), sum(left.addend.at64, right.addend.at64)};
    } else {
        result.identity = qHashMulti(left.identity, right.identity, op, left.addend.at32, right.addend.at32);
    }
    return result;
}

Value applyUnary(const QString& op, const Value& operand, const CodeType& type)
{
    if (op == "~")
        return applyBinary("^", operand, {.number = Number{-1, -1}, .bits = operand.bits, .addend = {-1, -1}}, type);
    if (op == "-")
        return applyBinary("-", Value::ofNumber({}), operand, type);
    return op == "!" ? applyBinary("==", operand, Value::ofNumber({}), type) : operand;
}

} // namespace portside
