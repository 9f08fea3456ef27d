// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanoptions.h"
#include "core/base/model/unit.h"
#include "core/source/pytorch/pythonenvironment.h"
#include "includeclosure.h"
#include "toolkit.h"

namespace portside {

struct PlannedUnit {
    /// Its state is `failed` or `excluded` if there is nothing to parse. A unit that already has reasons can be
    /// `partial` at best.
    Unit unit;
    CompilerFlags flags;
    IncludeClosure closure;
    /// What else the database runs on the file, such as the host compiler under nvcc. None of it is parsed, but its
    /// options are part of a decision's fingerprint too.
    QList<Unit> otherSteps;

    bool needsParsing() const { return unit.state == UnitState::Lexical; }
};

/// The repository reconciled with its compilation database, or else with its build files.
struct ScanPlan {
    QList<PlannedUnit> units;
    /// Source files and headers that an exclude pattern matches, with the reason.
    QMap<QString, Message> excluded;
    QString database;
    /// The build files and templates that options were read from.
    QStringList buildFiles;
    /// What the build would generate, by absolute path. None of it is on disk.
    QMap<QString, QByteArray> generatedFiles;
    /// Whether the build compiles each source and header other than through one of `units`.
    QHash<QString, Built> builtOtherwise;
    Toolkit cuda;
    Toolkit rocm;
    PythonEnvironment python;
    QList<Message> notes;

    /// Whether an installed PyTorch has a part in the results.
    bool usesTorch() const;
};

ScanPlan planScan(SourceTree& tree, const Catalog& catalog, const ScanOptions& options);
/// Adds the user's options for the file at `path`.
void addExtraArguments(CompilerFlags& flags, const QString& path, const ScanOptions& options);

/// Why the options exclude a path; empty when they do not.
Message exclusionOf(const QString& path, const ScanOptions& options);

} // namespace portside
