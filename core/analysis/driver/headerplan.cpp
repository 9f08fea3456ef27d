// SPDX-License-Identifier: GPL-3.0-or-later
#include "headerplan.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

// Costs are rough, in hundredths of a second of parsing. Only their proportions matter.
constexpr int layerCost = 10;

/// A group of headers that include mostly the same files, so only the first of them is expensive to parse.
struct Family {
    QRegularExpression names;
    int firstCost = 0;
    int laterCost = 0;
};

// Null for a header that is cheap, or that may depend on what is included before it.
const Family* familyOf(const QString& header)
{
    static const QList<Family> families{
        {QRegularExpression(
             R"(^torch/(extension|torch|all|script|types|python|library)\.h$|^ATen/(ATen|cuda/CUDAContext)\.h$)"),
         1200, 300},
        {QRegularExpression(R"(^(c10|ATen)/[\w/]+\.(h|cuh)$)"), 100, 20},
        {QRegularExpression("^(thrust|cub)/"), 400, 20},
        {QRegularExpression("^(cuda/|cooperative_groups)"), 100, 20},
        {QRegularExpression(R"(^(cuda_(fp|bf)\d+|mma|cublas(_v2|Lt)|cusparse|cusolver(Dn|Sp)|npp)\.h$)"), 35, 10},
        {QRegularExpression(R"(^curand_kernel\.h$)"), 30},
        {QRegularExpression("^(filesystem|fstream|future|iomanip|iostream|regex|sstream|string)$"), 25, 6},
        {QRegularExpression(R"(^(cmath|complex|math\.h|random)$)"), 15, 8},
        {QRegularExpression(R"(^cuda(_runtime(_api)?)?\.h$)"), 7, 3},
        {QRegularExpression("^(algorithm|chrono|functional|map|memory|mutex|set|thread|unordered_(map|set)|vector)$"),
         8, 6}};
    const auto found =
        std::ranges::find_if(families, [&](const Family& family) { return family.names.match(header).hasMatch(); });
    return found == families.end() ? nullptr : &*found;
}

int costOnTopOf(const QStringList& precompiled, const QString& header)
{
    const Family* family = familyOf(header);
    return mapped(precompiled, familyOf).contains(family) ? family->laterCost : family->firstCost;
}

bool configuresSystemHeaders(const QString& macro)
{
    static const QRegularExpression pattern(
        R"(^(NDEBUG|QUALIFIERS|_\w*(SOURCE|BITS|REENTRANT|OPENMP)\w*|_*(GLIBCXX|LIBCPP|STDC|THRUST|CUB|CCCL|LIBCUDACXX|CG)_\w+)"
        R"(|AT_PER_OPERATOR_HEADERS|TORCH_(ASSERT_\w+|STABLE_ONLY|TARGET_VERSION)|C10_(USE|USING)_\w+|USE_(CUDA|ROCM)|Py_LIMITED_API)"
        R"(|_*CUDA_(NO|API|ENABLE|FORCE)_\w+|CUBLAS(WIN)?API|DISABLE_CU\w+)(=|$))");
    return pattern.match(macro).hasMatch();
}

CompilerFlags flagsForHeaders(CompilerFlags flags, const QString& repository)
{
    flags.macros.removeIf([](const QString& option) { return !configuresSystemHeaders(option.mid(2)); });
    flags.includeFolders.removeIf(
        [&](const IncludeFolder& folder) { return pathInside(repository, realPath(folder.path)).has_value(); });
    flags.forcedIncludes.clear();
    flags.respelledIncludes.clear();
    return flags;
}

bool affectsSystemHeaders(const SourceFile& file)
{
    // A repository that carries its own Thrust or CUB must not get the toolkit's through another header.
    if (file.path.contains("thrust/") || file.path.contains("cub/") || file.path.contains("cuda/std/"))
        return true;
    return std::ranges::any_of(file.text.directives(), [&](const Directive& directive) {
        return directive.kind == DirectiveKind::Define && configuresSystemHeaders(file.text.text(directive.operand()));
    });
}

