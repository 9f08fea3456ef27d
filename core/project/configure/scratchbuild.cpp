// SPDX-License-Identifier: GPL-3.0-or-later
#include "scratchbuild.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/base/util/programs.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QStandardPaths>

namespace portside {
namespace {

// The variables that say where libraries are installed. No other one is passed on.
const QStringList searchPathVariables{"CMAKE_PREFIX_PATH",  "PKG_CONFIG_PATH", "CPATH",           "C_INCLUDE_PATH",
                                      "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",    "LD_LIBRARY_PATH", "PYTHONPATH"};

QString cudaVersionOf(const ConfigurePlan& plan)
{
    // The built-in declarations match CUDA 12.9.
    return plan.cuda.isFound() ? plan.cuda.version : "12.9";
}

void writeProgram(const QString& path, const QByteArray& script)
{
    writeAtomically(path, script);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

bool isLeftOutOfCopy(const QFileInfo& folder)
{
    const QDir inside(folder.filePath());
    return QStringList{".git", ".hg", ".svn", "CMakeFiles"}.contains(folder.fileName()) ||
           inside.exists("pyvenv.cfg") || inside.exists("conda-meta") || inside.exists("meson-private") ||
           (inside.exists("CMakeCache.txt") && !inside.exists("CMakeLists.txt"));
}

// The folder that a program is installed in, for the program and for each link on the way to it.
QStringList prefixesOf(QString program)
{
    constexpr int mostLinks = 8;
    QStringList prefixes;
    for (int link = 0; link < mostLinks && !program.isEmpty(); ++link) {
        prefixes << folderOf(program) << folderOf(folderOf(program));
        program = QFileInfo(program).symLinkTarget();
    }
    return prefixes;
}

QStringList foldersToRead(const ConfigurePlan& plan, const QStringList& path)
{
    static const QRegularExpression absolutePath("(?:^|(?<=[=;:,]|-[IL]))/[^;:,]+");
    QStringList folders{plan.cuda.path, plan.python.prefix, folderOf(plan.python.torch.includeFolder)};
    folders += plan.cuda.includeFolders + prefixesOf(plan.python.interpreter);
    for (const char* tool : {"cmake", "make", "meson", "ninja", "python3", "c++", "pkg-config", "mpicxx"})
        folders += prefixesOf(QStandardPaths::findExecutable(tool, path));
    for (const QString& name : searchPathVariables)
        folders += qEnvironmentVariable(qPrintable(name)).split(':');
    for (const QString& argument : plan.arguments) {
        for (const QRegularExpressionMatch& match : absolutePath.globalMatch(argument))
            folders << match.captured();
    }
    return mapped(folders.filter(QRegularExpression("^/")), QDir::cleanPath);
}

} // namespace

ScratchBuild::ScratchBuild(const ConfigurePlan& plan, const SourceTree& tree, const std::stop_token& stopToken)
    : m_tree(tree), m_work(realPath(pathOf(m_temporary))),
      // Make cannot cope with most other characters in a path.
      m_copy(m_work + "/checkout/" + fileNameOf(tree.root()).replace(QRegularExpression("[^\\w.+-]|^$"), "_")),
      m_realToolkit(plan.cuda.isFound() ? plan.cuda.path : "/usr/local/cuda"),
      m_sandbox{.bubblewrap = plan.bubblewrap.program,
                .work = m_work,
                .toolkit = m_work + "/cuda",
                .deadline = QDeadlineTimer(plan.timeLimit),
                .stopToken = stopToken}
{
    for (const char* folder : {"builds", "calls", "home", "tmp", "cuda/nvvm/libdevice"})
        QDir(m_work).mkpath(folder);
    copyCheckout();
    writeStandIns(plan);
    setEnvironment(plan);
}

// Ignored files are copied too, as a build may read one, such as a Makefile.config.
void ScratchBuild::copyCheckout()
{
    static const QRegularExpression leftover(R"(\.(o|obj)$|^(\.git|CMakeCache\.txt)$)");
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    const auto copyOf = [this](const QString& path) { return m_copy + '/' + *pathInside(m_tree.root(), path); };
    for (QStringList pending{m_tree.root()}; !pending.isEmpty() && !m_sandbox.mustStop();) {
        const QString folder = pending.takeLast();
        QDir().mkpath(copyOf(folder));
        for (const QFileInfo& entry : QDir(folder).entryInfoList(everything)) {
            const QString path = entry.filePath();
            if (entry.isSymLink()) {
                const QString target = realPath(entry.symLinkTarget());
                QFile::link(pathInside(m_tree.root(), target) ? copyOf(target) : target, copyOf(path));
            } else if (entry.isDir()) {
                if (!isLeftOutOfCopy(entry) && path != m_work)
                    pending.append(path);
            } else if (entry.isFile() && entry.isReadable() && !entry.fileName().contains(leftover)) {
                // A large file is data, which at most has to exist.
                QFile copy(copyOf(path));
                const QByteArray bytes = entry.size() > SourceTree::largestFile ? QByteArray() : readBytes(path);
                if (!copy.open(QIODevice::WriteOnly) || copy.write(bytes) != bytes.size() || !copy.flush())
                    throw Error(Message::tr("Cannot write %1: %2.").with(copy.fileName(), copy.errorString()));
                copy.setPermissions(entry.permissions() | QFile::WriteOwner);
            }
        }
    }
}

// The real nvcc is never used: it may be missing, or refuse the project's architectures or the host compiler.
void ScratchBuild::writeStandIns(const ConfigurePlan& plan)
{
    extractResources("configure", m_work + "/tools");
    writeProgram(tool("dry-run/make"), readBytes(tool("dry-run/make")));
    writeProgram(m_work + "/bin/nvidia-smi", readBytes(tool("nvidia-smi")));
    const QByteArray compiler = readBytes(tool("compiler"));
    for (const char* name : {"cc", "c++", "gcc", "g++", "clang", "clang++"}) {
        if (!QStandardPaths::findExecutable(name, programFolders()).isEmpty())
            writeProgram(m_work + "/bin/" + name, compiler);
    }

    const QString cuda = m_sandbox.toolkit;
    const QString version = cudaVersionOf(plan);
    writeProgram(cuda + "/bin/nvcc", compiler);
    writeProgram(cuda + "/bin/__nvcc_device_query", "#!/bin/sh\necho 80\n");
    writeProgram(cuda + "/bin/nvlink", "#!/bin/sh\necho 'Cuda compilation tools, V" + version.toUtf8() + ".0'\n");
    QFile::link(plan.cuda.isFound() ? plan.cuda.includeFolders.first() : tool("probe"), cuda + "/include");
    QFile::link(cuda + "/lib64", cuda + "/lib");
    // The linker takes an empty archive under either name.
    for (const char* library : {"cublas",     "cublasLt",      "cuda",
                                "cudadevrt",  "cudart",        "cudnn",
                                "cufft",      "cufftw",        "cufile",
                                "culibos",    "cupti",         "curand",
                                "cusolver",   "cusparse",      "nccl",
                                "nppc",       "nppial",        "nppicc",
                                "nppidei",    "nppif",         "nppig",
                                "nppim",      "nppist",        "nppisu",
                                "nppitc",     "npps",          "nvidia-ml",
                                "nvJitLink",  "nvjpeg",        "nvrtc",
                                "nvToolsExt", "stubs/libcuda", "stubs/libnvidia-ml"}) {
        const QString stem = cuda + "/lib64/" + (QString(library).contains('/') ? "" : "lib") + library;
        for (const char* ending : {".so", ".a", "_static.a"})
            writeAtomically(stem + ending, "!<arch>\n");
    }
    // Thrust's and CUB's package files find their headers relative to themselves.
    if (plan.cuda.isFound())
        QFile::link(plan.cuda.path + "/lib64/cmake", cuda + "/lib64/cmake");
}

void ScratchBuild::setEnvironment(const ConfigurePlan& plan)
{
    QStringList path = programFolders();
    if (!plan.python.interpreter.isEmpty() && folderOf(plan.python.interpreter) != "/usr/bin")
        path.prepend(folderOf(plan.python.interpreter));
    m_sandbox.readable = foldersToRead(plan, path) << m_tree.root();

    QProcessEnvironment& environment = m_sandbox.environment;
    for (const QString& name : searchPathVariables) {
        if (qEnvironmentVariableIsSet(qPrintable(name)))
            environment.insert(name, qEnvironmentVariable(qPrintable(name)));
    }
    const QString cuda = m_sandbox.toolkit;
    QStringList prefixes = QStringList{cuda} + environment.value("CMAKE_PREFIX_PATH").split(':', Qt::SkipEmptyParts);
    if (plan.python.torch.isFound())
        prefixes << folderOf(plan.python.torch.includeFolder);
    const QList<std::pair<QString, QString>> values{
        {"PATH", (QStringList{cuda + "/bin", m_work + "/bin"} + path).join(':')},
        {"HOME", m_work + "/home"},
        {"TMPDIR", m_work + "/tmp"},
        {"LC_ALL", "C.UTF-8"},
        {"CUDA_HOME", cuda},
        {"CUDA_PATH", cuda},
        {"CMAKE_PREFIX_PATH", prefixes.join(':')},
        {"CCACHE_DISABLE", "1"},
        {"GIT_CEILING_DIRECTORIES", m_work},
        {"OMP_NUM_THREADS", "1"},
        {"PYTHONDONTWRITEBYTECODE", "1"},
        {"PYTHONUSERBASE", QDir::homePath() + "/.local"},
        {"PORTSIDE_COPY", m_copy},
        {"PORTSIDE_CUDA_VERSION", cudaVersionOf(plan)},
        {"PORTSIDE_PATH", path.join(':')},
        {"PORTSIDE_WORK", m_work}};
    for (const auto& [name, value] : values)
        environment.insert(name, value);
}

QString ScratchBuild::sourceFolder(const QString& topFile) const
{
    return folderOf(m_copy + '/' + topFile);
}

bool ScratchBuild::holds(const QString& path) const
{
    return pathInside(m_work, realPath(path)).has_value();
}

QByteArray ScratchBuild::read(const QString& path) const
{
    return holds(path) ? bytesOrNothing(path) : QByteArray();
}

QStringList ScratchBuild::filesUnder(const QString& folder) const
{
    QStringList paths;
    if (!holds(folder))
        return paths;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        paths.append(files.next());
    return sortedUnique(paths);
}

QList<CompileCommand> ScratchBuild::takeCalls()
{
    QList<QStringList> calls;
    for (const QString& path : filesUnder(m_work + "/calls")) {
        if (!m_takenCalls.contains(path))
            calls.append(
                mapped(read(path).split('\0'), [](const QByteArray& word) { return QString::fromUtf8(word); }));
        m_takenCalls.insert(path);
    }
    // Each word ends with a NUL, so the last part is empty.
    return mapped(sortedUnique(calls), [](const QStringList& words) {
        return CompileCommand{.directory = words.value(0), .arguments = words.mid(1, words.size() - 2)};
    });
}

QMap<QString, QByteArray> ScratchBuild::generatedHeaders() const
{
    constexpr qsizetype mostBytes = 128 << 20;
    // A target's own folder there holds its precompiled header. The others hold CMake's test programs.
    static const QRegularExpression ofTests(R"(/CMakeFiles/(?![^/]+\.dir/)|/meson-private/)");
    QMap<QString, QByteArray> headers;
    qsizetype total = 0;
    for (const QString& path : filesUnder(m_copy) + filesUnder(m_work + "/builds")) {
        if (!(isHeaderName(path) || dialectOfPath(path)) || path.contains(ofTests) || !holds(path))
            continue;
        const QString original = toCheckout(path);
        // The checkout's own file is what the review is about, even if the build would write it anew.
        if (QFileInfo::exists(original))
            continue;
        const QByteArray bytes = read(path);
        if (!isHeaderName(path) && !isForwarding(bytes))
            continue;
        total += bytes.size();
        if (total > mostBytes)
            continue;
        headers.insert(*pathInside(m_tree.root(), original),
                       bytes.contains(m_work.toUtf8()) ? toCheckout(QString::fromUtf8(bytes)).toUtf8() : bytes);
    }
    return headers;
}

QString ScratchBuild::toCheckout(QString text) const
{
    // Meson names the sources relative to the build folder.
    const QRegularExpression relative(R"((?:\.\./)+checkout/)" + QRegularExpression::escape(fileNameOf(m_copy)));
    for (const QRegularExpressionMatch& match : relative.globalMatch(QString(text)))
        text.replace(match.captured(), m_copy);
    return text.replace(m_copy, m_tree.root())
        .replace(m_work + "/builds", buildFolderOf(m_tree, "CMakeLists.txt"))
        .remove(m_work + "/bin/")
        .remove(m_sandbox.toolkit + "/bin/")
        .replace(m_sandbox.toolkit, m_realToolkit);
}

bool isHeaderName(const QString& path)
{
    return (isSourceOrHeader(path) && !dialectOfPath(path)) || path.endsWith(".inc") || path.endsWith(".def");
}

} // namespace portside
