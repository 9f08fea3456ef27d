// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildtools.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/buildsteps.h"
#include "core/source/compiledb/shellwords.h"
#include "makedryrun.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace portside {
namespace {

QList<CompileCommand> databaseIn(const ScratchBuild& scratch, const QString& buildFolder)
{
    const QString database = databaseAt(buildFolder);
    return scratch.read(database).isEmpty() ? QList<CompileCommand>() : readCompilationDatabase(database);
}

// FindCUDA compiles each file with a script that it writes, so its nvcc commands are in no database. The script names
// nvcc by its path, which the project may have set to the real one.
void runFindCudaScript(ScratchBuild& scratch, const CompileCommand& command)
{
    static const QRegularExpression scriptName(R"(_generated_.*\.cmake$)");
    if (!command.arguments.contains("-P") || !command.arguments.last().contains(scriptName))
        return;
    const QString script = R"(sed -i 's/^set(CUDA_NVCC_EXECUTABLE .*/set(CUDA_NVCC_EXECUTABLE nvcc)/' "$0" && "$@")";
    scratch.sandbox().run(QStringList{"sh", "-c", script, command.arguments.last()} + command.arguments,
                          command.directory);
}

BuildRun runCMake(ScratchBuild& scratch, QStringList command, const QString& source, const QString& build)
{
    const QStringList settings{"-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DCMAKE_UNITY_BUILD=OFF", "-Wno-dev",
                               "--no-warn-unused-cli", "-DCUDA_TOOLKIT_ROOT_DIR=" + scratch.sandbox().toolkit};
    const qsizetype afterProgram = command.indexOf("cmake") + 1;
    // CMake 4 refuses a project that asks for a version before 3.5, unless it is told otherwise.
    command = QStringList{"CMAKE_POLICY_VERSION_MINIMUM=3.5"} + command.mid(0, afterProgram) + settings +
              command.mid(afterProgram);
    BuildRun result{scratch.sandbox().run(command, source)};
    // CMake writes its files even if a target lacks a source or a library.
    result.commands = databaseIn(scratch, build);
    if (!QFileInfo::exists(build + "/Makefile"))
        return result;

    // Custom commands are in no database either. They write headers, or run nvcc.
    const QStringList listed = mapped(result.commands, &CompileCommand::file);
    QSet<QStringList> seen;
    for (const CompileCommand& step : dryRunMake(scratch, {"make"}, build).commands) {
        // A dry run meets each custom command twice.
        if (seen.contains(QStringList{step.directory} + step.arguments))
            continue;
        seen.insert(QStringList{step.directory} + step.arguments);
        runFindCudaScript(scratch, step);
        if (!std::ranges::any_of(step.arguments, [&](const QString& word) { return listed.contains(word); }))
            result.commands.append(step);
    }
    return result;
}

BuildRun runMake(ScratchBuild& scratch, const QStringList& command, const QString& source)
{
    const auto compilesCuda = [](const CompileCommand& step) { return !step.arguments.filter(".cu").isEmpty(); };
    DryRun dry = dryRunMake(scratch, command, source);
    // The first target of some Makefiles only prints help.
    if (dry.run.succeeded && std::ranges::none_of(dry.commands, compilesCuda))
        dry.commands += dryRunMake(scratch, command + QStringList{"all"}, source).commands;
    return {dry.run, dry.commands};
}

BuildRun runSetup(ScratchBuild& scratch, QStringList command, const QString& source)
{
    command[command.indexOf("setup.py")] = scratch.tool("run_setup.py");
    // These replace the compilers that Python was built with. The copy has no git history to take a version from.
    const QStringList variables{"CC=cc", "CXX=c++", "LDSHARED=c++ -shared", "LDCXXSHARED=c++ -shared",
                                "SETUPTOOLS_SCM_PRETEND_VERSION=0"};
    return {scratch.sandbox().run(variables + command, source)};
}

// Response files do not outlive the scratch folder.
QStringList withResponseFiles(const ScratchBuild& scratch, const CompileCommand& call)
{
    QStringList words;
    for (qsizetype index = 0; index < call.arguments.size(); ++index) {
        const QString& word = call.arguments[index];
        const bool isOption = word == "--options-file" || word == "-optf";
        const QString name = isOption ? call.arguments.value(index + 1) : word.startsWith('@') ? word.mid(1) : "";
        const QString path = resolvePath(call.directory, name, Quoting::Posix);
        if (!name.isEmpty() && QFileInfo(path).isFile() && scratch.holds(path)) {
            words += splitCommand(textOf(scratch.read(path)));
            index += isOption ? 1 : 0;
        } else {
            words << word;
        }
    }
    return words;
}

// A command may compile several sources, and a database has an entry for each.
QList<CompileCommand> entriesOf(const ScratchBuild& scratch, const CompileCommand& step)
{
    static const QRegularExpression takesFile("^(-o|--output-file|-include|--pre-include|-M[FTQ]|-Xclang)$");
    const CompileCommand call = compilerCallOf(step);
    const QStringList words =
        mapped(withResponseFiles(scratch, call), [&](const QString& word) { return scratch.toCheckout(word); });
    const QString directory = scratch.toCheckout(call.directory);
    if (!step.file.isEmpty())
        return {{directory, scratch.toCheckout(resolvePath({}, step.file, Quoting::Posix)), words}};

    QStringList sources;
    for (qsizetype index = compilerIndex(words).value_or(words.size()) + 1; index < words.size(); ++index) {
        if (!words[index].startsWith('-') && isSourceOrHeader(words[index]) && !words[index - 1].contains(takesFile))
            sources.append(words[index]);
    }
    return mapped(sources, [&](const QString& source) {
        QStringList own = words;
        own.removeIf([&](const QString& word) { return word != source && sources.contains(word); });
        return CompileCommand{directory, resolvePath(directory, source, Quoting::Posix), own};
    });
}

} // namespace

BuildRun runBuild(const ConfigurePlan& plan, const ConfigurableBuild& build, ScratchBuild& scratch)
{
    const QString source = scratch.sourceFolder(build.topFile);
    const QString folder = scratch.buildFolder(build.topFile);
    const QStringList command = plan.commandOf(build, folder);
    BuildRun result;
    switch (build.system) {
    case BuildSystem::CMake: result = runCMake(scratch, command, source, folder); break;
    case BuildSystem::Make: result = runMake(scratch, command, source); break;
    case BuildSystem::SetupPy: result = runSetup(scratch, command, source); break;
    case BuildSystem::Meson: result = {scratch.sandbox().run(command, source), databaseIn(scratch, folder)}; break;
    }
    for (const CompileCommand& step : std::exchange(result.commands, {}) + scratch.takeCalls())
        result.commands += entriesOf(scratch, step);
    result.commands.removeIf([](const CompileCommand& entry) { return stepOf(entry) != BuildStep::Compile; });
    return result;
}

} // namespace portside
