// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharedcauses.h"

#include "core/source/compiledb/sourcetree.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "macrobodies.h"
#include <QRegularExpression>
#include <numeric>

namespace portside {
namespace {

bool assumesWarpSize(const Finding& finding)
{
    return (finding.rule.startsWith("wave.") && finding.rule != "wave.implicit-sync") ||
           (finding.rule == "launch.block-size" && finding.failsAs == Failure::FailsAtRunTime);
}

/// The library whose copy in the repository holds the whole finding. ROCm's own version replaces that copy.
QString copiedLibraryOf(const Finding& finding)
{
    static const QRegularExpression folder("(?:^|/)(cub|thrust)/");
    const QStringList folders =
        sortedUnique(mapped(finding.files(), [](const QString& path) { return folder.match(path).captured(1); }));
    return folders == QStringList{"cub"} ? "CUB" : folders == QStringList{"thrust"} ? "Thrust" : QString();
}

/// The copy of another project's code that holds a file. One decision is to replace that copy, or to port it.
QString vendoredCodeOf(const QString& path)
{
    static const QRegularExpression samplesHelper(R"((^|/)(helper_cuda\w*|cutil\w*)\.h$)");
    static const QRegularExpression folder("^(.*/)?dependencies/[^/]+/");
    if (path.contains(samplesHelper))
        return "the samples' helpers";
    const QString vendor = vendorFolderOf(path);
    return vendor.isEmpty() ? folder.match(path).captured() : vendor;
}

/// The feature that an API name belongs to, which is its first word: `tensor` for `cuTensorMapEncodeTiled` and for
/// `CU_TENSOR_MAP_SWIZZLE_NONE`.
QString featureOf(const QString& name)
{
    static const QRegularExpression word("^(?:cuda|CUDA|cu|CU)_?(E?GL|[A-Z]?[a-z]+|[A-Z0-9]+)");
    const QString feature = word.match(name).captured(1).toLower();
    return feature.isEmpty() ? name : (feature.endsWith("gl") ? "graphics" : feature);
}

QString fileOf(const Finding& finding)
{
    return finding.occurrences.value(0).file;
}

QString lineOf(const Occurrence& occurrence)
{
    return occurrence.file + ':' + QString::number(occurrence.line);
}

// The advice to use a library stands on the instruction's line.
bool needsRewriting(const Finding& finding, const QSet<QString>& matrixLines)
{
    return finding.rule == "matrix.wmma" ||
           (finding.rule == "perf.hand-rolled" && matrixLines.contains(lineOf(finding.occurrences.value(0))));
}

/// What a finding's change depends on, apart from the finding.
struct Surroundings {
    QMultiHash<QString, QString> kernelsByFinding;
    QSet<QString> libraries;
    QSet<QString> matrixFiles;
    QSet<QString> matrixLines;
    /// The kernels that have to be written again for AMD's matrix instructions.
    QSet<QString> rewritten;
};

QStringList warpChangesOf(const Finding& finding, const QStringList& kernels)
{
    const auto macroOf = [](const Occurrence& occurrence) {
        const Step first = occurrence.steps.value(0);
        return MacroBodies::isStepIntoMacro(first) ? first.file + ':' + QString::number(first.line) : QString();
    };
    if (const QStringList macros = sortedUnique(mapped(finding.occurrences, macroOf));
        macros.size() == 1 && !macros.first().isEmpty())
        return {"macro " + macros.first()};
    const QString own =
        "warp size " +
        (finding.enclosing.name.isEmpty() ? finding.key : finding.enclosing.file + ':' + finding.enclosing.name);
    // A helper or a constant that only one kernel uses is changed with that kernel.
    if (kernels.size() == 1)
        return {own, "warp size " + kernels.first()};
    if (kernels.size() > 1 && finding.isHandledByDefault())
        return {own, "warp helpers " + folderOf(fileOf(finding))};
    return {own};
}

/// The part of the translation that handles a finding. A reviewer accepts that part, and not each use of it.
QString translationOf(const Finding& finding)
{
    if (QStringList{"api.changed", "api.unsupported", "api.unknown"}.contains(finding.rule))
        return "built-ins";
    return QStringList{"guard.cuda-macro", "language.nvcc-dialect", "ptx.inline"}.contains(finding.rule) ? finding.rule
                                                                                                         : QString();
}

/// For findings that are decided together with others of their rule, what they must have in common.
std::optional<QString> scopeOf(const Finding& finding)
{
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
    const bool isUncertain = finding.failsAs == Failure::NeedsConfirming;
    // Each of these is the same question wherever it comes up.
    static const QStringList projectWide{"api.driver",
                                         "api.overload",
                                         "api.warp",
                                         "python.jit-source",
                                         "deploy.container",
                                         "deploy.scheduler",
                                         "guard.compute-capability",
                                         "library.radix-sort",
                                         "memory.async-source"};
    if (projectWide.contains(rule))
        return "";
    // The other steps name the function.
    const auto caveat =
        std::ranges::find_if(first.steps, [](const Step& step) { return step.text.arguments.isEmpty(); });
    if (rule == "api.changed" && caveat != first.steps.end())
        return caveat->text.english();
    // The gaps of a library decide whether it can be used at all.
    if (rule == "api.unsupported")
        return finding.dependency;
    // The programs in a folder are rebuilt, or asked for, together.
    if (rule == "binary.cuda-dependency")
        return folderOf(first.file);
    if (rule == "lds.capacity" && isUncertain)
        return first.file;
    // The macros that configure one library, such as CUB_NS_PREFIX and CUB_NS_POSTFIX.
    if (rule == "build.cuda-macro")
        return finding.key.section('_', 0, 0, QString::SectionSkipEmpty);
    if (rule == "ptx.inline" && (finding.key == "ld" || finding.key == "st"))
        return "memory";
    if (rule == "launch.bounds")
        return finding.title.id;
    // Whether volatile is enough between the lanes of a wavefront is one question, and so is each other doubt.
    if (rule == "wave.implicit-sync" && isUncertain)
        return finding.title.id;
    // Kernels that were copied from each other hold the same statements, and one answer goes for all.
    if (rule == "wave.implicit-sync")
        return finding.title.id + nameOf(finding.failsAs) +
               sortedUnique(mapped(finding.occurrences, &Occurrence::code)).join(' ');
    if (rule == "ptx.inline" && !finding.fixes.isEmpty())
        return "approximate";
    if (rule == "api.texture" && !finding.fixes.isEmpty())
        return finding.fixes.first().id;
    if (rule == "api.texture" && isUncertain)
        return finding.title.id;
    return std::nullopt;
}

/// What has to change. Findings that have any change in common have one cause.
QStringList changesOf(const Finding& finding, const Surroundings& around)
{
    static const QRegularExpression hint("Func\\w+CacheConfig$|SharedMemConfig$");
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
    const QStringList kernels = around.kernelsByFinding.values(finding.id);
    if (const QString part = translationOf(finding); !part.isEmpty() && finding.isHandledByDefault())
        return {"translation " + part};
    if (const QString library = copiedLibraryOf(finding); around.libraries.contains(library))
        return {"library " + library};
    if (const QStringList copies = sortedUnique(mapped(finding.files(), vendoredCodeOf));
        copies.size() == 1 && !copies.first().isEmpty() && !finding.isHandledByDefault())
        return {"vendored " + copies.first()};
    if (assumesWarpSize(finding))
        return warpChangesOf(finding, kernels);
    if (rule == "library.substitute")
        return {"library " + finding.key};
    if (rule == "binary.cuda-dependency" && around.libraries.contains(finding.dependency))
        return {"library " + finding.dependency};
    if (finding.key.startsWith("link ") && around.libraries.contains(finding.key.mid(5)))
        return {"library " + finding.key.mid(5)};
    // One switch settles all that a build says about nvcc.
    if (rule == "build.nvcc-flag" || rule == "build.cuda-arch" ||
        (rule == "build.cuda-macro" && std::ranges::none_of(finding.files(), isSourceOrHeader)))
        return {"switch"};
    if (needsRewriting(finding, around.matrixLines))
        return QStringList{"matrix " + fileOf(finding)} +
               mapped(kernels, [](const QString& kernel) { return "rewrite " + kernel; });
    if (rule == "ptx.inline" && (finding.key.contains("mma") || finding.key.contains("matrix")))
        return {"matrix " + fileOf(finding)};
    if (finding.failsAs == Failure::Slower && (rule.startsWith("perf.") || rule == "launch.block-size")) {
        if (kernels.size() == 1 && around.rewritten.contains(kernels.first()))
            return {"rewrite " + kernels.first()};
        // Whether to tune is one decision, which a profile settles. Tiles and strides are as slow on NVIDIA's GPUs.
        const bool isGeneral = rule == "perf.fixed-tile" || rule == "perf.strided-access" || finding.built == Built::No;
        return {"tuning " + (isGeneral ? QString() : rule)};
    }
    if (rule == "guard.cuda-macro" && around.matrixFiles.contains(first.file))
        return {"matrix " + first.file};
    // What HIP is to count as is decided once for the toolkit's version, and for each file's kernels by architecture.
    if (rule == "guard.cuda-macro")
        return {"guard " + (first.symbol.contains("_VER")     ? "version"
                            : first.symbol == "__CUDA_ARCH__" ? first.file
                                                              : first.symbol)};
    if (rule == "api.changed" && finding.key.contains(hint))
        return {"tuning "};
    if (rule == "api.graphics" || (rule == "api.texture" && first.symbol.contains("Mapped")))
        return {"feature graphics"};
    if (rule == "ptx.inline" && (finding.key == "cp.async.bulk" || finding.key == "mbarrier"))
        return {"feature tensor"};
    if ((rule == "api.unsupported" || rule == "api.unknown") && finding.dependency.startsWith("CUDA"))
        return {"feature " + featureOf(finding.key)};
    if (rule == "api.rtc" || (rule == "api.driver" && finding.key == "module loading"))
        return {"run-time compilation"};
    const std::optional<QString> scope = scopeOf(finding);
    return scope ? QStringList{rule + ' ' + *scope} : QStringList();
}

/// Disjoint sets of findings, each led by its earliest.
class CauseSets {
public:
    explicit CauseSets(const QList<Finding>& findings) : m_findings(findings), m_leaders(findings.size())
    {
        std::iota(m_leaders.begin(), m_leaders.end(), 0);
    }

