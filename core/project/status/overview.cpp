// SPDX-License-Identifier: GPL-3.0-or-later
#include "overview.h"
#include "simulationstatus.h"

#include "core/base/model/target.h"
#include "core/base/util/lists.h"
#include "core/results/charts/runtables.h"
#include "core/review/decisions/wording.h"
#include "findingcharts.h"
#include "worstcauses.h"

namespace portside {

namespace {

QString tagOf(const QString& target, CheckState state)
{
    return "is:" + target + '-' + nameOf(state).replace(' ', '-');
}

Cell linked(Cell cell, const QString& link)
{
    cell.link = link;
    return cell;
}

Cell unitsCell(const QList<QStringList>& units, const QStringList& tags, Tone unlessZero = Tone::Plain)
{
    const qsizetype count = std::ranges::count_if(units, [&](const QStringList& own) {
        return std::ranges::all_of(tags, [&](const QString& tag) { return own.contains(tag); });
    });
    return {QString::number(count), count, count == 0 ? Tone::Faint : unlessZero,
            count == 0 ? QString() : "units:" + tags.join(' ')};
}

Message findingCounts(const Tally& tally)
{
    const int all = tally.count({});
    const int open = tally.count(filters::open);
    if (all > 1 && open == all)
        return Message::tr("%n finding(s), all open.", nullptr, all);
    return Message::tr("%n finding(s): %1 open, %2 resolved, %3 gone.", nullptr, all)
        .with(open, tally.count("is:resolved -detection:gone"), tally.count("detection:gone"));
}

Listing withoutEmptyRows(Listing listing)
{
    listing.rows.removeIf([](const Listing::Row& row) {
        return std::ranges::all_of(row.cells, [](const Cell& cell) { return cell.number.value_or(0) == 0; });
    });
    return listing;
}

Listing checklistListing(const QList<ChecklistItem>& items)
{
    constexpr qsizetype mostReasons = 4;
    Listing listing{columnTitles(Message::tr("Condition|State|Reason"))};
    for (const ChecklistItem& item : items) {
        QStringList why =
            mapped(item.results.mid(0, mostReasons), [](const CriterionResult& each) { return each.text.text(); });
        if (item.results.size() > mostReasons)
            why << Message::tr("And %1 more.").with(item.results.size() - mostReasons).text();
        listing.rows.append(
            {{linked({item.title.text()}, "page:" + item.page), criterionStateCell(item.state()), {why.join('\n')}}});
    }
    return listing;
}

Listing obstaclesListing(const Tally& tally, bool wasSimulated)
{
    Listing listing{columnTitles(Message::tr("Findings|Count|Unowned|No evidence"))};
    const auto add = [&](const Message& title, const QString& filter, Tone tone = Tone::Bad) {
        listing.rows.append({{{title.text()},
                              tally.cell(filter, tone),
                              tally.cell(filter + filters::unowned),
                              tally.cell(filter + " -is:evidenced")}});
    };
    const bool hasUnbuilt = tally.count(filters::open + filters::notBuilt) > 0;
    const QString built = hasUnbuilt ? filters::mayBeBuilt : QString();
    add(Message::tr("Blockers"), filters::blockers + built);
    add(Message::tr("Silently wrong, and not handled"), filters::silentlyWrong + filters::unhandled + built);
    if (wasSimulated)
        add(Message::tr("Confirmed by a simulation"), filters::confirmed);
    add(Message::tr("Critical"), filters::critical);
    add(Message::tr("Reopened"), filters::open + " is:reopened");
    add(Message::tr("Not examined in the last scan"), filters::open + termFor("detection", Detection::NotExamined));
    add(Message::tr("Handled by the translation (still open)"), filters::handled, Tone::Plain);
    add(Message::tr("Accepted risks (counted as resolved)"),
        "-detection:gone" + termFor("status", Status::AcceptedRisk), Tone::Plain);
    if (hasUnbuilt) {
        add(Message::tr("In code that is not built"), filters::open + filters::notBuilt, Tone::Plain);
        add(Message::tr("\u2003"
                        "blockers among them"),
            filters::blockers + filters::notBuilt, Tone::Plain);
        add(Message::tr("\u2003silently wrong among them"), filters::silentlyWrong + filters::notBuilt, Tone::Plain);
    }
    return listing;
}

Listing::Row criticalityRow(const Cell& title, const QString& terms, const Tally& tally)
{
    Listing::Row row{{title, tally.cell(filters::open + terms), tally.cell(filters::open + terms + filters::unowned)}};
    for (const Criticality criticality : valuesOf<Criticality>())
        row.cells.insert(3, tally.cell(filters::open + terms + termFor("criticality", criticality)));
    row.cells << tally.cell("is:resolved -detection:gone" + terms);
    return row;
}

Listing criticalityListing(const Message& first)
{
    return {QStringList{first.text()} +
            columnTitles(Message::tr("Open|Unowned|Critical|High|Medium|Low|Unassessed|Resolved"))};
}

Listing classesListing(const Tally& tally)
{
    Listing listing = criticalityListing(Message::tr("Class"));
    const QList<RemediationClass> decided = valuesOf<RemediationClass>().mid(1);
    const QString unclassified = termFor("class", RemediationClass::Unclassified);
    for (const RemediationClass each : decided)
        listing.rows << criticalityRow({labelOf(each)}, termFor("class", each), tally);
    listing.rows << criticalityRow({labelOf(RemediationClass::Unclassified)}, unclassified, tally);
    for (const RemediationClass each : decided) {
        const QString terms = unclassified + termFor("suggested", each);
        listing.rows << criticalityRow({Message::tr("\u2003suggested: %1").with(labelOf(each)).text(), {}, Tone::Faint},
                                       terms, tally);
    }
    listing.rows << criticalityRow({Message::tr("All").text()}, {}, tally);
    return listing;
}

Listing layersListing(const Tally& tally)
{
    Listing listing = criticalityListing(Message::tr("Layer"));
    for (const Layer layer : valuesOf<Layer>())
        listing.rows << criticalityRow({labelOf(layer)}, termFor("layer", layer), tally);
    return listing;
}

Listing coverageListing(const QList<QStringList>& units)
{
    Listing listing{columnTitles(Message::tr("Units|Required|Examined|Partial|Tokens only|Failed|Excluded"))};
    for (const bool isCuda : {false, true}) {
        const QStringList scope = isCuda ? QStringList{"is:cuda"} : QStringList();
        QList<Cell> cells{{(isCuda ? Message::tr("CUDA") : Message::tr("All")).text()},
                          unitsCell(units, scope + QStringList{"is:required"})};
        for (const UnitState state : valuesOf<UnitState>())
            cells << unitsCell(units, scope + QStringList{"is:" + nameOf(state)});
        listing.rows.append({cells});
    }
    return listing;
}

Listing checksListing(const ScanResult& scan, const QList<QStringList>& units)
{
    Listing listing{columnTitles(Message::tr("Target|Passed|Failed|Not run"))};
    for (const QString& target : scan.info.targets) {
        const auto cellOf = [&](CheckState state) {
            return unitsCell(units, {tagOf(target, state)}, state == CheckState::Failed ? Tone::Bad : Tone::Plain);
        };
        listing.rows.append({QList<Cell>{{targetLabel(target)}} + mapped(valuesOf<CheckState>(), cellOf)});
    }
    return listing;
}

Listing briefCriteria(const EvidenceScope& scope, const DecisionLog& log)
{
    Listing listing{columnTitles(Message::tr("Criterion|Benchmark|State|Reason"))};
    for (const Listing::Row& row : criteriaListing(Run::allIn(log), scope, log).rows)
        listing.rows.append({{linked(row.cells[1], "page:benchmarks"), row.cells[2], row.cells[3], row.cells.last()}});
    std::ranges::stable_sort(listing.rows, {}, [](const Listing::Row& row) {
        return std::pair(row.cells[2].tone != Tone::Bad, row.cells[2].tone == Tone::Good);
    });
    return listing;
}

} // namespace

QStringList tagsOf(const Unit& unit, const QStringList& targets, const CurrentChecks& checks)
{
    if (!unit.isRequired)
        return {};
    QStringList tags{"is:" + nameOf(unit.state)};
    if (unit.hasDeviceCode())
        tags << "is:cuda";
    if (unit.state != UnitState::Excluded)
        tags << "is:required"
             << mapped(targets, [&](const QString& target) { return tagOf(target, checks.of(unit.id, target).state); });
    return tags;
}

Overview::Overview(const Snapshot& project) : Overview(project, {project.scan, project.log}) {}

Overview::Overview(const Snapshot& project, const CurrentChecks& current)
    : conditions(checklistOf(project, current)), progress(project, current, conditions), verdict(verdictOf(conditions)),
      worstCauses(worstCausesOf(project)), buildFailures(buildFailuresOf(project, current)),
      charts(findingChartsOf(project)),
      legend(Message::tr("Open findings that need a person (blue) + those that the translation handles (grey). A class "
                         "with a question mark is only suggested.")
                 .text())
{
    const Tally tally(project.findings());
    counts = findingCounts(tally).text();
    if (const qsizetype causes = byCause(project.findings(filters::open)).size(); causes < tally.count(filters::open))
        counts += ' ' + Message::tr("The open ones have %n cause(s).", nullptr, causes).text();
    if (const int handled = tally.count(filters::handled))
        counts += ' ' + Message::tr("The translation handles %n of the open ones.", nullptr, handled).text();
    checklist = checklistListing(conditions);
    obstacles = withoutEmptyRows(obstaclesListing(tally, !project.scan.simulations.isEmpty()));
    classes = withoutEmptyRows(classesListing(tally));
    layers = withoutEmptyRows(layersListing(tally));
    const QList<QStringList> units =
        mapped(project.scan.units, [&](const Unit& unit) { return tagsOf(unit, project.scan.info.targets, current); });
    coverage = coverageListing(units);
    checks = checksListing(project.scan, units);
    const SimulationStatus simulated(project.scan, project.log);
    simulations = simulated.counts();
    counterexamples = simulated.counterexamples();
    if (!project.scan.simulations.isEmpty())
        notSimulated = simulated.notRun();
    criteria = briefCriteria(EvidenceScope::of(project.scan), project.log);
    if (project.filter.isEmpty())
        trend = trendChart(project.earlierScans, project.scan, project.log, tally.count(filters::open));
}

} // namespace portside
