// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/serial.h"
#include "target.h"
#include "vocabulary.h"

#include <QMap>
#include <QStringList>

namespace portside {

/// Compiler options for the units whose path matches a glob.
struct ExtraArguments {
    QString glob;
    QStringList arguments;
    PORTSIDE_FIELDS(glob, arguments)
};

/// A user's classification of the paths that match a pattern. Only `excluded` changes what is examined.
struct PathMark {
    QString glob;
    SpecialPathKind kind = SpecialPathKind::Vendored;
    QString reason;
    PORTSIDE_FIELDS(glob, kind, reason)
};

/// Replaces any earlier mark with the same pattern.
inline void setMark(QList<PathMark>& marks, const PathMark& mark)
{
    marks.removeIf([&](const PathMark& earlier) { return earlier.glob == mark.glob; });
    marks.append(mark);
}

/// What a project remembers about how to scan. Paths are absolute; an empty one means "find it".
struct ScanOptions {
    static constexpr QLatin1String noToolkit{"none"};

    QString repository;
    QString database;
    /// A toolkit folder, or `noToolkit`.
    QString cudaPath;
    QString rocmPath;
    QStringList targets{Target::defaultName()};
    QStringList excludes;
    QList<ExtraArguments> extraArguments;
    QList<PathMark> marks;
    /// The team's own HIPIFY tables, in the catalog's CSV layout; empty for the bundled ones.
    QString hipifyTables;
    /// The team's custom HIP equivalents, keyed by CUDA name or header.
    QMap<QString, QString> teamNames;
    /// A tree that the team ported by other means: a folder, or a revision of the repository, or a revision of the
    /// repository in that folder.
    QString portFolder;
    QString portRevision;
    /// A Python interpreter or environment, whose PyTorch, pybind11 and Python headers are used.
    QString python;
    /// The most processes that a scan, a check or a simulation runs at once; 0 for one per core.
    int workers = 0;
    PORTSIDE_FIELDS(repository, database, cudaPath, rocmPath, targets, excludes, extraArguments, marks, hipifyTables,
                    teamNames, portFolder, portRevision, python, workers)
};

} // namespace portside
