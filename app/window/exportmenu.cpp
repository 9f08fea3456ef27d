// SPDX-License-Identifier: GPL-3.0-or-later
#include "exportmenu.h"

#include "views/common/icons.h"
#include "views/print/reportdialog.h"
#include "views/review/filterbar.h"
#include "views/review/findinglist.h"
#include "views/review/reviewpage.h"
#include "workspace.h"

#include "core/results/validation/records.h"
#include "views/common/decisioncommand.h"
#include "views/patch/patchdialog.h"
#include <QFileDialog>

namespace portside {

ExportMenu::ExportMenu(QWidget* parent) : QMenu(tr("&Export"), parent)
{
    setIcon(lineIcon("export"));
    addAction(tr("&Reports and Packet…"), Qt::CTRL | Qt::Key_P, this, &ExportMenu::showReports);
    addSeparator();
    auto* filtered = new QMenu(tr("Only the &Filtered Findings"), this);
    for (const ExportFormat& format : exportFormats()) {
        for (QMenu* menu : {static_cast<QMenu*>(this), filtered}) {
            QAction* action =
                menu->addAction(format.description.text() + "…", this, [this, &format, isFiltered = menu == filtered] {
                    if (const QString path = askForPath(format.description.text(), format.suffix, isFiltered);
                        !path.isEmpty())
                        m_workspace->session().exportTo(format, isFiltered ? currentFilter() : QString(), path);
                });
            if (menu == this && format.name == "csv")
                action->setShortcut(Qt::CTRL | Qt::Key_E);
        }
    }
    addMenu(filtered);
    connect(this, &QMenu::aboutToShow, filtered,
            [this, filtered] { filtered->setEnabled(m_workspace && !currentFilter().isEmpty()); });
    addSeparator();
    addAction(tr("&Patch…"), this, &ExportMenu::showPatch);
}

void ExportMenu::showPatch()
{
    m_workspace->commitTyping();
    PatchDialog(m_workspace->session(), m_workspace).exec();
}

void ExportMenu::setWorkspace(Workspace* workspace)
{
    m_workspace = workspace;
    for (QAction* action : findChildren<QAction*>())
        action->setEnabled(workspace && workspace->session().scan()->info.number > 0);
}

QString ExportMenu::currentFilter() const
{
    return m_workspace->reviewPage().list().filterBar().filter().trimmed();
}

void ExportMenu::showReports()
{
    if (!menuAction()->isEnabled())
        return;
    m_workspace->commitTyping();
    Session& session = m_workspace->session();
    session.read([](Project& file) { return file.findingsOfScans(); }, m_workspace,
                 [this, &session](const QList<ScanFindings>& scans) {
                     Snapshot project = session.snapshot();
                     project.earlierScans = scans;
                     ReportDialog dialog(session, project, currentFilter(), m_workspace);
                     connect(&dialog, &ReportDialog::coverEdited, this, [&](const QList<Change>& changes) {
                         m_workspace->undoStack().push(new DecisionCommand(session, changes, Record::cover().title));
                     });
                     dialog.exec();
                 });
}

QString ExportMenu::askForPath(const QString& description, const QString& suffix, bool isFiltered)
{
    m_workspace->commitTyping();
    const QFileInfo project(m_workspace->session().path());
    QFileDialog dialog(m_workspace, tr("Export"), project.absolutePath(), description + " (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(project.completeBaseName() + (isFiltered ? "-filtered." : ".") + suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().first() : QString();
}

} // namespace portside
