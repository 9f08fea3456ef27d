// SPDX-License-Identifier: GPL-3.0-or-later
#include "unitplanner.h"
#include "installedheaders.h"
#include "leftoverswitches.h"

#include "core/base/model/target.h"
#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/glob.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/buildunits.h"
#include "core/source/buildsystems/commentedsources.h"
#include "core/source/buildsystems/recordedbuild.h"
#include "core/source/lexer/platformguards.h"
#include "core/source/pytorch/torchstandin.h"
#include "core/source/pytorch/torchunits.h"
#include "databaseunits.h"

#include <QMap>
#include <QRegularExpression>
#include <QVersionNumber>

namespace portside {
namespace {

class Planner {
public:
    Planner(SourceTree& tree, const Catalog& catalog, const ScanOptions& options)
        : m_tree(tree), m_catalog(catalog), m_options(options)
    {
    }

    ScanPlan run()
    {
        checkExtraArguments();
        m_plan.database =
            m_options.database.isEmpty() ? findDatabases(m_tree.root()).value(0) : databaseAt(m_options.database);
        ignoreLeftoverSwitches();
        if (!m_plan.database.isEmpty())
            addDatabaseUnits();
        findToolkits();
        for (PlannedUnit& planned : m_plan.units) {
            complete(planned, planned.flags.problems.isEmpty() ? Guessing::Off : Guessing::On);
            if (isRecordedDatabase(m_plan.database))
                raiseStandardForCccl(planned);
        }
        addBuildFileUnits();
        m_plan.generatedFiles = m_tree.generatedFiles();
        findUnlistedFiles();
        addOmittedUnits();
        for (const QString& path : m_tree.paths()) {
            if (const Message reason = isSourceOrHeader(path) ? exclusionOf(path, m_options) : Message();
                !reason.isEmpty())
                m_plan.excluded.insert(path, reason);
        }
        for (const QString& folder : m_tree.unreadableFolders())
            m_plan.notes.append(
                Message::tr("The folder %1 could not be read, so nothing in it was examined.").with(folder));
        std::ranges::stable_sort(m_plan.units, {}, [](const PlannedUnit& planned) { return planned.unit.file; });
        return m_plan;
    }

private:
    void checkExtraArguments()
    {
        for (const ExtraArguments& extra : m_options.extraArguments) {
            CompilerFlags flags;
            const QStringList dropped = addUserArguments(flags, extra.arguments, m_tree.root());
            if (!dropped.isEmpty()) {
                m_plan.notes.append(Message::tr("These extra options were ignored: %1. Only macros, include paths, the "
                                                "language standard and language switches are passed to Clang.")
                                        .with(joinCommand(dropped)));
            }
        }
    }

    void ignoreLeftoverSwitches()
    {
        QByteArray options;
        for (const ExtraArguments& extra : m_options.extraArguments)
            options += joinCommand(extra.arguments).toUtf8();
        const QSet<QString> switches = leftoverAmdSwitches(m_tree, m_plan.database, options);
        m_tree.setUndefinedMacros(switches);
        QStringList names = sortedUnique(switches.values());
        names.removeIf(std::not_fn(isAmdBuildMacro));
        for (const QString& name : std::as_const(names)) {
            m_plan.notes.append(Message::tr("No build defines %1, so the code behind it was ignored and NVIDIA's side "
                                            "is translated. If you build with it, add -D%1 to the extra options.")
                                    .with(name));
        }
    }

    void addRecordedBuild()
    {
        const RecordedBuild recorded = readRecordedBuild(m_plan.database);
        if (const Message staleness = recorded.whyStale(m_tree); !staleness.isEmpty())
            m_plan.notes.append(staleness);
        m_plan.notes += recorded.notes;
        m_plan.buildFiles = recorded.buildFiles.keys();
        for (const auto& [path, bytes] : recorded.generatedFiles.asKeyValueRange())
            m_tree.addGenerated(m_tree.absolutePath(path), bytes);
    }

    void addDatabaseUnits()
    {
        if (isRecordedDatabase(m_plan.database))
            addRecordedBuild();
        const DatabaseUnits found = readDatabaseUnits(m_plan.database, m_tree);
        m_plan.units = found.units;
        m_plan.notes += found.notes;
        QMultiHash<QString, Unit> stepsByFile;
        for (PlannedUnit step : found.otherSteps) {
            complete(step, Guessing::Off);
            stepsByFile.insert(step.unit.file, step.unit);
        }
        for (PlannedUnit& planned : m_plan.units)
            planned.otherSteps = stepsByFile.values(planned.unit.file);
    }

