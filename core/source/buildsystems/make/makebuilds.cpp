// SPDX-License-Identifier: GPL-3.0-or-later
#include "makebuilds.h"

#include "core/base/util/files.h"
#include "makerun.h"

namespace portside {
namespace {

struct MakeTrial {
    BuildDescription description;
    QStringList choices;
    /// How many files it compiles as CUDA: for the default goal, and for any goal.
    std::pair<qsizetype, qsizetype> cudaFiles;
};

MakeTrial tryMakefile(const SourceTree& tree, StepBudget& budget, const QString& file, const QStringList& switches)
{
    BuildReading reading(tree, budget, BuildSystem::Make, file);
    const MakeOutcome outcome = followMakefile(reading, switches);
    reading.description().cudaSwitches = switches;
    const QList<BuildCommand>& commands = reading.description().commands;
    return {reading.description(),
            outcome.choices,
            {cudaFileCount(commands.first(outcome.defaultCommands)), cudaFileCount(commands)}};
}

// The settings that the makefile's conditions suggest for CUDA, such as `USE_CUDA=1` and `DEVICE=CUDA`.
QStringList candidateSwitches(QStringList choices)
{
    constexpr qsizetype mostLines = 2000;
    constexpr qsizetype longestLine = 300;
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression variable(R"((?|\$[({](\w+)[)}]|^ifn?def (\w+)$))");
    static const QRegularExpression cudaValue(R"((?<![\w$])(?<!\$[({])(cuda|nvcc|nvidia|gpu)(?![\w./]))", anyCase);
    static const QRegularExpression onValue(R"([(,"' ](1|yes|y|on|true|0|no|n|off|false)[),"' ])", anyCase);
    static const QRegularExpression cudaName(
        R"(^(\w+_)?(use|with|enable|have|has|build)?_?(cuda|gpu|nvidia|cublas)(_?(on|enabled?|support|build))?$)",
        anyCase);
    static const QRegularExpression cpuName(R"(^(\w+_)?((no|disable|without)_?(cuda|gpu)|cpu_?only)$)", anyCase);
    static const QHash<QString, QString> opposites{
        {"0", "1"}, {"no", "yes"}, {"n", "y"}, {"off", "on"}, {"false", "true"}};
    QStringList candidates;
    choices.removeDuplicates();
    for (const QString& choice : choices.mid(0, mostLines)) {
        const QString line = choice.left(longestLine);
        for (const QRegularExpressionMatch& match : variable.globalMatch(line)) {
            const QString name = match.captured(1);
            if (line.startsWith("include")) {
                for (const char* value : {"cuda", "CUDA", "nvcc", "NVCC"})
                    candidates.append(name + '=' + value);
            } else if (name.contains(cpuName)) {
                candidates.append(name + '=');
            } else if (name.contains(cudaName)) {
                const QString value = onValue.match(line).captured(1);
                const QString on = opposites.value(value.toLower(), value.isEmpty() ? "1" : value);
                candidates.append(name + '=' + (value == value.toUpper() ? on.toUpper() : on));
            }
            for (const QRegularExpressionMatch& value : cudaValue.globalMatch(line))
                candidates.append(name + '=' + value.captured(1));
        }
    }
    candidates.removeDuplicates();
    std::ranges::stable_sort(candidates, {},
                             [](const QString& each) { return !each.contains("cuda", Qt::CaseInsensitive); });
    return candidates;
}

// If the default goal compiles no CUDA, tries the candidates, and keeps the one that compiles the most.
BuildDescription readMakefile(const SourceTree& tree, StepBudget& budget, const QString& file)
{
    constexpr int mostSwitches = 2;
    constexpr qsizetype mostCandidates = 24;
    MakeTrial best = tryMakefile(tree, budget, file, {});
    for (int count = 0; count < mostSwitches && best.cudaFiles.first == 0; ++count) {
        const QStringList chosen = best.description.cudaSwitches;
        for (const QString& candidate : candidateSwitches(best.choices).mid(0, mostCandidates)) {
            MakeTrial trial = tryMakefile(tree, budget, file, chosen + QStringList{candidate});
            if (trial.cudaFiles > best.cudaFiles)
                best = std::move(trial);
        }
        if (best.description.cudaSwitches == chosen)
            break;
    }
    // If no CUDA was found, the part that builds it may not have been understood.
    best.description.listsAllSources &= best.cudaFiles.second > 0;
    return best.description;
}

} // namespace

QList<BuildDescription> readMakeBuilds(const SourceTree& tree)
{
    static const QRegularExpression usualName("^(GNUm|[Mm])akefile$");
    static const QRegularExpression variantName(
        R"(^(?i)(makefile[._-]\w*(cuda|gpu|nvcc|nvidia)\w*|(cuda|gpu)\.(make|mk))$)");
    StepBudget budget;
    QList<BuildDescription> descriptions;
    QSet<QString> reached;
    for (const QString& file : filesNamed(tree, usualName) + filesNamed(tree, variantName)) {
        if (reached.contains(file))
            continue;
        const BuildDescription description = readMakefile(tree, budget, file);
        if (description.commands.isEmpty() && !mentionsCuda(tree, file))
            continue;
        for (const QString& path : description.filesRead)
            reached.insert(path);
        descriptions.append(description);
    }
    return descriptions;
}

} // namespace portside
