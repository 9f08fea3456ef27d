// SPDX-License-Identifier: GPL-3.0-or-later
#include "unitsimulation.h"

namespace portside {
namespace {

bool haveSameDefinition(const Kernel& one, const Kernel& other)
{
    return one.name == other.name && one.file == other.file && one.line == other.line;
}

/// What was left out of a kernel's own declaration on one side; empty if nothing was.
Message errorInKernel(const Kernel& kernel, const CompiledSide& side)
{
    const auto found = std::ranges::find_if(side.code.leftOut, [&](const LeftOutCode& code) {
        return code.what == Message::verbatim(kernel.name.section("::", -1)) || code.covers(kernel.file, kernel.line);
    });
    return found == side.code.leftOut.end() ? Message() : side.describe(*found);
}

Message whyAbsent(const Kernel& kernel, const CompiledSide& side, const Unit& unit)
{
    if (Message error = errorInKernel(kernel, side); !error.isEmpty())
        return error;
    const QList<LeftOutCode>& leftOut = side.code.leftOut;
    if (!leftOut.isEmpty() && !kernel.instantiation.isEmpty()) {
        const auto aroundLaunch = std::ranges::find_if(
            leftOut, [&](const LeftOutCode& code) { return code.covers(kernel.launchFile, kernel.launchLine); });
        return Message::tr("%1 has no code for it on %2, perhaps because its launch was left out. %3")
            .with(unit.file, side.architecture,
                  side.describe(aroundLaunch == leftOut.end() ? leftOut.first() : *aroundLaunch));
    }
    return Message::tr(
               "%1 has no code for it on %2. It is a template that is never instantiated, or an #if leaves it out.")
        .with(unit.file, side.architecture);
}

/// The simulator knows where code was left out, but not why.
Message withCompileError(const Message& reason, const Kernel& kernel, const Unit& unit, const CompiledSide& reference,
                         const CompiledSide& hip)
{
    if (reason == Message::tr("The HIP side has no such kernel.") && !hip.code.leftOut.isEmpty())
        return whyAbsent(kernel, hip, unit);
    if (reason.id != Message::tr("%1 does not compile, at %2.").id)
        return reason;
    for (const CompiledSide* side : {&reference, &hip}) {
        for (const LeftOutCode& code : side->code.leftOut) {
            if (code.location.toString() == reason.arguments.value(1))
                return side->describe(code);
        }
    }
    return reason;
}

} // namespace

UnitSimulation::UnitSimulation(SideCompiler& compiler, SimulatorRunner& runner, const SimulationControl& control,
                               QStringList targets, const QList<Kernel>& listed)
    : m_compiler(compiler), m_runner(runner), m_control(control), m_targets(std::move(targets))
{
    for (const Kernel& kernel : listed)
        m_listed[kernel.name].append(kernel);
}

// Null for an instantiation or an overload that belongs to another batch, or was not selected.
const Kernel* UnitSimulation::kernelOf(const SimulatorReply& reply, const KernelBatch& batch) const
{
    const QList<Kernel> candidates = m_listed.value(reply.kernel.section('<', 0, 0));
    if (candidates.isEmpty())
        return nullptr;
    const Kernel nearest = std::ranges::min(candidates, {}, [&](const Kernel& kernel) {
        return std::tuple(kernel.file != reply.definition.file,
                          kernel.file != reply.definition.file && kernel.unit != batch.unit.id,
                          std::abs(kernel.line - reply.definition.line), kernel.fullName() != reply.kernel);
    });
    const auto found = std::ranges::find_if(batch.kernels, [&](const Kernel& kernel) {
        return haveSameDefinition(kernel, nearest) &&
               (nearest.fullName() != reply.kernel || kernel.fullName() == reply.kernel);
    });
    return found == batch.kernels.end() ? nullptr : &*found;
}

QList<BatchResult::Entry> UnitSimulation::entriesOf(const KernelBatch& batch, const SimulatorOutcome& outcome,
                                                    const CompiledSide& reference, const CompiledSide& hip) const
{
    QList<BatchResult::Entry> entries;
    for (const SimulatorReply& reply : outcome.replies) {
        const Kernel* kernel = kernelOf(reply, batch);
        if (!kernel || batch.obstacles.contains(reply.kernel))
            continue;
        entries.append({{.kernel = reply.kernel, .verdict = reply.verdict}, kernel, reply.rejectsLaunch});
        entries.last().simulation.verdict.reason =
            withCompileError(reply.verdict.reason, *kernel, batch.unit, reference, hip);
    }
    for (const Kernel& kernel : batch.kernels) {
        // The compiler may instantiate a template of which the scan saw no instantiation.
        const auto isOfKernel = [&](const BatchResult::Entry& entry) {
            return entry.kernel == &kernel &&
                   (kernel.instantiation.isEmpty() || entry.simulation.kernel == kernel.instantiation);
        };
        if (std::ranges::any_of(entries, isOfKernel))
            continue;
        const Message reason = batch.obstacles.value(
            kernel.fullName(), outcome.failure.isEmpty() ? whyAbsent(kernel, reference, batch.unit) : outcome.failure);
        entries.append({{.kernel = kernel.fullName(), .verdict = {.reason = reason}}, &kernel});
    }
    return entries;
}

void UnitSimulation::saveBuffers(SimulatorJob job, const CompiledSide& reference, const CompiledSide& hip,
                                 QMap<QString, QByteArray>& buffers) const
{
    // The reference can run although the other side did not compile. It then takes that side's place in the job.
    const bool hasTarget = !hip.code.bitcode.isEmpty();
    job.savesBuffers = true;
    job.targetLanes = hasTarget ? job.targetLanes : 32;
    job.kernels.removeIf([&](const KernelJob& kernel) { return kernel.givenLaunches.isEmpty(); });
    const SimulatorOutcome outcome =
        m_runner.run(job, reference.code.bitcode, (hasTarget ? hip : reference).code.bitcode);
    const auto keep = [&](const QString& side, const QMap<QString, QByteArray>& ofSide) {
        for (const auto& [number, bytes] : ofSide.asKeyValueRange())
            buffers.insert(side + '/' + number + ".bin", bytes);
    };
    for (const SimulatorReply& reply : outcome.replies) {
        keep("cuda", reply.referenceBuffers);
        if (hasTarget)
            keep(hip.architecture, reply.targetBuffers);
    }
}

BatchResult UnitSimulation::run(const KernelBatch& batch) const
{
    BatchResult result;
    if (m_control.stopToken.stop_requested())
        return result;
    const CompiledSide reference =
        batch.jobs.isEmpty() ? CompiledSide() : m_compiler.reference(batch.unit, batch.hasTemplateKernels);
    for (const QString& name : m_targets) {
        const Target target = Target::parse(name);
        SimulatorOutcome outcome{.failure = reference.obstacle()};
        CompiledSide hip;
        if (outcome.failure.isEmpty() && !reference.substitution.isEmpty() && !m_control.isOfPort &&
            target.wavefront == 32) {
            outcome.failure =
                Message::tr("Without CUDA as the reference, a target with 32 lanes has nothing to be compared with.");
        } else if (outcome.failure.isEmpty()) {
            hip = m_compiler.target(batch.unit, target, batch.hasTemplateKernels);
            const SimulatorJob job{.targetLanes = target.wavefront,
                                   .targetLdsBytes = target.ldsBytesPerWorkgroup,
                                   .kernels = batch.jobs,
                                   .mayLaunchDifferently = m_control.isOfPort,
                                   .referenceLines = reference.lines,
                                   .targetLines = hip.lines};
            outcome = hip.code.bitcode.isEmpty() ? SimulatorOutcome{.failure = hip.obstacle()}
                                                 : m_runner.run(job, reference.code.bitcode, hip.code.bitcode);
            if (m_control.savesBuffers)
                saveBuffers(job, reference, hip, result.buffers);
        }
        for (BatchResult::Entry entry : entriesOf(batch, outcome, reference, hip)) {
            entry.simulation.definition = {entry.kernel->file, entry.kernel->line};
            entry.simulation.target = name;
            entry.simulation.reference = reference.architecture;
            entry.simulation.notes = reference.notes();
            for (const Message& note : hip.notes()) {
                if (!entry.simulation.notes.contains(note))
                    entry.simulation.notes.append(note);
            }
            result.entries.append(entry);
        }
    }
    return m_control.stopToken.stop_requested() ? BatchResult() : result;
}

} // namespace portside
