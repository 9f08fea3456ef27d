// SPDX-License-Identifier: GPL-3.0-or-later
#include "voidpointers.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/DebugProgramInstruction.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace portside::sim {

namespace {

/// The parameter that holds the pointer from which an address was computed, and the pointer's offset in it.
std::optional<std::pair<unsigned, int>> originOf(const llvm::Value* address, const llvm::DataLayout& layout)
{
    constexpr unsigned longestChain = 32;
    const llvm::Value* pointer = llvm::getUnderlyingObject(address, longestChain);
    std::int64_t offset = 0;
    const auto* load = llvm::dyn_cast<llvm::LoadInst>(pointer);
    const auto* argument = llvm::dyn_cast<llvm::Argument>(
        load ? llvm::GetPointerBaseWithConstantOffset(load->getPointerOperand(), offset, layout) : pointer);
    if (!argument || argument->hasPointeeInMemoryValueAttr() != bool(load))
        return std::nullopt;
    return std::pair(argument->getArgNo(), int(offset));
}

} // namespace

void keepPointerVariables(llvm::Function& function)
{
    const bool isOwn = isInRepository(function);
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
        for (llvm::DbgRecord& record : llvm::make_early_inc_range(instruction.getDbgRecordRange())) {
            const auto* variable = llvm::dyn_cast<llvm::DbgVariableRecord>(&record);
            if (!isOwn || !variable || !pointeeOf(variable->getVariable()->getType()))
                record.eraseFromParent();
        }
    }
}

void typeVoidPointers(llvm::Function& function, TypeReader& reader, LoadedKernel& kernel)
{
    const auto use = [&](const llvm::Value* address, const std::function<int()>& typeOfUse) {
        const auto origin =
            address && address->getType()->isPointerTy() ? originOf(address, function.getDataLayout()) : std::nullopt;
        if (!origin)
            return;
        Parameter& parameter = kernel.parameters[origin->first];
        const std::vector<Member>& members = kernel.types[parameter.type].members;
        const auto member = std::ranges::find(members, origin->second, &Member::offset);
        if (member == members.end() || member->kind != Member::Kind::Pointer || member->pointee != 0)
            return;
        const auto position = member - members.begin();
        const int pointee = typeOfUse();
        if (std::ranges::count(kernel.types[pointee].members, Member::Kind::Float, &Member::kind) == 0)
            return;
        // Other parameters may have the same type.
        DataType typed = kernel.types[parameter.type];
        typed.members[position].pointee = pointee;
        parameter.type = int(kernel.types.size());
        kernel.types.push_back(typed);
    };
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
        for (const llvm::DbgVariableRecord& record : llvm::filterDbgVars(instruction.getDbgRecordRange())) {
            if (record.isDbgValue() && !record.hasArgList())
                use(record.getValue(),
                    [&] { return reader.indexOfElement(pointeeOf(record.getVariable()->getType())); });
        }
        // A cast that is indexed at once has no variable.
        const auto* element = llvm::dyn_cast<llvm::GetElementPtrInst>(&instruction);
        const auto* record = element ? llvm::dyn_cast<llvm::StructType>(element->getSourceElementType()) : nullptr;
        if (record && record->hasName()) {
            use(element->getPointerOperand(), [&] {
                return reader.indexOfShortFloat(toQString(record->getName()).section('.', 1, 1).section("::", -1));
            });
        }
    }
}

} // namespace portside::sim
