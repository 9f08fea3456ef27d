// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "query.h"

#include <memory>
#include <mutex>

namespace portside {

/// The findings of a reviewed scan with their decisions, in the scan's order. A copy is cheap and independent.
class FindingTable {
public:
    FindingTable(std::shared_ptr<const ScanResult> scan, const DecisionLog& log, SimulationEvidence simulations = {});

    const std::shared_ptr<const ScanResult>& scan() const { return m_index->scan; }
    int size() const { return int(m_entries.size()); }
    /// The reference is invalid once the row has been derived again.
    const ListedFinding& at(int row) const { return *m_entries[row]; }
    /// Returns -1 if there is no such finding.
    int rowOf(const QString& id) const { return m_index->rowOfId.value(id, -1); }
    /// The first row that has this row's cause, which is the row itself if it has none.
    int firstRowOfCause(int row) const { return m_index->firstRowOfCause.at(row); }
    /// The findings that have an occurrence in the file, and the kernels that hold a finding.
    QList<const Finding*> findingsIn(const QString& path) const { return m_index->findingsInFile.value(path); }
    QList<const Kernel*> kernelsOf(const QString& id) const { return m_index->kernelsOfRow.value(rowOf(id)); }

    const SimulationEvidence& simulations() const { return m_simulations; }
    /// Derives the rows that the simulations now say something else about, and returns the ids of their findings.
    QStringList setSimulations(SimulationEvidence simulations, const DecisionLog& log);

    void derive(int row, const DecisionLog& log);
    void deriveAll(const DecisionLog& log);

    bool matches(int row, const Query& query) const;
    /// Builds the search texts ahead of the first word search. Any thread may call it.
    void prepareSearch() const;

private:
    struct Index {
        std::shared_ptr<const ScanResult> scan;
        QHash<QString, int> rowOfId;
        QList<int> firstRowOfCause;
        QHash<QString, QList<const Finding*>> findingsInFile;
        QList<QList<const Kernel*>> kernelsOfRow;
        std::once_flag textsMade;
        QList<QByteArray> texts;
    };

    std::shared_ptr<Index> m_index = std::make_shared<Index>();
    QList<std::shared_ptr<const ListedFinding>> m_entries;
    SimulationEvidence m_simulations;
};

} // namespace portside