    qsizetype leaderOf(qsizetype index)
    {
        while (m_leaders[index] != index)
            index = m_leaders[index] = m_leaders[m_leaders[index]];
        return index;
    }

    void add(qsizetype index, const QString& change)
    {
        // What the translation handles, or the build leaves out, needs another decision than the rest.
        const Finding& finding = m_findings[index];
        const bool isHandled = finding.isHandledByDefault();
        const std::tuple key(change, isHandled, !isHandled && finding.built == Built::No);
        const qsizetype earlier = leaderOf(m_firstWith.try_emplace(key, index).first->second);
        const qsizetype own = leaderOf(index);
        m_leaders[std::max(earlier, own)] = std::min(earlier, own);
    }

    QHash<qsizetype, int> sizes()
    {
        QHash<qsizetype, int> counts;
        for (qsizetype index = 0; index < m_leaders.size(); ++index)
            ++counts[leaderOf(index)];
        return counts;
    }

private:
    const QList<Finding>& m_findings;
    QList<qsizetype> m_leaders;
    std::map<std::tuple<QString, bool, bool>, qsizetype> m_firstWith;
};

// Some findings are settled with a shuffle that they name, such as groups of 32 that do not yet affect each other.
void followShuffles(const QList<Finding>& findings, CauseSets& sets)
{
    const QHash<qsizetype, int> sizes = sets.sizes();
    QHash<QString, qsizetype> followed;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        for (const Occurrence& occurrence :
             finding.rule == "wave.shuffle-range" ? finding.occurrences : QList<Occurrence>())
            followed.insert(lineOf(occurrence), index);
    }
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const bool follows = finding.rule == "wave.mask-width" ||
                             (finding.rule == "wave.lane-count" && finding.failsAs == Failure::NeedsConfirming);
        if (!follows || sizes.value(index) != 1)
            continue;
        for (const Step& step : finding.occurrences.first().steps) {
            if (const qsizetype other = followed.value(lineOf({.file = step.file, .line = step.line}), -1);
                other >= 0) {
                sets.add(other, findings[other].id);
                sets.add(index, findings[other].id);
                break;
            }
        }
    }
}

