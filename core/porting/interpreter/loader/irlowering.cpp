// SPDX-License-Identifier: GPL-3.0-or-later
#include "irlowering.h"

#include "blockorder.h"
#include "core/base/model/kernelname.h"
#include "core/porting/interpreter/machine/addresses.h"
#include "core/porting/interpreter/nvidia/nvidiabuiltins.h"
#include "inliner.h"
#include "voidpointers.h"
#include "watchpoints.h"

#include <llvm/IR/InlineAsm.h>

namespace portside::sim {

namespace {

/// Both vendors' attributes end in the bound.
int maxThreadsOf(const llvm::Function& kernel)
{
    for (const char* name : {"nvvm.maxntid", "amdgpu-flat-work-group-size"}) {
        if (kernel.hasFnAttribute(name))
            return toQString(kernel.getFnAttribute(name).getValueAsString()).section(',', -1).toInt();
    }
    return 0;
}

} // namespace

LoadedKernel lowerKernel(llvm::Function& kernel, const BuiltinTable& builtins, int lanes)
{
    return Lowering(kernel, builtins, lanes).run();
}

Lowering::Lowering(llvm::Function& kernel, const BuiltinTable& builtins, int lanes)
    : m_function(kernel), m_layout(kernel.getDataLayout()), m_builtins(builtins),
      m_code(lanes, kernel.getParent()->getTargetTriple().isAMDGPU())
{
}

LoadedKernel Lowering::run()
{
    m_kernel.maxThreads = maxThreadsOf(m_function);
    bindParameters();
    const std::vector<LayoutEntry> layout = layOutBlocks(m_function);
    llvm::DenseMap<const llvm::BasicBlock*, Assembler::Label> starts;
    for (size_t index = 0; index < layout.size(); ++index) {
        const llvm::BasicBlock* block = layout[index].block;
        m_code.bind(labelOf(block));
        if (layout[index].isEndOfLoop) {
            m_code.jump(starts[block]);
            continue;
        }
        starts[block] = std::exchange(m_labels[block], m_code.newLabel());
        lowerBlock(*block, index + 1 < layout.size() ? layout[index + 1].block : nullptr);
    }
    m_kernel.code = m_code.finish();
    return m_kernel;
}

void Lowering::bindParameters()
{
    m_kernel.parameters = m_types.parametersOf(m_function);
    if (m_kernel.parameters.size() != m_function.arg_size())
        throw Unsupported(toQString(m_function.getName()));
    typeVoidPointers(m_function, m_types, m_kernel);
    m_kernel.usesRocprim = usesRocprim(m_function);
    for (const llvm::Argument& argument : m_function.args()) {
        const Reg bytes = m_code.constant(address::ofGlobal(address::firstArgument + argument.getArgNo()));
        if (argument.hasByValAttr()) {
            const Word size = m_layout.getTypeAllocSize(argument.getParamByValType());
            const Reg copy = m_code.privateObject(m_kernel.parameters[argument.getArgNo()].name, size);
            m_code.copy(copy, bytes, m_code.constant(size));
            m_values[&argument] = {copy};
        } else {
            m_values[&argument] =
                argument.hasByRefAttr() ? Regs{bytes} : loadScalars(bytes, argument.getType(), 1, false);
        }
    }
}

Assembler::Label Lowering::labelOf(const llvm::BasicBlock* block)
{
    if (!m_labels.contains(block))
        m_labels[block] = m_code.newLabel();
    return m_labels[block];
}

const Lowering::Regs& Lowering::incomingOf(const llvm::PHINode& phi)
{
    Regs& regs = m_incoming[&phi];
    while (regs.size() < scalarsOf(phi.getType()).types.size())
        regs.push_back(m_code.variable());
    return regs;
}

void Lowering::lowerBlock(const llvm::BasicBlock& block, const llvm::BasicBlock* next)
{
    for (const llvm::Instruction& instruction : block) {
        // An instruction without a line of its own stays with the one before it.
        if (const CodeLocation location = repositoryLocationOf(instruction.getDebugLoc()); location.line > 0)
            m_code.setLocation(location);
        Regs results;
        try {
            if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction)) {
                for (const Reg incoming : incomingOf(*phi))
                    m_code.assign(results.emplace_back(m_code.variable()), incoming);
            } else if (const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
                results = lowerCall(*call);
            } else if (instruction.isTerminator()) {
                lowerTerminator(instruction, next);
            } else {
                results = lowerOperator(instruction, instruction.getOpcode());
            }
        } catch (const Unsupported& unsupported) {
            m_code.setGuard({});
            m_code.stop(Opcode::Unsupported,
                        unsupported.name.isEmpty() ? instruction.getOpcodeName() : unsupported.name);
        }
        results.resize(scalarsOf(instruction.getType()).types.size());
        m_values[&instruction] = results;
    }
}

