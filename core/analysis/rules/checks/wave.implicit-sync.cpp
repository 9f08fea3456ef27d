// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"
#include "core/analysis/rules/barrierwaits.h"
#include "core/analysis/rules/reporter.h"
#include "core/analysis/rules/spinlocks.h"
#include "core/analysis/rules/splitwaits.h"
#include "core/analysis/rules/waitloops.h"

namespace portside {
namespace {

using Kind = Access::Kind;

// Lists the accesses with each innermost loop repeated once, because an iteration may read what the previous one wrote.
QList<const Access*> unrolled(const QList<Access>& accesses)
{
    QList<const Access*> order;
    qsizetype loopStart = -1;
    for (const Access& access : accesses) {
        if (access.kind == Kind::LoopStart)
            loopStart = order.size();
        else if (access.kind == Kind::LoopEnd && loopStart >= 0)
            order += order.mid(std::exchange(loopStart, -1));
        else if (access.kind == Kind::Barrier || access.array.has(Trait::Shared | Trait::Volatile))
            order.append(&access);
    }
    return order;
}

/// The distance in elements between a read and a write, or nothing unless both index the same array by thread.
std::optional<qint64> distance(const Access& write, const Access& read)
{
    const bool perThread =
        read.array.has(Trait::ThreadIndex | Trait::LaneIndex) || read.index.has(Trait::ThreadIndex | Trait::LaneIndex);
    if (!perThread || write.array.identity + write.index.identity != read.array.identity + read.index.identity)
        return std::nullopt;
    return std::abs((read.array.addend.at32 + read.index.addend.at32) % 4096 -
                    (write.array.addend.at32 + write.index.addend.at32) % 4096);
}

// Under `if (t < n)`, the elements `t` and `t + n` are never the same for two lanes.
bool mayOverlap(const Access& write, const Access& read)
{
    const qint64 lanes = write.activeLanes > 0 && read.activeLanes > 0 && write.index.stepAlongX() == 1
                             ? std::max(write.activeLanes, read.activeLanes)
                             : 32;
    return distance(write, read).value_or(32) < std::min<qint64>(lanes, 32);
}

// The element itself, or a part of it through a pointer to a smaller type.
bool readsOwnElement(const Access& write, const Access& read)
{
    const std::optional<qint64> offset = distance(write, read);
    return offset == 0 || (offset && read.elementBytes > 0 && !read.index.has(Trait::Varying) &&
                           *offset * read.elementBytes < write.elementBytes);
}

// Without any of these signs, two nearby elements could as well belong to the same thread.
bool isWrittenForOneWarp(const Access& read)
{
    return read.array.has(Trait::Volatile) || read.guard.testFlag(Trait::WithinWarp) ||
           read.index.has(Trait::LaneIndex) ||
           (read.index.has(Trait::Changing) && read.guard.testFlag(Trait::BoundsThreads) &&
            read.index.addend.at32 != 0);
}

// Only code that passes values between lanes has a reason to make shared memory volatile. The read takes an element
// that data picks, or one that a single lane has written.
bool isVolatileExchange(const Access& write, const Access& read)
{
    if (!read.array.traits.testFlags(Trait::Volatile | Trait::Shared) || write.array.identity != read.array.identity)
        return false;
    return write.index.identity == read.index.identity
               ? write.guard.testFlag(Trait::SelectsOneLane) && !read.guard.testFlag(Trait::SelectsOneLane) &&
                     !read.index.has(Trait::ThreadIndex | Trait::LaneIndex)
               : write.index.has(Trait::ThreadIndex | Trait::LaneIndex) ||
                     read.index.has(Trait::ThreadIndex | Trait::LaneIndex);
}

void checkUnsynchronisedReads(const Trace& trace, Reporter& reporter)
{
    constexpr int window = 64;
    QList<const Access*> writes;
    for (const Access* access : unrolled(trace.accesses)) {
        if (access->kind == Kind::Barrier)
            writes.clear();
        if (access->kind == Kind::Write)
            writes = writes.mid(writes.size() - window + 1) << access;
        if (access->kind != Kind::Read || !isWrittenForOneWarp(*access))
            continue;
        const auto isOwn = [&](const Access* write) { return readsOwnElement(*write, *access); };
        const auto neighbour = std::ranges::find_if(writes, [&](const Access* write) {
            return mayOverlap(*write, *access) || isVolatileExchange(*write, *access);
        });
        if (neighbour == writes.end() || std::ranges::any_of(writes, isOwn))
            continue;
        const Site& site = access->site;
        const bool isVolatile = access->array.has(Trait::Volatile);
        // A write by a single lane is in a branch of its own, which the compiler may place after the read.
        const bool isInStep = isVolatile && !(*neighbour)->guard.testFlag(Trait::SelectsOneLane);
        const Message order =
            isInStep ? Message::tr("A warp lies within one wavefront, whose lanes run in step, so volatile keeps the "
                                   "order on AMD GPUs.")
            : isVolatile
                ? Message::tr("The order of the write and the read depends only on volatile and on the warp size.")
                : Message::tr("The compiler may keep the value in a register, or reorder the write and the read.");
        reporter.report({.key = functionKey(site.place, site.function),
                         .title = Message::tr("%1 relies on implicit warp synchronisation").with(site.function),
                         .failsAs = isVolatile ? Failure::NeedsConfirming : Failure::SilentlyWrong,
                         .dependency = "warp synchronisation",
                         .proposal = Message::tr(
                             "Put __syncwarp() between the write and the read, or pass the values with shuffles."),
                         .isHandled = isInStep},
                        locationIn(trace, site.place, site.place.text(),
                                   {stepAt(Message::tr("Each lane writes %1.").with((*neighbour)->site.place.text()),
                                           (*neighbour)->site.place),
                                    stepAt(Message::tr("%1 reads what another lane wrote, with no barrier in between.")
                                               .with(site.place.text()),
                                           site.place),
                                    {order}}));
    }
}

bool isLaunchedWithOneThread(const QString& kernel, const Flow& flow)
{
    QList<Launch> launches;
    for (const Trace& trace : flow.traces)
        launches += trace.isKernel && trace.site.function == kernel ? trace.launches : QList<Launch>();
    return haveBlocksOfOneThread(launches);
}

void checkWaitsBetweenWarps(const ProgramFile& file, const Flow& flow, Reporter& reporter)
{
    for (const WaitLoop& loop : waitLoopsIn(file.text())) {
        const Place place{&file, loop.range};
        const FunctionExtent* function = file.functionAt(loop.range.begin);
        if ((!loop.isOnSharedMemory && !(function && function->runsOnDevice)) ||
            isLaunchedWithOneThread(functionAround(place), flow))
            continue;
        reporter.report(
            {.key = functionKey(place, functionAround(place) + "::wait"),
             .title = Message::tr("%1 waits for another thread through memory").with(functionAround(place)),
             .failsAs = loop.isOnSharedMemory ? Failure::FailsAtRunTime : Failure::NeedsConfirming,
             .dependency = "warp synchronisation",
             .proposal = Message::tr("Wait with __syncthreads(), or make sure that the thread which ends the wait is "
                                     "in another wavefront.")},
            {place,
             place.text(),
             {stepAt(Message::tr("The loop waits for %1 to change.").with(place.text()), place),
              {Message::tr("The lanes of a wavefront run in step, and a 64-lane wavefront holds two warps. If the "
                           "thread that writes is in the same wavefront, the loop may never end.")}}});
    }
}

void reportBarrierWait(const BarrierWait& wait, Reporter& reporter)
{
    const QString function = functionAround(wait.place);
    reporter.report(
        {.key = functionKey(wait.place, function + "::barrier"),
         .title = Message::tr("%1 may wait for a thread of its own wavefront").with(function),
         .dependency = "warp synchronisation",
         .proposal = Message::tr("Make the threads that wait and those that they wait for fill separate wavefronts, of "
                                 "up to 64 threads each, or let all of them arrive before they branch.")},
        {wait.place,
         wait.place.text(),
         {wait.reason,
          {Message::tr("The lanes of a wavefront run in step, and a 64-lane wavefront holds two warps. If the "
                       "thread that writes is in the same wavefront, the loop may never end.")}}});
}

void checkSplitWarps(const Trace& trace, Reporter& reporter)
{
    for (const auto& [condition, first, second] : trace.splitWarps) {
        const bool onlyWaits = first.kind == CrossLaneOp::Kind::Barrier && second.kind == CrossLaneOp::Kind::Barrier;
        reporter.report(
            {.key = functionKey(condition.place, condition.function + "::branches"),
             .title = Message::tr("%1 lets a warp's lanes meet from two branches").with(condition.function),
             .failsAs = onlyWaits ? Failure::NeedsConfirming : Failure::SilentlyWrong,
             .dependency = "warp synchronisation",
             .proposal = Message::tr("Move the call out of the branches, so that all lanes make it together.")},
            locationIn(
                trace, second.site.place, second.name,
                {stepAt(Message::tr("The lanes of a warp take different branches here."), condition.place),
                 stepAt(Message::tr("In CUDA, %1 waits here for the lanes in the other branch.").with(first.name),
                        first.site.place),
                 {Message::tr("AMD GPUs have no independent thread scheduling, so one branch ends before the "
                              "other starts.")}}));
    }
}

} // namespace

void checkWaveImplicitSync(const RuleInputs& inputs, Reporter& reporter)
{
    for (const BarrierWait& wait : riskyBarrierWaits(inputs))
        reportBarrierWait(wait, reporter);

    for (const auto& [path, file] : inputs.program.files())
        checkWaitsBetweenWarps(file, inputs.flow, reporter);
    for (const Trace& trace : inputs.flow.traces) {
        checkUnsynchronisedReads(trace, reporter);
        checkSplitWarps(trace, reporter);
        checkSplitWaits(trace, inputs.program, reporter);
        checkSpinLocks(trace, inputs, reporter);
    }
}

} // namespace portside
