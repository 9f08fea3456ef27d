// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/project/export/summary.h"
#include "document.h"

namespace portside {

namespace {

// Limits the rows and the length of each cell, so that the report always fits on two pages.
Listing brief(Masker& masker, Listing listing, qsizetype rows, qsizetype characters)
{
    listing.rows = listing.rows.mid(0, rows);
    for (Listing::Row& row : listing.rows) {
        for (Cell& cell : row.cells) {
            cell.text = masker.text(cell.text);
            cell.text = cell.text.size() > characters ? cell.text.simplified().left(characters) + "…"
                                                      : cell.text.replace('\n', ' ');
        }
    }
    return listing;
}

void addFirstRows(Document& document, const Listing& listing, qsizetype rows, qsizetype characters,
                  const Message& ifEmpty)
{
    document.table(brief(document.masker, listing, rows, characters), ifEmpty);
    if (listing.rows.size() > rows)
        document.say(Message::tr("Showing %1 of %2. The procurement packet lists them all in full.")
                         .with(rows, listing.rows.size()),
                     Tone::Faint);
}

// Interleaves the findings, so that the first rows show different problems and not eight calls of one library.
Listing worstFindings(const Snapshot& project)
{
    QMap<std::tuple<bool, int, int, qsizetype>, Listing::Row> byTurn;
    QSet<QString> listed;
    QHash<QString, int> repeats;
    for (const auto& [filter, why] : {std::pair(filters::blockers, Message::tr("blocker")),
                                      {filters::critical, Message::tr("critical")},
                                      {filters::silentlyWrong + filters::unhandled, Message::tr("silently wrong")}}) {
        QHash<int, int> turns;
        for (const ListedFinding& entry : project.findings(filter)) {
            const Finding& finding = *entry.finding;
            if (listed.contains(finding.id))
                continue;
            const int repeat = repeats[why.id + finding.rule + finding.dependency]++;
            const bool isUnbuilt = finding.built == Built::No;
            const Message reason = isUnbuilt ? Message::tr("%1, not built").with(why) : why;
            byTurn.insert({isUnbuilt, repeat, turns[repeat]++, listed.size()},
                          {{{finding.title.text()}, {reason.text()}, ownerCell(entry.decision)}});
            listed.insert(finding.id);
        }
    }
    return {columnTitles(Message::tr("Finding|Reason|Owner")), byTurn.values()};
}

// Both have a row for each target, and the page has room for only one table.
Listing checksAndSimulations(const Overview& overview)
{
    Listing listing{columnTitles(Message::tr("Target|Units passed|Failed|Not checked")) +
                        overview.simulations.columns.mid(1),
                    overview.checks.rows};
    for (qsizetype row = 0; row < listing.rows.size(); ++row)
        listing.rows[row].cells += overview.simulations.rows[row].cells.mid(1);
    return listing;
}

// A line each for the kernels that differ and for the most common reason why others were not run.
void addSimulationNotes(Document& document, const Overview& overview)
{
    constexpr qsizetype longest = 70;
    const auto say = [&](const Message& pattern, const QString& text, Tone tone) {
        const QString masked = document.masker.text(text).simplified();
        document.say(pattern.with(masked.size() > longest ? masked.left(longest) + "…" : masked), tone);
    };

    QStringList names = mapped(overview.counterexamples.rows,
                               [](const Listing::Row& row) { return row.cells[0].text.section('\n', 0, 0); });
    names.removeDuplicates();
    if (!names.isEmpty())
        say(Message::tr("Not the same when simulated: %1"), names.join(", "), Tone::Bad);
    if (!overview.notSimulated.rows.isEmpty())
        say(overview.notSimulated.rows.size() == 1 ? Message::tr("Not simulated: %1")
                                                   : Message::tr("Not simulated, most often: %1"),
            overview.notSimulated.rows.first().cells.last().text, Tone::Faint);
}

} // namespace

Document summaryReport(const Snapshot& project)
{
    const Overview overview(project);
    Document document(Message::tr("CUDA to ROCm: summary"), project);
    document.hasTitlePage = false;
    document.heading(Message::verbatim(overview.verdict), 2);
    document.table(brief(document.masker, overview.checklist, 5, 230));
    document.heading(Message::tr("What stands in the way"), 2);
    document.table(overview.obstacles);
    // The two tables share what is left of the page.
    addFirstRows(
        document, worstFindings(project), std::min<qsizetype>(8, 15 - overview.obstacles.rows.size()), 70,
        project.filter.isEmpty()
            ? Message::tr("The examined code has no open blockers, critical findings or silently wrong findings.")
            : Message::tr("None of these matches the filter."));

    document.blocks << PageBreak();
    document.heading(Message::tr("Findings"), 2);
    document.say(Message::tr("%1 Each finding needs one decision; their number does not measure the work.")
                     .with(overview.counts));
    document.table(overview.classes);
    document.table(overview.layers);
    document.heading(Message::tr("What was examined, compiled and simulated"), 2);
    document.table(overview.coverage);
    addFirstRows(document, checksAndSimulations(overview), 3, 40, {});
    addSimulationNotes(document, overview);
    document.heading(Message::tr("Benchmarks against their criteria"), 2);
    addFirstRows(document, columnsOf(overview.criteria, {0, 1, 2}), 3, 45,
                 Message::tr("No acceptance criterion is set."));
    return document.masked();
}

} // namespace portside
