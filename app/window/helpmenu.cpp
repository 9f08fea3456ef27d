// SPDX-License-Identifier: GPL-3.0-or-later
#include "helpmenu.h"

#include "views/help/aboutdialog.h"
#include "views/help/helpwindow.h"
#include "views/help/shortcutsdialog.h"
#include "views/review/findinglist.h"
#include "views/review/reviewpage.h"
#include "workspace.h"

#include <QMenuBar>

namespace portside {

HelpMenu::HelpMenu(QMenuBar* menuBar) : QMenu(tr("&Help"), menuBar)
{
    addAction(tr("&Manual"), Qt::Key_F1, this, [this] {
        static const QHash<QString, QString> manualPages{
            {"overview", "reports.md"},         {"review", "window.md#review"},
            {"coverage", "window.md#coverage"}, {"dependencies", "window.md#dependencies"},
            {"kernels", "kernels.md"},          {"benchmarks", "benchmarks.md"},
            {"evidence", "evidence.md"}};
        openHelp().showPage(manualPages.value(m_workspace ? m_workspace->pageName() : QString(), "first-migration.md"));
    });
    addAction(tr("&Rule Reference"), Qt::SHIFT | Qt::Key_F1, this, [this] {
        const ListedFinding* current = m_workspace ? m_workspace->reviewPage().list().current() : nullptr;
        openHelp().showRule(current ? current->finding->rule : QString());
    });
    addAction(tr("&Keyboard Shortcuts"), Qt::CTRL | Qt::Key_F1, this,
              [menuBar] { ShortcutsDialog(menuBar->actions(), menuBar->window()).exec(); });
    addSeparator();
    addAction(tr("&About Portside"), this, [menuBar] { AboutDialog(menuBar->window()).exec(); });
}

HelpWindow& HelpMenu::openHelp()
{
    if (!m_help) {
        m_help = new HelpWindow(parentWidget()->window());
        m_help->setAttribute(Qt::WA_DeleteOnClose);
    }
    m_help->show();
    m_help->raise();
    m_help->activateWindow();
    return *m_help;
}

} // namespace portside
