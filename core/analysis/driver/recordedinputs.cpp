// SPDX-License-Identifier: GPL-3.0-or-later
#include "recordedinputs.h"

#include "core/base/util/files.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/compilationdatabase.h"
#include "core/source/compiledb/relocation.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace portside {
namespace {

QStringList responseFilesIn(const QStringList& arguments)
{
    static const QRegularExpression option(R"((?:(?:^|[=,\n])@|(?:^|\n)(?:-optf|--options-file)[=\n])([^\n]+))");
    QStringList names;
    for (const QRegularExpressionMatch& match : option.globalMatch(arguments.join('\n')))
        names += match.captured(1).remove('"').replace('\\', '/').split(',', Qt::SkipEmptyParts);
    return names;
}

/// The folders of `-I` and `-iquote`. The others hold installed libraries.
QStringList ownIncludeFolders(const CompilerFlags& flags)
{
    QStringList folders;
    for (const IncludeFolder& folder : flags.includeFolders) {
        if (folder.kind <= IncludeFolder::Kind::User && !folder.path.startsWith("/usr/include"))
            folders.append(folder.path);
    }
    return folders;
}

class InputRecorder {
public:
    InputRecorder(SourceTree& tree, ScanInputs& inputs) : m_tree(tree), m_inputs(inputs) {}

    void addResponseFiles(const ScanPlan& plan)
    {
        QSet<QString> parsed;
        for (const PlannedUnit& planned : plan.units) {
            if (planned.needsParsing() && planned.unit.optionsFrom == OptionsSource::Database &&
                !responseFilesIn(planned.unit.command).isEmpty())
                parsed.insert(planned.unit.file);
        }
        if (parsed.isEmpty())
            return;
        const QList<CompileCommand> commands = readCompilationDatabase(plan.database);
        const Relocation relocation(commands, plan.database, m_tree);
        for (const CompileCommand& command : commands) {
            // The other entries include link steps, whose lists of objects come and go with the build.
            if (!parsed.contains(m_tree.relativePath(relocation.map(command.file)).value_or(QString())))
                continue;
            for (QStringList names = responseFilesIn(command.arguments); !names.isEmpty();) {
                const QString path = relocation.map(QDir::cleanPath(joinPath(command.directory, names.takeLast())));
                if (add(path))
                    names += responseFilesIn(splitCommand(textOf(bytesOrNothing(path)), command.quoting));
            }
        }
    }

    /// Adds headers outside the repository, such as a config.h in a build folder next to it.
    void addOutsideHeaders(const PlannedUnit& planned)
    {
        QStringList folders = ownIncludeFolders(planned.flags);
        folders.removeIf([this](const QString& folder) { return pathInside(m_tree.root(), folder).has_value(); });
        QSet<QString>& visited = m_visitedUnder[folders];
        QStringList pending = planned.flags.forcedIncludes;
        pending.removeIf([this](const QString& path) { return !isOutsideFile(path); });
        const auto follow = [&](const IncludeLine& include, const QString& includer) {
            for (const QString& folder : include.angled ? folders : QStringList{folderOf(includer)} + folders) {
                if (const QString path = QDir::cleanPath(folder + '/' + include.header); isOutsideFile(path)) {
                    pending.append(path);
                    return;
                }
            }
        };
        const auto isNew = [&](const QString& path) {
            const qsizetype before = visited.size();
            visited.insert(path);
            return visited.size() > before;
        };
        for (const QString& file : planned.closure.files) {
            for (const IncludeLine& include : isNew(file) ? m_tree.file(file).text.includes() : QList<IncludeLine>()) {
                if (!planned.closure.targets.contains({file, include.range.begin}))
                    follow(include, m_tree.absolutePath(file));
            }
        }
        while (!pending.isEmpty()) {
            const QString path = pending.takeLast();
            if (add(path))
                m_includes.insert(path, SourceText(bytesOrNothing(path)).includes());
            for (const IncludeLine& include : isNew(path) ? m_includes.value(path) : QList<IncludeLine>())
                follow(include, path);
        }
    }

private:
    /// Returns false if the file was already recorded.
    bool add(const QString& absolute)
    {
        const QString path = inputPath(m_tree, absolute);
        if (m_inputs.hashes.contains(path))
            return false;
        m_inputs.hashes.insert(path, hashOfInput(m_tree, path));
        return true;
    }

