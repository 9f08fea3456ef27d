// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelfit.h"

namespace portside {
namespace {

/// A kernel's resources, with the check that gave them.
using Compiled = std::pair<const KernelResources*, const UnitCheck*>;

// An instantiation that only the compiler reported. The sibling's block size and LDS are left out, as they do not apply
// to it.
Kernel onlyCompiled(const Kernel& sibling, const Compiled& compiled)
{
    return {.name = sibling.name,
            .instantiation = compiled.first->name,
            .file = sibling.file,
            .line = sibling.line,
            .target = sibling.target,
            .findings = sibling.findings,
            .unit = compiled.second->unit,
            .maxThreads = sibling.maxThreads};
}

} // namespace

std::optional<int> KernelFit::warps() const
{
    constexpr int warpSize = 32;
    return kernel.threadsOnNvidia ? std::optional(wavefrontsOf(*kernel.threadsOnNvidia, warpSize)) : std::nullopt;
}

std::optional<int> KernelFit::wavefronts() const
{
    return kernel.threads() ? std::optional(wavefrontsOf(*kernel.threads(), target.wavefront)) : std::nullopt;
}

std::optional<int> KernelFit::idleLanes() const
{
    return kernel.threads() ? std::optional(*wavefronts() * target.wavefront - *kernel.threads()) : std::nullopt;
}

std::optional<int> KernelFit::staticLdsBytes() const
{
    return resources ? resources->ldsBytes : kernel.staticLdsBytes;
}

std::optional<int> KernelFit::ldsBytes() const
{
    return staticLdsBytes() && kernel.dynamicLdsBytes ? demand().ldsBytes : std::nullopt;
}

Demand KernelFit::demand() const
{
    const KernelResources used = resources.value_or(KernelResources());
    const qint64 lds = qint64{staticLdsBytes().value_or(0)} + kernel.dynamicLdsBytes.value_or(0);
    return {kernel.threads() ? kernel.threads() : kernel.maxThreads, int(std::min<qint64>(lds, INT_MAX)), used.vgprs,
            used.agprs, used.sgprs};
}

std::optional<Limiter> KernelFit::limiter() const
{
    const bool isSure =
        demand().threads || (occupancy.workgroups &&
                             occupancy.workgroups <= occupancyOf({target.maxThreadsPerWorkgroup}, target).workgroups);
    return isSure ? std::optional(occupancy.limiter) : std::nullopt;
}

bool KernelFit::isUpperBound() const
{
    return occupancy.workgroups > 0 && (!kernel.threads() || !ldsBytes() || !resources || !resources->vgprs);
}

QList<KernelFit> kernelFits(const ScanResult& scan, const DecisionLog& log, const CurrentChecks& checks)
{
    QMap<QString, QList<Kernel>> byFile;
    for (const Kernel& kernel : scan.kernels)
        byFile[kernel.file].append(kernel);
    QHash<const Kernel*, Compiled> compiled;
    QHash<const Kernel*, QMap<QString, Compiled>> siblings;
    for (const UnitCheck& check : checks.all()) {
        for (const KernelResources& used : check.kernels) {
            for (const Kernel* kernel : kernelsCompiledAs(used, check.target, byFile[used.file])) {
                if (kernel->fullName() != used.name)
                    siblings[kernel].insert(used.name, {&used, &check});
                else if (!compiled.contains(kernel) || check.unit == kernel->unit)
                    compiled.insert(kernel, {&used, &check});
            }
        }
    }

    const Grader grader(scan, log);
    QHash<QString, QStringList> optionsByUnit;
    for (const Unit& unit : scan.units)
        optionsByUnit.insert(unit.id, unit.options);
    QList<KernelFit> fits;
    const auto add = [&](const Kernel& kernel, const Compiled& as) {
        const QStringList options = optionsByUnit.value(as.second ? as.second->unit : kernel.unit);
        KernelFit& fit = fits.emplace_back(KernelFit{kernel, Target::parse(kernel.target).under(options)});
        if (as.first)
            fit.resources = *as.first;
        fit.occupancy = occupancyOf(fit.demand(), fit.target);
        fit.grade = grader.of(kernel, as.second ? *as.second : checks.of(kernel.unit, kernel.target));
    };
    for (const QList<Kernel>& kernels : std::as_const(byFile)) {
        for (const Kernel& kernel : kernels) {
            if (!kernel.instantiation.isEmpty() || !siblings.contains(&kernel))
                add(kernel, compiled.value(&kernel));
            for (const Compiled& sibling : siblings.value(&kernel))
                add(onlyCompiled(kernel, sibling), sibling);
        }
    }
    return fits;
}

} // namespace portside
