// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/kernel.h"
#include "core/base/model/simulation.h"

/// What Portside and `portside-simulator` tell each other.

namespace portside {

/// One argument of a launch that a user gives. A pointer takes a buffer, a struct its bytes, and a scalar a number.
struct GivenArgument {
    QByteArray bytes;
    /// Empty unless it is a scalar.
    QString number;
    PORTSIDE_FIELDS(bytes, number)
};

struct GivenLaunch {
    /// The extents in x, y and z.
    QList<int> grid;
    QList<int> block;
    int sharedBytes = 0;
    QList<GivenArgument> arguments;
    PORTSIDE_FIELDS(grid, block, sharedBytes, arguments)
};

struct KernelJob {
    /// As `kernelNameOf` gives it. The name of a template stands for all its instantiations that have no job of their
    /// own.
    QString name;
    QList<LaunchSite> launchSites;
    /// They run first. If one of them cannot run on the CUDA side, the kernel is `not run`.
    QList<GivenLaunch> givenLaunches;
    PORTSIDE_FIELDS(name, launchSites, givenLaunches)
};

/// For each file whose lines the translation moved, the line of the CUDA source that each of its lines comes from.
struct LineOrigins {
    QMap<QString, QList<int>> files;
    PORTSIDE_FIELDS(files)

    int of(const QString& file, int line) const { return files.value(file).value(line - 1, line); }
};

/// One unit on one target. The modules are bitcode that no pass has touched, with full debug information in which the
/// repository's files, and no others, have relative paths.
struct SimulatorJob {
    QString referencePath;
    QString targetPath;
    /// 32 or 64. A reference always has 32.
    int targetLanes = 64;
    /// What one workgroup of the target can have.
    int targetLdsBytes = 64 << 10;
    QList<KernelJob> kernels;
    /// The signatures of the instantiations to leave out, as an earlier process has dealt with them or died of them.
    QStringList skipped;
    /// Whether the HIP side's host code may choose another grid than CUDA's does, as a team's own port may.
    bool mayLaunchDifferently = false;
    /// Whether to run only the first given launch, and to return its buffers in place of a verdict.
    bool savesBuffers = false;
    /// Every line in a reply has been mapped through these.
    LineOrigins referenceLines;
    LineOrigins targetLines;
    PORTSIDE_FIELDS(referencePath, targetPath, targetLanes, targetLdsBytes, kernels, skipped, mayLaunchDifferently,
                    savesBuffers, referenceLines, targetLines)
};

/// The simulator sends one when it starts on an instantiation, and another with the verdict.
struct SimulatorReply {
    QString kernel;
    /// With the parameters, which tell overloads apart.
    QString signature;
    SourceLine definition;
    bool isFinished = false;
    /// The lines of a counterexample are those of the target, but for the location of an element that only the
    /// reference wrote. The lines reached and missed are those of the reference.
    Verdict verdict;
    /// By the number of the argument, counted from 0 and written as text. Empty for a side that did not finish.
    QMap<QString, QByteArray> referenceBuffers;
    QMap<QString, QByteArray> targetBuffers;
    /// Whether the kernel is `not run` because a given launch does not fit its parameters.
    bool rejectsLaunch = false;
    PORTSIDE_FIELDS(kernel, signature, definition, isFinished, verdict, referenceBuffers, targetBuffers, rejectsLaunch)
};

/// A call of this undefined `extern "C"` function stands for code that did not compile. A kernel that has one is
/// `not run`.
inline constexpr const char* leftOutFunction = "__portside_left_out";

} // namespace portside
