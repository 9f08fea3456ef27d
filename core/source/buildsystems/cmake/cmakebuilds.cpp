// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakebuilds.h"

#include "cmakegenerator.h"
#include "cmakeinterpreter.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/buildsteps.h"

namespace portside {
namespace {

using CMakeSetting = std::pair<QString, QString>;

struct CMakeReading {
    BuildDescription description;
    QList<CMakeSetting> settings;
    QList<CMakeSetting> possibleSwitches;
    qsizetype cudaFiles = 0;
    /// A project may call CUDA's libraries from C++ alone.
    bool asksForCuda = false;
    bool isCutShort = false;

    auto amountOfCuda() const { return std::pair(cudaFiles, asksForCuda); }
};

CMakeReading readCMakeProject(CMakeSources& sources, const QString& topFile, const QList<CMakeSetting>& settings)
{
    CMakeState state(sources, topFile);
    for (const auto& [name, value] : settings) {
        state.cache.insert(name, value);
        state.description.cudaSwitches.append("-D" + name + '=' + value);
    }
    bool isCutShort = false;
    const auto withinLimits = [&](const std::function<void()>& step) {
        try {
            state.renewBudget();
            step();
        } catch (const CMakeLimitReached&) {
            isCutShort = true;
        }
    };
    withinLimits([&] { CMakeInterpreter(state).run(); });
    withinLimits([&] { generateCMakeCommands(state); });

    BuildDescription& description = state.description;
    QSet<QString> cudaFiles;
    for (const BuildCommand& each : std::as_const(description.commands)) {
        if (programName(each.command.arguments.value(0)) == "nvcc")
            cudaFiles.insert(each.command.file);
    }
    if (isCutShort) {
        description.notes.append(Message::tr("Reading %1 was stopped at the limit of time or memory, so some sources "
                                             "and options may be missing.")
                                     .with(topFile));
    }
    description.filesRead = sortedUnique(description.filesRead);
    const auto mentionsCuda = [&](const QString& path) {
        static const QRegularExpression word(R"(cuda|nvcc|\.cu\b)", QRegularExpression::CaseInsensitiveOption);
        return sources.read(sources.tree().absolutePath(path)).value_or(QString()).contains(word);
    };
    // If it mentions CUDA but builds none, the way to switch CUDA on was probably missed.
    if (isCutShort || (cudaFiles.isEmpty() && std::ranges::any_of(description.filesRead, mentionsCuda)))
        description.listsAllSources = false;
    const bool asksForCuda = state.languages.contains("CUDA") || description.packages.contains("CUDA") ||
                             description.packages.contains("CUDAToolkit");
    return {description, settings, state.possibleSwitches, cudaFiles.size(), asksForCuda, isCutShort};
}

enum class SwitchRank { NamesCuda, NamesGpu, Related, Unrelated };

SwitchRank rankOfSwitch(const CMakeSetting& setting)
{
    static const QRegularExpression on(
        R"((^|_)(USE|WITH|ENABLE|BUILD)?(CUDA|GPU)(_(ENABLED?|SUPPORT|BACKEND|BUILD|ON))?$)");
    static const QRegularExpression negative("(^|_)(NO|DISABLE|WITHOUT|SKIP)_?(CUDA|GPU)$|CPU_?ONLY|ONLY_CPU");
    static const QRegularExpression related("CUDA|GPU|NVIDIA|NVCC|CUBLAS");
    static const QRegularExpression result(R"(^CMAKE_|_(FOUND|COMPILER|VERSION|DIR)$|HIP|ROCM|AMD|[^\w.-])");
    const QString name = setting.first.toUpper();
    if (name.contains(result))
        return SwitchRank::Unrelated;
    if (name.contains(negative) || setting.second == "OFF")
        return name.contains(negative) && setting.second == "OFF" ? SwitchRank::NamesCuda : SwitchRank::Unrelated;
    if (setting.second != "ON" || name.contains(on))
        return QString(name + setting.second.toUpper()).contains("CUDA") ? SwitchRank::NamesCuda : SwitchRank::NamesGpu;
    return name.contains(related) ? SwitchRank::Related : SwitchRank::Unrelated;
}

// Names only suggest which option is the switch. Each is tried, and counts if it makes the project build more CUDA.
CMakeReading readWithCudaOn(CMakeSources& sources, const QString& topFile)
{
    constexpr int mostAttempts = 10;
    CMakeReading best = readCMakeProject(sources, topFile, {});
    const SwitchRank lowest = best.cudaFiles > 0 ? SwitchRank::NamesCuda : SwitchRank::Related;
    QList<QList<CMakeSetting>> pending;
    QSet<CMakeSetting> known;
    // A switch that another one reveals, such as the GPU package's choice of API, is tried on top of that one.
    const auto addAttemptsFrom = [&](const CMakeReading& reading) {
        for (const CMakeSetting& setting : reading.possibleSwitches) {
            if (!known.contains(setting) && rankOfSwitch(*known.insert(setting)) <= lowest)
                pending.append(reading.settings + QList{setting});
        }
        std::ranges::stable_sort(pending, {},
                                 [](const QList<CMakeSetting>& each) { return rankOfSwitch(each.last()); });
    };
    addAttemptsFrom(best);
    const qsizetype byDefault = best.cudaFiles;
    for (int attempt = 0; attempt < mostAttempts && !pending.isEmpty() && !best.isCutShort; ++attempt) {
        const CMakeReading reading = readCMakeProject(sources, topFile, pending.takeFirst());
        if (reading.amountOfCuda() > best.amountOfCuda())
            best = reading;
        if (best.cudaFiles > byDefault)
            break;
        addAttemptsFrom(reading);
    }
    return best;
}

// Tests and examples are often off by default, and do not compile without their macros.
BuildDescription withOptionalTargets(CMakeSources& sources, const CMakeReading& reading)
{
    static const QRegularExpression optional("TEST|EXAMPLE|SAMPLE|BENCH|DEMO|TOOL|APP",
                                             QRegularExpression::CaseInsensitiveOption);
    QList<CMakeSetting> settings = reading.settings;
    for (const CMakeSetting& setting : reading.possibleSwitches) {
        if (setting.second == "ON" && setting.first.contains(optional))
            settings.append(setting);
    }
    BuildDescription build = reading.description;
    if (settings.size() > reading.settings.size() && !reading.isCutShort) {
        const BuildDescription whole = readCMakeProject(sources, build.topFile, settings).description;
        build.optionalCommands = whole.commands;
        build.filesRead = sortedUnique(build.filesRead + whole.filesRead);
    }
    return build;
}

/// The CMakeLists.txt of the nearest folder above that has one; empty if there is none.
QString parentListOf(const QString& path, const QSet<QString>& lists)
{
    for (QString folder = folderOf(path); !folder.isEmpty();) {
        folder = folderOf(folder);
        if (const QString parent = (folder.isEmpty() ? QString() : folder + '/') + "CMakeLists.txt";
            lists.contains(parent))
            return parent;
    }
    return {};
}

class CMakeProjectFinder {
public:
    explicit CMakeProjectFinder(SourceTree& tree) : m_sources(tree), m_paths(tree.pathsEndingIn("CMakeLists.txt"))
    {
        m_paths.removeIf(
            [&](const QString& path) { return tree.isInBuildFolder(path) || !vendorFolderOf(path).isEmpty(); });
        std::ranges::stable_sort(m_paths, {}, [](const QString& path) { return path.count('/'); });
    }

