// SPDX-License-Identifier: GPL-3.0-or-later
#include "statusdialog.h"

#include "core/base/util/error.h"
#include "core/base/util/files.h"
#include "views/common/formdialog.h"
#include "views/common/icons.h"

#include "core/base/model/target.h"
#include <QAction>
#include <QFileDialog>
#include <QLineEdit>

namespace portside {
namespace {

QString objectionToAny(Status status, const QList<Finding>& findings, const Justification& justification,
                       const DecisionLog& log)
{
    QStringList objections;
    for (const Finding& finding : findings) {
        if (const Message objection = objectionTo(status, finding, justification, log); !objection.isEmpty())
            objections.append(objection.text());
    }
    return findings.size() == 1 || objections.isEmpty()
               ? objections.value(0)
               : FormDialog::tr("%1 of %n finding(s): %2", nullptr, int(findings.size()))
                     .arg(objections.size())
                     .arg(objections.first());
}

// Offers the check as evidence, if compiling is enough to close the findings and all their units passed.
QString passedCheckOf(const QList<Finding>& findings, const Session& session)
{
    const ScanResult& scan = *session.scan();
    QSet<QString> units;
    for (const Finding& finding : findings) {
        for (const QString& file : finding.files()) {
            const QStringList holders = scan.files.value(file).units;
            if (holders.isEmpty() || !fits(ProofKind::Compile, finding))
                return {};
            units += QSet(holders.begin(), holders.end());
        }
    }
    for (const QString& unit : std::as_const(units)) {
        for (const QString& target : scan.info.targets) {
            if (session.checks().of(unit, target).state != CheckState::Passed)
                return {};
        }
    }
    return units.isEmpty() ? QString()
                           : "compile: " + FormDialog::tr("the target check of scan %1 passed for %2")
                                               .arg(scan.info.number)
                                               .arg(targetLabels(scan.info.targets));
}

// Says what the simulations offer as evidence, given that they can close some of the findings.
QString simulationNote(const QList<Finding>& findings, qsizetype closable, const SimulationEvidence& simulations)
{

    if (closable < findings.size())
        return FormDialog::tr(
                   "The simulation can close %1 of the %n finding(s). The filter simulation:closable lists them.",
                   nullptr, int(findings.size()))
            .arg(closable);
    return findings.size() == 1
               ? FormDialog::tr("The evidence \"simulation\" records: %1")
                     .arg(simulations.proofFor(findings.first()).text)
               : FormDialog::tr("The evidence \"simulation\" records, for each finding, that its kernels gave the same "
                                "results as CUDA. That is simulated on some inputs, and is not proof.");
}

std::optional<Justification> askForEvidence(const QList<Finding>& findings, const Session& session, QWidget* parent)
{
    FormDialog dialog(FormDialog::tr("Close Finding"), parent);
    QLineEdit* text =
        dialog.addText(FormDialog::tr("&Evidence"), {}, FormDialog::tr("The name of a test, a link or a file"));
    QComboBox* kind = dialog.addChoice(FormDialog::tr("&Kind"), ProofKind::Test);
    QAction* browse = text->addAction(lineIcon("attach"), QLineEdit::TrailingPosition);
    browse->setToolTip(FormDialog::tr("Choose a file. The project keeps a copy, with its hash."));
    QObject::connect(browse, &QAction::triggered, &dialog, [&] {
        if (const QString path = QFileDialog::getOpenFileName(&dialog, FormDialog::tr("Evidence")); !path.isEmpty())
            text->setText(path);
    });
    const auto justification = [&] {
        return Justification{
            .evidence = {Proof::read(text->text(), evidenceFolders(session), ProofKind(kind->currentIndex()))},
            .scope = EvidenceScope::of(*session.scan()),
            .simulations = session.table().simulations()};
    };
    const auto judge = [&] {
        try {
            dialog.setProblem(objectionToAny(Status::Closed, findings, justification(), session.log()));
        } catch (const Error& error) {
            dialog.setProblem(error.message());
        }
    };
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog, judge);
    const auto following = QObject::connect(text, &QLineEdit::textChanged, &dialog,
                                            [&] { kind->setCurrentIndex(int(kindNamedIn(text->text()))); });
    QObject::connect(kind, &QComboBox::activated, &dialog, [following] { QObject::disconnect(following); });
    QObject::connect(text, &QLineEdit::textChanged, &dialog, judge);
    const SimulationEvidence& simulations = session.table().simulations();
    const auto closable =
        std::ranges::count_if(findings, [&](const Finding& each) { return simulations.canClose(each); });
    if (closable > 0)
        dialog.addNote(simulationNote(findings, closable, simulations));
    text->setText(closable == findings.size() ? "simulation" : passedCheckOf(findings, session));
    text->selectAll();
    judge();
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return justification();
}

} // namespace

QStringList evidenceFolders(const Session& session)
{
    return {session.options().repository, folderOf(realPath(session.path()))};
}

std::optional<Justification> askForJustification(Status status, const QList<Finding>& findings, const Session& session,
                                                 QWidget* parent)
{
    if (Justification none{.scope = EvidenceScope::of(*session.scan())};
        objectionToAny(status, findings, none, session.log()).isEmpty())
        return none;
    if (status == Status::Closed)
        return askForEvidence(findings, session, parent);
    const bool isRisk = status == Status::AcceptedRisk;
    FormDialog dialog(isRisk ? FormDialog::tr("Accepted Risk") : FormDialog::tr("False Positive"), parent);
    QLineEdit* reason =
        dialog.addText(FormDialog::tr("&Reason"),
                       findings.size() == 1 ? decisionOf(findings.first(), session.log()).reason : QString(),
                       isRisk ? FormDialog::tr("Why it can stay as it is") : FormDialog::tr("Why it is not a problem"));
    reason->selectAll();
    dialog.require(reason);
    return dialog.exec() == QDialog::Accepted ? std::optional(Justification{.reason = reason->text()}) : std::nullopt;
}

} // namespace portside
