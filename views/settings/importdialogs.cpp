// SPDX-License-Identifier: GPL-3.0-or-later
#include "importdialogs.h"

#include "core/base/files.h"
#include "views/common/formdialog.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QRegularExpressionValidator>

namespace portside {

std::optional<ImportRequest> askForImport(const Importer& importer, QWidget* parent)
{
    ImportRequest request{QFileDialog::getOpenFileNames(parent, importer.description.text())};
    if (request.paths.isEmpty())
        return std::nullopt;
    if (!importer.takesTool)
        return request;

    FormDialog dialog(importer.description.text(), parent);
    const QLineEdit* tool = dialog.addText(FormDialog::tr("&Tool and version"), {}, FormDialog::tr("hipify-clang 7.2"));
    const QLineEdit* run = importer.takesRun
                               ? dialog.addText(FormDialog::tr("&Name of the run"), fileNameOf(request.paths.first()))
                               : nullptr;
    QLineEdit* exitCode =
        importer.takesRun ? dialog.addText(FormDialog::tr("&Exit code"), {}, FormDialog::tr("Not known")) : nullptr;
    if (exitCode)
        exitCode->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,9}"), exitCode));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    request.tool = tool->text().trimmed();
    request.run = run ? run->text().trimmed() : QString();
    if (exitCode && !exitCode->text().isEmpty())
        request.exitCode = exitCode->text().toInt();
    return request;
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
