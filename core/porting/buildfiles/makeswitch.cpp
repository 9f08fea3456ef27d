// SPDX-License-Identifier: GPL-3.0-or-later
#include "makeswitch.h"

#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/buildsystems/make/makebuilds.h"
#include "core/source/buildsystems/shell/buildreading.h"
#include "core/source/compiledb/shellwords.h"
#include "core/source/scripts/filekind.h"
#include "editedscript.h"
#include "pythontools.h"

namespace portside {
namespace {

QRegularExpression makeLinePattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// One build's makefiles. hip.mk reaches the compilers through the PATH, so edits are needed only where they bypass it.
class MakeSwitch {
public:
    MakeSwitch(const ScanResult& scan, const QString& repository, const BuildDescription& build)
    {
        for (const BuildCommand& each : build.commands + build.optionalCommands) {
            if (cudaFileCount({each}) > 0)
                m_cudaFolders << QDir(realPath(repository)).relativeFilePath(each.command.directory);
        }
        static const QRegularExpression includeLine = makeLinePattern(R"(^[ \t]*[-s]?include\s(?:.*\\ *\n)*.*)");
        m_files.emplace_back(scan, repository, build.topFile, FileKind::Make);
        for (const QString& path : build.filesRead) {
            const bool isMakefile = kindOfFile(path, {}) == FileKind::Make || isIncluded(path);
            if (path != build.topFile && isMakefile && QFileInfo::exists(repository + '/' + path))
                m_files.emplace_back(scan, repository, path, FileKind::Make);
            if (m_files.back().path() != path)
                continue;
            for (const QRegularExpressionMatch& match : includeLine.globalMatch(m_files.back().code()))
                m_includeLines += match.captured() + '\n';
        }
        for (const EditedScript& file : m_files)
            m_code += file.code() + '\n';
    }

    bool namesCudaTools() const
    {
        static const QRegularExpression tools(R"(\bnvcc\b|-l(cuda|cublas|cufft|curand|cusparse|cusolver|nvrtc))");
        return m_code.contains(tools);
    }

    /// Whether the project uses the name for a port of its own.
    bool hasOwnSwitch() const { return m_code.contains("BUILD_WITH_HIP") && !m_code.contains("hip_compat/hip.mk"); }

    void addTo(BuildChanges& changes)
    {
        static const QRegularExpression usesCuda(R"((?i)nvcc|cuda|\.cu\b)");
        findToolkitVariables();
        for (EditedScript& file : m_files)
            findHostCompilers(file);
        for (EditedScript& file : m_files) {
            // A user can start make at any makefile that no other one includes.
            const bool compilesCuda = m_cudaFolders.isEmpty() ? file.code().contains(usesCuda)
                                                              : m_cudaFolders.contains(QFileInfo(file.path()).path());
            const bool isEntry = &file == &m_files.front() || (!isIncluded(file.path()) && compilesCuda);
            if (file.code().contains("BUILD_WITH_HIP"))
                continue;
            if (isEntry)
                addBlock(file);
            redirectNvcc(file);
            keepShell(file);
            file.addTo(changes);
        }
    }

private:
    bool isIncluded(const QString& path) const
    {
        return m_includeLines.contains(
            QRegularExpression(R"([\s/)}])" + QRegularExpression::escape(fileNameOf(path)) + R"(\s)"));
    }

    void findToolkitVariables()
    {
        static const QRegularExpression usualFolder = makeLinePattern(
            R"re((?|^[ \t]*(?:export\s+)?(\w+)\s*[:?]*=[ \t]*"?/(?:usr/local|opt)/cuda[-\d.]*/?"?[ \t]*$)re"
            R"re(|\$[({](?i)(\w*(?:cuda|toolkit|ctk)\w*)[)}]"?/bin/nvcc\b))re");
        for (const QRegularExpressionMatch& match : usualFolder.globalMatch(m_code))
            m_toolkitVariables.append(match.captured(1));
        m_toolkitVariables = sortedUnique(m_toolkitVariables);
    }

    void findHostCompilers(EditedScript& file)
    {
        static const QRegularExpression compiler = makeLinePattern(
            R"((?:^\t[@-]*|^[ \t]*(?:export\s+)?\w+\s*[:?]*=[ \t]*)(/[\w./+-]*[/-](?:g?cc|[cg]\+\+|clang(?:\+\+)?|gfortran)(?:-[\d.]+)?)(?=\s|$))");
        for (const QRegularExpressionMatch& match : compiler.globalMatch(file.code())) {
            m_hostCompilers.append(match.captured(1));
            file.insert(int(match.capturedStart(1)), "$(HIP_COMPAT_HOST)");
        }
    }

