// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "compilerflags.h"
#include "core/source/catalog/catalog.h"
#include "sourcetree.h"

namespace portside {

/// What a source file reaches through `#include`, in every branch, found from tokens alone.
struct IncludeClosure {
    /// The file itself, then the repository's headers.
    QStringList files;
    /// The repository file that each include line names, by the including file and the offset of the name.
    QHash<std::pair<QString, int>, QString> targets;
    /// Headers from outside the repository that it includes unconditionally.
    QStringList certainOutsideHeaders;
    /// The headers, in any branch, that are in none of its include folders.
    QStringList unresolvedHeaders;
    bool reachesToolkit = false;
    /// Folders that had to be added to the include path. Only with `Guessing::On`.
    QList<IncludeFolder> guessedFolders;
    /// For a command from Windows, how the disk spells its include folders, its forced includes, and the names in
    /// `#include` lines.
    QHash<QString, QString> respelledOptions;
    QMap<QString, QMap<int, QByteArray>> respelledIncludes;

    /// Applies those spellings to the flags, so that Clang finds the same files.
    void respell(CompilerFlags& flags) const;
};

/// With guessing, a header that is not on the include path resolves to the nearest repository file of that name.
enum class Guessing { Off, On };

IncludeClosure includeClosure(SourceTree& tree, const Catalog& catalog, const QString& file, const CompilerFlags& flags,
                              Guessing guessing);

} // namespace portside
