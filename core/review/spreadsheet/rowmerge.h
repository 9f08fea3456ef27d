// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/review/decisions/manualfinding.h"
#include "core/review/evidence/evidencescope.h"
#include "core/review/owners/team.h"
#include "inventoryrow.h"
#include "sheetedit.h"
#include "sheetreader.h"

namespace portside {

/// Compares one row with its finding, and with what the row held when it was exported. Throws an `Error` for a cell
/// that cannot be understood.
class RowMerge {
public:
    /// `folders` are searched for the files that the row names as evidence.
    RowMerge(const SheetRow& row, const Finding& finding, const ScanResult& scan, const DecisionLog& log,
             Masker& masker, QStringList folders);

    QList<SheetEdit> edits;
    /// The columns whose cell was not edited, but whose value has changed in the project since the export.
    QStringList outdated;
    /// The read-only columns that were edited.
    QStringList ignored;
    /// The edits that the cells which a spreadsheet may have reformatted would be.
    QList<SheetEdit> reformatted;
    /// The columns of other such cells, which cannot be imported on their own.
    QStringList rewritten;
    /// The columns whose cell holds a number or a date just as it was exported.
    QStringList intact;

    /// Returns the manual finding that a new row describes.
    static ManualFinding describedBy(const SheetRow& row);

private:
    /// Adds an edit with no changes yet, to `edits` or `reformatted`. Returns null if the cell was not edited.
    SheetEdit* editOf(const QString& column, const QString& subject, const QString& field);
    /// Whether the cell holds the exported value as a spreadsheet would reformat it.
    bool isRewritten(const QString& column, const QString& typed, const QList<Event>& history) const;
    Message clashOver(const QString& column, const QString& typed, const QList<Event>& history) const;
    void mergePlainFields();
    void mergeDependency();
    void mergeEvidenceAndStatus();
    void mergeComment();
    void mergeDescription();

    const SheetRow& m_row;
    const Finding& m_finding;
    const DecisionLog& m_log;
    Masker& m_masker;
    QStringList m_folders;
    EvidenceScope m_scope;
    CsvRecord m_current;
    std::optional<Stamp> m_stamp;
};

} // namespace portside
