// SPDX-License-Identifier: GPL-3.0-or-later
#include "kernelsimulation.h"

#include "core/base/util/error.h"
#include "core/base/util/lists.h"
#include "core/porting/compile/inorder.h"
#include "kernelselection.h"
#include "simulationfindings.h"
#include "unitsimulation.h"

namespace portside {
namespace {

class KernelSimulation {
public:
    KernelSimulation(const ScanResult& scan, const DecisionLog& log, const ScanOptions& options,
                     const SimulationControl& control)
        : m_scan(scan), m_log(log), m_options(options), m_control(control), m_listed(instantiationsOf(scan)),
          m_selected(selectKernels(m_listed, control.kernels)), m_sourcesHashes(scan.sourcesHashes())
    {
    }

    std::optional<SimulationResult> run(const Toolchain& toolchain)
    {
        requireOneKernelToSave();
        const QList<KernelBatch> batches = planBatches();
        SideCompiler compiler(m_scan, Translation(m_scan, m_log, m_control.fixes), m_options, m_control, toolchain,
                              mapped(batches, &KernelBatch::unit));
        SimulatorRunner runner(m_control.simulator, m_control.cacheFolder, m_control.stopToken);
        const UnitSimulation simulation(compiler, runner, m_control, m_scan.info.targets, m_listed);
        SimulationResult result{.scan = m_scan.info.number};
        const auto collect = [&](int index, BatchResult ofBatch) {
            const Unit& unit = batches[index].unit;
            for (BatchResult::Entry& entry : ofBatch.entries)
                keep(stamped(entry, unit, compiler.fixesHashOf(unit)));
            result.buffers.insert(ofBatch.buffers);
            if (m_control.onUnit && !ofBatch.entries.isEmpty())
                m_control.onUnit(index + 1, int(batches.size()), unit,
                                 mapped(ofBatch.entries, &BatchResult::Entry::simulation));
        };
        runInOrder(
            batches, m_control.workers, [&](const KernelBatch& batch) { return simulation.run(batch); }, collect);
        compiler.shrinkCache();
        runner.shrinkCache();
        if (m_control.stopToken.stop_requested())
            return std::nullopt;
        requireLaunchToFit();
        tryOptimisations(batches, toolchain, runner);

        SimulationFindings findings(m_scan, m_log, m_options.repository);
        for (auto& [identity, entry] : m_entries) {
            if (entry.simulation.verdict.hasCounterexample())
                entry.simulation.finding = findings.add(entry.simulation, *entry.kernel);
            result.simulations.append(entry.simulation);
        }
        result.findings = findings.findings();
        result.texts = findings.texts();
        return result;
    }

private:
    /// The optimisations of the kernels that have just given the same results.
    QList<ReviewedFix> optimisationsToTry() const
    {
        QList<ReviewedFix> fixes;
        for (const Finding& finding : m_scan.findings) {
            for (const Fix& fix : finding.fixes) {
                const auto isSame = [&](const auto& entry) {
                    return isChangedBy(fix, *entry.second.kernel) &&
                           entry.second.simulation.verdict.state == SimulationState::Same;
                };
                if (!fix.kernels.isEmpty() && std::ranges::any_of(m_entries, isSame))
                    fixes.append({.finding = finding.id, .fix = fix});
            }
        }
        return m_control.isOfPort || m_control.savesBuffers ? QList<ReviewedFix>() : fixes;
    }

    static bool isChangedBy(const Fix& fix, const Kernel& kernel)
    {
        return kernel.file == fix.file && fix.kernels.contains(kernel.name);
    }

