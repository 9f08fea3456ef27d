// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/dataflow/arithmetic.h"
#include "lanes.h"

namespace portside {
namespace {

bool isFromWidth(const Source& source)
{
    return source.value != 16;
}

bool testsForEndOfWarp(const Operation& operation)
{
    const QString& op = operation.op;
    const bool isIndex =
        operation.left.has(Trait::ThreadIndex | Trait::LaneIndex) && !operation.left.has(Trait::Changing);
    if (!isIndex || operation.right.has(Trait::Changing))
        return false;
    const bool isLastLane =
        operation.left.has(Trait::LaneIndex) && operation.right.is(31) && (op == "==" || op == "!=");
    return isLastLane || (operation.left.identity == qHash(QString("threadIdx")) && operation.right.is(32) &&
                          (op == "<" || op == ">="));
}

class IndexAssumptionFinder {
public:
    explicit IndexAssumptionFinder(const Trace& trace) : m_trace(trace), m_profile(trace) {}

    QList<LaneAssumption> find()
    {
        findOverflowingArrays();
        findWarpCounts();
        if (!m_profile.wholeWaveOp && m_profile.width32Op && !hasSplit(m_trace)) {
            findMixedGroupSizes();
        } else if (m_profile.dependsOnWidth()) {
            findIndexes();
            findStrides();
        }
        const bool kernelIsClean = m_found.isEmpty();
        for (const Launch& launch : m_profile.dependsOnWidth() ? m_trace.launches : QList<Launch>())
            examineLaunch(launch);
        if (kernelIsClean && !m_found.isEmpty())
            addKernelSideOf(m_found.first());
        return m_found;
    }

private:
    /// The results are still correct if the two halves of a 64-lane wavefront never affect each other.
    Failure failure() const
    {
        const bool harmless = (m_profile.wavefrontSizeUses.isEmpty() && !m_profile.mixesHalves) ||
                              (m_profile.wavefrontSizeUses.isEmpty() && hasOneWarpPerBlock(m_trace));
        return harmless ? Failure::NeedsConfirming : Failure::SilentlyWrong;
    }

    Message consequence() const
    {
        return failure() == Failure::SilentlyWrong
                   ? Message::tr("On a 64-lane wavefront these two disagree about which threads form a warp.")
                   : Message::tr("On a 64-lane wavefront each group of 32 still works independently. That breaks if "
                                 "the warp size is changed in some places and not in others.");
    }

    void add(const Site& site, const Value& constant, const Message& what, const std::optional<Site>& subject = {})
    {
        if (site.runsOn(64) && !constant.has(Trait::AmdSpecific)) {
            m_found.append({site, constant, failure(),
                            constant.steps() +
                                QList{stepAt(what, site.place), m_profile.evidence(), Step{consequence()}} +
                                launchSteps(m_trace),
                            subject});
        }
    }

    // The 32 is in the host code, but the results go wrong in the kernel, so the kernel's lines are reported too.
    void addKernelSideOf(LaneAssumption launch)
    {
        if (launch.failsAs != Failure::SilentlyWrong)
            return;
        launch.constant = {};
        for (const Site& site :
             m_profile.wavefrontSizeUses.isEmpty() ? QList{m_profile.wholeWaveOp->site} : m_profile.wavefrontSizeUses) {
            launch.site = site;
            m_found.append(launch);
        }
    }

    void findIndexes()
    {
        for (const Operation& operation : m_trace.operations) {
            const QString text = operation.site.place.text();
            if (splitsBy32(operation))
                add(operation.site, operation.right,
                    Message::tr("%1 divides the threads into groups of 32.").with(text));
            else if (testsForEndOfWarp(operation))
                add(operation.site, operation.right,
                    Message::tr("%1 assumes that a warp ends after 32 threads.").with(text));
        }
    }

