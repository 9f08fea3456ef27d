// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/decisionlog.h"

namespace portside {

class Masker;

struct SyncResult {
    /// The path of this project's sync file.
    QString file;
    int sent = 0;
    /// The events that were new to the project.
    QList<Event> received;
    /// A message for each file that could not be read. No event of such a file is imported.
    QStringList problems;
    /// The folder's state before the sync. It is reported, so that a mistyped path is noticed.
    enum class Folder { InUse, Empty, Missing };
    Folder folderWas = Folder::InUse;
    /// How many of the code edits that were sent had to be masked.
    int maskedEdits = 0;

    QString summary() const;
    QString problemsText() const;
};

/// Each project file gets a different name, even across machines, so commits of sync files never conflict.
QString syncFileNameFor(const QString& author, const QString& project);

/// Reads every sync file in the folder, and appends to `fileName` the `own` events that are in none of them.
SyncResult exchangeEvents(const QString& folder, const QString& fileName, const QList<Event>& known,
                          const QList<Event>& own, Masker& masker);

} // namespace portside
