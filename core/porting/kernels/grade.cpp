// SPDX-License-Identifier: GPL-3.0-or-later
#include "grade.h"

#include "core/base/model/target.h"
#include "core/review/decisions/decision.h"
#include "core/review/evidence/evidencescope.h"

namespace portside {
namespace {

bool tiesToOneVendor(const Finding& finding)
{
    static const QStringList rules{
        "api.cooperative-groups", "api.texture",       "api.unknown",        "api.unsupported", "api.warp",
        "guard.cuda-macro",       "launch.block-size", "launch.device-side", "lds.capacity",    "matrix.wmma",
        "perf.fixed-tile",        "ptx.inline"};
    return finding.rule.startsWith("wave.") || rules.contains(finding.rule);
}

bool isFixedThroughout(const Finding& finding, const Translation& translation)
{
    return std::ranges::all_of(
        finding.occurrences, [&](const Occurrence& occurrence) { return translation.handles(finding.id, occurrence); });
}

} // namespace

Grader::Grader(const ScanResult& scan, const DecisionLog& log) : m_simulations(scan, log)
{
    const Translation accepted(scan, log);
    for (const Finding& finding : scan.findings) {
        if (!tiesToOneVendor(finding))
            continue;
        // A risk that was accepted is still there.
        const Status status = decisionOf(finding, log).status;
        if (status != Status::Closed && status != Status::FalsePositive && !isFixedThroughout(finding, accepted))
            m_ties.insert(finding.splitFrom.isEmpty() ? finding.id : finding.splitFrom, &finding);
    }
    for (const Unit& unit : scan.units)
        m_unitStates.insert(unit.id, unit.state);
    const QHash<QString, QString> hashes = fixesHashes(scan, accepted);
    for (const UnitCheck& check : scan.checks) {
        if (check.fixesHash != hashes.value(check.unit))
            m_checkedWithOtherFixes.insert(check.unit);
    }
    m_runs = Run::allIn(log);
    m_runs.removeIf([](const Run& run) { return !run.whyInvalid().isEmpty(); });
    for (qsizetype index = 0; index < m_runs.size(); ++index) {
        for (const Measurement& each : std::as_const(m_runs[index].measurements)) {
            if (each.mean && each.timed == Timed::Kernel) {
                const Signature signature = Signature::of(each.name);
                m_timings.insert(signature.bareName(), {index, signature});
            }
        }
    }
}

void Grader::addBenchmarks(Grade& grade, const Kernel& kernel) const
{
    const Run* nvidia = nullptr;
    const Run* amd = nullptr;
    for (const auto& [index, signature] : m_timings.values(kernel.name.section("::", -1))) {
        const Run& run = m_runs[index];
        if (!isNameOf(signature, kernel))
            continue;
        if (run.vendor() == Vendor::Nvidia)
            nvidia = &run;
        else if (run.vendor() == Vendor::Amd &&
                 fitOfGpu(run.gpu(), architecturesOf({kernel.target}).first()) == GpuFit::Fits &&
                 (!amd || !amd->fields.contains(RunField::Tuning)))
            amd = &run;
    }
    if (!nvidia || !amd) {
        grade.reasons.append({Message::tr("It has not been benchmarked on both an NVIDIA GPU and %1.")
                                  .with(targetLabel(kernel.target))});
    } else if (!amd->fields.contains(RunField::Tuning)) {
        grade.reasons.append({Message::tr("It is measured in %1 and %2, but the latter records no tuning.")
                                  .with(nvidia->name, amd->name)});
    } else {
        grade.level = Portability::Measured;
        grade.reasons.append(
            {Message::tr("It is measured in %1 and %2, which records its tuning.").with(nvidia->name, amd->name)});
    }
}

Grade Grader::of(const Kernel& kernel, const UnitCheck& check) const
{
    Grade grade;
    for (const QString& id : kernel.findings) {
        if (const Finding* tie = m_ties.value(id); tie && tie->targets.contains(kernel.target))
            grade.reasons.append({tie->title, id});
    }
    if (!grade.reasons.isEmpty())
        return grade;

    grade = {Portability::Parameterised, {{Message::tr("No open finding ties it to one vendor.")}}};
    if (check.state != CheckState::Passed) {
        const bool failed = check.state == CheckState::Failed;
        grade.reasons.append({(failed ? Message::tr("Its unit fails the check for %1.")
                                      : Message::tr("Its unit has not been checked for %1."))
                                  .with(targetLabel(kernel.target)),
                              check.errors.value(0).finding});
    } else if (m_unitStates.value(check.unit, UnitState::Failed) != UnitState::Parsed) {
        grade.reasons.append({Message::tr("Its unit passes the check for %1, but was not parsed cleanly with its real "
                                          "compile command, so nothing shows that it builds for NVIDIA.")
                                  .with(targetLabel(kernel.target))});
    } else if (const SimulationState state = m_simulations.of(kernel).verdict.state; state != SimulationState::Same) {
        grade.reasons.append({Message::tr("Its unit passes the check for %1, but no simulation agrees with CUDA: %2.")
                                  .with(targetLabel(kernel.target), labelOf(state))});
    } else {
        grade.level = Portability::BuildsForBoth;
        grade.reasons.append(
            {(m_checkedWithOtherFixes.contains(check.unit)
                  ? Message::tr(
                        "Its unit passes the check for %1, but with a different set of fixes from the accepted ones.")
                  : Message::tr("Its unit passes the check for %1."))
                 .with(targetLabel(kernel.target))});
        addBenchmarks(grade, kernel);
    }
    return grade;
}

} // namespace portside
