// SPDX-License-Identifier: GPL-3.0-or-later
#include "findingtable.h"

#include "core/base/util/lists.h"

namespace portside {

FindingTable::FindingTable(std::shared_ptr<const ScanResult> scan, const DecisionLog& log,
                           SimulationEvidence simulations)
    : m_simulations(std::move(simulations))
{
    m_index->rowOfId.reserve(scan->findings.size());
    QHash<QString, int> rowOfCause;
    for (int row = 0; row < scan->findings.size(); ++row) {
        const Finding& finding = scan->findings[row];
        m_index->rowOfId.insert(finding.id, row);
        m_index->firstRowOfCause << rowOfCause.value(finding.cause, row);
        if (!finding.cause.isEmpty())
            rowOfCause.insert(finding.cause, m_index->firstRowOfCause.last());
        for (const QString& path : finding.files())
            m_index->findingsInFile[path] << &finding;
    }
    m_index->kernelsOfRow.resize(scan->findings.size());
    for (const Kernel& kernel : scan->kernels) {
        for (const QString& id : kernel.findings) {
            if (const int row = rowOf(id); row >= 0)
                m_index->kernelsOfRow[row] << &kernel;
        }
    }
    m_index->scan = std::move(scan);
    deriveAll(log);
}

QStringList FindingTable::setSimulations(SimulationEvidence simulations, const DecisionLog& log)
{
    const SimulationEvidence before = std::exchange(m_simulations, std::move(simulations));
    QStringList changed;
    for (int row = 0; row < size(); ++row) {
        const Finding& finding = scan()->findings[row];
        if (before.confirms(finding) != m_simulations.confirms(finding) ||
            before.canClose(finding) != m_simulations.canClose(finding)) {
            derive(row, log);
            changed << finding.id;
        }
    }
    return changed;
}

void FindingTable::derive(int row, const DecisionLog& log)
{
    m_entries[row] =
        std::make_shared<const ListedFinding>(ListedFinding::of(scan()->findings[row], *scan(), log, m_simulations));
}

void FindingTable::deriveAll(const DecisionLog& log)
{
    m_entries = decltype(m_entries)(scan()->findings.size());
    for (int row = 0; row < size(); ++row)
        derive(row, log);
}

void FindingTable::prepareSearch() const
{
    std::call_once(m_index->textsMade, [this] { m_index->texts = mapped(scan()->findings, Query::searchTextOf); });
}

bool FindingTable::matches(int row, const Query& query) const
{
    if (!query.hasWords())
        return query.matches(at(row));
    prepareSearch();
    return query.matches(at(row), m_index->texts.at(row));
}

} // namespace portside
