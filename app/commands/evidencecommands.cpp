// SPDX-License-Identifier: GPL-3.0-or-later
#include "console.h"
#include "core/base/util/error.h"
#include "core/project/store/project.h"
#include "core/results/validation/evidencetables.h"
#include "core/review/decisions/testrun.h"
#include "resultcommands.h"

namespace portside {

namespace {

Workload editedWorkload(const ValidateArguments& arguments, const DecisionLog& log)
{
    Workload workload = Workload::named(arguments.workload, log);
    if (arguments.absolute)
        workload.tolerance.absolute = typedTolerance(*arguments.absolute, "--atol");
    if (arguments.relative)
        workload.tolerance.relative = typedTolerance(*arguments.relative, "--rtol");
    workload.reference = arguments.reference.value_or(workload.reference).trimmed();
    workload.precision = arguments.precision.value_or(workload.precision).trimmed();
    return workload;
}

Change editedCell(const ValidateArguments& arguments, const Workload& workload, const EvidenceScope& scope,
                  const DecisionLog& log)
{
    const auto category = valueNamed<ValidationCategory>(*arguments.category, "--category");
    Validation validation = workload.validationOf(category, log);
    if (!arguments.tests.isEmpty())
        validation.tests = arguments.tests;
    if (arguments.state) {
        validation.stated = valueNamed<CriterionState>(*arguments.state, "--state");
        validation.note.clear();
    }
    validation.note = arguments.note.value_or(validation.note);
    return workload.set(category, validation, scope, log);
}

QList<Change> editsOf(const ValidateArguments& arguments, const EvidenceScope& scope, const DecisionLog& log)
{
    const Workload workload = editedWorkload(arguments, log);
    if (arguments.remove && workload.removal(log).isEmpty())
        throw Error(Message::tr("There is no workload \"%1\".").with(workload.name));
    if (arguments.remove)
        return workload.removal(log);
    QList<Change> changes{workload.record()};
    if (arguments.category)
        changes << editedCell(arguments, workload, scope, log);
    if (arguments.dropArrays)
        changes << workload.dropComparisons(log);
    if (!arguments.arrays.isEmpty())
        changes << workload.add(ArrayComparison::of(NumberArray::read(arguments.arrays[0]),
                                                    NumberArray::read(arguments.arrays[1]), workload.tolerance),
                                arguments.gpu.value_or(QString()), scope, log);
    return changes;
}

} // namespace

void runTests(const TestsArguments& arguments)
{
    Project project(arguments.project);
    const auto decide = [&](const ScanResult&, const DecisionLog& log) {
        const QList<TestRun>& runs = TestResults::of(log).runs();
        if (arguments.removal < 1 || arguments.removal > runs.size())
            throw Error(Message::tr("No test run has the number %1.").with(*arguments.removal));
        return QList{runs[*arguments.removal - 1].removal()};
    };
    const DecisionLog log = arguments.removal ? project.record(decide, arguments.author) : project.decisions();
    printListing(arguments.runs || arguments.removal ? testRunsListing(log) : testsListing(project.lastScan(), log));
}

void runValidate(const ValidateArguments& arguments)
{
    Project project(arguments.project);
    const EvidenceScope scope = EvidenceScope::of(project.lastScan());
    DecisionLog log = project.decisions();
    if (!arguments.workload.isEmpty())
        log = project.record(editsOf(arguments, scope, log), arguments.author);
    if (!arguments.workload.isEmpty() && !arguments.remove)
        return printListing(justificationListing(Workload::named(arguments.workload, log), scope, log));
    printResultLine(matrixSummary(scope, log));
    printListing(matrixListing(scope, log));
}

void runRecord(const RecordArguments& arguments)
{
    Project project(arguments.project);
    DecisionLog log = project.decisions();
    QList<Record> records = Record::allIn(log);
    records.removeIf([&](const Record& each) { return !arguments.name.isEmpty() && each.name != arguments.name; });
    if (arguments.name == "vendor" && (!arguments.vendor.isEmpty() || !arguments.values.isEmpty()))
        records = {Record::answersOf(arguments.vendor, log)};
    if (!arguments.values.isEmpty())
        log = project.record(records.first().fill(arguments.values, log), arguments.author);
    for (const Record& record : std::as_const(records)) {
        printResultLine(record.title);
        printListing({.rows = entriesListing(record, log).rows});
    }
}

} // namespace portside
