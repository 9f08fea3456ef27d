// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/serial.h"
#include "target.h"

#include <QStringList>

namespace portside {

/// Compiler options for the units whose path matches a glob.
struct ExtraArguments {
    QString glob;
    QStringList arguments;
    PORTSIDE_FIELDS(ExtraArguments, glob, arguments)
};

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
    PORTSIDE_FIELDS(ScanOptions, repository, database, cudaPath, rocmPath, targets, excludes, extraArguments)
};

} // namespace portside
