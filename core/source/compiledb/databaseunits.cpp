// SPDX-License-Identifier: GPL-3.0-or-later
#include "databaseunits.h"

#include "buildsteps.h"
#include "core/base/util/hash.h"
#include "core/base/util/lists.h"
#include "diskcase.h"

#include <QRegularExpression>

namespace portside {
namespace {

QString cmakeTargetOf(const CompilerFlags& flags)
{
    static const QRegularExpression objectFolder(R"(CMakeFiles[/\\]([^/\\]+)\.dir[/\\])");
    return objectFolder.match(flags.output).captured(1);
}

// A recorder that does not know nvcc lists only the host compiler, whose command still holds nvcc's options.
void readAsNvccCommand(CompilerFlags& flags)
{
    if (flags.macros.contains("-D__CUDACC__")) {
        flags.dialect = Dialect::Cuda;
        flags.forcedIncludes.removeAll("cuda_runtime.h");
    }
    flags.nvcc.takeFrom(flags.macros);
}

using FileSteps = QList<std::pair<BuildStep, PlannedUnit>>;

// Each compile step of a file is a unit. If the database has none, the step that is closest to a compile is used
// instead.
void addUnitsOfFile(FileSteps& steps, const QString& root, DatabaseUnits& found)
{
    const BuildStep nearest = std::ranges::min(mapped(steps, &FileSteps::value_type::first));
    QList<PlannedUnit*> units;
    for (auto& [step, planned] : steps) {
        if (step != nearest || step == BuildStep::Tool) {
            found.otherSteps.append(planned);
            continue;
        }
        if (step == BuildStep::HostCompile)
            readAsNvccCommand(planned.flags);
        planned.unit.configuration = cmakeTargetOf(planned.flags);
        units.append(&planned);
    }
    nameConfigurations(units, root);
    for (const PlannedUnit* planned : std::as_const(units))
        found.units.append(*planned);
}

} // namespace

void nameConfigurations(const QList<PlannedUnit*>& siblings, const QString& root)
{
    const auto arguments =
        mapped(siblings, [&](const PlannedUnit* unit) { return portableArguments(unit->flags, root); });
    const QStringList targets = mapped(siblings, [](const PlannedUnit* unit) { return unit->unit.configuration; });
    QHash<QString, int> uses;
    for (qsizetype index = 0; index < siblings.size(); ++index) {
        QStringList words = targets[index].isEmpty() ? QStringList() : QStringList{targets[index]};
        if (words.isEmpty() || targets.count(targets[index]) > 1) {
            for (const QString& argument : arguments[index]) {
                if (!std::ranges::all_of(arguments, [&](const QStringList& other) { return other.contains(argument); }))
                    words.append(argument);
            }
        }
        const QString name = words.isEmpty() ? "default" : words.join(' ');
        siblings[index]->unit.configuration =
            ++uses[name] == 1 ? name : QString("%1 (%2)").arg(name, QString::number(uses[name]));
    }
}

QStringList relativeArguments(const CompilerFlags& flags, const QString& root)
{
    QStringList arguments = flags.toArguments();
    arguments.removeAll("-Xclang");
    return arguments.replaceInStrings(QRegularExpression(QRegularExpression::escape(root) + "(?=/|$)"), ".");
}

QStringList portableArguments(const CompilerFlags& flags, const QString& root)
{
    QStringList arguments = relativeArguments(flags, root);
    for (const QString& architecture : sortedUnique(flags.architectures))
        arguments.append("sm_" + architecture);
    if (flags.relocatableDeviceCode)
        arguments.append("-rdc");
    if (flags.dialect)
        arguments.append(nameOf(*flags.dialect));
    return arguments;
}

DatabaseUnits readDatabaseUnits(const QString& database, const SourceTree& tree)
{
    QList<CompileCommand> commands = readCompilationDatabase(database);
    commands.removeIf([](const CompileCommand& command) { return stepOf(command) == BuildStep::Other; });
    const Relocation relocation(commands, database, tree);
    DatabaseUnits found;
    if (!relocation.formerRoot().isEmpty()) {
        found.notes.append(
            Message::tr("The database was made with the repository at %1. Its paths were mapped to this checkout.")
                .with(relocation.formerRoot()));
    }
    int outside = 0;
    QSet<QString> seen;
    DiskCase disk;
    QMap<QString, FileSteps> byFile;
    for (const CompileCommand& command : std::as_const(commands)) {
        const QString path = relocation.map(command.file);
        const auto file = tree.relativePath(command.quoting == Quoting::Windows ? disk.spellingOf(path) : path);
        outside += file ? 0 : 1;
        // Recording a build twice repeats its entries.
        const QString identity = hashOfParts(QStringList{command.directory, command.file} + command.arguments);
        if (!file || seen.contains(identity))
            continue;
        seen.insert(identity);
        const CompilerFlags flags = readCompilerFlags(command, relocation);
        byFile[*file].emplace_back(stepOf(command), PlannedUnit{.unit = {.file = *file,
                                                                         .reasons = flags.problems,
                                                                         .command = command.arguments,
                                                                         .optionsFrom = OptionsSource::Database,
                                                                         .built = Built::Yes},
                                                                .flags = flags});
    }
    if (outside > 0) {
        found.notes.append(Message::tr("Skipped %1 of %n database entries, for files outside the repository.", nullptr,
                                       commands.size())
                               .with(outside));
    }
    for (FileSteps& steps : byFile)
        addUnitsOfFile(steps, tree.root(), found);
    return found;
}

} // namespace portside
