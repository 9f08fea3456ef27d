// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "check.h"
#include "counts.h"
#include "edit.h"
#include "finding.h"
#include "kernel.h"
#include "libraryuse.h"
#include "port.h"
#include "scaninputs.h"
#include "simulation.h"
#include "specialpath.h"
#include "unit.h"

#include <QDateTime>
#include <QHash>
#include <QMap>

namespace portside {

/// An `#include` of one of the repository's files.
struct Inclusion {
    /// The range of the header's name, without its brackets or quotes.
    Range range;
    QString path;
    PORTSIDE_FIELDS(range, path)
};

/// A source file, script or binary as one scan saw it.
struct FileRecord {
    QString path;
    /// The hash of its bytes; empty if it was not read.
    QString hash;
    /// The best state among the units that include it.
    UnitState state = UnitState::Lexical;
    /// Why it was not read.
    Message reason;
    /// The edits that translate it, sorted and without overlaps.
    QList<Edit> edits;
    /// The ranges that the preprocessor skipped in every unit. Only their tokens were examined.
    QList<Range> skipped;
    /// The ranges that the AMD build never compiles. They are neither reported nor translated.
    QList<Range> nvidiaOnly;
    /// The ids of the units that include it.
    QStringList units;
    FileKind kind = FileKind::Source;
    QList<Inclusion> inclusions;
    /// The edits without which Clang refuses the file as CUDA too. They keep every line number.
    QList<Edit> dialectEdits;
    PORTSIDE_FIELDS(path, hash, state, reason, edits, skipped, nvidiaOnly, units, kind, inclusions, dialectEdits)
};

struct ScanInfo {
    /// Counts from 1 within a project; 0 until the scan is stored.
    int number = 0;
    QDateTime time;
    QString commit;
    bool dirty = false;
    QStringList targets;
    /// The version of each tool, keyed by its name.
    QMap<QString, QString> tools;
    /// What the user should know about the scan as a whole.
    QList<Message> notes;
    Counts counts;
    /// Whether the repository has merged a single-source patch.
    bool hasDualBuild = false;
    PORTSIDE_FIELDS(number, time, commit, dirty, targets, tools, notes, counts, hasDualBuild)
};

/// How many of the required units were examined.
struct Coverage {
    int examined = 0;
    int required = 0;
};

struct ScanResult {
    ScanInfo info;
    QList<Unit> units;
    QMap<QString, FileRecord> files;
    /// Sorted by `reviewedBefore`.
    QList<Finding> findings;
    QList<SpecialPath> specialPaths;
    QList<LibraryUse> libraryUses;
    QList<Kernel> kernels;
    /// All stored checks. `currentChecks` tells which of them are still valid with the current fixes.
    QList<UnitCheck> checks;
    Port port;
    /// The bytes of the files that findings point into, by their hash.
    QHash<QString, QByteArray> texts;
    ScanInputs inputs;
    /// As they were stored. `CurrentSimulations` tells which still hold.
    QList<Simulation> simulations;
    /// Set only by a fresh scan. The project stores it with the tree that was scanned.
    RepositoryIdentity identity;
    /// The parts, by file, of each fix that several findings share. A finding holds only the edits that reach it.
    QList<Fix> sharedFixes;
    /// Set only by a fresh scan: where each file holds CUDA source in a string.
    QMultiHash<QString, Range> sourceStrings;
    // The texts are stored separately, as few of them change from one scan to the next.
    PORTSIDE_FIELDS(info, units, files, findings, specialPaths, libraryUses, kernels, checks, port, inputs, simulations,
                    sharedFixes)

    const Finding* finding(const QString& id) const;
    /// For each unit id, the unit's own file and the files that it includes.
    QHash<QString, QList<const FileRecord*>> filesByUnit() const;
    /// For each unit id, a hash of its options, files and renames.
    QHash<QString, QString> sourcesHashes() const;
};

QString hashOfEdits(const QList<Edit>& edits);
Coverage coverageOf(const QList<Unit>& units);
Coverage cudaCoverageOf(const QList<Unit>& units);

} // namespace portside