    QList<BuildDescription> run()
    {
        const QSet<QString> lists(m_paths.begin(), m_paths.end());
        QList<BuildDescription> builds;
        // A folder without project() is usually added by a project elsewhere, so it waits for those.
        for (const bool needsProject : {true, false}) {
            for (const QString& path : std::as_const(m_paths)) {
                const QString parent = parentListOf(path, lists);
                if (m_read.contains(path) || !(parent.isEmpty() || (needsProject && isSeparate(path, parent))) ||
                    (needsProject && !declaresProject(path) && path.contains('/')))
                    continue;
                builds.append(withOptionalTargets(m_sources, readWithCudaOn(m_sources, path)));
                noteRead(builds.last());
            }
        }
        return builds;
    }

private:
    CMakeCode codeOf(const QString& path)
    {
        try {
            return m_sources.codeOf(m_sources.tree().absolutePath(path)).value_or(CMakeCode());
        } catch (const CMakeLimitReached&) {
            return {};
        }
    }

    bool declaresProject(const QString& path)
    {
        return std::ranges::any_of(codeOf(path), [](const CMakeCall& call) { return call.name == "project"; });
    }

    // A folder that the project around it would add with other options is part of that project, and is not built.
    bool isSeparate(const QString& path, const QString& parent) const
    {
        return m_read.contains(parent) && !m_subfolderNames.contains(fileNameOf(folderOf(path)));
    }

    void noteRead(const BuildDescription& build)
    {
        m_read.insert(build.topFile);
        for (const QString& path : build.filesRead) {
            m_read.insert(path);
            for (const CMakeCall& call :
                 path.endsWith("CMakeLists.txt") || path.endsWith(".cmake") ? codeOf(path) : CMakeCode()) {
                if (call.name.contains("add_subdirectory"))
                    m_subfolderNames.insert(fileNameOf(QDir::cleanPath(call.arguments.value(0).text)));
            }
        }
    }

    CMakeSources m_sources;
    QStringList m_paths;
    QSet<QString> m_read;
    QSet<QString> m_subfolderNames;
};

} // namespace

QList<BuildDescription> readCMakeBuilds(SourceTree& tree)
{
    return tree.pathsEndingIn("CMakeLists.txt").isEmpty() ? QList<BuildDescription>() : CMakeProjectFinder(tree).run();
}

} // namespace portside
