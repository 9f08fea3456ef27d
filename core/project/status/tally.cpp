// SPDX-License-Identifier: GPL-3.0-or-later
#include "tally.h"

namespace portside {

Tally::Tally(const QList<ListedFinding>& entries)
{
    QMap<QList<int>, qsizetype> positions;
    for (const ListedFinding& entry : entries) {
        const Finding& finding = *entry.finding;
        const Decision& decision = entry.decision;
        const QList<int> kind{int(finding.layer),
                              int(finding.suggestedClass),
                              int(finding.failsAs),
                              int(finding.detection),
                              int(finding.built),
                              int(decision.remediationClass),
                              int(decision.status),
                              int(decision.criticality),
                              decision.owner.isEmpty(),
                              decision.evidence.isEmpty(),
                              decision.reopenedBecause.isEmpty(),
                              decision.conflicts.isEmpty(),
                              decision.inAcceptancePath,
                              decision.isHandled,
                              entry.isInDoubt,
                              entry.isConfirmed,
                              entry.isClosable};
        if (!positions.contains(kind)) {
            positions.insert(kind, m_kinds.size());
            m_kinds.append({entry, 0});
        }
        ++m_kinds[positions[kind]].second;
    }
}

int Tally::count(const QString& filter) const
{
    const Query query(filter, Team(DecisionLog()), {});
    int sum = 0;
    for (const auto& [entry, number] : m_kinds)
        sum += query.matches(entry) ? number : 0;
    return sum;
}

Cell Tally::cell(const QString& filter, Tone unlessZero) const
{
    const int number = count(filter);
    return {QString::number(number), number, number == 0 ? Tone::Faint : unlessZero,
            number == 0 ? QString() : "findings:" + filter.trimmed()};
}

} // namespace portside
