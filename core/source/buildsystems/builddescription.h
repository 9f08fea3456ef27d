// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"
#include "core/source/compiledb/compilationdatabase.h"
#include "core/source/compiledb/sourcetree.h"

#include <QDir>
#include <QFileInfo>
#include <QMap>

namespace portside {

enum class BuildSystem { CMake, Meson, SetupPy, Make };

/// One run of a compiler, as the build would spell it.
struct BuildCommand {
    /// Starts with `nvcc`, `c++` or `cc`, or with the build's own name for the compiler. The file and the folder are
    /// absolute. The file may be a header, and `-x cu` marks CUDA code that has another suffix.
    CompileCommand command;
    /// The library, program or extension that the file goes into.
    QString target;
    /// Whether it comes from a custom command, as all of FindCUDA's do. CMake's database leaves those out.
    bool isCustom = false;
};

/// What the build files of one project say. They are read and never run, so any of it may be incomplete.
struct BuildDescription {
    BuildSystem system = BuildSystem::CMake;
    /// The file that the build starts from, relative to the repository root.
    QString topFile;
    QList<BuildCommand> commands;
    /// The commands with the options for tests and examples switched on too.
    QList<BuildCommand> optionalCommands;
    /// The files that the build would write before it compiles, by absolute path: under `buildFolderOf`, or in the
    /// checkout. A reader writes nothing. Clang is shown them through a file overlay.
    QMap<QString, QByteArray> generatedFiles;
    /// What the build looks for, in its own words, as in `OpenCV`, `MPI` and `eigen3`.
    QStringList packages;
    /// The arguments that switch CUDA on, as the build tool takes them: `-DUSE_CUDA=ON` or `USE_CUDA=1`. The commands
    /// already assume them. Empty if CUDA is built by default.
    QStringList cudaSwitches;
    /// The build files and templates, relative to the repository root. A change to one makes the scan stale.
    QStringList filesRead;
    /// Whether a source that is in no command is known not to be built.
    bool listsAllSources = false;
    /// What could not be read, where it affects the result.
    QList<Message> notes;
};

/// Stands for the build folder of the project that starts at `topFile`. It does not exist, and is never created.
inline QString buildFolderOf(const SourceTree& tree, const QString& topFile)
{
    return QDir::cleanPath(tree.root() + "/.portside-build/" + topFile + "/..");
}

/// What stands for a link to, or a copy of, a file in the same folder. The original is then examined and translated.
inline QByteArray forwardingTo(const QString& original)
{
    return "#include \"" + QFileInfo(original).fileName().toUtf8() + "\" // linked by the build\n";
}

inline bool isForwarding(const QByteArray& text)
{
    return text.endsWith("\" // linked by the build\n");
}

/// Every project in the repository, in the order of `BuildSystem`, and then with the outermost first. It takes bounded
/// time and memory, and reads nothing outside the repository.
QList<BuildDescription> readBuilds(SourceTree& tree);

} // namespace portside
