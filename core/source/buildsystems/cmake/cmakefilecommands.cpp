// SPDX-License-Identifier: GPL-3.0-or-later
#include "cmakestrings.h"

#include "core/base/util/files.h"
#include "core/source/buildsystems/shell/buildreading.h"

namespace portside {
namespace {

QString patternOfGlob(const QString& glob)
{
    QString pattern;
    for (qsizetype index = 0; index < glob.size(); ++index) {
        const qsizetype close = glob[index] == '[' ? glob.indexOf(']', index + 2) : -1;
        if (close > 0) {
            pattern += glob.mid(index, close - index + 1).replace("[!", "[^");
            index = close;
        } else if (glob[index] == '*' || glob[index] == '?') {
            pattern += glob[index] == '*' ? "[^/]*" : "[^/]";
        } else {
            pattern += QRegularExpression::escape(glob.mid(index, 1));
        }
    }
    return pattern;
}

QStringList matchesOfGlob(CMakeState& state, const QString& glob, bool recurses, bool listsFolders)
{
    static const QRegularExpression wildcard(R"([*?\[]|$)");
    // The checkout's own path is no pattern, whatever characters it has.
    const QString root = state.sources.tree().root() + '/';
    const QString inside = pathInside(root.chopped(1), glob).value_or(QString());
    if (inside.isEmpty())
        return {};
    const QString folder = inside.left(inside.lastIndexOf('/') + 1);
    const QRegularExpression pattern("(*LIMIT_MATCH=200000)^" + patternOfGlob(folder) + (recurses ? "(.*/)?" : "") +
                                     patternOfGlob(fileNameOf(inside)) + (listsFolders ? "/?$" : "(?<!/)$"));
    QStringList matches;
    const QString prefix = root + folder.left(folder.indexOf(wildcard));
    for (const QString& path : state.sources.entriesStartingWith(prefix) + state.description.generatedFiles.keys()) {
        state.charge(std::max<qsizetype>(1, path.size() - root.size()));
        if (pattern.isValid() && path != root + folder && path.mid(root.size()).contains(pattern) &&
            (path.contains("/.portside-build/") == glob.contains("/.portside-build/")))
            matches.append(QDir::cleanPath(path));
    }
    return matches;
}

void globCommand(CMakeState& state, const QStringList& arguments)
{
    const bool recurses = arguments.value(0) == "GLOB_RECURSE";
    bool listsFolders = !recurses;
    QString base;
    QStringList found;
    for (qsizetype index = 2; index < arguments.size(); ++index) {
        const QString& argument = arguments[index];
        if (argument == "RELATIVE") {
            base = state.sourcePath(arguments.value(++index));
        } else if (argument == "LIST_DIRECTORIES") {
            listsFolders = !isCMakeFalse(arguments.value(++index));
        } else if (argument != "CONFIGURE_DEPENDS" && argument != "FOLLOW_SYMLINKS") {
            // CMake keeps the folder as it was written, and list(REMOVE_ITEM) compares the text.
            const QString glob = state.sourcePath(argument);
            const QString written =
                folderOf(argument.startsWith('/') ? argument : state.directory->source + '/' + argument);
            for (const QString& path : matchesOfGlob(state, glob, recurses, listsFolders)) {
                const std::optional<QString> rest = pathInside(folderOf(glob), path);
                found.append(!base.isEmpty() ? QDir(base).relativeFilePath(path) : rest ? written + '/' + *rest : path);
            }
        }
    }
    found.sort();
    found.removeDuplicates();
    state.set(arguments.value(1), found.join(';'));
}

void readLinesCommand(CMakeState& state, const QStringList& arguments)
{
    QStringList lines = state.read(state.sourcePath(arguments.value(1)))
                            .value_or(QString())
                            .remove('\r')
                            .replace(';', "\\;")
                            .split('\n', Qt::SkipEmptyParts);
    if (const qsizetype regex = arguments.indexOf("REGEX"); regex > 0)
        lines = lines.filter(state.regex(arguments.value(regex + 1)));
    if (const qsizetype limit = arguments.indexOf("LIMIT_COUNT"); limit > 0)
        lines = lines.mid(0, arguments.value(limit + 1).toInt());
    state.set(arguments.value(2), lines.join(';'));
}

// An unchanged copy of a source is examined as the original, so that its findings are where people edit it. A header
// of the same name is found by the search for missing headers.
void writeFrom(CMakeState& state, const QString& input, const QString& output,
               const std::optional<QStringList>& options)
{
    // Projects copy test data too, which is no reason to read it.
    static const QRegularExpression isOfUse(R"(\.(cmake|txt|in|inc|def)$|/[^./]*$)");
    if (!isSourceOrHeader(output) && !output.contains(isOfUse))
        return;
    const std::optional<QString> text = state.read(input);
    if (!text)
        return;
    const QString configured = options ? configureCMakeTemplate(state, *text, *options) : *text;
    if (configured == *text && isSourceOrHeader(input) && state.sources.isFile(input) &&
        (dialectOfPath(output) || fileNameOf(output) == fileNameOf(input)))
        state.originals.insert(output, input);
    else
        state.write(output, configured);
}

void configureFileCommand(CMakeState& state, const QStringList& arguments)
{
    const QString input = state.sourcePath(arguments.value(0));
    QString output = state.binaryPath(arguments.value(1));
    if (arguments.value(1).endsWith('/') || output == state.directory->binary || state.sources.isFolder(output))
        output += '/' + fileNameOf(input);
    writeFrom(state, input, output, arguments.contains("COPYONLY") ? std::nullopt : std::optional(arguments.mid(2)));
}

void fileCommand(CMakeState& state, const QStringList& arguments)
{
    const QString action = arguments.value(0);
    const QString path = state.sourcePath(arguments.value(1));
    const auto option = [&](const QString& keyword) {
        return arguments.contains(keyword) ? arguments.value(arguments.indexOf(keyword) + 1) : QString();
    };
    if (action.startsWith("GLOB")) {
        globCommand(state, arguments);
    } else if (action == "READ") {
        const QString text = state.read(path).value_or(QString());
        state.set(arguments.value(2), arguments.contains("HEX") ? QString::fromLatin1(text.toUtf8().toHex()) : text);
    } else if (action == "STRINGS") {
        readLinesCommand(state, arguments);
    } else if (action == "WRITE" || action == "APPEND" || (action == "TOUCH" && !state.isFile(path))) {
        const QString before =
            action == "APPEND" ? QString::fromUtf8(state.description.generatedFiles.value(path)) : QString();
        state.write(path, before + (action == "TOUCH" ? QString() : arguments.mid(2).join(QString())));
    } else if (action == "CONFIGURE") {
        state.write(state.binaryPath(option("OUTPUT")), configureCMakeTemplate(state, option("CONTENT"), arguments));
    } else if (action == "GENERATE") {
        const QString content = arguments.contains("INPUT")
                                    ? state.read(state.sourcePath(option("INPUT"))).value_or(QString())
                                    : option("CONTENT");
        state.lateFiles.append({option("OUTPUT"), content, option("CONDITION"), state.directory});
    } else if (action == "COPY_FILE" || action == "RENAME" || action == "CREATE_LINK") {
        writeFrom(state, path, state.sourcePath(arguments.value(2)), std::nullopt);
    } else if (action == "COPY") {
        for (const QString& name : arguments.mid(1, arguments.indexOf("DESTINATION") - 1)) {
            if (isSourceOrHeader(name))
                writeFrom(state, state.sourcePath(name),
                          state.binaryPath(option("DESTINATION") + '/' + fileNameOf(name)), std::nullopt);
        }
    } else if (action == "RELATIVE_PATH") {
        state.set(arguments.value(1), QDir(state.sourcePath(arguments.value(2))).relativeFilePath(arguments.value(3)));
    } else if (action == "REAL_PATH") {
        state.set(arguments.value(2), pathFrom(state.sourcePath(option("BASE_DIRECTORY")), arguments.value(1)));
    } else if (action == "TO_CMAKE_PATH" || action == "TO_NATIVE_PATH") {
        state.set(arguments.value(2), arguments.value(1));
    }
}

void auxSourceDirectoryCommand(CMakeState& state, const QStringList& arguments)
{
    for (const QString& path : matchesOfGlob(state, state.sourcePath(arguments.value(0)) + "/*", false, false)) {
        if (dialectOfPath(path))
            state.append(arguments.value(1), arguments.value(0) + '/' + fileNameOf(path), ";");
    }
}

enum class Sought { Folder, File, Library, Program };

// The repository is searched. Anything else is taken as installed in the usual place, unless it is another vendor's.
void findCommand(CMakeState& state, const QStringList& arguments, Sought sought)
{
    static const QRegularExpression otherVendor("^(lib)?(hip|roc|amd|sycl|icpx|dpcpp|ccache|sccache|clang-tidy)");
    const QString variable = arguments.value(0);
    if (state.isOn(variable))
        return;
    const auto groups = argumentsByKeyword(arguments.mid(1), {"NAMES", "HINTS", "PATHS", "PATH_SUFFIXES", "DOC"});
    const QStringList names = groups[{}].mid(0, 1) + groups["NAMES"];
    const QString name = names.value(0);
    QString found = sought == Sought::Folder    ? "/usr/include"
                    : sought == Sought::File    ? "/usr/include/" + name
                    : sought == Sought::Library ? "/usr/lib/lib" + name + ".so"
                    : name == "nvcc"            ? "/usr/local/cuda/bin/nvcc"
                                                : "/usr/bin/" + name;
    if (name.contains(otherVendor))
        found = variable + "-NOTFOUND";
    const QStringList folders = groups[{}].mid(1) + groups["HINTS"] + groups["PATHS"];
    for (auto base = folders.rbegin(); sought <= Sought::File && base != folders.rend(); ++base) {
        for (const QString& suffix : groups["PATH_SUFFIXES"] + QStringList{"."}) {
            const QString folder = state.sourcePath(*base + '/' + suffix);
            state.charge(folder.size() * names.size());
            for (const QString& each : names) {
                if (const QString path = pathFrom(folder, each); state.isFile(path))
                    found = sought == Sought::Folder ? folder : path;
            }
        }
    }
    state.setInCache(variable, found);
    state.set(variable, std::nullopt);
}

} // namespace

CMakeCommands cmakeFileCommands()
{
    using Arguments = const QStringList&;
    return {{"file", fileCommand},
            {"configure_file", configureFileCommand},
            {"aux_source_directory", auxSourceDirectoryCommand},
            {"find_path", [](CMakeState& state, Arguments all) { findCommand(state, all, Sought::Folder); }},
            {"find_file", [](CMakeState& state, Arguments all) { findCommand(state, all, Sought::File); }},
            {"find_library", [](CMakeState& state, Arguments all) { findCommand(state, all, Sought::Library); }},
            {"find_program", [](CMakeState& state, Arguments all) { findCommand(state, all, Sought::Program); }}};
}

} // namespace portside
