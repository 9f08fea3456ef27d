// SPDX-License-Identifier: GPL-3.0-or-later
#include "editor.h"

#include "views/common/formdialog.h"
#include "views/common/richtext.h"

#include <QFileInfo>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>
#include <QStandardPaths>

namespace portside::editor {
namespace {

QString installedCommand()
{
    for (const QString command : {"code -g %f:%l", "qtcreator -client %f:%l", "clion --line %l %f", "kate -l %l %f",
                                  "subl %f:%l", "gedit +%l %f", "gvim +%l %f", "emacs +%l %f"}) {
        if (!QStandardPaths::findExecutable(command.section(' ', 0, 0)).isEmpty())
            return command;
    }
    return {};
}

} // namespace

QStringList commandLine(const QString& command, const QString& file, int line)
{
    // Split first, so that nothing in the file's name is read as syntax.
    QStringList words = QProcess::splitCommand(command.contains("%f") ? command : command + " %f");
    return words.replaceInStrings("%l", QString::number(line)).replaceInStrings("%f", file);
}

bool choose(QWidget* parent)
{
    FormDialog dialog(FormDialog::tr("Editor"), parent);
    QLineEdit* command = dialog.addText(FormDialog::tr("&Command"),
                                        QSettings().value("editor", installedCommand()).toString(), "code -g %f:%l");
    dialog.addNote(FormDialog::tr("%f stands for the file and %l for the line."));
    dialog.require(command);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    QSettings().setValue("editor", command->text().trimmed());
    return true;
}

void open(const QString& file, int line, QWidget* parent)
{
    if (!QFileInfo(file).isFile())
        return showError(parent, FormDialog::tr("Cannot open %1: it is not on this machine.").arg(file));
    if (!QSettings().contains("editor") && !choose(parent))
        return;
    const QStringList words =
        commandLine(QSettings().value("editor").toString(), QFileInfo(file).absoluteFilePath(), line);
    if (!QProcess::startDetached(words.first(), words.mid(1)))
        showError(parent, FormDialog::tr("Cannot start %1. Name your editor under Review › Go To › Choose Editor.")
                              .arg(words.first()));
}

} // namespace portside::editor