    void findToolkits()
    {
        const auto compilerOf = [](const PlannedUnit& planned) { return planned.flags.compiler; };
        m_plan.cuda = findCudaToolkit(m_options.cudaPath, sortedUnique(mapped(m_plan.units, compilerOf)));
        m_plan.rocm = findRocm(m_options.rocmPath);
        m_plan.python = pythonFor(m_plan.units, m_options);
        if (!m_plan.cuda.isFound()) {
            m_plan.notes.append(
                Message::tr("No CUDA toolkit is in use, so CUDA code was parsed against built-in declarations and "
                            "counts as partial. The toolkit's headers are enough: no driver or GPU is needed."));
        }
    }

    QSet<QString> reachedFiles() const
    {
        QSet<QString> reached = m_builtHostFiles;
        for (const PlannedUnit& planned : m_plan.units) {
            for (const QString& path : QStringList{planned.unit.file} + planned.closure.files)
                reached.insert(path);
        }
        return reached;
    }

    void addBuildFileUnits()
    {
        std::optional<QSet<QString>> listed;
        if (!m_plan.database.isEmpty()) {
            listed = reachedFiles();
            const auto isOmitted = [&](const QString& path) { return path.endsWith(".cu") && !listed->contains(path); };
            if (std::ranges::none_of(m_tree.paths(), isOmitted))
                return;
        }
        m_builds.emplace(m_tree, listed);
        m_plan.notes = m_builds->notes() + m_plan.notes;
        m_plan.buildFiles = sortedUnique(m_plan.buildFiles + m_builds->filesRead());
        for (PlannedUnit planned : m_builds->units()) {
            // The reader may have missed an include folder.
            complete(planned, Guessing::On);
            raiseStandardForCccl(planned);
            if (planned.unit.hasDeviceCode() || planned.closure.reachesToolkit || isBinding(planned) ||
                (planned.needsParsing() && namesToolkit(planned.unit.file)))
                m_plan.units.append(planned);
            else
                m_builtHostFiles += QSet(planned.closure.files.begin(), planned.closure.files.end())
                                    << planned.unit.file;
        }
    }

    // Unlike a real build's database, build files were not written for the toolkit in use. The check keeps their
    // standard.
    void raiseStandardForCccl(PlannedUnit& planned)
    {
        static const QRegularExpression older(R"(\+\+(98|0.|1[14y])$)");
        static const QRegularExpression cccl("^(thrust|cub|cuda)/|^cooperative_groups");
        const auto includesCccl = [this](const QString& path) {
            return !mapped(m_tree.file(path).text.includes(), &IncludeLine::header).filter(cccl).isEmpty();
        };
        if (QVersionNumber::fromString(m_plan.cuda.version).majorVersion() < 13 ||
            !planned.flags.standard.contains(older) || std::ranges::none_of(planned.closure.files, includesCccl))
            return;
        planned.flags.standard.replace(older, "++17");
        planned.unit.reasons.append(
            Message::tr("It was parsed as C++17, which Thrust, CUB and libcu++ need since CUDA 13."));
    }

    static bool isBinding(const PlannedUnit& planned)
    {
        static const QRegularExpression header(R"(^((torch|ATen|c10|pybind11|nanobind)/|(Python|mex)\.h$))");
        return !planned.closure.certainOutsideHeaders.filter(header).isEmpty();
    }

    void findUnlistedFiles()
    {
        const QSet<QString> named = cudaFilesNamedIn(m_tree, reachedFiles().values());
        const QSet<QString> commentedOut = m_builds ? commentedOutSources(m_tree) : QSet<QString>();
        // A unit that was excluded or could not be read may include any header.
        const bool knowsHeaders = std::ranges::all_of(m_plan.units, &PlannedUnit::needsParsing);
        for (const QString& path : m_tree.paths()) {
            if (!isSourceOrHeader(path))
                continue;
            const bool mayBeBuilt = (m_builds && m_builds->mayCompile(path) && !commentedOut.contains(path)) ||
                                    named.contains(fileNameOf(path)) || (!knowsHeaders && !dialectOfPath(path));
            m_plan.builtOtherwise.insert(path, mayBeBuilt ? Built::Unknown : Built::No);
        }
        for (const QString& path : std::as_const(m_builtHostFiles))
            m_plan.builtOtherwise.insert(path, Built::Yes);
    }

