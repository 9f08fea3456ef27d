// SPDX-License-Identifier: GPL-3.0-or-later
#include "wholewavefront.h"

#include "lanes.h"

namespace portside {
namespace {

/// A kernel in all its instantiations.
struct KernelTraces {
    QList<const Trace*> traces;
    /// The names of the kernel and of the functions that it calls.
    QSet<Place> functions;
};

// Host code keeps its warp size of 32, so a launch must not depend on that, and must fill whole wavefronts.
bool fillsWavefronts(const Launch& launch)
{
    const Traits traits = launch.block.member("x").traits | launch.block.member("y").traits |
                          launch.grid.member("x").traits | launch.grid.member("y").traits | launch.sharedBytes.traits;
    return !traits.testFlag(Trait::DependsOnWaveSize) && launch.threads(32).value_or(1) % 64 == 0;
}

bool followsWarpSizeThroughout(const Trace& trace)
{
    const auto isShuffleOfAllLanes = [](const CrossLaneOp& operation) {
        return operation.name.startsWith("__shfl") && operation.mask && !operation.width &&
               (operation.mask->is(0xffffffff) || operation.mask->is(-1));
    };
    return std::ranges::all_of(trace.crossLaneOps, isShuffleOfAllLanes) &&
           std::ranges::all_of(trace.launches, fillsWavefronts) && trace.constantUses.isEmpty() &&
           indexAssumptions(trace).isEmpty() && shuffleAssumptions(trace).isEmpty();
}

/// The edits that return a site to HIP's own built-in; none if it is of another kind.
QList<Edit> wavefrontEditsAt(const WarpSite& site, const SourceText& text)
{
    if (site.name == "warpSize" && site.kind == WarpSite::Kind::WarpSize)
        return {{site.range, "warpSize"}};
    const int name = text.tokenAt(site.range.begin);
    const QList<int> arguments = text.argumentsAt(name + 1);
    const bool isOverloaded = !site.edits.value(0).replacement.startsWith("hip_compat::");
    if (!site.name.startsWith("__shfl") || !site.name.endsWith("_sync") || arguments.size() != 3 || isOverloaded)
        return {};
    return {{{site.range.begin, text.token(arguments[1]).range.begin}, site.name.chopped(5).toUtf8() + '('}};
}

class WavefrontPlanner {
public:
    explicit WavefrontPlanner(const RuleInputs& inputs) : m_inputs(inputs)
    {
        for (const Trace& trace : inputs.flow.traces) {
            if (!trace.isKernel || !trace.body)
                continue;
            KernelTraces& kernel = m_kernels[trace.site.place];
            kernel.traces << &trace;
            kernel.functions += trace.functions + QSet{trace.site.place};
        }
        for (const KernelTraces& kernel : std::as_const(m_kernels)) {
            for (const Place& function : kernel.functions)
                ++m_kernelsUsing[function];
        }
    }

    void offerAll(const QString& key, Reporter& reporter) const
    {
        for (const auto& [place, kernel] : m_kernels.asKeyValueRange()) {
            const QString& name = kernel.traces.first()->site.function;
            const Message title = Message::tr("Optimisation: let %1 use the whole wavefront").with(name);
            for (const Edit& edit : editsOf(place, kernel))
                reporter.offer(key, title, {place.file, edit.range}, QString::fromUtf8(edit.replacement), name);
        }
    }

private:
    // The fix must be complete: every site is in a function of the kernel's file that no other kernel calls.
    QList<Edit> editsOf(const Place& place, const KernelTraces& kernel) const
    {
        const auto isLaunched = [](const Trace* trace) { return !trace->launches.isEmpty(); };
        const auto shuffles = [](const Trace* trace) { return !trace->crossLaneOps.isEmpty(); };
        if (!m_inputs.warps.keepsCudaWarps(place.file) || place.file->state != UnitState::Parsed ||
            std::ranges::none_of(kernel.traces, isLaunched) || std::ranges::none_of(kernel.traces, shuffles) ||
            !std::ranges::all_of(kernel.traces, [](const Trace* trace) { return followsWarpSizeThroughout(*trace); }) ||
            hasSiteOutsideFunctions(*place.file))
            return {};
        QList<Edit> edits;
        for (const Place& function : kernel.functions) {
            const FunctionExtent* extent = function.file ? function.file->functionAt(function.range.begin) : nullptr;
            for (const WarpSite& site : extent ? m_inputs.warps.sitesIn(function.file) : QList<WarpSite>()) {
                if (!extent->range.contains(site.range.begin))
                    continue;
                const QList<Edit> ofSite = wavefrontEditsAt(site, function.file->text());
                if (ofSite.isEmpty() || function.file != place.file || m_kernelsUsing[function] > 1)
                    return {};
                edits += ofSite;
            }
        }
        return std::ranges::count(edits, "warpSize", &Edit::replacement) > 0 ? edits : QList<Edit>();
    }

    // A macro or a constant would stay at 32 lanes, and the kernel may use it.
    bool hasSiteOutsideFunctions(const ProgramFile& file) const
    {
        for (const PlannedUnit* unit : file.units) {
            for (const QString& path : m_inputs.program.filesParsedIn(*unit)) {
                const ProgramFile* included = m_inputs.program.file(path);
                const auto isOutside = [&](const WarpSite& site) { return !included->functionAt(site.range.begin); };
                if (std::ranges::any_of(m_inputs.warps.sitesIn(included), isOutside))
                    return true;
            }
        }
        return false;
    }

    const RuleInputs& m_inputs;
    QHash<Place, KernelTraces> m_kernels;
    QHash<Place, int> m_kernelsUsing;
};

} // namespace

void offerWholeWavefront(const RuleInputs& inputs, const QString& key, Reporter& reporter)
{
    if (!targetsWithLanes(inputs.program, 64).isEmpty())
        WavefrontPlanner(inputs).offerAll(key, reporter);
}

} // namespace portside