    bool isOutsideFile(const QString& path)
    {
        if (!path.startsWith('/') || pathInside(m_tree.root(), path))
            return false;
        if (!m_isFile.contains(path)) {
            const QFileInfo file(path);
            m_isFile.insert(path, file.isFile() && file.size() <= SourceTree::largestFile);
        }
        return m_isFile[path];
    }

    SourceTree& m_tree;
    ScanInputs& m_inputs;
    /// The visited files, keyed by the list of search folders.
    QHash<QStringList, QSet<QString>> m_visitedUnder;
    QHash<QString, QList<IncludeLine>> m_includes;
    QHash<QString, bool> m_isFile;
};

} // namespace

QString inputPath(const SourceTree& tree, const QString& absolute)
{
    return pathInside(tree.root(), absolute).value_or(absolute);
}

QStringList databasesIn(const SourceTree& tree)
{
    return mapped(findDatabases(tree.root()), [&](const QString& path) { return inputPath(tree, path); });
}

QString hashOfInput(const SourceTree& tree, const QString& path)
{

    const QString absolute = tree.absolutePath(path);
    return QFileInfo(absolute).isFile() ? hashOfBytes(bytesOrNothing(absolute)) : QString();
}

bool isNeeded(const HiddenPath& hidden, const ScanOptions& options)
{
    // A pattern such as `folder/**` matches only what is in the folder.
    return hidden.mayHoldCode &&
           exclusionOf(hidden.path.endsWith('/') ? QString(hidden.path + '*') : hidden.path, options).isEmpty();
}

QString hashOfSettings(const ScanOptions& options)
{
    QStringList parts = QStringList{options.hipifyTables} + options.teamNames.keys() + options.teamNames.values();
    for (const ExtraArguments& extra : options.extraArguments)
        parts << extra.glob << extra.arguments;
    if (!options.python.isEmpty())
        parts << options.python;
    return hashOfParts(parts);
}

// Which libraries are installed beside the runtime differs between two machines with one toolkit, so they are left out.
QString hashOfToolkit(const Toolkit& toolkit)
{
    if (!toolkit.isFound())
        return {};
    const QDir include(toolkit.includeFolders.first());
    QStringList headers = include.entryList(
        {"cuda.h", "cuda_runtime*", "cuda_fp*", "cuda_bf16*", "device_*", "driver_*", "sm_*", "vector_*"}, QDir::Files);

    for (QDirIterator entries(include.filePath("hip"), QDir::Files, QDirIterator::Subdirectories); entries.hasNext();)
        headers << include.relativeFilePath(entries.next());
    QStringList parts{toolkit.version};
    for (const QString& header : sortedUnique(headers))
        parts << header << hashOfBytes(bytesOrNothing(include.filePath(header)));
    return hashOfParts(parts);
}

void describeCheckout(const SourceTree& tree, const ScanOptions& options, ScanInfo& info)
{
    constexpr int mostNoted = 5;
    info.commit = tree.git().headCommit();
    const std::optional<bool> isDirty = tree.git().isDirty();
    info.dirty = isDirty.value_or(!info.commit.isEmpty());
    if (!tree.git().problem().isEmpty())
        info.notes.append(tree.git().problem());
    else if (!info.commit.isEmpty() && !isDirty)
        info.notes.append(
            Message::tr("git's status could not be read, so the checkout is assumed to have uncommitted changes."));

    // The plan notes the unreadable folders.
    QList<HiddenPath> missing = tree.outOfView();
    missing.removeIf([&](const HiddenPath& hidden) {
        return !isNeeded(hidden, options) || tree.unreadableFolders().contains(hidden.path.chopped(1));
    });
    for (const HiddenPath& hidden : missing.mid(0, mostNoted))
        info.notes.append(Message::tr("%1 was not examined. %2").with(hidden.path, hidden.reason));
    if (missing.size() > mostNoted)
        info.notes.append(Message::tr("The checkout lacks %n more path(s).", nullptr, missing.size() - mostNoted));
}

