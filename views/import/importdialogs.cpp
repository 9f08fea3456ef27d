// SPDX-License-Identifier: GPL-3.0-or-later
#include "importdialogs.h"

#include "core/results/benchmarks/run.h"
#include "views/common/formdialog.h"
#include "views/common/notice.h"
#include "views/common/tables.h"

#include "resultpreview.h"
#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QStandardItemModel>
#include <QTreeView>

namespace portside {

std::optional<ImportRequest> askForImport(const Importer& importer, const QStringList& paths, const DecisionLog& log,
                                          QWidget* parent)
{
    ImportRequest request{paths.isEmpty() ? QFileDialog::getOpenFileNames(parent, importer.description.text()) : paths};
    if (request.paths.isEmpty())
        return std::nullopt;
    if (!importer.takesTool && !importer.takesRun)
        return request;

    FormDialog dialog(importer.description.text(), parent);
    ResultPreview* preview = importer.kind == "benchmark" ? new ResultPreview(request.paths, &dialog) : nullptr;
    if (preview)
        dialog.addHeader(preview);
    const QList<Run> runs = Run::allIn(log);
    const QLineEdit* tool =
        importer.takesTool ? dialog.addText(FormDialog::tr("&Tool and version"), {}, FormDialog::tr("hipify-clang 7.2"))
                           : nullptr;
    const QStringList joinable =
        importer.fields.contains(RunField::Workload) ? mapped(runs, &Run::name) : QStringList();
    const QLineEdit* run = importer.takesRun
                               ? dialog.addTextWithSuggestions(FormDialog::tr("&Name of the run"), {}, joinable,
                                                               FormDialog::tr("The file's name"))
                               : nullptr;
    QLineEdit* exitCode =
        tool && run ? dialog.addText(FormDialog::tr("&Exit code"), {}, FormDialog::tr("Not known")) : nullptr;
    if (exitCode)
        exitCode->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), exitCode));
    // The run's other fields can be edited later. Earlier values are suggested, because comparable runs must match.
    QMap<RunField, const QLineEdit*> edits;
    for (const RunField field : QList{RunField::Gpu, RunField::Commit, RunField::Timed} + Run().missingFields()) {
        QStringList earlier = sortedUnique(mapped(runs, [field](const Run& each) { return each.field(field); }));
        if (field == RunField::Timed)
            earlier = mapped(QList{Timed::Kernel, Timed::Program, Timed::Service}, nameOf<Timed>);
        earlier.removeAll({});
        if (!importer.fields.contains(field))
            continue;
        QLineEdit* edit =
            dialog.addTextWithSuggestions(capitalised(labelOf(field)), {}, earlier, hintFor(field).text());
        edits.insert(field, edit);
        if (preview)
            preview->watch(field, edit);
    }
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    request.tool = tool ? tool->text().trimmed() : QString();
    request.run = run ? run->text().trimmed() : QString();
    if (exitCode && !exitCode->text().isEmpty())
        request.exitCode = exitCode->text().toInt();
    for (auto edit = edits.begin(); edit != edits.end(); ++edit) {
        if (!(*edit)->text().trimmed().isEmpty())
            request.fields.insert(edit.key(), (*edit)->text());
    }
    return request;
}

std::optional<QList<Change>> previewImport(const Import& import, QWidget* parent)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(FormDialog::tr("Import Inventory"));
    auto* model = new QStandardItemModel(&dialog);
    model->setHorizontalHeaderLabels({FormDialog::tr("Row"), FormDialog::tr("Finding"), FormDialog::tr("Column"),
                                      FormDialog::tr("Current value"), FormDialog::tr("New value"),
                                      FormDialog::tr("Remark")});
    QList<SheetEdit> edits = import.edits;
    for (SheetEdit edit : mapped(import.reformatted, &ReformattedCell::edit)) {
        edit.clash = Message::tr("This is how a spreadsheet reformats the exported value.");
        edits << edit;
    }
    std::ranges::stable_sort(edits, {}, [](const SheetEdit& edit) { return edit.clash.isEmpty(); });
    for (const SheetEdit& edit : std::as_const(edits)) {
        const QList<QStandardItem*> row =
            rowOf({edit.row, edit.finding, edit.column.isEmpty() ? FormDialog::tr("new finding") : edit.column,
                   edit.before, edit.after, edit.clash.isEmpty() ? QString() : edit.clash.text()});
        for (QStandardItem* cell : edit.clash.isEmpty() ? QList<QStandardItem*>() : row)
            cell->setBackground(tintOf(Hue::Amber, dialog.palette(), 0.2F));
        model->appendRow(row);
    }
    constexpr int mostNoted = 5;
    for (const Message& note : import.report.mid(mostNoted))
        model->appendRow(rowOf({{}, {}, {}, {}, {}, note.text()}));

    const qsizetype clashes = import.clashes().size();
    auto* notes = new Notice(Hue::Blue);
    auto* replace = new QCheckBox(
        FormDialog::tr("Also import %n clashing edit(s), and &replace the newer decisions", nullptr, int(clashes)));
    auto* typed = new QCheckBox(FormDialog::tr("Also import %n cell(s) that look reformatted, as I &typed them",
                                               nullptr, int(import.reformatted.size())));
    QDialogButtonBox* buttons =
        layOutWithClose(dialog, {notes, replace, typed, sortedView(model, dialog.windowTitle(), {3, 19, 9, 9, 10})});
    notes->setLines(
        QStringList{FormDialog::tr(
            "%n edit(s) to import. Nothing changes until you press Import, and Ctrl+Z undoes the whole import.",
            nullptr, int(import.edits.size()))} +
        mapped(import.report.mid(0, mostNoted), &Message::text));
    replace->setHidden(clashes == 0);
    typed->setHidden(import.reformatted.isEmpty());
    buttons->setStandardButtons(QDialogButtonBox::Cancel);
    buttons->addButton(FormDialog::tr("&Import"), QDialogButtonBox::AcceptRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Import chosen = import;
    if (typed->isChecked())
        chosen.takeReformatted();
    return chosen.allChanges(replace->isChecked());
}

void showImportReport(const Import& import, QWidget* parent)
{
    constexpr int mostShown = 6;
    const QStringList lines = mapped(import.report, &Message::text);
    auto* box = new QMessageBox(QMessageBox::Information, FormDialog::tr("Imported"),
                                lines.mid(0, mostShown).join('\n'), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(lines.mid(mostShown).join('\n'));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace portside
