// SPDX-License-Identifier: GPL-3.0-or-later
#include "unitsimulator.h"
#include "trialplanner.h"

#include "core/base/util/error.h"
#include "core/porting/interpreter/loader/devicemodule.h"
#include "core/porting/interpreter/machine/assembler.h"
#include "kerneljudge.h"
#include "trialjudge.h"

namespace portside::sim {

namespace {

using KernelEntry = DeviceModule::KernelEntry;

/// The job for an instantiation itself, or else for its template. Null if there is neither.
const KernelJob* jobFor(const KernelEntry& kernel, const QList<KernelJob>& jobs)
{
    for (const QString& name : {kernel.name, kernel.name.section('<', 0, 0)}) {
        if (const auto job = std::ranges::find(jobs, name, &KernelJob::name); job != jobs.end())
            return &*job;
    }
    return nullptr;
}

/// Types that the translation renames give an instantiation another name. It is then known by its place among those of
/// its template, as both compilers emit them in the same order.
const KernelEntry* counterpartOf(const KernelEntry& kernel, const std::vector<KernelEntry>& references,
                                 const std::vector<KernelEntry>& targets)
{
    if (const auto same = std::ranges::find(targets, kernel.signature, &KernelEntry::signature); same != targets.end())
        return &*same;
    const auto unpaired = [&](const std::vector<KernelEntry>& side, const std::vector<KernelEntry>& other) {
        std::vector<const KernelEntry*> entries;
        for (const KernelEntry& entry : side) {
            if (entry.name.section('<', 0, 0) == kernel.name.section('<', 0, 0) &&
                std::ranges::count(other, entry.signature, &KernelEntry::signature) == 0)
                entries.push_back(&entry);
        }
        return entries;
    };
    const std::vector<const KernelEntry*> ours = unpaired(references, targets);
    const std::vector<const KernelEntry*> theirs = unpaired(targets, references);
    return ours.size() == theirs.size() ? theirs[std::ranges::find(ours, &kernel) - ours.begin()] : nullptr;
}

LoadedKernel withLinesMapped(LoadedKernel kernel, const LineOrigins& origins)
{
    for (CodeLocation& location : kernel.code.locations)
        location.line = origins.of(location.file, location.line);
    return kernel;
}

/// Why a given launch does not fit the kernel's parameters; empty if they all do.
Message misfitOf(const KernelJob& job, const LoadedKernel& kernel)
{
    try {
        for (const GivenLaunch& launch : job.givenLaunches)
            givenTrial(kernel, launch);
    } catch (const Error& error) {
        return error.reason();
    }
    return {};
}

} // namespace

void simulateUnit(const SimulatorJob& job, const std::function<void(const SimulatorReply&)>& send)
{
    DeviceModule referenceModule(job.referencePath, 32);
    DeviceModule targetModule(job.targetPath, job.targetLanes);
    const std::vector<KernelEntry> references = referenceModule.kernels();
    const std::vector<KernelEntry> targets = targetModule.kernels();
    for (const KernelEntry& kernel : references) {
        const KernelJob* kernelJob = jobFor(kernel, job.kernels);
        if (!kernelJob || job.skipped.contains(kernel.signature))
            continue;
        SimulatorReply reply{
            kernel.name,
            kernel.signature,
            {kernel.definition.file, job.referenceLines.of(kernel.definition.file, kernel.definition.line)}};
        send(reply);
        try {
            const LoadedKernel reference = withLinesMapped(referenceModule.load(kernel), job.referenceLines);
            if (const Message misfit = misfitOf(*kernelJob, reference); !misfit.isEmpty()) {
                reply.rejectsLaunch = true;
                throw Error(misfit);
            }
            const bool savesBuffers = job.savesBuffers && !kernelJob->givenLaunches.isEmpty();
            if (savesBuffers)
                reply.referenceBuffers = finalBuffersOf(reference, reference, kernelJob->givenLaunches.first());
            const KernelEntry* counterpart = counterpartOf(kernel, references, targets);
            if (!counterpart)
                throw Error(Message::tr("The HIP side has no such kernel."));
            const LoadedKernel target = withLinesMapped(targetModule.load(*counterpart), job.targetLines);
            if (savesBuffers)
                reply.targetBuffers = finalBuffersOf(target, reference, kernelJob->givenLaunches.first());
            else
                reply.verdict = judgeKernel(reference, target, *kernelJob, job);
        } catch (const Unsupported& unsupported) {
            reply.verdict.reason = Message::tr("%1 is not supported by the simulator, at %2.")
                                       .with(unsupported.name, reply.definition.toString());
        } catch (const Error& error) {
            reply.verdict.reason = error.reason();
        } catch (const std::bad_alloc&) {
            reply.verdict.reason = Message::tr("The simulator ran out of memory.");
        }
        reply.isFinished = true;
        send(reply);
    }
}

} // namespace portside::sim
