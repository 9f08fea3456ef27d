// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/util/lists.h"
#include "core/project/export/summary.h"
#include "document.h"

namespace portside {

namespace {

void addFirstRows(Document& document, const Listing& listing, qsizetype rows, qsizetype characters,
                  const Message& ifEmpty)
{
    document.table(briefOf(document.masker, listing, rows, characters), ifEmpty);
    if (listing.rows.size() > rows)
        document.say(Message::tr("Showing %1 of %2. The procurement packet lists them all in full.")
                         .with(rows, listing.rows.size()),
                     Tone::Faint);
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
    addFirstPage(document, project, overview, true);
    document.heading(Message::verbatim(overview.verdict), 2);
    document.table(briefOf(document.masker, overview.checklist, 5, 130));
    document.heading(Message::tr("Findings"), 2);
    document.say(Message::tr("%1 Each finding needs one decision; their number does not measure the work.")
                     .with(overview.counts));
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
