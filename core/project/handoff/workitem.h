// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/project/status/snapshot.h"

namespace portside {

/// What the owner of one cause needs to know, in plain text with secrets masked.
struct WorkItem {
    /// A sentence, a place in the code, or both.
    struct Line {
        QString text;
        QString place;
        /// The place's permalink, if it has one.
        QString link;
    };

    struct Code {
        /// `cpp`, `diff` or empty.
        QString language;
        QString text;
    };

    struct Section {
        QString heading;
        QList<Line> lines;
        QList<Code> code;
    };

    QString title;
    /// They point into the snapshot's scan.
    QList<ListedFinding> findings;
    QList<Section> sections;
};

/// One item for each cause.
QList<WorkItem> workItemsOf(const Snapshot& project, const QList<ListedFinding>& entries);
/// The items of the open findings that match the filter. Without a filter, the findings that the translation handles
/// and nobody owns share the last item.
QList<WorkItem> openWorkItems(const Snapshot& project);

} // namespace portside