    void findStrides()
    {
        for (const Stride& stride : m_trace.strides) {
            const auto isWarpStep = [&](const Source& source) {
                return source.value == 32 && (source.role == Source::Role::Whole ||
                                              (source.role == Source::Role::Factor && isWarpSizeName(source.name)));
            };
            if (!stride.step.has(Trait::DependsOnWaveSize | Trait::BlockSize) &&
                std::ranges::any_of(stride.step.sources, isWarpStep))
                add(stride.site, stride.step,
                    Message::tr("%1 splits a loop across exactly 32 lanes.").with(stride.site.place.text()));
        }
    }

    void findMixedGroupSizes()
    {
        const CrossLaneOp& confined = *m_profile.width32Op;
        for (const Site& site : m_profile.wavefrontSizeUses) {
            m_found.append(
                {site,
                 {},
                 Failure::SilentlyWrong,
                 {stepAt(Message::tr("%1 works on groups of 32 threads on every GPU.").with(confined.name),
                         confined.site.place),
                  stepAt(Message::tr("%1 depends on the wavefront size, which is 64.").with(site.place.text()),
                         site.place),
                  {Message::tr("As a result, two groups get the same index or half of the work is skipped.")}}});
        }
    }

    void findWarpCounts()
    {
        for (const auto& [site, count] : m_trace.warpCounts) {
            const auto launch =
                std::ranges::find(m_trace.launches, 32 * count, [](const Launch& each) { return each.threads(64); });
            if (launch == m_trace.launches.end() || !site.runsOn(64))
                continue;
            m_found.append(
                {site,
                 {},
                 Failure::SilentlyWrong,
                 {stepAt(Message::tr("%1 is launched with %n thread(s) per block.", nullptr, 32 * count)
                             .with(m_trace.site.function),
                         launch->site.place),
                  stepAt(Message::tr("%1 assumes that a block has %n warp(s).", nullptr, count).with(site.place.text()),
                         site.place),
                  {Message::tr("With 64 lanes the block has only %n wavefront(s), so the results of the other warps "
                               "are never computed.",
                               nullptr, (count + 1) / 2)}}});
        }
    }

    // A launch says so, and so does a loop in which threadIdx.x itself steps by the wavefront's size.
    bool isBlockOneWavefrontWide() const
    {
        const auto followsWidth = [](const Value& value) {
            return value.number && value.has(Trait::DependsOnWaveSize) && !value.has(Trait::AmdSpecific);
        };
        const auto splitsThreads = [](const Operation& each) {
            return each.left.has(Trait::ThreadIndex) && groupSizeOf(each.op, each.right);
        };
        return (std::ranges::any_of(m_trace.strides, followsWidth, &Stride::step) &&
                std::ranges::none_of(m_trace.operations, splitsThreads)) ||
               std::ranges::any_of(m_trace.launches, [](const Launch& launch) {
                   return launch.block.member("x").number == Number{32, 64};
               });
    }

    void findOverflowingArrays()
    {
        const bool isWavefrontWide = isBlockOneWavefrontWide();
        for (const Access& access : m_trace.accesses) {
            const qint64 extent = access.array.extents.value(0);
            const Value& index = access.index;
            const bool byLane = index.has(Trait::LaneIndex) && !access.guard.testFlag(Trait::BoundsThreads);
            const bool byOffset = index.addend.at32 < extent && index.addend.at64 >= extent;
            const bool byThread = isWavefrontWide && index.identity == qHash(QString("threadIdx")) &&
                                  index.has(Trait::ThreadIndex) && !access.guard.testFlag(Trait::BoundsThreads) &&
                                  access.array.origin.file;
            if (extent < 32 || extent >= 64 ||
                !(byThread || (index.has(Trait::DependsOnWaveSize) && (byLane || byOffset))) || !access.site.runsOn(64))
                continue;
            // Nothing in such an access is wrong, so the array is reported.
            m_found.append(
                {byThread ? Site{access.array.origin, access.site.function} : access.site,
                 access.array,
                 Failure::SilentlyWrong,
                 {stepAt(Message::tr("The array has %1 elements.").with(extent), access.array.origin),
                  stepAt(Message::tr("The index in %1 grows with the wavefront size.").with(access.site.place.text()),
                         access.site.place),
                  {Message::tr("On a 64-lane wavefront the index runs past the end of the array.")}}});
        }
    }

