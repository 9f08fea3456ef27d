// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "execution.h"

namespace portside::sim {

struct TrialOutcome {
    enum class Kind {
        Agrees,
        /// The reference does not finish, or writes nothing that could be compared.
        Rejected,
        /// The reference has no one result.
        Unrepeatable,
        /// As `Rejected`, for lack of steps or memory.
        TooLarge,
        /// A side has reached what the interpreter lacks.
        Unsupported,
        /// With a counterexample in the verdict.
        Disagrees,
        /// The same, only because a shift's count is more than the width, or a negative float becomes unsigned. Guessed
        /// inputs cause that easily.
        DisagreesOutOfRange,
    };
    Kind kind = Kind::Agrees;
    /// Its state, reason and counterexample.
    Verdict verdict;
    /// By position, whether the reference ran each instruction.
    std::vector<bool> reached;
    std::int64_t steps = 0;
};

/// Runs a trial on both sides.
TrialOutcome judgeTrial(const LoadedKernel& reference, const LoadedKernel& target, Trial& trial,
                        bool mayLaunchDifferently);

/// The buffers that a given launch leaves, by the number of the argument. Empty if the side does not finish.
QMap<QString, QByteArray> finalBuffersOf(const LoadedKernel& side, const LoadedKernel& reference,
                                         const GivenLaunch& launch);

} // namespace portside::sim
