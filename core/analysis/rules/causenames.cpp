// SPDX-License-Identifier: GPL-3.0-or-later
#include "causenames.h"

#include "core/base/util/files.h"
#include "core/source/compiledb/sourcetree.h"
#include "neededchanges.h"
#include "recurringchanges.h"
#include "remoteness.h"

namespace portside {
namespace {

// General tuning, a name that is not known, a header for what others use, and a doubt that another finding answers.
bool saysLittle(const Finding& finding)
{
    return (finding.rule.startsWith("perf.") && finding.rule != "perf.occupancy") || finding.rule == "api.unknown" ||
           (finding.rule != "library.substitute" && isSourceOrHeader(finding.occurrences.value(0).symbol)) ||
           !changesThatAnswer(finding).isEmpty();
}

// Of findings that are equally urgent, the project's own code tells more than a test, a library more than its parts,
// and work for a person more than a warning.
bool tellsMore(const Finding& one, const Finding& other)
{
    const auto urgency = [](const Finding& each) {
        return std::tuple(each.failsAs, each.built == Built::No, each.suggestedClass == RemediationClass::Automatic);
    };
    const auto distance = [](const Finding& each) {
        return std::tuple(remotenessOf(each.occurrences.value(0).file), each.rule != "library.substitute",
                          saysLittle(each), std::cref(each.rule), each.suggestedClass == RemediationClass::Warnings);
    };
    return urgency(one) == urgency(other) && distance(one) < distance(other);
}

Message titleOfTranslation(const Finding& leading)
{
    if (assumesWarpSize(leading) || leading.rule == "api.warp")
        return Message::tr("The translation keeps 32-lane warps");
    if (!isPartOfTranslation(leading))
        return {};
    if (leading.failsAs != Failure::SilentlyWrong)
        return Message::tr("The translation adapts code that only nvcc or CUDA accepts");
    if (leading.rule == "guard.cuda-macro")
        return Message::tr("The translation chooses the #if branches that test CUDA's macros");
    return leading.rule.startsWith("api.")
               ? Message::tr("The translation replaces built-ins that HIP defines differently")
               : Message();
}

/// Empty where the leading finding's own title says what is to be decided.
Message causeTitleFor(const Finding& leading, const QString& change)
{
    static const QHash<QString, Message> byChange{
        {"switch", Message::tr("The build is written for nvcc")},
        {"jobs", Message::tr("Containers, jobs and packages are set up for NVIDIA")},
        {"scripts", Message::tr("Examples and tools use Python packages for CUDA")},
        {"doubts about warps", Message::tr("Code that runs on the wavefront's real size may assume 32 lanes")},
        {"generated", Message::tr("Generated code needs its generator ported")},
        {"not built ", Message::tr("Code that the build leaves out may behave differently")},
        {"vendored ", Message::tr("Vendored or retired code may behave differently")},
        {"only for NVIDIA",
         Message::tr("The project's build for AMD leaves out sources, to port or to keep for NVIDIA")},
        {"topic tolerance", Message::tr("Results can differ slightly, so run the tests with a tolerance")},
        {"matrix PTX", Message::tr("Kernels use NVIDIA's matrix instructions in PTX")},
        {"matrix WMMA", Message::tr("Kernels use NVIDIA's matrix instructions through WMMA")},
        {"guard.compute-capability ", Message::tr("Code depends on NVIDIA's compute capability")},
        {"topic clusters", Message::tr("AMD GPUs have no clusters of blocks")},
        {"topic dependent launch", Message::tr("HIP has no programmatic dependent launch")},
        {"device attributes", Message::tr("HIP does not report some attributes of a device")},
        {"topic driver", Message::tr("Code relies on NVIDIA's driver")},
        {"topic graphics", Message::tr("Code shares memory with a graphics API")},
        {"topic graphs on the device",
         Message::tr("HIP's graphs have no conditional nodes, and kernels cannot launch them")},
        {"topic partitions", Message::tr("HIP has no green contexts or execution affinity")},
        {"topic multicast", Message::tr("AMD GPUs have no multicast or fabric memory")},
        {"topic releases", Message::tr("Code depends on CUDA's version")},
        {"topic run-time compilation", Message::tr("Device code is compiled or loaded at run time")},
        {"topic small floats", Message::tr("FP8 and smaller floats differ on AMD GPUs")},
        {"topic tensor maps", Message::tr("AMD GPUs have no tensor memory accelerator")},
        {"topic textures", Message::tr("Kernels use textures or surfaces, which can run in software")},
        {"topic tuning", Message::tr("Kernels are tuned for NVIDIA's GPUs")}};
    if (leading.isHandledByDefault())
        return titleOfTranslation(leading);
    if (const auto known = byChange.constFind(change); known != byChange.cend())
        return *known;
    if ((change.isEmpty() || change == "packages") && leading.rule == "python.framework")
        return Message::tr("Python code depends on packages for CUDA");
    if (change.startsWith("vendored "))
        return Message::tr("%1 holds vendored or retired CUDA code, to replace, remove or port")
            .with(change.endsWith('/') ? change.section(' ', 1) : leading.occurrences.value(0).file);
    if (change.startsWith("not built "))
        return Message::tr("%1 holds CUDA code that the build leaves out, to port or to exclude")
            .with(change.section(' ', 2));
    if (change.startsWith("lines for AMD "))
        return Message::tr("Code for AMD in %1 stops the translation from keeping 32-lane warps")
            .with(fileNameOf(change.section(' ', 3)));
    if (leading.rule == "ptx.inline")
        return Message::tr("%1 has inline PTX with no exact translation")
            .with(fileNameOf(leading.occurrences.value(0).file));
    if (change.startsWith("names "))
        return Message::tr("%1 and other names of CUDA are not translated").with(leading.key);
    if (leading.rule == "lds.capacity" && leading.suggestedClass == RemediationClass::Manual &&
        leading.failsAs < Failure::Slower)
        return Message::tr("Kernels need more shared memory than the target has");
    return {};
}

} // namespace

void nameCauses(QList<Finding>& findings, const QList<QList<qsizetype>>& causes, const QList<QStringList>& changes)
{
    QHash<QString, Message> libraries;
    for (const Finding& finding : std::as_const(findings)) {
        if (finding.rule == "library.substitute" && !finding.isHandledByDefault())
            libraries.insert("library " + finding.key, finding.title);
        else if (finding.rule == "python.framework" && !libraries.contains("library " + finding.dependency))
            libraries.insert("library " + finding.dependency, finding.title);
    }
    QHash<QString, int> causesWithTitle;
    for (const QList<qsizetype>& members : causes) {
        // A library that merely goes with the build must not hide it.
        const auto isOfBuild = [&](qsizetype index) { return changes[index].value(0) == "switch"; };
        QList<qsizetype> candidates = members;
        const bool holdsBuild = std::ranges::any_of(members, isOfBuild);
        if (holdsBuild)
            candidates.removeIf([&](qsizetype index) { return findings[index].rule == "library.substitute"; });
        qsizetype leading = candidates.value(0, members.first());
        for (const qsizetype index : std::as_const(candidates))
            leading = tellsMore(findings[index], findings[leading]) ? index : leading;
        const QString change = holdsBuild ? "switch" : changes[leading].value(0);
        const Message own = causeTitleFor(findings[leading], change);
        const Message title = findings[leading].isHandledByDefault() ? own : libraries.value(change, own);
        ++causesWithTitle[title.english()];
        for (const qsizetype index : members.size() > 1 ? members : QList<qsizetype>()) {
            findings[index].cause = findings[leading].id;
            findings[index].causeTitle = title;
        }
    }
    // Rows are told apart by their titles.
    for (Finding& finding : findings) {
        if (!finding.causeTitle.isEmpty() && causesWithTitle[finding.causeTitle.english()] > 1)
            finding.causeTitle = {};
    }
}

} // namespace portside
