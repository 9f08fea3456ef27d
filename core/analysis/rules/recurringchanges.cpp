// SPDX-License-Identifier: GPL-3.0-or-later
#include "recurringchanges.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "macrobodies.h"
#include <QRegularExpression>

namespace portside {
namespace {

const QRegularExpression waitInKey("::(wait|barrier|branches|groups)$");

/// The first word of an API name: `graph` for `cudaGraphNodeParams` and for `CU_GRAPH_KERNEL_NODE_PORT_DEFAULT`.
QString firstWordOf(const QString& name)
{
    static const QRegularExpression word("^(?:cuda|CUDA|cu|CU)_?([A-Z]?[a-z]+|[A-Z0-9]+)");
    const QString first = word.match(name).captured(1).toLower();
    return first.isEmpty() ? name : first;
}

/// For findings that are decided together with others of their rule, what they must have in common.
std::optional<QString> scopeOf(const Finding& finding)
{
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
    const bool isUncertain = finding.failsAs == Failure::NeedsConfirming;
    // Each of these is the same question wherever it comes up.
    static const QStringList projectWide{
        "api.overload",         "api.warp",           "guard.compute-capability", "launch.device-side",
        "launch.grid-size",     "library.fft-input",  "library.radix-sort",       "memory.async-source",
        "memory.device-alloca", "library.cub-storage"};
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
        return finding.key == first.file ? folderOf(first.file) : "loaded by name";
    // The macros that configure one library, such as CUB_NS_PREFIX and CUB_NS_POSTFIX.
    if (rule == "build.cuda-macro")
        return finding.key.section('_', 0, 0, QString::SectionSkipEmpty);
    if (rule == "library.reduction")
        return first.steps.value(0).text.id;
    if (rule == "launch.bounds" || rule == "lds.capacity")
        return finding.title.id;
    // Each hazard of synchronisation has one remedy wherever it occurs, and each doubt one answer.
    if (rule == "wave.implicit-sync" && isUncertain && finding.key.contains(waitInKey))
        return "waits";
    if (rule == "wave.implicit-sync")
        return finding.title.id + nameOf(finding.failsAs);
    if (rule == "api.texture" && isUncertain)
        return finding.title.id;
    return std::nullopt;
}

// What HIP is to count as is decided once for the toolkit's version, and once for the architecture.
QString subjectOfGuard(const QString& macro)
{
    if (macro.contains("_VER"))
        return "releases";
    if (macro.startsWith("__CUDA_ARCH"))
        return "architecture";
    if (macro == "__CUDACC_RTC__")
        return "run-time compilation";
    return macro.endsWith("_EXIST__") ? "types" : macro;
}

// Such a name is missing from older releases of ROCm, or experimental in the current one.
bool dependsOnRelease(const Finding& finding)
{
    static const QRegularExpression maturity("ROCm %2|experimental");
    const QList<Step> steps = finding.occurrences.value(0).steps;
    const auto isCaveat = [](const Step& step) { return step.text.arguments.isEmpty(); };
    return finding.rule == "api.changed" && !steps.isEmpty() && std::ranges::none_of(steps, isCaveat) &&
           steps.last().text.id.contains(maturity);
}

QStringList missingNamesOf(const Finding& finding)
{
    const QString& rule = finding.rule;
    const Occurrence first = finding.occurrences.value(0);
    const auto near = [](const QString& file, int line) { return "near " + file + ':' + QString::number(line); };
    if (rule == "api.unknown" && finding.key.startsWith("##")) {
        const auto nearIt = [&](const Occurrence& each) { return near(each.file, each.line); };
        return QStringList{"pasted names"} + sortedUnique(mapped(finding.occurrences, nearIt));
    }
    if (rule == "api.unsupported" && !finding.fixes.isEmpty())
        return {finding.fixes.first().title.id.contains("comes close") ? "approximations"
                                                                       : "fix " + finding.fixes.first().title.id};
    if ((rule != "api.unsupported" && rule != "api.unknown") || !finding.dependency.startsWith("CUDA"))
        return {};
    QStringList changes{"names " + firstWordOf(finding.key)};
    // Names in one call, or in neighbouring statements, serve one purpose.
    for (int line = first.line; line <= first.line + 2; ++line)
        changes << near(first.file, line);
    if (rule == "api.unknown")
        changes << "unknown in " + first.file;
    return changes;
}

// What has no exact translation is rewritten by hand, a file at a time.
QStringList ptxChangesOf(const Finding& finding)
{
    QStringList changes = mapped(finding.files(), [](const QString& file) { return "PTX in " + file; });
    return finding.fixes.isEmpty() ? changes : changes << "approximations";
}

// A function's locks, waits and exchanges are one protocol, which is redesigned as a whole.
QStringList synchronisationChangesOf(const Finding& finding)
{
    QStringList changes{"protocol of " + QString(finding.key).remove(waitInKey)};
    if (const QString macro = macroOf(finding); !macro.isEmpty())
        changes << "synchronise " + macro;
    return changes;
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
           (finding.rule.startsWith("perf.") || finding.rule.startsWith("launch.") || finding.rule == "api.changed" ||
            finding.rule == "guard.compute-capability");
}

QString topicOf(const Finding& finding)
{
    static const QList<std::pair<QString, QRegularExpression>> byName{
        {"driver", QRegularExpression("^PFN_|^cuFuncSetAttribute$|^cuCtxGetApi|^cuStreamGetCtx|_ATTRIBUTE_CONTEXT$|(?i)"
                                      "get_?proc_?address|driver_?entry_?point")},
        {"partitions",
         QRegularExpression("(?i)green_?ctx|dev_?(sm)?_?resource|exec_?affinity|MPS_ENABLED|ctxCreate(Params|_v[34])")},
        {"graphs on the device",
         QRegularExpression("(?i)graph_?(set)?_?cond|conditional_?node|StreamGraph|node_?type_?cond")},
        {"releases", QRegularExpression("GetVersion$|^PATCH_LEVEL$")},
        {"tuning", QRegularExpression("CacheConfig$|SharedMemConfig$|Carveout")},
        {"dependent launch", QRegularExpression("(?i)programmatic|grid_?dep")},
        {"L2 persistence", QRegularExpression("(?i)persisting|access_?(policy|property)")},
        {"decompression", QRegularExpression("(?i)decompress")},
        {"compressible memory", QRegularExpression("(?i)compression|_COMP_")},
        {"NUMA", QRegularExpression("NUMA|Numa")},
        {"loads and stores in PTX", QRegularExpression("^(ldu?|st|prefetchu?)$")},
        {"rounding", QRegularExpression(R"(^__[fd]\w+_r[nzud]$)")},
        {"occupancy calculator", QRegularExpression(R"(^cudaOcc[A-Z]|^cuda_occupancy\.h$)")},
        {"clusters", QRegularExpression("(?i)cluster")},
        {"multicast", QRegularExpression("(?i)multicast|multimem|fabric")},
        {"tensor maps", QRegularExpression(R"((?i)tensor_?map|^cp\.async\.bulk$|^mbarrier$)")},
        {"graphics", QRegularExpression("^(cuda|CUDA|cu|CU)_?(GL|(?i)egl|graphics|\\w*external_?(memory|semaphore))")},
        {"textures",
         QRegularExpression("(?i)^(cuda|cu)_?(surf|tex|channel_?format|ad_format)|^(tex|tld4|txq|suld|sust)$")},
        {"small floats", QRegularExpression("(?i)fp[468]|e8m0|_R_[468]F_")},
        {"run-time compilation", QRegularExpression("^nvrtc|^(module loading|linking|registration)$")}};
    static const QStringList rulesForNames{"api.changed", "api.cooperative-groups", "api.driver",
                                           "api.unknown", "api.unsupported",        "ptx.inline"};
    static const QHash<QString, QString> byRule{{"api.driver", "driver"},
                                                {"api.graphics", "graphics"},
                                                {"api.rtc", "run-time compilation"},
                                                {"python.jit-source", "run-time compilation"},
                                                {"numeric.fast-math", "tolerance"},
                                                {"numeric.float-atomic", "tolerance"},
                                                {"numeric.fp8", "small floats"}};
    const QString& rule = finding.rule;
    const QString symbol = finding.occurrences.value(0).symbol;
    // Whether to tune blocks, tiles and strides is one decision, which a profile settles.
    if (isTuning(finding))
        return "tuning";
    if (rule == "guard.cuda-macro")
        return subjectOfGuard(symbol);
    static const QRegularExpression ofTensorMaps(R"(tensormap|mbarrier|proxy\.async)");
    if (rule == "ptx.inline" && symbol.contains(ofTensorMaps))
        return "tensor maps";
    if (rule == "ptx.inline" && symbol.contains("proxy.alias"))
        return "multicast";
    for (const auto& [topic, name] : rulesForNames.contains(rule) ? byName : decltype(byName)()) {
        if (finding.key.contains(name))
            return topic;
    }
    if (rule == "api.unknown" && (finding.key.contains("_VER") || finding.key.startsWith("__CUDA_ARCH")))
        return subjectOfGuard(finding.key);
    if (rule == "numeric.tf32" && finding.title.id.startsWith("TF32 arithmetic") &&
        finding.failsAs == Failure::NeedsConfirming)
        return "tolerance";
    if (dependsOnRelease(finding))
        return "releases";
    if (rule == "api.texture" && symbol.contains("Mapped"))
        return "graphics";
    // Textures run in software everywhere or nowhere, and to accept that is to accept how they differ there.
    if (rule == "api.texture" && (!finding.fixes.isEmpty() ||
                                  (finding.failsAs == Failure::NeedsConfirming && !finding.key.endsWith("#settings"))))
        return "textures";
    if (rule == "binary.cuda-dependency" && finding.dependency == "NVRTC")
        return "run-time compilation";
    if (rule == "binary.cuda-dependency" && finding.dependency.startsWith("CUDA ") &&
        finding.key != finding.files().value(0))
        return "driver";
    return byRule.value(rule);
}

QStringList changesThatAnswer(const Finding& finding)
{
    if (finding.failsAs != Failure::NeedsConfirming)
        return {};
    static const QRegularExpression architectures("^__CUDA_ARCH_(LIST|\\w*SPECIFIC)__$");
    // The build says which release of ROCm it needs, which of CUDA that counts as, and which GPUs it is for.
    if (topicOf(finding) == "releases" || finding.occurrences.value(0).symbol.contains(architectures))
        return {"switch"};
    // Most of a graph's flags are for launching it from the device.
    if (finding.rule == "api.changed" && finding.key.contains("GraphInstantiate"))
        return {"topic graphs on the device"};
    // Whether processes can share memory depends on how their jobs are set up.
    if (finding.rule == "api.driver" && finding.occurrences.value(0).symbol.contains("Ipc"))
        return {"jobs"};
    // The lanes of a kernel with matrix instructions are laid out anew with those.
    if (finding.rule == "wave.lane-count")
        return {"matrix PTX", "matrix WMMA", "member masks"};
    // PTX that nothing calls is removed or rewritten along with the rest.
    if (finding.rule == "ptx.inline")
        return {finding.rule, "switch"};
    // A shuffle gets its width along with its mask.
    if (finding.rule == "wave.shuffle-range")
        return {"member masks"};
    return finding.rule == "lds.capacity" ? QStringList{finding.rule} : QStringList();
}

QStringList recurringChangesOf(const Finding& finding)
{
    const QString& rule = finding.rule;
    if (const QString topic = topicOf(finding); !topic.isEmpty())
        return {"topic " + topic};
    if (finding.key.contains("LimitDevRuntime") || finding.key.contains("LIMIT_DEV_RUNTIME"))
        return {"launch.device-side "};
    // Whether HIP lacks an attribute or refuses it, the code has to do without.
    if (finding.key.startsWith("cudaDevAttr") || finding.key.startsWith("CU_DEVICE_ATTRIBUTE_"))
        return QStringList{"device attributes"} + missingNamesOf(finding);
    if (const QStringList names = missingNamesOf(finding); !names.isEmpty())
        return names;
    if (rule == "ptx.inline")
        return ptxChangesOf(finding);
    const std::optional<QString> scope = scopeOf(finding);
    const QStringList changes = scope ? QStringList{rule + ' ' + *scope} : QStringList();
    return rule == "wave.implicit-sync" ? changes + synchronisationChangesOf(finding) : changes;
}

} // namespace portside
