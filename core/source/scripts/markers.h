// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/source/catalog/catalog.h"
#include "script.h"

namespace portside {

/// A pattern that shows that a script depends on NVIDIA: a row of options.csv, packages.csv or markers.csv.
struct Marker {
    QString rule;
    /// The option, package or feature.
    QString name;
    QList<FileKind> kinds;
    /// A group named `library` must hold the link name of a CUDA library.
    QRegularExpression pattern;
    /// The enclosing statement must match `within` and must not match `unless`. An empty pattern is ignored.
    QRegularExpression within;
    QRegularExpression unless;
    Failure failsAs = Failure::DoesNotBuild;
    QString advice;
    /// Whether `within` and `unless` see only the command around the match, in a statement of several.
    bool isPerCommand = false;
};

struct MarkerMatch {
    const Marker* marker = nullptr;
    /// A range in `Script::code`.
    Range range;
    const Library* library = nullptr;
};

/// When two markers of one rule match the same text, the earlier row wins.
QList<MarkerMatch> findMarkers(const Script& script, const Catalog& catalog);

} // namespace portside
