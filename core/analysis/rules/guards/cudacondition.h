// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/rules/mentions.h"
#include "guardconditions.h"

namespace portside {

/// An `#if` or `#elif` that names macros of CUDA's.
struct CudaCondition {
    IfChain chain;
    const Directive* directive = nullptr;
    QList<Mention> mentions;

    std::optional<bool> truthWith(const MacroLookup& macros) const
    {
        return evaluateCondition(chain.file->text(), *directive, macros);
    }
};

/// The conditions around these mentions, except those in chains that are ported already.
QList<CudaCondition> cudaConditionsOf(const QList<Mention>& mentions, const GuardConditions& conditions);

/// Whether the condition tests only nvcc's own macros, and HIP's compiler cannot take its branch because it is Clang.
bool excludesClang(const CudaCondition& condition);

/// Whether HIP's compiler takes a branch that asks for Clang, and not one for all other compilers.
bool hasOwnBranchForClang(const CudaCondition& condition);

/// Gives one macro a state. Of the others, only those of the AMD build are known.
MacroLookup withMacro(const QString& macro, const MacroState& state);

/// Describes the condition's result under HIP, if a macro can make it differ from its result under nvcc.
std::optional<Message> differenceIn(const CudaCondition& condition, const QString& macro);

/// Whether every toolkit still in use gives the same result, however the other macros are set.
bool isSameInAllToolkits(const CudaCondition& condition);

/// Whether the condition asks for nvcc so that other compilers, which have none of its macros, go the way of a recent
/// toolkit. `defined(__CUDACC__) && CUDA_VERSION < 12000` does.
bool sendsOthersTheRecentWay(const CudaCondition& condition);

/// Whether the scan saw that a macro of the toolkit's headers is undefined at an `#if`, as CUDA_VERSION is without
/// cuda.h.
bool isUndefinedForNvidiaToo(const Mention& mention, const IfChain& chain);

/// Whether plain renaming takes a branch that was right for older toolkits. That it is for HIP is not known.
bool hasBranchForOlderToolkits(const CudaCondition& condition);

} // namespace portside
