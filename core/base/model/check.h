// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "finding.h"

#include <QDateTime>

namespace portside {

/// An error from the AMD compiler, mapped back to its line in the CUDA source.
struct CompileError {
    QString file;
    int line = 1;
    int column = 1;
    QString text;
    /// The id of the finding that explains the error.
    QString finding;
    PORTSIDE_FIELDS(file, line, column, text, finding)
};

/// The resources that the compiler reports for one instantiation of a kernel. A value is unset if the compiler gave a
/// formula instead of a number.
struct KernelResources {
    /// In the form that `kernelNameOf` returns.
    QString name;
    QString file;
    int line = 1;
    std::optional<int> vgprs;
    std::optional<int> agprs;
    std::optional<int> sgprs;
    std::optional<int> vgprSpills;
    std::optional<int> sgprSpills;
    std::optional<int> scratchBytesPerLane;
    std::optional<int> ldsBytes;
    PORTSIDE_FIELDS(name, file, line, vgprs, agprs, sgprs, vgprSpills, sgprSpills, scratchBytesPerLane, ldsBytes)
};

/// One translated unit, compiled for one target.
struct UnitCheck {
    QString unit;
    QString target;
    CheckState state = CheckState::NotRun;
    /// Why it was not run.
    Message reason;
    FixChoice fixes = FixChoice::Accepted;
    QDateTime time;
    /// The compiler's name and version.
    QString compiler;
    QString rocm;
    /// Each command starts with the compiler, and runs in the root of the translated tree.
    QList<QStringList> commands;
    QList<CompileError> errors;
    QList<KernelResources> kernels;
    /// Hashes of the unit's options, files and renames, and of the fixes in them. The check is current as long as both
    /// stay the same.
    QString sourcesHash;
    QString fixesHash;
    /// What limits the result, such as a stand-in for a dependency's headers.
    QList<Message> notes;
    /// Whether the single-source patch was compiled, and not the translation in place.
    bool isDualBuild = false;
    PORTSIDE_FIELDS(unit, target, state, reason, fixes, time, compiler, rocm, commands, errors, kernels, sourcesHash,
                    fixesHash, notes, isDualBuild)

    /// A "not run" result that replaces this one once the code or the fixes have changed.
    UnitCheck lapsed(const Message& why) const { return {unit, target, CheckState::NotRun, why, fixes}; }
};

} // namespace portside
