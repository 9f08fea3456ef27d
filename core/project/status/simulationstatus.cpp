// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulationstatus.h"

#include "core/base/util/lists.h"
#include "core/porting/simulate/currentsimulations.h"
#include "core/review/decisions/decision.h"
#include "core/review/decisions/simulationresult.h"

#include "core/base/model/target.h"
#include <map>
#include <set>

namespace portside {
namespace {

qsizetype countIn(const QList<KernelSimulation>& kernels, SimulationState state)
{
    return std::ranges::count(kernels, state,
                              [](const KernelSimulation& each) { return each.simulation.verdict.state; });
}

/// The simulations with a counterexample. Targets on which a kernel fails in the same way are joined in one.
QList<Simulation> counterexamplesIn(const QList<KernelSimulation>& kernels)
{
    const auto identityOf = [](const Simulation& each) {
        return std::tie(each.kernel, each.definition, each.verdict.state, each.verdict.reason, each.finding);
    };
    QList<Simulation> joined;
    for (const KernelSimulation& kernel : kernels) {
        const Simulation& simulation = kernel.simulation;
        if (!simulation.verdict.hasCounterexample())
            continue;
        if (!joined.isEmpty() && identityOf(joined.last()) == identityOf(simulation))
            joined.last().target += ", " + simulation.target;
        else
            joined << simulation;
    }
    return joined;
}

} // namespace

QList<KernelSimulation> kernelSimulationsOf(const ScanResult& scan, const DecisionLog& log)
{
    const CurrentSimulations current(scan, log);
    using Definition = std::tuple<QString, int, QString>;
    std::map<std::tuple<QString, int, QString, QString>, KernelSimulation> instantiations;
    std::map<Definition, QStringList> findings;
    std::set<Definition> simulated;

    const auto definitionOf = [](const Simulation& simulation) {
        return Definition{simulation.definition.file, simulation.definition.line, simulation.target};
    };
    const auto add = [&](const Simulation& simulation) {
        const auto [entry, isNew] = instantiations.try_emplace(
            {simulation.definition.file, simulation.definition.line, simulation.kernel, simulation.target});
        if (isNew || simulation.verdict.state > entry->second.simulation.verdict.state)
            entry->second = {simulation, !hasLapsed(simulation)};
    };

    for (const Simulation& simulation : current.all()) {
        add(simulation);
        simulated.insert(definitionOf(simulation));
    }
    for (const Kernel& kernel : scan.kernels) {
        const Definition definition{kernel.file, kernel.line, kernel.target};
        findings[definition] += kernel.findings;
        // A template that the scan lists without arguments is covered by the instantiations that the simulator found.
        if (!kernel.instantiation.isEmpty() || !simulated.contains(definition))
            add(current.of(kernel));
    }

    return mapped(instantiations, [&](const auto& entry) {
        KernelSimulation kernel = entry.second;
        kernel.findings = sortedUnique(findings[definitionOf(kernel.simulation)]);
        return kernel;
    });
}

SimulationEvidence simulationEvidenceOf(const ScanResult& scan, const DecisionLog& log)
{
    return scan.simulations.isEmpty() ? SimulationEvidence() : SimulationEvidence(scan, kernelSimulationsOf(scan, log));
}

SimulationStatus::SimulationStatus(const ScanResult& scan, const DecisionLog& log)
    : m_scan(scan), m_log(log), m_kernels(kernelSimulationsOf(scan, log))
{
}

bool SimulationStatus::hasAny() const
{
    return std::ranges::any_of(m_kernels, &KernelSimulation::isCurrent);
}

bool SimulationStatus::isExcused(const Simulation& simulation) const
{
    const Finding* finding = m_scan.finding(simulation.finding);
    return finding && needsReason(decisionOf(*finding, m_log).status);
}

QList<KernelSimulation> SimulationStatus::kernelsOn(const QString& target) const
{
    QList<KernelSimulation> kernels = m_kernels;
    kernels.removeIf([&](const KernelSimulation& each) { return each.simulation.target != target; });
    return kernels;
}

QList<SimulationStatus::Failure> SimulationStatus::failures() const
{
    QList<Failure> failures;
    for (const Simulation& simulation : counterexamplesIn(m_kernels)) {
        if (!isExcused(simulation))
            failures.append(
                {{CriterionState::NotMet, Message::tr("In the simulation, %1.").with(failureOf(simulation))},
                 m_scan.finding(simulation.finding)});
    }
    return failures;
}

QList<CriterionResult> SimulationStatus::judge() const
{
    return mapped(m_scan.info.targets, [this](const QString& target) { return judge(target); });
}

CriterionResult SimulationStatus::judge(const QString& target) const
{
    const QList<KernelSimulation> kernels = kernelsOn(target);
    if (kernels.isEmpty())
        return {CriterionState::Met,
                Message::tr("The scan found no kernel to simulate for %1.").with(targetLabel(target))};

    qsizetype failed = 0;
    qsizetype excused = 0;
    qsizetype missing = 0;
    qsizetype withUnacceptedFixes = 0;
    for (const KernelSimulation& kernel : kernels) {
        const Simulation& simulation = kernel.simulation;
        if (simulation.verdict.hasCounterexample())
            ++(isExcused(simulation) ? excused : failed);
        else if (!kernel.isCurrent)
            ++missing;
        else if (simulation.verdict.state == SimulationState::Same && !simulation.isOfPort &&
                 simulation.fixes == FixChoice::All)
            ++withUnacceptedFixes;
    }
    if (missing == kernels.size())
        return {
            CriterionState::NoEvidence,
            Message::tr("No kernel has a current simulation for %1. Run portside simulate.").with(targetLabel(target))};

    const qsizetype same = countIn(kernels, SimulationState::Same);
    const qsizetype unsupported = countIn(kernels, SimulationState::NotRun) - missing;

    QList<Message> parts{
        Message::tr("Simulated for %1: %2 of %n kernel(s) gave the same results.", nullptr, kernels.size())
            .with(targetLabel(target), same)};
    const auto add = [&](qsizetype count, const Message& text) {
        if (count > 0)
            parts << text.with(count);
    };
    add(failed, Message::tr("%1 differed, trapped or hung."));
    add(excused, Message::tr("For %1, the counterexample is resolved as a false positive or an accepted risk."));
    add(withUnacceptedFixes, Message::tr("%1 ran with all fixes applied, accepted or not."));
    add(unsupported, Message::tr("The simulator could not run %1 of them, which this gate does not judge."));
    add(missing, Message::tr("There is no current simulation for %1 of them. Run portside simulate."));

    const bool lacksEvidence = missing > 0 || withUnacceptedFixes > 0 || same + excused == 0;
    return {failed > 0      ? CriterionState::NotMet
            : lacksEvidence ? CriterionState::NoEvidence
                            : CriterionState::Met,
            Message::tr("%1").with(parts)};
}

Listing SimulationStatus::counts() const
{
    Listing listing{columnTitles(Message::tr("Target|Kernels|Same|Differs|Traps|Hangs|Not run"))};
    const auto cellOf = [](qsizetype count, Tone unlessZero = Tone::Plain) {
        return Cell{QString::number(count), count, count == 0 ? Tone::Faint : unlessZero,
                    count == 0 ? QString() : "page:kernels"};
    };
    for (const QString& target : m_scan.info.targets) {
        const QList<KernelSimulation> kernels = kernelsOn(target);
        listing.rows.append({{{targetLabel(target)},
                              cellOf(kernels.size()),
                              cellOf(countIn(kernels, SimulationState::Same)),
                              cellOf(countIn(kernels, SimulationState::Differs), Tone::Bad),
                              cellOf(countIn(kernels, SimulationState::Traps), Tone::Bad),
                              cellOf(countIn(kernels, SimulationState::Hangs), Tone::Bad),
                              cellOf(countIn(kernels, SimulationState::NotRun))}});
    }
    return listing;
}

Listing SimulationStatus::counterexamples() const
{
    Listing listing{columnTitles(Message::tr("Kernel|Target|Simulated|Counterexample"))};
    for (const Simulation& simulation : counterexamplesIn(m_kernels)) {
        const Finding* finding = m_scan.finding(simulation.finding);
        QString text = simulation.verdict.reason.text();
        if (isExcused(simulation)) {
            const Decision decision = decisionOf(*finding, m_log);
            text += '\n' + Message::tr("Resolved as %1: %2").with(labelOf(decision.status), decision.reason).text();
        }
        listing.rows.append({{{simulation.kernel + '\n' + simulation.definition.toString(),
                               {},
                               Tone::Plain,
                               finding ? "findings:" + finding->id : "page:kernels"},
                              {targetLabels(simulation.target.split(", "))},
                              {labelOf(simulation.verdict.state), {}, isExcused(simulation) ? Tone::Faint : Tone::Bad},
                              {text}}});
    }
    std::ranges::stable_partition(listing.rows, [](const Listing::Row& row) { return row.cells[2].tone == Tone::Bad; });
    return listing;
}

Listing SimulationStatus::notRun() const
{
    constexpr qsizetype mostNamed = 8;
    std::map<std::pair<QString, QStringList>, QStringList> targetsByGroup;
    for (const QString& target : m_scan.info.targets) {
        QMap<QString, QStringList> kernelsByReason;
        for (const KernelSimulation& kernel : kernelsOn(target)) {
            if (const Verdict& verdict = kernel.simulation.verdict; verdict.state == SimulationState::NotRun)
                kernelsByReason[verdict.reason.text()] << kernel.simulation.kernel;
        }
        for (const auto& [reason, kernels] : kernelsByReason.asKeyValueRange())
            targetsByGroup[{reason, kernels}] << target;
    }

    Listing listing{columnTitles(Message::tr("Not run|Target|Count|Reason"))};
    for (const auto& [group, targets] : targetsByGroup) {
        const auto& [reason, kernels] = group;
        QStringList names = kernels.mid(0, mostNamed);
        if (kernels.size() > mostNamed)
            names << Message::tr("and %1 more").with(kernels.size() - mostNamed).text();
        listing.rows.append({{{names.join(", ")},
                              {targetLabels(targets)},
                              {QString::number(kernels.size()), kernels.size()},
                              {reason}}});
    }
    std::ranges::stable_sort(listing.rows, std::greater(), [](const Listing::Row& row) { return row.cells[2].number; });
    return listing;
}

QStringList SimulationStatus::setups() const
{
    QStringList setups;
    QStringList notes;
    for (const KernelSimulation& kernel : m_kernels) {
        const Simulation& simulation = kernel.simulation;
        if (simulation.verdict.state == SimulationState::NotRun)
            continue;
        setups
            << (simulation.isOfPort
                    ? Message::tr("The team's port was simulated against the reference %1.").with(simulation.reference)
                    : Message::tr("The translation was simulated against the reference %1. Fixes applied: %2.")
                          .with(simulation.reference, labelOf(simulation.fixes)))
                   .text();
        notes += mapped(simulation.notes, &Message::text);
    }
    return sortedUnique(setups) + sortedUnique(notes);
}

} // namespace portside
