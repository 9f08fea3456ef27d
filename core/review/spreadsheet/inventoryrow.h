// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/model/scanresult.h"
#include "core/base/util/csv.h"
#include "core/review/decisions/decisionlog.h"

#include <optional>

namespace portside {

class Masker;
class Permalinks;

/// The names of the inventory's columns, in order.
QStringList inventoryColumns();

/// Maps each column that holds a single decided value to its field in the decision log.
const QMap<QString, QString>& decisionColumns();

/// Returns a finding's cells by column, with nothing masked.
CsvRecord inventoryCellsOf(const Finding& finding, const DecisionLog& log, const ScanInfo& scan);

/// Writes one row for each finding, as docs/formats.md describes. `filter` is the filter that the caller has applied to
/// the findings, and is written to an extra column.
QByteArray inventoryCsv(const ScanResult& scan, const DecisionLog& log, Masker& masker, Permalinks& links,
                        const QString& filter);

/// Removes the apostrophe that keeps a spreadsheet from evaluating a cell as a formula.
QString withoutTextMark(const QString& cell);

/// Normalises what saving a file can change: line ends, spaces and the encoding of accents.
QString comparable(const QString& cell);

/// Records what a row held when it was exported, as a short hash of each cell. An import uses it to distinguish a cell
/// that was edited from one that is merely out of date.
class Stamp {
public:
    static inline const QString column = "stamp";
    /// A pseudo-column for the finding's fingerprint: its code, options, targets and pinned versions.
    static inline const QString fingerprint = "basis";

    /// A pseudo-column for the events behind a column. These differ even if a value was changed and changed back.
    static QString eventsOf(const QString& name) { return "events/" + name; }

    /// Returns nothing if the cell is not a valid stamp.
    static std::optional<Stamp> parse(const QString& cell);
    static QString of(const QString& subject, const CsvRecord& cells);

    /// The stamp repeats the id, because a spreadsheet reads some ids as numbers and rounds them.
    QString id() const { return idInSubject(m_subject); }
    const QString& subject() const { return m_subject; }
    bool held(const QString& name, const QString& value) const;

private:
    QString m_subject;
    QString m_hashes;
};

} // namespace portside
