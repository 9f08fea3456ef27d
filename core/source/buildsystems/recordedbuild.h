// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/util/message.h"
#include "core/source/compiledb/sourcetree.h"

#include <QMap>

namespace portside {

/// What is kept of a run of the project's own build files, next to the compilation database that the run gave. Paths
/// are relative to the repository. Reading it runs nothing.
struct RecordedBuild {
    /// The hash of each build file.
    QMap<QString, QString> buildFiles;
    /// The CUDA sources of the checkout, built or not. Build files often find their sources by a pattern.
    QStringList cudaFiles;
    /// The headers that the build wrote, in the checkout or under `buildFolderOf`.
    QMap<QString, QByteArray> generatedFiles;
    /// What went wrong in a run that still gave commands.
    QList<Message> notes;
    PORTSIDE_FIELDS(buildFiles, cudaFiles, generatedFiles, notes)

    /// Why the database may no longer describe the checkout. Empty if nothing suggests that.
    Message whyStale(SourceTree& tree) const;
};

/// Where the database of a project file is kept: in a folder next to that file.
QString recordedDatabaseOf(const QString& project);
bool isRecordedDatabase(const QString& database);

QStringList cudaFilesIn(const SourceTree& tree);

RecordedBuild readRecordedBuild(const QString& database);
void writeRecordedBuild(const QString& database, const RecordedBuild& build);

} // namespace portside
