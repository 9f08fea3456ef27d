// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakeinterpreter.h"

#include "core/base/util/files.h"
#include "core/base/util/programs.h"

namespace portside {

void CMakeInterpreter::run()
{
    static const CMakeCode environment =
        parseCMake(readText(resourcePath("buildsystems/environment.cmake"))).value_or(CMakeCode());
    m_state.set("CMAKE_SOURCE_DIR", m_state.directory->source);
    m_state.set("CMAKE_HOME_DIRECTORY", m_state.directory->source);
    m_state.set("CMAKE_BINARY_DIR", m_state.directory->binary);
    runCode(environment);
    for (const QString& name : m_callables.keys())
        m_standIns.insert(name);
    runDirectory();
}

void CMakeInterpreter::runFile(const QString& path)
{
    m_state.noteInput(path);
    const bool isGenerated = m_state.description.generatedFiles.contains(path);
    const std::optional<CMakeCode> code =
        isGenerated ? parseCMake(m_state.read(path).value_or(QString())) : m_state.sources.codeOf(path);
    if (!code) {
        m_lacksCode = true;
        if (!isGenerated && m_state.sources.isFile(path)) {
            m_state.description.listsAllSources = false;
            m_state.description.notes.append(
                Message::tr("%1 could not be read as CMake, so the sources and options that it gives are missing.")
                    .with(m_state.sources.relativePath(path).value_or(path)));
        }
        return;
    }
    const auto enter = [this](const QString& file) {
        m_state.isGuessing = false;
        m_state.set("CMAKE_CURRENT_LIST_FILE", file);
        m_state.set("CMAKE_CURRENT_LIST_DIR", folderOf(file));
    };
    const QString outer = m_state.value("CMAKE_CURRENT_LIST_FILE");
    enter(path);
    runCode(*code);
    enter(outer);
}

void CMakeInterpreter::runDirectory()
{
    CMakeDirectory& directory = *m_state.directory;
    m_state.isGuessing = false;
    m_state.set("CMAKE_CURRENT_SOURCE_DIR", directory.source);
    m_state.set("CMAKE_CURRENT_BINARY_DIR", directory.binary);
    directory.properties.insert({{"SOURCE_DIR", directory.source}, {"BINARY_DIR", directory.binary}});
    runFile(directory.source + "/CMakeLists.txt");

    const QString buildType = m_state.value("CMAKE_BUILD_TYPE");
    directory.variables = {{"CMAKE_BUILD_TYPE", buildType},
                           {"CMAKE_INCLUDE_CURRENT_DIR", m_state.value("CMAKE_INCLUDE_CURRENT_DIR")}};
    for (const char* language : {"C", "CXX", "CUDA", "HIP"}) {
        const QString flags = QString("CMAKE_%1_FLAGS").arg(language);
        directory.variables.insert(flags,
                                   m_state.value(flags) + ' ' + m_state.value(flags + '_' + buildType.toUpper()));
    }
}

void CMakeInterpreter::addSubdirectory(const QStringList& arguments)
{
    const QStringList folders = argumentsByKeyword(arguments, {"EXCLUDE_FROM_ALL", "SYSTEM"}).value({});
    const QString source = m_state.sourcePath(folders.value(0));
    CMakeDirectory* parent = m_state.directory;
    if (source == parent->source)
        return;
    const QString binary =
        m_state.binaryPath(folders.value(1, pathInside(parent->source, source).value_or(fileNameOf(source))));
    CMakeDirectory child{source, binary, {{"PARENT_DIRECTORY", parent->source}}};
    for (const char* inherited :
         {"INCLUDE_DIRECTORIES", "COMPILE_DEFINITIONS", "COMPILE_OPTIONS", "DEFINITION_FLAGS", "LINK_LIBRARIES"})
        m_state.appendProperty(child.properties, inherited, {parent->properties.value(inherited)});
    m_state.appendProperty(parent->properties, "SUBDIRECTORIES", {source});

    m_state.directory = &m_state.directories.emplace_back(child);
    m_state.pushScope();
    runDirectory();
    m_state.popScope();
    m_state.directory = parent;
}

QString CMakeInterpreter::findModule(const QString& name)
{
    for (const QString& folder : m_state.list("CMAKE_MODULE_PATH")) {
        if (const QString path = m_state.sourcePath(folder + '/' + name + ".cmake"); m_state.isFile(path))
            return path;
    }
    return {};
}

void CMakeInterpreter::include(const QStringList& arguments)
{
    const QString name = arguments.value(0);
    if (name == "FindCUDA" || name.endsWith("/FindCUDA.cmake"))
        return findPackage({"CUDA"});
    const QString module = findModule(name);
    const QString path = module.isEmpty() ? m_state.sourcePath(name) : module;
    // A bare name that the project does not have is one of CMake's own modules.
    const bool isOwn = m_state.isFile(path) || name.contains('/') || name.contains('.');
    if (isOwn)
        runFile(path);
    else if (name.startsWith("Find"))
        findPackage({name.mid(4)});
    if (const qsizetype result = arguments.indexOf("RESULT_VARIABLE"); result > 0)
        m_state.set(arguments.value(result + 1), isOwn && !m_state.isFile(path) ? "NOTFOUND" : path);
}

// The project's own module may define commands or find a bundled copy. What it fails to find counts as found.
void CMakeInterpreter::findPackage(const QStringList& arguments)
{
    const QString name = arguments.value(0);
    if (!m_state.description.packages.contains(name))
        m_state.description.packages.append(name);
    const QString module = name == "CUDA" || name == "CUDAToolkit" ? QString() : findModule("Find" + name);
    const QString guard = "finding " + name;
    if (!module.isEmpty() && !m_state.isOn(guard)) {
        m_state.set(guard, "ON");
        runFile(module);
        m_state.set(guard, std::nullopt);
    }
    m_state.isGuessing = m_isInGuessedBranch;
    runCommand("portside_take_as_found", arguments);
}

} // namespace portside
