// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "unitplanner.h"

namespace portside {

/// The entries of a compilation database whose file is a source of the repository.
struct DatabaseUnits {
    /// One for each command that compiles, named by its configuration.
    QList<PlannedUnit> units;
    /// The other steps that the build runs on those files.
    QList<PlannedUnit> otherSteps;
    QList<Message> notes;
};

DatabaseUnits readDatabaseUnits(const QString& database, const SourceTree& tree);

/// Takes the units of one file, with their target as the configuration. Where the target does not tell them apart, the
/// options that not all of them have do.
void nameConfigurations(const QList<PlannedUnit*>& siblings, const QString& root);

/// The options with the checkout's path removed, so that every checkout gives the same ones.
QStringList relativeArguments(const CompilerFlags& flags, const QString& root);
/// The same with the architectures and the language. Stored decisions hold a hash of these, so a change to what this
/// gives for a command reopens every finding that was resolved under it.
QStringList portableArguments(const CompilerFlags& flags, const QString& root);

} // namespace portside