void Lowering::lowerTerminator(const llvm::Instruction& terminator, const llvm::BasicBlock* next)
{
    for (const llvm::BasicBlock* successor : llvm::successors(&terminator)) {
        for (const llvm::PHINode& phi : successor->phis()) {
            for (const auto [incoming, value] :
                 llvm::zip(incomingOf(phi), regsOf(phi.getIncomingValueForBlock(terminator.getParent()))))
                m_code.assign(incoming, value);
        }
    }
    const llvm::BasicBlock* otherwise = nullptr;
    if (const auto* branch = llvm::dyn_cast<llvm::BranchInst>(&terminator)) {
        if (branch->isConditional())
            m_code.branch(regOf(branch->getCondition()), labelOf(branch->getSuccessor(0)));
        otherwise = branch->getSuccessor(branch->getNumSuccessors() - 1);
    } else if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&terminator)) {
        for (const auto& option : choice->cases()) {
            noteComparedValue(option.getCaseValue());
            m_code.branch(compare(m_code, holds::ifEqual, i64, false, regOf(choice->getCondition()),
                                  regOf(option.getCaseValue())),
                          labelOf(option.getCaseSuccessor()));
        }
        otherwise = choice->getDefaultDest();
    } else if (llvm::isa<llvm::ReturnInst>(terminator)) {
        m_code.stop(Opcode::Exit);
    } else if (llvm::isa<llvm::UnreachableInst>(terminator)) {
        m_code.stop(Opcode::Trap, "unreachable");
    } else {
        throw Unsupported({});
    }
    if (otherwise && otherwise != next)
        m_code.jump(labelOf(otherwise));
}

void Lowering::noteComparedValue(const llvm::Value* value)
{
    std::optional<double> number;
    if (const auto* integer = llvm::dyn_cast<llvm::ConstantInt>(value); integer && integer->getBitWidth() <= 64)
        number = double(integer->getSExtValue());
    else if (const auto* real = llvm::dyn_cast<llvm::ConstantFP>(value))
        number = real->getValueAPF().convertToDouble();
    if (number && std::isfinite(*number) && !llvm::is_contained(m_kernel.comparedValues, *number))
        m_kernel.comparedValues.push_back(*number);
}

BuiltinCall Lowering::builtinCallOf(const llvm::CallBase& call)
{
    BuiltinCall lowered{m_code, {}, scalarsOf(call.getType()).types};
    for (const llvm::Value* argument : call.args())
        lowered.arguments.push_back({regsOf(argument), scalarsOf(argument->getType()).types});
    return lowered;
}

Lowering::Regs Lowering::lowerCall(const llvm::CallBase& call)
{
    if (const auto* assembly = llvm::dyn_cast<llvm::InlineAsm>(call.getCalledOperand())) {
        const QString text = toQString(assembly->getAsmString());
        return m_function.getParent()->getTargetTriple().isAMDGPU()
                   ? lowerAmdAssembly(builtinCallOf(call), text)
                   : lowerPtx(builtinCallOf(call), text, toQString(assembly->getConstraintString()));
    }
    const llvm::Function* callee = llvm::dyn_cast<llvm::Function>(call.getCalledOperand());
    if (!callee) {
        m_code.stop(Opcode::Trap, "function pointer");
        return {};
    }
    if (llvm::StringRef name = callee->getName(); name.consume_front(watchPrefix)) {
        m_code.watch(toQString(name), regOf(call.getArgOperand(0)),
                     scalarsOf(call.getArgOperand(0)->getType()).types.front());
        return {};
    }
    if (callee->getName().starts_with("llvm.read_register")) {
        const auto* name =
            llvm::cast<llvm::MDNode>(llvm::cast<llvm::MetadataAsValue>(call.getArgOperand(0))->getMetadata());
        const llvm::StringRef which = llvm::cast<llvm::MDString>(name->getOperand(0))->getString();
        if (!which.starts_with("exec"))
            throw Unsupported(toQString(which));
        const auto active = [shift = which == "exec_hi" ? 32 : 0,
                             mask = lowBits(int(call.getType()->getIntegerBitWidth()))](
                                const Participants& lanes, int) { return lanes.lanes >> shift & mask; };
        return {m_code.crossLane({"exec", active})};
    }
    try {
        if (const Builtin* builtin = builtinFor(*callee, m_builtins))
            return lowerBuiltin(call, *builtin);
    } catch (const Unsupported& unsupported) {
        if (!unsupported.name.isEmpty())
            throw;
    }
    m_code.stop(callee->isDeclaration() ? Opcode::Unsupported : Opcode::DepthLimit,
                kernelNameOf(toQString(callee->getName())));
    return {};
}

Lowering::Regs Lowering::lowerBuiltin(const llvm::CallBase& call, const Builtin& builtin)
{
    const BuiltinCall whole = builtinCallOf(call);
    // Null for a call through a pointer, or one whose type is not its callee's.
    const llvm::Function* callee = call.getCalledFunction();
    if (llvm::any_of(call.args(),
                     [](const llvm::Value* argument) { return argument->getType()->getScalarSizeInBits() > 64; }))
        throw Unsupported({});
    if (!call.getType()->isVectorTy() || !callee || !callee->isIntrinsic() || callee->isTargetIntrinsic())
        return builtin(whole);
    // LLVM's own intrinsics work on each element.
    Regs results;
    for (size_t element = 0; element < whole.resultTypes.size(); ++element) {
        BuiltinCall part{m_code, {}, {whole.resultTypes[element]}};
        for (const Operand& argument : whole.arguments) {
            const size_t index = element % argument.regs.size();
            part.arguments.push_back({{argument.regs[index]}, {argument.types[index]}});
        }
        results.push_back(builtin(part).front());
    }
    return results;
}

} // namespace portside::sim