    Message whyGuessed(Built built) const
    {
        if (!m_plan.database.isEmpty())
            return Message::tr("No database entry builds this file, so its options were guessed.");
        return built == Built::No ? Message::tr("The build files do not compile it, so its options were guessed.")
                                  : Message::tr("There is no compilation database, so its options were guessed.");
    }

    void addOmittedUnits()
    {
        const QSet<QString> reached = reachedFiles();
        QList<PlannedUnit> omitted;
        for (const QString& path : m_tree.paths()) {
            const std::optional<Dialect> dialect = dialectOfPath(path);
            if (!dialect || reached.contains(path))
                continue;
            const Built built = m_plan.builtOtherwise[path];
            PlannedUnit planned{
                .unit = {.file = path, .configuration = "guessed", .reasons = {whyGuessed(built)}, .built = built},
                .flags = {.dialect = dialect}};
            if (*dialect != Dialect::Hip && hasKernelSyntax(m_tree.file(path).text))
                planned.flags.dialect = Dialect::Cuda;
            planned.flags.nvcc.isCompiler = planned.flags.dialect == Dialect::Cuda;
            complete(planned, Guessing::On);
            if (planned.unit.hasDeviceCode() || (planned.closure.reachesToolkit && needsToolkit(planned)))
                omitted.append(planned);
        }
        m_plan.units += withoutIncluded(omitted);
    }

    // A source that another one includes is examined through that one. Of two that include each other, one stays.
    static QList<PlannedUnit> withoutIncluded(QList<PlannedUnit> units)
    {
        std::ranges::stable_sort(units, std::greater(),
                                 [](const PlannedUnit& planned) { return planned.closure.files.size(); });
        QSet<QString> included;
        QList<PlannedUnit> kept;
        for (const PlannedUnit& planned : std::as_const(units)) {
            if (included.contains(planned.unit.file))
                continue;
            kept.append(planned);
            included += QSet(planned.closure.files.begin(), planned.closure.files.end());
        }
        return kept;
    }

    // A header that several back ends share has an `#if` branch for CUDA, which does not make their sources CUDA
    // sources.
    bool needsToolkit(const PlannedUnit& planned)
    {
        const SourceText& text = m_tree.file(planned.unit.file).text;
        const auto isToolkits = [this](const QString& header) {
            return m_catalog.findHeader(header).has_value() || isTorchGpuHeader(header);
        };
        return std::ranges::any_of(
                   planned.closure.certainOutsideHeaders + mapped(text.includes(), &IncludeLine::header), isToolkits) ||
               namesToolkit(planned.unit.file);
    }

    bool namesToolkit(const QString& path)
    {
        const SourceText& text = m_tree.file(path).text;
        for (int index = 0; index < text.tokenCount(); ++index) {
            if (text.isIdentifier(index) && m_catalog.libraryByNamingConvention(text.text(index)))
                return true;
        }
        return false;
    }

    static bool isHipRuntime(const QString& header) { return header.startsWith("hip/hip_runtime"); }

    // A .cpp file that defines or launches a kernel is built as CUDA, whatever its name.
    static bool hasKernelSyntax(const SourceText& text)
    {
        for (int index = 0; index < text.tokenCount(); ++index) {
            if ((text.startsLaunch(index) || text.spelling(index) == "__global__") && !text.token(index).inDirective)
                return true;
        }
        return false;
    }

    // The target check must compile the AMD branch of conditions such as `#ifdef USE_ROCM`.
    QStringList amdSwitchesOf(const PlannedUnit& planned)
    {
        QStringList tested;
        for (const QString& path : QStringList{planned.unit.file} + planned.closure.files) {
            if (!m_switchesOfFile.contains(path))
                m_switchesOfFile.insert(path, amdSwitchesIn(m_tree.file(path).text));
            tested += m_switchesOfFile[path];
        }
        return mapped(sortedUnique(tested), [](const QString& name) { return QString("-D" + name); });
    }