    // No two optimisations change the same function, so one translation can hold them all.
    void tryOptimisations(QList<KernelBatch> batches, const Toolchain& toolchain, SimulatorRunner& runner)
    {
        const QList<ReviewedFix> fixes = optimisationsToTry();
        const auto fixOf = [&](const Kernel& kernel) {
            const auto found =
                std::ranges::find_if(fixes, [&](const ReviewedFix& each) { return isChangedBy(each.fix, kernel); });
            return found == fixes.end() ? QString() : found->fix.id;
        };
        for (KernelBatch& batch : batches) {
            batch.kernels.removeIf([&](const Kernel& kernel) { return fixOf(kernel).isEmpty(); });
            const QStringList names = mapped(batch.kernels, &Kernel::name);
            batch.jobs.removeIf([&](const KernelJob& job) { return !names.contains(job.name.section('<', 0, 0)); });
        }
        batches.removeIf([](const KernelBatch& batch) { return batch.jobs.isEmpty(); });
        if (batches.isEmpty())
            return;

        Translation optimised(m_scan, m_log, m_control.fixes);
        for (const ReviewedFix& fix : fixes)
            optimised.add(fix);
        SideCompiler compiler(m_scan, optimised, m_options, m_control, toolchain, mapped(batches, &KernelBatch::unit));
        const UnitSimulation simulation(compiler, runner, m_control, m_scan.info.targets, m_listed);
        const auto collect = [&](int, const BatchResult& ofBatch) {
            for (const BatchResult::Entry& entry : ofBatch.entries) {
                const auto known = m_entries.find(identityOf(entry.simulation));
                if (known != m_entries.end() && entry.simulation.verdict.state == SimulationState::Same)
                    known->second.simulation.agreeingFixes << fixOf(*entry.kernel);
            }
        };
        runInOrder(
            batches, m_control.workers, [&](const KernelBatch& batch) { return simulation.run(batch); }, collect);
    }

    using Identity = std::tuple<QString, int, QString, QString>;
    static Identity identityOf(const Simulation& simulation)
    {
        return {simulation.definition.file, simulation.definition.line, simulation.kernel, simulation.target};
    }

    bool hasNewLaunch(const QString& name) const
    {
        return m_control.newLaunch && UserLaunch::of(name, m_log) == m_control.newLaunch;
    }

    void requireOneKernelToSave() const
    {
        if (!m_control.savesBuffers || (m_selected.size() == 1 && hasNewLaunch(m_selected.first().fullName())))
            return;
        const auto selectorOf = [](const Kernel& kernel) { return QString(kernel.file + ':' + kernel.fullName()); };
        throw Error(Message::tr("Buffers can be saved only for the one kernel that the launch is for. Name it alone, "
                                "and not all of these: %1.")
                        .with(mapped(m_selected.mid(0, 8), selectorOf).join("; ")));
    }

    // It need not fit every overload or instantiation.
    void requireLaunchToFit() const
    {
        Message misfit;
        for (const auto& [identity, entry] : m_entries) {
            if (!hasNewLaunch(entry.simulation.kernel))
                continue;
            if (!entry.rejectsLaunch)
                return;
            misfit = entry.simulation.verdict.reason;
        }
        if (!misfit.isEmpty())
            throw Error(Message::tr("The launch does not fit %1. %2").with(m_control.newLaunch->kernel, misfit));
    }

    QByteArray dataOf(const QString& sha256) const
    {
        const QList<UserLaunch::Argument> fresh = m_control.newLaunch.value_or(UserLaunch()).arguments;
        const auto found = std::ranges::find(fresh, sha256, &UserLaunch::Argument::sha256);
        return found == fresh.end() ? m_control.attachment(sha256) : found->bytes;
    }

    void addJob(KernelBatch& batch, const QString& name, const QList<LaunchSite>& sites) const
    {
        if (const auto overload = std::ranges::find(batch.jobs, name, &KernelJob::name); overload != batch.jobs.end()) {
            overload->launchSites += sites;
            return;
        }
        try {
            KernelJob job{name, sites};
            if (const std::optional<UserLaunch> launch = UserLaunch::of(name, m_log))
                job.givenLaunches.append(launch->withData([this](const QString& sha256) { return dataOf(sha256); }));
            batch.jobs.append(job);
        } catch (const Error& error) {
            batch.obstacles.insert(
                name,
                Message::tr("Its launch cannot be used. Give the launch again, or drop it. %1").with(error.reason()));
        }
    }

