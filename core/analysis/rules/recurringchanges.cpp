// SPDX-License-Identifier: GPL-3.0-or-later
#include "recurringchanges.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "macrobodies.h"
#include <QRegularExpression>

namespace portside {
namespace {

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

/// For findings that are decided together with others of their rule, what they must have in common.
std::optional<QString> scopeOf(const Finding& finding)
{
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
    const bool isUncertain = finding.failsAs == Failure::NeedsConfirming;
    // Each of these is the same question wherever it comes up.
    static const QStringList projectWide{"api.driver",        "api.overload",       "api.warp",
                                         "python.jit-source", "numeric.fp8",        "guard.compute-capability",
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

// What HIP is to count as is decided once for the toolkit's version, and for each file's kernels by architecture.
QString subjectOfGuard(const Occurrence& guard)
{
    if (guard.symbol.contains("_VER"))
        return "version";
    if (guard.symbol == "__CUDA_ARCH__")
        return guard.file;
    return guard.symbol.endsWith("_EXIST__") ? "types" : guard.symbol;
}

QStringList missingFeaturesOf(const Finding& finding)
{
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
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
        QStringList changes{"feature " + featureOf(finding.key),
                            "call " + first.file + ':' + QString::number(first.line)};
        if (rule == "api.unknown")
            changes << "unknown in " + first.file;
        return changes;
    }
    if (rule == "api.rtc" || (rule == "api.driver" && finding.key == "module loading") ||
        (rule == "binary.cuda-dependency" && finding.dependency == "NVRTC"))
        return {"run-time compilation"};
    return {};
}

} // namespace

QString macroOf(const Finding& finding)
{
    const QStringList macros = sortedUnique(mapped(finding.occurrences, [](const Occurrence& occurrence) {
        const Step first = occurrence.steps.value(0);
        return MacroBodies::isStepIntoMacro(first) ? first.file + ':' + QString::number(first.line) : QString();
    }));
    return macros.size() == 1 ? macros.first() : QString();
}

bool isTuning(const Finding& finding)
{
    return finding.failsAs == Failure::Slower &&
           (finding.rule.startsWith("perf.") || finding.rule == "launch.block-size");
}

QStringList recurringChangesOf(const Finding& finding)
{
    static const QRegularExpression hint("Func\\w+CacheConfig$|SharedMemConfig$|Carveout");
    const QString& rule = finding.rule;
    // Whether to tune blocks, tiles and strides is one decision, which a profile settles.
    if (isTuning(finding) || (rule.startsWith("api.") && rule != "api.mapped" && finding.key.contains(hint)))
        return {rule == "perf.hand-rolled" ? rule : "tuning"};
    if (rule == "guard.cuda-macro")
        return {"guard " + subjectOfGuard(finding.occurrences.value(0))};
    if (rule == "api.unknown" && finding.key.contains("_VER"))
        return {"guard version"};
    if (const QStringList features = missingFeaturesOf(finding); !features.isEmpty())
        return features;
    const std::optional<QString> scope = scopeOf(finding);
    if (const QString macro = macroOf(finding); rule == "wave.implicit-sync" && scope && !macro.isEmpty())
        return {rule + ' ' + *scope, "synchronise " + macro};
    return scope ? QStringList{rule + ' ' + *scope} : QStringList();
}

} // namespace portside
