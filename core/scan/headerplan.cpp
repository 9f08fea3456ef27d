// SPDX-License-Identifier: GPL-3.0-or-later
#include "headerplan.h"

#include "core/base/files.h"
#include "core/base/lists.h"

namespace portside {
namespace {

// Costs are rough, in tenths of a second of parsing. Only their proportions matter.
constexpr int runtimeCost = 8;
constexpr int mostGroupsPerFlags = 12;

// 0 for a header that is cheap, or not known to be indifferent to what precedes it.
int costOf(const QString& header)
{
    static const QList<std::pair<QRegularExpression, int>> costs{
        {QRegularExpression("^(thrust|cub)/"), 20},
        {QRegularExpression("^(cuda/|cooperative_groups|curand_kernel)"), 5},
        {QRegularExpression(R"(^(cuda_(fp|bf)\d+|mma|cublas(_v2|Lt)|cusparse|cusolver(Dn|Sp)|npp)\.h$)"), 2},
        {QRegularExpression(
             "^(algorithm|chrono|complex|filesystem|fstream|functional|future|iomanip|iostream|map|memory|"
             "mutex|random|regex|set|sstream|string|thread|unordered_map|unordered_set|vector)$"),
         1}};
    const auto found =
        std::ranges::find_if(costs, [&](const auto& cost) { return cost.first.match(header).hasMatch(); });
    return found == costs.end() ? 0 : found->second;
}

int totalCost(const QStringList& headers)
{
    const QList<int> costs = mapped(headers, costOf);
    return std::accumulate(costs.begin(), costs.end(), 0);
}

bool configuresSystemHeaders(const QString& macro)
{
    static const QRegularExpression pattern(
        R"(^(NDEBUG|QUALIFIERS|_\w*(SOURCE|BITS|REENTRANT|OPENMP)\w*|_*(GLIBCXX|LIBCPP|STDC|THRUST|CUB|CCCL|LIBCUDACXX|CG)_\w+)"
        R"(|_*CUDA_(NO|API|ENABLE|FORCE)_\w+|CUBLAS(WIN)?API|DISABLE_CU\w+)(=|$))");
    return pattern.match(macro).hasMatch();
}

CompilerFlags flagsForHeaders(CompilerFlags flags, const QString& repository)
{
    flags.macros.removeIf([](const QString& option) { return !configuresSystemHeaders(option.mid(2)); });
    flags.includeFolders.removeIf(
        [&](const IncludeFolder& folder) { return pathInside(repository, realPath(folder.path)).has_value(); });
    flags.forcedIncludes.clear();
    return flags;
}

QStringList precompilableHeaders(const PlannedUnit& unit)
{
    // A repository that carries its own Thrust or CUB must not get the toolkit's through another header.
    const auto isVendored = [](const QString& path) {
        return path.contains("thrust/") || path.contains("cub/") || path.contains("cuda/std/");
    };
    if (unit.unit.dialect == Dialect::C || std::ranges::any_of(unit.closure.definedMacros, configuresSystemHeaders) ||
        std::ranges::any_of(unit.closure.files, isVendored))
        return {};
    QStringList headers = unit.closure.certainOutsideHeaders;
    headers.removeIf([](const QString& header) { return costOf(header) == 0; });
    return sortedUnique(headers);
}

struct Candidate {
    const PlannedUnit* unit = nullptr;
    QStringList headers;
    int saving = 0;
    qsizetype group = -1;
};

// Greedy: each round precompiles the set that saves the most beyond what its units already save.
QList<SharedHeaders> groupsFor(QList<Candidate> candidates, const CompilerFlags& flags)
{
    const int baseCost = candidates.first().unit->unit.hasDeviceCode() ? runtimeCost : 0;
    QMap<QStringList, int> costs{{QStringList(), baseCost}};
    for (const Candidate& candidate : candidates)
        costs.insert(candidate.headers, baseCost + totalCost(candidate.headers));
    const auto gainFor = [&](const Candidate& candidate, const QStringList& set) {
        return std::ranges::includes(candidate.headers, set) ? std::max(0, costs[set] - candidate.saving) : 0;
    };

    QList<SharedHeaders> groups;
    while (groups.size() < mostGroupsPerFlags) {
        std::pair<int, QStringList> best;
        for (const QStringList& set : costs.keys()) {
            int gain = -costs[set];
            for (const Candidate& candidate : candidates)
                gain += gainFor(candidate, set);
            best = gain > best.first ? std::pair(gain, set) : best;
        }
        if (best.first == 0)
            break;
        for (Candidate& candidate : candidates) {
            if (gainFor(candidate, best.second) > 0)
                candidate = {candidate.unit, candidate.headers, costs[best.second], groups.size()};
        }
        groups.append({flags, best.second});
    }
    for (const Candidate& candidate : candidates) {
        if (candidate.group >= 0)
            groups[candidate.group].units.append(candidate.unit);
    }
    groups.removeIf([](const SharedHeaders& group) { return group.units.isEmpty(); });
    return groups;
}

} // namespace

QList<SharedHeaders> planSharedHeaders(const QList<const PlannedUnit*>& units, const QString& repository)
{
    QMap<QStringList, QList<Candidate>> byFlags;
    for (const PlannedUnit* unit : units) {
        const CompilerFlags flags = flagsForHeaders(unit->flags, repository);
        const QStringList key = flags.toArguments() << sortedUnique(flags.architectures) << nameOf(unit->unit.dialect)
                                                    << QString::number(flags.relocatableDeviceCode);
        byFlags[key].append({unit, precompilableHeaders(*unit)});
    }
    QList<SharedHeaders> groups;
    for (const QList<Candidate>& candidates : std::as_const(byFlags))
        groups += groupsFor(candidates, flagsForHeaders(candidates.first().unit->flags, repository));
    return groups;
}

} // namespace portside