    // Whether the host code has `32 * n` where the kernel has `WARP_SIZE * n`.
    bool isRepeatedInKernel(const Source& source) const
    {
        const auto repeats = [&](const Value& width, const Value& factor) {
            return width.is(32) && std::ranges::any_of(width.sources, isWarpSizeName, &Source::name) && factor.number &&
                   source.partner == qHashMulti(factor.identity, factor.addend.at32);
        };
        return source.role == Source::Role::Factor &&
               std::ranges::any_of(m_trace.operations, [&](const Operation& operation) {
                   return operation.op == "*" &&
                          (repeats(operation.left, operation.right) || repeats(operation.right, operation.left));
               });
    }

    bool isWarpSizeInLaunch(const Source& source, const Launch& launch) const
    {
        const auto isSplitter = [&](const Operation& operation) {
            return splitsBy32(operation) && std::ranges::any_of(operation.right.sources, [&](const Source& used) {
                       return used.definition == source.definition;
                   });
        };
        if (!source.name.isEmpty() &&
            (isWarpSizeName(source.name) || std::ranges::any_of(m_trace.operations, isSplitter)))
            return true;
        const Value blockWidth = launch.block.member("x");
        const bool isBlockWidth =
            source.role == Source::Role::Whole && blockWidth.sources.contains(source) && blockWidth.is(32);
        const bool dividesBlock = (source.role == Source::Role::Divisor || source.role == Source::Role::Term) &&
                                  source.partner == qHashMulti(blockWidth.identity, blockWidth.addend.at32);
        // A factor of the grid is as likely to count heads or channels, and one with a name says so.
        const bool scales =
            source.name.isEmpty() && (source.role == Source::Role::Divisor || source.role == Source::Role::Factor);
        return isBlockWidth || dividesBlock || isRepeatedInKernel(source) ||
               (scales && !m_profile.wavefrontSizeUses.isEmpty() && !blockWidth.sources.contains(source));
    }

    void examineLaunch(const Launch& launch)
    {
        QList<Value> parts{launch.sharedBytes};
        for (const char* axis : {"x", "y", "z"})
            parts << launch.grid.member(axis) << launch.block.member(axis);
        // A kernel argument is included when the kernel uses it as the width of a cross-lane operation.
        for (const CrossLaneOp& crossLaneOp : m_trace.crossLaneOps) {
            const auto isWidth = [&](const Value& argument) {
                return crossLaneOp.width && argument.is(32) && argument.sources == crossLaneOp.width->sources;
            };
            if (const auto found = std::ranges::find_if(launch.arguments, isWidth);
                found != launch.arguments.end() && !m_profile.wavefrontSizeUses.isEmpty())
                parts << *found;
        }
        for (const Value& part : std::as_const(parts)) {
            for (const Source& source : part.sources) {
                const bool isArgument =
                    std::ranges::any_of(launch.arguments,
                                        [&](const Value& argument) { return argument.sources == part.sources; }) &&
                    part.is(32);
                if (!isFromWidth(source) || !(isArgument || isWarpSizeInLaunch(source, launch)) ||
                    part.has(Trait::DependsOnWaveSize))
                    continue;
                Value constant = part;
                constant.sources = {source};
                add({source.written, functionAround(source.written), {}, launch.site.lanes}, constant,
                    Message::tr("The launch configuration of %1 assumes a warp size of 32.")
                        .with(m_trace.site.function),
                    m_trace.site);
            }
        }
    }

    const Trace& m_trace;
    LaneProfile m_profile;
    QList<LaneAssumption> m_found;
};

} // namespace

QList<LaneAssumption> indexAssumptions(const Trace& trace)
{
    return IndexAssumptionFinder(trace).find();
}

} // namespace portside
