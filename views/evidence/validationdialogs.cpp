// SPDX-License-Identifier: GPL-3.0-or-later
#include "validationdialogs.h"

#include "core/base/util/error.h"
#include "core/review/decisions/testrun.h"
#include "views/common/formdialog.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace portside {

namespace {

QString textOfBound(std::optional<double> bound)
{
    return bound ? QString::number(*bound, 'g', QLocale::FloatingPointShortest) : QString();
}

} // namespace

QList<Change> askForWorkload(const Workload& workload, const DecisionLog& log, QWidget* parent)
{
    FormDialog dialog(FormDialog::tr("Workload"), parent);
    QLineEdit* name = dialog.addText(FormDialog::tr("&Name"), workload.name);
    const QLineEdit* absolute =
        dialog.addText(FormDialog::tr("&Absolute tolerance"), textOfBound(workload.tolerance.absolute),
                       FormDialog::tr("Such as 1e-6"));
    const QLineEdit* relative =
        dialog.addText(FormDialog::tr("&Relative tolerance"), textOfBound(workload.tolerance.relative),
                       FormDialog::tr("Such as 1e-4"));
    const QLineEdit* reference =
        dialog.addText(FormDialog::tr("Re&ference"), workload.reference, FormDialog::tr("Such as the CPU in FP64"));
    const QLineEdit* precision = dialog.addText(FormDialog::tr("&Precision mode"), workload.precision,
                                                FormDialog::tr("Such as FP32 without TF32"));
    dialog.require(name);
    if (!workload.subject.isEmpty())
        dialog.offerRemoval();
    QList<Change> changes;
    const int answer = dialog.execUntil([&] {
        const Workload namesake = Workload::named(name->text(), log);
        if (namesake.subject != workload.subject && Workload::allIn(log).contains(namesake))
            throw Error(FormDialog::tr("Another workload has this name."));
        changes = {Workload{name->text().simplified(),
                            {typedTolerance(absolute->text(), FormDialog::tr("Absolute tolerance")),
                             typedTolerance(relative->text(), FormDialog::tr("Relative tolerance"))},
                            reference->text().trimmed(),
                            precision->text().trimmed(),
                            workload.subject.isEmpty() ? namesake.subject : workload.subject}
                       .record()};
    });
    return answer == FormDialog::removed ? workload.removal(log) : changes;
}

QList<Change> askForValidation(const Workload& workload, ValidationCategory category, const EvidenceScope& scope,
                               const DecisionLog& log, QWidget* parent)
{
    const Validation before = workload.validationOf(category, log);
    FormDialog dialog(workload.name + ": " + labelOf(category), parent);
    QPlainTextEdit* tests = dialog.addLines(FormDialog::tr("&Tests"), before.tests.join('\n'),
                                            FormDialog::tr("One name per line. * matches any text."));
    const TestResults& results = TestResults::of(log);
    QComboBox* imported = dialog.addChoice(FormDialog::tr("Add an &imported test"),
                                           sortedUnique(results.ofPort().keys() + results.ofFallback().keys()), -1);
    imported->setEnabled(imported->count() > 0);
    QObject::connect(imported, &QComboBox::textActivated, tests, &QPlainTextEdit::appendPlainText);
    const QComboBox* stated = dialog.addChoice(FormDialog::tr("Or &state the result"), before.stated);
    const QPlainTextEdit* note = dialog.addLines(FormDialog::tr("&Justification"), before.note);
    dialog.addNote(FormDialog::tr(
        "The cell is met when every test has passed on each target. A statement never outweighs a test."));
    QList<Change> changes;
    dialog.execUntil([&] {
        changes = {workload.set(
            category, {tests->toPlainText().split('\n'), CriterionState(stated->currentIndex()), note->toPlainText()},
            scope, log)};
    });
    return changes;
}

QList<Change> askToCompareArrays(const Workload& workload, const EvidenceScope& scope, const DecisionLog& log,
                                 QWidget* parent)
{
    FormDialog dialog(FormDialog::tr("Compare Arrays"), parent);
    QLineEdit* reference = dialog.addFile(FormDialog::tr("&Reference"), {});
    QLineEdit* output = dialog.addFile(FormDialog::tr("&Output of the port"), {});
    dialog.require(reference);
    dialog.require(output);
    QLineEdit* gpu = dialog.addTextWithSuggestions(
        FormDialog::tr("&GPU that wrote it"), scope.architectures.size() == 1 ? scope.architectures.first() : QString(),
        scope.architectures, FormDialog::tr("Such as MI300X"));
    if (scope.architectures.size() > 1)
        dialog.require(gpu);
    if (workload.tolerance.isDeclared())
        dialog.addNote(
            FormDialog::tr("CSV or .npy. The tolerance of %1 is: %2.").arg(workload.name, workload.tolerance.text()));
    else
        dialog.setProblem(FormDialog::tr("Set a tolerance for %1 first. A tolerance of zero requires equal values.")
                              .arg(workload.name));
    if (!workload.comparisonsIn(log).isEmpty())
        dialog.offerRemoval(FormDialog::tr("Remove Earlier Comparisons"));
    QList<Change> changes;
    const int answer = dialog.execUntil([&] {
        dialog.continueInBackground([&changes, workload, scope, log, one = reference->text().trimmed(),
                                     other = output->text().trimmed(), writer = gpu->text()] {
            changes = {
                workload.add(ArrayComparison::of(NumberArray::read(one), NumberArray::read(other), workload.tolerance),
                             writer, scope, log)};
        });
    });
    return answer == FormDialog::removed ? workload.dropComparisons(log) : changes;
}

} // namespace portside
