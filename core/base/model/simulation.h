// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"
#include "vocabulary.h"

#include <QDateTime>

namespace portside {

/// A line of the repository. `file` is empty when it is not known.
struct SourceLine {
    QString file;
    int line = 0;
    PORTSIDE_FIELDS(file, line)

    QString toString() const { return file + ':' + QString::number(line); }
};

/// The launch that a trial ran.
struct TrialLaunch {
    /// The extents in x, y and z.
    QList<int> grid;
    QList<int> block;
    int sharedBytes = 0;
    /// The scalars, each as `name = value`.
    QStringList arguments;
    /// Whether no launch site and no user gave the shape of the block.
    bool isBlockGuessed = false;
    PORTSIDE_FIELDS(grid, block, sharedBytes, arguments, isBlockGuessed)
};

/// What one thread got from an operation on each side. A value is empty where the thread did not run it.
struct LaneValues {
    QString cuda;
    QString hip;
    bool differs = false;
    PORTSIDE_FIELDS(cuda, hip, differs)
};

/// The first operation at which the two sides part.
struct Divergence {
    SourceLine location;
    /// The name of a library function, such as `__shfl_sync`, or `load`, `store` or `branch`. Empty if none was found.
    QString operation;
    /// The index in its block of the thread that `lanes` starts with, a multiple of 64.
    int firstThread = 0;
    /// Up to 64 threads, which are two warps in CUDA.
    QList<LaneValues> lanes;
    PORTSIDE_FIELDS(location, operation, firstThread, lanes)
};

/// An input on which the HIP side does not compute what the CUDA side does.
struct Counterexample {
    TrialLaunch launch;
    /// The output element, such as `out[32]`. Empty for a trap or a hang.
    QString element;
    /// Empty for a side that did not write the element.
    QString cudaValue;
    QString hipValue;
    /// The thread and the line that wrote the element, or that trapped or hung. They are those of the HIP side, unless
    /// it did not write the element.
    QList<int> blockIndex;
    QList<int> threadIndex;
    SourceLine location;
    /// How many elements both sides wrote with different values, only CUDA wrote, and only HIP wrote.
    int wrong = 0;
    int missing = 0;
    int extra = 0;
    /// How many elements CUDA wrote.
    int written = 0;
    /// The relative difference that was allowed for the element; 0 for an integer.
    double tolerance = 0;
    Divergence divergence;
    PORTSIDE_FIELDS(launch, element, cudaValue, hipValue, blockIndex, threadIndex, location, wrong, missing, extra,
                    written, tolerance, divergence)
};

/// What the simulator says about one instantiation of a kernel on one target.
struct Verdict {
    SimulationState state = SimulationState::NotRun;
    /// What went wrong, or why it was not run. Empty for `same`.
    Message reason;
    /// The trials that counted.
    int trials = 0;
    /// The lines of the kernel, and of the repository's functions that it calls, that those trials ran or never ran.
    QList<SourceLine> linesReached;
    QList<SourceLine> linesMissed;
    /// Holds something only if `hasCounterexample`.
    Counterexample counterexample;
    PORTSIDE_FIELDS(state, reason, trials, linesReached, linesMissed, counterexample)

    bool hasCounterexample() const { return state != SimulationState::Same && state != SimulationState::NotRun; }
};

/// A verdict with what it is about and what it rests on.
struct Simulation {
    /// As `kernelNameOf` gives it.
    QString kernel;
    SourceLine definition;
    QString unit;
    QString target;
    Verdict verdict;
    /// What stood for CUDA: an NVIDIA architecture such as `sm_80`, or without a toolkit a 32-lane AMD one.
    QString reference;
    /// What limits the verdict, such as code of the unit that did not compile and was left out.
    QList<Message> notes;
    /// Whether the team's own port ran in place of Portside's translation.
    bool isOfPort = false;
    FixChoice fixes = FixChoice::Accepted;
    /// The id of the finding that the counterexample confirms or raised.
    QString finding;
    QDateTime time;
    /// As for a `UnitCheck`. With `isOfPort`, `sourcesHash` covers the port's files too.
    QString sourcesHash;
    QString fixesHash;
    /// Of the launches that a user has given for the kernel; empty for none.
    QString launchesHash;
    /// The ids of the optimisations with which the kernel was also simulated, and gave the same results.
    QStringList agreeingFixes;
    /// Whether the single-source patch ran, and not the translation in place.
    bool isDualBuild = false;
    PORTSIDE_FIELDS(kernel, definition, unit, target, verdict, reference, notes, isOfPort, fixes, finding, time,
                    sourcesHash, fixesHash, launchesHash, agreeingFixes, isDualBuild)
};

} // namespace portside
