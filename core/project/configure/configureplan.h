// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanoptions.h"
#include "core/source/buildsystems/builddescription.h"
#include "core/source/compiledb/toolkit.h"
#include "core/source/pytorch/pythonenvironment.h"
#include "sandbox.h"

#include <chrono>

namespace portside {

/// One of the repository's builds, as far as running it is concerned.
struct ConfigurableBuild {
    BuildSystem system = BuildSystem::CMake;
    QString topFile;
    QStringList cudaSwitches;
    /// The CUDA sources that its build files were read to compile.
    QSet<QString> cudaFiles;
    QStringList filesRead;

    /// As in "CMake (src/CMakeLists.txt)".
    QString title() const;
};

/// What configuring would run. Only a request from the user makes one that is run, and none is ever stored.
struct ConfigurePlan {
    /// In the order in which they are tried.
    QList<ConfigurableBuild> builds;
    Bubblewrap bubblewrap;
    Toolkit cuda;
    PythonEnvironment python;
    QStringList missingSubmodules;
    /// For the build tool. `NAME=VALUE` is a variable of Make, and of the environment for the others.
    QStringList arguments;
    std::chrono::seconds timeLimit{300};

    /// Leaves only the build that starts at this file or in this folder. Throws an `Error` if there is none.
    void choose(const QString& topFile, const QString& repository);
    /// Arguments fit one build system only, so with them the others are left out.
    QList<ConfigurableBuild> buildsToRun() const;
    /// As a user would type it in the top file's folder.
    QStringList commandOf(const ConfigurableBuild& build, const QString& buildFolder) const;
    /// Says what will run, a line each. Empty if there is no build.
    QStringList whatRuns() const;
    Message sandboxText() const;
};

/// Reads the repository, and runs nothing from it.
ConfigurePlan planConfigure(const ScanOptions& options);

/// Whether a command-line word has the form `NAME=VALUE`.
bool isAssignment(const QString& word);

/// The build system that starts at a file with this name, if any does.
std::optional<BuildSystem> buildSystemOf(const QString& path);

} // namespace portside
