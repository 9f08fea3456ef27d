// SPDX-License-Identifier: GPL-3.0-or-later
#include "sources.h"

#include "core/base/util/lists.h"
#include "core/review/decisions/decision.h"

namespace portside {

namespace {

bool bearsOnSpeed(const Finding* finding)
{
    static const QStringList families{"wave", "lds", "launch", "perf", "occupancy"};
    return finding->failsAs == Failure::Slower || families.contains(finding->rule.section('.', 0, 0));
}

} // namespace

bool isNameOf(const Signature& signature, const Kernel& kernel)
{
    const Signature own = Signature::of(kernel.fullName());
    if (signature.function == signature.bareName())
        return own.bareName() == signature.function;
    const bool bothHaveArguments = signature.function.contains('<') && own.function.contains('<');
    return bothHaveArguments ? signature.function == own.function : signature.qualifiedName() == own.qualifiedName();
}

void KernelSources::makeIndex() const
{
    for (const Kernel& kernel : m_scan.kernels)
        m_byBareName[kernel.name.section("::", -1)].append(&kernel);
    for (const Finding& finding : m_scan.findings)
        m_findings.insert(finding.splitFrom.isEmpty() ? finding.id : finding.splitFrom, &finding);
}

KernelSource KernelSources::of(const Measurement& measurement) const
{
    if (measurement.timed > Timed::Kernel)
        return {};
    std::call_once(m_hasIndex, &KernelSources::makeIndex, this);
    Signature signature = Signature::of(measurement.series.isEmpty() ? measurement.name : measurement.series);
    const QList<const Kernel*> candidates = m_byBareName.value(signature.bareName());
    const auto isMeant = [&](const Kernel* kernel) { return isNameOf(signature, *kernel); };
    // The profiled program may have instantiations that the scan did not see.
    if (std::ranges::none_of(candidates, isMeant))
        signature = {signature.qualifiedName()};

    KernelSource source;
    QStringList ids;
    for (const Kernel* kernel : candidates) {
        if (!isMeant(kernel))
            continue;
        ids += kernel->findings;
        if (std::ranges::none_of(source.kernels, [&](const Kernel* known) {
                return known->file == kernel->file && known->line == kernel->line;
            }))
            source.kernels.append(kernel);
    }
    for (const QString& id : sortedUnique(ids))
        source.findings += m_findings.values(id);
    source.findings.removeIf(
        [this](const Finding* finding) { return !isPending(*finding, decisionOf(*finding, m_log)); });
    std::ranges::sort(source.findings, {},
                      [](const Finding* finding) { return std::pair(!bearsOnSpeed(finding), finding); });
    return source;
}

} // namespace portside
