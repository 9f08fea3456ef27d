// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/decisionlog.h"

namespace portside {

struct RecordItem {
    enum class Kind {
        Line,
        Lines,
        Date,
        /// Paths, one a line, which become what sha256sum prints.
        Files,
        /// Like `Files`, but the project also keeps a copy.
        KeptFile
    };

    /// The name that events and the JSON export use.
    QString name;
    QString label;
    Kind kind = Kind::Lines;
    /// Whether the value applies only to the versions that were pinned when it was written.
    bool dependsOnPins = false;
};

struct RecordEntry {
    RecordItem item;
    /// It has no value while the item is not recorded.
    Event event;
    /// Why the value may no longer hold.
    Message doubt;
};

/// Facts that people write down, item by item. They are stored in the decision log.
struct Record {
    /// The name on the command line.
    QString name;
    QString title;
    QString subject;
    QList<RecordItem> items;

    /// Both stacks, the build record, the operating plan, the answers of each vendor who gave any, and the cover.
    static QList<Record> allIn(const DecisionLog& log);
    /// What the lead puts on the first page of the reports.
    static Record cover();
    static Record answersOf(const QString& vendor, const DecisionLog& log);

    /// Empty unless it holds a vendor's answers.
    QString vendor() const;
    /// Throws an `Error` that lists the items if none has that name.
    const RecordItem& itemNamed(const QString& typed) const;
    QList<RecordEntry> entriesIn(const DecisionLog& log) const;
    /// `typed` is keyed by the names of items. Throws an `Error` if a date or a file cannot be read.
    QList<Change> fill(const QMap<QString, QString>& typed, const DecisionLog& log) const;
};

} // namespace portside
