// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildunits.h"

#include "compilescripts.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/shell/buildreading.h"
#include "core/source/compiledb/databaseunits.h"
#include "core/source/scripts/filekind.h"

#include <QRegularExpression>

namespace portside {
namespace {

// A value that a program prints is empty when nothing runs. The system's headers compute with the macros that configure
// them, such as _GLIBCXX_USE_CXX11_ABI, so that no unit would parse.
QList<BuildDescription> withValuesForSystemMacros(QList<BuildDescription> builds)
{
    static const QRegularExpression empty(R"(^(-D_[A-Z]\w*)=$)");
    for (BuildDescription& build : builds) {
        for (QList<BuildCommand>* commands : {&build.commands, &build.optionalCommands}) {
            for (BuildCommand& each : *commands)
                each.command.arguments.replaceInStrings(empty, R"(\1=1)");
        }
    }
    return builds;
}

} // namespace

BuildUnits::BuildUnits(SourceTree& tree, std::optional<QSet<QString>> listed)
    : m_tree(tree), m_listed(std::move(listed)), m_builds(withValuesForSystemMacros(readBuilds(tree)))
{
    QSet<QString> taken = m_listed.value_or(QSet<QString>());
    for (const BuildDescription& build : std::as_const(m_builds)) {
        const qsizetype before = m_units.size();
        addUnits(build, taken);
        if (!m_listed || m_units.size() > before) {
            m_filesRead += build.filesRead;
            m_notes += build.notes;
        }
        const QString folder = folderOf(build.topFile);
        // A makefile that compiles nothing, beside another build, is a front end to that build.
        const bool isFrontEnd =
            build.system == BuildSystem::Make && build.commands.isEmpty() && m_knownFolders.contains(folder);
        if (!build.listsAllSources && !isFrontEnd)
            m_doubtfulFolders.append(folder);
        if (!build.commands.isEmpty())
            m_knownFolders.append(folder);
    }
    for (const BuildDescription& build : std::as_const(m_builds))
        addOptionalUnits(build, taken);
    if (m_listed)
        return;
    for (const BuildDescription& script : readCompileScripts(tree)) {
        addUnits(script, taken);
        m_filesRead += script.filesRead;
    }
    m_notes.prepend(adviceWithoutDatabase());
}

bool BuildUnits::isInDatabase(const BuildDescription& build) const
{
    return m_listed && std::ranges::any_of(build.commands, [this](const BuildCommand& each) {
               return m_listed->contains(m_tree.relativePath(each.command.file).value_or(QString()));
           });
}

// If two builds compile a file, the first one's options are used.
void BuildUnits::addUnits(const BuildDescription& build, QSet<QString>& taken)
{
    // The database of this very build knows which options were switched on, so it has the last word where it can.
    const bool onlyCustom = isInDatabase(build);
    if (onlyCustom && std::ranges::none_of(build.commands, &BuildCommand::isCustom))
        return;
    for (const auto& [path, bytes] : build.generatedFiles.asKeyValueRange())
        m_tree.addGenerated(path, bytes);

    const Message reason = Message::tr("Its options were read from %1 without running the build.").with(build.topFile);
    QMap<QString, QList<PlannedUnit>> byFile;
    QSet<QStringList> seen;
    for (const BuildCommand& each : build.commands) {
        const QString file = m_tree.relativePath(each.command.file).value_or(QString());
        if (!isSourceOrHeader(file) || taken.contains(file) || (onlyCustom && !each.isCustom) || !m_tree.has(file))
            continue;
        CompilerFlags flags = readCompilerFlags(each.command, {}, m_tree.root());
        flags.dialect = flags.dialect.value_or(flags.nvcc.isCompiler ? Dialect::Cuda : Dialect::Cxx);
        const QStringList identity = portableArguments(flags, m_tree.root()) + flags.fastMathOptions << file;
        if (seen.contains(identity))
            continue;
        seen.insert(identity);
        m_filesRead += mapped(flags.optionsFiles, [this](const QString& path) { return *m_tree.relativePath(path); });
        byFile[file].append({.unit = {.file = file,
                                      .configuration = each.target,
                                      .reasons = QList{reason} + flags.problems,
                                      .command = each.command.arguments,
                                      .optionsFrom = OptionsSource::BuildFiles,
                                      .built = m_listed && !each.isCustom ? Built::Unknown : Built::Yes},
                             .flags = flags});
    }
    for (QList<PlannedUnit>& siblings : byFile) {
        QList<PlannedUnit*> pointers;
        for (PlannedUnit& planned : siblings)
            pointers.append(&planned);
        nameConfigurations(pointers, m_tree.root());
        taken.insert(siblings.first().unit.file);
        m_units += siblings;
    }
}

// A test matrix may compile one source in hundreds of ways, so only its first command is taken.
void BuildUnits::addOptionalUnits(const BuildDescription& build, QSet<QString>& taken)
{
    for (const BuildCommand& each : build.commands + build.optionalCommands) {
        const QString file = m_tree.relativePath(each.command.file).value_or(QString());
        if (dialectOfPath(file) != Dialect::Cuda || taken.contains(file) || !m_tree.has(file))
            continue;
        CompilerFlags flags = readCompilerFlags(each.command, {}, m_tree.root());
        flags.dialect = Dialect::Cuda;
        const Message reason = Message::tr("The build compiles it only with other options. Its own were read from %1.")
                                   .with(build.topFile);
        taken.insert(file);
        m_filesRead += build.filesRead;
        m_units.append({.unit = {.file = file,
                                 .configuration = each.target,
                                 .reasons = QList{reason} + flags.problems,
                                 .command = each.command.arguments,
                                 .optionsFrom = OptionsSource::BuildFiles,
                                 .built = Built::No},
                        .flags = flags});
    }
}

bool BuildUnits::mayCompile(const QString& path) const
{
    const auto holdsPath = [&](const QString& folder) { return folder.isEmpty() || path.startsWith(folder + '/'); };
    return !m_listed &&
           (std::ranges::none_of(m_knownFolders, holdsPath) || std::ranges::any_of(m_doubtfulFolders, holdsPath));
}

Message BuildUnits::adviceWithoutDatabase() const
{
    if (m_builds.isEmpty() && !m_units.isEmpty()) {
        return Message::tr("No compilation database or build file was found, so compiler options were read from shell "
                           "scripts and no unit counts as parsed. To make a database, run the script under bear: "
                           "bear -- SCRIPT. Then scan again.");
    }
    if (m_builds.isEmpty()) {
        return Message::tr("No compilation database or build file was found, so compiler options were guessed and no "
                           "unit counts as parsed. To make a database, run your build command under bear: "
                           "bear -- COMMAND. Then scan again.");
    }
    const auto used = std::ranges::max_element(m_builds, {}, [](const BuildDescription& build) {
        return std::pair(cudaFileCount(build.commands), !build.commands.isEmpty());
    });
    if (used->commands.isEmpty()) {
        return Message::tr("No compilation database was found, and reading %1 gave no compile command, so compiler "
                           "options were guessed and no unit counts as parsed. To let the build give its options, "
                           "scan with --configure.")
            .with(m_builds.first().topFile);
    }
    const Message advice = Message::tr("No compilation database was found, so compiler options were read from build "
                                       "files such as %1, and no unit counts as parsed. For the exact options, scan "
                                       "with --configure.")
                               .with(used->topFile);
    return used->cudaSwitches.isEmpty()
               ? advice
               : Message::tr("%1 CUDA was taken as switched on: %2.").with(advice, joinCommand(used->cudaSwitches));
}

namespace {

/// The names of the files, and of all that they include.
QSet<QString> withIncludedNames(SourceTree& tree, QStringList pending)
{
    QSet<QString> names;
    while (!pending.isEmpty()) {
        const QString name = pending.takeLast();
        if (names.contains(name))
            continue;
        names << name;
        for (const QString& path : tree.pathsEndingIn(name)) {
            for (const IncludeLine& include : tree.file(path).text.includes())
                pending << fileNameOf(include.header);
        }
    }
    return names;
}

} // namespace

QSet<QString> cudaFilesNamedIn(SourceTree& tree, const QStringList& sources)
{
    QSet<QString> names;
    QStringList included;
    const auto addNames = [&](const QByteArray& bytes, const QRegularExpression& name) {
        for (const QRegularExpressionMatch& match :
             name.globalMatch(bytes.contains(".cu") ? QString::fromUtf8(bytes) : QString()))
            names.insert(match.captured());
    };
    static const QRegularExpression inString(R"((?<=["/])[\w.+-]+\.cu(?="))");
    static const QRegularExpression inScript(R"((?<![\w.+-])[\w.+-]+\.cu\b)");
    for (const QString& path : sources) {
        if (const QByteArray& bytes = tree.file(path).text.bytes(); bytes.contains(".cu\""))
            addNames(bytes, inString);
    }
    for (const QString& path : tree.paths()) {
        const std::optional<FileKind> kind = isSourceOrHeader(path) ? std::nullopt : kindOfFile(path, {});
        if (kind != FileKind::Shell && kind != FileKind::Python && kind != FileKind::Bazel)
            continue;
        const QByteArray script = bytesOrNothing(tree.absolutePath(path));
        addNames(script, inScript);
        static const QRegularExpression include(R"(#include\s*\\?["<]([\w./+-]+))");
        for (const QRegularExpressionMatch& match :
             include.globalMatch(script.contains("#include") ? QString::fromUtf8(script) : QString()))
            included << fileNameOf(match.captured(1));
    }
    return names + withIncludedNames(tree, included);
}

} // namespace portside
