// SPDX-License-Identifier: GPL-3.0-or-later
#include "platformguards.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool isHipOnNvidiaMacro(const QString& name)
{
    return name == "__HIP_PLATFORM_NVIDIA__" || name == "__HIP_PLATFORM_NVCC__";
}

// In a chain that has an arm for AMD, an arm that names CUDA is the other vendor's.
MacroState amdBuildMacroInPortedChain(const QString& name)
{
    static const QRegularExpression cuda("(^|_)(CUDA|CUDACC|NVCC|NVIDIA)(_|$)");
    const MacroState state = amdBuildMacro(name);
    return !state.defined && cuda.match(name).hasMatch() ? MacroState::undefined() : state;
}

bool isAmdArm(const SourceText& source, const Branch& arm)
{
    return isBranchTaken(source, arm, nvidiaBuildMacro) == false && isBranchTaken(source, arm, amdBuildMacro) != false;
}

} // namespace

bool isAmdBuildMacro(const QString& name)
{
    static const QRegularExpression pattern(
        "^(__HIP_PLATFORM_(AMD|HCC)__|__HIPCC__|__HIP__|__HIP_ROCclr__"
        "|(\\w*_)?(USE|USES|USING|WITH|ENABLE|HAVE|HAS|BUILD|BACKEND|PLATFORM)_(ROCM|HIP|HIPBLAS)_*"
        "|(\\w*_)?(ROCM|HIP)_(ENABLED|BUILD|BACKEND)_*)$");
    static const QRegularExpression negation("(^|_)(NO|NOT|DONT|DISABLE)_");
    return (name.contains(u"HIP") || name.contains(u"ROCM")) && pattern.match(name).hasMatch() &&
           !negation.match(name).hasMatch();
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
    static const QRegularExpression amdDevice(
        R"(^(__HIP_DEVICE_COMPILE__|__AMDGCN\w*|__AMDGPU__|__(GFX|gfx)\d\w*__)$)");
    return isAmdBuildMacro(name) || amdDevice.match(name).hasMatch() ? MacroState::undefined() : MacroState{};
}

PlatformRanges platformRanges(const SourceText& source)
{
    const QList<Branch>& branches = source.branches();
    PlatformRanges ranges;
    QList<bool> inPortedChain(branches.size(), false);
    for (qsizetype index = branches.size() - 1; index >= 0; --index) {
        const Branch& branch = branches[index];
        const bool amdArm = isAmdArm(source, branch);
        if (branch.previous >= 0)
            inPortedChain[branch.previous] = inPortedChain[index] || amdArm;
        const MacroLookup amd = inPortedChain[index] ? amdBuildMacroInPortedChain : amdBuildMacro;
        if (amdArm)
            ranges.amdOnly.prepend(branch.body);
        else if (isBranchTaken(source, branch, amd) == false &&
                 isBranchTaken(source, branch, nvidiaBuildMacro) != false)
            ranges.nvidiaOnly.prepend({source.token(branch.directive.first).range.begin, branch.body.end});
    }
    return ranges;
}

bool anyContains(const QList<Range>& ranges, int offset)
{
    return std::ranges::any_of(ranges, [&](Range range) { return range.contains(offset); });
}

} // namespace portside
