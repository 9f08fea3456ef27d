// SPDX-License-Identifier: GPL-3.0-or-later
#include "causes.h"

#include "core/source/compiledb/sourcetree.h"

#include <QRegularExpression>

namespace portside {
namespace {

bool assumesWarpSize(const Finding& finding)
{
    return (finding.rule.startsWith("wave.") && finding.rule != "wave.implicit-sync") ||
           (finding.rule == "launch.block-size" && finding.failsAs == Failure::FailsAtRunTime);
}

/// What has to change. It is empty for a finding that stands alone.
QString changeFor(const Finding& finding, const QMultiHash<QString, QString>& kernelsByFinding)
{
    // A helper or a constant that only one kernel uses is changed with that kernel.
    if (assumesWarpSize(finding)) {
        const QStringList kernels = kernelsByFinding.values(finding.id);
        return "warp size " + (kernels.size() == 1 ? kernels.first()
                               : finding.enclosing.name.isEmpty()
                                   ? finding.key
                                   : finding.enclosing.file + ':' + finding.enclosing.name);
    }
    if (finding.rule == "library.substitute")
        return "library " + finding.key;
    if (finding.rule == "build.nvcc-flag" && finding.key.startsWith("link "))
        return "library " + finding.key.mid(5);
    if (finding.rule == "build.nvcc-flag" || finding.rule == "build.cuda-arch")
        return "options " + finding.occurrences.value(0).file;
    if (finding.rule == "api.texture" && !finding.fixes.isEmpty())
        return "fix " + finding.fixes.first().id;
    return {};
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
    // What the translation handles, or the build leaves out, needs another decision than the rest.
    QMap<std::tuple<QString, bool, bool>, QList<Finding*>> groups;
    for (Finding& finding : findings) {
        if (const QString change = changeFor(finding, kernelsByFinding); !change.isEmpty())
            groups[{change, finding.isHandledByDefault(), finding.built == Built::No}] << &finding;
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
