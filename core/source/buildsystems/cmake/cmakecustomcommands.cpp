// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakestate.h"

#include "core/base/util/lists.h"
#include "core/source/buildsystems/shell/buildreading.h"
#include "core/source/compiledb/buildsteps.h"

namespace portside {
namespace {

// FindCUDA writes its options into a CMake script, where spaces separate them too.
QStringList asInScript(CMakeState& state, const QString& options)
{
    const CMakeCode code = parseCMake("set(" + options + "\n)").value_or(CMakeCode());
    return mapped(state.expand(code.value(0).arguments), &CMakeArgument::text);
}

/// Takes a target's name, and the arguments of cuda_add_library that follow its sources.
void useFindCudaCommand(CMakeState& state, const QStringList& arguments)
{
    CMakeTarget* target = state.target(arguments.value(0));
    if (!target)
        return;
    const QString buildType = state.value("CMAKE_BUILD_TYPE").toUpper();
    const auto groups = argumentsByKeyword(arguments.mid(1), {"DEBUG", "RELEASE", "MINSIZEREL", "RELWITHDEBINFO"});
    QStringList options{"-DNVCC"};
    if (state.isOn("CUDA_PROPAGATE_HOST_FLAGS"))
        options += splitCommand(state.value("CMAKE_CXX_FLAGS") + ' ' + state.value("CMAKE_CXX_FLAGS_" + buildType));
    options += asInScript(state, state.value("CUDA_NVCC_FLAGS") + ' ' + groups[{}].join(' ') + ' ' +
                                     state.value("CUDA_NVCC_FLAGS_" + buildType) + ' ' +
                                     (buildType.isEmpty() ? QString() : groups[buildType].join(' ')));
    for (const QString& folder : splitCMakeList(state.value("CUDA_NVCC_INCLUDE_DIRS_USER")))
        options.append("-I" + state.sourcePath(folder));
    if (state.isOn("CUDA_SEPARABLE_COMPILATION"))
        options.append("-rdc=true");
    target->findCudaOptions = options;
}

void addCustomCompile(CMakeState& state, const QStringList& words, const QString& folder)
{
    const std::optional<qsizetype> compiler = compilerIndex(words);
    for (const QString& word : words) {
        const QString file = pathFrom(folder, word);
        if (word.startsWith('-') || !dialectOfPath(file) || !state.isFile(file))
            continue;
        state.charge(words.size() * qsizetype(sizeof(QString)));
        if (compiler)
            state.description.commands.append({.command = {folder, file, words.mid(*compiler)}, .isCustom = true});
        // Any other tool may be a compiler in disguise, or embed the file for NVRTC.
        else if (word.endsWith(".cu") && words.filter("clang-").isEmpty())
            state.description.listsAllSources = false;
    }
}

void customCommand(CMakeState& state, const QStringList& arguments)
{
    static const QStringList keywords{"COMMAND",    "OUTPUT",  "DEPENDS",         "WORKING_DIRECTORY",   "COMMENT",
                                      "BYPRODUCTS", "SOURCES", "MAIN_DEPENDENCY", "IMPLICIT_DEPENDS",    "DEPFILE",
                                      "VERBATIM",   "APPEND",  "USES_TERMINAL",   "COMMAND_EXPAND_LISTS"};
    const QString folder =
        state.binaryPath(argumentsByKeyword(arguments, keywords).value("WORKING_DIRECTORY").value(0));
    for (qsizetype start = arguments.indexOf("COMMAND"); start >= 0; start = arguments.indexOf("COMMAND", start + 1)) {
        QStringList words;
        for (qsizetype index = start + 1; index < arguments.size() && !keywords.contains(arguments[index]); ++index)
            words += splitCMakeList(arguments[index]);
        words.removeAll("ARGS");
        addCustomCompile(state, words, folder);
    }
}

// A command from a package or a missing submodule that is given sources most likely makes a target of them.
void unknownCommand(CMakeState& state, const QStringList& arguments)
{
    QStringList sources = splitCMakeList(arguments.join(';'));
    sources.removeIf(
        [&](const QString& word) { return !dialectOfPath(word) || !state.isFile(state.sourcePath(word)); });
    if (sources.isEmpty())
        return;
    state.description.listsAllSources = false;
    const qsizetype keyword = std::max(arguments.indexOf("NAME"), arguments.indexOf("TARGET"));
    const QString name = arguments.value(keyword + 1);
    CMakeTarget& target = state.target(name) ? *state.target(name) : state.addTarget(name, "STATIC_LIBRARY", true);
    state.appendProperty(target.properties, "SOURCES",
                         mapped(sources, [&](const QString& each) { return state.sourcePath(each); }));
    QStringList libraries = arguments;
    libraries.removeIf([&](const QString& word) { return !state.target(word) || word == name; });
    state.appendProperty(target.properties, "LINK_LIBRARIES", libraries);
    if (sources.join(';').append(';').contains(".cu;"))
        state.languages.insert("CUDA");
}

// Nothing is run. The program is taken to succeed and print nothing.
void executeProcessCommand(CMakeState& state, const QStringList& arguments)
{
    state.isGuessing = true;
    for (qsizetype index = 0; index + 1 < arguments.size(); ++index) {
        if (arguments[index].endsWith("_VARIABLE") && !arguments[index].startsWith("ECHO_"))
            state.set(arguments[index + 1], arguments[index].startsWith("RESULT") ? "0" : "");
    }
}

} // namespace

CMakeCommands cmakeCustomCommands()
{
    return {{"portside_use_findcuda", useFindCudaCommand},
            {"add_custom_command", customCommand},
            {"add_custom_target",
             [](CMakeState& state, const QStringList& arguments) {
                 state.addTarget(arguments.value(0), "UTILITY", false);
                 customCommand(state, arguments);
             }},
            {"execute_process", executeProcessCommand},
            {"unknown command", unknownCommand}};
}

} // namespace portside
