// SPDX-License-Identifier: GPL-3.0-or-later
#include "buildreading.h"
#include "core/source/compiledb/buildsteps.h"

namespace portside {
namespace {

bool takesSeparateValue(const QString& option)
{
    static const QRegularExpression options("^(-[oIDULx]|-M[FTQ]|-include|-imacros|-i(system|quote|dirafter)|-ccbin|-"
                                            "odir|-X\\w+|--(output-file|pre-include|"
                                            "include-path|compiler-(bindir|options)|x))$");
    return option.startsWith('-') && options.match(option).hasMatch();
}

bool namesCudaLanguage(const QStringList& arguments)
{
    static const QRegularExpression option(" --?x[ =]?(cu|cuda)( |$)");
    return arguments.join(' ').contains(option);
}

// A program that is no known compiler still counts as one if it is told to compile, as `CC -c` on a Cray.
std::optional<qsizetype> compilerIn(const QStringList& arguments)
{
    static const QRegularExpression otherTool(
        "^(rm|cp|mv|grep|wc|install|tar|ar|sed|ln|cat|hipify.*|clang-(tidy|format))$");
    const bool compiles = arguments.contains("-c") || arguments.contains("-dc");
    if (programName(arguments.value(0)).contains(otherTool))
        return std::nullopt;
    const std::optional<qsizetype> known = compilerIndex(arguments.mid(0, 6));
    const auto isOption = [](const QString& argument) { return argument.startsWith('-'); };
    if (known && (std::ranges::none_of(arguments.first(*known), isOption) || arguments.first().endsWith("libtool")))
        return known;
    return compiles && !isOption(arguments.first()) ? std::optional<qsizetype>(0) : std::nullopt;
}

} // namespace

void BuildReading::addCommand(const QString& folder, const QStringList& arguments, const BuildCommand& common)
{
    static const QRegularExpression onlyPreprocesses("^(-E|-MM?|--preprocess|--generate-dependencies)$");
    const std::optional<qsizetype> compiler = compilerIn(arguments);
    if (!compiler || arguments.indexOf(onlyPreprocesses) >= 0)
        return;
    const QStringList call = arguments.mid(*compiler);
    const bool isCuda = namesCudaLanguage(call);
    QStringList options{call.value(0)};
    QStringList sources;
    for (qsizetype index = 1; index < call.size(); ++index) {
        const QString& argument = call[index];
        // `-I$(UNSET)` must not take the next argument for its folder.
        const QString next = call.value(index + 1);
        if ((argument == "-I" || argument == "-L" || argument == "-D") && (next.startsWith('-') || dialectOfPath(next)))
            continue;
        if (takesSeparateValue(argument))
            options << argument << call.value(++index);
        else if (argument.startsWith('-') || (!argument.endsWith(".o") && !isSourceOrHeader(argument)))
            options << argument;
        else if (dialectOfPath(argument) || (isCuda && isSourceOrHeader(argument)))
            sources << argument;
    }
    const qsizetype size = options.join(' ').size();
    for (const QString& source : std::as_const(sources)) {
        m_budget.spendOnText(size);
        m_budget.spend(options.size());
        BuildCommand command = common;
        command.command = {.directory = folder, .file = pathFrom(folder, source), .arguments = options};
        command.command.arguments << source;
        if (isFile(command.command.file))
            m_description.commands.append(command);
    }
}

qsizetype cudaFileCount(const QList<BuildCommand>& commands)
{
    QSet<QString> files;
    for (const BuildCommand& each : commands) {
        const CompileCommand& command = each.command;
        if ((command.file.endsWith(".cu") && !programName(command.arguments.first()).contains("hip")) ||
            namesCudaLanguage(command.arguments))
            files.insert(command.file);
    }
    return files.size();
}

BuildDescription readWithCudaOn(const std::function<BuildDescription(const QStringList& switches)>& read,
                                const std::function<QStringList()>& candidates)
{
    constexpr qsizetype mostCandidates = 12;
    BuildDescription best = read({});
    for (const QString& candidate :
         cudaFileCount(best.commands) > 0 ? QStringList() : candidates().mid(0, mostCandidates)) {
        if (BuildDescription trial = read({candidate}); cudaFileCount(trial.commands) > cudaFileCount(best.commands)) {
            best = std::move(trial);
            best.cudaSwitches = {candidate};
        }
    }
    return best;
}

} // namespace portside
