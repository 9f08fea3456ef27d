// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/message.h"
#include "vocabulary.h"

#include <QList>

namespace portside {

/// A file, folder or pattern that is listed beside E / T.
struct Material {
    QString path;
    MaterialKind kind = MaterialKind::Excluded;
    Message reason;
    /// By a person, in the project's options.
    bool isMarked = false;
    PORTSIDE_FIELDS(Material, path, kind, reason, isMarked)
};

/// Each counts something else, so none is a share of another. docs/inventory.md has the rules.
struct Counts {
    int recognisedCalls = 0;
    int replacements = 0;
    int unsupportedUses = 0;
    int unsupportedNames = 0;
    int unknownIdentifiers = 0;
    int parseFailures = 0;
    PORTSIDE_FIELDS(Counts, recognisedCalls, replacements, unsupportedUses, unsupportedNames, unknownIdentifiers,
                    parseFailures)
};

struct CallSite {
    QString file;
    int line = 1;
    PORTSIDE_FIELDS(CallSite, file, line)
};

/// A name of a library that the code uses, with what could take its place.
struct LibraryUse {
    QString library;
    /// For the library as a whole.
    QString candidate;
    QString name;
    /// False for a type, constant or header.
    bool isCall = false;
    Standing standing = Standing::Gap;
    QString hip;
    QString hipAdded;
    QString roc;
    QString rocAdded;
    Message note;
    QList<CallSite> sites;
    PORTSIDE_FIELDS(LibraryUse, library, candidate, name, isCall, standing, hip, hipAdded, roc, rocAdded, note, sites)
};

} // namespace portside
