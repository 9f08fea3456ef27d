// SPDX-License-Identifier: GPL-3.0-or-later
#include "checks.h"

#include "core/analysis/rules/reporter.h"

#include <numeric>

namespace portside {
namespace {

constexpr int bankBytes = 4;

// If each thread accesses a short run of consecutive elements, no fetched data is wasted: the runs of a wavefront fit
// in 16 KiB of L1 cache.
bool isPartOfRun(const StridedAccess& access, const Trace& trace)
{
    const qint64 longestRun = access.isShared ? 16 : 256;
    const auto isNeighbour = [&](const StridedAccess& other) {
        return other.identity == access.identity && other.addend != access.addend &&
               std::abs(other.addend - access.addend) < access.elements;
    };
    return access.elements * access.elementBytes <= longestRun &&
           (access.sweeps || std::ranges::any_of(trace.stridedAccesses, isNeighbour));
}

// The degree of the bank conflict: how many lanes of a row of threads access different words of one bank.
qint64 bankConflictDegree(const StridedAccess& access, qint64 row, const Target& target)
{
    const qint64 word = std::max(bankBytes, access.elementBytes);
    const qint64 stride = access.elements * access.elementBytes;
    const qint64 lanesAtOnce = qint64{target.ldsBanks} * bankBytes / word;
    if (word > 16 || !std::has_single_bit(quint64(word)) || stride % word != 0)
        return 1;
    const qint64 banksInUse = lanesAtOnce / std::gcd(stride / word, lanesAtOnce);
    return (std::min({row, lanesAtOnce, qint64{target.wavefront}}) + banksInUse - 1) / banksInUse;
}

// The largest blockDim.x that the kernel is launched with.
qint64 rowOf(const Trace& trace, const Target& target)
{
    qint64 row = trace.launches.isEmpty() ? target.wavefront : 0;
    for (const Launch& launch : trace.launches) {
        const std::optional<Number> extent = launch.block.member("x").number;
        row = std::max<qint64>(row, extent ? extent->at(target.wavefront) : target.wavefront);
    }
    return row;
}

Message describeStride(const StridedAccess& access, qint64 row, const Target& target)
{
    constexpr int shortestRow = 8;
    const qint64 stride = access.elements * access.elementBytes;
    if (row < shortestRow)
        return {};
    if (!access.isShared)
        return Message::tr("The access is not coalesced: neighbouring threads are %1 bytes apart in global memory and "
                           "each uses %n byte(s), so most of the fetched data is wasted.",
                           nullptr, access.elementBytes)
            .with(stride);
    const qint64 ways = bankConflictDegree(access, row, target);
    return ways < 2 ? Message()
                    : Message::tr("Neighbouring threads are %1 bytes apart in shared memory (LDS), which causes a "
                                  "%4-way bank conflict on the %2 banks of %3.")
                          .with(stride, target.ldsBanks, target.architecture, ways);
}

} // namespace

void checkPerfStridedAccess(const RuleInputs& inputs, Reporter& reporter)
{
    for (const Trace& trace : inputs.flow.traces) {
        for (const StridedAccess& access : trace.isKernel ? trace.stridedAccesses : QList<StridedAccess>()) {
            for (const Target& target : inputs.program.targets()) {
                const qint64 row = rowOf(trace, target);
                const Message why =
                    describeStride(access, access.activeLanes > 0 ? std::min(access.activeLanes, row) : row, target);
                if (why.isEmpty() || !access.site.runsOn(target.wavefront) || isPartOfRun(access, trace))
                    continue;
                reporter.report({.key = functionKey(trace.site.place, trace.site.function),
                                 .title = Message::tr("%1 has strided memory accesses").with(trace.site.function),
                                 .suggestedClass = RemediationClass::Warnings,
                                 .failsAs = Failure::Slower,
                                 .dependency = "memory access",
                                 .proposal = Message::tr("Make neighbouring threads access neighbouring elements. In "
                                                         "shared memory, pad each row by one word."),
                                 .targets = QStringList{target.name()}},
                                locationIn(trace, access.site.place, access.site.place.text(), {{why}}));
            }
        }
    }
}

} // namespace portside