QStringList precompilableHeaders(const PlannedUnit& unit, const QSet<QString>& affectingFiles)
{
    const auto affects = [&](const QString& path) { return affectingFiles.contains(path); };
    if (unit.unit.dialect == Dialect::C || std::ranges::any_of(unit.closure.files, affects))
        return {};
    QStringList headers = unit.closure.certainOutsideHeaders;
    // The prelude of device code already includes the runtime and the maths headers.
    static const QStringList inPrelude{"cmath", "cuda.h", "cuda_runtime.h", "cuda_runtime_api.h", "math.h"};
    headers.removeIf([&](const QString& header) {
        return !familyOf(header) || (unit.unit.hasDeviceCode() && inPrelude.contains(header));
    });
    return sortedUnique(headers);
}

struct Candidate {
    const PlannedUnit* unit = nullptr;
    /// The unit's headers that are in no layer yet.
    QStringList headers;
};

/// The header that the next layer is built around; empty when no header is worth a layer. The costliest come first, as
/// the layers above may have to be built several times.
QString nextHeader(const QList<Candidate>& candidates, const QStringList& precompiled)
{
    QMap<QString, int> counts;
    for (const Candidate& candidate : candidates) {
        for (const QString& header : candidate.headers)
            ++counts[header];
    }
    std::tuple<int, int, QString> best;
    for (const auto& [header, count] : counts.asKeyValueRange()) {
        // Writing a layer costs about half as much again as parsing it.
        if (const int cost = costOnTopOf(precompiled, header); count * cost > cost * 3 / 2 + layerCost)
            best = std::max(best, {cost, count, header});
    }
    return std::get<QString>(best);
}

/// Adds a layer with all headers that the candidates have in common, and the layers above it.
void addLayer(QList<Candidate> candidates, SharedHeaders layer, QStringList precompiled, QList<SharedHeaders>& layers)
{
    layer.headers = candidates.first().headers;
    for (const Candidate& candidate : std::as_const(candidates))
        layer.headers.removeIf([&](const QString& header) { return !candidate.headers.contains(header); });
    for (Candidate& candidate : candidates)
        candidate.headers.removeIf([&](const QString& header) { return layer.headers.contains(header); });
    precompiled += layer.headers;

    // Host code has no prelude, so there its lowest layer may hold nothing.
    const bool isWorthIt =
        candidates.size() > 1 && (!layer.headers.isEmpty() || candidates.first().unit->unit.hasDeviceCode());
    const int index = isWorthIt ? int(layers.size()) : -1;
    if (isWorthIt)
        layers.append(layer);
    for (QString header; !(header = nextHeader(candidates, precompiled)).isEmpty();) {
        const auto having = std::ranges::stable_partition(
            candidates, [&](const Candidate& candidate) { return !candidate.headers.contains(header); });
        addLayer({having.begin(), having.end()}, {layer.flags, index}, precompiled, layers);
        candidates.resize(candidates.size() - std::ssize(having));
    }
    if (isWorthIt)
        layers[index].units = mapped(candidates, &Candidate::unit);
}

} // namespace

QList<SharedHeaders> planSharedHeaders(const QList<const PlannedUnit*>& units, SourceTree& tree)
{
    const QString& repository = tree.root();
    QSet<QString> affectingFiles;
    for (const PlannedUnit* unit : units)
        affectingFiles += QSet(unit->closure.files.begin(), unit->closure.files.end());
    affectingFiles.removeIf([&](const QString& path) { return !affectsSystemHeaders(tree.file(path)); });

    QMap<QStringList, QList<Candidate>> byFlags;
    for (const PlannedUnit* unit : units) {
        const CompilerFlags flags = flagsForHeaders(unit->flags, repository);
        const QStringList key = flags.toArguments()
                                << nameOf(unit->unit.dialect) << QString::number(flags.relocatableDeviceCode)
                                << QString::number(flags.nvcc.isCompiler)
                                << QString::number(flags.nvcc.optimisesDebugCode)
                                << sortedUnique(flags.nvcc.architectures) << sortedUnique(flags.nvcc.switchMacros)
                                << flags.packageFolders << QString::number(flags.standInHeaders.isEmpty());
        byFlags[key].append({unit, precompilableHeaders(*unit, affectingFiles)});
    }
    QList<SharedHeaders> layers;
    for (const QList<Candidate>& candidates : std::as_const(byFlags))
        addLayer(candidates, {flagsForHeaders(candidates.first().unit->flags, repository)}, {}, layers);
    return layers;
}

} // namespace portside
