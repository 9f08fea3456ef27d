// SPDX-License-Identifier: GPL-3.0-or-later
#include "platformguards.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool isHipOnNvidiaMacro(const QString& name)
{
    return name == "__HIP_PLATFORM_NVIDIA__" || name == "__HIP_PLATFORM_NVCC__";
}

// In an `#if` chain that has a branch for AMD, a branch that tests a CUDA macro is for NVIDIA only.
MacroState amdBuildMacroInPortedChain(const QString& name)
{
    static const QRegularExpression cuda("(^|_)(CUDA|CUDACC|NVCC|NVIDIA)(_|$)");
    const MacroState state = amdBuildMacro(name);
    return !state.defined && cuda.match(name).hasMatch() ? MacroState::undefined() : state;
}

// Beside a test for AMD, `__CUDACC__` means any compiler for GPUs, as PyTorch's hipify makes it `__HIPCC__`.
bool followsBranchForAmd(const SourceText& source, const Branch& branch, const MacroLookup& nvidia)
{
    const auto inHipUnit = [](const QString& name) {
        return name == "__CUDACC__" ? MacroState::definedAs(1) : amdBuildMacro(name);
    };
    for (int at = branch.previous; at >= 0; at = source.branches()[at].previous) {
        const Branch& earlier = source.branches()[at];
        if (isBranchTaken(source, earlier, nvidia) == false && isBranchTaken(source, earlier, inHipUnit) == true)
            return true;
    }
    return false;
}

bool isAmdArchitectureMacro(const QString& name)
{
    static const QRegularExpression pattern(R"(^(__AMDGCN\w*|__(GFX|gfx)\d\w*__)$)");
    return pattern.match(name).hasMatch();
}

/// Whether the condition of the branch, or of an earlier one in its chain, has such a name.
bool dependsOn(const SourceText& source, const Branch& branch, const std::function<bool(const QString&)>& isWanted)
{
    for (const Branch* at = &branch; at; at = at->previous < 0 ? nullptr : &source.branches()[at->previous]) {
        if (std::ranges::any_of(namesTestedBy(source, *at), isWanted))
            return true;
    }
    return false;
}

MacroLookup withVendorMacros(const VendorMacros& macros, bool isForAmd, const MacroLookup& lookup)
{
    return [&macros, isForAmd, lookup](const QString& name) {
        if (const auto flag = macros.flags.constFind(name); flag != macros.flags.cend())
            return MacroState::definedAs(*flag == isForAmd);
        return (isForAmd ? macros.nvidiaOnly : macros.amdOnly).contains(name) ? MacroState::undefined() : lookup(name);
    };
}

} // namespace

bool isAmdBuildMacro(const QString& name)
{
    static const QRegularExpression pattern(
        "^(__HIP_PLATFORM_(AMD|HCC)__|__HIPCC__|__HIP__|__HIP_ROCclr__"
        "|(\\w*_)?(USE|USES|USING|WITH|ENABLE|HAVE|HAS|IS|BUILD|BACKEND|PLATFORM)_(AMD_)?(ROCM|HIP|HIPBLAS)_*"
        "|(\\w*_)?(ROCM|HIP)_(ENABLED|BUILD|BACKEND|COMPILE|COMPILATION)_*)$");
    static const QRegularExpression negation("(^|_)(NO|NOT|DONT|DISABLE)_");
    return (name.contains(u"HIP") || name.contains(u"ROCM")) && pattern.match(name).hasMatch() &&
           !negation.match(name).hasMatch();
}

QStringList amdSwitchesIn(const SourceText& source)
{
    QStringList names;
    for (const Branch& branch : source.branches()) {
        const QStringList tested = branch.isIncludeGuard ? QStringList() : namesTestedBy(source, branch);
        for (const QString& name : tested) {
            // ROCm 6 stopped defining the platform's old name.
            const bool isRetired = name == "__HIP_PLATFORM_HCC__" && tested.filter("__HIP").size() == 1;
            if ((isRetired || !name.startsWith("__HIP")) && isAmdBuildMacro(name) && !source.isUndefinedMacro(name))
                names.append(name);
        }
    }
    return names;
}

MacroState amdBuildMacro(const QString& name)
{
    if (isAmdBuildMacro(name))
        return MacroState::definedAs(1);
    return isHipOnNvidiaMacro(name) ? MacroState::undefined() : MacroState{};
}

MacroState nvidiaBuildMacro(const QString& name)
{
    // These depend on the pass or the architecture in the AMD build, but the NVIDIA build never has them.
    const bool amdDevice = name == "__HIP_DEVICE_COMPILE__" || name == "__AMDGPU__" || isAmdArchitectureMacro(name);
    return isAmdBuildMacro(name) || amdDevice ? MacroState::undefined() : MacroState{};
}

PlatformRanges platformRanges(const SourceText& source, const VendorMacros& macros)
{
    const QList<Branch>& branches = source.branches();
    const MacroLookup nvidia = withVendorMacros(macros, false, nvidiaBuildMacro);
    const auto isUndefined = [&](const QString& name) { return source.isUndefinedMacro(name); };
    PlatformRanges ranges;
    QList<bool> inPortedChain(branches.size(), false);
    for (qsizetype index = branches.size() - 1; index >= 0; --index) {
        const Branch& branch = branches[index];
        const bool nvidiaMayTake = isBranchTaken(source, branch, nvidia) != false;
        const MacroLookup amd =
            withVendorMacros(macros, true, inPortedChain[index] ? amdBuildMacroInPortedChain : amdBuildMacro);
        const bool amdMayTake =
            isBranchTaken(source, branch, amd) != false && !followsBranchForAmd(source, branch, nvidia);
        if (branch.previous >= 0)
            inPortedChain[branch.previous] = inPortedChain[index] || (amdMayTake && !nvidiaMayTake);
        if (amdMayTake && !nvidiaMayTake)
            ranges.amdOnly.prepend(branch.body);
        else if (!amdMayTake && (nvidiaMayTake || dependsOn(source, branch, isUndefined)))
            ranges.nvidiaOnly.prepend({source.token(branch.directive.first).range.begin, branch.body.end});
    }
    return ranges;
}

std::optional<bool> flagDefinedIn(const SourceText& source, const Directive& definition, const QList<Range>& branches)
{
    const QString value =
        source.text(source.rangeOf(definition.operand() + 1, definition.end - 1)).remove('(').remove(')');
    if (definition.operand() + 1 == definition.end || source.takesParameters(definition) ||
        (value != "0" && value != "1"))
        return std::nullopt;
    const int offset = source.token(definition.first).range.begin;
    const auto isAround = [&](const Branch& branch) { return !branch.isIncludeGuard && branch.body.contains(offset); };
    return anyContains(branches, offset) && std::ranges::count_if(source.branches(), isAround) == 1
               ? std::optional(value == "1")
               : std::nullopt;
}

bool dependsOnAmdArchitecture(const SourceText& source, int offset)
{
    return std::ranges::any_of(source.branches(), [&](const Branch& branch) {
        return branch.body.contains(offset) && dependsOn(source, branch, isAmdArchitectureMacro);
    });
}

} // namespace portside
