// SPDX-License-Identifier: GPL-3.0-or-later
#include "worstcauses.h"

#include "core/base/model/target.h"
#include "core/base/util/files.h"
#include "core/base/util/lists.h"

namespace portside {
namespace {

/// Names a cause by the finding that is the reason to list it, and counts all its open findings.
class CauseCells {
public:
    explicit CauseCells(const Snapshot& project)
    {
        for (const ListedFinding& entry : project.findings(filters::open))
            ++m_sizes[entry.finding->causeId()];
    }

    Cell of(const Finding& finding) const
    {
        return {titleOfCause(finding, m_sizes.value(finding.causeId())),
                {},
                Tone::Plain,
                "findings:cause:" + finding.causeId()};
    }

private:
    QHash<QString, int> m_sizes;
};

} // namespace

// The rules take turns, so that the first rows show different problems and not eight calls of one library.
Listing worstCausesOf(const Snapshot& project)
{
    const QString forPeople = filters::open + filters::forPeople;
    const QString doubtful = forPeople + termFor("fails", Failure::NeedsConfirming) + " -layer:syntax,build";
    QMap<std::tuple<bool, bool, int, qsizetype>, Listing::Row> byTurn;
    const CauseCells cells(project);
    QSet<QString> listed;
    QHash<QString, int> repeats;
    for (const auto& [filter, why] :
         {std::pair(filters::blockers, Message::tr("blocks the port")),
          {filters::confirmed, Message::tr("gave wrong results in a simulation")},
          {filters::critical, Message::tr("marked as critical")},
          {filters::silentlyWrong + filters::unhandled, Message::tr("can give wrong results without an error")},
          {forPeople + termFor("fails", Failure::FailsAtRunTime), Message::tr("can fail when the program runs")},
          {doubtful, Message::tr("may behave differently; a test must show")}}) {
        for (const QList<ListedFinding>& cause : byCause(project.findings(filter))) {
            const Finding& finding = *cause.first().finding;
            if (listed.contains(finding.causeId()))
                continue;
            listed.insert(finding.causeId());
            const bool isUnbuilt = finding.built == Built::No;
            const Message reason = isUnbuilt ? Message::tr("%1, not built").with(why) : why;
            const QString& owner = cause.first().decision.owner;
            byTurn.insert(
                {isUnbuilt, filter == doubtful, repeats[why.id + finding.rule + finding.dependency]++, listed.size()},
                {{cells.of(finding),
                  {reason.text()},
                  owner.isEmpty() ? Cell{Message::tr("nobody").text(), {}, Tone::Faint} : Cell{owner}}});
        }
    }
    return {columnTitles(Message::tr("Finding|Reason|Owner")), byTurn.values()};
}

Listing buildFailuresOf(const Snapshot& project, const CurrentChecks& checks)
{
    Listing listing{columnTitles(Message::tr("What|Why"))};
    const CauseCells cells(project);
    bool isAllChecked = true;
    for (const Unit& unit : project.scan.units) {
        if (!unit.isRequired || unit.state == UnitState::Excluded)
            continue;
        const QList<UnitCheck> ofUnit =
            mapped(project.scan.info.targets, [&](const QString& target) { return checks.of(unit.id, target); });
        isAllChecked &= !mapped(ofUnit, &UnitCheck::state).contains(CheckState::NotRun);
        if (const auto failed = std::ranges::find(ofUnit, CheckState::Failed, &UnitCheck::state);
            failed != ofUnit.end()) {
            const CompileError error = failed->errors.value(0);
            const Finding* finding = project.scan.finding(error.finding);
            listing.rows.append(
                {{{unit.file, {}, Tone::Plain, "units:is:" + failed->target + "-failed"},
                  finding ? cells.of(*finding) : Cell{failed->errors.isEmpty() ? failed->reason.text() : error.text}}});
        }
    }
    // The check calls the compiler itself, so it says nothing about the build files.
    const QString predicted =
        filters::open + filters::forPeople + filters::mayBeBuilt + termFor("fails", Failure::DoesNotBuild);
    for (const QList<ListedFinding>& cause :
         byCause(project.findings(predicted + (isAllChecked ? termFor("layer", Layer::Build) : QString())))) {
        const Occurrence first = cause.first().finding->occurrences.value(0);
        listing.rows.append({{{shortLocationText(first.file, first.line)}, cells.of(*cause.first().finding)}});
    }
    return listing;
}

} // namespace portside
