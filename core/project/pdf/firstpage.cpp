// SPDX-License-Identifier: GPL-3.0-or-later
#include "document.h"

#include "core/base/util/lists.h"
#include "core/results/validation/records.h"
#include "core/review/decisions/testrun.h"

namespace portside {
namespace {

Message readinessOf(const QList<ChecklistItem>& conditions)
{
    const QList<CriterionState> states = mapped(conditions, &ChecklistItem::state);
    const qsizetype met = states.count(CriterionState::Met);
    if (met == states.size())
        return Message::tr("The port is ready: all %1 conditions for it are met.").with(met);
    return (states.contains(CriterionState::NotMet)
                ? Message::tr("The port is not ready: it meets %1 of the %2 conditions.")
                : Message::tr("The port is not yet shown to be ready: it meets %1 of the %2 conditions."))
        .with(met, states.size());
}

bool hasRunOnAmd(const DecisionLog& log)
{
    return std::ranges::any_of(
               Run::allIn(log),
               [](const Run& run) { return run.vendor() == Vendor::Amd && !run.measurements.isEmpty(); }) ||
           mapped(TestResults::of(log).runs(), &TestRun::vendor).contains(Vendor::Amd);
}

QList<Message> standingOf(const Snapshot& project, const Overview& overview)
{
    const Progress& progress = overview.progress;
    const auto& [compiled, broken, units] = progress.compiles;
    const auto& [agreeing, differing, kernels] = progress.same;
    QList<Message> sentences{Message::tr("This report assesses moving %1 from NVIDIA GPUs to AMD's %2.")
                                 .with(project.name, targetLabels(project.scan.info.targets)),
                             readinessOf(overview.conditions)};
    if (!progress.examined.isComplete())
        sentences << Message::tr("%1 of its %n source file(s) could be examined in full, so there may be problems that "
                                 "are not listed here.",
                                 nullptr, units)
                         .with(progress.examined.done);
    sentences << (progress.compiles.isUntried()
                      ? Message::tr("Whether the code compiles for AMD has not been checked.")
                      : Message::tr("After translation, %1 of %n source file(s) compiled for AMD, and %2 failed.",
                                    nullptr, units)
                            .with(compiled, broken));
    if (!progress.same.isUntried())
        sentences << Message::tr("In a simulation without a GPU, %1 of %n GPU function(s) gave the same results as the "
                                 "NVIDIA code, and %2 did not.",
                                 nullptr, kernels)
                         .with(agreeing, differing);
    if (const qsizetype rest = kernels - agreeing - differing; rest > 0)
        sentences << Message::tr("%n GPU function(s) went untested, even in a simulation.", nullptr, rest);
    if (progress.usesUnacceptedFixes)
        sentences << Message::tr("These results rest on fixes that the team has not yet accepted.");
    return sentences
           << (hasRunOnAmd(project.log)
                   ? Message::tr(
                         "Some results from AMD GPUs are on record. They were measured elsewhere, and imported.")
                   : Message::tr(
                         "No result from an AMD GPU is on record, so this report says nothing about its speed."));
}

void addRecommendation(Document& document, const DecisionLog& log, bool isShort)
{
    constexpr qsizetype longest = 500;
    const QString text = document.masker.text(log.valueOf(Record::cover().subject, "recommendation"));
    if (text.isEmpty())
        return;
    document.heading(document.author.isEmpty() ? Message::tr("The team's recommendation")
                                               : Message::tr("Recommendation by %1").with(document.author.left(60)),
                     2);
    if (isShort && (text.size() > longest || text.count('\n') > 3))
        document.say(Message::tr("%1 (The procurement packet has it in full.)")
                         .with(text.simplified().left(longest) + (text.size() > longest ? "…" : "")));
    else
        document.say(Message::verbatim(text));
}

void addDecidingPoints(Document& document, const Snapshot& project, const Overview& overview)
{
    constexpr qsizetype mostPoints = 5;
    Listing points{columnTitles(Message::tr("What|Why it matters"))};
    for (const Listing::Row& row : overview.criteria.rows) {
        if (row.cells[2].tone == Tone::Bad && points.rows.isEmpty())
            points.rows.append({{{row.cells[0].text + ": " + row.cells[1].text, {}, Tone::Plain, "page:benchmarks"},
                                 {Message::tr("misses the agreed speed").text()}}});
    }
    if (const qsizetype broken = overview.progress.compiles.failed; broken > 0)
        points.rows.append({{{Message::tr("%n source file(s) that failed to compile", nullptr, broken).text(),
                              {},
                              Tone::Plain,
                              "page:coverage"},
                             {Message::tr("the program cannot be built until they do").text()}}});
    // A few rows are kept for what stops the build.
    QList<Listing::Row> building;
    for (const Listing::Row& row :
         overview.progress.compiles.failed > 0 ? QList<Listing::Row>() : overview.buildFailures.rows) {
        const auto isListed = [&](const Listing::Row& each) { return each.cells[0].link == row.cells[1].link; };
        if (building.size() <= mostPoints && std::ranges::none_of(overview.worstCauses.rows, isListed))
            building.append({{row.cells[1], {Message::tr("must change before the program can be built").text()}}});
    }
    const QList<Listing::Row> worst = columnsOf(overview.worstCauses, {0, 1}).rows;
    points.rows += worst.mid(0, mostPoints - 2) + building + worst.mid(mostPoints - 2);
    document.heading(Message::tr("What decides it"), 2);
    document.table(
        briefOf(document.masker, points, mostPoints, 66),
        !project.filter.isEmpty()
            ? Message::tr("No finding matches the filter.")
            : Message::tr("No open finding in the examined code is known to block the port or to change its results."));
    if (points.rows.size() > mostPoints)
        document.blocks << Paragraph{
            Message::tr("There are more. The packet's blocker register names them all.").text(), Tone::Faint,
            "part:blockers"};
}

void addMissingEvidence(Document& document, const QList<ChecklistItem>& conditions)
{
    QStringList lines;
    for (const ChecklistItem& each : conditions) {
        if (each.state() != CriterionState::Met)
            lines << "•  " + each.lack.text();
    }
    if (lines.isEmpty())
        return;
    document.heading(Message::tr("What evidence is missing"), 2);
    document.say(Message::verbatim(lines.join('\n')));
}

} // namespace

void addFirstPage(Document& document, const Snapshot& project, const Overview& overview, bool isShort)
{
    document.heading(Message::tr("Where it stands"), 2);
    document.say(Message::tr("%1").with(standingOf(project, overview)));
    addRecommendation(document, project.log, isShort);
    addDecidingPoints(document, project, overview);
    addMissingEvidence(document, overview.conditions);
    document.blocks << BarCharts{overview.progress.path()};
    if (!overview.charts.isEmpty()) {
        document.blocks << overview.charts;
        document.say(Message::verbatim(overview.legend), Tone::Faint);
    }
    document.blocks << EndOfFirstPage();
}

} // namespace portside
