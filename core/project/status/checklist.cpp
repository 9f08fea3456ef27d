// SPDX-License-Identifier: GPL-3.0-or-later
#include "checklist.h"
#include "simulationstatus.h"

#include "core/base/util/lists.h"
#include "core/results/benchmarks/criteria.h"
#include "core/results/validation/records.h"
#include "core/review/decisions/stack.h"
#include "core/review/decisions/testrun.h"

#include "core/base/model/target.h"
#include <QRegularExpression>

namespace portside {

namespace {

using enum CriterionState;

CriterionResult judgeRecord(const QString& name, const DecisionLog& log)
{
    const QList<Record> records = Record::allIn(log);
    const Record& record = *std::ranges::find(records, name, &Record::name);
    QStringList lacking;
    for (const RecordEntry& entry : record.entriesIn(log)) {
        if (!entry.doubt.isEmpty())
            return {NoEvidence, Message::tr("%1, %2: %3").with(record.title, entry.item.label, entry.doubt.text())};
        if (entry.event.value.isEmpty())
            lacking << entry.item.label;
    }
    if (lacking.size() == record.items.size())
        return {NoEvidence, Message::tr("%1: nothing is recorded.").with(record.title)};
    return lacking.isEmpty()
               ? CriterionResult{Met, Message::tr("%1: everything is recorded.").with(record.title)}
               : CriterionResult{NoEvidence, Message::tr("%1 lacks: %2.").with(record.title, lacking.join(", "))};
}

QList<CriterionResult> judgeValidation(const EvidenceScope& scope, const DecisionLog& log)
{
    const QList<Workload> workloads = Workload::allIn(log);
    if (workloads.isEmpty())
        return {{NoEvidence, Message::tr("No workload declares a tolerance.")}};
    QList<CriterionResult> results;
    bool meetsATolerance = false;
    for (const Workload& workload : workloads) {
        QMap<CriterionState, QStringList> byState;
        for (const ValidationCategory category : valuesOf<ValidationCategory>())
            byState[stateOf(workload.criterionResultsOf(category, scope, log))] << labelOf(category);
        meetsATolerance = meetsATolerance || byState.value(Met).contains(labelOf(ValidationCategory::Tolerance));
        const CriterionState worst = byState.firstKey();
        results.append(
            worst < Met ? CriterionResult{worst, Message::tr("%1, %2: %3.")
                                                     .with(workload.name, labelOf(worst), byState.first().join(", "))}
                        : CriterionResult{Met, Message::tr("%1 is validated.").with(workload.name)});
    }
    if (!meetsATolerance && stateOf(results) == Met)
        results.append({NoEvidence, Message::tr("No workload has met a tolerance.")});
    return results;
}

QList<CriterionResult> judgePinnedGpu(const EvidenceScope& scope, const DecisionLog& log)
{
    const Message mismatch = scope.otherGpu(stack::versionOf(StackItem::Gpu, log));
    if (mismatch.isEmpty())
        return {};
    return {{NoEvidence, Message::tr("The pinned AMD GPU does not match the targets. %1").with(mismatch)}};
}

// The verdict is about the code that was scanned.
QList<CriterionResult> otherCommits(const QMap<QString, TestResult>& results, const EvidenceScope& scope)
{
    for (const TestResult& result : results) {
        if (scope.isOtherCommit(result.run->commit))
            return {{NoEvidence, Message::tr("The test run \"%1\" is of another commit than the scan, %2.")
                                     .with(result.run->name, result.run->commit)}};
    }
    return {};
}

QList<CriterionResult> unlessNone(int count, CriterionState state, const Message& text)
{
    return count > 0 ? QList<CriterionResult>{{state, text}} : QList<CriterionResult>();
}

int unitsChecked(CheckState state, const QString& target, const ScanResult& scan, const CurrentChecks& checks)
{
    return std::ranges::count_if(scan.units, [&](const Unit& unit) {
        return unit.isRequired && unit.state != UnitState::Excluded && checks.of(unit.id, target).state == state;
    });
}

} // namespace

CriterionResult judgeCoverage(const ScanResult& scan, double leastRatio)
{
    const Coverage coverage = coverageOf(scan.units);
    const bool isEnough =
        coverage.required > 0 ? double(coverage.examined) / coverage.required >= leastRatio : leastRatio == 0;
    const auto isExcludedCuda = [](const Unit& unit) {
        return unit.state == UnitState::Excluded && unit.hasDeviceCode();
    };
    if (leastRatio > 0 && cudaCoverageOf(scan.units).required == 0 && std::ranges::any_of(scan.units, isExcludedCuda))
        return {NoEvidence, Message::tr("Every CUDA unit is excluded.")};
    const qsizetype excluded = std::ranges::count(scan.units, UnitState::Excluded, &Unit::state);
    const Message examined =
        Message::tr("Examined %1 of %n unit(s).", nullptr, coverage.required).with(coverage.examined);
    return {isEnough ? Met : NoEvidence,
            excluded == 0
                ? examined
                : Message::tr("%1 That does not count %n excluded unit(s).", nullptr, excluded).with(examined)};
}

QList<CriterionResult> judgeChecks(const ScanResult& scan, const CurrentChecks& checks)
{
    return mapped(scan.info.targets, [&](const QString& target) -> CriterionResult {
        const int all = coverageOf(scan.units).required;
        if (const int failed = unitsChecked(CheckState::Failed, target, scan, checks); failed > 0)
            return {NotMet, Message::tr("%1 of %n unit(s) failed to compile for %2.", nullptr, all)
                                .with(failed, targetLabel(target))};
        if (const int passed = unitsChecked(CheckState::Passed, target, scan, checks); passed < all || all == 0)
            return {NoEvidence, Message::tr("The check for %2 has not run on %1 of %n unit(s).", nullptr, all)
                                    .with(all - passed, targetLabel(target))};
        const auto hasUnacceptedFixes = [&](const UnitCheck& check) {
            return check.target == target && check.state == CheckState::Passed && check.fixes == FixChoice::All;
        };
        if (std::ranges::any_of(checks.all(), hasUnacceptedFixes))
            return {NoEvidence,
                    Message::tr("%1 of %n unit(s) compiled for %2, but with all fixes applied, accepted or not.",
                                nullptr, all)
                        .with(all, targetLabel(target))};
        return {Met, Message::tr("%1 of %n unit(s) compiled for %2.", nullptr, all).with(all, targetLabel(target))};
    });
}

QList<CriterionResult> judgeCriteria(const ScanResult& scan, const DecisionLog& log)
{
    const QList<Run> runs = Run::allIn(log);
    const EvidenceScope scope = EvidenceScope::of(scan);
    QStringList judged;
    QList<CriterionResult> results = mapped(Criterion::allIn(log), [&](const Criterion& criterion) {
        const Judgement judgement = judge(criterion, runs, scope, log);
        judged += judgement.architectures;
        return CriterionResult{
            judgement.state,
            judgement.run.isEmpty()
                ? Message::tr("\"%1\": %2").with(criterion.limit, judgement.detail.text())
                : Message::tr("\"%1\", in %2: %3").with(criterion.limit, judgement.run, judgement.detail.text())};
    });
    if (results.isEmpty())
        return {{NoEvidence, Message::tr("No acceptance criterion is set.")}};
    for (const QString& architecture : scope.architectures) {
        if (!judged.contains(architecture))
            results.append(
                {NoEvidence,
                 Message::tr("No acceptance criterion covers a run on %1.").with(targetLabel(architecture))});
    }
    return results;
}

QList<ChecklistItem> checklistOf(const Snapshot& project, const CurrentChecks& checks)
{
    Snapshot whole = project;
    whole.filter.clear();
    const Tally tally(whole.findings());
    const int silentlyWrong = tally.count(filters::silentlyWrong + filters::unhandled);
    const int handled = tally.count(filters::silentlyWrong + " is:handled");
    const int blockers = tally.count(filters::blockers);
    const int deployment = tally.count(filters::open + termFor("layer", Layer::Deployment));
    const DecisionLog& log = project.log;
    const EvidenceScope scope = EvidenceScope::of(project.scan);
    const QList<Run> runs = Run::allIn(log);
    const bool hasAmdRun = std::ranges::any_of(
        runs, [](const Run& run) { return run.vendor() == Vendor::Amd && !run.measurements.isEmpty(); });
    // A simulation can count against the tolerances, but only a run on a GPU can meet them.
    const QList<CriterionResult> counterexamples =
        mapped(SimulationStatus(project.scan, log).failures(), &SimulationStatus::Failure::result);

    QList<ChecklistItem> items{
        {Message::tr("Reproducible build"),
         judgeChecks(project.scan, checks) << judgeCoverage(project.scan) << judgeRecord("build", log), "coverage",
         Message::tr("A recorded build of all the code for AMD, which someone else could repeat.")},
        {Message::tr("Declared tolerances met"),
         judgeValidation(scope, log)
             << otherCommits(TestResults::of(log).ofPort(), scope) << counterexamples
             << unlessNone(silentlyWrong, NoEvidence,
                           Message::tr("%n silently wrong finding(s) still open.", nullptr, silentlyWrong))
             << unlessNone(
                    handled, NoEvidence,
                    Message::tr(
                        "%n silently wrong finding(s) handled by the translation, but not yet closed with evidence.",
                        nullptr, handled)),
         "evidence", Message::tr("Tests on the AMD GPU that show that the results are right."), true},
        {Message::tr("Representative performance"),
         judgeCriteria(project.scan, log)
             << (hasAmdRun ? QList<CriterionResult>()
                           : QList<CriterionResult>{{NoEvidence, Message::tr("Nothing was measured on an AMD GPU.")}}),
         "benchmarks", Message::tr("Speed measured on the AMD GPU, against a limit that was agreed."), true},
        {Message::tr("Qualified deployment"),
         unlessNone(blockers, NotMet, Message::tr("%n blocker(s) still open.", nullptr, blockers))
             << judgeRecord("amd-stack", log) << judgePinnedGpu(scope, log) << judgeRecord("operations", log)
             << unlessNone(deployment, NoEvidence,
                           Message::tr("%n deployment finding(s) still open.", nullptr, deployment)),
         "evidence", Message::tr("The AMD software versions and a plan for running them, with no blocker left.")},
        {Message::tr("Validated fallback"),
         otherCommits(TestResults::of(log).ofFallback(), scope) << fallbackTests(log), "evidence",
         Message::tr("Tests that show that the code still works on NVIDIA GPUs, as a way back."), true}};
    for (ChecklistItem& item : items) {
        if (item.state() != Met)
            item.results.removeIf([](const CriterionResult& result) { return result.state >= Met; });
        std::ranges::stable_sort(item.results, {}, &CriterionResult::state);
    }
    return items;
}

QString verdictOf(const QList<ChecklistItem>& checklist)
{
    const QList<CriterionState> states = mapped(checklist, &ChecklistItem::state);
    if (states.count(Met) == states.size())
        return Message::tr("Ready: all %1 conditions are met").with(states.size()).text();
    return (states.contains(NotMet)
                ? Message::tr("Not ready: %1 of %2 conditions met, %3 not met, %4 without evidence")
                : Message::tr("Not shown to be ready: %1 of %2 conditions met, %3 not met, %4 without evidence"))
        .with(states.count(Met), states.size(), states.count(NotMet), states.count(NoEvidence))
        .text();
}

} // namespace portside
