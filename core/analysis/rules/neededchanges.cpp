// SPDX-License-Identifier: GPL-3.0-or-later
#include "neededchanges.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/sourcetree.h"
#include "macrobodies.h"
#include "remoteness.h"
#include <QRegularExpression>

namespace portside {
namespace {

QString lineOf(const Occurrence& occurrence)
{
    return occurrence.file + ':' + QString::number(occurrence.line);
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
    static const QRegularExpression dependentLaunch("(?i)programmatic|grid_?dep");
    if (name.contains(dependentLaunch))
        return "dependent launch";
    static const QRegularExpression keyword("(?i)cluster|multicast");
    if (const QString feature = keyword.match(name).captured(); !feature.isEmpty())
        return feature.toLower();
    const QString feature = word.match(name).captured(1).toLower();
    return feature.isEmpty() ? name : (feature.endsWith("gl") ? "graphics" : feature);
}

bool choosesBetweenVendors(const FileRecord& file)
{
    const bool isBuildFile = file.kind == FileKind::CMake || file.kind == FileKind::Make || file.path == "setup.py";
    return isBuildFile && !file.nvidiaOnly.isEmpty() && remotenessOf(file.path) == 0;
}

QString fileOf(const Finding& finding)
{
    return finding.occurrences.value(0).file;
}

bool isMatrixInclude(const Occurrence& occurrence)
{
    return occurrence.symbol.endsWith(".h");
}

// The advice to use a library stands on the instruction's line.
bool needsRewriting(const Finding& finding, const QSet<QString>& matrixLines)
{
    return finding.rule == "matrix.wmma" ||
           (finding.rule == "perf.hand-rolled" && matrixLines.contains(lineOf(finding.occurrences.value(0))));
}

/// The macro that holds all the occurrences of a finding; else empty.
QString macroOf(const Finding& finding)
{
    const QStringList macros = sortedUnique(mapped(finding.occurrences, [](const Occurrence& occurrence) {
        const Step first = occurrence.steps.value(0);
        return MacroBodies::isStepIntoMacro(first) ? first.file + ':' + QString::number(first.line) : QString();
    }));
    return macros.size() == 1 ? macros.first() : QString();
}

/// The place whose code stops the translation from keeping 32-lane warps for a finding; else empty.
QString nativeWidthOriginOf(const Finding& finding)
{
    for (const Step& step : finding.occurrences.value(0).steps) {
        // The step for code that is ported already names no such code.
        if (step.text.id.contains("leaves warp-level code alone") && !step.text.arguments.isEmpty())
            return step.file + ':' + QString::number(step.line);
    }
    return {};
}

QStringList warpChangesOf(const Finding& finding, const QStringList& kernels)
{
    if (const QString macro = macroOf(finding); !macro.isEmpty())
        return {"macro " + macro};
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
    if (QStringList{"api.changed", "api.unsupported", "api.unknown", "build.cuda-macro"}.contains(finding.rule))
        return "built-ins";
    static const QStringList parts{"api.cooperative-groups", "guard.cuda-macro", "language.nvcc-dialect", "ptx.inline"};
    return parts.contains(finding.rule) ? finding.rule : QString();
}

/// For findings that are decided together with others of their rule, what they must have in common.
std::optional<QString> scopeOf(const Finding& finding)
{
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
    const bool isUncertain = finding.failsAs == Failure::NeedsConfirming;
    // Each of these is the same question wherever it comes up.
    static const QStringList projectWide{"api.driver",        "api.overload",       "api.warp",
                                         "python.jit-source", "deploy.scheduler",   "guard.compute-capability",
                                         "launch.grid-size",  "library.radix-sort", "memory.async-source"};
    if (projectWide.contains(rule))
        return "";
    // The other steps name the function.
    const auto caveat =
        std::ranges::find_if(first.steps, [](const Step& step) { return step.text.arguments.isEmpty(); });
    if (rule == "api.changed" && caveat != first.steps.end())
        return caveat->text.english();
    // Which ROCm to require is one question, and so is whether to rely on its experimental functions.
    static const QRegularExpression maturity("ROCm %2|experimental");
    if (rule == "api.changed" && !first.steps.isEmpty() && first.steps.last().text.id.contains(maturity))
        return first.steps.last().text.id;
    // The gaps of a library decide whether it can be used at all.
    if (rule == "api.unsupported")
        return finding.dependency;
    // The programs in a folder are rebuilt, or asked for, together.
    if (rule == "binary.cuda-dependency")
        return folderOf(first.file);
    if (rule == "lds.capacity" && (isUncertain || finding.title.id.contains("is allowed")))
        return finding.title.id;
    // The macros that configure one library, such as CUB_NS_PREFIX and CUB_NS_POSTFIX.
    if (rule == "build.cuda-macro")
        return finding.key.section('_', 0, 0, QString::SectionSkipEmpty);
    if (rule == "launch.bounds")
        return finding.title.id;
    // Whether volatile is enough between the lanes of a wavefront is one question, and so is each other doubt.
    if (rule == "wave.implicit-sync" && isUncertain)
        return finding.title.id;
    // Kernels that were copied from each other hold the same statements, and one answer goes for all.
    if (rule == "wave.implicit-sync")
        return finding.title.id + nameOf(finding.failsAs) +
               sortedUnique(mapped(finding.occurrences, &Occurrence::code)).join(' ');
    // What has no translation and no fix is rewritten by hand, a file at a time.
    if (rule == "ptx.inline")
        return finding.fixes.isEmpty() ? first.file : "approximate";
    if (rule == "api.texture" && !finding.fixes.isEmpty())
        return finding.fixes.first().id;
    if (rule == "api.texture" && isUncertain)
        return finding.title.id;
    return std::nullopt;
}

} // namespace

bool assumesWarpSize(const Finding& finding)
{
    return (finding.rule.startsWith("wave.") && finding.rule != "wave.implicit-sync") ||
           (finding.rule == "launch.block-size" && finding.failsAs == Failure::FailsAtRunTime);
}

NeededChanges::NeededChanges(const ScanResult& scan)
    : m_hasOwnPort(std::ranges::any_of(scan.files, choosesBetweenVendors))
{
    const QList<Finding>& findings = scan.findings;
    for (const Kernel& kernel : scan.kernels) {
        for (const QString& id : kernel.findings) {
            if (const QString name = kernel.file + ':' + kernel.name; !m_kernelsByFinding.contains(id, name))
                m_kernelsByFinding.insert(id, name);
        }
    }
    for (const Finding& finding : findings) {
        if (finding.rule == "library.substitute")
            m_libraries << finding.key;
        for (const Occurrence& occurrence : finding.rule == "matrix.wmma" ? finding.occurrences : QList<Occurrence>()) {
            m_matrixFiles << occurrence.file;
            m_matrixLines << lineOf(occurrence);
        }
    }
    for (const Finding& finding : findings) {
        for (const QString& kernel :
             needsRewriting(finding, m_matrixLines) ? m_kernelsByFinding.values(finding.id) : QStringList())
            m_rewritten << kernel;
    }
}

QStringList NeededChanges::of(const Finding& finding) const
{
    static const QRegularExpression hint("Func\\w+CacheConfig$|SharedMemConfig$");
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
    const QStringList kernels = m_kernelsByFinding.values(finding.id);
    if (const QString part = translationOf(finding); !part.isEmpty() && finding.isHandledByDefault())
        return {"translation " + part};
    if (const QString library = copiedLibraryOf(finding); m_libraries.contains(library))
        return {"library " + library};
    if (const QStringList copies = sortedUnique(mapped(finding.files(), vendoredCodeOf));
        copies.size() == 1 && !copies.first().isEmpty() && !finding.isHandledByDefault())
        return {"vendored " + copies.first()};
    const bool isTuning =
        finding.failsAs == Failure::Slower && (rule.startsWith("perf.") || rule == "launch.block-size");
    const bool exceedsSharedMemory = rule == "lds.capacity" && !scopeOf(finding);
    if ((isTuning || exceedsSharedMemory || assumesWarpSize(finding)) && kernels.size() == 1 &&
        m_rewritten.contains(kernels.first()))
        return {"rewrite " + kernels.first(), "matrix " + first.file};
    if (const QString origin = nativeWidthOriginOf(finding); !origin.isEmpty())
        return {"native width " + origin};
    if (assumesWarpSize(finding))
        return warpChangesOf(finding, kernels);
    // Whether the project's own port covers a library that needs only renaming is asked with the rest of its build.
    if (rule == "library.substitute" && m_hasOwnPort && finding.failsAs == Failure::NeedsConfirming)
        return {"library " + finding.key, "switch"};
    if (rule == "library.substitute")
        return {"library " + finding.key};
    if (rule == "binary.cuda-dependency" && m_libraries.contains(finding.dependency))
        return {"library " + finding.dependency};
    if (finding.key.startsWith("link ") && m_libraries.contains(finding.key.mid(5)))
        return {"library " + finding.key.mid(5)};
    // A job's image, its packages and its tools are replaced together.
    if (rule == "deploy.container" || ((rule == "deploy.scheduler" || rule == "python.framework") &&
                                       std::ranges::all_of(finding.files(), isAutomation)))
        return {"containers and CI"};
    // One switch settles all that a build says about nvcc.
    if (rule == "build.nvcc-flag" || rule == "build.cuda-arch" ||
        (rule == "build.cuda-macro" && std::ranges::none_of(finding.files(), isSourceOrHeader)))
        return {"switch"};
    if (rule == "matrix.wmma" && std::ranges::all_of(finding.occurrences, isMatrixInclude))
        return {"matrix includes"};
    // A wrapper of one instruction is often copied from file to file.
    if (rule == "matrix.wmma" && first.symbol.contains("mma."))
        return QStringList{"matrix " + first.file, "matrix statement " + first.code} +
               mapped(kernels, [](const QString& kernel) { return "rewrite " + kernel; });
    if (needsRewriting(finding, m_matrixLines))
        return QStringList{"matrix " + fileOf(finding)} +
               mapped(kernels, [](const QString& kernel) { return "rewrite " + kernel; });
    if (rule == "ptx.inline" && (finding.key.contains("mma") || finding.key.contains("matrix")))
        return {"matrix " + fileOf(finding)};
    // Whether to tune blocks, tiles and strides is one decision, which a profile settles.
    if (isTuning)
        return {rule == "perf.hand-rolled" ? rule : "tuning"};
    if (rule == "guard.cuda-macro" && m_matrixFiles.contains(first.file))
        return {"matrix " + first.file};
    // What HIP is to count as is decided once for the toolkit's version, and for each file's kernels by architecture.
    if (rule == "guard.cuda-macro")
        return {"guard " + (first.symbol.contains("_VER")       ? "version"
                            : first.symbol == "__CUDA_ARCH__"   ? first.file
                            : first.symbol.endsWith("_EXIST__") ? "types"
                                                                : first.symbol)};
    if (rule == "api.changed" && finding.key.contains(hint))
        return {"tuning"};
    if (rule == "api.unknown" && finding.key.startsWith("##"))
        return {"pasted names"};
    if (rule == "api.unsupported" && !finding.fixes.isEmpty())
        return {"fix " + finding.fixes.first().title.id};
    if (rule == "api.graphics" || (rule == "api.changed" && featureOf(finding.key) == "graphics") ||
        (rule == "api.texture" && first.symbol.contains("Mapped")))
        return {"feature graphics"};
    if (rule == "ptx.inline" && (finding.key == "cp.async.bulk" || finding.key == "mbarrier"))
        return {"feature tensor"};
    if (rule == "ptx.inline" && featureOf(finding.key) == "dependent launch")
        return {"feature dependent launch"};
    if ((rule == "api.unsupported" || rule == "api.unknown") && finding.dependency.startsWith("CUDA")) {
        QStringList changes{"feature " + featureOf(finding.key), "call " + lineOf(first)};
        if (rule == "api.unknown")
            changes << "unknown in " + first.file;
        return changes;
    }
    if (rule == "api.rtc" || (rule == "api.driver" && finding.key == "module loading") ||
        (rule == "binary.cuda-dependency" && finding.dependency == "NVRTC"))
        return {"run-time compilation"};
    const std::optional<QString> scope = scopeOf(finding);
    if (const QString macro = macroOf(finding); rule == "wave.implicit-sync" && scope && !macro.isEmpty())
        return {rule + ' ' + *scope, "synchronise " + macro};
    return scope ? QStringList{rule + ' ' + *scope} : QStringList();
}

} // namespace portside
