// SPDX-License-Identifier: GPL-3.0-or-later
#include "progress.h"

#include "core/base/util/lists.h"
#include "simulationstatus.h"

namespace portside {
namespace {

void countOne(Progress::Count& count, bool isDone, bool hasFailed = false)
{
    ++count.all;
    count.done += int(isDone && !hasFailed);
    count.failed += int(hasFailed);
}

Bar stepBar(const Message& label, const Progress::Count& count, const Message& figures, const Message& failures,
            const Message& action, const QString& link)
{
    QStringList texts{figures.with(count.done).text()};
    if (count.failed > 0)
        texts << failures.with(count.failed).text();
    return {label.text(), {{count.done, Tone::Good}, {count.failed, Tone::Bad}}, count.all, texts.join("; "), link,
            action.text()};
}

} // namespace

Progress::Progress(const Snapshot& project, const CurrentChecks& checks, const QList<ChecklistItem>& checklist)
{
    const ScanResult& scan = project.scan;
    for (const Unit& unit : scan.units) {
        if (!unit.isRequired || unit.state == UnitState::Excluded)
            continue;
        countOne(setUp, unit.optionsFrom == OptionsSource::Database);
        countOne(examined, unit.state == UnitState::Parsed);
        QList<CheckState> states;
        for (const QString& target : scan.info.targets) {
            const UnitCheck check = checks.of(unit.id, target);
            states << check.state;
            usesUnacceptedFixes |= check.state == CheckState::Passed && check.fixes == FixChoice::All;
            if (check.state == CheckState::Failed)
                m_failedUnits = "units:is:" + target + "-failed";
        }
        countOne(compiles, states.count(CheckState::Passed) == states.size(), states.contains(CheckState::Failed));
    }

    std::map<std::tuple<QString, int, QString>, QList<SimulationState>> statesByKernel;
    for (const KernelSimulation& kernel : kernelSimulationsOf(scan, project.log)) {
        const Simulation& each = kernel.simulation;
        isSimulationDue |= !kernel.isCurrent;
        statesByKernel[{each.definition.file, each.definition.line, each.kernel}] << each.verdict.state;
        usesUnacceptedFixes |=
            each.verdict.state == SimulationState::Same && !each.isOfPort && each.fixes == FixChoice::All;
    }
    for (const auto& [kernel, states] : statesByKernel) {
        const qsizetype agreeing = states.count(SimulationState::Same);
        countOne(same, agreeing == states.size(), agreeing + states.count(SimulationState::NotRun) < states.size());
    }

    Snapshot whole = project;
    whole.filter.clear();
    for (const ListedFinding& entry : whole.findings("-detection:gone" + filters::forPeople))
        countOne(triaged,
                 entry.decision.isResolved() || entry.decision.remediationClass != RemediationClass::Unclassified);

    for (const ChecklistItem& item : checklist) {
        if (!item.needsGpu)
            continue;
        if (item.state() != CriterionState::Met && validated.done == validated.all)
            m_pageOfMissingRuns = item.page;
        countOne(validated, item.state() == CriterionState::Met, item.state() == CriterionState::NotMet);
    }
}

BarChart Progress::path() const
{
    const Message showUnits = Message::tr("Show the Units");
    const bool shouldCheck = compiles.failed == 0 && !compiles.isComplete();
    const bool shouldTriage = triaged.done < triaged.all;
    const QString untriaged = filters::open + filters::forPeople + termFor("class", RemediationClass::Unclassified);
    return {
        (usesUnacceptedFixes ? Message::tr("From checkout to evidence, with fixes that are not yet accepted")
                             : Message::tr("From checkout to evidence"))
            .text(),
        {stepBar(Message::tr("Set up"), setUp,
                 Message::tr("%1 of %n unit(s) with the build's own options", nullptr, setUp.all), {},
                 setUp.isComplete() ? Message::tr("Project Settings…") : Message::tr("Configure…"), "action:settings"),
         stepBar(Message::tr("Examined"), examined,
                 Message::tr("%1 of %n unit(s) parsed in full", nullptr, examined.all), {}, showUnits, "units:"),
         stepBar(Message::tr("Compiles"), compiles,
                 compiles.isUntried() ? Message::tr("%1 of %n unit(s); not checked yet", nullptr, compiles.all)
                                      : Message::tr("%1 of %n unit(s)", nullptr, compiles.all),
                 Message::tr("%1 failed"),
                 shouldCheck           ? Message::tr("Run the Check")
                 : compiles.failed > 0 ? Message::tr("Show the Errors")
                                       : Message::tr("Export the Patch…"),
                 shouldCheck           ? "action:check"
                 : compiles.failed > 0 ? m_failedUnits
                                       : "action:patch"),
         stepBar(Message::tr("Same answers"), same,
                 same.isUntried() && same.all > 0
                     ? (isSimulationDue
                            ? Message::tr("%1 of %n kernel(s); none simulated yet", nullptr, same.all)
                            : Message::tr("%1 of %n kernel(s); the simulator could run none", nullptr, same.all))
                     : Message::tr("%1 of %n kernel(s), simulated on the CPU", nullptr, same.all),
                 Message::tr("%1 failed"), isSimulationDue ? Message::tr("Simulate") : Message::tr("Show the Kernels"),
                 isSimulationDue ? "action:simulate" : "page:kernels"),
         stepBar(Message::tr("Triaged"), triaged, Message::tr("%1 of %n finding(s) for a person", nullptr, triaged.all),
                 {}, shouldTriage ? Message::tr("Triage the Rest") : Message::tr("Show the Findings"),
                 "findings:" + (shouldTriage ? untriaged : filters::open)),
         stepBar(Message::tr("Validated on hardware"), validated,
                 Message::tr("%1 of %n condition(s): results, speed, NVIDIA fallback", nullptr, validated.all),
                 Message::tr("%1 not met"), Message::tr("Add Evidence"), "page:" + m_pageOfMissingRuns)}};
}

} // namespace portside
