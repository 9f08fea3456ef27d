// SPDX-License-Identifier: GPL-3.0-or-later
#include "sharedcauses.h"

#include "core/source/compiledb/sourcetree.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "macrobodies.h"
#include <QRegularExpression>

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

/// The first two words of an API name, such as `CUDA_ERROR` or `cudaGraph`.
QString familyOf(const QString& name)
{
    static const QRegularExpression words("^([A-Z0-9]+_[A-Z0-9]+|[a-z]+[A-Z][a-z]+)");
    return words.match(name).hasMatch() ? words.match(name).captured() : name;
}

/// What has to change. It is empty for a finding that stands alone.
QString changeFor(const Finding& finding, const QMultiHash<QString, QString>& kernelsByFinding,
                  const QSet<QString>& libraries)
{
    if (const QString library = copiedLibraryOf(finding); libraries.contains(library))
        return "library " + library;
    const auto macroOf = [](const Occurrence& occurrence) {
        const Step first = occurrence.steps.value(0);
        return MacroBodies::isStepIntoMacro(first) ? first.file + ':' + QString::number(first.line) : QString();
    };
    if (const QStringList macros =
            assumesWarpSize(finding) ? sortedUnique(mapped(finding.occurrences, macroOf)) : QStringList();
        macros.size() == 1 && !macros.first().isEmpty())
        return "macro " + macros.first();
    // A helper or a constant that only one kernel uses is changed with that kernel.
    if (assumesWarpSize(finding)) {
        const QStringList kernels = kernelsByFinding.values(finding.id);
        // The support header settles all the helpers of a library at once.
        if (kernels.size() > 1 && finding.isHandledByDefault())
            return "warp helpers " + folderOf(finding.occurrences.value(0).file);
        return "warp size " + (kernels.size() == 1 ? kernels.first()
                               : finding.enclosing.name.isEmpty()
                                   ? finding.key
                                   : finding.enclosing.file + ':' + finding.enclosing.name);
    }
    if (finding.rule == "library.substitute")
        return "library " + finding.key;
    if (finding.key.startsWith("link ") && libraries.contains(finding.key.mid(5)))
        return "library " + finding.key.mid(5);
    // One switch settles all that a build says about nvcc.
    if (finding.rule == "build.nvcc-flag" || finding.rule == "build.cuda-arch" ||
        (finding.rule == "build.cuda-macro" && std::ranges::none_of(finding.files(), isSourceOrHeader)))
        return "switch";
    if (finding.rule == "api.changed" && !finding.isHandledByDefault() && !finding.occurrences.value(0).steps.isEmpty())
        return "caveat " + finding.occurrences.first().steps.last().text.english();
    // The translation treats each of these alike.
    if (finding.rule == "guard.cuda-macro" && finding.isHandledByDefault())
        return "guard " + finding.occurrences.value(0).symbol;
    if (finding.rule == "ptx.inline" && finding.isHandledByDefault())
        return "PTX " + finding.occurrences.value(0).file;
    const QString files = finding.files().join(' ');
    if (finding.rule == "api.unsupported")
        return "unsupported " + familyOf(finding.key) + ' ' + files;
    if (finding.rule == "api.overload")
        return finding.rule + ' ' + files;
    if (finding.rule == "launch.bounds")
        return finding.rule + ' ' + finding.title.id;
    // Kernels that were copied from each other hold the same statements, and one answer goes for all.
    if (finding.rule == "wave.implicit-sync")
        return "copies " + finding.title.id + nameOf(finding.failsAs) +
               sortedUnique(mapped(finding.occurrences, &Occurrence::code)).join(' ');
    // Whether to tune the kernels of a file is one decision, which a profile of them settles.
    if (finding.failsAs == Failure::Slower && (finding.rule.startsWith("perf.") || finding.rule == "launch.block-size"))
        return "tuning " + (finding.built == Built::No ? QString() : finding.rule) + ' ' +
               finding.occurrences.value(0).file;
    if (finding.rule == "api.texture" && finding.failsAs == Failure::NeedsConfirming && finding.fixes.isEmpty())
        return "texture " + finding.title.id + files;
    if (finding.rule == "api.texture" && !finding.fixes.isEmpty())
        return "fix " + finding.fixes.first().id;
    return {};
}

// Some findings are settled with another, on a line that they name: groups of 32 that do not yet affect each other with
// the shuffle that they call, and a mask with the PTX that makes it.
void followOthers(const QList<Finding>& findings, QStringList& changes)
{
    const auto isFollowed = [](const Finding& finding) {
        return finding.rule == "wave.shuffle-range" || (finding.rule == "ptx.inline" && finding.isHandledByDefault());
    };
    QHash<std::pair<QString, int>, QString> byLine;
    QHash<QString, int> sizes;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        ++sizes[changes[index]];
        for (const Occurrence& each : isFollowed(findings[index]) ? findings[index].occurrences : QList<Occurrence>())
            byLine.insert({each.file, each.line}, changes[index]);
    }
    for (qsizetype index = 0; index < findings.size(); ++index) {
        const Finding& finding = findings[index];
        const bool follows = finding.rule == "wave.mask-width" ||
                             (finding.rule == "wave.lane-count" && finding.failsAs == Failure::NeedsConfirming);
        if (!follows || sizes.value(changes[index]) > 1)
            continue;
        for (const Step& step : finding.occurrences.first().steps)
            changes[index] = byLine.value({step.file, step.line}, changes[index]);
    }
}

} // namespace

void assignCauses(QList<Finding>& findings, const QList<Kernel>& kernels)
{
    QMultiHash<QString, QString> kernelsByFinding;
    for (const Kernel& kernel : kernels) {
        for (const QString& id : kernel.findings) {
            if (const QString name = kernel.file + ':' + kernel.name; !kernelsByFinding.contains(id, name))
                kernelsByFinding.insert(id, name);
        }
    }
    QSet<QString> libraries;
    for (const Finding& finding : std::as_const(findings)) {
        if (finding.rule == "library.substitute")
            libraries << finding.key;
    }
    QStringList changes =
        mapped(findings, [&](const Finding& each) { return changeFor(each, kernelsByFinding, libraries); });
    followOthers(findings, changes);
    // What the translation handles, or the build leaves out, needs another decision than the rest.
    QMap<std::tuple<QString, bool, bool>, QList<Finding*>> groups;
    for (qsizetype index = 0; index < findings.size(); ++index) {
        if (Finding& finding = findings[index]; !changes[index].isEmpty())
            groups[{changes[index], finding.isHandledByDefault(), finding.built == Built::No}] << &finding;
    }
    for (const QList<Finding*>& group : std::as_const(groups)) {
        for (Finding* finding : group.size() > 1 ? group : QList<Finding*>())
            finding->cause = group.first()->id;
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
