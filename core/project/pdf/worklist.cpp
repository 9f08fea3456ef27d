// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/files.h"
#include "core/base/util/lists.h"
#include "core/porting/simulate/counterexampletext.h"
#include "core/porting/simulate/currentsimulations.h"
#include "core/project/export/summary.h"
#include "core/review/decisions/simulationresult.h"
#include "core/source/compiledb/permalinks.h"
#include "document.h"

namespace portside {

namespace {

constexpr qsizetype mostPlaces = 30;

QString decisionText(const ListedFinding& entry)
{
    const Decision& decision = entry.decision;
    return QStringList{entry.finding->rule,
                       classText(entry),
                       labelOf(decision.status),
                       Message::tr("criticality %1").with(labelOf(decision.criticality)).text(),
                       Message::tr("owner %1").with(ownerCell(decision).text).text(),
                       entry.finding->id}
        .join(" · ");
}

// The first counterexample is given in full, and the others by name.
void addCounterexamples(Document& document, const QList<Simulation>& confirming)
{
    if (confirming.isEmpty())
        return;
    document.say(Message::tr("A simulation confirms it: %1.").with(failureOf(confirming.first())), Tone::Bad);
    document.say(Message::tr("%1").with(describeCounterexample(confirming.first())));

    QStringList others =
        mapped(confirming.mid(1, mostPlaces), [](const Simulation& each) { return failureOf(each).text(); });
    if (const qsizetype unnamed = confirming.size() - 1 - others.size(); unnamed > 0)
        others << Message::tr("and %1 more").with(unnamed).text();
    if (!others.isEmpty())
        document.say(Message::tr("Also: %1.").with(others.join(", ")), Tone::Faint);
}

void addFinding(Document& document, const ListedFinding& entry, const QString& number, const Snapshot& project,
                const CurrentSimulations& simulations, Excerpts& excerpts, Permalinks& links)
{
    const Finding& finding = *entry.finding;
    document.heading(Message::tr("%1. %2").with(number, finding.title.text()), 3,
                     {"findings:cause:" + finding.causeId()});
    document.say(Message::verbatim(decisionText(entry)), Tone::Faint);
    QStringList lines = mapped(finding.occurrences.value(0).steps, [](const Step& step) { return step.text.text(); });
    // The steps of a finding that a simulation raised are its counterexample, which follows below.
    const QList<Simulation> confirming = simulations.confirming(finding.id);
    if (finding.rule == simulationRule && !confirming.isEmpty())
        lines.clear();
    // The last step of a build or deployment finding is its advice, which the proposal already contains.
    const QString proposal = finding.proposal.text();
    lines.removeIf([&](const QString& step) { return proposal.contains(step); });
    if (!entry.decision.reopenedBecause.isEmpty())
        lines << Message::tr("Reopened: %1").with(entry.decision.reopenedBecause).text();
    if (!finding.proposal.isEmpty())
        lines << Message::tr("Proposal: %1").with(proposal).text();
    QStringList fixes = mapped(fixesOf(finding, project.scan, project.log), [](const ReviewedFix& each) {
        return Message::tr("Fix (%1): %2").with(labelOf(each.state), each.fix.title.text()).text();
    });
    fixes.removeDuplicates();
    lines += fixes + mapped(entry.decision.comments,
                            [](const Event& comment) { return comment.author + ": " + comment.value; });
    if (!entry.decision.ticket.isEmpty())
        lines << Message::tr("Ticket: %1").with(entry.decision.ticket).text();
    if (!lines.isEmpty())
        document.say(Message::verbatim(lines.join('\n')));
    addCounterexamples(document, confirming);

    QStringList shown;
    for (const Occurrence& place : excerpts.placesOf(finding)) {
        Excerpt excerpt = excerpts.of(place);
        excerpt.link = links.to(place);
        if (!excerpt.rows.isEmpty())
            document.blocks << excerpt;
        shown << locationText(place.file, place.line);
    }
    QStringList others;
    for (const Occurrence& occurrence : finding.occurrences) {
        if (const QString place = locationText(occurrence.file, occurrence.line);
            !occurrence.file.isEmpty() && !shown.contains(place))
            others << place;
    }
    others.removeDuplicates();
    if (others.size() > mostPlaces)
        others = others.mid(0, mostPlaces) << Message::tr("and %1 more").with(others.size() - mostPlaces).text();
    if (!others.isEmpty())
        document.say((!shown.isEmpty() ? Message::tr("Also at %1") : Message::tr("At %1")).with(others.join(", ")),
                     Tone::Faint);
}

// Nobody has to change this code, so a row for each cause is enough.
void addHandledFindings(Document& document, const Snapshot& project)
{
    Listing listing{columnTitles(Message::tr("Finding|Place|With plain renaming|Owner"))};
    QList<ListedFinding> entries = project.findings(filters::open);
    entries.removeIf([](const ListedFinding& entry) { return !isTranslated(*entry.finding, entry.decision); });
    for (const QList<ListedFinding>& cause : byCause(entries)) {
        const ListedFinding& entry = cause.first();
        const Occurrence first = entry.finding->occurrences.value(0);
        listing.rows.append({{{titleOfCause(cause)},
                              {locationText(first.file, first.line)},
                              {labelOf(entry.finding->failsAs)},
                              ownerCell(entry.decision)}});
    }
    if (listing.rows.isEmpty())
        return;
    document.heading(Message::tr("%n finding(s) handled by the translation", nullptr, entries.size()));
    document.say(Message::tr("These need no change by hand. They stay open until someone closes them with evidence."),
                 Tone::Faint);
    document.table(listing, {});
}

} // namespace

Document workList(const Snapshot& project)
{
    Document document(Message::tr("Work list"), project);
    document.facts.append({Message::tr("Coverage").text(), coverageText(project.scan)});
    QList<ListedFinding> entries = project.findings(filters::open + filters::forPeople);
    std::ranges::stable_sort(entries, {}, [](const ListedFinding& entry) {
        return std::pair(entry.finding->failsAs, -int(entry.decision.criticality));
    });
    const QList<QList<ListedFinding>> causes = byCause(entries);
    Listing index{columnTitles(Message::tr("No.|Finding|Fails as|Criticality|Owner"))};
    for (const QList<ListedFinding>& cause : causes) {
        const ListedFinding& entry = cause.first();
        const qsizetype number = index.rows.size() + 1;
        index.rows.append({{{QString::number(number), number},
                            {titleOfCause(cause), {}, Tone::Plain, "findings:cause:" + entry.finding->causeId()},
                            {labelOf(entry.finding->failsAs)},
                            {labelOf(entry.decision.criticality)},
                            ownerCell(entry.decision)}});
    }
    document.blocks << Contents();
    document.heading(Message::tr("%n finding(s) for a person to work on", nullptr, entries.size()));
    document.table(index, project.filter.isEmpty()
                              ? Message::tr("No open finding in the examined code needs a person.")
                              : Message::tr("No open finding that needs a person matches the filter."));

    Excerpts excerpts(project, document.masker);
    Permalinks links(project.scan, project.options.repository);
    const CurrentSimulations simulations(project.scan, project.log);
    for (qsizetype position = 0; position < causes.size(); ++position) {
        const QList<ListedFinding>& cause = causes[position];
        const Failure failure = cause.first().finding->failsAs;
        if (position == 0 || causes[position - 1].first().finding->failsAs != failure)
            document.heading(Message::tr("Fails as: %1").with(labelOf(failure)));
        for (qsizetype index = 0; index < cause.size(); ++index) {
            const QString number =
                QString::number(position + 1) + (cause.size() > 1 ? QString(".%1").arg(index + 1) : "");
            addFinding(document, cause[index], number, project, simulations, excerpts, links);
        }
    }
    addHandledFindings(document, project);
    return document.masked();
}

} // namespace portside
