// SPDX-License-Identifier: GPL-3.0-or-later
#include "irlowering.h"

#include <llvm/IR/Operator.h>

#include <cmath>

namespace portside::sim {

namespace {

using Op = llvm::Instruction;

AtomicUpdate atomicUpdateOf(llvm::AtomicRMWInst::BinOp operation, Type type)
{
    using Rmw = llvm::AtomicRMWInst;
    const auto integer = [type](IntegerOp op, bool isSigned = false) {
        return [=](Word old, Word value, Word) { return applyInteger(op, type.bits, isSigned, old, value); };
    };
    const auto real = [type](double (*function)(double, double)) {
        return [=](Word old, Word value, Word) {
            return encodeFloat(function(decodeFloat(old, type), decodeFloat(value, type)), type);
        };
    };
    switch (operation) {
    case Rmw::Xchg: return [](Word, Word value, Word) { return value; };
    case Rmw::Add: return integer(IntegerOp::Add);
    case Rmw::Sub: return integer(IntegerOp::Subtract);
    case Rmw::And: return integer(IntegerOp::And);
    case Rmw::Or: return integer(IntegerOp::Or);
    case Rmw::Xor: return integer(IntegerOp::Xor);
    case Rmw::Max:
    case Rmw::UMax: return integer(IntegerOp::Maximum, operation == Rmw::Max);
    case Rmw::Min:
    case Rmw::UMin: return integer(IntegerOp::Minimum, operation == Rmw::Min);
    case Rmw::Nand: return [](Word old, Word value, Word) { return ~(old & value); };
    case Rmw::UIncWrap: return [](Word old, Word limit, Word) { return old >= limit ? 0 : old + 1; };
    case Rmw::UDecWrap: return [](Word old, Word limit, Word) { return old == 0 || old > limit ? limit : old - 1; };
    case Rmw::FAdd: return real([](double a, double b) { return a + b; });
    case Rmw::FSub: return real([](double a, double b) { return a - b; });
    case Rmw::FMax: return real(maximumNumber);
    case Rmw::FMin: return real(minimumNumber);
    default: throw Unsupported("atomicrmw " + toQString(Rmw::getOperationName(operation)));
    }
}

llvm::APInt applyWide(unsigned opcode, const llvm::APInt& left, const llvm::APInt& right)
{
    switch (opcode) {
    case Op::Add: return left + right;
    case Op::Sub: return left - right;
    case Op::Mul: return left * right;
    case Op::Shl: return left.shl(right);
    case Op::LShr: return left.lshr(right);
    case Op::AShr: return left.ashr(right);
    case Op::UDiv: return right.isZero() ? ~right : left.udiv(right);
    case Op::SDiv: return right.isZero() ? ~right : left.sdiv(right);
    case Op::URem: return right.isZero() ? left : left.urem(right);
    default: return right.isZero() ? left : left.srem(right);
    }
}

// NVIDIA gives 0 for a negative number. For a byte, AMD converts to a signed integer. For 64 bits, it converts each
// half by itself, and only the upper one is clamped.
Reg convertToByteOrLong(Assembler& code, Reg value, Type from, int bits)
{
    const auto converted = [from, bits](Word word, Word mode) {
        const double number = std::trunc(decodeFloat(word, from));
        const bool isOnAmd = OutOfRange(mode) != OutOfRange::AsOnNvidia;
        if (bits == 8)
            return floatToInteger(number, 32, isOnAmd) & lowBits(8);
        if (!isOnAmd || number >= 0)
            return floatToInteger(number, 64, false);
        const double lower = number - std::ldexp(std::floor(std::ldexp(number, -32)), 32);
        return floatToInteger(decodeFloat(encodeFloat(lower, from), from), 32, false);
    };
    return code.compute(converted, value, code.special(Special::OutOfRange));
}

} // namespace

Lowering::Regs Lowering::lowerOperator(const llvm::User& user, unsigned opcode)
{
    if (Op::isCast(opcode))
        return lowerCast(user, opcode);
    switch (opcode) {
    case Op::GetElementPtr: return {lowerAddress(user)};
    case Op::Freeze: return regsOf(user.getOperand(0));
    case Op::Fence: return {};
    case Op::Alloca: {
        const auto& allocation = llvm::cast<llvm::AllocaInst>(user);
        const std::optional<llvm::TypeSize> size = allocation.getAllocationSize(m_layout);
        if (!size)
            throw Unsupported({});
        return {m_code.privateObject({}, *size)};
    }
    case Op::Load: {
        const auto& load = llvm::cast<llvm::LoadInst>(user);
        return loadScalars(regOf(load.getPointerOperand()), load.getType(), int(load.getAlign().value()),
                           !load.isSimple());
    }
    case Op::Store: {
        const auto& store = llvm::cast<llvm::StoreInst>(user);
        const Scalars scalars = scalarsOf(store.getValueOperand()->getType());
        for (const auto [value, type, offset] :
             llvm::zip(regsOf(store.getValueOperand()), scalars.types, scalars.offsets))
            m_code.store({offsetBy(regOf(store.getPointerOperand()), offset), type,
                          offset == 0 ? int(store.getAlign().value()) : 1},
                         value);
        return {};
    }
    case Op::AtomicRMW:
    case Op::AtomicCmpXchg: return lowerAtomic(llvm::cast<Op>(user));
    case Op::Select: {
        const Regs conditions = regsOf(user.getOperand(0));
        Regs results;
        for (const auto [ifSet, ifClear] : llvm::zip(regsOf(user.getOperand(1)), regsOf(user.getOperand(2))))
            results.push_back(select(m_code, conditions[results.size() % conditions.size()], ifSet, ifClear));
        return results;
    }
    case Op::ExtractValue:
    case Op::InsertValue:
    case Op::ExtractElement:
    case Op::InsertElement:
    case Op::ShuffleVector: return lowerElementAccess(user, opcode);
    default: break;
    }
    if (!Op::isBinaryOp(opcode) && !llvm::isa<llvm::CmpInst, llvm::UnaryOperator>(user))
        throw Unsupported({});
    const llvm::Value* left = user.getOperand(0);
    const llvm::Value* right = user.getOperand(user.getNumOperands() - 1);
    if (left->getType()->getScalarSizeInBits() > 64 && !Op::isBitwiseLogicOp(opcode))
        return lowerWideInteger(user, opcode);
    Regs results;
    for (const auto [type, a, b] : llvm::zip(scalarsOf(left->getType()).types, regsOf(left), regsOf(right)))
        results.push_back(lowerScalar(user, opcode, type, a, b));
    return results;
}

Reg Lowering::lowerScalar(const llvm::User& user, unsigned opcode, Type type, Reg left, Reg right)
{
    const auto integer = [&](IntegerOp op, bool isSigned = false) {
        return integerOp(m_code, op, type.bits, isSigned, left, right);
    };
    const auto shift = [&](IntegerOp op, bool isSigned) {
        if (m_code.valueOf(right).value_or(type.bits) >= Word(type.bits)) {
            const auto wrapped = [width = Word(type.bits > 32 ? 64 : 32)](Word count, Word mode) {
                const bool wraps = OutOfRange(mode) == OutOfRange::AsOnAmd ||
                                   (OutOfRange(mode) != OutOfRange::AsOnNvidia && count != width);
                return wraps ? count % width : count;
            };
            right = m_code.compute(wrapped, right, m_code.special(Special::OutOfRange));
        }
        return integer(op, isSigned);
    };
    switch (opcode) {
    case Op::Add: return integer(IntegerOp::Add);
    case Op::Sub: return integer(IntegerOp::Subtract);
    case Op::Mul: return integer(IntegerOp::Multiply);
    case Op::And: return integer(IntegerOp::And);
    case Op::Or: return integer(IntegerOp::Or);
    case Op::Xor: return integer(IntegerOp::Xor);
    case Op::UDiv:
    case Op::SDiv: return integer(IntegerOp::Divide, opcode == Op::SDiv);
    case Op::URem:
    case Op::SRem: return integer(IntegerOp::Remainder, opcode == Op::SRem);
    case Op::Shl: return shift(IntegerOp::ShiftLeft, false);
    case Op::LShr:
    case Op::AShr: return shift(IntegerOp::ShiftRight, opcode == Op::AShr);
    case Op::FAdd: return floatOp(m_code, FloatOp::Add, type, left, right);
    case Op::FSub: return floatOp(m_code, FloatOp::Subtract, type, left, right);
    case Op::FMul: return floatOp(m_code, FloatOp::Multiply, type, left, right);
    case Op::FDiv: return floatOp(m_code, FloatOp::Divide, type, left, right);
    case Op::FRem:
        return floatFunction(m_code, [](double a, double b, double) { return std::fmod(a, b); }, type, left, right);
    case Op::FNeg:
        return integerOp(m_code, IntegerOp::Xor, type.bits, false, left, m_code.constant(Word{1} << (type.bits - 1)));
    default: break;
    }
    const auto& comparison = llvm::cast<llvm::CmpInst>(user);
    const llvm::DILocation* location = comparison.getDebugLoc();
    if (location && repositoryLocationOf(location).line == int(location->getLine()))
        noteComparedValue(comparison.getOperand(1));
    return compareAsLlvm(m_code, comparison.getPredicate(), type, left, right);
}

// Most come from structs that were promoted to registers, and are only shifted by constants.
Lowering::Regs Lowering::lowerWideInteger(const llvm::User& user, unsigned opcode)
{
    const std::vector<Type> types = scalarsOf(user.getOperand(0)->getType()).types;
    Regs left = regsOf(user.getOperand(0));
    if (!user.getOperand(0)->getType()->isIntegerTy())
        throw Unsupported({});
    if (const auto* count = llvm::dyn_cast<llvm::ConstantInt>(user.getOperand(1));
        count && (opcode == Op::Shl || opcode == Op::LShr)) {
        std::vector<Type> padded;
        for (int bits = int(count->getLimitedValue(count->getBitWidth())); bits > 0; bits -= 64)
            padded.push_back(Type::integer(std::min(bits, 64)));
        const auto padding = std::ssize(padded);
        llvm::append_range(padded, types);
        if (opcode == Op::Shl) {
            left.insert(left.begin(), padding, Reg());
            return repack(m_code, left, padded, types);
        }
        const Regs parts = repack(m_code, left, types, padded);
        return {parts.begin() + padding, parts.end()};
    }
    if (types.size() != 2)
        throw Unsupported({});
    const Regs right = regsOf(user.getOperand(1));
    const auto* comparison = llvm::dyn_cast<llvm::CmpInst>(&user);
    const std::optional predicate = comparison ? std::optional(comparison->getPredicate()) : std::nullopt;
    Regs results;
    for (const int word : {0, 1}) {
        const auto apply = [=, bits = unsigned(64 + types[1].bits)](Word low, Word high, Word otherLow,
                                                                    Word otherHigh) -> Word {
            const llvm::APInt a(bits, {low, high});
            const llvm::APInt b(bits, {otherLow, otherHigh});
            return predicate ? llvm::ICmpInst::compare(a, b, *predicate) : applyWide(opcode, a, b).getRawData()[word];
        };
        results.push_back(m_code.compute(apply, left[0], left[1], right[0], right[1]));
    }
    return results;
}

Lowering::Regs Lowering::lowerCast(const llvm::User& cast, unsigned opcode)
{
    std::vector<Type> from = scalarsOf(cast.getOperand(0)->getType()).types;
    const std::vector<Type> to = scalarsOf(cast.getType()).types;
    Regs values = regsOf(cast.getOperand(0));
    const bool isSigned = opcode == Op::SExt || opcode == Op::SIToFP || opcode == Op::FPToSI;
    if (from.size() != to.size() && opcode == Op::SExt) {
        values.resize(to.size() + 1, resize(m_code,
                                            integerOp(m_code, IntegerOp::ShiftRight, from.back().bits, true,
                                                      values.back(), m_code.constant(64)),
                                            from.back().bits, 64, true));
        from.resize(values.size(), i64);
    }
    if (opcode == Op::BitCast || (from.size() != to.size() && !from.front().isFloat() && !to.front().isFloat()))
        return repack(m_code, values, from, to);
    if (from.size() != to.size())
        throw Unsupported({});
    for (const auto [value, source, target] : llvm::zip(values, from, to)) {
        if (target.isFloat())
            value = convert(m_code, value, source, target, isSigned, Rounding::Nearest);
        else if (!source.isFloat())
            value = resize(m_code, value, source.bits, target.bits, isSigned);
        else if (!isSigned && (target.bits == 8 || target.bits == 64) && source.bits >= 32)
            value = convertToByteOrLong(m_code, value, source, target.bits);
        else
            value = resize(m_code,
                           convert(m_code, value, source, target.bits > 32 ? i64 : i32, isSigned, Rounding::TowardZero),
                           64, target.bits);
    }
    return values;
}

Lowering::Regs Lowering::lowerElementAccess(const llvm::User& user, unsigned opcode)
{
    Regs whole = regsOf(user.getOperand(0));
    if (opcode == Op::ExtractValue || opcode == Op::InsertValue) {
        const auto* extraction = llvm::dyn_cast<llvm::ExtractValueInst>(&user);
        llvm::Type* type = user.getOperand(0)->getType();
        auto first = whole.begin();
        for (const unsigned index :
             extraction ? extraction->getIndices() : llvm::cast<llvm::InsertValueInst>(user).getIndices()) {
            for (unsigned earlier = 0; earlier < index; ++earlier)
                first += std::ssize(scalarsOf(llvm::ExtractValueInst::getIndexedType(type, earlier)).types);
            type = llvm::ExtractValueInst::getIndexedType(type, index);
        }
        if (extraction)
            return {first, first + std::ssize(scalarsOf(type).types)};
        llvm::copy(regsOf(user.getOperand(1)), first);
        return whole;
    }
    if (user.getType()->getScalarSizeInBits() > 64)
        throw Unsupported({});
    Regs results;
    if (opcode == Op::ShuffleVector) {
        llvm::append_range(whole, regsOf(user.getOperand(1)));
        for (const int index : llvm::cast<llvm::ShuffleVectorInst>(user).getShuffleMask())
            results.push_back(index < 0 ? Reg() : whole[index]);
        return results;
    }
    const Reg index = regOf(user.getOperand(user.getNumOperands() - 1));
    Reg extracted = whole.front();
    for (size_t element = 0; element < whole.size(); ++element) {
        const Reg isIt = compare(m_code, holds::ifEqual, i64, false, index, m_code.constant(element));
        if (opcode == Op::ExtractElement)
            extracted = select(m_code, isIt, whole[element], extracted);
        else
            whole[element] = select(m_code, isIt, regOf(user.getOperand(1)), whole[element]);
    }
    return opcode == Op::ExtractElement ? Regs{extracted} : whole;
}

Reg Lowering::offsetBy(Reg address, Word offset)
{
    return offset == 0 ? address : integerOp(m_code, IntegerOp::Add, 64, false, address, m_code.constant(offset));
}

Reg Lowering::lowerAddress(const llvm::User& address)
{
    const auto& element = llvm::cast<llvm::GEPOperator>(address);
    const unsigned bits = m_layout.getIndexSizeInBits(element.getPointerAddressSpace());
    llvm::SmallMapVector<llvm::Value*, llvm::APInt, 4> scales;
    llvm::APInt offset(bits, 0);
    if (address.getType()->isVectorTy() || !element.collectOffset(m_layout, bits, scales, offset))
        throw Unsupported({});
    Reg result = offsetBy(regOf(element.getPointerOperand()), offset.getSExtValue());
    for (const auto& [index, scale] : scales) {
        const auto add = [indexBits = int(std::min({bits, index->getType()->getIntegerBitWidth(), 64U})),
                          size = Word(scale.getSExtValue())](Word base, Word count) {
            return base + Word(signExtended(count, indexBits)) * size;
        };
        result = m_code.compute(add, result, regOf(index));
    }
    return resize(m_code, result, 64, int(bits));
}

Lowering::Regs Lowering::loadScalars(Reg address, llvm::Type* type, int alignment, bool mayWait)
{
    const Scalars scalars = scalarsOf(type);
    Regs results;
    for (const auto [scalar, offset] : llvm::zip(scalars.types, scalars.offsets))
        results.push_back(m_code.load({offsetBy(address, offset), scalar, offset == 0 ? alignment : 1, mayWait}));
    return results;
}

Lowering::Regs Lowering::lowerAtomic(const llvm::Instruction& atomic)
{
    const Reg address = regOf(atomic.getOperand(0));
    const Scalars scalars = scalarsOf(atomic.getOperand(1)->getType());
    const Regs values = regsOf(atomic.getOperand(1));
    if (atomic.getOperand(1)->getType()->getScalarSizeInBits() > 64)
        throw Unsupported({});
    if (const auto* update = llvm::dyn_cast<llvm::AtomicRMWInst>(&atomic)) {
        Regs results;
        for (const auto [value, type, offset] : llvm::zip(values, scalars.types, scalars.offsets))
            results.push_back(m_code.atomic({offsetBy(address, offset), type, type.bytes()},
                                            atomicUpdateOf(update->getOperation(), type), value));
        return results;
    }
    const Type type = scalars.types.front();
    const Reg old = m_code.atomic(
        {address, type, type.bytes()},
        [](Word found, Word expected, Word value) { return found == expected ? value : found; }, values.front(),
        regOf(atomic.getOperand(2)));
    return {old, compare(m_code, holds::ifEqual, i64, false, old, values.front())};
}

} // namespace portside::sim
