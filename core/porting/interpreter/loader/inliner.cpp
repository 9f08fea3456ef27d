// SPDX-License-Identifier: GPL-3.0-or-later
#include "inliner.h"

#include "debuginfo.h"
#include "voidpointers.h"
#include "watchpoints.h"

#include <llvm/Analysis/AssumptionCache.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/Analysis/TargetTransformInfo.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/PassInstrumentation.h>
#include <llvm/Transforms/Scalar/SROA.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/CallPromotionUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/Local.h>

namespace portside::sim {

namespace {

constexpr unsigned maxInstructions = 1'000'000;

void promoteToRegisters(llvm::Function& function)
{
    llvm::FunctionAnalysisManager analyses;
    analyses.registerPass([] { return llvm::PassInstrumentationAnalysis(); });
    analyses.registerPass([] { return llvm::DominatorTreeAnalysis(); });
    analyses.registerPass([] { return llvm::AssumptionAnalysis(); });
    analyses.registerPass([] { return llvm::TargetIRAnalysis(); });
    llvm::SROAPass(llvm::SROAOptions::PreserveCFG).run(function, analyses);
}

std::vector<llvm::CallBase*> callsIn(llvm::Function& function)
{
    std::vector<llvm::CallBase*> calls;
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
        if (auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction))
            calls.push_back(call);
    }
    return calls;
}

} // namespace

const Builtin* builtinFor(const llvm::Function& function, const BuiltinTable& builtins)
{
    const llvm::Intrinsic::ID intrinsic = function.getIntrinsicID();
    const auto found = builtins.find(
        (intrinsic != llvm::Intrinsic::not_intrinsic ? llvm::Intrinsic::getBaseName(intrinsic) : function.getName())
            .str());
    return found == builtins.end() || isInRepository(function) ? nullptr : &found->second;
}

Inliner::Inliner(llvm::Module& module, const BuiltinTable& builtins, int lanes) : m_builtins(builtins), m_lanes(lanes)
{
    // The device library names functions that have the same body by aliases.
    for (llvm::GlobalAlias& alias : module.aliases())
        alias.replaceAllUsesWith(alias.getAliasee());
    for (llvm::Function& function : module) {
        // The last two flags leave out the lists of what the linker must keep.
        if (!function.isDeclaration() && !function.hasKernelCallingConv() &&
            function.hasAddressTaken(nullptr, false, true, true))
            m_addressTaken.push_back(&function);
    }
    // The host may change a `const __constant__` variable in theory, and does so only if it has no value.
    for (llvm::GlobalVariable& variable : module.globals()) {
        if (variable.isConstant() && variable.hasInitializer() && !variable.getInitializer()->isNullValue())
            variable.setExternallyInitialized(false);
    }
}

void Inliner::inlineEverything(llvm::Function& kernel)
{
    constexpr int maxRounds = 24;
    constexpr unsigned largestToGrow = 30'000;
    prepare(kernel);
    for (int round = 0; round < maxRounds && kernel.getInstructionCount() < largestToGrow && inlineCalls(kernel, true);
         ++round)
        simplify(kernel);
    if (kernel.getInstructionCount() > maxInstructions)
        throw Unsupported(QString("> %1 instructions").arg(maxInstructions));
}

void Inliner::prepare(llvm::Function& function)
{
    if (!m_isPrepared.try_emplace(&function, false).second)
        return;
    keepPointerVariables(function);
    simplify(function);
    if (isInRepository(function))
        addWatchpoints(function);
    resolveIndirectCalls(function);
    if (inlineCalls(function, false))
        simplify(function);
    m_isPrepared[&function] = true;
}

bool Inliner::inlineCalls(llvm::Function& function, bool inlinesRecursion)
{
    unsigned size = function.getInstructionCount();
    bool hasInlined = false;
    for (llvm::CallBase* call : callsIn(function)) {
        llvm::Function* callee = call->getCalledFunction();
        if (!callee || callee->isDeclaration() || callee == &function || builtinFor(*callee, m_builtins))
            continue;
        prepare(*callee);
        if ((!m_isPrepared[callee] && !inlinesRecursion) || size > maxInstructions)
            continue;
        size += callee->getInstructionCount();
        llvm::InlineFunctionInfo info;
        hasInlined |= llvm::InlineFunction(*call, info, false, nullptr, false).isSuccess();
    }
    return hasInlined;
}

// Each becomes a chain of comparisons with the functions that it could reach.
void Inliner::resolveIndirectCalls(llvm::Function& function) const
{
    for (llvm::CallBase* call : callsIn(function)) {
        for (llvm::Function* candidate : m_addressTaken) {
            if (call->isIndirectCall() && candidate->getFunctionType() == call->getFunctionType())
                llvm::promoteCallWithIfThenElse(*call, candidate);
        }
    }
}

llvm::Constant* Inliner::knownResultOf(const llvm::CallBase& call) const
{
    const llvm::StringRef name = call.getCalledFunction() ? call.getCalledFunction()->getName() : "";
    if (name == "llvm.amdgcn.wavefrontsize" || name == "llvm.nvvm.read.ptx.sreg.warpsize")
        return llvm::ConstantInt::get(call.getType(), m_lanes);
    if (name.starts_with("llvm.is.constant"))
        return llvm::ConstantInt::getFalse(call.getType());
    if (name != "__nvvm_reflect" && name != "llvm.nvvm.reflect")
        return nullptr;
    llvm::StringRef question;
    llvm::getConstantStringInfo(call.getArgOperand(0), question);
    const llvm::StringRef architecture = call.getFunction()->getFnAttribute("target-cpu").getValueAsString();
    return llvm::ConstantInt::get(
        call.getType(),
        question == "__CUDA_ARCH" ? 10 * toQString(architecture.drop_front(3).take_while(llvm::isDigit)).toInt() : 0);
}

void Inliner::simplify(llvm::Function& function) const
{
    promoteToRegisters(function);
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (llvm::Instruction& instruction : llvm::instructions(function)) {
            // A shift by too much would fold to poison, where each vendor's hardware gives a value of its own.
            const auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction);
            llvm::Value* value = instruction.use_empty() ? nullptr
                                 : call ? knownResultOf(*call)
                                        : llvm::ConstantFoldInstruction(&instruction, function.getDataLayout());
            if (const auto* phi = llvm::dyn_cast<llvm::PHINode>(&instruction); phi && !phi->use_empty())
                value = phi->hasConstantValue();
            if (value && value != &instruction && !llvm::isa<llvm::UndefValue>(value)) {
                instruction.replaceAllUsesWith(value);
                hasChanged = true;
            }
        }
        for (llvm::BasicBlock& block : function)
            hasChanged |= llvm::ConstantFoldTerminator(&block);
        hasChanged |= llvm::EliminateUnreachableBlocks(function);
    }
    for (llvm::BasicBlock& block : llvm::make_early_inc_range(llvm::reverse(function))) {
        for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::reverse(block))) {
            if (llvm::isInstructionTriviallyDead(&instruction))
                instruction.eraseFromParent();
        }
    }
}

} // namespace portside::sim
