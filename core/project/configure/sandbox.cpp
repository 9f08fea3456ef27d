// SPDX-License-Identifier: GPL-3.0-or-later
#include "sandbox.h"

#include "core/base/util/confinement.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/source/compiledb/shellwords.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <csignal>
#include <unistd.h>

namespace portside {
namespace {

// /run, /var and /tmp are left out, as the sockets in them can be used even on a read-only mount.
const QStringList systemFolders{"/usr",   "/bin", "/sbin", "/lib",       "/lib32",
                                "/lib64", "/etc", "/opt",  "/nix/store", "/sys/devices/system/cpu"};

bool isInsideAny(const QStringList& folders, const QString& path)
{
    return std::ranges::any_of(folders, [&](const QString& folder) { return pathInside(folder, path).has_value(); });
}

QStringList isolationArguments()
{
    QStringList arguments{
        "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--proc", "/proc", "--dev",
        "/dev",          "--tmpfs",           "/tmp"};
    for (const QString& folder : systemFolders)
        arguments << "--ro-bind-try" << folder << folder;
    return arguments;
}

QStringList toolkitMounts(const QString& toolkit)
{
    if (const QFileInfo nvcc("/usr/local/cuda/bin/nvcc"); nvcc.exists()) {
        const QString real = nvcc.canonicalFilePath();
        return isInsideAny(systemFolders, real) ? QStringList{"--ro-bind", toolkit + "/bin/nvcc", real} : QStringList();
    }
    if (QFileInfo::exists("/usr/local/cuda") || !QFileInfo("/usr/local").isDir())
        return {};
    // Nothing can be added to a read-only folder, so this one is put together anew.
    QStringList arguments{"--tmpfs", "/usr/local", "--symlink", toolkit, "/usr/local/cuda"};
    for (const QFileInfo& entry : QDir("/usr/local").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        arguments << "--ro-bind" << entry.filePath() << entry.filePath();
    return arguments;
}

QStringList readableMounts(const QStringList& readable)
{
    const QString home = realPath(QDir::homePath());
    QStringList folders;
    for (const QString& folder : readable + mapped(readable, realPath)) {
        // ~/.local holds what pip installs, but also other programs' private data.
        if (realPath(folder) == home + "/.local")
            folders << folder + "/bin" << folder + "/lib" << folder + "/include";
        else
            folders << folder;
    }
    QStringList arguments;
    if (isInsideAny(systemFolders, home))
        arguments << "--tmpfs" << home;
    QStringList mounted;
    for (const QString& folder : sortedUnique(folders)) {
        const QFileInfo info(folder);
        const QString real = realPath(folder);
        const bool isTooWide = pathInside(real, home) || real == "/tmp" || real == "/var" || real == "/var/tmp" ||
                               isInsideAny({"/run", "/proc", "/dev", "/sys"}, real);
        const bool isVisible =
            isInsideAny(mounted, folder) || (isInsideAny(systemFolders, folder) && !pathInside(home, folder));
        if ((info.isDir() || info.isFile()) && !isTooWide && !isVisible) {
            mounted << folder;
            arguments << "--ro-bind" << folder << folder;
        }
    }
    return arguments;
}

} // namespace

QStringList programFolders()
{
    return qEnvironmentVariable("PATH").split(':').filter(QRegularExpression("^/"));
}

Bubblewrap findBubblewrap()
{
    const QString program = QStandardPaths::findExecutable("bwrap", programFolders());
    if (program.isEmpty())
        return {.whyNot = Message::tr("bubblewrap is not installed")};
    QProcess process;
    process.start(program, isolationArguments() << "/bin/sh" << "-c" << ":");
    if (process.waitForFinished() && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return {.program = program};
    return {.whyNot = Message::tr("bubblewrap does not work on this system (%1)")
                          .with(QString::fromUtf8(process.readAllStandardError()).simplified())};
}

ProgramRun Sandbox::run(const QStringList& command, const QString& folder)
{
    constexpr int pollMilliseconds = 50;
    constexpr rlim_t memoryMegabytes = 8192;
    constexpr rlim_t largestFile = 256 << 20;
    if (mustStop())
        return {};

    // The shell ends the whole process group if Portside itself is killed.
    QStringList arguments{"-c", R"(trap 'kill -KILL 0' TERM; "$@" & wait $!)", "sh"};
    if (!bubblewrap.isEmpty()) {
        arguments << bubblewrap << isolationArguments() << toolkitMounts(toolkit) << readableMounts(readable);
        arguments << "--bind" << work << work;
    }
    // The folder may be a link that the build made, so it is entered only inside the sandbox. The variables are set
    // there too, as some of them would load libraries into bubblewrap.
    arguments << "/usr/bin/env" << "-i" << "-C" << folder << environment.toStringList() << command;

    const QTemporaryDir streams;
    QProcess process;
    // bubblewrap's own environment can be read from inside the sandbox.
    QProcessEnvironment bare;
    bare.insert("LC_ALL", "C");
    process.setProcessEnvironment(bare);
    process.setWorkingDirectory(work);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(pathOf(streams) + "/output");
    process.setStandardErrorFile(pathOf(streams) + "/errors");
    process.setChildProcessModifier([] {
        setsid();
        confineThisProcess(memoryMegabytes);
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        const rlimit fileSize{largestFile, largestFile};
        setrlimit(RLIMIT_FSIZE, &fileSize);
    });
    process.start("/bin/sh", arguments);
    if (!process.waitForStarted())
        return {.errors = process.errorString()};
    const auto group = pid_t(process.processId());
    while (!process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning && !mustStop()) {
    }
    kill(-group, SIGKILL);
    process.waitForFinished();

    ProgramRun result{process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                      QString::fromUtf8(bytesOrNothing(streams.filePath("output"))),
                      QString::fromUtf8(bytesOrNothing(streams.filePath("errors")))};
    constexpr qsizetype mostLogged = 1 << 20;
    log += "$ " + joinCommand(command) + '\n' + result.output.right(mostLogged) + result.errors.right(mostLogged);
    return result;
}

} // namespace portside
