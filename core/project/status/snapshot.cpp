// SPDX-License-Identifier: GPL-3.0-or-later
#include "snapshot.h"
#include "simulationstatus.h"

#include "core/base/util/error.h"

namespace portside {

QList<ListedFinding> Snapshot::findings(const QString& also) const
{
    const Team team(log);
    const Query own(filter, team, defaultAuthor());
    const Query narrower(also, team, defaultAuthor());
    if (!own.problem().isEmpty())
        throw Error(own.problem());
    const SimulationEvidence simulations = simulationEvidenceOf(scan, log);
    QList<ListedFinding> entries;
    for (const Finding& finding : scan.findings) {
        if (const ListedFinding entry = ListedFinding::of(finding, scan, log, simulations);
            own.matches(entry) && narrower.matches(entry))
            entries.append(entry);
    }
    return entries;
}

QList<QList<ListedFinding>> byCause(const QList<ListedFinding>& entries)
{
    QList<QList<ListedFinding>> causes;
    QHash<QString, qsizetype> positions;
    for (const ListedFinding& entry : entries) {
        const qsizetype position =
            *positions.insert(entry.finding->causeId(), positions.value(entry.finding->causeId(), causes.size()));
        causes.resize(std::max(causes.size(), position + 1));
        causes[position] << entry;
    }
    return causes;
}

QString titleOfCause(const QList<ListedFinding>& cause)
{
    return titleOfCause(*cause.first().finding, cause.size());
}

QString titleOfCause(const Finding& first, qsizetype findings)
{
    if (findings <= 1)
        return first.title.text();
    if (!first.causeTitle.isEmpty())
        return Message::tr("%1 (%n finding(s))", nullptr, findings).with(first.causeTitle.text()).text();
    return Message::tr("%1, and %n more of the same cause", nullptr, findings - 1).with(first.title.text()).text();
}

} // namespace portside
