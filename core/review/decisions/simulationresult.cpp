// SPDX-License-Identifier: GPL-3.0-or-later
#include "simulationresult.h"
#include "raisedfindings.h"

#include "core/base/util/hash.h"

namespace portside {
namespace {

QString kernelKey(const QString& file, const QString& name)
{
    return file + ':' + name.section('<', 0, 0);
}

QString identityOf(const Simulation& simulation)
{
    return QStringList{simulation.kernel, simulation.definition.toString(), simulation.target}.join('\n');
}

/// The occurrences of a finding that a simulation raised name the instantiations that differed.
bool agreesNow(const Finding& finding, const QList<Simulation>& ofKernel)
{
    const QStringList differed = finding.symbols();
    const auto agreesOn = [&](const QString& target) {
        bool agrees = false;
        for (const Simulation& simulation : ofKernel) {
            const bool isSame = simulation.verdict.state == SimulationState::Same;
            if (simulation.target == target && !isSame && differed.contains(simulation.kernel))
                return false;
            agrees |= simulation.target == target && isSame;
        }
        return agrees;
    };
    return std::ranges::all_of(finding.targets, agreesOn);
}

bool hasLostItsKernel(const Finding& finding, const ScanResult& scan)
{
    const auto isItsKernel = [&](const Kernel& kernel) {
        return finding.key.endsWith(kernelKey(kernel.file, kernel.name));
    };
    const auto isParsed = [&](const QString& file) { return scan.files.value(file).state == UnitState::Parsed; };
    return std::ranges::none_of(scan.kernels, isItsKernel) && std::ranges::all_of(finding.files(), isParsed);
}

Detection detectionAfterSimulation(const Finding& finding, const ScanResult& scan)
{
    QList<Simulation> ofKernel = scan.simulations;
    ofKernel.removeIf([&](const Simulation& simulation) { return findingKeyOf(simulation) != finding.key; });
    if (hasCounterexample(finding, ofKernel))
        return finding.detection;
    return agreesNow(finding, ofKernel) || hasLostItsKernel(finding, scan) ? Detection::Gone : Detection::NotExamined;
}

} // namespace

QString findingKeyOf(const Simulation& simulation)
{
    return (simulation.isOfPort ? "port of " : "") + kernelKey(simulation.definition.file, simulation.kernel);
}

QString currentSourcesHash(const Simulation& simulation, const ScanResult& scan,
                           const QHash<QString, QString>& unitHashes)
{
    return hashOfParts({unitHashes.value(simulation.unit), scan.files.value(simulation.definition.file).hash,
                        simulation.isOfPort ? scan.port.sourcesHash : QString()});
}

Simulation lapsed(const Simulation& simulation, const Message& why)
{
    return {.kernel = simulation.kernel,
            .definition = simulation.definition,
            .unit = simulation.unit,
            .target = simulation.target,
            .verdict = {.reason = why},
            .isOfPort = simulation.isOfPort,
            .fixes = simulation.fixes};
}

bool hasLapsed(const Simulation& simulation)
{
    return simulation.verdict.state == SimulationState::NotRun && simulation.sourcesHash.isEmpty();
}

ScanResult withSimulation(ScanResult scan, const SimulationResult& result)
{
    QSet<QString> replaced;
    QSet<QString> kernels;
    for (const Simulation& simulation : result.simulations) {
        replaced << identityOf(simulation);
        kernels << kernelKey(simulation.definition.file, simulation.kernel);
    }
    // A lapsed result may be of an instantiation that no longer exists.
    scan.simulations.removeIf([&](const Simulation& earlier) {
        return replaced.contains(identityOf(earlier)) ||
               (hasLapsed(earlier) && kernels.contains(kernelKey(earlier.definition.file, earlier.kernel)));
    });
    scan.simulations += result.simulations;
    scan.texts.insert(result.texts);

    addRaisedFindings(scan, result.findings, [&](const Finding& earlier) {
        return earlier.rule == simulationRule ? detectionAfterSimulation(earlier, scan) : earlier.detection;
    });
    return scan;
}

QList<Simulation> simulationsCarriedOver(const QList<Simulation>& earlier, const ScanResult& fresh)
{
    if (earlier.isEmpty())
        return {};
    const QHash<QString, QString> hashes = fresh.sourcesHashes();
    QHash<QString, QList<int>> linesOfKernels;
    for (const Kernel& kernel : fresh.kernels)
        linesOfKernels[kernelKey(kernel.file, kernel.name)].append(kernel.line);
    QList<Simulation> simulations;
    for (Simulation simulation : earlier) {
        const QList<int> lines = linesOfKernels.value(kernelKey(simulation.definition.file, simulation.kernel));
        if (lines.isEmpty() || !fresh.info.targets.contains(simulation.target))
            continue;
        if (!hasLapsed(simulation) && currentSourcesHash(simulation, fresh, hashes) != simulation.sourcesHash)
            simulation = lapsed(simulation, Message::tr("Its code or options have changed since it was simulated."));
        simulation.definition.line =
            std::ranges::min(lines, {}, [&](int line) { return std::abs(line - simulation.definition.line); });
        simulations.append(simulation);
    }
    return simulations;
}

bool hasCounterexample(const Finding& finding, const QList<Simulation>& simulations)
{
    return std::ranges::any_of(simulations, [&](const Simulation& simulation) {
        return simulation.finding == finding.id && simulation.verdict.hasCounterexample();
    });
}

} // namespace portside