// A program keeps 32-lane warps in all its kernels or in none. A few kernels are still worth reading one by one.
void foldHandledWarps(const QList<Finding>& findings, CauseSets& sets)
{
    constexpr int mostSeparateCauses = 5;
    QList<qsizetype> handled;
    QSet<qsizetype> causes;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        if (!finding.isHandledByDefault() || (!assumesWarpSize(finding) && finding.rule != "api.warp"))
            continue;
        handled << index;
        if (finding.rule != "api.warp")
            causes << sets.leaderOf(index);
    }
    for (const qsizetype index : causes.size() > mostSeparateCauses ? handled : QList<qsizetype>())
        sets.add(index, "translation warps");
}

} // namespace

void assignCauses(QList<Finding>& findings, const QList<Kernel>& kernels)
{
    Surroundings around;
    for (const Kernel& kernel : kernels) {
        for (const QString& id : kernel.findings) {
            if (const QString name = kernel.file + ':' + kernel.name; !around.kernelsByFinding.contains(id, name))
                around.kernelsByFinding.insert(id, name);
        }
    }
    for (const Finding& finding : std::as_const(findings)) {
        if (finding.rule == "library.substitute")
            around.libraries << finding.key;
        for (const Occurrence& occurrence : finding.rule == "matrix.wmma" ? finding.occurrences : QList<Occurrence>()) {
            around.matrixFiles << occurrence.file;
            around.matrixLines << lineOf(occurrence);
        }
    }
    for (const Finding& finding : std::as_const(findings)) {
        for (const QString& kernel :
             needsRewriting(finding, around.matrixLines) ? around.kernelsByFinding.values(finding.id) : QStringList())
            around.rewritten << kernel;
    }
    CauseSets sets(findings);
    for (qsizetype index = 0; index < findings.size(); ++index) {
        for (const QString& change : changesOf(findings.at(index), around))
            sets.add(index, change);
    }
    followShuffles(findings, sets);
    foldHandledWarps(findings, sets);
    const QHash<qsizetype, int> sizes = sets.sizes();
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (const qsizetype leader = sets.leaderOf(index); sizes.value(leader) > 1)
            findings[index].cause = findings[leader].id;
    }
}

int remotenessOf(const QString& path)
{
    static const QRegularExpression automation(R"((^|/)(\.[^/]+/|ci/|docker/|Dockerfile|Jenkinsfile|\.[^/]+\.ya?ml$))",
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression accessory(R"((^|/)(tests?|testing|examples?|benchmarks?|docs?|scripts)/)",
                                              QRegularExpression::CaseInsensitiveOption);
    return path.contains(automation) ? 2 : int(path.contains(accessory) || !vendorFolderOf(path).isEmpty());
}

} // namespace portside