ScanInputs inputsOfPlan(SourceTree& tree, const ScanPlan& plan, const ScanOptions& options)
{
    ScanInputs inputs{.settings = hashOfSettings(options), .outOfView = tree.outOfView()};
    InputRecorder recorder(tree, inputs);
    if (!plan.database.isEmpty()) {
        inputs.database = inputPath(tree, QFileInfo(plan.database).absoluteFilePath());
        inputs.databaseHash = hashOfInput(tree, inputs.database);
        recorder.addResponseFiles(plan);
    }
    inputs.databases = sortedUnique(databasesIn(tree));
    for (const QString& path : plan.buildFiles + tree.dualBuildFiles())
        inputs.hashes.insert(path, hashOfInput(tree, path));
    if (const TorchInstallation& torch = plan.python.torch; plan.usesTorch()) {
        inputs.hashes.insert(inputPath(tree, torch.includeFolder) + '/', hashOfTorchHeaders(torch.includeFolder));
        inputs.hashes.insert(torchMappingInput, hashOfInput(tree, torch.mappingFile));
    }
    QSet<QString> included;
    for (const PlannedUnit& planned : plan.units) {
        const bool isHip = planned.unit.dialect == Dialect::Hip;
        if (const QString key = isHip ? rocmInput : cudaToolkitInput;
            planned.needsParsing() && !inputs.hashes.contains(key))
            inputs.hashes.insert(key, hashOfToolkit(isHip ? plan.rocm : plan.cuda));
        // Build files are no reason to read anything outside the repository.
        if (planned.unit.optionsFrom != OptionsSource::BuildFiles)
            recorder.addOutsideHeaders(planned);
        for (const QString& path : planned.closure.files)
            included.insert(path);
    }
    // These are not on disk. If a build writes one later, a scan would read that instead.
    for (const QString& path : plan.generatedFiles.keys()) {
        if (isSourceOrHeader(path) || included.contains(inputPath(tree, path)))
            inputs.hashes.insert(inputPath(tree, path), {});
    }
    // An excluded header has no findings, but its macros and types decide those of the units that include it.
    for (const QString& path : std::as_const(included)) {
        if (!exclusionOf(path, options).isEmpty())
            inputs.hashes.insert(path, hashOfInput(tree, path));
    }
    return inputs;
}

void addMissingHeaders(ScanInputs& inputs, const SourceTree& tree, const ScanPlan& plan, const QList<Unit>& units)
{
    QHash<QString, const PlannedUnit*> plans;
    for (const PlannedUnit& planned : plan.units)
        plans.insert(planned.unit.id, &planned);
    for (const Unit& unit : units) {
        for (const Diagnostic& diagnostic : unit.diagnostics) {
            const QString header = QDir::cleanPath(missingHeaderIn(diagnostic.text));
            if (header.isEmpty())
                continue;
            inputs.missingHeaders.insert(header, tree.pathsEndingIn(header));
            for (const QString& folder :
                 plans.contains(unit.id) ? ownIncludeFolders(plans[unit.id]->flags) : QStringList()) {
                const QString path = inputPath(tree, QDir::cleanPath(folder + '/' + header));
                if (!inputs.hashes.contains(path) &&
                    (unit.optionsFrom != OptionsSource::BuildFiles || !path.startsWith('/')))
                    inputs.hashes.insert(path, hashOfInput(tree, path));
            }
        }
    }
}

} // namespace portside
