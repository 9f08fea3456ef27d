// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/translatedtree.h"

namespace portside {

/// What a single-source patch does to a project's build.
struct BuildChanges {
    /// The edited build files, and the new ones in `hip_compat/`.
    QList<TranslatedFile> files;
    /// For each build system, the section of `hip_compat/README.md` that says how to build for AMD. It is Markdown.
    QStringList instructions;
    /// What a person must still do.
    QList<Message> notes;

    BuildChanges& operator+=(const BuildChanges& other)
    {
        // Several build systems may need the same file of `hip_compat/`.
        for (const TranslatedFile& file : other.files) {
            if (std::ranges::find(files, file.path, &TranslatedFile::path) == files.end())
                files.append(file);
        }
        instructions += other.instructions;
        notes += other.notes;
        return *this;
    }
};

/// Gives every build of the repository a switch for HIP. A build that has the switch already is left as it is.
BuildChanges buildChangesFor(const ScanResult& scan, const QString& repository);

} // namespace portside
