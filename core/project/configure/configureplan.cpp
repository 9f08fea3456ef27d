// SPDX-License-Identifier: GPL-3.0-or-later
#include "configureplan.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/compilerflags.h"
#include "core/source/compiledb/shellwords.h"

#include <QDir>
#include <QRegularExpression>

namespace portside {
namespace {

ConfigurableBuild configurable(const BuildDescription& description, const SourceTree& tree)
{
    ConfigurableBuild build{
        description.system, description.topFile, description.cudaSwitches, {}, description.filesRead};
    for (const BuildCommand& each : description.commands) {
        if (const auto path = pathInside(tree.root(), each.command.file);
            path && readCompilerFlags(each.command).dialect == Dialect::Cuda)
            build.cudaFiles.insert(*path);
    }
    return build;
}

// The build with the most CUDA code comes first. A package's CMake build is often a second way to build it, and needs
// more to be installed than its setup.py does.
auto rankOf(const ConfigurableBuild& build)
{
    return std::tuple(-build.cudaFiles.size(), build.topFile.count('/'), build.system != BuildSystem::SetupPy);
}

} // namespace

QString ConfigurableBuild::title() const
{
    static const QStringList names{"CMake", "Meson", "setuptools", "Make"};
    return QString("%1 (%2)").arg(names[int(system)], topFile);
}

void ConfigurePlan::choose(const QString& topFile, const QString& repository)
{
    const QString path = QDir::cleanPath("./" + QDir(repository).relativeFilePath(joinPath(repository, topFile)));
    const auto chosen = std::ranges::find_if(builds, [&](const ConfigurableBuild& build) {
        return build.topFile == path || QDir::cleanPath("./" + folderOf(build.topFile)) == path;
    });
    if (chosen != builds.end())
        builds = {*chosen};
    else if (const std::optional<BuildSystem> system = buildSystemOf(path);
             system && !path.startsWith("../") && QDir(repository).exists(path))
        builds = {{.system = *system, .topFile = path}};
    else
        throw Error(Message::tr("%1 is not a build file. Give the path in the repository of a CMakeLists.txt, "
                                "meson.build, setup.py or Makefile.")
                        .with(topFile));
}

QList<ConfigurableBuild> ConfigurePlan::buildsToRun() const
{
    QList<ConfigurableBuild> chosen = builds;
    chosen.removeIf(
        [this](const ConfigurableBuild& build) { return !arguments.isEmpty() && build.system != builds[0].system; });
    return chosen;
}

QStringList ConfigurePlan::commandOf(const ConfigurableBuild& build, const QString& buildFolder) const
{
    // The user's arguments come last, so that they win.
    QStringList words = build.cudaSwitches + arguments;
    if (build.system == BuildSystem::Make)
        return QStringList{"make", "-n", "-B", "-f", fileNameOf(build.topFile)} + words;

    QStringList variables;
    std::ranges::copy_if(words, std::back_inserter(variables), [&, previous = QString()](const QString& word) mutable {
        return std::exchange(previous, word) != "-D" && isAssignment(word);
    });
    words.removeIf([&](const QString& word) { return variables.contains(word); });
    if (build.system == BuildSystem::CMake)
        return variables + QStringList{"cmake", "-S", ".", "-B", buildFolder} + words;
    if (build.system == BuildSystem::Meson)
        return variables + QStringList{"meson", "setup", buildFolder} + words;
    const QString interpreter = python.interpreter.isEmpty() ? "python3" : python.interpreter;
    return variables + QStringList{interpreter, "setup.py", "build_ext"} + words;
}

QStringList ConfigurePlan::whatRuns() const
{
    constexpr int mostShown = 3;
    const QList<ConfigurableBuild> chosen = buildsToRun();
    QStringList lines;
    for (const ConfigurableBuild& build : chosen.mid(0, mostShown)) {
        const QString folder = folderOf(build.topFile);
        const QString command = (folder.isEmpty() ? QString() : joinCommand({"cd", folder}) + " && ") +
                                joinCommand(commandOf(build, "BUILD"));
        lines << (lines.isEmpty() ? command : Message::tr("%1 (if CUDA files remain)").with(command).text());
    }
    if (chosen.size() > mostShown)
        lines << Message::tr("and %n more build(s), if CUDA files remain", nullptr, chosen.size() - mostShown).text();
    return lines;
}

Message ConfigurePlan::sandboxText() const
{
    if (bubblewrap.program.isEmpty())
        return Message::tr("No sandbox: %1, so the build files run with your rights and your network.")
            .with(bubblewrap.whyNot);
    return Message::tr("Sandboxed with bubblewrap: no network, the checkout read-only, your home folder hidden.");
}

ConfigurePlan planConfigure(const ScanOptions& options)
{
    SourceTree tree(options.repository);
    ConfigurePlan plan{.bubblewrap = findBubblewrap(),
                       .cuda = findCudaToolkit(options.cudaPath),
                       .python = findPython(options.python)};
    for (const BuildDescription& description : readBuilds(tree))
        plan.builds.append(configurable(description, tree));
    // Reading cannot follow everything that a build file does, so one at the root is tried in any case.
    for (const QString& path : tree.paths()) {
        const std::optional<BuildSystem> system = path.contains('/') ? std::nullopt : buildSystemOf(path);
        if (system && !mapped(plan.builds, &ConfigurableBuild::topFile).contains(path))
            plan.builds.append({.system = *system, .topFile = path});
    }
    std::ranges::stable_sort(plan.builds, {}, rankOf);
    if (!plan.builds.isEmpty()) {
        const bool anyHasCuda = !plan.builds.first().cudaFiles.isEmpty();
        plan.builds.removeIf([&](const ConfigurableBuild& build) {
            return anyHasCuda && build.cudaFiles.isEmpty() && build.topFile.contains('/');
        });
    }
    for (const HiddenPath& hidden : tree.outOfView()) {
        if (tree.submodules().contains(hidden.path.chopped(1)))
            plan.missingSubmodules.append(hidden.path.chopped(1));
    }
    return plan;
}

bool isAssignment(const QString& word)
{
    static const QRegularExpression assignment(R"(^[A-Za-z_]\w*=)");
    return word.contains(assignment);
}

std::optional<BuildSystem> buildSystemOf(const QString& path)
{
    static const QHash<QString, BuildSystem> systems{
        {"CMakeLists.txt", BuildSystem::CMake}, {"meson.build", BuildSystem::Meson},
        {"setup.py", BuildSystem::SetupPy},     {"Makefile", BuildSystem::Make},
        {"makefile", BuildSystem::Make},        {"GNUmakefile", BuildSystem::Make}};
    const auto found = systems.constFind(fileNameOf(path));
    return found == systems.constEnd() ? std::nullopt : std::optional(*found);
}

} // namespace portside