    void complete(PlannedUnit& planned, Guessing guessing)
    {
        Unit& unit = planned.unit;
        CompilerFlags& flags = planned.flags;
        addExtraArguments(flags, unit.file, m_options);
        // The toolkit in use takes the place of the one that the build found.
        flags.includeFolders.removeIf([](const IncludeFolder& folder) { return isCudaIncludeFolder(folder.path); });
        unit.id = hashOfParts({unit.file, unit.configuration});
        unit.dialect = flags.dialect.value_or(Dialect::Cxx);

        const Message exclusion = exclusionOf(unit.file, m_options);
        const Message problem = flags.dialect
                                    ? m_tree.file(unit.file).problem
                                    : Message::tr("The file is not C, C++, CUDA or HIP, so Portside cannot parse it.");
        if (!exclusion.isEmpty() || !problem.isEmpty()) {
            unit.state = exclusion.isEmpty() ? UnitState::Failed : UnitState::Excluded;
            unit.reasons = {exclusion.isEmpty() ? problem : exclusion};
            return;
        }
        planned.closure = includeClosure(m_tree, m_catalog, unit.file, flags, guessing);
        flags.includeFolders += planned.closure.guessedFolders;
        // Translated files keep their names, and the database may predate the translation.
        if (std::ranges::any_of(planned.closure.certainOutsideHeaders, isHipRuntime)) {
            flags.nvcc.isCompiler = false;
            if (unit.dialect == Dialect::Cuda)
                flags.dialect = unit.dialect = Dialect::Hip;
        }
        unit.flagsHash = hashOfParts(portableArguments(flags, m_tree.root()));
        planned.closure.respell(flags);
        // A database's options are complete, except for those that an MPI wrapper adds.
        if (guessing == Guessing::On || fileNameOf(flags.compiler).startsWith("mpi"))
            flags.includeFolders += m_installedHeaders.foldersFor(planned.closure.unresolvedHeaders);
        unit.options = relativeArguments(flags, m_tree.root()) + flags.codeOptions();
        if (flags.relocatableDeviceCode)
            unit.options.append("-fgpu-rdc");
        if (flags.cuMode)
            unit.options.append(cuModeOption);
        unit.options += amdSwitchesOf(planned);
        addPythonOptions(planned, m_plan, m_tree);
        if (unit.dialect == Dialect::Hip && !m_plan.rocm.isFound())
            unit.reasons.append(
                Message::tr("There are no ROCm headers, so it was parsed against built-in declarations."));
        else if (unit.dialect != Dialect::Hip && !m_plan.cuda.isFound() &&
                 (unit.hasDeviceCode() || planned.closure.reachesToolkit))
            unit.reasons.append(
                Message::tr("There is no CUDA toolkit, so it was parsed against built-in declarations."));
    }

    SourceTree& m_tree;
    const Catalog& m_catalog;
    const ScanOptions& m_options;
    ScanPlan m_plan;
    InstalledHeaders m_installedHeaders;
    std::optional<BuildUnits> m_builds;
    /// The sources that the build files compile but that have nothing to do with CUDA, and what they include.
    QSet<QString> m_builtHostFiles;
    QHash<QString, QStringList> m_switchesOfFile;
};

} // namespace

bool ScanPlan::usesTorch() const
{
    return python.torch.isFound() && std::ranges::any_of(units, [](const PlannedUnit& planned) {
               return planned.unit.torch != TorchHeaders::None || isTorchExtension(planned.unit);
           });
}

void addExtraArguments(CompilerFlags& flags, const QString& path, const ScanOptions& options)
{
    for (const ExtraArguments& extra : options.extraArguments) {
        if (Glob(extra.glob).matches(path))
            addUserArguments(flags, extra.arguments, realPath(options.repository));
    }
}

Message exclusionOf(const QString& path, const ScanOptions& options)
{
    for (const QString& pattern : options.excludes) {
        if (Glob(pattern).matches(path))
            return Message::tr("Excluded by the pattern %1.").with(pattern);
    }
    for (const PathMark& mark : options.marks) {
        if (mark.kind == SpecialPathKind::Excluded && Glob(mark.glob).matches(path))
            return Message::tr("Excluded by the pattern %1: %2").with(mark.glob, mark.reason);
    }
    return {};
}

ScanPlan planScan(SourceTree& tree, const Catalog& catalog, const ScanOptions& options)
{
    return Planner(tree, catalog, options).run();
}

} // namespace portside
