// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/porting/translate/sidebyside.h"
#include "core/porting/translate/translation.h"
#include "core/project/status/snapshot.h"
#include "core/review/masking/masker.h"

namespace portside {

/// CUDA lines side by side with their HIP translation.
struct Excerpt {
    struct Row {
        /// The CUDA line number, or 0 for a line that exists only in HIP.
        int line = 0;
        QString cuda;
        QString hip;
        bool isMarked = false;
    };

    QString cudaTitle;
    QString hipTitle;
    QList<Row> rows;
    /// The permalink, if there is one.
    QString link;
};

/// Cuts the code of findings out of the scanned files, with secrets masked.
class Excerpts {
public:
    /// Both must outlive it.
    Excerpts(const Snapshot& project, Masker& masker);

    /// The places whose code shows a finding best. For code in a macro, the first is the macro's definition.
    QList<Occurrence> placesOf(const Finding& finding) const;
    /// The excerpt has no rows if the project has no copy of the file.
    Excerpt of(const Occurrence& occurrence);

private:
    std::optional<Occurrence> macroOf(const Occurrence& call) const;
    QString textOf(const DiffSide& side, int row);

    const ScanResult& m_scan;
    Masker& m_masker;
    Translation m_translation;
    QHash<QString, SideBySide> m_aligned;
};

} // namespace portside