    QList<KernelBatch> planBatches() const
    {
        QHash<QString, QList<Kernel>> byUnit;
        QHash<std::pair<QString, int>, int> unselected;
        QSet<QString> unitsWithTemplates;
        for (const Kernel& kernel : m_listed) {
            ++unselected[{kernel.file, kernel.line}];
            if (!kernel.instantiation.isEmpty())
                unitsWithTemplates.insert(kernel.unit);
        }
        for (const Kernel& kernel : m_selected) {
            --unselected[{kernel.file, kernel.line}];
            byUnit[kernel.unit].append(kernel);
        }
        QList<KernelBatch> batches;
        QList<Unit> units = m_scan.units;
        units.removeIf([&](const Unit& unit) { return !byUnit.contains(unit.id); });
        for (const Unit& unit : m_control.shard.value_or(Shard()).shareOf(units)) {
            KernelBatch& batch = batches.emplace_back(KernelBatch{
                .unit = unit, .kernels = byUnit[unit.id], .hasTemplateKernels = unitsWithTemplates.contains(unit.id)});
            const bool isSourceString = !unit.isRequired && unit.configuration.startsWith("source string");
            for (const Kernel& kernel : std::as_const(batch.kernels)) {
                if (isSourceString) {
                    batch.obstacles.insert(kernel.fullName(),
                                           Message::tr("It is in a string that is compiled at run time."));
                    continue;
                }
                addJob(batch, kernel.fullName(), kernel.launchSites);
                // This job takes the instantiations that the scan does not list.
                if (!kernel.instantiation.isEmpty() && unselected[{kernel.file, kernel.line}] == 0 &&
                    !m_control.savesBuffers)
                    addJob(batch, kernel.name, {});
            }
        }
        return batches;
    }

    BatchResult::Entry& stamped(BatchResult::Entry& entry, const Unit& unit, const QString& fixesHash) const
    {
        Simulation& simulation = entry.simulation;
        simulation.unit = unit.id;
        simulation.isOfPort = m_control.isOfPort;
        simulation.isDualBuild = m_control.runsDualBuild(m_scan.info);
        simulation.fixes = m_control.fixes;
        simulation.time = QDateTime::currentDateTimeUtc();
        simulation.sourcesHash = currentSourcesHash(simulation, m_scan, m_sourcesHashes);
        simulation.fixesHash = fixesHash;
        simulation.launchesHash = launchesHashOf(simulation.kernel, m_log);
        return entry;
    }

    // Several units may instantiate the same template, and a macro may define several overloads on one line.
    void keep(const BatchResult::Entry& entry)
    {
        const Simulation& simulation = entry.simulation;
        const auto [known, isNew] = m_entries.try_emplace(identityOf(simulation), entry);
        if (!isNew && simulation.verdict.state > known->second.simulation.verdict.state)
            known->second = entry;
    }

    const ScanResult& m_scan;
    const DecisionLog& m_log;
    const ScanOptions& m_options;
    const SimulationControl& m_control;
    const QList<Kernel> m_listed;
    const QList<Kernel> m_selected;
    const QHash<QString, QString> m_sourcesHashes;
    std::map<Identity, BatchResult::Entry> m_entries;
};

SimulationResult notSimulated(const ScanResult& scan, const Message& missing)
{
    return {.scan = scan.info.number,
            .notice =
                Message::tr(
                    "Nothing was simulated. %1 Name ROCm's folder in the project's settings, with --rocm-path or in "
                    "ROCM_PATH. On Debian, portside-fetch-rocm fetches what is needed. No GPU is needed.")
                    .with(missing)};
}

} // namespace

std::optional<SimulationResult> simulateKernels(const ScanResult& scan, DecisionLog log, const ScanOptions& options,
                                                const SimulationControl& control)
{
    if (control.newLaunch)
        log.record(control.newLaunch->record(), {});
    KernelSimulation simulation(scan, log, options, control);
    const Toolkit rocm = findRocm(options.rocmPath);
    if (!rocm.isFound())
        return notSimulated(scan, Message::tr("No ROCm headers were found."));
    const Toolchain toolchain = Toolchain::withOwnClang(rocm);
    if (toolchain.deviceLibraries.isEmpty())
        return notSimulated(scan,
                            Message::tr("The ROCm at %1 has no device libraries, such as ocml.bc.").with(rocm.path));
    return simulation.run(toolchain);
}

} // namespace portside
