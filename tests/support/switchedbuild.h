// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/buildfiles/buildchanges.h"
#include "core/source/buildsystems/builddescription.h"
#include "fixtures.h"

#include <QProcess>

namespace portside::testing {

/// A repository whose build gets the switch for HIP. Beside it are a CUDA toolkit, a ROCm and host compilers that only
/// log their commands and create their output.
struct SwitchedBuild {
    explicit SwitchedBuild(const Files& files) : repository(files)
    {
        for (const char* program : {"cuda/bin/nvcc", "rocm/llvm/bin/clang++", "rocm/bin/hipcc", "bin/g++", "bin/gcc",
                                    "bin/x86_64-linux-gnu-gcc", "bin/x86_64-linux-gnu-g++"}) {
            writeAtomically(repository.beside(program), R"(#!/bin/sh
echo "${0##*/} $*" >>"$LOG"
while [ $# -gt 0 ]; do [ "$1" = -o ] && : >"$2"; shift; done
exit 0
)");
            QFile::setPermissions(repository.beside(program), QFile::ReadOwner | QFile::ExeOwner);
        }
        for (const char* file : {"cuda/nvvm/x", "cuda/include/cuda.h", "rocm/include/hip/hip_runtime.h"})
            writeAtomically(repository.beside(file), {});
    }

    BuildChanges changes() const
    {
        ScanOptions options = repository.options();
        options.targets = QStringList{"gfx942", "gfx90a@7.0"};
        return buildChangesFor(*scanRepository(options), repository.root());
    }

    BuildChanges apply() const
    {
        BuildChanges applied = changes();
        for (const TranslatedFile& file : std::as_const(applied.files))
            repository.write(file.path, file.bytes);
        repository.write("hip_compat/cuda_to_hip.h", "#include <hip/hip_runtime.h>\n");
        repository.write("hip_compat/include/cuda_runtime.h", "#include <hip/hip_runtime_api.h>\n");
        return applied;
    }

    /// Runs a shell command in the root, and returns the compilers' commands. In them, the root is `.` and the folder
    /// beside it `~`. A failure gives one line, which starts with `failed`.
    QStringList run(const QString& command) const
    {
        QProcessEnvironment environment;
        environment.insert("PATH", repository.beside("bin:") + repository.beside("cuda/bin:/usr/bin:/bin"));
        environment.insert("HOME", repository.beside({}).chopped(1));
        environment.insert("ROCM_PATH", repository.beside("rocm"));
        environment.insert("LOG", repository.beside("log"));
        environment.insert("PYTHONDONTWRITEBYTECODE", "1");
        QFile::remove(repository.beside("log"));
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(repository.root());
        shell.setProcessChannelMode(QProcess::MergedChannels);
        shell.start("/bin/sh", {"-c", command});
        if (!shell.waitForFinished(-1) || shell.exitCode() != 0)
            return {"failed: " + QString::fromUtf8(shell.readAll())};
        QString log = textOf(bytesOrNothing(repository.beside("log")));
        return log.replace(repository.root(), ".").replace(repository.beside({}), "~/").split('\n', Qt::SkipEmptyParts);
    }

    /// What Portside's own readers make of the build files.
    QStringList commandsAsRead() const
    {
        SourceTree tree(repository.root());
        QStringList commands;
        for (const BuildDescription& build : readBuilds(tree)) {
            for (const BuildCommand& each : build.commands)
                commands.append((build.cudaSwitches + each.command.arguments).join(' '));
        }
        return commands;
    }

    TestRepository repository;
};

} // namespace portside::testing