    void addBlock(EditedScript& file) const
    {
        static const QRegularExpression indented = makeLinePattern(R"(^if.*\n(?: *\n)*( *)\S)");
        const QRegularExpressionMatch style = indented.match(file.code());
        // A tab could make a line part of a recipe.
        const QString indent = style.hasMatch() ? style.captured(1) : "  ";
        QStringList lines{
            {}, "# BUILD_WITH_HIP=1 builds for AMD GPUs. See hip_compat/README.md.", "ifeq ($(BUILD_WITH_HIP),1)"};
        if (!m_hostCompilers.isEmpty())
            lines << indent + "HIP_HOST_COMPILERS := " + sortedUnique(m_hostCompilers).join(' ');
        lines << indent + "include $(dir $(lastword $(MAKEFILE_LIST)))" + file.pathToTools() + "/hip.mk";
        for (const QString& name : m_toolkitVariables) {
            // hip.mk sets these two, which is enough unless a makefile overwrites them.
            const bool isSet = name == "CUDA_HOME" || name == "CUDA_PATH";
            if (!isSet || m_code.contains(QRegularExpression(R"(\b)" + name + R"(\s*[:!]*=)")))
                lines << indent + "override " + name + " := $(HIP_TOOLKIT)";
        }
        // .POSIX counts only as the first line.
        const Range first = file.script().statements().value(0);
        const bool isPosix = file.script().text(first).startsWith(".POSIX");
        file.insertLines(isPosix ? file.startOfNextLine(first.end) : file.endOfHeading(),
                         lines << "endif" << QString());
    }

    void redirectNvcc(EditedScript& file) const
    {
        static const QRegularExpression path(
            R"re((?<![^\s=@"'`,;|&-])(?<![)}]")(?<!HIP_NVCC\),)(?:\$[({](\w+)[)}]|/(?!bin/nvcc)\w)(?:\$[({]\w+[)}]|[\w./+-])*/nvcc(?![\w./-]))re");
        static const QRegularExpression message(R"(\$\((error|warning|info)\s|\b(echo|printf)\s[^;&|]*$)");
        for (const QRegularExpressionMatch& match : path.globalMatch(file.code())) {
            const int begin = int(match.capturedStart());
            if (m_toolkitVariables.contains(match.captured(1)) ||
                file.script().text({file.startOfLine(begin), begin}).contains(message))
                continue;
            file.insert(begin, "$(or $(HIP_NVCC),");
            file.insert(int(match.capturedEnd()), ")");
        }
    }

    // hip.mk's SHELL is what puts the stand-in on the PATH of $(shell), and before a PATH that the makefile sets.
    void keepShell(EditedScript& file) const
    {
        static const QRegularExpression needsPath(R"((\$[({]shell|!=).*(?i:nvcc)|\bPATH\s*:*=)");
        static const QRegularExpression assignment =
            makeLinePattern(R"(^[ \t]*(?:(?:export|override)\s+)*SHELL\s*:*=[ \t]*+(?!\$\(HIP_COMPAT))");
        if (!m_code.contains(needsPath))
            return;
        for (const QRegularExpressionMatch& match : assignment.globalMatch(file.code()))
            file.insert(int(match.capturedEnd()), "$(HIP_COMPAT_SHELL)");
    }

    /// The top file is the first.
    std::vector<EditedScript> m_files;
    /// Where the build runs nvcc, relative to the repository.
    QSet<QString> m_cudaFolders;
    QString m_code;
    QString m_includeLines;
    QStringList m_toolkitVariables;
    QStringList m_hostCompilers;
};

QString makeCommandOf(const BuildDescription& build)
{
    static const QRegularExpression usualName("^(GNUm|[Mm])akefile$");
    QStringList words{"make"};
    if (build.topFile.contains('/'))
        words << "-C" << folderOf(build.topFile);
    if (!fileNameOf(build.topFile).contains(usualName))
        words << "-f" << fileNameOf(build.topFile);
    return joinCommand(words << "BUILD_WITH_HIP=1" << build.cudaSwitches);
}

} // namespace

BuildChanges makeChangesFor(const ScanResult& scan, const QString& repository)
{
    constexpr qsizetype mostExamples = 5;
    BuildChanges changes;
    QStringList commands;
    const SourceTree tree(repository);
    for (const BuildDescription& build : readMakeBuilds(tree)) {
        const auto isGenerated = [&](const SpecialPath& special) {
            return special.kind == SpecialPathKind::Generated && special.path == build.topFile;
        };
        if (!scan.files.contains(build.topFile) || std::ranges::any_of(scan.specialPaths, isGenerated))
            continue;
        MakeSwitch makefiles(scan, repository, build);
        if (cudaFileCount(build.commands) == 0 && !makefiles.namesCudaTools())
            continue;
        if (makefiles.hasOwnSwitch()) {
            changes.notes.append(
                Message::tr("%1 has a BUILD_WITH_HIP of its own, so it was left as it is.").with(build.topFile));
            continue;
        }
        makefiles.addTo(changes);
        commands.append(makeCommandOf(build));
    }
    if (changes.files.isEmpty())
        return changes;
    changes.files += pythonToolFiles(scan, repository, {"hip.mk", "hip_nvcc.py", "hip_options.py", "hip_toolkit.py"});
    changes.instructions.append(
        "## Make\n\n```sh\n" + commands.mid(0, mostExamples).join('\n') + "\n```\n\n" +
        "This needs ROCm and Python 3. Targets and other variables work as before. Both vendors' builds write the same "
        "files, so clean the build when you change the vendor or the GPUs.\n\n" +
        standInVariablesTable(scan) +
        "\n`hip.mk` puts a stand-in for the CUDA toolkit on the `PATH`, so make still prints nvcc's commands. "
        "`hip_nvcc.py` runs them with Clang, and shows how if you add `NVCC_APPEND_FLAGS=-v`. `hip_options.py` has the "
        "tables of options and libraries.\n");
    return changes;
}

} // namespace portside
